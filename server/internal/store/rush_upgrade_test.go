package store_test

import (
	"testing"
	"time"

	"marquee/internal/testenv/must"
	"marquee/internal/wire"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
)

func TestZerosAndContinuesThatTheFirstReleaseStoredAreSetRight(t *testing.T) {
	for kind, newDatabase := range databases(t) {
		t.Run(kind, func(t *testing.T) {
			address := newDatabase()
			w := newWorld(t, address)
			cup := w.addCup(1)
			w.play("Idle", 1)
			w.closeCup(cup)
			again := wire.Record{Stamp: servertest.At(w.now), Play: &wire.Play{Game: "bricks", Credits: 2}}
			cabinet := w.cabinet.Add(again).Deliver(w.ctx, w.Store)
			db := bare(t, address)
			for _, table := range []string{"scores", "bests", "results"} {
				must.Get(db.Exec(`UPDATE ` + table + ` SET points = 0`))
			}
			expect(t, "the board", lines(w.Top(w.ctx, w.venue.ID, board, 10)), "")
			expect(t, "the day's board", lines(w.TopSince(w.ctx, w.venue.ID, board, noon, 10)), "")
			expect(t, "the boards with players", len(must.Get(w.Boards(w.ctx, w.venue.ID, 10))), 0)
			expect(t, "the closed tournament", w.standings(w.venue.ID, cup), "")
			expect(t, "the scores", len(w.scores(store.Filter{})), 1)

			again.Play.Continue = true // which the first release passed over
			resent := w.cabinet.Request()
			resent.Records = w.cabinet.Records[1:]
			must.Get(w.Accept(w.ctx, cabinet, resent))
			till := must.Get(w.Tills(w.ctx, w.venue.ID, noon, noon.Add(24*time.Hour)))[0]
			expect(t, "plays, continues and credits", [3]int{till.Plays, till.Continues, till.Credits}, [3]int{0, 1, 2})
			expect(t, "the record is sent again", resent.Records[0].Format() > wire.FirstFormat, true)
		})
	}
}
