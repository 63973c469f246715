package player

import (
	"context"
	"slices"

	"marquee/games"
	"marquee/internal/playback"
)

// Stars follow from runs. The cabinet keeps the most that anyone has earned on each level.

func keptStars(ctx context.Context, kept Kept, game *games.Game) (stars []int, err error) {
	err = kept.Get(ctx, starsKey(game), &stars)
	return stars, err
}

func starsKey(game *games.Game) string { return "stars/" + game.ID }

// starWatch keeps a run's stars as they are earned, since a run through the levels seldom ends.
type starWatch struct{ seen []uint8 }

func (w *starWatch) follow(arcade *Arcade, match *playback.Match) {
	game := match.Game
	if game.Map == nil || game.Map.Mode != match.Mode.ID || slices.Equal(w.seen, game.Map.Stars(match.Rules)) {
		return
	}
	earned := slices.Clone(game.Map.Stars(match.Rules))
	w.seen = earned
	arcade.Disk.Write(func(ctx context.Context) error {
		before, err := keptStars(ctx, arcade.Kept, game)
		if err != nil {
			return err
		}
		best := make([]int, len(earned))
		copy(best, before)
		gained := false
		for i, stars := range earned {
			gained = gained || int(stars) > best[i]
			best[i] = max(best[i], int(stars))
		}
		if !gained {
			return nil
		}
		return arcade.Kept.Put(ctx, starsKey(game), best)
	})
}
