// Package games is the contract between a game and the rest of Marquee.
//
// A game's Rules are a pure function of their Setup and of one Input a tick, the
// same on every CPU: sized integers, Fixed and Rand, and no float, clock, map
// order or goroutine. Its View turns a player's controls into Input, and the
// rules' events into picture, sound and vibration.
//
// A game's Files hold messages/en.json and its translations. The shared screens
// look up "title", "tagline", "mode.ID", "mode.ID.about", "option.ID",
// "option.ID.VALUE", "help.ID.title", "help.ID.text", "controls.touch",
// "controls.buttons", and if present "controls.keyboard", "controls.gamepad",
// "controls.spinner", "controls.trackball" and "progress", which names Status.Progress.
package games

import (
	"context"
	"io/fs"

	"marquee/display"
	"marquee/input"
)

// Game describes one game. It is the only name that a game's package exports.
type Game struct {
	ID      string
	Version int // of each mode that names none; New plays this one and every released one before it
	Accent  display.Color
	Modes   []Mode // those on offer
	Retired []Mode // no longer on offer, but their runs still open and verify
	Files   fs.FS
	Music   *Tune
	Tunes   []*Tune      // any others, for Stage.Tune, so that the tests reach them
	Poster  Illustration // the game's living picture on the home screen, in a box of any shape
	Logo    Logo         // its title, as large as fits; without one, the title is set as text
	Help    []HelpPage

	// Map, if set, offers the levels of one mode on a map, with the stars that each has earned.
	Map *LevelMap

	// AnyShape says that the view lays itself out in Stage.Screen, from 9:16 to 21:9.
	// Without it the view has a canvas of 1280x720, which is letterboxed.
	AnyShape bool

	// Buttons are those that the game uses, whose lamps are lit while it is played: A and B if left out.
	Buttons input.Button

	// Tutorial offers a tour of the set-up, in the messages "tour.mode", "tour.difficulty", "tour.OPTION",
	// "tour.feedback" and "tour.play". It leads into a game whose view finds Stage.Tutorial set.
	Tutorial bool

	// New starts a game of any mode that has no New of its own.
	// The set-up has passed Complete, but its Level is untrusted.
	New func(Setup) (Rules, error)

	// View shows rules of any version, possibly in the middle of a game.
	View func(Rules, *Stage) View

	// Bot plays one seat, as a Novice or an Expert. The function it returns adds to the coming tick's input.
	// It draws any randomness from the rules' seed, and never changes the rules.
	Bot func(rules Rules, seat int, skill Skill) func(*Input)

	// Think is for modes with a computer opponent. It returns nil unless the rules
	// wait for the computer's move; else it copies the position and returns the
	// search, which runs off the frame loop and again in the verifier.
	Think func(Rules) func(context.Context) Move

	// Custom, if set, lists what players copied to the game's folder on the card,
	// and what is wrong with the rest. It runs off the frame loop.
	Custom func(folder fs.FS) ([]Content, []error)

	// CheckLevel, if set, counts the levels in a file or says what is wrong with it.
	CheckLevel func(file []byte) (int, error)

	// LevelNotes, if set, tells the author of a file that CheckLevel has passed what else to know.
	LevelNotes func(file []byte) []string

	// CheckContent takes the place of CheckLevel in a game whose content is not text. It judges
	// one file or folder as Custom would. Each problem starts with a path inside folder.
	CheckContent func(ctx context.Context, folder fs.FS, name string) Report
}

// Illustration draws a picture that fills box and may move with time. It has no rules to read.
type Illustration func(c *display.Canvas, box display.Rect, seconds float32)

// HelpPage is one page of a game's help: a picture beside a few sentences.
type HelpPage struct {
	ID      string
	Picture Illustration
}

// MostStars is how many a level can earn.
const MostStars = 3

// LevelMap is a mode's levels as stops on a journey. They are the values of one of its options.
type LevelMap struct {
	Mode, Option string

	// Stars returns what a run of the mode has earned so far on each level. It does not allocate.
	Stars func(Rules) []uint8

	// Draw fills a box with the country, and a way through the stops, which lie in rows.
	Draw func(c *display.Canvas, box display.Rect, stops []display.Vec, seconds float32)
}

// Content is a level file or a theme of the players' own.
type Content struct {
	Name  string // shown in the set-up, and the value of the mode's Custom option
	Level []byte // becomes Setup.Level
}

// Skill is how well a bot plays.
type Skill int

// The skills. An Idle bot does nothing at all.
const (
	Idle Skill = iota
	Novice
	Expert
)
