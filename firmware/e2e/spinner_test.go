package e2e

import (
	"fmt"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/device/mapping"
	"marquee/firmware/internal/rig"
	"marquee/games/bricks/rules/worlds"
	"marquee/games/messages"
	"marquee/input"
)

// spinners gives each kind's settings, and how it is moved by one step of a cursor to the right.
var spinners = map[string]struct {
	settings string
	step     func(r *rig.Rig, way int)
}{
	"motion":    {"type = spinner", func(r *rig.Rig, way int) { r.MoveMouse(60*way, 7) }},
	"sideways":  {"type = Spinner\naxis = Y\nreverse = yes\nspeed = 200 %", func(r *rig.Rig, way int) { r.MoveMouse(7, -30*way) }},
	"wheel":     {"type = spinner\naxis = wheel", (*rig.Rig).TurnWheel},
	"trackball": {"type = trackball", func(r *rig.Rig, way int) { r.MoveMouse(60*way, 7) }},
}

func TestEachSpinnerPicksBricksAndSteersItAtEachRotation(t *testing.T) {
	for name, spinner := range spinners {
		t.Run(name, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Settings: "[spinner]\n" + spinner.settings})
			spinner.step(r, 1)
			r.Press(input.A)
			r.WaitForPlay()
			for rotate := 0; rotate < 360; rotate += 90 {
				if err := r.Live.Set("display.rotate", fmt.Sprint(rotate)); err != nil {
					t.Fatal(err)
				}
				r.Tick(1)
				for _, way := range []int{-1, 1} {
					before := r.Named("paddle")[0].Box
					spinner.step(r, way)
					moved := (r.Named("paddle")[0].Box.X - before.X) * worlds.PaddleHeight.Float() / before.H // in the field's own units
					if display.Abs(moved-60*float32(way)) > 1 {
						t.Errorf("at %d degrees, a step of %d moved the paddle by %v", rotate, way, moved)
					}
				}
			}
		})
	}
}

func TestASpinnerAloneReachesEveryButtonScrollsTheHelpAndEndsAttractMode(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: "[spinner]\ntype = spinner\naxis = wheel"})
	goRound := func() {
		t.Helper()
		r.WaitFor(r.Scene(), 1)
		for _, way := range []int{1, -1} {
			seen, buttons := map[int]bool{}, len(r.Named("button"))
			for range buttons {
				r.TurnWheel(way)
				seen[r.Named("focus")[0].Index] = true
			}
			if len(seen) != buttons {
				t.Errorf("on %s it reached only %v of %d buttons", r.Scene(), seen, buttons)
			}
		}
	}
	goRound()
	r.OpenOptions("trax")
	goRound()
	say(r, "help.title")
	r.WaitFor("help", 1)
	top := r.Named("topic")[0].Box.Y
	r.TurnWheel(1)
	r.Tick(30)
	if r.Named("topic")[0].Box.Y >= top {
		t.Error("the help did not scroll")
	}
	r.Press(input.Service)
	goRound()
	say(r, "owner.pin", "owner.pin.set")
	goRound()
	r.WaitFor("attract", 200)
	r.TurnWheel(1)
	r.WaitFor("carousel", 1)
}

// playWithAChoice plays a game up to where its cursor has more than one place to go.
func playWithAChoice(r *rig.Rig, game string) {
	if game == "trains" {
		practiseTrains(r, "7 · Dig again")
	} else {
		playCard(r, game)
	}
	r.WaitForPlay()
	if game == "trax" {
		r.Press(input.A)
		r.Until("the computer's move", 20, func() bool { return len(r.Named("laid")) > 1 && len(r.Named("cursor")) > 0 })
		r.Tick(oneSecond)
	}
}

func TestASpinnerAndATrackballMoveTheCursorOfEachGameThatHasOne(t *testing.T) {
	for _, name := range []string{"wheel", "trackball"} {
		for game, cursor := range map[string]string{"pixeek": "focus", "trax": "cursor", "trains": "focus"} {
			t.Run(name+"/"+game, func(t *testing.T) {
				r := rig.Start(t, rig.Options{Hands: rig.Stick, Settings: "[spinner]\n" + spinners[name].settings})
				playWithAChoice(r, game)
				seen := map[int]bool{}
				for _, way := range []int{-1, -1, 1, 1} {
					spinners[name].step(r, way)
					for _, mark := range r.Named(cursor) {
						seen[mark.Index] = true
					}
				}
				if len(seen) < 2 {
					t.Errorf("the cursor stayed at %v", seen)
				}
			})
		}
	}
}

func TestTheOwnerSetsASpinnerUpAndSeesItTurn(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Settings: "[cabinet]\nlanguage = " + language.Tag + "\n[spinner]\nspeed = 110"})
			openOwnersMenu(r)
			say(r, "owner.controls", "owner.spinner", "owner.spinner.type.trackball")
			inRow(t, r, "owner.spinner.reverse_vertical", r.Text("owner.on"))
			start := r.Named("dot")[0].Box
			r.MoveMouse(100, 100)
			if dot := r.Named("dot")[0].Box; dot.X <= start.X || dot.Y >= start.Y {
				t.Errorf("the trackball's dot went from %v to %v", start, dot)
			}
			r.Shot(language.Tag + "-owner-trackball")
			r.MoveMouse(-100, -100)

			say(r, "owner.spinner.type.spinner", "owner.spinner.axis.wheel")
			inRow(t, r, "owner.spinner.reverse", r.Text("owner.on"))
			r.Choose("+", "+")
			start = r.Named("dot")[0].Box
			r.TurnWheel(2)
			if dot := r.Named("dot")[0].Box; dot.X >= start.X {
				t.Errorf("the spinner's dot went from %v to %v", start, dot)
			}
			r.Shot(language.Tag + "-owner-knob")
			want := mapping.Spinner{Type: mapping.Knob, Axis: mapping.AxisWheel, Reverse: true, ReverseVertical: true, Speed: 150}
			if got := savedSettings(r).Spinner; got != want {
				t.Errorf("the next start finds %+v", got)
			}
		})
	}
}
