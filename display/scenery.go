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

// Facet fills a convex shape of up to eight corners, shaded between their colours. Its edges are not smoothed.
func (c *Canvas) Facet(corners ...Corner) {
	var these, others [mostCorners]Corner
	shape, clip, inside := these[:0], c.state.clip, true
	for _, corner := range corners {
		at := c.toPixels(corner.At)
		shape, inside = append(shape, Corner{at, c.faded(corner.Color)}), inside && clip.Contains(at)
	}
	if !inside {
		shape = cut(these[:0], cut(others[:0], shape, Vec{1, 0}, clip.X), Vec{-1, 0}, -clip.Right())
		shape = cut(these[:0], cut(others[:0], shape, Vec{0, 1}, clip.Y), Vec{0, -1}, -clip.Bottom())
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
