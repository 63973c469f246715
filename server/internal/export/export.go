// Package export writes a venue's scores and books as CSV that a spreadsheet opens as it is.
package export

import (
	"context"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"

	"marquee/internal/sheet"
	"marquee/server/internal/books"
	"marquee/server/internal/store"
)

var scoreColumns = []string{
	"id", "player", "game", "mode", "difficulty", "score", "status", "reason",
	"played", "time_estimated", "ticks", "cabinet", "hidden", "banned", "resumed", "chosen_seed", "board", "continues",
}

// Scores streams the scores that pass a filter, the latest first, with times
// in the venue's zone.
func Scores(ctx context.Context, out io.Writer, from *store.Store, venue store.Venue, filter store.Filter) error {
	rows := csv.NewWriter(out)
	if err := rows.Write(scoreColumns); err != nil {
		return err
	}
	err := from.EachScore(ctx, venue.ID, filter, func(s store.Score) error {
		return rows.Write([]string{
			sheet.Text(s.ID), sheet.Text(s.Player), sheet.Text(s.Game), sheet.Text(s.Mode), sheet.Text(s.Difficulty), strconv.FormatInt(s.Points, 10), string(s.Status), sheet.Text(s.Reason),
			venue.Zone.In(s.Played).Format(time.DateTime), sheet.YesNo(s.Estimated), strconv.FormatInt(s.Ticks, 10), sheet.Text(s.Cabinet),
			sheet.YesNo(s.Hidden), sheet.YesNo(s.Banned), sheet.YesNo(s.Resumed), sheet.YesNo(s.Status == store.Verified && !s.Seeded), sheet.Text(string(s.Board)),
			strconv.Itoa(s.Continues),
		})
	})
	if err != nil {
		return err
	}
	rows.Flush()
	return rows.Error()
}

var bookColumns = []string{"day", "cabinet", "plays", "coins_in", "coins_spent", "day_estimated", "credits_added", "credits_removed", "free_play", "continues"}

// Books writes a row for each cabinet that booked anything on each day.
func Books(out io.Writer, days []books.Day) error {
	rows := [][]string{bookColumns}
	for _, day := range days {
		for _, line := range day.Lines {
			rows = append(rows, []string{
				day.Date.Format(time.DateOnly), sheet.Text(line.Name), strconv.Itoa(line.Plays), strconv.Itoa(line.Coins), strconv.Itoa(line.Credits),
				sheet.YesNo(line.Estimated), strconv.Itoa(line.Added), strconv.Itoa(line.Removed), strings.Join(line.FreePlay, "; "), strconv.Itoa(line.Continues),
			})
		}
	}
	return csv.NewWriter(out).WriteAll(rows)
}
