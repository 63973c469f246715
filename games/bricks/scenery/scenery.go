// Package scenery draws the places in which Bricks is played. Each fills a box of any shape with plain triangles.
package scenery

import "marquee/display"

// Place is a backdrop.
type Place int

// The places.
const (
	City Place = iota
	Reef
	Forge
	Void

	Places
)

var (
	accents = [Places]display.Color{City: rgb(0xFF5FB0), Reef: rgb(0x4DF0D8), Forge: rgb(0xFFA53D), Void: rgb(0xB79BFF)}
	shades  = [Places]display.Color{City: rgb(0x24084E).Fade(0.74), Reef: rgb(0x021A3C).Fade(0.66), Forge: rgb(0x220508).Fade(0.62), Void: rgb(0x05030F).Fade(0.5)}
)

// Accent is the colour of the place's rails and titles.
func (p Place) Accent() display.Color { return accents[p] }

// Shade is laid over the place where the play must stand out.
func (p Place) Shade() display.Color { return shades[p] }

// Draw fills a box.
func (p Place) Draw(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Clip(box)
	s := scene{c, box, min(box.W, box.H) / display.Height, seconds}
	switch p {
	case City:
		s.city()
	case Reef:
		s.reef()
	case Forge:
		s.forge()
	default:
		s.void()
	}
}

// scene is a place being drawn.
type scene struct {
	*display.Canvas
	box     display.Rect
	unit    float32 // what a size of 1 on a whole screen comes to
	seconds float32
}

var rgb = display.RGB

// band is the box's whole width, between two shares of its height.
func (s *scene) band(top, bottom float32) display.Rect {
	return display.R(s.box.X, s.box.Y+top*s.box.H, s.box.W, (bottom-top)*s.box.H)
}

// across is how many things of some pitch it takes to cross the box.
func (s *scene) across(pitch float32) int { return int(s.box.W/(pitch*s.unit)) + 1 }

// flat fills a convex shape in one colour.
func (s *scene) flat(colour display.Color, points ...display.Vec) {
	var corners [8]display.Corner
	for i, point := range points {
		corners[i] = display.Corner{At: point, Color: colour}
	}
	s.Facet(corners[:len(points)]...)
}

// streak is a thin triangle of light that fades towards its tail.
func (s *scene) streak(head, tail display.Vec, width float32, colour display.Color) {
	side := tail.Sub(head).Unit().Normal().Scale(width * s.unit / 2)
	s.Facet(display.Corner{At: head.Add(side), Color: colour}, display.Corner{At: head.Sub(side), Color: colour}, display.Corner{At: tail, Color: colour.Fade(0)})
}

// passing is where something is that crosses the box every so many seconds, from beyond one side to beyond the other.
func (s *scene) passing(period, start, height, margin float32) display.Vec {
	margin *= s.unit
	return display.V(display.Lerp(s.box.X-margin, s.box.Right()+margin, display.Fraction(start+s.seconds/period)), s.box.Y+height*s.box.H)
}

// rolling is a height for Ridge, between 0.1 and 1, whose bumps keep their width in any box.
func (s *scene) rolling(across, pitch, shift float32) float32 {
	x := across*s.box.W/(pitch*s.unit) + shift
	return 0.55 + 0.3*display.Sin(x) + 0.15*display.Sin(2.3*x+1)
}
