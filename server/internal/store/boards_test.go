package store_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"marquee/internal/names"
	"marquee/internal/run"
	"marquee/internal/testenv"
	"marquee/internal/testenv/must"
	"marquee/internal/wire"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
)

// testBoards plays, hides, renames, bans and erases at random, and after each
// step compares the kept board with one worked out from the scores.
func testBoards(w *world) {
	random := rand.New(rand.NewPCG(3, 4))
	player := func() string { return fmt.Sprintf([]string{"p%d", "P %d"}[random.IntN(2)], random.IntN(12)) }
	for range testenv.Count(80, 2000) {
		w.settle(w.cabinet, claim(player(), 2000+random.Int64N(30), noon.Add(-time.Duration(random.IntN(9))*time.Minute)), fair)
		some := w.scores(store.Filter{})
		var err error
		switch id := some[random.IntN(len(some))].ID; random.IntN(12) {
		case 0, 1:
			err = w.SetHidden(w.ctx, w.by, id, random.IntN(3) > 0)
		case 2, 3:
			err = w.Rename(w.ctx, w.by, id, player())
		case 4, 5:
			err = w.SetBanned(w.ctx, w.by, player(), random.IntN(3) == 0)
		}
		if !errors.Is(err, store.ErrUnchanged) {
			must.Do(err)
		}
		w.expectBoard()
	}
	must.Get(w.Erase(w.ctx, w.by, must.Get(w.Top(w.ctx, w.venue.ID, board, 1))[0].Player))
	w.expectBoard()
}

func (w *world) expectBoard() {
	w.t.Helper()
	var sorted []store.Score
	must.Do(w.EachScore(w.ctx, w.venue.ID, store.Filter{}, func(s store.Score) error { sorted = append(sorted, s); return nil }))
	slices.SortFunc(sorted, byRank)
	var want []store.Entry
	ahead := map[string]bool{}
	for i, score := range slices.DeleteFunc(sorted, func(s store.Score) bool { return !s.Public() || s.Points == 0 }) {
		if !ahead[names.Key(score.Player)] {
			want = append(want, store.Entry{Player: score.Player, Points: score.Points})
		}
		// The rivals ahead, and the player themself.
		ahead[names.Key(score.Player)] = true
		if i%7 == 0 {
			expect(w.t, "rank", must.Get(w.Rank(w.ctx, w.venue.ID, score)), len(ahead))
		}
	}
	expect(w.t, "all time", lines(w.Top(w.ctx, w.venue.ID, board, 99)), lines(want, nil))
	expect(w.t, "today", lines(w.TopSince(w.ctx, w.venue.ID, board, w.venue.Day(noon), 99)), lines(want, nil))
}

func testWorld(w *world) {
	other, theirs := w.addVenue("Harbour Bar")
	setPublic := func(venue store.Venue, public bool) {
		venue.Public = public
		must.Do(w.SaveVenue(w.ctx, store.Actor{Venue: venue.ID}, venue))
	}
	top := func() string { return lines(w.Top(w.ctx, store.World, board, 10)) }
	dealt := w.play("Zoe", 5)
	w.settle(w.cabinet, claim("Zoe", 99, noon), store.Verdict{Status: store.Verified})
	expect(w.t, "before opting in", top(), "")
	setPublic(w.venue, true)
	setPublic(other, true)
	w.settle(theirs, claim("Zoe", 7, noon), fair)
	expect(w.t, "with both venues", top(), "Zoe 7, Zoe 5")
	expect(w.t, "the venue's own", lines(w.Top(w.ctx, w.venue.ID, board, 10)), "Zoe 99")
	expect(w.t, "rank", must.Get(w.Rank(w.ctx, store.World, must.Get(w.Score(w.ctx, dealt)))), 2)
	setPublic(other, false)
	expect(w.t, "after opting out", top(), "Zoe 5")
	must.Do(w.SetHidden(w.ctx, w.by, dealt, true))
	expect(w.t, "boards with players", len(must.Get(w.Boards(w.ctx, store.World, 9))), 0)
}

func testTournament(w *world) {
	partner, theirs := w.addVenue("Harbour Bar")
	_, outsider := w.addVenue("Elsewhere")
	ends, inTime := noon.Add(2*time.Hour), noon.Add(time.Hour)
	id := must.Get(w.AddTournament(w.ctx, w.by, store.Tournament{Name: "Cup", Board: board, Starts: noon, Ends: ends, BestOf: 2}, []string{partner.ID}))
	standings := func() string {
		tournament, _, err := w.Tournament(w.ctx, partner.ID, id)
		return lines(w.Standings(w.ctx, must.Get(tournament, err), 10))
	}
	unsure := func(player string, points int64, earliest time.Time) wire.Record {
		record := claim(player, points, inTime)
		record.Stamp.Trusted, record.Stamp.Earliest = false, earliest.UnixMilli()
		return record
	}

	w.now = inTime.Add(time.Minute)
	if w.CloseTournament(w.ctx, w.by, id) == nil {
		w.t.Error("a running tournament was closed")
	}
	changed, cancel := w.Subscribe(partner.ID)
	defer cancel()
	for _, points := range []int64{10, 30, 20} {
		w.settle(w.cabinet, claim("Zoe", points, inTime), fair)
	}
	expect(w.t, "news for the partner", len(changed), 1)
	<-changed
	must.Do(w.SetBanned(w.ctx, w.by, "Rude", true))
	expect(w.t, "news of a ban for the partner", len(changed), 1)
	w.settle(theirs, unsure("Surely inside", 3, noon), fair)
	w.settle(theirs, unsure("Maybe early", 99, noon.Add(-time.Hour)), fair)
	w.settle(theirs, claim("Early", 99, noon.Add(-time.Second)), fair)
	w.settle(theirs, claim("Resumed", 99, inTime), store.Verdict{Status: store.Verified, Seeded: true, Resumed: true})
	w.settle(theirs, claim("Chosen seed", 99, inTime), store.Verdict{Status: store.Verified})
	w.settle(theirs, claim("Rejected", 99, inTime), store.Verdict{Status: store.Rejected, Seeded: true})
	w.settle(outsider, claim("Outsider", 99, inTime), fair)

	w.now = ends.Add(24 * time.Hour)
	w.settle(theirs, claim("Late", 99, ends.Add(time.Second)), fair)
	w.settle(theirs, unsure("Maybe late", 99, noon), fair)
	w.settle(theirs, claim("Synced late", 50, inTime.Add(time.Second)), fair)
	const want = "Zoe 50, Synced late 50, Surely inside 3"
	expect(w.t, "standings", standings(), want)
	must.Do(w.CloseTournament(w.ctx, w.by, id))
	w.now = w.now.Add(time.Second)
	w.settle(theirs, claim("Too late", 99, inTime), fair)
	expect(w.t, "the closed result", standings(), want)
}

func testWeeklyTournament(w *world) {
	cup := store.Tournament{Name: "Cup", Board: board, Starts: noon, Ends: noon.Add(time.Hour), Zone: w.venue.Zone, BestOf: 1, Weekly: true}
	must.Get(w.AddTournament(w.ctx, w.by, cup, nil))
	starts := func() (all []string) {
		must.Do(w.RepeatTournaments(w.ctx, func(same run.BoardKey) run.BoardKey { return same }))
		for _, each := range must.Get(w.Tournaments(w.ctx, w.venue.ID, time.Time{}, 9)) {
			all = append(all, w.venue.Zone.In(each.Starts).Format("2 Jan 15:04 MST"))
		}
		return all
	}
	expect(w.t, "before the first has ended", len(starts()), 1)
	w.now = noon.AddDate(0, 0, 8)
	expect(w.t, "over the change of clocks", strings.Join(starts(), ", "), "10 Apr 13:00 CEST, 3 Apr 13:00 CEST, 27 Mar 13:00 CET")
	must.Do(w.StopRepeating(w.ctx, w.by, must.Get(w.Tournaments(w.ctx, w.venue.ID, w.now, 9))[0].ID))
	w.now = noon.AddDate(0, 1, 0)
	expect(w.t, "after stopping", len(starts()), 3)
}

func testSearch(w *world) {
	first := w.play("Őz Anna", 1)
	w.play("100%", 2)
	w.settle(w.cabinet, claim("Kim", 3, noon.Add(-48*time.Hour)), store.Verdict{Status: store.Rejected})
	for want, filter := range map[string]store.Filter{
		"[2 1 3]": {Game: "bricks"},
		"[1]":     {Search: "őZ a"},
		"[2]":     {Search: "%"},
		"[3]":     {Status: store.Rejected, To: noon},
		"[2 1]":   {From: noon},
		"[1 3]":   {After: w.scores(store.Filter{})[0]},
		"[]":      {Search: first, Cabinet: "another"},
	} {
		var points []int64
		for _, score := range w.scores(filter) {
			points = append(points, score.Points)
		}
		expect(w.t, fmt.Sprintf("%+v", filter), fmt.Sprint(points), want)
	}
	expect(w.t, "by id", len(w.scores(store.Filter{Search: first})), 1)
}

func testDaily(w *world) {
	const daily = board + "/daily=2030-03-27"
	_, theirs := w.addVenue("Harbour Bar")
	enter := func(from *servertest.Cabinet, ending string) store.Status {
		record := claim("Zoe", 1, noon)
		record.Score.Board, record.Score.StateHash = daily, ending
		return must.Get(w.Score(w.ctx, w.settle(from, record, store.Verdict{Status: store.Verified, Daily: true}))).Status
	}
	expect(w.t, "the first", enter(w.cabinet, "one"), store.Verified)
	expect(w.t, "its copy", enter(theirs, "one"), store.Unverified)
	expect(w.t, "another", enter(theirs, "two"), store.Verified)
	w.play("Kim", 1)
	expect(w.t, "boards today", len(must.Get(w.Boards(w.ctx, w.venue.ID, 9))), 2)
	w.now = noon.AddDate(0, 0, 3)
	expect(w.t, "boards later", fmt.Sprint(must.Get(w.Boards(w.ctx, w.venue.ID, 9))), "["+board+"]")
}

func testCrowdedCalendar(w *world) {
	for day := range 25 {
		starts := noon.AddDate(0, 0, day)
		must.Get(w.AddTournament(w.ctx, w.by, store.Tournament{Name: fmt.Sprint("Round ", day), Board: board, Starts: starts, Ends: starts.Add(time.Hour), BestOf: 1}, nil))
	}
	snapshot := must.Get(w.Snapshot(w.ctx, w.venue, w.cabinet.Deliver(w.ctx, w.Store).ID, ""))
	expect(w.t, "the first card", snapshot.Tournaments[0].Name, "Round 0")
}

func testDominantPlayer(w *world) {
	w.play("Kim", 1)
	for range 25 {
		w.play("Zoe", 9)
	}
	expect(w.t, "today's top two", lines(w.TopSince(w.ctx, w.venue.ID, board, noon, 2)), "Zoe 9, Kim 1")
}

// testPeriods compares the leaders since many different times with those of a sorted list.
func testPeriods(w *world) {
	random := rand.New(rand.NewPCG(7, 8))
	hoursAgo := func() time.Time { return noon.Add(-time.Duration(random.IntN(8*24)) * time.Hour) }
	for range testenv.Count(120, 1000) {
		w.settle(w.cabinet, claim(fmt.Sprint("p", random.IntN(9)), random.Int64N(40), hoursAgo()), fair)
	}
	sorted := w.scores(store.Filter{})
	slices.SortFunc(sorted, byRank)
	for range 30 {
		since := hoursAgo()
		var want []store.Entry
		for _, score := range sorted {
			if !score.Played.Before(since) && len(want) < 3 && !slices.ContainsFunc(want, func(e store.Entry) bool { return e.Player == score.Player }) {
				want = append(want, store.Entry{Score: score.ID, Player: score.Player, Points: score.Points})
			}
		}
		expect(w.t, fmt.Sprint("since ", since), fmt.Sprint(must.Get(w.TopSince(w.ctx, w.venue.ID, board, since, 3))), fmt.Sprint(want))
	}
}

func byRank(a, b store.Score) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), a.Played.Compare(b.Played), cmp.Compare(a.Seq, b.Seq))
}
