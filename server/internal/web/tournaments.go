package web

import (
	"cmp"
	"context"
	"slices"
	"time"

	"marquee/games"
	"marquee/internal/run"
	"marquee/server/internal/store"
)

const (
	listedTournaments = 200
	listedStandings   = 100
)

// tournamentView is a tournament as it stands.
type tournamentView struct {
	store.Tournament
	BoardName boardName
	// Stage is upcoming, running, ended or closed.
	Stage string
	// Next is when the stage changes by itself, if it will.
	Next      time.Time
	Standings []store.Entry
}

func (s *Site) viewTournament(v *visit, t store.Tournament) tournamentView {
	view := tournamentView{Tournament: t, BoardName: v.words.Board(t.Board), Stage: "ended"}
	switch now := s.Store.Now(); {
	case !t.Closed.IsZero():
		view.Stage = "closed"
	case now.Before(t.Starts):
		view.Stage, view.Next = "upcoming", t.Starts
	case now.Before(t.Ends):
		view.Stage, view.Next = "running", t.Ends
	}
	return view
}

// standings has words for the names that a closed result has blanked.
func (s *Site) standings(v *visit, t store.Tournament, limit int) ([]store.Entry, error) {
	entries, err := s.Store.Standings(v.ctx, t, limit)
	for i := range entries {
		entries[i].Player = cmp.Or(entries[i].Player, v.words.T("tournament.withheld"))
	}
	return entries, err
}

// contest is a game's mode in which a tournament can be held.
type contest struct {
	ID, Label string
	game      *games.Game
	mode      string
}

func (s *Site) contests(v *visit) []contest {
	var contests []contest
	for _, game := range s.Games {
		for _, mode := range featuredFirst(game) {
			// A mode that needs custom content is never verified.
			if _, err := game.Complete(games.Setup{Mode: mode.ID}); err == nil && mode.Ranked {
				label := v.words.Game(game.ID) + " · " + v.words.ofGame(game.ID, "mode."+mode.ID, mode.ID)
				contests = append(contests, contest{game.ID + "/" + mode.ID, label, game, mode.ID})
			}
		}
	}
	return contests
}

func featuredFirst(game *games.Game) []games.Mode {
	featured := game.Featured()
	return append([]games.Mode{featured}, slices.DeleteFunc(slices.Clone(game.Modes), func(mode games.Mode) bool { return mode.ID == featured.ID })...)
}

func (s *Site) tournaments(v *visit) error {
	tournaments, err := s.Store.Tournaments(v.ctx, v.venue.ID, time.Time{}, listedTournaments)
	if err != nil {
		return err
	}
	owned, err := s.ownedVenues(v)
	if err != nil {
		return err
	}
	now := v.venue.Zone.In(s.Store.Now())
	data := struct {
		Tournaments  []tournamentView
		Contests     []contest
		Difficulties []string
		Others       []store.Venue
		Starts, Ends string
	}{
		Contests: s.contests(v), Difficulties: games.Difficulties(), Starts: now.Format(formTime), Ends: now.Add(3 * time.Hour).Format(formTime),
		Others: slices.DeleteFunc(owned, func(venue store.Venue) bool { return venue.ID == v.venue.ID || venue.Archived }),
	}
	for _, tournament := range tournaments {
		data.Tournaments = append(data.Tournaments, s.viewTournament(v, tournament))
	}
	return s.render(v, "tournaments", "Tournaments", data)
}

func (s *Site) addTournament(v *visit) (err error) {
	t := store.Tournament{Name: v.field("name"), Zone: v.venue.Zone, Weekly: v.ticked("weekly")}
	if t.Board, err = s.contestBoard(v); err != nil {
		return err
	}
	if t.Starts, err = v.moment("starts"); err != nil {
		return err
	}
	if t.Ends, err = v.moment("ends"); err != nil {
		return err
	}
	if t.BestOf, err = v.whole("best_of", "The runs that count", 1, store.MaxBestOf); err != nil {
		return err
	}
	var others []store.Venue
	for _, id := range v.r.PostForm["venue"] {
		others = append(others, store.Venue{ID: id})
	}
	if allowed, err := s.ownsAll(v, others); err != nil || !allowed {
		return cmp.Or[error](err, errNotFound)
	}
	id, err := s.Store.AddTournament(v.ctx, v.actor(), t, v.r.PostForm["venue"])
	return v.done(err, "tournaments/"+id, "sent")
}

// contestBoard returns the board of the chosen mode and difficulty, with the
// default options, which the card on the cabinet starts.
func (s *Site) contestBoard(v *visit) (run.BoardKey, error) {
	for _, chosen := range s.contests(v) {
		setup, err := chosen.game.Complete(games.Setup{Mode: chosen.mode, Difficulty: v.field("difficulty")})
		if chosen.ID == v.field("contest") && err == nil {
			return run.Header{Game: chosen.game.ID, Setup: setup}.Board(chosen.game).Key(), nil
		}
	}
	return "", store.Refusal("Choose one of the games and a difficulty.")
}

func (s *Site) tournament(v *visit) error {
	t, venues, err := s.Store.Tournament(v.ctx, v.venue.ID, v.r.PathValue("tournament"))
	if err != nil {
		return err
	}
	data := struct {
		tournamentView
		Venues []store.Venue
		Mine   bool
	}{tournamentView: s.viewTournament(v, t), Venues: venues}
	if data.Standings, err = s.standings(v, t, listedStandings); err != nil {
		return err
	}
	if data.Mine, err = s.ownsAll(v, venues); err != nil {
		return err
	}
	return s.render(v, "tournament", t.Name, data)
}

// onTournament makes a form of a change that only an owner of all the tournament's venues may make.
func onTournament(change func(*store.Store, context.Context, store.Actor, string) error, next string) handler {
	return form(func(s *Site, v *visit) error {
		t, venues, err := s.Store.Tournament(v.ctx, v.venue.ID, v.r.PathValue("tournament"))
		if err != nil {
			return err
		}
		if allowed, err := s.ownsAll(v, venues); err != nil || !allowed {
			return cmp.Or[error](err, errForbidden)
		}
		return v.done(change(s.Store, v.ctx, v.actor(), t.ID), next, "saved")
	}, (*Site).tournament)
}
