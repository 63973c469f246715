package display

import (
	"math"
	"slices"
)

// Plain counts the indices at the start of the Back layer whose triangles need no texture: those of
// Fill, Gradient, lines and polygons. A screen draws them for a third of the cost, so draw large ones first.
// They take a draw call of their own, so there are none while both Photos and Light are in use.
func (c *Canvas) Plain() int {
	if len(c.batches[Photos].Indices) > 0 && len(c.batches[Light].Indices) > 0 {
		return 0
	}
	batch, solid := &c.batches[Back], c.atlas.solid.Inset(-0.5/PageSize)
	for i, index := range batch.Indices {
		if !solid.Contains(batch.Vertices[index].UV) {
			return i - i%3
		}
	}
	return len(batch.Indices)
}

// Cost counts the draw calls and the triangles that a screen needs for the frame.
func (c *Canvas) Cost() (drawCalls, triangles int) {
	for i := range c.batches {
		indices := len(c.batches[i].Indices)
		drawCalls, triangles = drawCalls+min(indices, 1), triangles+indices/3
	}
	if plain := c.Plain(); plain > 0 && plain < len(c.batches[Back].Indices) {
		drawCalls++
	}
	return drawCalls, triangles
}

// FillAbove is Fill for a bar along the top, which covers what strays under it. The part that
// lies above all drawn so far goes to the start of the Back layer, where it is Plain.
func (c *Canvas) FillAbove(box Rect, colour Color) { c.GradientAbove(box, colour, colour) }

// GradientAbove is FillAbove, shaded from top to bottom.
func (c *Canvas) GradientAbove(box Rect, top, bottom Color) {
	c.markSolid(box, top, bottom)
	box = snap(c.boxToPixels(box))
	highest := box.Bottom()
	for i := range c.batches {
		for _, vertex := range c.batches[i].Vertices {
			highest = min(highest, vertex.At.Y)
		}
	}
	free := max(float32(math.Floor(float64(highest)))-box.Y, 0)
	back, seam := &c.batches[Back], top.Mix(bottom, free/box.H)
	drawn := len(back.Indices)
	c.upright(back, Rect{box.X, box.Y, box.W, free}, c.atlas.solid, top, seam)
	var quad [6]int32
	added := copy(quad[:], back.Indices[drawn:])
	back.Indices = slices.Insert(back.Indices[:drawn], 0, quad[:added]...)
	c.upright(c.batch(), Rect{box.X, box.Y + free, box.W, box.H - free}, c.atlas.solid, seam, bottom)
}
