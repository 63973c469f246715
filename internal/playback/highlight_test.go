package playback_test

import (
	"context"
	"testing"

	"marquee/games"
	"marquee/games/rush/rushtest"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// tapsAt is a run that scores a little all the time, and in every tick of half a second from some tick on.
func tapsAt(t *testing.T, flurry int) *run.Run {
	t.Helper()
	match, err := playback.Start(rushtest.Game, run.Header{ID: run.NewID()})
	if err != nil {
		t.Fatal(err)
	}
	file, err := match.Simulate(t.Context(), func(in *games.Input) {
		if match.Ticks%30 == 0 || match.Ticks >= flurry && match.Ticks < flurry+30 {
			in.Add(games.Move{})
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := run.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

func TestAHighlightBuildsUpToTheBusiestMomentWhereverThatIs(t *testing.T) {
	const length = 2 * games.TicksPerSecond
	for flurry := 0; flurry < rushtest.LifeTicks; flurry += 30 {
		start, err := playback.Highlight(t.Context(), rushtest.Game, tapsAt(t, flurry), length)
		lead := flurry - start
		if err != nil || lead < min(flurry, length/2) || lead+30 > length {
			t.Errorf("with a flurry at tick %d the highlight starts at %d, %v", flurry, start, err)
		}
	}
}

func TestOfStretchesThatAreAlikeTheHighlightIsOneThatOpensAStage(t *testing.T) {
	const never, stage = -30, 10 * 30 // ten taps make progress
	start, err := playback.Highlight(t.Context(), rushtest.Game, tapsAt(t, never), games.TicksPerSecond)
	if err != nil || start%stage != 0 {
		t.Errorf("the highlight starts at %d, %v", start, err)
	}
}

func TestARunShorterThanAHighlightIsShownWholeAndASearchCanBeStopped(t *testing.T) {
	recorded := tapsAt(t, 200)
	start, err := playback.Highlight(t.Context(), rushtest.Game, recorded, 10*rushtest.LifeTicks)
	if start != 0 || err != nil {
		t.Errorf("it starts at %d, %v", start, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = playback.Highlight(ctx, rushtest.Game, recorded, 60)
	if err == nil {
		t.Error("the search went on")
	}
}
