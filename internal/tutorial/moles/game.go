// Package moles is the tutorial's game: hit the mole in whichever of three holes it shows.
package moles

import (
	"embed"

	"marquee/display"
	"marquee/games"
)

//go:embed messages
var files embed.FS

// Game is Moles.
var Game = &games.Game{
	ID:      "moles",
	Version: 1,
	Accent:  display.Orange,
	Modes:   []games.Mode{{ID: "classic", Players: 1, Ranked: true, Countdown: true, MaxTicks: gameTicks}},
	Files:   files,
	Music:   &games.Tune{Tempo: 120, Voices: []games.Voice{{Wave: games.Triangle, Volume: 0.4, Steps: "C3 . G3 . A3 . G3 ."}}},
	Poster:  picture,
	Help:    []games.HelpPage{{ID: "hit", Picture: picture}},
	New:     newRules,
	View:    newView,
	Bot:     newBot,
}
