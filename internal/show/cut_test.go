package show_test

import (
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/catalog"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/testenv/must"
)

func TestACutOfAnyGameGoesOnAsItsRunDid(t *testing.T) {
	const length, cut = 40 * games.TicksPerSecond, 5 * games.TicksPerSecond
	for _, game := range catalog.All() {
		t.Run(game.ID, func(t *testing.T) {
			header := run.Header{ID: run.NewID(), Setup: games.Setup{Mode: game.Featured().ID, Difficulty: games.Easy, Seed: 7}}
			recorded := must.Get(show.DemoRun(t.Context(), game, header, length))
			wound := must.Get(show.FindCut(t.Context(), game, recorded, cut))
			replay := must.Get(wound.Show(display.NewCanvas(1), show.Options{}))
			defer replay.Close()
			start := must.Get(playback.Highlight(t.Context(), game, recorded, cut))
			if replay.Match.Ticks != start || recorded.Ticks > length {
				t.Errorf("a run of %d ticks with its highlight at %d is shown from %d", recorded.Ticks, start, replay.Match.Ticks)
			}
			replay.Seek(length)
			whole := must.Get(playback.Replay(t.Context(), game, recorded))
			if replay.Match.Result() != whole.Result() {
				t.Errorf("it ends as %+v, and the run as %+v", replay.Match.Result(), whole.Result())
			}
		})
	}
}
