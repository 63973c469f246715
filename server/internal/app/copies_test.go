package app_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"marquee/games"
	"marquee/games/bricks"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
	"marquee/internal/testenv/programs"
	"marquee/internal/wire"
	"marquee/server/internal/app"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
)

func (s *site) todaysChallenge() run.Header {
	day := s.Now().UTC().Format(time.DateOnly)
	return run.Header{Daily: day, Setup: games.Setup{Seed: run.DailySeed(bricks.Game.ID, day)}}
}

func (s *site) playAsPerson(header run.Header, player string, person uint64) wire.Record {
	return servertest.PlayWith(bricks.Game, header, player, s.Now(), func(match *playback.Match) func(*games.Input) {
		return servertest.Person(match, games.Novice, person)
	})
}

// copyOf plays a run again under a new id, but for its last tick.
func (s *site) copyOf(original wire.Record) wire.Record {
	header := must.Get(run.DecodeHeader(original.Score.RunFile))
	return servertest.PlayWith(bricks.Game, header, "Mallory", s.Now(), func(*playback.Match) func(*games.Input) {
		return servertest.Copier(original.Score.RunFile, func(tick int, in *games.Input) {
			if int64(tick) == original.Score.Ticks-1 {
				in.Axes[0][0] += 9
			}
		})
	})
}

func (s *site) expectCopy(record wire.Record) {
	s.t.Helper()
	if score := must.Get(s.Score(s.ctx, record.ID)); score.Status != store.Unverified || score.Reason != "it repeats most of an earlier run's inputs" {
		s.t.Errorf("the copy is %s: %s", score.Status, score.Reason)
	}
}

func TestAnAlteredCopyDoesNotRank(t *testing.T) {
	s := newSite(t, app.Config{})
	cafe, bar := servertest.NewCabinet("", s.addVenue("Corner Café").JoinCode), servertest.NewCabinet("", s.addVenue("Harbour Bar").JoinCode)
	daily, rival, usual := s.playAsPerson(s.todaysChallenge(), "Zoe", 1), s.playAsPerson(s.todaysChallenge(), "Kim", 2), s.playAsPerson(run.Header{}, "Zoe", 1)
	for usual.Score.Ticks < 30*games.TicksPerSecond { // its seed is drawn, and a game of a few seconds tells nothing
		usual = s.playAsPerson(run.Header{}, "Zoe", 1)
	}
	s.deliver(cafe, daily, usual)
	copies := []wire.Record{s.copyOf(daily), s.copyOf(usual)}
	s.deliver(bar, append(copies, rival)...)
	for _, copied := range copies {
		s.expectCopy(copied)
	}
	for _, honest := range []wire.Record{daily, rival, usual} {
		if score := must.Get(s.Score(s.ctx, honest.ID)); !score.Public() {
			t.Errorf("%s's own run is %s: %s", score.Player, score.Status, score.Reason)
		}
	}
}

func TestADailyRunFromBeforeAnUpdateCannotBeCopiedEither(t *testing.T) {
	s := newIdleSite(t, app.Config{})
	cabinet, original := servertest.NewCabinet("", s.addVenue("Corner Café").JoinCode), s.playAsPerson(s.todaysChallenge(), "Zoe", 1)
	cabinet.Add(original).Deliver(s.ctx, s.Store)
	must.Do(s.Settle(s.ctx, must.Get(s.Claim(s.ctx, store.AllLanes)), store.Verdict{Status: store.Verified, Seeded: true, Daily: true}))

	ctx, stop := context.WithCancel(s.ctx)
	stopped := make(chan struct{})
	go func() { s.app.Run(ctx); close(stopped) }()
	defer func() { stop(); <-stopped }()
	programs.Await(t, "its fingerprint", func() bool { _, err := s.DailyWithoutOrigin(s.ctx, 99); return err != nil })
	copied := s.copyOf(original)
	s.deliver(cabinet, copied)
	s.expectCopy(copied)
}

func TestTodaysDailyRunIsWithheldFromViewers(t *testing.T) {
	s := newIdleSite(t, app.Config{})
	venue, daily := s.addVenue("Corner Café"), s.playAsPerson(s.todaysChallenge(), "Zoe", 1)
	viewer, owner := s.visitor("viewer", venue.ID, store.Viewer), s.visitor("owner", venue.ID, store.Owner)
	page := "/v/" + venue.ID + "/scores/" + daily.ID
	servertest.NewCabinet("", venue.JoinCode).Add(daily).Deliver(s.ctx, s.Store)
	owner.get(page+"/run").expect(t, http.StatusNotFound) // or a copy could be verified first
	must.Do(s.Settle(s.ctx, must.Get(s.Claim(s.ctx, store.AllLanes)), store.Verdict{Status: store.Verified, Seeded: true, Daily: true}))

	viewer.get(page+"/run").expect(t, http.StatusNotFound)
	viewer.get(page).expect(t, http.StatusOK, "once its day is over")
	owner.get(page+"/run").expect(t, http.StatusOK, string(daily.Score.RunFile))
	s.ahead.Store(int64(49 * time.Hour))
	viewer.get(page+"/run").expect(t, http.StatusOK, string(daily.Score.RunFile))
}
