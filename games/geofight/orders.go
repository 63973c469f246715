package geofight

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

// orders is what the player asks for in one tick, whatever the controls.
type orders struct {
	walk   games.Vec // at most one unit long
	aim    games.Angle
	aiming bool // aim counts; without it, firing picks the nearest enemy in sight
	firing bool
	hold   bool // keep the last aim
}

func readOrders(in *games.Input) orders {
	axes, held := in.Axes[0], in.Held[0]
	lean := func(axis int16) games.Fixed { return games.Fixed(axis) * (unit / walkSteps) }
	return orders{
		walk:   limit(games.Vec{X: lean(axes[walkXAxis]), Y: lean(axes[walkYAxis])}, unit),
		aim:    games.Angle(axes[aimAxis]) << aimShift,
		aiming: held&aimBit != 0,
		firing: held&fireBit != 0,
		hold:   held&holdBit != 0,
	}
}

func (o orders) write(in *games.Input) {
	steps := func(lean games.Fixed) int16 { return int16((lean*walkSteps + unit/2).Floor()) }
	in.Axes[0][walkXAxis], in.Axes[0][walkYAxis] = steps(o.walk.X), steps(o.walk.Y)
	if o.aiming {
		in.Axes[0][aimAxis] = int16((o.aim + 1<<(aimShift-1)) >> aimShift)
		in.Held[0] |= aimBit
	}
	if o.firing {
		in.Held[0] |= fireBit
	}
	if o.hold {
		in.Held[0] |= holdBit
	}
}
