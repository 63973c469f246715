// Package trax is David Smith's tile game for two: make a loop or a line of your colour.
//
// Seat 0 is White and seat 1 is Red, which the computer plays.
package trax

import (
	"embed"

	"marquee/display"
	"marquee/games"
)

//go:embed messages
var files embed.FS

const (
	modeComputer = "computer"
	modePractice = "practice"
	modeVersus   = "versus"

	optionVariant = "variant"
)

var variantOption = []games.Option{{ID: optionVariant, Values: []string{"fixed", "8x8", "unlimited", "loop"}, Scored: true}}

// Game is Trax.
var Game = &games.Game{
	ID:      "trax",
	Version: 1,
	Accent:  display.Violet,
	Modes: []games.Mode{
		{ID: modeComputer, Players: 1, Options: variantOption, Computer: true, Ranked: true, MaxTicks: timedTurns * moveTicks},
		{ID: modeVersus, Players: 2, Online: true, Options: variantOption, Even: true},
		{ID: modePractice, Players: 1, Options: variantOption, Computer: true},
	},
	Files:  files,
	Music:  &music,
	Poster: poster,
	Help:   helpPages,
	New:    newRules,
	View:   newView,
	Bot:    newBot,
	Think:  think,
}
