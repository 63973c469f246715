package display

import "math"

// Finger is the least width and height of a button: 9 mm on a 7-inch panel of any shape.
const Finger = 74

// longest is the most that the long side may be of the short one. Beyond it a screen is letterboxed.
const longest = 2.4

// Shape returns the size of the canvas that fills a screen, and the screen's pixels to a unit.
// Its diagonal is that of 1280x720, so that a unit is as large on every panel of one size,
// but its short side is never under 720.
func Shape(width, height float32) (size Vec, scale float32) {
	short, long := min(width, height), max(width, height)
	units := max(round(float32(math.Hypot(Width, Height)/math.Hypot(1, float64(long/short)))), Height)
	size = Vec{min(long*units/short, longest*units), units}
	if height > width {
		size = Vec{size.Y, size.X}
	}
	return size, short / units
}

// Resize gives the canvas another size in units, from Shape. Call it between frames.
func (c *Canvas) Resize(size Vec) {
	c.size = size
	c.state = c.plainState()
}

// Whole returns all that there is to draw on: the canvas, or the one that Nest has put inside it.
func (c *Canvas) Whole() Rect { return Rect{W: c.state.size.X, H: c.state.size.Y} }

// Nest makes what follows draw on a canvas of another size, which lies in a box, centred and as large as fits.
func (c *Canvas) Nest(size Vec, into Rect) {
	inner := Rect{W: size.X, H: size.Y}
	if inner == into && inner == c.Whole() {
		return // exactly, so that a backdrop stays free
	}
	c.Fit(inner, into)
	c.Clip(inner)
	c.state.size = size
}

// Size returns the width and the height.
func (r Rect) Size() Vec { return Vec{r.W, r.H} }

// Tall reports whether the box is higher than it is wide.
func (r Rect) Tall() bool { return r.H > r.W }

// Fitted returns the largest box of some shape that lies in the middle of this one.
func (r Rect) Fitted(shape Vec) Rect {
	zoom := min(r.W/shape.X, r.H/shape.Y)
	return Around(r.Centre(), shape.X*zoom, shape.Y*zoom)
}

// CutTop parts the box into a strip of some height and the rest.
func (r Rect) CutTop(height float32) (strip, rest Rect) {
	return Rect{r.X, r.Y, r.W, height}, Rect{r.X, r.Y + height, r.W, r.H - height}
}

// CutBottom parts the box into a strip of some height and the rest.
func (r Rect) CutBottom(height float32) (strip, rest Rect) {
	rest, strip = r.CutTop(r.H - height)
	return strip, rest
}

// CutLeft parts the box into a strip of some width and the rest.
func (r Rect) CutLeft(width float32) (strip, rest Rect) {
	return Rect{r.X, r.Y, width, r.H}, Rect{r.X + width, r.Y, r.W - width, r.H}
}

// CutRight parts the box into a strip of some width and the rest.
func (r Rect) CutRight(width float32) (strip, rest Rect) {
	rest, strip = r.CutLeft(r.W - width)
	return strip, rest
}

// Mapping takes points from one box to another of the same shape, such as from a field's own units to its place on the canvas.
type Mapping struct{ From, To Rect }

// Zoom is how much larger things become.
func (m Mapping) Zoom() float32 { return m.To.W / m.From.W }

// Point maps a point.
func (m Mapping) Point(p Vec) Vec {
	return p.Sub(m.From.Centre()).Scale(m.Zoom()).Add(m.To.Centre())
}

// Box maps a box.
func (m Mapping) Box(box Rect) Rect {
	return Around(m.Point(box.Centre()), box.W*m.Zoom(), box.H*m.Zoom())
}

// Back returns the mapping the other way.
func (m Mapping) Back() Mapping { return Mapping{m.To, m.From} }
