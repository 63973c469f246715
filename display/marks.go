package display

import "strings"

// Mark is a text, or a named thing, in the last frame. Marks let a test read the
// screen and aim a finger as a player would, knowing nothing of what drew it.
type Mark struct {
	Text  string // what was written, or empty for a thing
	Name  string // what Canvas.Mark called the thing
	Index int
	Box   Rect // on the canvas, after moving and zooming

	Overflows bool // the text was cut short
	Missing   bool // the font lacks one of its letters
}

// Inspect makes the canvas keep marks, which costs allocations.
func (c *Canvas) Inspect() { c.inspecting = true }

// Marks returns the marks of the frame so far, in drawing order.
func (c *Canvas) Marks() []Mark { return c.marks }

// Mark names something that a player can see, such as the paddle or one of many cells.
// It does nothing unless the canvas is being inspected.
func (c *Canvas) Mark(name string, index int, box Rect) {
	if c.inspecting {
		c.marks = append(c.marks, Mark{Name: name, Index: index, Box: c.onCanvas(box)})
	}
}

func (c *Canvas) markText(text string, box Rect, fits bool) {
	if c.inspecting && text != "" {
		missing := strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !c.CanShow(r) })
		c.marks = append(c.marks, Mark{Text: strings.Clone(text), Box: c.onCanvas(box), Overflows: !fits, Missing: missing})
	}
}

func (c *Canvas) onCanvas(box Rect) Rect {
	box = c.boxToPixels(box)
	return Rect{box.X / c.scale, box.Y / c.scale, box.W / c.scale, box.H / c.scale}
}
