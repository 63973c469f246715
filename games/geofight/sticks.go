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

func (v *view) showsSticks() bool { return v.stage.Device == input.Touch && !v.stage.Watching }

// stickHomes returns the corners where the sticks wait for the thumbs.
func (v *view) stickHomes() (walk, aim display.Vec) {
	const inset = 130
	corners := v.layout.Screen.Inset(inset)
	if v.layout.LeftHanded {
		return corners.At(1, 1), corners.At(0, 1)
	}
	return corners.At(0, 1), corners.At(1, 1)
}

// drawStickNames says which stick is which, until the first wave is over.
func (v *view) drawStickNames(c *display.Canvas) {
	if !v.showsSticks() || v.rules.Waves.Number > 1 {
		return
	}
	name := func(stick *thumbStick, id string, home display.Vec) {
		box := display.Around(home.Add(xy(0, stickReach+36)), 170, 34)
		v.signs.captions.Take(square(home, stickReach+14))
		v.signs.captions.Take(box)
		if !stick.held {
			c.Text(v.stage.Text(id), box, display.Style{Size: 28, Color: playerColour})
		}
	}
	walk, aim := v.stickHomes()
	name(&v.controls.walk, "stick.walk", walk)
	name(&v.controls.aim, "stick.aim", aim)
}

// drawControls shows the sticks under the thumbs, or faintly in the corners while they wait for them.
func (v *view) drawControls(c *display.Canvas) {
	ctl := &v.controls
	if v.showsSticks() {
		walk, aim := v.stickHomes()
		ctl.walk.draw(c, "stick.walk", walk, moveSprite)
		ctl.aim.draw(c, "stick.aim", aim, sightSprite)
	}
	if ctl.mouseAims {
		stamp(c, sightSprite, ctl.mouse, rightwards, paintZoom, playerColour)
		c.Mark("sight", 0, square(ctl.mouse, 20))
	}
}

func (s *thumbStick) draw(c *display.Canvas, name string, home display.Vec, icon *display.Sprite) {
	base, tip, colour := home, home, playerColour.Fade(0.4)
	if s.held {
		base, tip, colour = s.base, s.tip, playerColour.Fade(0.6)
	}
	drawStick(c, base, tip, icon, colour)
	c.Mark(name, 0, square(base, stickReach))
}

func drawStick(c *display.Canvas, base, tip display.Vec, icon *display.Sprite, colour display.Color) {
	stamp(c, stickSprite, base, rightwards, paintZoom, colour)
	stamp(c, knobSprite, tip, rightwards, paintZoom, colour.Fade(0.45))
	stamp(c, icon, tip, rightwards, paintZoom, display.Ink.Fade(0.7))
}
