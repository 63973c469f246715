package bricks

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/rules"
	"marquee/input"
)

// A held button starts the paddle gently, so that a tap places it finely. Units a tick.
const (
	buttonStart = 6
	buttonGain  = 1.5
	buttonSpeed = 18
)

// hand is the controls that belong to one paddle.
type hand struct {
	pad     input.Pad
	area    display.Rect // fingers that come down here
	spinner bool         // and the trackball
	mouse   bool
	haste   float32 // how much faster than usual a held button moves the paddle, as a share
}

// steering turns fingers, the mouse, spinners, sticks and buttons into a paddle's shift.
type steering struct {
	heldFor float32 // ticks that a direction has been held
	lean    float32
	owed    float32 // the part of a unit that the last shift left over
	byMouse bool    // the mouse has moved since any other control was used
}

// shift moves a paddle as far as a finger moves, wherever that finger is, so that it
// need never hide the ball. The mouse's pointer hides nothing, and leads the paddle.
func (s *steering) shift(frame *input.Frame, own hand, field display.Mapping, paddle games.Fixed) int16 {
	shift := s.owed + s.push(own.pad, own.haste) + drag(frame.Pointers, own.area)/field.Zoom()
	if own.spinner {
		shift += frame.Spin + frame.Roll.X
	}
	s.byMouse = own.mouse && (frame.Hovered || s.byMouse && frame.Device == input.Mouse && own.pad.Lean().X == 0)
	if s.byMouse {
		shift = field.Back().Point(display.Vec(frame.Hover)).X - paddle.Float()
	}
	s.owed = shift - float32(int32(shift))
	return int16(display.Clamp(shift, -field.From.W, field.From.W))
}

func (s *steering) push(pad input.Pad, haste float32) float32 {
	lean := pad.Lean().X
	s.heldFor++
	if lean*s.lean <= 0 {
		s.heldFor = 0
	}
	s.lean = lean
	return lean * min(buttonStart+buttonGain*s.heldFor*(1+3*haste), buttonSpeed*(1+haste))
}

// drag follows the finger that moves most, so that a resting hand does no harm.
func drag(pointers []input.Pointer, area display.Rect) (shift float32) {
	for _, pointer := range pointers {
		if own := pointer.Start.X >= area.X && pointer.Start.X <= area.Right(); own && !pointer.Mouse && pointer.Delta.X*pointer.Delta.X > shift*shift {
			shift = pointer.Delta.X
		}
	}
	return shift
}

func (v *view) Control(frame *input.Frame, in *games.Input) {
	pad := frame.Pad()
	in.Axes[0][0] = v.steering.shift(frame, hand{pad: pad, area: v.stage.Screen, spinner: true, mouse: true}, v.field, v.rules.Paddle.X)
	release := pad.Pressed.Has(input.A | input.Up)
	for _, pointer := range frame.Pointers {
		release = release || pointer.Tapped()
	}
	if release {
		in.Held[0] |= rules.ReleaseBit
	}
}
