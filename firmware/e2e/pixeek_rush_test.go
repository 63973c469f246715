package e2e

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/games/pixeek/pixeektest"
	"marquee/input"
)

// rushPick picks a thing by finger, or by pushing the cursor towards it, along one axis and then the other.
func rushPick(r *rig.Rig, thing pixeektest.Thing) {
	if r.Hands == rig.Touch {
		r.Tap(thing.Box.Centre())
		return
	}
	random := games.NewRand(uint64(thing.Index), 0)
	r.Until("the cursor to reach the "+thing.Name, 20, func() bool {
		if len(r.Named("focus")) == 0 { // the puzzle has only just opened
			return false
		}
		focus := r.Named("focus")[0]
		if focus.Index == thing.Index {
			return true
		}
		way := thing.Box.Centre().Sub(focus.Box.Centre())
		push, along := [2]input.Button{input.Left, input.Right}, way.X
		if random.Chance(int(display.Abs(way.Y))+10, int(display.Abs(way.X)+display.Abs(way.Y))+20) {
			push, along = [2]input.Button{input.Up, input.Down}, way.Y
		}
		if along > 0 {
			push[0] = push[1]
		}
		r.Press(push[0])
		return false
	})
	r.Press(input.A)
}

// playPixeekRushUntil solves each puzzle from what the screen shows, and shoots the first of each round.
func playPixeekRushUntil(r *rig.Rig, phrase string, shot func(string)) {
	round, titled := 0, true
	r.Until(phrase, 240, func() bool {
		r.Tick(pixeekGlance)
		answers := pixeektest.Answers(r.Marks())
		titled = titled || len(r.Named("thing")) == 0
		if len(answers) > 0 && titled {
			round, titled = round+1, false
			shot(fmt.Sprintf("round-%02d", round))
		}
		if len(answers) > 0 {
			rushPick(r, answers[0])
		}
		return r.Says(phrase)
	})
}

func TestPixeekRushIsPlayedThroughFourPlacesLostAndContinuedOnAWideAndATallScreen(t *testing.T) {
	for shape, panel := range map[string]image.Point{"wide": image.Pt(800, 480), "tall": image.Pt(720, 1280)} {
		t.Run(shape, func(t *testing.T) {
			eachHands(t, rig.Options{Panel: panel}, func(t *testing.T, r *rig.Rig) {
				shot := func(name string) { r.Shot("pixeek-rush-" + shape + string(r.Hands) + "-" + name) }
				r.ChooseGame("pixeek")
				r.Tick(70)
				shot("countdown")
				r.WaitForPlay()
				playPixeekRushUntil(r, "The Savanna", shot)

				r.Until("the shadows", 5, func() bool { return len(r.Named("thing")) > 0 })
				r.Tick(pixeekGlance)
				askTheOwl(t, r)
				shot("hint")
				r.Until("the clock to run out", 40, func() bool { r.Tick(20); return r.Says("Time’s up!") })
				r.Tick(pixeekGlance)
				shot("ending")
				awaitOffer(r)
				say(r, "continue.accept")
				r.WaitForPlay()
				playPixeekRushUntil(r, "Spot the differences!", func(string) {})

				r.Pause()
				say(r, "pause.retire")
				r.WaitFor("name", 5)
				say(r, "keyboard.done")
				r.WaitFor("results", 2)
				r.Tick(4 * games.TicksPerSecond)
				r.MustSay("The Savanna")
				shot("results")
				scores := storedScores(t, r)
				if len(scores) != 1 || scores[0].Points == 0 {
					t.Errorf("the cabinet holds %+v", scores)
				}
			})
		})
	}
}

// askTheOwl takes a hint, and fails the test unless it points at an answer.
func askTheOwl(t *testing.T, r *rig.Rig) {
	t.Helper()
	if r.Hands == rig.Touch {
		r.Tap(r.Named("hint")[0].Box.Centre())
	} else {
		r.Press(input.B)
	}
	r.Tick(pixeekGlance)
	pointed := r.Named("pointed")
	isPointedAt := func(thing pixeektest.Thing) bool { return thing.Index == pointed[0].Index }
	if len(pointed) != 1 || !slices.ContainsFunc(pixeektest.Answers(r.Marks()), isPointedAt) || r.Named("hint")[0].Index != 2 {
		t.Errorf("the owl points at %+v, and has %d hints left", pointed, r.Named("hint")[0].Index)
	}
}
