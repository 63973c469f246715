package e2e

import (
	"os"
	"path"
	"testing"

	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/input"
	"marquee/internal/testenv/must"
)

// heedTrainsRings does what the screen's rings ask for, if they ask for anything, and reports whether that was a signal.
func heedTrainsRings(t *testing.T, r *rig.Rig) (held bool) {
	t.Helper()
	remedies, forks := r.Named("remedy"), r.Named("misled")
	switch {
	case len(remedies) > 0 && r.Hands == rig.Touch:
		r.Tap(remedies[0].Box.Centre())
	case len(remedies) > 0:
		r.Press(input.B)
	case len(forks) > 0:
		workTrainsControl(t, r, forks[0].Box)
	}
	r.Tick(6)
	return len(remedies) > 0
}

func TestTrainsRushIsPlayedByItsRingsContinuedAndRanked(t *testing.T) {
	wideAndTall(t, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		name := "trains-rush-" + path.Base(path.Dir(t.Name())) + "-" + path.Base(t.Name())
		r.ChooseGame("trains")
		r.WaitForPlay()
		r.Until("the teaching hand", 5, func() bool { return len(r.Named("lesson")) > 0 })
		r.Tick(oneSecond)
		r.Shot(name + "-lesson")
		held, cleared := false, false
		r.Until("a railway cleared and a train held", 240, func() bool {
			if !held && len(r.Named("remedy")) > 0 {
				r.Shot(name + "-warning")
			}
			held = heedTrainsRings(t, r) || held
			cleared = cleared || r.Says("Line clear!")
			return held && cleared
		})
		if len(r.Named("life")) != 3 {
			t.Errorf("a player who did as told has %d lives", len(r.Named("life")))
		}

		r.Until("the last life to go", 90, func() bool { return len(r.Named("life")) == 0 })
		r.Tick(oneSecond)
		r.Shot(name + "-ending")
		awaitOffer(r)
		say(r, "continue.accept")
		r.Until("three lives", 5, func() bool { return len(r.Named("life")) == 3 })
		r.WaitForPlay()
		r.Pause()
		say(r, "pause.retire")
		r.WaitFor("name", 10)
		r.Tick(30)
		say(r, "keyboard.done")
		r.WaitFor("results", 2)
		r.Tick(4 * oneSecond)
		r.Shot(name + "-results")
		if verifiedRun(t, r).Setup.Mode != games.RushID || storedScores(t, r)[0].Progress < 1 {
			t.Errorf("stored %+v", storedScores(t, r))
		}
	})
}

func TestTrainsStarsStayOnTheMapThroughAPowerCutAndAWorseRun(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	win := func(after int) {
		practiseTrains(r, "1 · First stop")
		r.Tick(after)
		r.Tap(r.Named("switch")[0].Box.Centre())
		hurryTrains(r, "the win", func() bool { return len(r.Named("bonus")) > 0 })
		r.Tick(oneSecond)
		r.Shot("trains-stars")
	}
	win(0)
	card := t.TempDir()
	must.Do(os.CopyFS(card, os.DirFS(r.Data)))
	r.Stop()
	r = rig.Start(t, rig.Options{Data: card})
	r.WaitFor("interrupted", 1)
	say(r, "saves.later")
	win(14 * oneSecond)
	r.Pause()
	say(r, "pause.leave")
	openTrainsMap(r)
	r.Tick(2)
	stars := r.Named("star")
	if len(stars) != games.MostStars || stars[2].Index != 0 || !r.Says("3 / 60") {
		t.Errorf("the map has the stars %+v", stars)
	}
	r.ShotInEveryShape("trains-map")
}
