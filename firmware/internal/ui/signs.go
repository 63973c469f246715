package ui

import "marquee/display"

// WarningIcon marks what has gone wrong.
var WarningIcon = display.Stencil(44, 44, func(p display.Vec) float32 {
	sign := display.ToPolygon(p, display.V(0, -15), display.V(17, 15), display.V(-17, 15)) - 3
	mark := min(display.ToSegment(p, display.V(0, -5), display.V(0, 4)), p.Sub(display.V(0, 11)).Length()) - 2.4
	return max(sign, -mark)
})

// DrawSpinner shows that work is going on. It repaints every frame, so it is not for a menu that only waits.
func DrawSpinner(c *display.Canvas, centre display.Vec, radius, seconds float32, colour display.Color) {
	c.Ring(centre, radius, radius/5, display.Raised)
	c.Arc(centre, radius, seconds*display.Turn, display.Turn/4, radius/5, colour)
}

// StepPitch is the distance between the dots of DrawSteps.
const StepPitch = 28

// DrawSteps draws a row of dots, filled as far as the present one.
func DrawSteps(c *display.Canvas, centre display.Vec, present, count int, colour display.Color) {
	for i := range count {
		dot := display.Around(centre.Add(display.V(StepPitch*(float32(i)-float32(count-1)/2), 0)), 16, 16)
		if i <= present {
			c.Round(dot, 8, colour)
		} else {
			c.Outline(dot, 8, 2, display.Dim)
		}
	}
}

// DrawTimeLeft draws a bar that shrinks from a share of 1 to 0.
func DrawTimeLeft(c *display.Canvas, bar display.Rect, share float32, colour display.Color) {
	c.Round(bar, bar.H/2, display.Raised)
	c.Round(display.R(bar.X, bar.Y, max(bar.W*share, bar.H), bar.H), bar.H/2, colour)
}
