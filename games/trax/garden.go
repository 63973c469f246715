package trax

import (
	"marquee/display"
	"marquee/games/scenery"
)

// The garden's colours.
var (
	night      = display.RGB(0x1F1038) // outlines, and the darkest of the plates
	lacquer    = display.RGB(0x35195A)
	moonlight  = display.RGB(0xFFF1D6)
	lampLight  = display.RGB(0xFFC46B)
	blossom    = display.RGB(0xF58FC0)
	lakeColour = display.RGB(0x2C1A5E)
)

// drawGarden is where Trax is played: by a lake at dusk, whose far shore lies at some share of the box's height.
// The sky and the lake are left out where something will hide them.
func drawGarden(c *display.Canvas, box, hidden display.Rect, shore, seconds float32) {
	defer c.Restore(c.Save())
	c.Clip(box)
	sky, lake := box.CutTop(shore * box.H)
	size := min(sky.H, 0.7*box.W)
	whole := c.Save()
	for _, strip := range stripsRound(hidden, box) {
		if strip.W <= 0 || strip.H <= 0 {
			continue
		}
		c.Clip(strip)
		c.Sky(sky, display.RGB(0x3A2188), display.RGB(0x7440B8), display.RGB(0xD868A8), display.RGB(0xFFB08A))
		c.Sky(lake, display.RGB(0xA458AC), display.RGB(0x512E8E), lakeColour)
		c.Restore(whole)
	}
	stars, _ := sky.CutTop(0.55 * sky.H)
	c.Stars(stars, 36, seconds, display.Vec{}, moonlight)
	moon := display.V(box.Right()-0.24*size, sky.Y+0.3*sky.H)
	c.Cloud(display.Around(moon, 0.6*size, 0.6*size), moonlight.Fade(0.45), moonlight.Fade(0))
	c.Disc(moon, 0.11*size, moonlight)

	drawMountains(c, sky, 0.48*size, 1, display.RGB(0x8C58C0), display.RGB(0xD67CAE))
	drawMountains(c, sky, 0.24*size, 4, display.RGB(0x4E2C8C), display.RGB(0x7E44A2))
	drawPagoda(c, sky.At(0, 1).Add(display.V(0.2*size, 0)), 0.3*size)
	for i := range 16 {
		at := lake.At(display.Scatter(i, 0)+0.012*display.Sin(seconds+float32(i)), 0.04+0.6*display.Scatter(i, 1))
		half := size * (0.04 + 0.08*display.Scatter(i, 2))
		scenery.Flat(c, blossom.Fade(0.3), at.Sub(display.V(half, 0)), at.Sub(display.V(0, size/220)), at.Add(display.V(half, 0)), at.Add(display.V(0, size/220)))
	}
	for i := range 9 {
		risen := display.Fraction(display.Scatter(i, 3) + 0.018*seconds)
		at := sky.At((float32(i)+0.5)/9+0.015*display.Sin(0.7*seconds+float32(i)), 1-1.1*risen)
		drawLantern(c, at, size*(0.018+0.02*display.Scatter(i, 4)), min(10*risen, 1))
	}
	drawBough(c, box.At(0, 0), 0.5*size, seconds)
}

// stripsRound divides what a box inside another leaves of it.
func stripsRound(inner, all display.Rect) [4]display.Rect {
	return [...]display.Rect{
		display.R(all.X, all.Y, all.W, inner.Y-all.Y), display.R(all.X, inner.Bottom(), all.W, all.Bottom()-inner.Bottom()),
		display.R(all.X, inner.Y, inner.X-all.X, inner.H), display.R(inner.Right(), inner.Y, all.Right()-inner.Right(), inner.H),
	}
}

func drawMountains(c *display.Canvas, sky display.Rect, height, phase float32, top, mist display.Color) {
	band, _ := sky.CutBottom(height)
	peaks := 1.1 * sky.W / height
	c.Ridge(band, 40, top, mist, func(across float32) float32 {
		return 0.9 - 0.55*display.Abs(display.Sin(across*peaks+phase)) + 0.1*display.Sin(2.7*across*peaks)
	})
}

func drawPagoda(c *display.Canvas, foot display.Vec, width float32) {
	wood := display.RGB(0x351C66)
	at := func(across, up float32) display.Vec { return foot.Add(display.V(across, -up).Scale(width)) }
	for storey := range 4 {
		floor, half := 0.38*float32(storey), 0.3-0.045*float32(storey)
		eaves := floor + 0.25
		scenery.Flat(c, wood, at(-half, floor), at(half, floor), at(half, eaves), at(-half, eaves))
		scenery.Flat(c, lampLight, at(-0.06, floor+0.05), at(0.06, floor+0.05), at(0.06, floor+0.19), at(-0.06, floor+0.19))
		scenery.Flat(c, wood, at(-half-0.12, eaves), at(half+0.12, eaves), at(half-0.07, eaves+0.14), at(0.07-half, eaves+0.14))
		for _, side := range [...]float32{-1, 1} {
			scenery.Flat(c, wood, at(side*(half+0.12), eaves), at(side*(half+0.24), eaves+0.1), at(side*half, eaves+0.06))
		}
	}
	scenery.Flat(c, wood, at(-0.04, 1.52), at(0.04, 1.52), at(0, 1.85))
}

// drawLantern draws a paper lantern on its way up.
func drawLantern(c *display.Canvas, centre display.Vec, size, opacity float32) {
	paper, flame := display.Orange.Fade(0.85*opacity), moonlight.Fade(opacity)
	corner := func(x, y float32, colour display.Color) display.Corner {
		return display.Corner{At: centre.Add(display.V(x, y).Scale(size)), Color: colour}
	}
	c.Cloud(display.Around(centre, 4.5*size, 4.5*size), lampLight.Fade(0.4*opacity), lampLight.Fade(0))
	c.Facet(corner(-0.5, 1, flame), corner(-0.8, -0.5, paper), corner(-0.45, -1, paper), corner(0.45, -1, paper), corner(0.8, -0.5, paper), corner(0.5, 1, flame))
}

// drawBough hangs a cherry branch in blossom from a corner.
func drawBough(c *display.Canvas, corner display.Vec, length, seconds float32) {
	at := func(x, y float32) display.Vec {
		return corner.Add(display.V(x, y+0.015*x*display.Sin(1.2*seconds)).Scale(length))
	}
	scenery.Flat(c, night, at(0, 0.03), at(0.5, 0.17), at(0.5, 0.2), at(0, 0.11))
	scenery.Flat(c, night, at(0.5, 0.17), at(1, 0.12), at(0.5, 0.2))
	scenery.Flat(c, night, at(0.2, 0.11), at(0.28, 0.13), at(0.42, 0.42))
	for i, bud := range [...]display.Vec{{X: 0.1, Y: 0.1}, {X: 0.3, Y: 0.09}, {X: 0.3, Y: 0.26}, {X: 0.42, Y: 0.39}, {X: 0.5, Y: 0.2}, {X: 0.66, Y: 0.11}, {X: 0.8, Y: 0.18}, {X: 0.96, Y: 0.11}} {
		heart, size := at(bud.X, bud.Y), length*(0.06+0.03*display.Scatter(i, 5))
		for petal := range 5 {
			out := display.Polar(display.Turn*float32(petal)/5+float32(i), size)
			wide := out.Normal().Scale(0.4)
			c.Facet(display.Corner{At: heart, Color: moonlight}, display.Corner{At: heart.Add(out.Scale(0.7)).Add(wide), Color: blossom},
				display.Corner{At: heart.Add(out), Color: blossom}, display.Corner{At: heart.Add(out.Scale(0.7)).Sub(wide), Color: blossom})
		}
	}
}
