package moles

import (
	"marquee/display"
	"marquee/games"
	"marquee/input"
)

var (
	lawn    = display.R(140, 240, 1000, 300)
	buttons = [holes]input.Button{input.Left, input.Up | input.Down | input.A, input.Right}

	hitCue  = &games.Cue{Buzz: games.Thud, Sound: games.Sound{{Wave: games.Square, From: 440, To: 880, Length: 0.1, Volume: 0.4}}}
	missCue = &games.Cue{Buzz: games.Stutter, Sound: games.Sound{{Wave: games.Saw, From: 110, Length: 0.2, Volume: 0.4}}}

	picture = games.Sketch(lawn, func(c *display.Canvas, _ float32) { drawLawn(c, 1) })
)

func holeBox(hole int32) display.Rect { return lawn.Column(int(hole), holes, 50) }

type view struct {
	rules  *rules
	stage  *games.Stage
	points display.Floaters
}

func newView(of games.Rules, stage *games.Stage) games.View {
	return &view{rules: of.(*rules), stage: stage}
}

func (v *view) Control(frame *input.Frame, in *games.Input) {
	for hole := range int32(holes) {
		chosen := frame.Pad().Pressed.Has(buttons[hole])
		for _, finger := range frame.Pointers {
			chosen = chosen || finger.Pressed && holeBox(hole).Contains(display.Vec(finger.At))
		}
		if chosen {
			in.Add(games.Move{Kind: whack, A: hole})
		}
	}
}

func (v *view) Update(events []games.Event) {
	for _, event := range events {
		cue, points, colour := hitCue, int64(1), display.Green
		if event.Kind == miss {
			cue, points, colour = missCue, -1, display.Red
		}
		v.stage.Play(cue, 0)
		v.points.Points(holeBox(event.A).At(0.5, 0), points, colour)
	}
	v.points.Update()
	v.stage.Bar.Clock = int(gameTicks-v.rules.ticks) / games.TicksPerSecond
}

func (v *view) Draw(c *display.Canvas, _ float32) {
	drawLawn(c, v.rules.mole)
	v.points.Draw(c)
}

func drawLawn(c *display.Canvas, mole int32) {
	for hole := range int32(holes) {
		c.Disc(holeBox(hole).Centre(), 150, display.Raised)
	}
	face := holeBox(mole).Centre()
	c.Mark("mole", int(mole), holeBox(mole))
	c.Disc(face, 110, display.Orange)
	c.Disc(face.Add(display.V(-38, -24)), 12, display.Ground)
	c.Disc(face.Add(display.V(38, -24)), 12, display.Ground)
	c.Disc(face.Add(display.V(0, 22)), 24, display.Pink)
}
