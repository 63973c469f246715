package display

import "math"

// Lines and polygons get smooth edges from a fringe one pixel wide that fades to nothing.
// They suit shapes that change; a sprite is cheaper for one that is drawn many times.

// Line draws a straight line with square ends.
func (c *Canvas) Line(from, to Vec, width float32, colour Color) {
	c.Stroke([]Vec{from, to}, false, width, colour)
}

// Stroke draws a line through points, and back to the first if closed.
func (c *Canvas) Stroke(points []Vec, closed bool, width float32, colour Color) {
	if len(points) < 2 || !c.showsAny(points, width) {
		return
	}
	width *= c.state.zoom
	colour = c.faded(colour.Fade(width)) // thinner than a pixel is fainter instead
	core := max(width-1, 0) / 2
	if core < 0.25 {
		c.ribbon(points, closed, []rail{{-core - 1, colour.Fade(0)}, {0, colour}, {core + 1, colour.Fade(0)}})
		return
	}
	c.ribbon(points, closed, []rail{{-core - 1, colour.Fade(0)}, {-core, colour}, {core, colour}, {core + 1, colour.Fade(0)}})
}

// Polygon fills a convex shape.
func (c *Canvas) Polygon(corners []Vec, colour Color) {
	if len(corners) < 3 || !c.showsAny(corners, 0) {
		return
	}
	inward := float32(0.5)
	if corners[1].Sub(corners[0]).Normal().Dot(corners[2].Sub(corners[1])) < 0 {
		inward = -inward
	}
	colour = c.faded(colour)
	batch := c.batch()
	first := int32(len(batch.Vertices))
	c.ribbon(corners, true, []rail{{inward, colour}, {-inward, colour.Fade(0)}})
	for i := int32(2); i < int32(len(corners)); i++ {
		batch.Indices = append(batch.Indices, first, first+2*(i-1), first+2*i)
	}
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Vec, radius float32, colour Color) {
	points := c.arc(centre, radius, 0, Turn)
	c.Polygon(points[1:], colour)
}

// Ring draws a circle's line.
func (c *Canvas) Ring(centre Vec, radius, width float32, colour Color) {
	points := c.arc(centre, radius, 0, Turn)
	c.Stroke(points[1:], true, width, colour)
}

// Arc draws a part of a circle's line, from an angle and clockwise by a sweep, in radians.
func (c *Canvas) Arc(centre Vec, radius, from, sweep, width float32, colour Color) {
	c.Stroke(c.arc(centre, radius, from, sweep), false, width, colour)
}

// arc returns points close enough together to look round, valid until the next call.
func (c *Canvas) arc(centre Vec, radius, from, sweep float32) []Vec {
	perTurn := Clamp(5*float32(math.Sqrt(float64(Abs(radius)*c.state.zoom))), 10, 96)
	steps := max(int(perTurn*Abs(sweep)/Turn), 2)
	spoke, turn := Polar(from, radius), Polar(sweep/float32(steps), 1)
	c.path = c.path[:0]
	for range steps + 1 {
		c.path = append(c.path, centre.Add(spoke))
		spoke = spoke.Scale(turn.X).Add(spoke.Normal().Scale(turn.Y))
	}
	return c.path
}

func (c *Canvas) showsAny(points []Vec, margin float32) bool {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low, high = Vec{min(low.X, p.X), min(low.Y, p.Y)}, Vec{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return c.boxToPixels(Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}.Inset(-margin)).Overlaps(c.state.clip)
}

// rail runs beside a path, so many pixels to its right.
type rail struct {
	offset float32
	colour Color
}

// ribbon fills the strips between neighbouring rails.
func (c *Canvas) ribbon(points []Vec, closed bool, rails []rail) {
	batch, uv := c.batch(), c.atlas.solid.Centre()
	first, across, count := int32(len(batch.Vertices)), int32(len(rails)), int32(len(points))
	for i, point := range points {
		at, side := c.toPixels(point), mitre(points, i, closed)
		for _, r := range rails {
			batch.Vertices = append(batch.Vertices, Vertex{at.Add(side.Scale(r.offset)), r.colour, uv})
		}
	}
	segments := count - 1
	if closed {
		segments = count
	}
	for i := range segments {
		here, next := first+i*across, first+(i+1)%count*across
		for strip := range across - 1 {
			batch.join(here+strip, next+strip, next+strip+1, here+strip+1)
		}
	}
}

// mitre points to the right of a path, and is longer at a bend so that the line keeps its width.
func mitre(points []Vec, i int, closed bool) Vec {
	count := len(points)
	in := points[i].Sub(points[(i+count-1)%count]).Unit()
	out := points[(i+1)%count].Sub(points[i]).Unit()
	switch {
	case !closed && i == 0:
		in = out
	case !closed && i == count-1:
		out = in
	}
	const sharpest = 0.2 // keeps a hairpin from growing a spike
	mean := in.Lerp(out, 0.5)
	return mean.Normal().Scale(1 / max(mean.Dot(mean), sharpest))
}
