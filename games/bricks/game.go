// Package bricks is the game of knocking down a wall with a ball and a paddle.
package bricks

import (
	"embed"

	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/rules"
	"marquee/games/levelfile"
	"marquee/input"
)

//go:embed messages
var files embed.FS

// Game is Bricks.
var Game = &games.Game{
	ID:      "bricks",
	Version: 1,
	Accent:  display.Pink,
	Modes:   rules.Modes,
	Files:   files,
	Music:   worldTunes[0],
	Tunes:   worldTunes[1:],
	Poster:  drawPoster,
	Logo:    drawLogo,
	Help:    help,
	Buttons: input.A,
	New:     rules.Start,
	View:    newView,
	Bot:     rules.NewBot,

	AnyShape: true,

	Custom:     levelfile.Reader(rules.NameSet).List,
	CheckLevel: rules.CountLevels,
}
