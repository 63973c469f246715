package geofight

import (
	"marquee/display"
	"marquee/input"
)

var (
	stickSprite = display.Shaded(2*stickReach+32, 2*stickReach+32, func(p display.Vec, pixel float32) display.Color {
		distance := p.Length() - stickReach - 14
		return display.White.Fade(display.Cover(distance, pixel) * (0.1 + 0.6*display.Cover(-distance-2.5, pixel)))
	})
	knobSprite  = display.Stencil(64, 64, circle(origin, 30))
	sightSprite = display.Stencil(48, 48, func(p display.Vec) float32 {
		return min(display.Abs(p.Length()-13), display.ToSegment(octant(p), xy(8, 0), xy(21, 0))) - 1.4
	})
	moveSprite = display.Stencil(48, 48, func(p display.Vec) float32 {
		return display.ToSegment(octant(p), xy(19, 0), xy(12, 7)) - 1.6
	})
)

// octant folds a point into one eighth of the plane, so that a stroke there is drawn in all eight.
func octant(p display.Vec) display.Vec {
	x, y := display.Abs(p.X), display.Abs(p.Y)
	return xy(max(x, y), min(x, y))
}

// drawControls shows the sticks under the thumbs, or faintly in the corners while they wait for them.
func (v *view) drawControls(c *display.Canvas) {
	const inset = 130
	ctl := &v.controls
	if v.stage.Device == input.Touch && !v.stage.Watching {
		ctl.walk.draw(c, "stick.walk", xy(inset, display.Height-inset), moveSprite)
		ctl.aim.draw(c, "stick.aim", xy(display.Width-inset, display.Height-inset), sightSprite)
	}
	if ctl.mouseAims {
		stamp(c, sightSprite, ctl.mouse, rightwards, zoom, playerColour)
		c.Mark("sight", 0, square(ctl.mouse, 20))
	}
}

func (s *thumbStick) draw(c *display.Canvas, name string, home display.Vec, icon *display.Sprite) {
	base, tip, colour := home, home, display.Dim.Fade(0.5)
	if s.held {
		base, tip, colour = s.base, s.tip, playerColour.Fade(0.6)
	}
	drawStick(c, base, tip, icon, colour)
	c.Mark(name, 0, square(base, stickReach))
}

func drawStick(c *display.Canvas, base, tip display.Vec, icon *display.Sprite, colour display.Color) {
	stamp(c, stickSprite, base, rightwards, zoom, colour)
	stamp(c, knobSprite, tip, rightwards, zoom, colour.Fade(0.45))
	stamp(c, icon, tip, rightwards, zoom, display.Ink.Fade(0.7))
}
