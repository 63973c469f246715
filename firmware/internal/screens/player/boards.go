package player

import (
	"context"
	"slices"

	"marquee/firmware/internal/disk"
	"marquee/games"
)

// boardsOf lists the boards of some of a game's modes, but for the difficulty and for players' own levels.
func boardsOf(arcade *Arcade, game *games.Game, modes []games.Mode) (boards []choice) {
	for _, mode := range modes {
		if !mode.Ranked {
			continue
		}
		variants := []choice{choice{game: game}.withMode(mode)}
		for _, option := range mode.Options {
			if option.Scored || len(option.Values) == 0 {
				variants = withEachValue(variants, option)
			}
		}
		boards = append(boards, variants...)
		if offersDaily(game, mode) {
			start := arcade.Settings.DayStart()
			boards = append(boards, dailyChoice(game, mode, start), dailyChoice(game, mode, start.AddDate(0, 0, -1)))
		}
	}
	return boards
}

func withEachValue(choices []choice, option games.Option) (all []choice) {
	for _, chosen := range choices {
		for _, value := range option.Values {
			all = append(all, chosen.withOption(option, value, nil))
		}
	}
	return all
}

// findEarlierBoards passes on the boards of a game's outdated rules that have a score, here or in the venue.
func findEarlierBoards(arcade *Arcade, game *games.Game, found func([]choice)) {
	outdated := slices.DeleteFunc(slices.Collect(game.Versions()), func(mode games.Mode) bool { return !game.Outdated(mode.ID, mode.Version) })
	if len(outdated) == 0 {
		return
	}
	boards, inVenue := boardsOf(arcade, game, outdated), arcade.Server.Status().Venue.Boards
	disk.Ask(arcade.Disk, func(ctx context.Context) (played []choice, err error) {
		for _, board := range boards {
			for _, board.difficulty = range games.Difficulties() {
				top, err := arcade.Boards.Top(ctx, board.board())
				if err != nil {
					return nil, err
				}
				if len(top)+len(inVenue[board.board()].AllTime) > 0 {
					played = append(played, board)
					break
				}
			}
		}
		return played, nil
	}, found)
}
