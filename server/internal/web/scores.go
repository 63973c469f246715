package web

import (
	"bufio"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"marquee/games"
	"marquee/internal/sheet"
	"marquee/server/internal/export"
	"marquee/server/internal/store"
)

// pageSize is how many scores, or lines of the audit trail, a page lists.
const pageSize = 50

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
		Filtered   bool
	}{
		Rows: v.rows(scores[:min(len(scores), pageSize)]), Games: s.Games, CSV: v.r.URL.Path + ".csv?" + query.Encode(),
		Statuses: []store.Status{store.Verified, store.Pending, store.Rejected, store.Unverified}, Filtered: len(query) > 0,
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
	release, free := s.exports.Take(v.operator.ID)
	if !free {
		return errTooFast
	}
	defer release()
	return v.sendSheet("scores-"+v.venue.ID, func(out io.Writer) error { return export.Scores(v.ctx, out, s.Store, v.venue.Venue, filter) })
}

// sheetBytesPerTurn is about a thousand scores.
const sheetBytesPerTurn = 128 << 10

// sendSheet answers with a CSV file to be saved under a name.
func (v *visit) sendSheet(name string, write func(io.Writer) error) error {
	v.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	v.w.Header().Set("Content-Disposition", `attachment; filename="`+name+`.csv"`)
	out := bufio.NewWriterSize(inTurns{v.turn}, sheetBytesPerTurn)
	_, _ = out.WriteString(sheet.ByteOrderMark) // an error would come again from Flush
	err := write(out)
	if err == nil {
		err = out.Flush()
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
		Rank     int
		Replay   *replay
		Withheld bool
		Erasing  erasing
	}{scoreRow: v.rows([]store.Score{score})[0], Withheld: s.withheldFromOperator(v, score)}
	if !data.Withheld {
		data.Replay = s.replay(v, score, data.URL+"/run")
	}
	if score.Public() {
		if data.Rank, err = s.Store.Rank(v.ctx, score.Venue, score); err != nil {
			return err
		}
	}
	if data.Erasing, err = s.erasing(v); err != nil {
		return err
	}
	return s.render(v, "score", score.Player, data)
}

func (s *Site) runFile(v *visit) error {
	score, err := s.venueScore(v)
	if err != nil {
		return err
	}
	if s.withheldFromOperator(v, score) {
		return errNotFound
	}
	return s.sendRunFile(v, score)
}

// withheldFromOperator lets only an owner watch a daily run early, so as to moderate
// it, and only after its verdict, from when on a copy of it is recognised.
func (s *Site) withheldFromOperator(v *visit, score store.Score) bool {
	return s.withheld(score) && (v.venue.Role != store.Owner || score.Status == store.Pending)
}

func (s *Site) sendRunFile(v *visit, score store.Score) error {
	runFile, err := s.Store.RunFile(v.ctx, score)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "application/octet-stream")
	v.w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="score-%d.run"`, score.Points))
	_, _ = v.w.Write(runFile) // the visitor has left
	return nil
}
