package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/input"
)

// wideAndTall plays by touch and by stick, at 16:9 and in portrait, and fails on any fault of layout.
func wideAndTall(t *testing.T, flow func(*testing.T, *rig.Rig)) {
	t.Helper()
	for name, panel := range map[string]image.Point{"wide": {1280, 720}, "tall": {720, 1280}} {
		t.Run(name, func(t *testing.T) {
			eachHands(t, rig.Options{Panel: panel}, func(t *testing.T, r *rig.Rig) {
				t.Helper()
				if r.Canvas.Whole().Tall() != (name == "tall") {
					t.Fatalf("the canvas is %v", r.Canvas.Whole())
				}
				flow(t, r)
			})
		})
	}
}

// workTrainsControl works the switch or tunnel place in a box: with a tap, or by steering the frame there and pressing A.
func workTrainsControl(t *testing.T, r *rig.Rig, box display.Rect) {
	t.Helper()
	if r.Hands == rig.Touch {
		r.Tap(box.Centre())
		return
	}
	for range 8 {
		way, push := box.Centre().Sub(r.Named("focus")[0].Box.Centre()), input.Right
		switch {
		case way.Length() < 24: // the picture may be shaking
			r.Press(input.A)
			return
		case way.Y > max(way.X, -way.X):
			push = input.Down
		case -way.Y > max(way.X, -way.X):
			push = input.Up
		case way.X < 0:
			push = input.Left
		}
		r.Press(push)
	}
	t.Fatalf("the stick does not reach %v", box)
}

// hurryTrains holds the hurry button until something is true, and returns how many ticks that took.
func hurryTrains(r *rig.Rig, what string, done func() bool) (ticks int) {
	button := r.Named("hurry")[0].Box.Centre()
	if r.Hands == rig.Touch {
		r.FingerDown(1, button)
		defer r.FingerUp(1, button)
	} else {
		r.Hold(0, input.B)
		defer r.Hold(0, 0)
	}
	r.Until(what, 60, func() bool { ticks++; return done() })
	return ticks
}

func openTrainsMap(r *rig.Rig) {
	r.OpenOptions("trains")
	r.Choose("Practice", "1 · First stop")
	r.WaitFor("map", 1)
}

// practiseTrains starts a level by its name, which for one of the game's own begins with its number.
func practiseTrains(r *rig.Rig, level string) {
	openTrainsMap(r)
	number, _, builtIn := strings.Cut(level, " · ")
	if !builtIn {
		say(r, "setup.own")
	}
	r.Choose(number)
	r.WaitFor("setup", 1)
	r.MustSay(level)
	r.Shot("trains-setup")
	say(r, "setup.play")
	r.WaitFor("play", 1)
}

func TestTrainsFirstLevelIsWonByFollowingItsHandAndTheRunRanks(t *testing.T) {
	wideAndTall(t, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		r.WaitFor("carousel", 1)
		r.Shot("trains-carousel")
		playCard(r, "trains")
		r.WaitForPlay()
		r.Tick(20)
		r.Shot("trains-lesson-" + string(r.Hands))
		straight := r.Named("arrow")[0].Box
		workTrainsControl(t, r, r.Named("lesson")[0].Box)
		r.Tick(20)
		if r.Named("arrow")[0].Box.Centre().Sub(straight.Centre()).Length() < 20 || len(r.Named("lesson")) > 0 {
			t.Fatalf("the arrow went from %v to %v", straight, r.Named("arrow")[0].Box)
		}
		if ticks := hurryTrains(r, "the win", func() bool { return r.Says("Everyone is home!") }); ticks > 5*games.TicksPerSecond {
			t.Errorf("hurried, the level took %d ticks", ticks)
		}
		r.Tick(45)
		r.Shot("trains-won")
		r.Until("the next level", 5, func() bool { return r.Says("Red, then blue") })
		if r.Hands == rig.Touch {
			r.FingerDown(1, r.Named("hurry")[0].Box.Centre())
		} else {
			r.Hold(0, input.B)
		}
		r.WaitFor("name", 200)
		r.FingerUp(1, display.Vec{})
		r.Hold(0, 0)
		r.Tick(30)
		say(r, "keyboard.done")
		r.WaitFor("results", 2)
		verifiedRun(t, r)
		if storedScores(t, r)[0].Points != 578 {
			t.Errorf("stored %+v", storedScores(t, r))
		}
	})
}

func TestTrainsTunnelIsMovedAfterARefusalAndACrash(t *testing.T) {
	wideAndTall(t, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		practiseTrains(r, "7 · Dig again")
		first, third := r.Named("mouth")[0].Box, r.Named("place")[0].Box
		workTrainsControl(t, r, third)
		r.Tick(10)
		r.MustSay("Two mouths at most")
		r.Shot("trains-refused-" + string(r.Hands))

		hurryTrains(r, "the warning", func() bool { return len(r.Named("warning")) > 0 })
		r.Tick(100)
		r.Shot("trains-warning")
		r.Until("the crash", 5, func() bool { return r.Says("Dead end!") })
		r.Tick(12)
		r.Shot("trains-crash")
		r.Until("the next attempt", 3, func() bool { return len(r.Named("arrival")) > 0 })

		hurryTrains(r, "the engine to enter", func() bool { return len(r.Named("engine")) > 0 })
		r.Until("the engine to vanish", 10, func() bool { return len(r.Named("engine")) == 0 })
		workTrainsControl(t, r, first)
		r.MustSay("A train is in the tunnel")
		r.Until("the red wagon to empty", 20, func() bool { return r.Says("1 to go") })
		r.Tick(15)
		r.Shot("trains-alighting")
		workTrainsControl(t, r, first)
		workTrainsControl(t, r, third)
		hurryTrains(r, "the win", func() bool { return r.Says("Everyone is home!") })
	})
}

func TestTrainsPracticeKeepsSeveralSavesToChooseFrom(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	practiseTrains(r, "13 · The express")
	var engines []display.Vec
	for range 2 {
		r.Tick(4 * games.TicksPerSecond)
		engines = append(engines, r.Named("engine")[0].Box.Centre())
		r.Pause()
		say(r, "pause.save")
		r.Tick(games.TicksPerSecond)
		if r.Scene() != "pause" {
			t.Fatalf("saving a paused game led to %q", r.Scene())
		}
		say(r, "pause.resume")
	}
	r.Pause()
	say(r, "pause.leave", "saves.title")
	r.WaitFor("saves", 1)
	first := slices.IndexFunc(r.Texts(), func(text string) bool { return strings.Contains(text, "· 0:04 ·") })
	if saves := r.Named("save"); len(saves) != 3 || first < 0 {
		t.Fatalf("two saves and a game left give %q", r.Texts())
	}
	r.Choose(r.Texts()[first])
	r.Until("the game", 2, func() bool { return r.Scene() == "play" && len(r.Named("engine")) > 0 })
	r.WaitFor("play", 1)
	if engine := r.Named("engine")[0].Box.Centre(); engine.Sub(engines[0]).Length() > 40 {
		t.Errorf("the first save has its engine at %v; the saves were made at %v", engine, engines)
	}
}

func TestTrainsResumedAtAWinShowsItsHintBesideTheBonus(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	practiseTrains(r, "1 · First stop")
	r.Tap(r.Named("switch")[0].Box.Centre())
	hurryTrains(r, "the win", func() bool { return len(r.Named("bonus")) > 0 })
	r.Pause()
	say(r, "pause.leave", "saves.title")
	r.WaitFor("saves", 1)
	r.Tap(r.Named("save")[0].Box.Centre())
	r.WaitFor("play", 2)
	r.Tick(45)
	r.Shot("trains-resumed")
	hint, bonus := r.Find("Touch a switch to throw it"), r.Named("bonus")[0]
	if display.Around(hint, 400, 80).Overlaps(bonus.Box) {
		t.Errorf("the hint at %v covers the bonus at %v", hint, bonus.Box)
	}
}

func TestTrainsPlaysALevelFromTheCardAndNamesADamagedOne(t *testing.T) {
	const level = "Name: Garden line\r\nMap:\r\n      -r--=\r\n     /\r\n1---*---=\r\nTrain: at 0 from 1 Red\r\n"
	r := rig.Start(t, rig.Options{Card: map[string][]byte{"trains/garden.txt": []byte(level), "trains/torn.txt": []byte(level[:36])}})
	practiseTrains(r, "Garden line")
	if len(r.Logged("torn.txt: line 3")) == 0 {
		t.Error("the damaged level was not named")
	}
	r.MustSay("Garden line")
	r.Tap(r.Named("switch")[0].Box.Centre())
	r.Until("the win", 15, func() bool { return r.Says("Everyone is home!") })
	r.WaitFor("results", 10)
}
