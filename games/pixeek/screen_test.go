package pixeek_test

import (
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek"
	"marquee/games/pixeek/pixeektest"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
)

const second = games.TicksPerSecond

// screen is a live game, played through the input queue and read from what is drawn.
type screen struct {
	*show.Show
	tb     testing.TB
	canvas *display.Canvas
	queue  input.Queue
	cues   []played
}

type played struct {
	cue       *games.Cue
	semitones int
	pan       float32
}

func open(tb testing.TB, setup games.Setup, options show.Options) *screen {
	tb.Helper()
	s := openAt(tb, 800.0/display.Width, setup, options)
	s.wait(second / 2)
	return s
}

func openAt(tb testing.TB, scale float32, setup games.Setup, options show.Options) *screen {
	tb.Helper()
	match, err := playback.Start(pixeek.Game, run.Header{Setup: setup})
	if err != nil {
		tb.Fatal(err)
	}
	s := &screen{tb: tb, canvas: display.NewCanvas(scale)}
	s.canvas.Inspect()
	options.Play = func(cue *games.Cue, semitones int, pan float32) { s.cues = append(s.cues, played{cue, semitones, pan}) }
	if s.Show, err = show.New(match, s.canvas, options); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(s.Close)
	return s
}

func (s *screen) wait(ticks int) {
	for range ticks {
		frame := s.queue.Next()
		s.Settle()
		if !s.Ready() {
			s.Rest()
			continue
		}
		var in games.Input
		s.Control(frame, &in)
		s.Step(&in)
	}
}

func (s *screen) scores() [2]int64 { return s.Match.Rules.Status().Scores }

// look draws a frame and returns what is on it.
func (s *screen) look() []display.Mark {
	s.canvas.Begin(s.canvas.Scale())
	s.Draw(s.canvas, 1)
	s.canvas.Patches(func(display.Patch) {})
	return slices.Clone(s.canvas.Marks())
}

// frame draws a frame and returns its vertices.
func (s *screen) frame() (all []display.Vertex) {
	s.look()
	for layer := display.Back; layer <= display.Front; layer++ {
		all = append(all, s.canvas.Batch(layer).Vertices...)
	}
	return all
}

func (s *screen) says(text string) (display.Mark, bool) {
	for _, mark := range s.look() {
		if strings.Contains(mark.Text, text) {
			return mark, true
		}
	}
	return display.Mark{}, false
}

// pictures returns the pictures in a part of the screen that its word bar asks for, or those that it does not.
func (s *screen) pictures(part display.Rect, asked bool) []display.Mark {
	return pixeektest.Pictures(s.look(), part, asked)
}

func (s *screen) picture(part display.Rect, asked bool) display.Vec {
	s.tb.Helper()
	found := s.pictures(part, asked)
	if len(found) == 0 {
		s.tb.Fatalf("no picture (asked for: %t) among %+v", asked, s.look())
	}
	return found[len(found)/2].Box.Centre()
}

func (s *screen) finger(kind input.Kind, finger int64, at display.Vec) {
	s.queue.Push(input.Event{Kind: kind, Device: input.Touch, Source: finger, At: input.Point(at)})
}

// tap touches a place, and waits until a find would have landed.
func (s *screen) tap(at display.Vec) {
	s.finger(input.PointerDown, 1, at)
	s.wait(2)
	s.finger(input.PointerUp, 1, at)
	s.wait(3 * second / 4)
}

func (s *screen) press(pad int, button input.Button) {
	s.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Pad: pad, Button: button})
	s.queue.Push(input.Event{Kind: input.ButtonUp, Device: input.Buttons, Pad: pad, Button: button})
	s.wait(1)
}

// steerTo moves a part of the screen's cursor onto a place, by stick.
func (s *screen) steerTo(pad int, part display.Rect, place display.Vec) {
	s.tb.Helper()
	for range 60 {
		s.wait(8)
		marks := s.look()
		at := slices.IndexFunc(marks, func(m display.Mark) bool { return m.Name == "focus" && part.Contains(m.Box.Centre()) })
		if at < 0 {
			s.press(pad, input.Up)
			continue
		}
		switch focus := marks[at].Box; {
		case focus.Contains(place):
			return
		case place.X < focus.X:
			s.press(pad, input.Left)
		case place.X > focus.Right():
			s.press(pad, input.Right)
		case place.Y < focus.Y:
			s.press(pad, input.Up)
		default:
			s.press(pad, input.Down)
		}
	}
	s.tb.Fatalf("the cursor never reached %v", place)
}

var (
	whole       = display.Whole
	left, right = whole.Column(0, 2, 0), whole.Column(1, 2, 0)
)
