// Package export writes a venue's scores and books as CSV that a spreadsheet opens as it is.
package export

import (
	"context"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"

	"marquee/server/internal/store"
)

// ByteOrderMark goes before a file that is meant for a spreadsheet; without it
// Excel misreads accents.
const ByteOrderMark = "\ufeff"

var scoreColumns = []string{
	"id", "player", "game", "mode", "difficulty", "score", "status", "reason",
	"played", "time_estimated", "ticks", "cabinet", "hidden", "banned", "resumed", "chosen_seed", "board",
}

// Scores streams the scores that pass a filter, the latest first, with times
// in the venue's zone.
func Scores(ctx context.Context, out io.Writer, from *store.Store, venue store.Venue, filter store.Filter) error {
	sheet := csv.NewWriter(out)
	if err := sheet.Write(scoreColumns); err != nil {
		return err
	}
	err := from.EachScore(ctx, venue.ID, filter, func(s store.Score) error {
		return sheet.Write([]string{
			text(s.ID), text(s.Player), text(s.Game), text(s.Mode), text(s.Difficulty), strconv.FormatInt(s.Points, 10), string(s.Status), text(s.Reason),
			venue.Zone.In(s.Played).Format(time.DateTime), yesNo(s.Estimated), strconv.FormatInt(s.Ticks, 10), text(s.Cabinet),
			yesNo(s.Hidden), yesNo(s.Banned), yesNo(s.Resumed), yesNo(s.Status == store.Verified && !s.Seeded), text(s.Board),
		})
	})
	if err != nil {
		return err
	}
	sheet.Flush()
	return sheet.Error()
}

// Day is the takings of one of a venue's days.
type Day struct {
	Date  time.Time
	Tills []store.Till
}

// Books writes a row for each cabinet that did business on each day.
func Books(out io.Writer, days []Day) error {
	rows := [][]string{{"day", "cabinet", "plays", "coins_in", "coins_spent"}}
	for _, day := range days {
		for _, till := range day.Tills {
			rows = append(rows, []string{day.Date.Format(time.DateOnly), text(till.Name), strconv.Itoa(till.Plays), strconv.Itoa(till.Coins), strconv.Itoa(till.Credits)})
		}
	}
	return csv.NewWriter(out).WriteAll(rows)
}

// text puts an apostrophe before what a spreadsheet would take for a formula.
func text(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

func yesNo(is bool) string {
	if is {
		return "yes"
	}
	return "no"
}
