package player

import (
	"cmp"
	"context"
	"slices"

	"marquee/firmware/internal/disk"
	"marquee/internal/names"
	"marquee/internal/run"
	"marquee/internal/wire"
)

// findLeaders passes on the first of each board that has a score, be it made here or elsewhere in the venue.
func findLeaders(arcade *Arcade, boards []run.BoardKey, found func(map[run.BoardKey]wire.Entry)) {
	inVenue := arcade.Server.Status().Venue.Boards
	disk.Ask(arcade.Disk, func(ctx context.Context) (map[run.BoardKey]wire.Entry, error) {
		leaders := map[run.BoardKey]wire.Entry{}
		for _, board := range boards {
			here, err := arcade.Boards.Top(ctx, board)
			if err != nil {
				return nil, err
			}
			all := bestOf(inVenue[board].AllTime, here)
			if len(all) > 0 {
				leaders[board] = all[0]
			}
		}
		return leaders, nil
	}, found)
}

// bestOf merges boards, and keeps each player's best.
func bestOf(boards ...[]wire.Entry) []wire.Entry {
	all, seen := slices.Concat(boards...), map[string]bool{}
	slices.SortStableFunc(all, func(a, b wire.Entry) int { return cmp.Compare(b.Points, a.Points) })
	return slices.DeleteFunc(all, func(entry wire.Entry) bool {
		player := names.Key(entry.Player)
		again := seen[player]
		seen[player] = true
		return again || entry.Points <= 0
	})
}
