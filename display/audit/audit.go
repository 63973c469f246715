// Package audit finds the faults of layout in a frame, from the marks of a canvas that is being inspected.
package audit

import (
	"cmp"
	"fmt"
	"slices"

	"marquee/display"
)

// Cell is the least width and height of a board's cell: 8 mm on a 7-inch panel.
const Cell = 66

// slack is how far two boxes may reach into each other before anybody would see it.
const slack = 1.5

// The names of the marks that are pressed, and of those that are a board's cells.
var (
	buttonNames = []string{"button", "pause", "hurry", "tile"}
	cellNames   = []string{"card", "cell", "spot", "switch"}
)

// Options says what kind of frame it is. The zero value is a menu.
type Options struct {
	// World is for a frame of a game, whose things come in from outside the canvas, and whose texts pass behind them.
	World bool
	// Watched is for a game that nobody plays, whose cells need not take a finger.
	Watched bool
}

type frame struct {
	Options
	whole  display.Rect
	marks  []display.Mark
	solids []display.Solid
	faults []string
}

// Faults describes each text that overflows or lacks a glyph, each mark that lies off the canvas, each text that
// meets another or lies partly on or under a button or a panel, and each button that meets another, lies partly under a toast or is smaller than a finger.
func Faults(c *display.Canvas, options Options) []string {
	f := frame{Options: options, whole: c.Whole(), marks: c.Marks(), solids: slices.Clone(c.Solids())}
	for i, mark := range f.marks {
		if mark.Name == "toast" { // also while it fades
			f.solids = append(f.solids, display.Solid{Box: mark.Seen, Layer: mark.Layer, Marks: i})
		}
	}
	for i, mark := range f.marks {
		if mark.Overflows || mark.Missing {
			f.note(i, "overflows its box or lacks a glyph")
		}
		if mark.Seen == (display.Rect{}) {
			continue
		}
		f.checkPlace(i)
		switch {
		case mark.Text != "":
			f.checkText(i)
		case isButton(mark):
			f.checkSize(i, display.Finger)
			f.checkButton(i)
		case mark.Name == "toast":
			f.checkToast(i)
		case f.World && !f.Watched && slices.Contains(cellNames, mark.Name):
			f.checkSize(i, Cell)
		}
	}
	return f.faults
}

func isButton(mark display.Mark) bool { return slices.Contains(buttonNames, mark.Name) }

func (f *frame) name(i int) string {
	mark := f.marks[i]
	box := cmp.Or(mark.Seen, mark.Box)
	return fmt.Sprintf("%q (%.0fx%.0f at %.0f,%.0f)", mark.Text+mark.Name, box.W, box.H, box.X, box.Y)
}

func (f *frame) note(i int, fault string) { f.faults = append(f.faults, f.name(i)+" "+fault) }

func (f *frame) checkPlace(i int) {
	mark := f.marks[i]
	roams := f.World && mark.Text == "" && !isButton(mark)
	if !roams && !inside(mark.Seen, f.whole) {
		f.note(i, "lies off the canvas")
	}
}

func (f *frame) checkSize(i int, least float32) {
	if box := f.marks[i].Box; min(box.W, box.H) < least-0.5 {
		f.note(i, "is smaller than a finger")
	}
}

func (f *frame) checkButton(i int) {
	for j, other := range f.marks[:i] {
		shared, meet := meeting(f.marks[i].Seen, other.Seen)
		if isButton(other) && meet && !f.hidden(i, shared) && !f.hidden(j, shared) {
			f.note(i, "overlaps "+f.name(j))
		}
	}
}

func (f *frame) checkToast(i int) {
	for j, other := range f.marks {
		_, meet := meeting(f.marks[i].Seen, other.Seen)
		if isButton(other) && meet && !inside(other.Seen, f.marks[i].Seen) {
			f.note(i, "covers a part of "+f.name(j))
		}
	}
}

func (f *frame) checkText(i int) {
	text := f.marks[i]
	if f.checkCovers(i) {
		return
	}
	for j, other := range f.marks {
		shared, meet := meeting(text.Seen, other.Seen)
		switch {
		case !meet || other.Text == "" && !isButton(other) || f.hidden(i, shared) || f.hidden(j, shared):
		case isButton(other) && !inside(text.Seen, other.Box):
			f.note(i, "sticks out of "+f.name(j))
		case other.Text != "" && j < i && !shadows(text, other):
			f.note(i, "overlaps "+f.name(j))
		}
	}
}

// checkCovers reports whether any solid lies over a text. A panel may hide all of one, but a button may not.
func (f *frame) checkCovers(i int) (covered bool) {
	text, fault := f.marks[i], ""
	for _, solid := range f.solids {
		_, meet := meeting(text.Seen, solid.Box)
		switch {
		case !meet || !solid.Above(text, i) || min(solid.Box.W, solid.Box.H) < display.SmallestText:
		case slices.ContainsFunc(f.marks[i:], func(button display.Mark) bool { return isBodyOf(button, solid) }):
			fault = "lies under a button"
		case inside(text.Seen, solid.Box):
			return true
		case !f.World:
			fault = cmp.Or(fault, "is partly covered")
		}
	}
	if fault != "" {
		f.note(i, fault)
	}
	return fault != ""
}

// hidden reports whether a part of a mark lies under a solid other than its own body.
func (f *frame) hidden(i int, part display.Rect) bool {
	return slices.ContainsFunc(f.solids, func(solid display.Solid) bool {
		if !solid.Above(f.marks[i], i) || !inside(part, solid.Box) {
			return false
		}
		partOfAButton := func(mark display.Mark) bool { return isButton(mark) && inside(solid.Box, mark.Box) }
		return !isButton(f.marks[i]) || !slices.ContainsFunc(f.marks, partOfAButton)
	})
}

// isBodyOf allows for a button that is pushed in.
func isBodyOf(button display.Mark, solid display.Solid) bool {
	return isButton(button) && inside(solid.Box, button.Box) && inside(button.Box.Inset(8), solid.Box)
}

// shadows reports whether a text is drawn twice, for a shadow or an edge.
func shadows(text, other display.Mark) bool {
	return text.Text == other.Text && text.Seen.Centre().Sub(other.Seen.Centre()).Length() < text.Seen.H/3
}

func meeting(a, b display.Rect) (shared display.Rect, meet bool) {
	shared = a.Intersect(b)
	return shared, shared.W > slack && shared.H > slack
}

func inside(inner, outer display.Rect) bool {
	outer = outer.Inset(-slack)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}
