package ui

import (
	"slices"

	"marquee/display"
)

// Backdropper is a Scene with scenery behind it, which stays put while the scene slides in.
// A Page is one; a scene that fills the canvas itself overrides the method with an empty one.
type Backdropper interface {
	DrawBackdrop(c *display.Canvas)
}

// Sober is a Scene that has no scenery, and neither has any scene on top of it.
type Sober interface{ Sober() }

func (s *stack) sober() bool {
	return slices.ContainsFunc(s.scenes, func(scene Scene) bool {
		_, sober := scene.(Sober)
		return sober
	})
}

var dusk = display.RGB(0x2B1466)

// DrawBackdrop implements Backdropper.
func (p *Page) DrawBackdrop(c *display.Canvas) {
	if !p.sober() {
		DrawRays(c, p.Menu.Accent, p.drift)
	}
}

// PanelColor is for what lies on the backdrop and cannot be pressed.
func (p *Page) PanelColor() display.Color {
	if p.sober() {
		return display.Panel
	}
	return lit(display.Ground.Mix(dusk, 0.3), p.Menu.Accent, 0.03)
}

// SoftInk is for text that matters less.
func (p *Page) SoftInk() display.Color {
	if p.sober() {
		return display.Dim.Mix(display.Ink, 0.3)
	}
	return display.Ink.Mix(p.Menu.Accent, 0.25).Mix(dusk, 0.1)
}

// DrawPanel draws a panel.
func (p *Page) DrawPanel(c *display.Canvas, box display.Rect) {
	const radius = 24
	c.Round(box, radius, p.PanelColor())
	if !p.sober() {
		c.Outline(box, radius, 2, p.Menu.Accent.Fade(0.45))
	}
}

func (p *Page) bodyColor() display.Color {
	if p.sober() {
		return display.Raised
	}
	return lit(display.RGB(0x302A80), p.Menu.Accent, 0.1)
}

// lit adds a light to a colour. A mix would turn grey where the two are opposite, as amber and violet are.
func lit(colour, light display.Color, strength float32) display.Color {
	add := func(own, more uint8) uint8 {
		return uint8(min(float32(own)+float32(more)*float32(more)/255*strength, 255))
	}
	return display.Color{R: add(colour.R, light.R), G: add(colour.G, light.G), B: add(colour.B, light.B), A: colour.A}
}

// DrawRays covers the canvas with the beams of a sun that has set behind a city, and turns them with time.
// It fills each pixel about once and with no texture, so draw it first.
func DrawRays(c *display.Canvas, accent display.Color, seconds float32) {
	const beams = 40
	whole := c.Whole()
	sun := whole.At(0.5, 1)
	far := sun.Length() * 1.01
	radii := [...]float32{0, far * 0.3, far * 0.62, far}
	dark := [...]display.Color{lit(dusk.Mix(accent, 0.3), accent, 0.5), lit(dusk, accent, 0.26), lit(dusk.Mix(display.Ground, 0.3), accent, 0.05), display.Ground}
	var light [len(dark)]display.Color
	for ring, colour := range dark {
		light[ring] = lit(colour, accent, 0.13-0.03*float32(ring))
	}
	const step = display.Turn / beams
	turned := display.Fraction(seconds/9) * 2 * step
	for beam := range beams/2 + 2 {
		angle, colours := display.Turn/2+float32(beam-2)*step+turned, &dark
		if beam%2 == 1 {
			colours = &light
		}
		from, to := display.Polar(angle, 1), display.Polar(angle+step, 1)
		for ring := range len(radii) - 1 {
			corner := func(way display.Vec, ring int) display.Corner {
				return display.Corner{At: sun.Add(way.Scale(radii[ring])), Color: colours[ring]}
			}
			c.Facet(corner(from, ring), corner(to, ring), corner(to, ring+1), corner(from, ring+1))
		}
	}
	sky, _ := whole.CutTop(whole.H * 0.66)
	c.Stars(sky, 26, seconds, display.Vec{}, display.White.Mix(accent, 0.5).Fade(0.5))
	drawCity(c, accent)
}

// drawCity is dark, so that the footer's hints can be read on it.
func drawCity(c *display.Canvas, accent display.Color) {
	whole := c.Whole()
	for row, top := range [...]display.Color{dusk.Mix(display.Ground, 0.25).Mix(accent, 0.1), dusk.Mix(display.Ground, 0.72)} {
		tallest := whole.H * (0.3 - 0.11*float32(row))
		for i, x := 0, float32(0); x < whole.W; i++ {
			width, height := 44+56*display.Scatter(i, row), tallest*(0.55+0.45*display.Scatter(i, row+2))
			box := display.R(x, whole.H-height, width, height)
			if row == 0 { // the rest is behind the near row
				box.H -= whole.H * 0.1
			}
			c.Sky(box, top, top.Mix(display.Ground, 0.6))
			x += width
		}
	}
}
