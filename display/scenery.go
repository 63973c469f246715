package display

// Scenery is made of triangles with a colour at each corner. They need no texture, so they are cheap
// when drawn first (see Plain), and they are cut exactly to the clip, so they may stray out of their box.

// Corner is a point of a Facet.
type Corner struct {
	At    Vec
	Color Color
}

// mostCorners leaves room for the four that cutting can add.
const mostCorners = 12

// veil is a colour that lies over the facets in a box of pixels.
type veil struct {
	box    Rect
	colour Color
}

// Veil makes the facets that follow look as if a translucent box lay over them, at no cost in fill rate.
func (c *Canvas) Veil(box Rect, colour Color) { c.state.veil = veil{c.boxToPixels(box), colour} }

// Facet fills a convex shape of up to eight corners, shaded between their colours. Its edges are not smoothed.
func (c *Canvas) Facet(corners ...Corner) {
	var room [mostCorners]Corner
	shape, low, high := room[:0], c.toPixels(corners[0].At), c.toPixels(corners[0].At)
	for _, corner := range corners {
		at := c.toPixels(corner.At)
		shape = append(shape, Corner{at, c.faded(corner.Color)})
		low, high = Vec{min(low.X, at.X), min(low.Y, at.Y)}, Vec{max(high.X, at.X), max(high.Y, at.Y)}
	}
	bounds, clip, veiled := Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}, c.state.clip, c.state.veil.box.Intersect(c.state.clip)
	if veiled.W <= 0 || veiled.H <= 0 || !veiled.Overlaps(bounds) {
		c.fan(shape, bounds, clip)
		return
	}
	left, rest := clip.CutLeft(veiled.X - clip.X)
	column, right := rest.CutLeft(veiled.W)
	above, rest := column.CutTop(veiled.Y - clip.Y)
	_, below := rest.CutTop(veiled.H)
	for _, part := range [...]Rect{left, right, above, below} {
		c.fan(shape, bounds, part)
	}
	over := c.state.veil.colour
	for i, corner := range shape {
		shape[i].Color = corner.Color.Mix(Color{over.R, over.G, over.B, corner.Color.A}, float32(over.A)/255)
	}
	c.fan(shape, bounds, veiled)
}

// fan adds the part of a shape that lies in a box. All is in pixels, and bounds lies round the shape.
func (c *Canvas) fan(shape []Corner, bounds, box Rect) {
	if box.W <= 0 || box.H <= 0 || !box.Overlaps(bounds) {
		return
	}
	if !box.Contains(bounds.At(0, 0)) || !box.Contains(bounds.At(1, 1)) {
		var these, others [mostCorners]Corner
		shape = cut(these[:0], cut(others[:0], shape, Vec{1, 0}, box.X), Vec{-1, 0}, -box.Right())
		shape = cut(these[:0], cut(others[:0], shape, Vec{0, 1}, box.Y), Vec{0, -1}, -box.Bottom())
	}
	batch, uv := c.batch(), c.atlas.solid.Centre()
	first := int32(len(batch.Vertices))
	for i, corner := range shape {
		batch.Vertices = append(batch.Vertices, Vertex{corner.At, corner.Color, uv})
		if n := int32(i); n >= 2 {
			batch.Indices = append(batch.Indices, first, first+n-1, first+n)
		}
	}
}

// cut appends the part of a shape that lies at least so far in a direction.
func cut(kept, shape []Corner, direction Vec, least float32) []Corner {
	for i, to := range shape {
		from := shape[(i+len(shape)-1)%len(shape)]
		was, is := from.At.Dot(direction)-least, to.At.Dot(direction)-least
		if (was < 0) != (is < 0) {
			share := was / (was - is)
			kept = append(kept, Corner{from.At.Lerp(to.At, share), from.Color.Mix(to.Color, share)})
		}
		if is >= 0 {
			kept = append(kept, to)
		}
	}
	return kept
}

// Sky fills a box with colours that blend into each other from top to bottom.
func (c *Canvas) Sky(box Rect, colours ...Color) {
	for i := range len(colours) - 1 {
		band := box.Row(i, len(colours)-1, 0)
		c.Facet(Corner{band.At(0, 0), colours[i]}, Corner{band.At(1, 0), colours[i]}, Corner{band.At(1, 1), colours[i+1]}, Corner{band.At(0, 1), colours[i+1]})
	}
}

// Ridge draws hills or waves that stand on a box's bottom edge, in so many straight pieces.
// height takes a share of the box's width to a share of its height.
func (c *Canvas) Ridge(box Rect, pieces int, top, bottom Color, height func(across float32) float32) {
	fringe := Vec{0, -1 / c.state.zoom}
	crest := func(i int) Corner {
		across := float32(i) / float32(pieces)
		up := height(across)
		return Corner{box.At(across, 1-up), bottom.Mix(top, up)}
	}
	from := crest(0)
	for i := range pieces {
		to := crest(i + 1)
		c.Facet(from, to, Corner{Vec{to.At.X, box.Bottom()}, bottom}, Corner{Vec{from.At.X, box.Bottom()}, bottom})
		c.Facet(from, to, Corner{to.At.Add(fringe), to.Color.Fade(0)}, Corner{from.At.Add(fringe), from.Color.Fade(0)})
		from = to
	}
}

// Cloud fills the ellipse in a box, shaded from its middle to its rim: a sun, a nebula or a pool of light.
func (c *Canvas) Cloud(box Rect, middle, rim Color) {
	centre, points := box.Centre(), c.arc(Vec{}, max(box.W, box.H)/2, 0, Turn)
	squash := box.Size().Scale(1 / max(box.W, box.H))
	on := func(p Vec) Corner { return Corner{centre.Add(Vec{p.X * squash.X, p.Y * squash.Y}), rim} }
	for i, p := range points[1:] {
		c.Facet(Corner{centre, middle}, on(points[i]), on(p))
	}
}

// Rays draws so many beams round a point, from an angle on. They fade to nothing at their reach.
func (c *Canvas) Rays(centre Vec, reach float32, count int, angle float32, colour Color) {
	pitch := Turn / float32(count)
	for i := range count {
		from := angle + float32(i)*pitch
		c.Facet(Corner{centre, colour}, Corner{centre.Add(Polar(from, reach)), colour.Fade(0)}, Corner{centre.Add(Polar(from+pitch/2, reach)), colour.Fade(0)})
	}
}

// Stars scatters twinkling specks over a box. They drift by so many units a second, the nearer faster, and wrap round.
func (c *Canvas) Stars(box Rect, count int, seconds float32, drift Vec, colour Color) {
	for i := range count {
		near := Lerp(0.3, 1, Scatter(i, 0))
		at := box.At(Fraction(Scatter(i, 1)+drift.X*near*seconds/box.W), Fraction(Scatter(i, 2)+drift.Y*near*seconds/box.H))
		light := colour.Fade(near * Lerp(0.55, 1, Pulse(seconds+float32(i), 0.2+0.4*Scatter(i, 3))))
		across, down, dark := Vec{4 * near, 0}, Vec{0, 4 * near}, light.Fade(0.25)
		c.Facet(Corner{at, light}, Corner{at.Add(across), dark}, Corner{at.Add(down), dark}, Corner{at.Sub(across), dark},
			Corner{at.Sub(down), dark}, Corner{at.Add(across), dark})
	}
}

// Scatter is a number from 0 to 1 that looks random and is always the same for one trait of one thing.
func Scatter(thing, trait int) float32 {
	n := uint32(thing)*0x9E3779B1 + uint32(trait)*0x85EBCA77 + 0x27D4EB2F
	n = (n ^ n>>16) * 0x7FEB352D
	n = (n ^ n>>15) * 0x846CA68B
	return float32((n^n>>16)>>8) / (1 << 24)
}
