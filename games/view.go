package games

import (
	"context"
	"io/fs"

	"marquee/display"
	"marquee/input"
)

// View shows a game. It reads the rules and never changes them. Its methods run on
// the frame loop, so they never wait, and in steady play they never allocate.
type View interface {
	// Control turns the players' controls into the coming tick's input, and moves
	// cursors and cameras. It is not called for a replay, a bot or a countdown.
	Control(frame *input.Frame, in *Input)

	// Update runs once a tick, after the rules have stepped. During a countdown,
	// while Stage.Busy and for Stage.Finale after the end, it runs with no events.
	Update(events []Event)

	// Draw adds the picture to a cleared canvas. between, from 0 to 1, is how far
	// this frame lies from the tick before the last to the last.
	Draw(c *display.Canvas, between float32)
}

// Stage is what the cabinet lends to a view, and what the view asks of the shared screens.
type Stage struct {
	Names    [2]string // the players, where the mode asks for names first
	Language string    // its tag, such as "en"
	Folder   fs.FS     // the game's folder on the card; never nil, read only in Go
	Pictures *display.Pictures
	Watching bool  // a replay or a bot: show no cursor and no controls
	Seat     int   // in an online match, the one that this cabinet plays
	Best     int64 // the score to beat, for a view that hides the top bar
	Tutorial bool  // the player asked to be taught during this game

	// These may change from tick to tick.
	Layout
	Calm    bool         // the player turned shaking off
	Device  input.Device // the one used last, also while Control is not called
	Waiting bool         // the game is on, but the rules stand still, as in a countdown

	// Text looks up one of the game's messages. Arguments are pairs of a name and
	// a value; "Count" also picks the plural. With none it does not allocate.
	Text func(id string, arguments ...any) string

	// Play sounds and vibrates a cue, raised by some semitones. Each cue plays once a tick at most,
	// so that thirty bombs together are one bang.
	Play func(cue *Cue, semitones int)

	// PlayAt is Play for something that happens at a place across Screen, from which it is heard.
	PlayAt func(cue *Cue, semitones int, x float32)

	// Go runs a job off the frame loop; its context ends with the game. The
	// function that the job returns, if any, then runs on the frame loop.
	Go func(job func(context.Context) (finish func()))

	// The view sets the rest.

	Bar     Bar
	Busy    bool        // hold the rules still until the view is ready to show them
	Finale  int         // ticks from the end to the results, if the usual second and a half is too short
	HintAt  display.Vec // the middle of the hint on controls, if its usual place hides too much
	Summary string      // a line under the score in the results, such as the time left
	Tune    *Tune       // in place of the game's Music, as in a world of its own
	Mood    Mood        // what the music should follow
}

// Layout is the room that a view has. A view that keeps measures of its own makes them anew when this changes.
type Layout struct {
	Screen display.Rect // all of it, with its corner at 0, 0
	Field  display.Rect // what the top bar leaves
	Pause  display.Rect // the pause button

	LeftHanded bool // controls that sit to one side change sides
}

// Countdown returns what a countdown covers while the game is Waiting.
func (l Layout) Countdown() display.Rect {
	down := float32(7.0 / 12)
	if l.Screen.Tall() { // fields lie high there, to leave the finger room
		down = 0.46
	}
	return display.Around(l.Screen.At(0.5, down), 152, 152)
}

// Hint returns what the hint on controls covers at most, about a point, if it is one of some messages.
func (s *Stage) Hint(c *display.Canvas, at display.Vec, ids ...string) display.Rect {
	var widest float32
	for _, id := range ids {
		widest = max(widest, c.TextWidth(s.Text(id), 28))
	}
	return display.Around(at, min(widest+64, s.Screen.W-32), 80)
}

// HintTicks is how long into a view's life the hint on controls may be seen.
const HintTicks = 5 * TicksPerSecond

// Mood is a set of things that go on in a game, each of which may bring in a layer of the music.
type Mood uint8

// The moods.
const (
	Flow Mood = 1 << iota // the player is doing well, as on a streak
	Danger
	Boss
	LastLife
)

// Bar is the view's part of the top bar, which also shows score, lives, best and pause.
type Bar struct {
	Title  string  // in the middle; when empty, Clock is shown there
	Clock  int     // seconds
	Urgent bool    // the middle turns red and beats
	Badge  string  // in a pill after the score, such as a multiplier
	Health float32 // a meter after that, when above 0; full at 1
	Hidden bool    // the view draws its own, and leaves Stage.Pause clear
}
