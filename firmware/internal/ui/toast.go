package ui

import (
	"slices"

	"marquee/display"
	"marquee/games"
)

const (
	toastTicks = 3 * games.TicksPerSecond
	toastSize  = 28
)

type toast struct {
	text string
	left int
	box  display.Rect // zero until it has found its place
}

// Toast shows a few words over any screen for a moment. They go where they cover no text or button, and else cover it whole.
func (s *Shell) Toast(text string) { s.toast = toast{text: text, left: toastTicks} }

// Toasting reports whether a toast is showing.
func (s *Shell) Toasting() bool { return s.toast.left > 0 }

func (t *toast) update() { t.left = max(t.left-1, 0) }

// draw comes after the scene, whose marks the canvas has kept. Only on a menu does it make way
// for what comes later, since a game's captions would chase it round the screen.
func (t *toast) draw(c *display.Canvas, layout Layout, onMenu bool) {
	taken := takenBoxes(c.Marks(), layout.Whole)
	if t.box == (display.Rect{}) || onMenu && swallow(t.box, taken) != t.box {
		width := min(c.TextWidth(t.text, toastSize)+64, layout.Content.W)
		t.box = quietest(display.V(width, c.TextHeight(t.text, width-48, toastSize)+24), layout, taken)
	}
	defer c.Restore(c.Save())
	c.On(display.Front)
	c.Fade(float32(min(t.left, toastTicks-t.left+1)) / slideTicks)
	c.Glow(t.box, display.ButtonRadius, 16, display.Black.Fade(0.6))
	c.Round(t.box, display.ButtonRadius, display.Ink)
	c.Mark("toast", 0, t.box)
	c.Text(t.text, t.box.Pad(24, 0), display.Style{Size: toastSize, Color: display.Ground, Wrap: true})
}

func takenBoxes(marks []display.Mark, whole display.Rect) (taken []display.Rect) {
	const tails = 8 // and accents, which reach out of what is Seen
	for _, mark := range marks {
		switch {
		case mark.Seen.W == 0:
		case mark.Text != "":
			taken = append(taken, mark.Seen.Pad(0, -tails).Intersect(whole))
		case mark.Name == "button" || mark.Name == "pause":
			taken = append(taken, mark.Seen.Intersect(whole)) // a scene that slides in reaches past the edge
		}
	}
	return taken
}

// quietest finds the place for a box of some size that hides least, and of those the nearest to the bottom of the content.
func quietest(size display.Vec, layout Layout, taken []display.Rect) (best display.Rect) {
	const step, edge = 4, 4
	whole, content := layout.Whole, layout.Content
	wanted, lowest := display.V(content.Centre().X, content.Bottom()-size.Y/2), float32(0)
	for _, x := range []float32{wanted.X, content.Right() - size.X/2, content.X + size.X/2} {
		for y := size.Y/2 + edge; y <= whole.H-size.Y/2-edge; y += step {
			box := swallow(display.Around(display.V(x, y), size.X, size.Y), taken)
			cost := box.Centre().Sub(wanted).Length()
			if slices.ContainsFunc(taken, box.Overlaps) {
				cost += box.W * box.H
			}
			if best.W == 0 || cost < lowest {
				best, lowest = box, cost
			}
		}
	}
	return best
}

// swallow grows a box until each of some others lies wholly inside it or wholly outside.
func swallow(box display.Rect, others []display.Rect) display.Rect {
	for grown := true; grown; {
		grown = false
		for _, other := range others {
			x, y := min(box.X, other.X), min(box.Y, other.Y)
			both := display.R(x, y, max(box.Right(), other.Right())-x, max(box.Bottom(), other.Bottom())-y)
			if box.Overlaps(other) && both.W+both.H > box.W+box.H+0.5 {
				box, grown = both, true
			}
		}
	}
	return box
}
