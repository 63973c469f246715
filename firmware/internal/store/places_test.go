package store_test

import (
	"testing"
	"time"

	"marquee/internal/testenv/must"
)

func TestAScoreOfZeroTakesNoPlaceButStaysInTheHistory(t *testing.T) {
	c, ctx := newCabinet(t), t.Context()
	zero := c.play("IDLE", 0)
	standing := must.Get(c.Standing(ctx, zero))
	if standing.Rank != 0 || standing.Place != 0 || standing.PersonalBest {
		t.Errorf("it stands as %+v", standing)
	}
	today := must.Get(c.TopSince(ctx, board, time.Time{}))
	if len(c.top())+len(today) > 0 {
		t.Errorf("the boards have %+v and %+v", c.top(), today)
	}
	history := must.Get(c.History(ctx, "bricks", 9))
	if len(history) != 1 || len(c.sentScores()) != 1 {
		t.Errorf("the history has %+v", history)
	}
}

func TestTheRivalIsTheNextPlayerAboveOnesBest(t *testing.T) {
	c := newCabinet(t)
	for player, points := range map[string]int64{"FIRST": 900, "SECOND": 700, "ME": 500, "LAST": 300} {
		c.play(player, points)
	}
	for _, want := range []struct {
		points int64
		place  int
		rival  string
	}{{0, 3, "SECOND"}, {100, 3, "SECOND"}, {700, 3, "SECOND"}, {701, 2, "FIRST"}, {901, 1, ""}} {
		got := must.Get(c.Standing(t.Context(), c.play("ME", want.points)))
		if got.Place != want.place || got.Rival.Player != want.rival {
			t.Errorf("%d points stand as %+v", want.points, got)
		}
	}
}
