package rig

import (
	"cmp"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"marquee/display"
	"marquee/firmware/internal/device/gpio"
	"marquee/games"
	"marquee/input"
	"marquee/internal/testenv/virtual"
)

// Hands is how Choose and its kin work the menus.
type Hands string

// The two ways by which everything can be done.
const (
	Touch Hands = ""
	Stick Hands = "stick" // with A and B only
)

// BothHands lists the ways by the names of their subtests.
func BothHands() map[string]Hands { return map[string]Hands{"touch": Touch, "stick": Stick} }

// FingerDown puts a finger on the screen. Like every action but Tap and Press, it takes effect in the next tick.
func (r *Rig) FingerDown(finger int, at display.Vec) { r.pushFinger(sdl.FINGERDOWN, finger, at) }

// FingerMove slides a finger.
func (r *Rig) FingerMove(finger int, to display.Vec) { r.pushFinger(sdl.FINGERMOTION, finger, to) }

// FingerUp lifts a finger.
func (r *Rig) FingerUp(finger int, at display.Vec) { r.pushFinger(sdl.FINGERUP, finger, at) }

func (r *Rig) pushFinger(kind uint32, finger int, at display.Vec) {
	// The way from the canvas to the panel is the screen's own mapping, solved backwards.
	origin := r.Screen.ToCanvas(0, 0)
	across, down := r.Screen.ToCanvas(1, 0).Sub(origin), r.Screen.ToCanvas(0, 1).Sub(origin)
	at = at.Sub(origin)
	virtual.Push(sdl.TouchFingerEvent{
		Type: kind, TouchID: 1, FingerID: sdl.FingerID(finger),
		X: at.Dot(across) / across.Dot(across), Y: at.Dot(down) / down.Dot(down),
	})
}

// Tap touches a place and lifts, which takes two ticks.
func (r *Rig) Tap(at display.Vec) {
	const finger = 9
	r.FingerDown(finger, at)
	r.Tick(1)
	r.FingerUp(finger, at)
	r.Tick(1)
}

// Hold keeps exactly these of a pad's buttons down, by edges on the pins that the settings give them.
func (r *Rig) Hold(pad int, buttons input.Button) {
	for pin, control := range r.Settings.Controls.Wiring().Controls() {
		r.move(pin, control, pad, buttons)
	}
}

func (r *Rig) move(pin int, control gpio.Control, pad int, buttons input.Button) {
	switch down, _ := r.Chip.State(pin); {
	case control.Pad != pad || down == buttons.Has(control.Button):
	case down:
		r.Chip.Release(pin)
	default:
		r.Chip.Press(pin)
	}
}

// Press presses and releases buttons of the first pad, one after another, in two ticks each.
func (r *Rig) Press(buttons ...input.Button) {
	for _, button := range buttons {
		r.Hold(0, button)
		r.Tick(1)
		r.Hold(0, 0)
		r.Tick(1)
	}
}

// Choose chooses buttons by their texts, one after another.
func (r *Rig) Choose(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		r.rest()
		r.ChooseAt(r.Find(text))
	}
}

// ChooseAt chooses the button at a place: with a tap, or by steering the focus there and pressing A.
func (r *Rig) ChooseAt(at display.Vec) {
	r.t.Helper()
	if r.Hands == Touch {
		r.Tap(at)
	} else {
		r.SteerTo(at)
		r.Press(input.A)
	}
	r.Tick(1)
}

// Back goes back a screen.
func (r *Rig) Back() {
	r.rest()
	if r.Hands == Touch {
		r.Tap(display.V(84, 52))
	} else {
		r.Press(input.B)
	}
}

// Pause pauses the game.
func (r *Rig) Pause() {
	r.t.Helper()
	if r.Hands == Touch {
		r.Tap(r.Canvas.Whole().At(1, 0).Add(display.V(-display.PauseButton.W/2, display.Finger/2)))
	} else {
		r.Press(input.B, input.B, input.B)
	}
	r.WaitFor("pause", 1)
}

// OpenOptions goes from the carousel to a game's set-up.
func (r *Rig) OpenOptions(game string) {
	r.t.Helper()
	r.chooseOfGame("options", game)
	r.WaitFor("setup", 1)
}

// ChooseGame chooses a game's picture on the home screen, which starts its featured mode.
func (r *Rig) ChooseGame(game string) {
	r.t.Helper()
	r.chooseOfGame("game", game)
}

// ChooseMode goes from the home screen through a game's set-up, and chooses to play one of its modes.
func (r *Rig) ChooseMode(game, mode string) {
	r.t.Helper()
	r.OpenOptions(game)
	found, _ := r.Arcade.Games.Find(game)
	r.Choose(r.Words(found).Text("mode."+mode), r.Text("setup.play"))
}

func (r *Rig) chooseOfGame(part, game string) {
	r.t.Helper()
	r.WaitFor("carousel", 1)
	place := slices.IndexFunc(r.Arcade.Offered(), func(offered *games.Game) bool { return offered.ID == game })
	for _, mark := range r.Named(part) {
		if mark.Index == place {
			r.ChooseAt(mark.Box.Centre())
			return
		}
	}
	r.t.Fatalf("the home screen does not offer %s", game)
}

// Type types a text on the on-screen keyboard's present page.
func (r *Rig) Type(text string) {
	r.t.Helper()
	for _, letter := range text {
		r.Choose(string(letter))
	}
}

// rest waits for a new screen to slide in.
func (r *Rig) rest() {
	for r.Seconds() <= 0.35 {
		r.Tick(1)
	}
	r.awaitCount()
}

// awaitCount waits for results to be counted up, since a press would only skip that.
func (r *Rig) awaitCount() {
	r.t.Helper()
	r.Until("the count to end", 6, func() bool { return len(r.Named("counting")) == 0 })
}

// SteerTo pushes the stick towards a button, and tries another way wherever one has been tried before.
func (r *Rig) SteerTo(at display.Vec) {
	r.t.Helper()
	buttons := r.Named("button")
	slices.Reverse(buttons) // where buttons overlap, the later one is on top
	target := slices.IndexFunc(buttons, func(button display.Mark) bool { return button.Box.Contains(at) })
	if target < 0 {
		r.t.Fatalf("%q has no button at %v", r.Scene(), at)
	}
	type push struct {
		from      int
		direction input.Button
	}
	tried := map[push]int{}
	for range 20 * len(buttons) {
		focus := r.Named("focus")[0]
		if focus.Index == buttons[target].Index {
			return
		}
		way := at.Sub(focus.Box.Centre())
		gain := func(direction input.Button) float32 {
			x, y := direction.Direction()
			return way.Dot(display.V(float32(x), 2*float32(y)))
		}
		direction := slices.MinFunc([]input.Button{input.Up, input.Down, input.Left, input.Right}, func(a, b input.Button) int {
			return cmp.Or(cmp.Compare(tried[push{focus.Index, a}], tried[push{focus.Index, b}]), cmp.Compare(gain(b), gain(a)))
		})
		tried[push{focus.Index, direction}]++
		r.Press(direction)
	}
	r.t.Fatalf("on %q, the stick cannot reach the button at %v", r.Scene(), at)
}
