package rig

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"marquee/display"
	"marquee/display/audit"
	"marquee/firmware/internal/device/sdlscreen"
	"marquee/internal/testenv"
)

// Marks draws the present frame, checks it, and returns what is on it until the next tick.
func (r *Rig) Marks() []display.Mark {
	r.t.Helper()
	if !r.drawn {
		r.drawn = true
		r.Draw(1)
		for _, fault := range r.faults() {
			r.report(fmt.Sprintf("on %q in %s at %.0fx%.0f, %s", r.Scene(), r.Visitor.Language, r.Canvas.Whole().W, r.Canvas.Whole().H, fault))
		}
	}
	return r.Canvas.Marks()
}

// faults holds a scene that is still sliding in only to its texts' own boxes.
func (r *Rig) faults() (faults []string) {
	if !r.Sliding() {
		watched := r.Unattended() || r.Scene() == "watch"
		return audit.Faults(r.Canvas, audit.Options{World: watched || r.Scene() == "play", Watched: watched})
	}
	for _, mark := range r.Canvas.Marks() {
		if mark.Overflows || mark.Missing {
			faults = append(faults, fmt.Sprintf("%q overflows its box or lacks a glyph", mark.Text))
		}
	}
	return faults
}

// report says each fault once, however many frames have it.
func (r *Rig) report(fault string) {
	r.t.Helper()
	if !slices.Contains(r.reported, fault) {
		r.reported = append(r.reported, fault)
		r.t.Error(fault)
	}
}

// Shapes returns the panels on which every screen must fit, besides 1280x720. The long tests add those between them.
func Shapes() []image.Point {
	all := []image.Point{{720, 1280}, {1024, 768}, {800, 480}, {2560, 1080}, {1280, 1024}, {1080, 1080}, {768, 1024}, {800, 1280}, {1200, 800}, {1280, 800}}
	return all[:shapeCount]
}

var shapeCount = testenv.Count(4, 10)

// ShotInEveryShape is Shot on the rig's own panel, and then on each of Shapes, where it adds the size to the name.
// No time passes, and the scene is laid out anew each time, as when the screen is turned.
// Back on its own panel it must show what it showed before.
func (r *Rig) ShotInEveryShape(name string) {
	r.t.Helper()
	r.InEveryShape(func(size string) { r.Shot(name + size) })
}

// InEveryShape is ShotInEveryShape for a look of the test's own, which is given what to add to a name.
func (r *Rig) InEveryShape(look func(size string)) {
	r.t.Helper()
	look("")
	own, before, scene := r.Screen, r.summary(), r.Top()
	for _, panel := range Shapes() {
		r.Screen, r.drawn = r.otherScreen(panel), false
		look(fmt.Sprintf("-%dx%d", panel.X, panel.Y))
	}
	r.Screen, r.drawn = own, false
	if shooting() {
		r.Canvas.Repaint()
	}
	if after := r.summary(); r.Top() != scene || !slices.Equal(after, before) {
		r.t.Errorf("turning the screen changed %s from %q to %q", r.Scene(), before, after)
	}
}

// times are read from the real clock, which goes on.
var times = regexp.MustCompile(`[\d-]+ \d+:\d+`)

// summary lists the texts and the named things, in which the focus has its index.
func (r *Rig) summary() (all []string) {
	r.t.Helper()
	for _, mark := range r.Marks() {
		all = append(all, fmt.Sprint(times.ReplaceAllString(mark.Text, ""), mark.Name, mark.Index))
	}
	return all
}

// otherScreen returns a screen in memory of a panel's shape. Unless pictures are wanted, it is
// at the scale of the rig's own, so that the canvas need not paint its letters and sprites again.
func (r *Rig) otherScreen(panel image.Point) *sdlscreen.Screen {
	r.t.Helper()
	if shooting() {
		r.Canvas.Repaint()
	} else {
		size, _ := display.Shape(float32(panel.X), float32(panel.Y))
		panel = image.Pt(int(size.X*r.Canvas.Scale()+0.5), int(size.Y*r.Canvas.Scale()+0.5))
	}
	if r.others[panel] == nil {
		screen, err := sdlscreen.Open(sdlscreen.Options{Memory: true, Size: panel})
		r.must(err)
		r.t.Cleanup(screen.Close)
		r.others[panel] = screen
	}
	return r.others[panel]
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
