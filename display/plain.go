package display

import (
	"math"
	"slices"
)

// Plain counts the indices at the start of the Back layer whose triangles need no texture: those of
// Fill, Gradient, lines and polygons. A screen draws them for a third of the cost, so draw large ones first.
func (c *Canvas) Plain() int {
	batch, solid := &c.batches[Back], c.atlas.solid.Inset(-0.5/PageSize)
	for i, index := range batch.Indices {
		if !solid.Contains(batch.Vertices[index].UV) {
			return i - i%3
		}
	}
	return len(batch.Indices)
}

// FillAbove is Fill for a bar along the top, which covers what strays under it. The part that
// lies above all drawn so far goes to the start of the Back layer, where it is Plain.
func (c *Canvas) FillAbove(box Rect, colour Color) {
	box = snap(c.boxToPixels(box))
	highest := box.Bottom()
	for i := range c.batches {
		for _, vertex := range c.batches[i].Vertices {
			highest = min(highest, vertex.At.Y)
		}
	}
	free := max(float32(math.Floor(float64(highest)))-box.Y, 0)
	back := &c.batches[Back]
	drawn := len(back.Indices)
	c.upright(back, Rect{box.X, box.Y, box.W, free}, c.atlas.solid, colour, colour)
	var quad [6]int32
	added := copy(quad[:], back.Indices[drawn:])
	back.Indices = slices.Insert(back.Indices[:drawn], 0, quad[:added]...)
	c.upright(c.batch(), Rect{box.X, box.Y + free, box.W, box.H - free}, c.atlas.solid, colour, colour)
}
