package sdlinput

import (
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"marquee/firmware/internal/mapping"
	"marquee/input"
)

const (
	// An axis is a switch that closes at one lean and opens at a lesser, so that it cannot chatter.
	closeAt, openAt = 0.55, 0.4
	deadZone        = 0.2
)

// joystick is an encoder, read raw, or a gamepad whose layout SDL knows.
type joystick struct {
	mapping.Joystick
	id      sdl.JoystickID
	handle  *sdl.Joystick
	gamepad *sdl.GameController // nil for an encoder

	pad    int
	mapped *mapping.Mapping // the owner's, which overrules SDL's layout
	down   map[mapping.Switch]bool
	axes   [4]float32     // a gamepad's two sticks
	leans  [2]input.Point // the same, as last reported
}

func (j *joystick) owner() int64 { return int64(j.id) + 1 }

// The usual layouts have no Coin and no Service, which a stranger's gamepad must not bring along.
var (
	sides = map[mapping.Switch]input.Button{
		{Kind: mapping.AxisLow, Index: 0}: input.Left, {Kind: mapping.AxisHigh, Index: 0}: input.Right,
		{Kind: mapping.AxisLow, Index: 1}: input.Up, {Kind: mapping.AxisHigh, Index: 1}: input.Down,
		{Kind: mapping.HatUp}: input.Up, {Kind: mapping.HatDown}: input.Down,
		{Kind: mapping.HatLeft}: input.Left, {Kind: mapping.HatRight}: input.Right,
	}
	encoderButtons = map[uint16]input.Button{
		0: input.A, 1: input.B, 2: input.A, 3: input.B, 4: input.A, 5: input.B, 8: input.Back, 9: input.Start,
	}
	gamepadButtons = map[uint16]input.Button{
		sdl.CONTROLLER_BUTTON_DPAD_UP: input.Up, sdl.CONTROLLER_BUTTON_DPAD_DOWN: input.Down,
		sdl.CONTROLLER_BUTTON_DPAD_LEFT: input.Left, sdl.CONTROLLER_BUTTON_DPAD_RIGHT: input.Right,
		sdl.CONTROLLER_BUTTON_A: input.A, sdl.CONTROLLER_BUTTON_X: input.A, sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: input.A,
		sdl.CONTROLLER_BUTTON_B: input.B, sdl.CONTROLLER_BUTTON_Y: input.B, sdl.CONTROLLER_BUTTON_LEFTSHOULDER: input.B,
		sdl.CONTROLLER_BUTTON_START: input.Start, sdl.CONTROLLER_BUTTON_BACK: input.Back,
	}
)

func (j *joystick) meaning(s mapping.Switch) input.Button {
	switch {
	case j.mapped != nil:
		return j.mapped.Button(s)
	case s.Kind == mapping.Button && j.gamepad != nil:
		return gamepadButtons[s.Index]
	case s.Kind == mapping.Button:
		return encoderButtons[s.Index]
	case s == mapping.Switch{Kind: mapping.AxisHigh, Index: sdl.CONTROLLER_AXIS_TRIGGERRIGHT} && j.gamepad != nil:
		return input.A
	}
	return sides[s]
}

// joystickEvent takes a gamepad's switches from SDL's layout and an encoder's raw, never both.
// A mapping is in the same terms, so a mapped gamepad keeps its analogue sticks.
func (d *Devices) joystickEvent(event sdl.Event) {
	switch event := event.(type) {
	case *sdl.JoyDeviceAddedEvent:
		d.plug(int(event.Which))
	case *sdl.JoyDeviceRemovedEvent:
		if j := d.find(event.Which); j != nil {
			d.unplug(j)
		}
	case *sdl.JoyButtonEvent:
		if j := d.encoder(event.Which); j != nil {
			d.set(j, mapping.Switch{Kind: mapping.Button, Index: uint16(event.Button)}, event.State == sdl.PRESSED)
		}
	case *sdl.JoyHatEvent:
		if j := d.encoder(event.Which); j != nil {
			for side := range mapping.Kind(4) {
				d.set(j, mapping.Switch{Kind: mapping.HatUp + side, Index: uint16(event.Hat)}, event.Value>>side&1 != 0)
			}
		}
	case *sdl.JoyAxisEvent:
		if j := d.encoder(event.Which); j != nil {
			d.axis(j, event.Axis, event.Value)
		}
	case *sdl.ControllerButtonEvent:
		if j := d.find(event.Which); j != nil {
			d.set(j, mapping.Switch{Kind: mapping.Button, Index: uint16(event.Button)}, event.State == sdl.PRESSED)
		}
	case *sdl.ControllerAxisEvent:
		if j := d.find(event.Which); j != nil {
			d.axis(j, event.Axis, event.Value)
		}
	}
}

func (d *Devices) encoder(id sdl.JoystickID) *joystick {
	if j := d.find(id); j != nil && j.gamepad == nil {
		return j
	}
	return nil
}

func (d *Devices) set(j *joystick, s mapping.Switch, down bool) {
	if j.down[s] == down {
		return
	}
	j.down[s] = down
	switch {
	case !down:
		d.release(sourceOf(j.owner(), s))
	case d.capture != nil:
		if !j.restsOn(s) {
			d.capture(j.Joystick, s)
		}
	case j.gamepad != nil:
		d.press(input.Gamepad, sourceOf(j.owner(), s), j.pad, j.meaning(s))
	default:
		d.press(input.Buttons, sourceOf(j.owner(), s), j.pad, j.meaning(s))
	}
}

// restsOn reports whether a switch is the end at which a raw trigger lies when it is let go.
func (j *joystick) restsOn(s mapping.Switch) bool {
	if s.Kind != mapping.AxisLow || j.gamepad != nil || s.Index < 2 {
		return false
	}
	rest, known := j.handle.AxisInitialState(int(s.Index))
	return known && rest < -math.MaxInt16*9/10
}

func (d *Devices) axis(j *joystick, index uint8, value int16) {
	lean := max(float32(value)/math.MaxInt16, -1)
	low, high := mapping.Switch{Kind: mapping.AxisLow, Index: uint16(index)}, mapping.Switch{Kind: mapping.AxisHigh, Index: uint16(index)}
	d.set(j, low, -lean > closeAt || -lean > openAt && j.down[low])
	d.set(j, high, lean > closeAt || lean > openAt && j.down[high])
	if j.gamepad != nil && int(index) < len(j.axes) && d.capture == nil {
		j.axes[index] = lean
		d.lean(j)
	}
}

// lean reports the sticks that have moved. A stick that drifts inside its dead zone has not, and
// so does not keep the cabinet awake.
func (d *Devices) lean(j *joystick) {
	for stick, kind := range [...]input.Kind{input.MoveStick, input.AimStick} {
		if at := outsideDeadZone(j.axes[2*stick], j.axes[2*stick+1]); at != j.leans[stick] {
			j.leans[stick] = at
			d.queue.Push(input.Event{Kind: kind, Device: input.Gamepad, Pad: j.pad, At: at})
		}
	}
}

// outsideDeadZone keeps a lean's direction, and stretches its length to run from 0 to 1.
func outsideDeadZone(x, y float32) input.Point {
	length := float32(math.Hypot(float64(x), float64(y)))
	if length <= deadZone {
		return input.Point{}
	}
	scale := (min(length, 1) - deadZone) / (1 - deadZone) / length
	return input.Point{X: x * scale, Y: y * scale}
}
