package geofight

import (
	"marquee/display"
	"marquee/display/wash"
)

// sector is the colours of a part of space. All but the walls are darker than anything that moves in the arena.
type sector struct{ deep, gas, glow, wall display.Color }

var sectors = [...]sector{
	{display.RGB(0x090E33), display.RGB(0x3A1D7A), display.RGB(0x0A3C6C), display.RGB(0x6C86FF)},
	{display.RGB(0x04182A), display.RGB(0x053C44), display.RGB(0x183078), display.RGB(0x35B8C4)},
	{display.RGB(0x170A2E), display.RGB(0x591A58), display.RGB(0x26308A), display.RGB(0xA583F5)},
	{display.RGB(0x0E0C2A), display.RGB(0x66222E), display.RGB(0x103C72), display.RGB(0x7FB2F0)},
}

// bossSector takes the place of any other while a boss lives.
var bossSector = sector{display.RGB(0x0E0418), display.RGB(0x3A0A40), display.RGB(0x241060), display.Violet}

func (s sector) mix(other sector, share float32) sector {
	return sector{s.deep.Mix(other.deep, share), s.gas.Mix(other.gas, share), s.glow.Mix(other.glow, share), s.wall.Mix(other.wall, share)}
}

// sectorAt blends the sectors, which the arena passes through in turn.
func sectorAt(travelled float32) sector {
	passed := int(travelled)
	return sectors[passed%len(sectors)].mix(sectors[(passed+1)%len(sectors)], display.Fraction(travelled))
}

// drawSpace fills a box with what lies far below the arena. The deeper a thing, the less it follows the camera's pan.
func (s sector) drawSpace(c *display.Canvas, box display.Rect, pan display.Vec, seconds float32) {
	s.drawNebula(c, box, pan.Scale(0.1), 380, seconds)
	clock := seconds + 1 // stars drift by the second, so the pan is spread over the time so far
	c.Stars(box, 150, clock, pan.Scale(-0.2/clock).Add(xy(-5, 2)), s.wall.Mix(display.White, 0.6).Fade(0.7))
	s.drawPlanet(c, box.At(0.8, 0.74).Sub(pan.Scale(0.28)), 140, 0.22)
}

// drawNebula fills a box with two gases that drift through each other, in clouds of about some size.
func (s sector) drawNebula(c *display.Canvas, box display.Rect, from display.Vec, size, seconds float32) {
	drift := xy(seconds*0.02, seconds*0.008)
	wash.Draw(c, box, from, size/7, func(at display.Vec) display.Color {
		p := at.Scale(1 / size)
		wisps := wash.Noise(p.Scale(2.6).Add(drift), 1) - 0.5
		gas, glow := wash.Noise(p.Add(drift), 2)+0.55*wisps, wash.Noise(p.Scale(0.8).Sub(drift), 3)-0.55*wisps
		return s.deep.Mix(s.gas, display.EaseInOut(1.3*gas-0.2)).Mix(s.glow, 0.9*display.EaseInOut(1.6*glow-0.55))
	})
}

// drawPlanet draws a banded planet that is lit from the top left, inside a tilted ring.
func (s sector) drawPlanet(c *display.Canvas, at display.Vec, radius, brightness float32) {
	const bands = 28
	lit := s.glow.Mix(s.wall, brightness)
	drawRing(c, at, radius, -1, lit)
	drawOrbit(c, at, radius-1, radius*1.12, lit.Fade(0.55))
	along := display.Polar(planetTilt, radius)
	shade := func(band int, side float32) display.Corner {
		round := display.Polar(display.Turn/2*float32(band)/bands, 1)
		across, down := side*round.Y, -round.X
		day := lit.Mix(s.gas, 0.7*wash.Noise(xy(float32(band)*0.6, 0), 4))
		return display.Corner{At: at.Add(along.Scale(across)).Add(along.Normal().Scale(down)), Color: day.Mix(s.deep, 0.4+0.5*across+0.3*down)}
	}
	for band := range bands {
		c.Facet(shade(band, -1), shade(band, 0), shade(band+1, 0), shade(band+1, -1))
		c.Facet(shade(band, 0), shade(band, 1), shade(band+1, 1), shade(band+1, 0))
	}
	drawRing(c, at, radius, 1, lit)
}

const planetTilt = -0.35

// drawRing draws the half of a planet's ring that lies in front of it, for side 1, or behind it, for -1.
func drawRing(c *display.Canvas, at display.Vec, radius, side float32, colour display.Color) {
	const pieces = 18
	along := display.Polar(planetTilt, radius)
	edge := func(piece int, out, strength float32) display.Corner {
		round := display.Polar(side*display.Turn/2*float32(piece)/pieces, out)
		return display.Corner{At: at.Add(along.Scale(round.X)).Add(along.Normal().Scale(0.24 * round.Y)), Color: colour.Fade(strength)}
	}
	for i := range pieces {
		c.Facet(edge(i, 1.3, 0), edge(i, 1.5, 0.7), edge(i+1, 1.5, 0.7), edge(i+1, 1.3, 0))
		c.Facet(edge(i, 1.5, 0.7), edge(i, 1.95, 0), edge(i+1, 1.95, 0), edge(i+1, 1.5, 0.7))
	}
}

// drawOrbit draws a circle of light that fades from one radius to another. It is cut to the clip.
func drawOrbit(c *display.Canvas, at display.Vec, bright, faded float32, colour display.Color) {
	const pieces = 48
	from, none := rightwards, colour.Fade(0)
	for i := range pieces {
		to := display.Polar(display.Turn*float32(i+1)/pieces, 1)
		c.Facet(display.Corner{At: at.Add(from.Scale(bright)), Color: colour}, display.Corner{At: at.Add(to.Scale(bright)), Color: colour},
			display.Corner{At: at.Add(to.Scale(faded)), Color: none}, display.Corner{At: at.Add(from.Scale(faded)), Color: none})
		from = to
	}
}

// beam draws a line with soft sides, shaded from end to end and cut to the clip.
func beam(c *display.Canvas, from, to display.Vec, width float32, first, last display.Color) {
	side := to.Sub(from).Unit().Normal().Scale(width)
	for _, out := range [...]display.Vec{side, side.Scale(-1)} {
		c.Facet(display.Corner{At: from, Color: first}, display.Corner{At: to, Color: last},
			display.Corner{At: to.Add(out), Color: last.Fade(0)}, display.Corner{At: from.Add(out), Color: first.Fade(0)})
	}
}
