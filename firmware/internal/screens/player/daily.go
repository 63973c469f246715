package player

import (
	"slices"
	"time"

	"marquee/games"
)

// todaysChallenge is the daily challenge that the cabinet puts forward. The games that have one take turns, a day each.
func todaysChallenge(arcade *Arcade) (today choice, has bool) {
	var all []choice
	start := arcade.Settings.DayStart()
	for _, game := range arcade.Offered() {
		at := slices.IndexFunc(game.Modes, func(mode games.Mode) bool { return offersDaily(game, mode) })
		if at >= 0 {
			all = append(all, dailyChoice(game, game.Modes[at], start))
		}
	}
	if len(all) == 0 {
		return choice{}, false
	}
	const day = 24 * 60 * 60
	date := time.Date(start.Year(), start.Month(), start.Day(), 0, 0, 0, 0, time.UTC)
	return all[uint64(date.Unix()/day)%uint64(len(all))], true
}

// twistText says how a daily challenge differs from its mode.
func twistText(arcade *Arcade, daily choice) string {
	twist := daily.mode.TwistOf(daily.header("").Setup.Seed)
	if twist == "" {
		return arcade.Text("daily.same")
	}
	return arcade.Words(daily.game).Text("twist." + twist)
}
