package store_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"marquee/firmware/internal/store"
	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/ranks"
	"marquee/internal/testenv/must"
	"marquee/internal/wire"
)

func TestBoardsAgreeWithASortedList(t *testing.T) {
	c := newCabinet(t)
	random := rand.New(rand.NewPCG(1, 2))
	var bests []wire.Entry // the earlier first among equals
	for range 200 {
		player := fmt.Sprintf([]string{"p%d", "P %d"}[random.IntN(2)], random.IntN(25))
		entry := wire.Entry{Player: player, Points: 2000 + random.Int64N(40)}
		entry.ID = c.play(player, entry.Points)

		want := store.Standing{Rank: 1, Best: entry.Points, PersonalBest: true}
		mine := func(e wire.Entry) bool { return names.Key(e.Player) == names.Key(player) }
		for _, rival := range bests {
			if rival.Points >= entry.Points && mine(rival) {
				want.Best, want.PersonalBest = rival.Points, false
			} else if rival.Points >= entry.Points {
				want.Rank, want.Gap = want.Rank+1, rival.Points-entry.Points+1
			}
		}
		if want.PersonalBest {
			bests = append(slices.DeleteFunc(bests, mine), entry)
			slices.SortStableFunc(bests, func(a, b wire.Entry) int { return cmp.Compare(b.Points, a.Points) })
		}
		want.Place = slices.IndexFunc(bests, mine) + 1
		if want.Place > 1 {
			want.Rival = bests[want.Place-2]
		}
		if got := must.Get(c.Standing(t.Context(), entry.ID)); got != want {
			t.Fatalf("%+v stands at %+v, want %+v", entry, got, want)
		}
	}
	if !slices.Equal(c.top(), bests[:10]) || !slices.Equal(must.Get(c.TopSince(t.Context(), board, time.Time{})), bests[:10]) {
		t.Errorf("top ten %+v, want %+v", c.top(), bests[:10])
	}
}

func TestRecentNamesComeLatestFirstWithoutGuest(t *testing.T) {
	c := newCabinet(t)
	for _, player := range []string{"zoe", "Kim", "", "ZOE"} {
		c.play(player, 1)
	}
	if got := must.Get(c.RecentNames(t.Context(), 5)); !slices.Equal(got, []string{"ZOE", "Kim"}) {
		t.Errorf("recent names %q", got)
	}
}

func TestOnlyRunFilesThatAreSyncedAndUnplacedAreDropped(t *testing.T) {
	c := newCabinet(t)
	unplaced, placed := c.play("Zoe", 1), c.play("Zoe", 3)
	c.sync()
	c.uptime += 48 * time.Hour
	todays := c.play("Zoe", 2)
	c.ok(c.Apply(t.Context(), store.Request{}, wire.Synced{Held: wire.Mark{Seq: 6, ID: todays}, Time: noon.Add(48 * time.Hour).UnixMilli()}))
	unsynced := c.play("Zoe", 2)
	c.uptime += time.Hour
	must.Get(c.DropRunFiles(t.Context(), 100))
	for id, want := range map[string]error{unplaced: store.ErrNotFound, placed: nil, todays: nil, unsynced: nil} {
		if _, err := c.RunFile(t.Context(), id); !errors.Is(err, want) {
			t.Errorf("film: %v, want %v", err, want)
		}
	}
	if history := must.Get(c.History(t.Context(), "bricks", 9)); len(history) != 4 {
		t.Errorf("a score went too: %+v", history)
	}
	c.uptime += 48 * time.Hour
	must.Get(c.DropRunFiles(t.Context(), 100))
	must.Get(c.RunFile(t.Context(), unsynced))
}

// crowdedCabinet holds count synced scores, each by another player.
func crowdedCabinet(b *testing.B, count int) *cabinet {
	b.Helper()
	c := newCabinet(b)
	db := must.Get(database.OpenSQLite(filepath.Join(c.dir, "marquee.db")))
	defer db.Close()
	c.ok(database.Transact(b.Context(), db, func(tx database.Session) error {
		for seq := 1; seq <= count; seq++ {
			points := int64(seq * 7919 % 100_003)
			bucket, _ := ranks.Bucket(points)
			c.ok(tx.Exec(`INSERT INTO scores VALUES ($1, $1, 'bricks', 'classic', 'normal', $2, 1, $1, $1, 1, 0, $3, 0, '', 0, 0, '', 0, $1 * 600000, $4)`, seq, board, points, store.FirstVenue))
			c.ok(tx.Exec(`INSERT INTO bests (board, digest, points, bucket, score) VALUES ($1, $2, $3, $4, $2)`, board, seq, points, bucket))
			c.ok(tx.Exec(`INSERT INTO outbox (seq, id, boot, uptime, venue) VALUES ($1, $1, '', 0, $2)`, seq, store.FirstVenue))
		}
		return nil
	}))
	c.ok(c.Apply(b.Context(), store.Request{}, wire.Synced{Held: wire.Mark{Seq: int64(count), ID: fmt.Sprint(count)}}))
	return c
}

func BenchmarkCrowdedStore(b *testing.B) {
	for _, count := range []int{1000, 100_000} {
		c, ctx := crowdedCabinet(b, count), b.Context()
		last := c.play("Zoe", 100)
		for _, step := range []struct {
			name string
			run  func()
		}{
			{"start", func() { c.restart(); must.Get(c.Backlog(ctx, store.FirstVenue)) }},
			{"top", func() { c.top() }},
			{"today", func() { must.Get(c.TopSince(ctx, board, time.UnixMilli(int64(count-144)*600_000))) }},
			{"standing", func() { must.Get(c.Standing(ctx, last)) }},
		} {
			b.Run(fmt.Sprint(step.name, "/", count), func(b *testing.B) {
				for b.Loop() {
					step.run()
				}
			})
		}
	}
}
