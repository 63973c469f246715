package verifier_test

import (
	"testing"
	"time"

	"marquee/games"
	"marquee/games/rush/rushtest"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
	"marquee/server/internal/verifier"
)

func TestARushIsJudgedByItsFirstEnding(t *testing.T) {
	const life, whole = rushtest.LifeTicks, 3*rushtest.LifeTicks + 2
	for name, c := range map[string]struct {
		resumedAt, ticks int
		want             store.Verdict
	}{
		"resumed before it":        {life - 1, whole, store.Verdict{Status: store.Verified, Seeded: true, Continues: 2, Resumed: true}},
		"resumed after it":         {life, whole, store.Verdict{Status: store.Verified, Seeded: true, Continues: 2}},
		"stopped at the offer":     {-1, life, store.Verdict{Status: store.Verified, Seeded: true}},
		"stopped before the offer": {-1, life - 1, store.Verdict{Status: store.Rejected, Reason: "the run stops at tick 299, before the game is over"}},
	} {
		id := run.NewID()
		match := must.Get(playback.Start(rushtest.Game, run.Header{ID: id, Setup: games.Setup{Seed: id.Seed()}}))
		file, recorder, in := match.Header.Bytes(), run.NewRecorder(0), &games.Input{Moves: []games.Move{{Kind: games.Continue}}}
		for tick := range c.ticks {
			if tick == c.resumedAt {
				file = recorder.Flush(file)
				recorder.NoteResume()
			}
			recorder.Record(in)
			match.Step(in)
		}
		record := servertest.Record(match, recorder.Flush(file), "Zoe", time.Now())
		got := verifier.Judge(t.Context(), []*games.Game{rushtest.Game}, claimOf(record), record.Score.RunFile)
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
