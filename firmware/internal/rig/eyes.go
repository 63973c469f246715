package rig

import (
	"slices"
	"strings"

	"marquee/display"
)

// Marks draws the present frame, checks its texts, and returns what is on it until the next tick.
func (r *Rig) Marks() []display.Mark {
	r.t.Helper()
	if !r.drawn {
		r.drawn = true
		r.Draw(1)
		for _, mark := range r.Canvas.Marks() {
			if mark.Overflows || mark.Missing {
				r.t.Errorf("on %q, a text overflows its box or lacks a glyph: %+v", r.Scene(), mark)
			}
		}
	}
	return r.Canvas.Marks()
}

// Named returns the things that Canvas.Mark gave a name.
func (r *Rig) Named(name string) (found []display.Mark) {
	r.t.Helper()
	for _, mark := range r.Marks() {
		if mark.Name == name {
			found = append(found, mark)
		}
	}
	return found
}

// Texts returns all that is written on the screen.
func (r *Rig) Texts() (texts []string) {
	r.t.Helper()
	for _, mark := range r.Marks() {
		if mark.Text != "" {
			texts = append(texts, mark.Text)
		}
	}
	return texts
}

// Says reports whether any text on the screen holds a phrase.
func (r *Rig) Says(phrase string) bool {
	r.t.Helper()
	return slices.ContainsFunc(r.Texts(), func(text string) bool { return strings.Contains(text, phrase) })
}

// MustSay fails the test unless the screen Says each phrase.
func (r *Rig) MustSay(phrases ...string) {
	r.t.Helper()
	for _, phrase := range phrases {
		if !r.Says(phrase) {
			r.t.Fatalf("%q does not say %q, but %q", r.Scene(), phrase, r.Texts())
		}
	}
}

// Find returns the middle of the button that carries exactly a text or, if none does, of the last such text.
func (r *Rig) Find(text string) display.Vec {
	r.t.Helper()
	var places []display.Vec
	for _, mark := range r.Marks() {
		if mark.Text == text {
			places = append(places, mark.Box.Centre())
		}
	}
	if len(places) == 0 {
		r.t.Fatalf("%q has no %q, but %q", r.Scene(), text, r.Texts())
	}
	for _, button := range slices.Backward(r.Named("button")) {
		if slices.ContainsFunc(places, button.Box.Contains) {
			return button.Box.Centre()
		}
	}
	return places[len(places)-1]
}
