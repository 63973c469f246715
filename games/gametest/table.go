package gametest

import (
	"fmt"
	"slices"
	"testing"

	"marquee/display"
	"marquee/display/audit"
	"marquee/games"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/testenv"
)

// EachShape runs a test on an inspected canvas of each usual shape, and of one that is nearly square.
func EachShape(t *testing.T, test func(*testing.T, *display.Canvas)) {
	t.Helper()
	canvas := display.NewCanvas(smallPanel)
	canvas.Inspect()
	squarish, _ := display.Shape(960, 1100)
	for _, size := range append(slices.Clone(shapes), squarish) {
		canvas.Resize(size)
		t.Run(fmt.Sprintf("%.0fx%.0f", size.X, size.Y), func(t *testing.T) { test(t, canvas) })
	}
}

// Table is a game on a canvas, for the tests of its view.
type Table struct {
	*show.Show
	Canvas *display.Canvas
	Bot    func(*games.Input) // an expert at first
	Heard  []Heard            // in the last tick

	in    games.Input
	frame input.Frame
}

// Heard is a cue that was played, from -1 on the left to 1 on the right.
type Heard struct {
	Cue *games.Cue
	Pan float32
}

// SetTable starts a game. Its expert plays unseen until ready, if that is set, as in a game that was saved.
func SetTable(tb testing.TB, game *games.Game, setup games.Setup, canvas *display.Canvas, language string, ready func(games.Rules) bool) *Table {
	tb.Helper()
	match, err := playback.Start(game, run.Header{Setup: setup})
	if err != nil {
		tb.Fatal(err)
	}
	t := &Table{Canvas: canvas, Bot: match.Bots(games.Expert), Heard: make([]Heard, 0, 32)}
	for ready != nil && !ready(match.Rules) {
		if match.Over() {
			tb.Fatal("the game ended before it was ready")
		}
		t.in.Reset()
		t.Bot(&t.in)
		match.Step(&t.in)
	}
	hear := func(cue *games.Cue, _ int, pan float32) { t.Heard = append(t.Heard, Heard{cue, pan}) }
	t.Show, err = show.New(match, canvas, show.Options{Language: language, Play: hear})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(t.Close)
	return t
}

// Advance lets a tick pass, and draws nothing.
func (t *Table) Advance() {
	t.Heard = t.Heard[:0]
	if !t.Ready() {
		t.Rest()
		return
	}
	t.in.Reset()
	t.Control(&t.frame, &t.in)
	t.Bot(&t.in)
	t.Step(&t.in)
}

// Redraw makes the frame's draw list.
func (t *Table) Redraw() {
	t.Canvas.Begin(t.Canvas.Scale())
	t.Draw(t.Canvas, 0.5)
	t.Canvas.Patches(func(display.Patch) {})
}

// Tick is one whole frame: controls, step and draw list.
func (t *Table) Tick() {
	t.Advance()
	t.Redraw()
}

// Named returns the frame's marks that have any of some names. Texts have the empty one.
func (t *Table) Named(names ...string) []display.Mark {
	return slices.DeleteFunc(slices.Clone(t.Canvas.Marks()), func(mark display.Mark) bool { return !slices.Contains(names, mark.Name) })
}

// Says reports whether the frame shows one of the game's messages.
func (t *Table) Says(id string) bool {
	return slices.ContainsFunc(t.Canvas.Marks(), func(mark display.Mark) bool { return mark.Text == t.Words.Text(id) })
}

// Collisions lists the frame's faults of layout, and each pair of captions that cover each other: texts, marks
// with some names, the countdown, and the box of the hint on controls. A plate may hold what is drawn after it.
func (t *Table) Collisions(hint display.Rect, names ...string) []string {
	faults := audit.Faults(t.Canvas, audit.Options{World: true})
	captions := append(t.Named(append([]string{"", "countdown"}, names...)...), display.Mark{Name: "hint", Seen: hint})
	for i, caption := range captions {
		for _, under := range captions[:i] {
			shared := caption.Seen.Intersect(under.Seen)
			onItsPlate := caption.Text != "" && under.Text == "" && under.Seen.Contains(caption.Seen.Centre())
			bothTexts := caption.Text != "" && under.Text != ""
			if min(shared.W, shared.H) > 1 && !onItsPlate && !bothTexts {
				faults = append(faults, fmt.Sprintf("%q at %v covers %q at %v", caption.Name+caption.Text, caption.Seen, under.Name+under.Text, under.Seen))
			}
		}
	}
	return faults
}

// KeepsToItsBox fails if a picture strays from a box of any shape, or allocates once it has been drawn.
func KeepsToItsBox(t *testing.T, picture games.Illustration) {
	t.Helper()
	canvas := display.NewCanvas(1)
	for _, box := range []display.Rect{{X: 50, Y: 50, W: 200, H: 400}, {X: 50, Y: 50, W: 200, H: 200}, {X: 40, Y: 50, W: 1200, H: 400}, {X: 50, Y: 50, W: 800, H: 600}} {
		play := func() {
			for seconds := float32(0); seconds < 30; seconds += 0.73 {
				canvas.Begin(1)
				picture(canvas, box, seconds)
				for _, vertex := range canvas.Batch(display.Back).Vertices {
					if !box.Inset(-2).Contains(vertex.At) {
						t.Fatalf("at %.2f s the picture in %v reaches %v", seconds, box, vertex.At)
					}
				}
			}
		}
		play()
		allocations := testenv.Allocations(1, play)
		if allocations > 0 {
			t.Errorf("in %v the picture allocates %v times", box, allocations)
		}
	}
}
