// Package bricks is the game of knocking down a wall with a ball and a paddle.
package bricks

import (
	"embed"

	"marquee/display"
	"marquee/games"
)

const (
	classicMode = "classic"
)

//go:embed messages
var files embed.FS

// Game is Bricks.
var Game = &games.Game{
	ID:      "bricks",
	Version: 1,
	Accent:  display.Pink,
	Modes: []games.Mode{
		{ID: classicMode, Players: 1, Ranked: true, Daily: true, Countdown: true, MaxTicks: classicTuning.maxTicks},
	},
	Files:  files,
	Music:  &music,
	Poster: fitted(drawRally),
	Help:   help,
	New:    start,
	View:   newView,
	Bot:    newBot,
}

func start(setup games.Setup) (games.Rules, error) {
	return newRules(setup, &classicTuning, []layout{classicWalls[setup.Difficulty]}), nil
}
