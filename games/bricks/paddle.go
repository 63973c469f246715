package bricks

import "marquee/games"

// stretchSpeed is how fast each end of the paddle grows or shrinks, in units a tick.
const stretchSpeed = 3 * games.One

type paddle struct {
	x    games.Fixed // of its middle
	half games.Fixed // of its width
}

// move shifts the paddle, and takes it a step towards the half width that it should have.
func (p *paddle) move(units int16, half games.Fixed) {
	p.half += within(half-p.half, stretchSpeed)
	shift := games.Whole(within(int32(units), fieldWidth.Floor()))
	p.x = min(max(p.x+shift, p.half), fieldWidth-p.half)
}

func within[T ~int32](value, limit T) T { return min(max(value, -limit), limit) }

func (p *paddle) box() box {
	return box{games.Vec{X: p.x, Y: paddleTop + paddleHeight/2}, games.Vec{X: p.half, Y: paddleHeight / 2}}
}

// reach is how far from its middle the paddle still meets a ball's centre.
func (p *paddle) reach() games.Fixed { return p.half + ballRadius }

func (p *paddle) spotUnder(x games.Fixed) games.Fixed { return (x - p.x).Div(p.reach()) }

// seat is where a held ball rests.
func (p *paddle) seat(spot games.Fixed) games.Vec {
	x := p.x + spot.Mul(p.reach())
	return games.Vec{X: min(max(x, ballRadius), fieldWidth-ballRadius), Y: paddleTop - ballRadius}
}

// meet sweeps a ball against the paddle, which also saves one that is already level with it.
func (p *paddle) meet(from, by games.Vec) contact {
	met := meetLine(paddleTop-ballRadius-from.Y, by, facing{0, -1}, thePaddle)
	if met.what == nothing || from.Y > paddleTop+paddleHeight || (from.X+by.X.Mul(met.share)-p.x).Abs() > p.reach() {
		return noContact
	}
	return met
}
