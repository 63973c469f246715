package cabinet

import "marquee/input"

// halfRateTicks is the ticks from one frame to the next on a screen that moves only to please the eye.
const halfRateTicks = 2

// pace leaves out every other frame of such a screen. A press or a touch is shown at once all the
// same, and the frames after it wait the longer, so that there are 30 in a second either way.
type pace struct {
	due     int // ticks until the next frame
	pressed bool
}

func (p *pace) tick(frame *input.Frame) {
	p.due = max(p.due-1, 0)
	p.pressed = p.pressed || frame.Pad().Pushed() != 0 || frame.Pad().Turn != 0
	for _, pointer := range frame.Pointers {
		p.pressed = p.pressed || pointer.Pressed || pointer.Released
	}
}

// draws reports whether this frame is to be drawn.
func (p *pace) draws(halfRate bool) bool {
	const mostOwed = 3 * halfRateTicks // or a hail of presses would stop the picture afterwards
	pressed := p.pressed
	p.pressed = false
	switch {
	case !halfRate:
		p.due = 0
	case p.due == 0 || pressed && p.due+halfRateTicks <= mostOwed:
		p.due += halfRateTicks
	default:
		return false
	}
	return true
}
