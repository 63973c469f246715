// Package rules is what is frozen of Bricks: its modes and their versions, its walls, and its bots.
package rules

import (
	"marquee/games"
	"marquee/games/bricks/rules/worlds"
	"marquee/games/rush"
)

// The ids of the modes.
const (
	ClassicMode  = "classic"
	CampaignMode = "campaign"
	CustomMode   = "custom"
)

// Modes lists the ways to play.
var Modes = []games.Mode{
	{ID: ClassicMode, Players: 1, Ranked: true, Daily: true, Countdown: true, MaxTicks: classicTuning.maxTicks},
	{ID: CampaignMode, Players: 1, Ranked: true, Countdown: true, MaxTicks: campaignTuning.maxTicks},
	{
		ID: CustomMode, Players: 1, Ranked: true, Countdown: true, MaxTicks: customTuning.maxTicks,
		Options: []games.Option{{ID: "set", Scored: true, Custom: true}},
	},
	withCountdown(rush.Mode(func(setup games.Setup) *worlds.Game { return worlds.New(setup, 1) }, worlds.Twists...)),
	withCountdown(rush.Coop(func(setup games.Setup) *worlds.Game { return worlds.New(setup, 2) })),
}

// Rush is the rules of the modes rush and coop.
type Rush = rush.Rules[*worlds.Game]

func withCountdown(mode games.Mode) games.Mode {
	mode.Countdown = true
	return mode
}

// Start is games.Game.New.
func Start(setup games.Setup) (games.Rules, error) {
	switch setup.Mode {
	case CampaignMode:
		return newRules(setup, &campaignTuning, campaign), nil
	case CustomMode:
		set, err := readLevelSet(setup.Level)
		if err != nil {
			return nil, err
		}
		return newRules(setup, &customTuning, set.playable), nil
	}
	return newRules(setup, &classicTuning, []layout{classicWalls[setup.Difficulty]}), nil
}
