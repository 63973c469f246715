// Package trains is a toy railway: throw switches and dig a tunnel to bring every
// passenger to a station. Its rules and levels lie in the packages below, which the
// text console shares; this package shows them.
package trains

import (
	"embed"
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/games/levelfile"
	"marquee/games/trains/rules"
)

//go:embed messages
var files embed.FS

// Game is Trains.
var Game = &games.Game{
	ID:         "trains",
	Version:    1,
	Accent:     display.Green,
	Modes:      rules.Modes,
	Files:      files,
	Music:      music,
	Tunes:      rushTunes[1:],
	Poster:     drawPoster,
	Logo:       logo,
	AnyShape:   true,
	Help:       slices.Concat(rushHelp, helpPages("switches", "order", "tunnel", "passengers", "crashes")),
	Map:        &games.LevelMap{Mode: rules.Practice, Option: rules.LevelOption, Stars: rules.Stars, Draw: drawMap},
	New:        rules.Start,
	View:       newView,
	Bot:        rules.NewBot,
	Custom:     levelfile.Reader(nameLevel).List,
	CheckLevel: checkLevel,
	LevelNotes: levelNotes,
}
