package pixeek

import (
	"context"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/pixeek/rules"
	"marquee/games/pixeek/rules/hunt"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/testenv"
)

var fromTheStart = games.Setup{Mode: games.RushID, Difficulty: games.Easy, Seed: 1}

func TestRushClearsTheBar(t *testing.T) { gametest.RushBar(t, Game) }

// blindView is a view that only takes controls: it paints nothing and makes no sound.
func blindView(game *hunt.Game, size display.Vec) *rushView {
	screen := display.R(0, 0, size.X, size.Y)
	return newRushView(game, &games.Stage{
		Layout: games.Layout{Screen: screen, Pause: display.R(size.X-96, 0, 96, display.Finger)}, Pictures: blankPage,
		Text: func(id string, _ ...any) string { return id }, PlayAt: func(*games.Cue, int, float32) {}, Go: func(func(context.Context) func()) {},
	})
}

var blankPage = display.NewCanvas(1).Pictures()

// thumb works a stick as a person does: it holds it while the way is long, pushes it six times a second, and takes a tenth of a second to press A.
type thumb struct {
	view   *rushView
	target int
	held   input.Button
	pause  int
	pushes int
}

func (h *thumb) work() (pad input.Pad, done bool) {
	const far, pushTicks, pressTicks = 150, 10, 6
	way := h.view.pose(h.target).box.Centre().Sub(h.view.cursor.at)
	h.pause--
	switch {
	case h.view.cursor.focus == h.target && h.held != input.A:
		h.held, h.pause = input.A, pressTicks
	case h.pause > 0:
	case h.view.cursor.focus == h.target:
		h.held, h.pushes = 0, 0
		return input.Pad{Pressed: input.A}, true
	case way.Length() > far:
		pad.Held = stickTowards(way)
		if h.held == 0 {
			pad.Pressed = pad.Held
		}
		h.held = pad.Held
	case h.held != 0:
		h.held, h.pause = 0, pushTicks
	default:
		h.pushes++
		if h.pushes > 3 { // it goes round in circles, so try a little to one side
			way = display.Polar(way.Angle()+2*display.Scatter(h.pushes, 0)-1, 1)
		}
		pad.Held, pad.Pressed, h.pause = stickTowards(way), stickTowards(way), pushTicks
	}
	return pad, false
}

func stickTowards(way display.Vec) (stick input.Button) {
	way = way.Unit()
	for button, share := range map[input.Button]float32{input.Left: -way.X, input.Right: way.X, input.Up: -way.Y, input.Down: way.Y} {
		if share > 0.38 {
			stick |= button
		}
	}
	return stick
}

// byStick lets a bot find things as it always does, and then steer to each.
func byStick(skill games.Skill, size display.Vec) gametest.Player {
	return func(match *playback.Match) func(*games.Input) {
		game := match.Rules.(*rules.Rush).Game
		seeker, hand := hunt.NewSeeker(game, skill), thumb{view: blindView(game, size), target: hunt.Nothing}
		return func(in *games.Input) { stickTick(game, seeker, &hand, in) }
	}
}

func stickTick(game *hunt.Game, seeker *hunt.Seeker, hand *thumb, in *games.Input) {
	frame, done := input.Frame{Device: input.Buttons}, false
	if hand.target != hunt.Nothing {
		frame.Pads[0], done = hand.work()
	} else {
		move, made := seeker.Decide()
		if made && move.Kind == hunt.Hint {
			frame.Pads[0].Pressed = input.B
		} else if made {
			hand.target = reachable(hand.view, int(move.A))
		}
	}
	if done || game.Phase != hunt.Seeking {
		hand.target = hunt.Nothing
	}
	hand.view.Control(&frame, in)
}

// reachable returns a thing or its twin, whichever the cursor can rest on.
func reachable(v *rushView, index int) int {
	for _, one := range []int{index, int(v.game.Puzzle().Things()[index].Twin)} {
		if one == hunt.Nothing {
			break
		}
		_, allowed := v.focusable(one)
		if allowed {
			return one
		}
	}
	return hunt.Nothing
}

func TestAStickScoresAboutAsWellAsAFinger(t *testing.T) {
	seeds := testenv.Count(24, 300)
	for skill, name := range map[games.Skill]string{games.Novice: "novice", games.Expert: "expert"} {
		finger := gametest.Play(t, Game, fromTheStart, 4*seeds, name+" by finger", gametest.Bots(skill)).Median()
		for shape, size := range map[string]display.Vec{"wide": {X: 1280, Y: 720}, "tall": {X: 720, Y: 1280}} {
			stick := gametest.Play(t, Game, fromTheStart, seeds, name+" by stick, "+shape, byStick(skill, size)).Median()
			if 100*stick < 80*finger || 100*stick > 120*finger {
				t.Errorf("on a %s screen the %s scores %d by stick and %d by finger", shape, name, stick, finger)
			}
		}
	}
}
