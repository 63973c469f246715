package cabinet

import (
	"time"

	"marquee/games"
)

const (
	tick       = time.Second / games.TicksPerSecond
	maxCatchUp = 5        // ticks in one frame; after a longer stall the game has simply waited
	jitter     = tick / 8 // a frame this close to a tick long counts as one
)

// clock turns the times of frames into ticks. It is arithmetic only, on a time passed in.
type clock struct {
	last  time.Duration
	ahead time.Duration // how far the rules have run beyond the picture; under a tick
	drift time.Duration // what counting frames as whole ticks has put aside
}

// advance returns how many ticks to step for a frame that starts now, and how far the
// picture lies between the last two. A 60 Hz screen gets exactly one tick, shown whole.
func (c *clock) advance(now time.Duration) (ticks int, between float32) {
	passed := now - c.last
	c.last = now
	if (passed - tick).Abs() <= jitter {
		c.drift += passed - tick + c.takeAhead()
		passed = tick + c.drift.Truncate(tick)
		c.drift %= tick
	}
	ticks = int((passed - c.ahead + tick - 1) / tick)
	c.ahead += time.Duration(ticks)*tick - passed
	return min(ticks, maxCatchUp), 1 - float32(c.ahead)/float32(tick)
}

// slept returns the ticks that a doze has left to step, but for the one that is the next frame's.
func (c *clock) slept(now time.Duration) (ticks int) {
	missed := max((now-c.last).Truncate(tick)-tick, 0)
	c.last += missed
	return min(int(missed/tick), dozeTicks+maxCatchUp)
}

// takeAhead brings the picture level with the rules, so that input shows in the very next frame.
func (c *clock) takeAhead() time.Duration {
	owed := -c.ahead
	c.ahead = 0
	return owed
}

// rest is how long to sleep after a frame. One that waited for the display's vsync needs none.
func (c *clock) rest(now time.Duration, presented bool) time.Duration {
	spent := now - c.last
	if presented && spent > tick*2/3 {
		return 0
	}
	return tick - spent
}
