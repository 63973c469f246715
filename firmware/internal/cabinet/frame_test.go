package cabinet

import (
	"image"
	"log/slog"
	"runtime"
	"testing"

	"marquee/display/sdlscreen"
	"marquee/firmware/internal/store"
	"marquee/games"
	"marquee/games/bricks"
	"marquee/input"
)

func open(t *testing.T) *Cabinet {
	t.Helper()
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	data := t.TempDir()
	kept, err := store.Open(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { kept.Close() })
	c, err := Open(Options{
		Store: kept, Data: data, Games: []*games.Game{bricks.Game}, Log: slog.New(slog.DiscardHandler),
		Screen: sdlscreen.Options{Memory: true, Size: image.Pt(320, 180)},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

// The games' own benchmarks stop at the draw list. This goes from SDL's events to SDL's renderer.
func TestAWholeFrameOfSteadyPlayAllocatesNothing(t *testing.T) {
	c := open(t)
	c.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: input.A})
	for range 4*games.TicksPerSecond + 10 { // past the countdown and the first chunk
		c.frame(1, 1)
		c.CatchUp()
	}
	c.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: input.Left})
	presented := 0
	allocations := testing.AllocsPerRun(20, func() {
		if c.frame(1, 1) {
			presented++
		}
	})
	if allocations > 0 || presented < 20 || c.Top().Name() != "play" {
		t.Errorf("%v allocations a frame, over %d frames of %s", allocations, presented, c.Top().Name())
	}
}

func TestAMenuAtRestIsSeldomDrawnYetAnswersInTheNextFrame(t *testing.T) {
	c := open(t)
	c.Canvas.Inspect()
	for tick := range restingGap {
		for range 10*games.TicksPerSecond + tick {
			c.frame(1, 1)
			c.CatchUp()
		}
		drawn := 0
		for range 10 * restingGap {
			c.Canvas.Begin(c.scale())
			if c.frame(1, 1) {
				t.Fatal("the menu has not come to rest")
			}
			drawn += min(len(c.Canvas.Marks()), 1)
		}
		button := []input.Button{input.Down, input.Up}[tick%2]
		c.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: button})
		c.queue.Push(input.Event{Kind: input.ButtonUp, Device: input.Buttons, Button: button})
		if answered := c.frame(1, 1); drawn != 10 || !answered {
			t.Errorf("drawn %d times in a second at rest; the next frame shows a press: %v", drawn, answered)
		}
	}
}
