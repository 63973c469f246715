package show_test

import (
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/rush/rushtest"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/testenv/must"
)

func TestAReplayShowsEachEndingOfARushAndPassesThroughItsContinues(t *testing.T) {
	match := must.Get(playback.Start(rushtest.Game, run.Header{ID: run.NewID()}))
	file := must.Get(match.Simulate(t.Context(), func(in *games.Input) { in.Add(games.Move{Kind: games.Continue}) }))
	replay := must.Get(show.NewReplay(rushtest.Game, must.Get(run.Decode(file)), display.NewCanvas(1), show.Options{}))
	defer replay.Close()
	held := map[int32]int{}
	for tick := 0; !replay.Ended() && tick < 10*rushtest.LifeTicks; tick++ {
		before := replay.Match.Ticks
		replay.Tick()
		status := replay.Match.Rules.Status()
		if replay.Match.Ticks == before && (status.Down || status.Over()) {
			held[status.Continues]++
		}
	}
	finale := replay.Stage.Finale
	if !replay.Finished() || replay.Match.Result() != match.Result() || held[0] != finale || held[1] != finale || held[2] != finale {
		t.Errorf("it came to %+v, with finales of %v ticks", replay.Match.Result(), held)
	}
}
