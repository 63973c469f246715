// Package geofight is Geometry Fight, a top-down shooter: defend the chest
// in the middle of a walled arena against wave after wave of shapes.
package geofight

import (
	"embed"
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
	"marquee/games/geofight/rules/siege"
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
	Modes:   slices.Concat(rules.Modes, siege.Modes),
	Files:   files,
	Music:   music,
	Tunes:   worldTunes[1:],
	Poster:  drawPoster,
	Logo:    logo,
	Help:    helpPages,

	AnyShape: true,

	New:        rules.Start,
	View:       viewOf,
	Bot:        botOf,
	Custom:     ownArenas.List,
	CheckLevel: ownArenas.Check,
}

func viewOf(r games.Rules, stage *games.Stage) games.View {
	if run, isRush := r.(*siege.Rules); isRush {
		return newRushView(run.Game, stage)
	}
	return newView(r.(*rules.Rules), stage)
}

func botOf(r games.Rules, seat int, skill games.Skill) func(*games.Input) {
	if run, isRush := r.(*siege.Rules); isRush {
		return siege.NewPilot(run.Game, seat, skill).Play
	}
	return rules.NewBot(r, seat, skill)
}

// ownArenas leaves an arena the name of its file.
var ownArenas levelfile.Reader = func(file []byte) (string, error) {
	_, err := rules.ParseArena(file)
	return "", err
}
