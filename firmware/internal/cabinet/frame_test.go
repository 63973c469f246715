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

// The games' own benchmarks stop at the draw list. This goes from SDL's events to SDL's renderer.
func TestAWholeFrameOfSteadyPlayAllocatesNothing(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	data := t.TempDir()
	kept, err := store.Open(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	defer kept.Close()
	c, err := Open(Options{
		Store: kept, Data: data, Games: []*games.Game{bricks.Game}, Log: slog.New(slog.DiscardHandler),
		Screen: sdlscreen.Options{Memory: true, Size: image.Pt(320, 180)},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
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
