package web

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"marquee/internal/wire"
	"marquee/server/internal/calendar"
	"marquee/server/internal/store"
)

// replay is what the viewer needs.
type replay struct {
	*wording
	RunFile, Player string
	Ticks           int64
}

// replay returns nil unless a score has a run that has been played again.
func (s *Site) replay(v *visit, score store.Score, runFile string) *replay {
	if !score.HasRunFile || score.Status == store.Pending || !s.hasPlayer() {
		return nil
	}
	return &replay{v.words, runFile, score.Player, score.Ticks}
}

// sharedPage is a score as its player sees it.
type sharedPage struct {
	store.Score
	Name            boardName
	VenueName, Day  string
	URL             string
	Rank, WorldRank int
	Replay          *replay
	// Withheld says that the run would give a daily challenge away.
	Withheld bool
}

func (s *Site) sharedScore(v *visit) error {
	s.speakToVisitor(v)
	code := strings.ToLower(v.r.PathValue("score"))
	score, err := s.Store.SharedScore(v.ctx, code)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return s.absentScore(v, code)
	case err != nil:
		return err
	case score.Status == store.Pending && score.Reason != "": // until the server is updated
		return s.await(v, "score.checking", "600")
	case score.Status == store.Pending:
		return s.await(v, "score.checking", "3")
	case !score.Public():
		return s.note(v, http.StatusNotFound, "score.unlisted")
	}
	data, err := s.describe(v, score)
	if err != nil {
		return err
	}
	return s.render(v, "shared", v.words.T("score.title", "Player", score.Player, "Points", number(score.Points), "Game", data.Name.Title), data)
}

// absentScore says why a link has no score. Only one that a cabinet could have shown may yet get one.
func (s *Site) absentScore(v *visit, code string) error {
	switch erased, err := s.Store.Erased(v.ctx, code); {
	case err != nil:
		return err
	case erased:
		return s.note(v, http.StatusGone, "score.erased")
	case len(code) != wire.ShareCodeLength || strings.Trim(code, "0123456789abcdef") != "":
		return s.note(v, http.StatusNotFound, "score.unknown")
	}
	return s.await(v, "score.waiting", "10")
}

// await shows a note that looks again by itself after some seconds.
func (s *Site) await(v *visit, note, seconds string) error {
	v.w.Header().Set("Refresh", seconds)
	return s.note(v, http.StatusOK, note)
}

func (s *Site) note(v *visit, status int, note string) error {
	v.status = status
	return s.render(v, "note", v.words.T(note), v.words.T(note+".text"))
}

func (s *Site) describe(v *visit, score store.Score) (data sharedPage, err error) {
	venue, err := s.Store.Venue(v.ctx, score.Venue)
	if err != nil {
		return data, err
	}
	data = sharedPage{
		Score: score, Name: v.words.Board(score.Board), VenueName: venue.Name, URL: wire.ScoreURL(s.origin(v), score.ID),
		Day: venue.Zone.In(score.Played).Format(time.DateOnly), Withheld: s.withheld(score),
	}
	if !data.Withheld {
		data.Replay = s.replay(v, score, "/s/"+score.ID+"/run")
	}
	if data.Rank, err = s.Store.Rank(v.ctx, venue.ID, score); err == nil && venue.Public && score.Seeded {
		data.WorldRank, err = s.Store.Rank(v.ctx, store.World, score)
	}
	return data, err
}

func (s *Site) withheld(score store.Score) bool {
	_, ends, isDaily := calendar.Worldwide(dailyOf(score.Board))
	return isDaily && s.Store.Now().Before(ends)
}

func (s *Site) sharedRunFile(v *visit) error {
	score, err := s.Store.SharedScore(v.ctx, v.r.PathValue("score"))
	if err != nil {
		return err
	}
	if !score.Public() || s.withheld(score) {
		return errNotFound
	}
	return s.sendRunFile(v, score)
}
