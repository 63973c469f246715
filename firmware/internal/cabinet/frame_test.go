package cabinet

import (
	"image"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"marquee/firmware/internal/device/gpio/fakechip"
	"marquee/firmware/internal/device/sdlscreen"
	"marquee/firmware/internal/store"
	"marquee/games"
	"marquee/games/bricks"
	"marquee/input"
	"marquee/internal/testenv"
)

func open(t *testing.T, settings string) *Cabinet {
	t.Helper()
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	data := t.TempDir()
	card := filepath.Join(t.TempDir(), "marquee.txt")
	if err := os.WriteFile(card, []byte("[lamps]\na = 5\nstart = 6\n"+settings), 0o600); err != nil {
		t.Fatal(err)
	}
	noon := time.Date(2031, 6, 1, 12, 0, 0, 0, time.UTC)
	machine := store.Machine{BootID: "test", Uptime: func() time.Duration { return time.Hour }, Clock: func() (time.Time, bool) { return noon, true }}
	c, err := Open(Options{
		OpenStore: func() (*store.Store, error) { return store.OpenOn(t.Context(), data, machine) },
		Data:      data, Settings: card, Chip: &fakechip.Chip{}, Games: []*games.Game{bricks.Game}, Log: slog.New(slog.DiscardHandler),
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
	c := open(t, "")
	c.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: input.A})
	for range 4*games.TicksPerSecond + 10 { // past the countdown and the first chunk
		c.frame(1, 1)
		c.CatchUp()
	}
	c.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: input.Left})
	presented := 0
	allocations := testenv.Allocations(20, func() {
		if c.frame(1, 1) {
			presented++
		}
	})
	if allocations > 0 || presented < 20 || c.Top().Name() != "play" {
		t.Errorf("%v allocations in %d frames of %s", allocations, presented, c.Top().Name())
	}
}

// presents counts the frames that reach the screen in so many ticks.
func (c *Cabinet) presents(ticks int) (frames int) {
	for range ticks {
		if c.frame(1, 1) {
			frames++
		}
		c.CatchUp()
	}
	return frames
}

func (c *Cabinet) press(button input.Button) {
	c.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: button})
	c.queue.Push(input.Event{Kind: input.ButtonUp, Device: input.Buttons, Button: button})
}

func TestAStillMenuRestsYetAnswersInTheNextFrame(t *testing.T) {
	c := open(t, "")
	c.press(input.B)
	for _, button := range []input.Button{input.Up, input.Down} {
		c.presents(10 * games.TicksPerSecond)
		if c.frame(1, 1) || !c.resting() {
			t.Fatal("the menu has not come to rest")
		}
		c.press(button)
		if !c.frame(1, 1) || c.resting() {
			t.Error("the next frame does not show a press")
		}
	}
}

func TestHomePresentsThirtyFramesASecondYetAnswersInTheNextFrame(t *testing.T) {
	const seconds = 3
	c := open(t, "")
	frames := c.presents(seconds * games.TicksPerSecond)
	if frames != 30*seconds {
		t.Errorf("left alone, it presented %d frames in %d s", frames, seconds)
	}
	frames = 0
	for press := range seconds * 12 { // five ticks apart, so that they fall on both kinds of frame
		c.press([]input.Button{input.Down, input.Up}[press%2])
		if c.presents(1) != 1 {
			t.Errorf("the next frame does not show press %d", press)
		}
		frames += 1 + c.presents(4)
		if c.frame(0, 0.5) {
			t.Error("a faster screen got a frame between two ticks")
		}
	}
	if frames > 30*seconds || !c.AtHome() {
		t.Errorf("under a busy stick, %s presented %d frames in %d s", c.Top().Name(), frames, seconds)
	}
}

func TestOutsideOpeningHoursNoFrameIsPresentedUntilSomebodyComes(t *testing.T) {
	c := open(t, "[cabinet]\ntimezone = UTC\nhours = 18:00-02:00")
	for !c.Unattended() {
		c.Tick()
	}
	c.presents(games.TicksPerSecond)
	frames := c.presents(10 * 60 * games.TicksPerSecond)
	if frames > 0 || !c.resting() {
		t.Errorf("it presented %d frames in ten minutes, and dozes: %v", frames, c.resting())
	}
	c.press(input.A)
	if !c.frame(1, 1) || !c.AtHome() {
		t.Error("the next frame does not show the home screen")
	}
}
