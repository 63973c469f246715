// Package ui is what all the cabinet's screens stand on: the Shell that stacks them, and the pages,
// dialogs and keyboard that they are made of. It knows no store, network or device, and belongs to the frame loop.
package ui

import (
	"embed"
	"io/fs"
	"log/slog"

	"marquee/display"
	"marquee/games"
	"marquee/games/messages"
	"marquee/input"
	"marquee/internal/show"
)

//go:embed messages
var ownMessages embed.FS

// Feedback is the loudspeaker and the motor. No method waits.
type Feedback interface {
	Play(cue *games.Cue, semitones int)
	Music(tune *games.Tune) // nil for silence

	// These two are for show.Options.
	PlayPanned(cue *games.Cue, semitones int, pan float32)
	MusicInMood(tune *games.Tune, mood games.Mood)
}

// Options is what a Shell takes from the program round it.
type Options struct {
	Canvas   *display.Canvas
	Feedback Feedback
	Log      *slog.Logger
	Messages []fs.FS // of the packages with screens
	Windowed bool

	// BeforeUpdate is called in each tick, before the top scene is. A panic in it counts as that scene's.
	BeforeUpdate func()
}

// Shell is the stack of scenes, with the visitor's language and what is shown over any scene.
type Shell struct {
	Options
	stack
	notices []Notice
	toast   toast
	words   map[wordsKey]*messages.Catalogue

	Brand    Brand
	Visitor  Visitor
	newcomer Visitor
	Device   input.Device // the one used last
	Touched  bool         // something has pointed at the screen since the start, which shows that something can
	Exiting  bool

	// DesktopKeys says that a keyboard is a desktop's, and no arcade encoder, so that hints name its keys.
	DesktopKeys bool

	// MenuPatience, if set, is the ticks that a scene which is not Patient waits for somebody who has gone.
	MenuPatience int

	// NoticeChanges counts calls of SetNotices, so that a screen knows when to read them again.
	NoticeChanges int
}

// Visitor is what a player may change. The owner's choices come back when the player has gone.
type Visitor struct {
	Language, Difficulty           string
	Sound, Music, Vibration, Shake bool
	LeftHanded                     bool
	ChoseDifficulty                bool      // so that it is not only the owner's default
	Names                          [2]string // last given
	Taught                         bool      // has had the tutorial or played its game, so it is not pressed on them
}

// New returns a shell with no scene yet. Call SetNewcomer, and then Start.
func New(options Options) *Shell {
	options.Messages = append([]fs.FS{show.Messages, ownMessages}, options.Messages...)
	return &Shell{Options: options, Brand: OwnBrand, words: map[wordsKey]*messages.Catalogue{}}
}

// SetNewcomer says what every visitor starts with, and starts the present one afresh.
func (s *Shell) SetNewcomer(newcomer Visitor) { s.Visitor, s.newcomer = newcomer, newcomer }

// ForgetVisitor brings the owner's choices back.
func (s *Shell) ForgetVisitor() { s.Visitor = s.newcomer }

// Play sounds and vibrates a cue.
func (s *Shell) Play(cue *games.Cue) { s.Feedback.Play(cue, 0) }
