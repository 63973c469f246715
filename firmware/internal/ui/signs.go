package ui

import "marquee/display"

var blush = display.Shaded(96, 32, func(p display.Vec, _ float32) display.Color {
	return display.White.Fade(display.EaseInOut(1 - display.ToSegment(p, display.V(-32, 0), display.V(32, 0))/16))
})

// WarningIcon marks what has gone wrong.
var WarningIcon = display.Stencil(44, 44, func(p display.Vec) float32 {
	sign := display.ToPolygon(p, display.V(0, -15), display.V(17, 15), display.V(-17, 15)) - 3
	mark := min(display.ToSegment(p, display.V(0, -5), display.V(0, 4)), p.Sub(display.V(0, 11)).Length()) - 2.4
	return max(sign, -mark)
})

// DrawLogo writes the name in lights, from the left of a box.
func DrawLogo(c *display.Canvas, box display.Rect) {
	const name = "MARQUEE"
	style := display.Style{Size: box.H * 0.75, Align: display.Left}
	width := c.TextWidth(name, style.Size)
	c.Sprite(blush, display.Around(display.V(box.X+width/2, box.Centre().Y), width*1.25, box.H*1.3), 0, display.Pink.Fade(0.45))
	c.Text(name, box, style)
}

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
