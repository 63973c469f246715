package rules

import (
	"strconv"

	"marquee/games"
	"marquee/games/rush"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/shift"
)

// longestRun leaves room for every level's time limit on easy, and for the longest twice more.
const longestRun = 65 * 60 * games.TicksPerSecond

// Modes lists the ways to play.
var Modes = []games.Mode{
	{ID: Arcade, Players: 1, Ranked: true, Countdown: true, MaxTicks: longestRun},
	{ID: Practice, Players: 1, Options: []games.Option{{ID: LevelOption, Values: levelNumbers(), Custom: true}}},
	rushMode(),
}

// Rush is the rules of the mode rush.
type Rush = rush.Rules[*shift.Game]

func rushMode() games.Mode {
	mode := rush.Mode(shift.New, shift.Twists...)
	mode.Countdown = true
	return mode
}

func levelNumbers() []string {
	numbers := make([]string, level.Count)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return numbers
}

// Start is games.Game.New.
func Start(setup games.Setup) (games.Rules, error) {
	game, err := New(setup)
	if err != nil {
		return nil, err
	}
	return game, nil
}
