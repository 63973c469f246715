package pixeek

import (
	"marquee/display"
	"marquee/games/scenery"
)

// owlSheet is what the owl is drawn on, with its feet on the bottom edge.
var owlSheet = display.R(-100, -104, 200, 204)

var (
	owlBrown = display.RGB(0x9A5530)
	owlWing  = display.RGB(0x6E3722)
	owlDown  = display.RGB(0xF8DDA6)
	owlTweed = display.RGB(0x1F8F8A)
)

// owl is the detective who looks for the pictures too.
type owl struct {
	gaze display.Vec // at most 1 long
	joy  float32     // from -1 at a mistake to 1 at a find
}

func (o owl) draw(c *display.Canvas, box display.Rect) {
	defer c.Restore(c.Save())
	c.Fit(owlSheet, box)
	cheer := max(o.joy, 0)
	scenery.Oval(c, display.V(0, 94), 150, 12, 0, ink.Fade(0.35))
	c.Move(display.V(0, -8*cheer))
	for _, side := range [...]float32{-1, 1} {
		scenery.Oval(c, display.V(26*side, 89), 38, 16, 0, display.Orange)
		c.Polygon([]display.Vec{{X: 66 * side, Y: -20}, {X: 74 * side, Y: -78}, {X: 26 * side, Y: -52}}, owlWing)
	}
	wing, lift := display.V(-70-4*cheer, 34-40*cheer), 0.25-0.8*cheer
	scenery.Oval(c, wing, 40, 86, lift, ink)
	scenery.Oval(c, wing, 33, 79, lift, owlWing)
	scenery.Oval(c, display.V(0, 14), 148, 154, 0, ink)
	scenery.Oval(c, display.V(0, 14), 140, 146, 0, owlBrown)
	scenery.Oval(c, display.V(0, 48), 92, 70, 0, owlDown)
	for _, at := range [...]display.Vec{{X: -20, Y: 46}, {X: 8, Y: 48}, {X: -6, Y: 64}, {X: 20, Y: 64}} {
		c.Stroke([]display.Vec{at.Add(display.V(-7, -4)), at.Add(display.V(0, 3)), at.Add(display.V(7, -4))}, false, 3, owlBrown)
	}
	c.Disc(display.V(-32, -12), 33, owlDown)
	o.drawEye(c, display.V(-32, -12), 23)
	drawHat(c)
	c.Polygon([]display.Vec{{X: -17, Y: 8}, {X: 3, Y: 8}, {X: -7, Y: 30 + 6*display.Abs(o.joy)}}, display.Orange)

	glass := display.V(36, -12)
	c.Line(glass, display.V(82, 66), 15, ink)
	c.Line(glass, display.V(80, 63), 8, accent)
	scenery.Oval(c, display.V(68, 48), 44, 28, -0.5, owlWing)
	o.drawGlass(c, glass, 45)
}

func drawHat(c *display.Canvas) {
	c.Disc(display.V(0, -88), 7, accent)
	c.Polygon([]display.Vec{{X: -52, Y: -50}, {X: -42, Y: -72}, {X: -18, Y: -86}, {X: 18, Y: -86}, {X: 42, Y: -72}, {X: 52, Y: -50}}, owlTweed)
	for _, x := range [...]float32{-26, 0, 26} {
		c.Line(display.V(x/2, -85), display.V(x, -52), 3, ink.Fade(0.35))
	}
	scenery.Oval(c, display.V(0, -51), 136, 16, 0, owlTweed.Mix(ink, 0.4))
}

// drawGlass is the magnifying glass, with a huge eye behind it.
func (o owl) drawGlass(c *display.Canvas, centre display.Vec, radius float32) {
	c.Disc(centre, radius, ink)
	c.Disc(centre, radius*0.91, accent)
	c.Disc(centre, radius*0.74, ink)
	o.drawEye(c, centre, radius*0.69)
}

func (o owl) drawEye(c *display.Canvas, centre display.Vec, radius float32) {
	c.Disc(centre, radius, display.White)
	if o.joy > 0.5 { // shut with pleasure
		c.Arc(centre.Add(display.V(0, radius/4)), radius*0.55, display.Turn/2, display.Turn/2, radius/4, ink)
		return
	}
	pupil, size := centre.Add(o.gaze.Scale(radius*0.38)), radius*(0.55+0.33*min(o.joy, 0))
	c.Disc(pupil, size, ink)
	c.Disc(pupil.Add(display.V(-0.35, -0.35).Scale(size)), size*0.3, display.White)
}
