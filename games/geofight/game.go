// Package geofight is Geometry Fight, a top-down shooter: defend the chest
// in the middle of a walled arena against wave after wave of shapes.
package geofight

import (
	"embed"

	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
	"marquee/games/levelfile"
)

const second = games.TicksPerSecond

//go:embed messages
var files embed.FS

// Game is Geometry Fight.
var Game = &games.Game{
	ID:      "geofight",
	Version: 1,
	Accent:  display.Cyan,
	Modes:   rules.Modes,
	Files:   files,
	Music:   music,
	Poster:  drawPoster,
	Logo:    logo,
	Help:    helpPages,

	AnyShape: true,

	New:        rules.Start,
	View:       func(r games.Rules, stage *games.Stage) games.View { return newView(r.(*rules.Rules), stage) },
	Bot:        rules.NewBot,
	Custom:     ownArenas.List,
	CheckLevel: ownArenas.Check,
}

// ownArenas leaves an arena the name of its file.
var ownArenas levelfile.Reader = func(file []byte) (string, error) {
	_, err := rules.ParseArena(file)
	return "", err
}
