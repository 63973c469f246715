package display

import "strings"

// Mark is a text, or a named thing, in the last frame. Marks let a test read the
// screen and aim a finger as a player would, knowing nothing of what drew it.
type Mark struct {
	Text  string // what was written, or empty for a thing
	Name  string // what Canvas.Mark called the thing
	Index int
	Box   Rect // on the canvas, after moving and zooming
	Layer Layer

	// Seen is a thing's box, or that round a text's letters, cut to any Clip but not to the canvas.
	// It is zero for what is clipped away or too faint to read.
	Seen Rect

	Overflows bool // the text was cut short
	Missing   bool // the font lacks one of its letters
}

// Solid is a box in the last frame that hides what lies under it.
type Solid struct {
	Box   Rect
	Layer Layer
	Marks int // how many were made before it
}

// Above reports whether the solid was drawn over the mark that has some index among the frame's marks.
func (s Solid) Above(mark Mark, index int) bool {
	return s.Layer > mark.Layer || s.Layer == mark.Layer && s.Marks > index
}

// Inspect makes the canvas keep marks, which costs allocations.
func (c *Canvas) Inspect() { c.inspecting = true }

// KeepMarks turns Inspect on or off, and returns how it was.
func (c *Canvas) KeepMarks(keep bool) (was bool) {
	was, c.inspecting = c.inspecting, keep
	return was
}

// Marks returns the marks of the frame so far, in drawing order.
func (c *Canvas) Marks() []Mark { return c.marks }

// Solids returns the opaque boxes of the frame so far, in drawing order, while marks are kept.
func (c *Canvas) Solids() []Solid { return c.solids }

// Mark names something that a player can see, such as the paddle or one of many cells.
// It does nothing unless the canvas is being inspected.
func (c *Canvas) Mark(name string, index int, box Rect) {
	if c.inspecting {
		c.marks = append(c.marks, Mark{Name: name, Index: index, Box: c.inUnits(c.boxToPixels(box)), Layer: c.state.layer, Seen: c.seen(box, White)})
	}
}

func (c *Canvas) markText(text string, box, letters Rect, colour Color, fits bool) {
	if c.inspecting && text != "" {
		missing := strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !c.CanShow(r) })
		c.marks = append(c.marks, Mark{
			Text: strings.Clone(text), Box: c.inUnits(c.boxToPixels(box)), Layer: c.state.layer, Seen: c.seen(letters, colour),
			Overflows: !fits, Missing: missing,
		})
	}
}

func (c *Canvas) markSolid(box Rect, top, bottom Color) {
	const opaque = 220 // of 255: nothing under it can be read
	if c.inspecting && min(c.faded(top).A, c.faded(bottom).A) >= opaque {
		c.solids = append(c.solids, Solid{c.seen(box, top), c.state.layer, len(c.marks)})
	}
}

func (c *Canvas) seen(box Rect, colour Color) Rect {
	const faint = 64 // of 255
	box = c.boxToPixels(box)
	if c.state.clipped {
		box = box.Intersect(c.state.clip)
	}
	if box.W <= 0 || box.H <= 0 || c.faded(colour).A < faint {
		return Rect{}
	}
	return c.inUnits(box)
}

func (c *Canvas) inUnits(pixels Rect) Rect {
	return Rect{pixels.X / c.scale, pixels.Y / c.scale, pixels.W / c.scale, pixels.H / c.scale}
}
