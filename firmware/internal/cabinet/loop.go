package cabinet

import (
	"context"
	"time"

	"marquee/display"
	"marquee/display/sdlscreen"
	"marquee/firmware/internal/lobby"
	"marquee/games"
)

const (
	screenRetry = 2 * time.Second

	// A picture that has been the same for restAfter ticks, with nobody there, is drawn only every restingGap.
	restAfter  = 2 * games.TicksPerSecond
	restingGap = 6
)

// Supervisor is told that the frame loop turns, with or without a screen.
type Supervisor interface {
	Ready() // once
	Alive() // on every turn
}

// Run is the frame loop. It returns when ctx ends or the player leaves a windowed cabinet.
func (c *Cabinet) Run(ctx context.Context, supervisor Supervisor) {
	var clock clock
	var lastTry time.Duration
	started, shown := time.Now(), false
	supervisor.Ready()
	for ctx.Err() == nil && !c.Exiting {
		supervisor.Alive()
		now := time.Since(started)
		if c.Screen == nil && now-lastTry >= screenRetry {
			lastTry = now
			c.findScreen()
		}
		presented := c.frame(clock.advance(now))
		if presented && !shown {
			shown = true
			c.Log.Info("first frame")
		}
		time.Sleep(clock.rest(time.Since(started), presented))
	}
}

// frame reads input, steps, draws, and reports whether the screen had to change.
func (c *Cabinet) frame(ticks int, between float32) bool {
	c.Poll()
	for range ticks {
		c.Tick()
	}
	if c.Screen == nil {
		c.Canvas.Patches(func(display.Patch) {})
		return false
	}
	c.unchanged += ticks
	if c.unchanged > restAfter && c.unchanged < restAfter+restingGap {
		return false
	}
	c.Draw(between)
	presented, err := c.Screen.Present(c.Canvas)
	if c.unchanged = min(c.unchanged, restAfter); presented {
		c.unchanged = 0
	}
	if err != nil {
		c.Log.Error("lost the display", "cause", err)
		c.Screen.Close()
		c.Screen = nil
	}
	return presented
}

// findScreen tries the display again. Its textures start empty, so the scenes start over too.
func (c *Cabinet) findScreen() {
	screen, err := sdlscreen.Open(c.screenOptions)
	if err != nil {
		return
	}
	c.Log.Info("found a display")
	c.Screen = screen
	c.Canvas.Repaint()
	c.GoHome()
	lobby.OfferInterrupted(c.Cabinet)
	c.owner.OfferGuide()
}
