package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"marquee/internal/run"
	"marquee/server/internal/limit"
	"marquee/server/internal/store"
)

const (
	// heartbeat redraws a quiet venue's television, which shows it that the
	// server is alive and rolls the day over.
	heartbeat = 15 * time.Second
	// redrawGap bounds what a busy venue's television costs.
	redrawGap = 400 * time.Millisecond

	televisedBoards      = 12
	televisedTournaments = 20
	televisedLatest      = 4
)

// programme is all that a television rotates through.
type programme struct {
	Venue       store.Venue
	Now         int64
	Tournaments []tournamentView
	Boards      []boardSlide
	Latest      []scoreRow
}

type boardSlide struct {
	boardName
	Key     run.BoardKey
	Periods []periodColumn
}

type periodColumn struct {
	Label   string
	Entries []store.Entry
}

func (s *Site) television(v *visit) error {
	shown, err := s.programme(v)
	if err != nil {
		return err
	}
	return s.render(v, "television", shown.Venue.Name, shown)
}

// televisionStream sends the programme again whenever it changes, as server-sent
// events. It just ends on any failure, since the page connects again.
func (s *Site) televisionStream(v *visit) error {
	venue, err := s.televisedVenue(v)
	if err != nil {
		return err
	}
	release, free := s.streams.Take(limit.Address(v.r))
	if !free {
		return errTooFast
	}
	defer release()
	changed, cancel := s.Store.Subscribe(venue.ID)
	defer cancel()
	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("X-Accel-Buffering", "no")
	for {
		wait, err := s.broadcast(v)
		if err != nil || !s.pause(v, redrawGap, nil) || !s.pause(v, wait-redrawGap, changed) {
			return nil
		}
	}
}

// pause waits for a time or a change, and reports whether the stream goes on.
func (s *Site) pause(v *visit, wait time.Duration, changed <-chan struct{}) bool {
	select {
	case <-v.ctx.Done():
		return false
	case <-s.Stopping:
		return false
	case <-changed:
	case <-time.After(wait):
	}
	return true
}

// broadcast sends the programme, and returns how long it holds if no score arrives.
func (s *Site) broadcast(v *visit) (time.Duration, error) {
	if err := v.turn.take(); err != nil {
		return 0, err
	}
	shown, err := s.programme(v)
	if err != nil {
		return 0, err
	}
	html, err := execute(v, "programme", "", shown)
	if err != nil {
		return 0, err
	}
	line, err := json.Marshal(string(html))
	if err != nil {
		return 0, err
	}
	if _, err := fmt.Fprintf(v.w, "data: %s\n\n", line); err != nil {
		return 0, err
	}
	wait := heartbeat
	for _, tournament := range shown.Tournaments {
		if !tournament.Next.IsZero() {
			wait = min(wait, tournament.Next.Sub(s.Store.Now()))
		}
	}
	return wait, http.NewResponseController(v.w).Flush()
}

func (s *Site) televisedVenue(v *visit) (store.Venue, error) {
	venue, err := s.Store.Venue(v.ctx, v.r.PathValue("venue"))
	if venue.Archived {
		return store.Venue{}, errNotFound
	}
	return venue, err
}

func (s *Site) programme(v *visit) (shown programme, err error) {
	if shown.Venue, err = s.televisedVenue(v); err != nil {
		return shown, err
	}
	if words := s.languages[shown.Venue.Language]; words != nil {
		v.words = words
	}
	latest, err := s.Store.Scores(v.ctx, shown.Venue.ID, store.Filter{Ranking: true}, televisedLatest)
	if err != nil {
		return shown, err
	}
	shown.Latest, shown.Now = v.rows(latest), s.Store.Now().UnixMilli()
	if shown.Boards, err = s.boardSlides(v, shown.Venue); err != nil {
		return shown, err
	}
	shown.Tournaments, err = s.tournamentSlides(v, shown.Venue)
	return shown, err
}

func (s *Site) boardSlides(v *visit, venue store.Venue) ([]boardSlide, error) {
	boards, err := s.Store.Boards(v.ctx, venue.ID, maxBoards)
	if err != nil {
		return nil, err
	}
	date := venue.Day(s.Store.Now()).Format(time.DateOnly)
	boards = slices.DeleteFunc(boards, func(key run.BoardKey) bool { return dailyOf(key) != "" && dailyOf(key) != date })
	// In a fixed order, so that a new score does not shuffle the rotation.
	boards = s.boardsOfGame(slices.Sorted(slices.Values(boards[:min(len(boards), televisedBoards)])), "")
	slides := make([]boardSlide, len(boards))
	for i, board := range boards {
		slides[i] = boardSlide{boardName: v.words.Board(board), Key: board}
		for _, period := range []string{today, thisWeek, allTime} {
			entries, err := s.leaders(v.ctx, venue, board, period, places)
			if err != nil {
				return nil, err
			}
			slides[i].Periods = append(slides[i].Periods, periodColumn{v.words.T("period." + period), entries})
		}
	}
	return slides, nil
}

func (s *Site) tournamentSlides(v *visit, venue store.Venue) ([]tournamentView, error) {
	now := s.Store.Now()
	tournaments, err := s.Store.NextTournaments(v.ctx, venue.ID, now.Add(-store.TournamentNotice), televisedTournaments)
	if err != nil {
		return nil, err
	}
	var slides []tournamentView
	for _, tournament := range tournaments {
		if tournament.Starts.After(now.Add(store.TournamentNotice)) {
			continue
		}
		slide := s.viewTournament(v, tournament)
		if slide.Standings, err = s.standings(v, tournament, places); err != nil {
			return nil, err
		}
		slides = append(slides, slide)
	}
	return slides, nil
}
