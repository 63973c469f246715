package e2e

import (
	"io/fs"
	"testing"

	"marquee/firmware/internal/rig"
	"marquee/games"
)

// slowBricks is Bricks with a folder and a view that are not ready until they are told.
func slowBricks(read <-chan struct{}, stages chan<- *games.Stage) *games.Game {
	bricks := gameByID("bricks")
	slow := *bricks
	slow.Custom = func(folder fs.FS) ([]games.Content, []error) {
		<-read
		return bricks.Custom(folder)
	}
	slow.View = func(rules games.Rules, stage *games.Stage) games.View {
		stages <- stage
		return bricks.View(rules, stage)
	}
	return &slow
}

func TestAWaitForTheCardOrForAGamesPicturesIsShown(t *testing.T) {
	read, stages := make(chan struct{}), make(chan *games.Stage, 1)
	r := rig.Start(t, rig.Options{Games: []*games.Game{slowBricks(read, stages)}})
	tickWithoutWaiting := func(ticks int) {
		for range ticks {
			r.Poll()
			r.Cabinet.Tick()
		}
		r.Tick(0)
	}
	expect := func(message string, shown bool) {
		t.Helper()
		if r.Says(r.Text(message)) != shown {
			t.Errorf("%s says %q", r.Scene(), r.Texts())
		} else if shown {
			r.Shot(message)
		}
	}
	options := r.Named("options")[0].Box.Centre()
	r.FingerDown(1, options)
	r.FingerUp(1, options)
	tickWithoutWaiting(oneSecond)
	close(read)
	expect("setup.reading", true)
	r.Tick(1)
	expect("setup.reading", false)

	say(r, "setup.play")
	r.WaitForPlay()
	stage := <-stages
	stage.Busy = true
	tickWithoutWaiting(oneSecond)
	stage.Busy = false
	expect("play.loading", true)
	r.Tick(1)
	expect("play.loading", false)
}
