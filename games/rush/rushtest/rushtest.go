// Package rushtest is the smallest game that has a Rush, for testing what all of them share.
package rushtest

import (
	"testing/fstest"

	"marquee/display"
	"marquee/games"
	"marquee/games/rush"
	"marquee/input"
)

// LifeTicks is how long each credit lasts.
const LifeTicks = 5 * games.TicksPerSecond

// Points is what a press of A or a touch scores.
const Points = 10

// Game is called Taps.
var Game = &games.Game{
	ID: "taps", Version: 1, Accent: display.Orange, AnyShape: true,
	Modes: []games.Mode{rush.Mode(func(games.Setup) *Taps { return &Taps{left: LifeTicks} }, "plain")},
	Files: fstest.MapFS{"messages/en.json": {Data: []byte(`{
		"title": "Taps", "tagline": "Tap.", "mode.rush": "Rush", "mode.rush.about": "Tap until the time is up.", "twist.plain": "Nothing special",
		"controls.touch": "Tap.", "controls.buttons": "Press A.", "progress": "Hundreds"}`)}},
	Poster: func(c *display.Canvas, box display.Rect, _ float32) { c.Fill(box, display.Raised) },
	View:   func(games.Rules, *games.Stage) games.View { return view{} },
	Bot: func(games.Rules, int, games.Skill) func(*games.Input) {
		return func(in *games.Input) { in.Add(games.Move{}) }
	},
}

// Taps scores each move until the time is up.
type Taps struct{ score, left int64 }

// Play implements rush.Game.
func (t *Taps) Play(in *games.Input, _ *games.Events) {
	t.left--
	if len(in.Moves) > 0 {
		t.score += Points
	}
}

// Standing implements rush.Game.
func (t *Taps) Standing() rush.Standing {
	return rush.Standing{Score: t.score, Progress: int32(t.score / 100), Out: t.left == 0}
}

// Revive implements rush.Game.
func (t *Taps) Revive(*games.Events) { t.left = LifeTicks }

// AppendState implements rush.Game.
func (t *Taps) AppendState(state []byte) []byte { return games.AppendInts(state, t.score, t.left) }

type view struct{}

func (view) Control(frame *input.Frame, in *games.Input) {
	if frame.Pad().Pressed.Has(input.A) || len(frame.Pointers) > 0 && frame.Pointers[0].Pressed {
		in.Add(games.Move{})
	}
}

func (view) Update([]games.Event) {}

func (view) Draw(c *display.Canvas, _ float32) { c.Backdrop(display.Raised) }
