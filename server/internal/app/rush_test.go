package app_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"marquee/games"
	"marquee/games/rush/rushtest"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
	"marquee/internal/wire"
	"marquee/server/internal/app"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
)

const rushBoard = "taps/rush/any/1"

// newRushSite has one game, with an older mode before its Rush.
func newRushSite(t *testing.T) (*site, *games.Game, store.Venue) {
	t.Helper()
	game, older := *rushtest.Game, rushtest.Game.Featured()
	older.ID, older.Rush = "older", false
	game.Modes = []games.Mode{older, game.Featured()}
	s := newSite(t, app.Config{Games: []*games.Game{&game}})
	return s, &game, s.addVenue("Arcade")
}

// tap plays a Rush with so many taps in its first life. One that continues goes on tapping.
func (s *site) tap(game *games.Game, header run.Header, player string, taps int, continues bool) wire.Record {
	return servertest.PlayWith(game, header, player, s.Now(), func(match *playback.Match) func(*games.Input) {
		return func(in *games.Input) {
			if continues && match.Ticks >= rushtest.LifeTicks {
				in.Add(games.Move{Kind: games.Continue})
			} else if match.Ticks < taps {
				in.Add(games.Move{})
			}
		}
	})
}

func rushAt(difficulty string) run.Header {
	return run.Header{Setup: games.Setup{Mode: games.RushID, Difficulty: difficulty}}
}

func TestARushHasOneBoardAndTournamentOnWhichContinuesAndZerosGainNothing(t *testing.T) {
	s, game, venue := newRushSite(t)
	owner, home := s.visitor("ann", venue.ID, store.Owner), "/v/"+venue.ID
	cup := store.Tournament{Name: "Cup", Board: rushBoard, Starts: s.Now().Add(-time.Hour), Ends: s.Now().Add(time.Hour), BestOf: 2}
	cup.ID = must.Get(s.AddTournament(s.ctx, store.Actor{Venue: venue.ID}, cup, nil))
	rich, zero := s.tap(game, rushAt(games.Normal), "RICH", 5, true), s.tap(game, rushAt(games.Easy), "IDLE", 0, false)
	cabinet := servertest.NewCabinet("Door", venue.JoinCode)
	s.deliver(cabinet, s.tap(game, rushAt(games.Easy), "EASY", 7, false), s.tap(game, rushAt(games.Hard), "HARD", 9, false), rich, zero)
	if cabinet.Reply.Placing != nil {
		t.Errorf("a score of zero is placed: %+v", cabinet.Reply.Placing)
	}
	for what, entries := range map[string][]store.Entry{
		"board": must.Get(s.Top(s.ctx, venue.ID, rushBoard, 10)), "tournament": must.Get(s.Standings(s.ctx, cup, 10)),
		"day": must.Get(s.TopSince(s.ctx, venue.ID, rushBoard, cup.Starts, 10)),
	} {
		if !slices.EqualFunc(entries, []string{"HARD", "EASY", "RICH"}, func(e store.Entry, name string) bool { return e.Player == name }) {
			t.Errorf("the %s has %+v", what, entries)
		}
	}
	told := must.Get(s.Snapshot(s.ctx, venue, s.deliver(cabinet).ID, "")).Tournaments[0]
	if told.Difficulty != games.Easy {
		t.Errorf("a cabinet cannot start %+v", told)
	}
	s.stranger().get("/s/"+rich.ID).expect(t, http.StatusOK, "<small>Rush</small>", "#3", "Continued 2 times")
	page := s.stranger().get("/s/" + zero.ID)
	if page.status != http.StatusOK || strings.Contains(page.body, "<strong>#") {
		t.Errorf("the page of a zero has status %d:\n%s", page.status, page.body)
	}
	owner.get(home+"/scores.csv").expect(t, http.StatusOK, "RICH,taps,rush,normal,50,verified", rushBoard+",2\n", "IDLE,taps,rush,easy,0,verified")

	at := func(hours time.Duration) []string {
		return []string{venue.Zone.In(s.Now().Add(hours * time.Hour)).Format("2006-01-02T15:04")}
	}
	form := url.Values{"name": {"Next"}, "contest": {"taps/rush"}, "difficulty": {"hard"}, "starts": at(2), "ends": at(3), "best_of": {"1"}}
	owner.post(home+"/tournaments", form).expect(t, http.StatusSeeOther)
	made := must.Get(s.Tournaments(s.ctx, venue.ID, time.Time{}, 1))[0]
	if made.Name != "Next" || made.Board != rushBoard {
		t.Errorf("the form made %+v", made)
	}
}

func TestBoardsLeadWithTheRushAndNameTheDaysTwist(t *testing.T) {
	s, game, venue := newRushSite(t)
	daily := rushAt(games.Easy)
	daily.Daily = venue.Day(s.Now()).Format(time.DateOnly)
	daily.Setup.Seed = run.DailySeed(game.ID, daily.Daily)
	s.deliver(servertest.NewCabinet("Door", venue.JoinCode), s.tap(game, daily, "DAILY", 3, false), s.tap(game, run.Header{}, "OLDER", 3, false))
	for _, path := range []string{"/v/" + venue.ID + "/boards", "/tv/" + venue.ID} {
		page := s.visitor("ann"+path[1:2], venue.ID, store.Owner).get(path)
		page.expect(t, http.StatusOK, "Rush · Daily "+daily.Daily+" · Nothing special", "older · Normal")
		if strings.Index(page.body, "Rush · Daily") > strings.Index(page.body, "older · Normal") {
			t.Errorf("%s leads with the older mode", path)
		}
	}
}

func TestAContinueIsMoneyButNoPlay(t *testing.T) {
	s, _, venue := newRushSite(t)
	stamp, paid := servertest.At(s.Now()), &wire.Play{Game: "taps", Credits: 2}
	again := &wire.Play{Game: "taps", Credits: 2, Continue: true}
	s.deliver(servertest.NewCabinet("Door", venue.JoinCode), wire.Record{Stamp: stamp, Coin: &wire.Coin{Count: 6}},
		wire.Record{Stamp: stamp, Play: paid}, wire.Record{Stamp: stamp, Play: again}, wire.Record{Stamp: stamp, Play: again}, wire.Record{Stamp: stamp, Refund: paid})
	viewer, books := s.visitor("viewer", venue.ID, store.Viewer), "/v/"+venue.ID+"/books"
	viewer.get(books+".csv").expect(t, http.StatusOK, ",Door,1,6,4,no,0,0,,2\n")
	viewer.get(books).expect(t, http.StatusOK, ">+2</span></td><td>6</td><td>4</td>", "and for continues")
}
