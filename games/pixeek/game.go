// Package pixeek is the hidden-object game: the player is asked for pictures, and
// finds them in a scene or on a board. This package is how it looks, sounds and is
// controlled; the rules, which the server's matches share, are in package rules.
package pixeek

import (
	"embed"

	"marquee/games"
	"marquee/games/pixeek/rules"
)

//go:embed messages
var files embed.FS

// Game is Pixeek.
var Game = &games.Game{
	ID:           "pixeek",
	Version:      1,
	Accent:       accent,
	Modes:        rules.Modes,
	Files:        files,
	Music:        &music,
	Tunes:        []*games.Tune{&lagoon, &bazaar, &nocturne},
	Poster:       drawPoster,
	Logo:         logo,
	Help:         helpPages,
	AnyShape:     true,
	Tutorial:     true,
	New:          rules.Start,
	View:         newView,
	Bot:          rules.NewBot,
	Custom:       listOwnThemes,
	CheckContent: shelf.Check,
}
