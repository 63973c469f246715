package pixeek

import (
	"marquee/display"
	"marquee/games/pixeek/rules/hunt"
)

// hotMultiplier is the one from which finds shake the field and the music joins in.
const hotMultiplier = 5

// gauges are the head's figures as they are drawn, which follow the rules' smoothly.
type gauges struct {
	score       int64
	clock, lost float32 // shares of a full clock; lost lags behind, to show what a mistake cost
	fed, raised float32 // from 1 at a find to 0
}

func (s *gauges) update(game *hunt.Game, clock float32) {
	s.score = display.CountUp(s.score, game.Score)
	s.clock = display.Lerp(s.clock, clock, 0.3)
	s.lost = max(s.clock, s.lost-0.003)
	s.fed, s.raised = max(s.fed-0.05, 0), max(s.raised-0.08, 0)
}

func (v *rushView) clockShare() float32 { return float32(v.game.Clock) / hunt.FullClock }

func (v *rushView) drawHead(c *display.Canvas) {
	c.Number("", v.gauges.score, v.score, display.Style{Size: 44, Align: display.Left})
	v.drawMultiplier(c)
	caption, bar := v.clock.Pad(6, 4).CutTop(28)
	if v.clock.W > 600 && v.stage.Best > 0 {
		var best display.Rect
		best, caption = caption.CutRight(170)
		c.Stamp(display.StarIcon, best.At(0.93, 0.5), 0.55, display.Yellow)
		best.W -= 30
		c.Number("", max(v.stage.Best, v.gauges.score), best, display.Style{Size: 24, Color: paper, Align: display.Right})
	}
	c.Text(v.words.where, caption.Pad(6, 0), display.Style{Size: 24, Color: paper, Align: display.Left})
	v.drawClock(c, bar.Pad(0, 2))
}

// drawMultiplier rings the figure with its fuse.
func (v *rushView) drawMultiplier(c *display.Canvas) {
	defer c.Restore(c.Save())
	g, centre := v.game, v.badge.Centre()
	colour := multiplierColour(g.Multiplier)
	c.Zoom(centre, 1+0.25*v.gauges.raised)
	c.Disc(centre, 35, plateColour)
	if g.Multiplier > 1 {
		c.Disc(centre, 26, colour)
		c.Arc(centre, 32, -display.Turn/4, display.Turn*share(int(g.Fuse), hunt.FuseTicks), 6, colour)
		colour = ink
	}
	c.Number("×", int64(g.Multiplier), display.Around(centre, 60, 44), display.Style{Size: 32, Color: colour})
}

func multiplierColour(multiplier int32) display.Color {
	return heatColours[(int(multiplier)*(len(heatColours)-1)+2)/hunt.MostMultiplier*min(int(multiplier)-1, 1)]
}

func (v *rushView) drawClock(c *display.Canvas, box display.Rect) {
	c.Mark("clock", int(v.game.TicksLeft()), box)
	if v.out() {
		c.Round(box, box.H/2, display.Red)
		c.Text(v.words.timeUp, box, display.Style{Size: 30, Color: display.White})
		return
	}
	figure, bar := box.CutRight(54)
	colour, style := display.Green, display.Style{Size: 32}
	switch {
	case v.urgent():
		colour, style.Color = display.Red.Mix(display.White, 0.4*display.Pulse(v.seconds(), 2)), alarm
	case v.gauges.clock < 0.45:
		colour = display.Yellow
	}
	drawSand(c, bar, v.gauges.clock, v.gauges.lost, colour.Mix(display.White, v.gauges.fed))
	v.drawDrain(c, bar)
	c.Number("", int64((v.game.TicksLeft()+second-1)/second), figure, style)
}

// drawDrain runs arrows along the clock while it drains: more and faster in each stage.
func (v *rushView) drawDrain(c *display.Canvas, bar display.Rect) {
	const pitch = 16
	if v.game.Phase != hunt.Seeking {
		return
	}
	arrows, end := v.game.Round.Stage()+1, bar.X+v.gauges.clock*(bar.W-8)
	for i := range arrows {
		back := float32(i) + display.Fraction(v.seconds()*(1+float32(arrows)/2))
		at := display.V(end-6-pitch*back, bar.Centre().Y)
		if at.X > bar.X+pitch {
			c.Stamp(display.LeftIcon, at, 0.55, ink.Fade(0.55*min(back, float32(arrows)-back+0.2, 1)))
		}
	}
}

// drawSand is the clock's bar, filled to one share, and pale up to another.
func drawSand(c *display.Canvas, bar display.Rect, full, lost float32, colour display.Color) {
	c.Round(bar, bar.H/2, plateColour)
	inside, whole := bar.Inset(4), c.Save()
	for _, coat := range [...]struct {
		share  float32
		colour display.Color
	}{{lost, paper}, {full, colour}} {
		c.Clip(display.R(inside.X, bar.Y, coat.share*inside.W, bar.H))
		c.RoundGradient(inside, inside.H/2, coat.colour.Mix(display.White, 0.35), coat.colour)
		c.Restore(whole)
	}
}
