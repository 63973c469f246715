// Package trax is David Smith's tile game for two: make a loop or a line of your colour.
package trax

import (
	"embed"

	"marquee/display"
	"marquee/games"
	"marquee/games/trax/rules"
)

//go:embed messages
var files embed.FS

// Game is Trax.
var Game = &games.Game{
	ID:       "trax",
	Version:  1,
	Accent:   display.Violet,
	Modes:    rules.Modes,
	Files:    files,
	Music:    &music,
	Poster:   drawPoster,
	Logo:     logo,
	Help:     helpPages,
	AnyShape: true,
	New:      rules.Start,
	View:     newView,
	Bot:      rules.NewBot,
	Think:    rules.Think,
}
