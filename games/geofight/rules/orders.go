package rules

import "marquee/games"

// How orders are recorded. Both sticks are coarse on purpose: a run grows only when they change.
const (
	walkXAxis = 0
	walkYAxis = 1
	aimAxis   = 2

	walkSteps = 16 // from standing to full speed
	aimShift  = 7  // leaves 512 directions

	fireBit = 1 << 0
	aimBit  = 1 << 1
	holdBit = 1 << 2
)

// Orders is what the player asks for in one tick, whatever the controls.
type Orders struct {
	Walk   games.Vec // at most one unit long
	Aim    games.Angle
	Aiming bool // aim counts; without it, firing picks the nearest enemy in sight
	Firing bool
	Hold   bool // keep the last aim
}

// ReadOrders decodes a seat's part of a tick's input.
func ReadOrders(in *games.Input, seat int) Orders {
	axes, held := in.Axes[seat], in.Held[seat]
	lean := func(axis int16) games.Fixed { return games.Fixed(axis) * (unit / walkSteps) }
	return Orders{
		Walk:   Limit(games.Vec{X: lean(axes[walkXAxis]), Y: lean(axes[walkYAxis])}, unit),
		Aim:    games.Angle(axes[aimAxis]) << aimShift,
		Aiming: held&aimBit != 0,
		Firing: held&fireBit != 0,
		Hold:   held&holdBit != 0,
	}
}

// Write encodes the orders in a seat's part of a tick's input.
func (o Orders) Write(in *games.Input, seat int) {
	steps := func(lean games.Fixed) int16 { return int16((lean*walkSteps + unit/2).Floor()) }
	in.Axes[seat][walkXAxis], in.Axes[seat][walkYAxis] = steps(o.Walk.X), steps(o.Walk.Y)
	if o.Aiming {
		in.Axes[seat][aimAxis] = int16((o.Aim + 1<<(aimShift-1)) >> aimShift)
		in.Held[seat] |= aimBit
	}
	if o.Firing {
		in.Held[seat] |= fireBit
	}
	if o.Hold {
		in.Held[seat] |= holdBit
	}
}
