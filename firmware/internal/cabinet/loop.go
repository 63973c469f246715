package cabinet

import (
	"context"
	"time"

	"marquee/display"
	"marquee/firmware/internal/device/sdlscreen"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

const (
	screenRetry = 2 * time.Second

	// A picture that has been the same for restAfter ticks, with nobody there, is drawn only every
	// dozeTicks. Input is still looked for in every tick. Each doze ends on the lamps' beat, so that
	// they blink evenly with no waking of their own.
	restAfter = 2 * games.TicksPerSecond
	dozeTicks = ui.LampBeat
)

// Supervisor is told that the frame loop turns, with or without a screen.
type Supervisor interface {
	Ready() // once, after the first turn
	Alive() // on every turn
}

// Run is the frame loop. It returns when ctx ends or the player leaves a windowed cabinet.
func (c *Cabinet) Run(ctx context.Context, supervisor Supervisor) {
	var clock clock
	var lastTry time.Duration
	started, shown, ready := time.Now(), false, false
	for ctx.Err() == nil && !c.Exiting {
		supervisor.Alive()
		now := time.Since(started)
		if now-lastTry >= screenRetry {
			lastTry = now
			c.tendScreen()
		}
		ticks, between := clock.advance(now)
		presented := c.frame(ticks, between)
		if presented && !shown {
			shown = true
			c.Log.Info("first frame")
		}
		if !ready { // only now, since the services that wait for it would slow the first frame
			ready = true
			supervisor.Ready()
		}
		if c.resting() && ticks > 0 { // a frame with no tick has left its input unread
			c.hardware.Await(dozeTicks-c.ticks%dozeTicks+1, tick) // one more, since a look is a little shorter than a tick
			c.step(clock.slept(time.Since(started)))
		} else {
			time.Sleep(clock.rest(time.Since(started), presented))
		}
	}
}

func (c *Cabinet) resting() bool { return c.unchanged >= restAfter }

func (c *Cabinet) step(ticks int) {
	for range ticks {
		c.unchanged = min(c.unchanged+1, restAfter)
		c.Tick()
	}
}

// frame reads input, steps, draws, and reports whether the screen had to change.
func (c *Cabinet) frame(ticks int, between float32) bool {
	c.Poll()
	c.step(ticks)
	if c.Screen == nil {
		c.Canvas.Patches(func(display.Patch) {})
		return false
	}
	if !c.pace.draws(c.HalfRate()) {
		return false
	}
	c.Draw(between)
	presented, err := c.Screen.Present(c.Canvas)
	if presented {
		c.unchanged = 0
	}
	if err != nil {
		c.Log.Error("lost the display", "cause", err)
		c.closeScreen()
	}
	return presented
}

// tendScreen looks for a missing display. One that could be driven better is opened again, but
// only while that takes nothing from anybody.
func (c *Cabinet) tendScreen() {
	if c.Screen != nil && (!c.used || c.AtHome() || c.Unattended()) {
		if why := c.Screen.Outdated(); why != "" {
			c.Log.Info("opening the screen again", "cause", why)
			c.closeScreen()
		}
	}
	if c.Screen == nil {
		c.findScreen()
	}
}

func (c *Cabinet) logScreen() {
	p := c.Screen.Picture()
	c.Log.Info("opened a screen", "width", p.Width, "height", p.Height, "hertz", p.Hertz, "renderer", p.Renderer, "software", p.Software)
}

// findScreen tries the display again. Its textures start empty, so the scenes start over too.
func (c *Cabinet) findScreen() {
	screen, err := sdlscreen.Open(c.screenOptions)
	if err != nil {
		c.awaitScreen(err)
		return
	}
	c.Screen, c.noScreen = screen, ""
	c.logScreen()
	c.Canvas.Repaint()
	c.GoHome()
	c.Arcade.OfferInterrupted()
	c.owner.OfferGuide()
}

// awaitScreen logs each new reason for having no screen, which is all that a support file can tell of it.
func (c *Cabinet) awaitScreen(cause error) {
	if cause.Error() != c.noScreen {
		c.noScreen = cause.Error()
		c.Log.Warn("waiting for a display", "cause", cause)
	}
}
