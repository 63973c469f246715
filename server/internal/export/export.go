// Package export writes a venue's scores as CSV that a spreadsheet opens as it is.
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

var header = []string{
	"id", "player", "game", "mode", "difficulty", "score", "status", "reason",
	"played", "time_estimated", "ticks", "cabinet", "hidden", "banned", "resumed", "chosen_seed",
}

// Scores streams the scores that pass a filter, the latest first, with times
// in the venue's zone.
func Scores(ctx context.Context, out io.Writer, from *store.Store, venue store.Venue, filter store.Filter) error {
	sheet := csv.NewWriter(out)
	if err := sheet.Write(header); err != nil {
		return err
	}
	err := from.EachScore(ctx, venue.ID, filter, func(s store.Score) error {
		return sheet.Write([]string{
			text(s.ID), text(s.Player), text(s.Game), text(s.Mode), text(s.Difficulty), strconv.FormatInt(s.Points, 10), string(s.Status), text(s.Reason),
			venue.Zone.In(s.Played).Format(time.DateTime), yesNo(s.Estimated), strconv.FormatInt(s.Ticks, 10), text(s.Cabinet),
			yesNo(s.Hidden), yesNo(s.Banned), yesNo(s.Resumed), yesNo(s.Status == store.Verified && !s.Seeded),
		})
	})
	if err != nil {
		return err
	}
	sheet.Flush()
	return sheet.Error()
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
