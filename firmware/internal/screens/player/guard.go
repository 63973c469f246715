package player

import (
	"marquee/input"
)

// guard keeps a player who is still mashing or dragging from choosing anything. It opens once they
// have stopped for a moment, and never passes on a press that began before that.
type guard struct {
	open    bool
	quiet   int // ticks
	presses input.Filter
}

// watch takes a tick while the guard must stay shut.
func (g *guard) watch(frame *input.Frame) {
	g.presses.Observe(frame)
	g.presses.Forget()
	g.quiet++
	if interrupts(frame) || drags(frame) {
		g.quiet = 0
	}
}

// pass returns what the player does, or nil until they have once been quiet for so many ticks.
func (g *guard) pass(frame *input.Frame, ticks int) *input.Frame {
	if !g.open {
		g.watch(frame)
		g.open = g.quiet >= ticks
		return nil
	}
	g.presses.Observe(frame)
	return g.presses.Fresh()
}

func drags(frame *input.Frame) bool {
	const tremor = 2 // units in a tick, as of a hand that rests on the glass
	for _, pointer := range frame.Pointers {
		if max(pointer.Delta.X, -pointer.Delta.X, pointer.Delta.Y, -pointer.Delta.Y) > tremor {
			return true
		}
	}
	return false
}
