package web

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"marquee/games"
	"marquee/internal/names"
	"marquee/server/internal/export"
	"marquee/server/internal/store"
)

// scoreRow is a score in a list.
type scoreRow struct {
	store.Score
	Name      boardName
	URL, When string
}

func (v *visit) rows(scores []store.Score) []scoreRow {
	rows := make([]scoreRow, len(scores))
	for i, score := range scores {
		rows[i] = scoreRow{score, v.words.Board(score.Board), "/v/" + score.Venue + "/scores/" + url.PathEscape(score.ID), when(v.venue.Venue, score.Played)}
	}
	return rows
}

func (v *visit) filter() (filter store.Filter, err error) {
	filter = store.Filter{Search: v.field("search"), Game: v.field("game"), Cabinet: v.field("cabinet"), Status: store.Status(v.field("status"))}
	if filter.From, err = v.day("from", 0); err != nil {
		return filter, err
	}
	filter.To, err = v.day("to", 1)
	return filter, err
}

// day returns the start of the venue's day so many after a field's date, if it has one.
func (v *visit) day(name string, later int) (time.Time, error) {
	if v.field(name) == "" {
		return time.Time{}, nil
	}
	date, err := time.Parse(time.DateOnly, v.field(name))
	if err != nil {
		return date, store.Refusal("Give a date as year, month and day, such as 2030-06-01.")
	}
	return v.venue.On(date, later), nil
}

func (s *Site) scores(v *visit) error {
	filter, err := v.filter()
	if err != nil {
		return err
	}
	var played int64
	if _, err := fmt.Sscanf(v.field("after"), "%d-%d", &played, &filter.After.Seq); err == nil {
		filter.After.Played = time.UnixMilli(played)
	}
	scores, err := s.Store.Scores(v.ctx, v.venue.ID, filter, pageSize+1)
	if err != nil {
		return err
	}
	query := v.r.URL.Query()
	query.Del("after")
	query.Del("done")
	data := struct {
		Rows       []scoreRow
		Games      []*games.Game
		Cabinets   []store.Cabinet
		Statuses   []store.Status
		CSV, Older string
	}{
		Rows: v.rows(scores[:min(len(scores), pageSize)]), Games: s.Games, CSV: v.r.URL.Path + ".csv?" + query.Encode(),
		Statuses: []store.Status{store.Verified, store.Pending, store.Rejected, store.Unverified},
	}
	if len(scores) > pageSize {
		query.Set("after", fmt.Sprintf("%d-%d", scores[pageSize-1].Played.UnixMilli(), scores[pageSize-1].Seq))
		data.Older = v.r.URL.Path + "?" + query.Encode()
	}
	if data.Cabinets, err = s.Store.Cabinets(v.ctx, v.venue.ID); err != nil {
		return err
	}
	return s.render(v, "scores", "Scores", data)
}

func (s *Site) scoresCSV(v *visit) error {
	filter, err := v.filter()
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	v.w.Header().Set("Content-Disposition", `attachment; filename="scores-`+v.venue.ID+`.csv"`)
	if _, err = io.WriteString(v.w, export.ByteOrderMark); err == nil {
		err = export.Scores(v.ctx, v.w, s.Store, v.venue.Venue, filter)
	}
	if err != nil {
		slog.Warn("an export was cut short", "error", err)
		panic(http.ErrAbortHandler) // so that the browser does not take half a file for the whole
	}
	return nil
}

func (s *Site) venueScore(v *visit) (store.Score, error) {
	score, err := s.Store.Score(v.ctx, v.r.PathValue("score"))
	if err == nil && score.Venue != v.venue.ID {
		return store.Score{}, errNotFound
	}
	return score, err
}

func (s *Site) score(v *visit) error {
	score, err := s.venueScore(v)
	if err != nil {
		return err
	}
	data := struct {
		scoreRow
		Rank   int
		Replay *replay
	}{scoreRow: v.rows([]store.Score{score})[0]}
	data.Replay = s.replay(v, score, data.URL+"/run")
	if score.Ranks() {
		if data.Rank, err = s.Store.Rank(v.ctx, score.Venue, score); err != nil {
			return err
		}
	}
	return s.render(v, "score", score.Player, data)
}

func (s *Site) film(v *visit) error {
	score, err := s.venueScore(v)
	if err != nil {
		return err
	}
	return s.sendFilm(v, score)
}

func (s *Site) sendFilm(v *visit, score store.Score) error {
	film, err := s.Store.Film(v.ctx, score)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "application/octet-stream")
	v.w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="score-%d.run"`, score.Points))
	_, _ = v.w.Write(film) // the visitor has left
	return nil
}

func (s *Site) hideScore(v *visit) error {
	return v.done(s.Store.SetHidden(v.ctx, v.hand(), v.r.PathValue("score"), !v.ticked("undo")), "scores/{score}", "sent")
}

func (s *Site) renameScore(v *visit) error {
	return v.done(s.Store.Rename(v.ctx, v.hand(), v.r.PathValue("score"), v.field("player")), "scores/{score}", "sent")
}

func (s *Site) recheckScore(v *visit) error {
	return v.done(s.Store.Recheck(v.ctx, v.hand(), v.r.PathValue("score")), "scores/{score}", "queued")
}

func (s *Site) banPlayer(v *visit) error {
	score, err := s.venueScore(v)
	if err != nil {
		return err
	}
	return v.done(s.Store.SetBanned(v.ctx, v.hand(), score.Player, !v.ticked("undo")), "scores/{score}", "sent")
}

func (s *Site) unbanPlayer(v *visit) error {
	return v.done(s.Store.SetBanned(v.ctx, v.hand(), v.field("player"), false), "audit", "sent")
}

func (s *Site) erasePlayer(v *visit) error {
	score, err := s.venueScore(v)
	if err != nil {
		return err
	}
	return v.done(s.erase(v, score.Player), "scores", "erased")
}

// eraseName is for a player who has no score to start from, as one who only played online.
func (s *Site) eraseName(v *visit) error {
	if v.field("player") == "" {
		return store.Refusal("Give the name of the player to erase.")
	}
	return v.done(s.erase(v, names.Clean(v.field("player"))), "audit", "erased")
}

func (s *Site) erase(v *visit, player string) error {
	if err := s.Store.Erase(v.ctx, v.hand(), player); err != nil || !v.operator.Host {
		return err
	}
	return s.Store.EraseOpenScores(v.ctx, player)
}
