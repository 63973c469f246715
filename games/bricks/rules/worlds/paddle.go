package worlds

import "marquee/games"

const (
	stretchSpeed = 3 * unit    // of each end, in a tick
	sharedGround = 70 * unit   // how far each of two paddles reaches past the middle
	widestShot   = 62 * degree // from the vertical, off the paddle's very end
	narrowest    = 4 * degree
)

// Paddle is one player's bat.
type Paddle struct {
	X, Half games.Fixed
	Scalded int32 // ticks for which it stays short
}

// Range returns the ends of the ground that a seat's paddle moves on.
func (g *Game) Range(seat int) (left, right games.Fixed) {
	switch {
	case len(g.Paddles) == 1:
		return 0, Width
	case seat == 0:
		return 0, Width/2 + sharedGround
	}
	return Width/2 - sharedGround, Width
}

func (g *Game) movePaddle(seat int, units int16) {
	p := &g.Paddles[seat]
	expires(&p.Scalded)
	p.Half += within(g.paddleHalf(seat)-p.Half, stretchSpeed)
	left, right := g.Range(seat)
	p.X = min(max(p.X+games.Whole(within(int32(units), Width.Floor())), left+p.Half), right-p.Half)
}

// Reach is how far from its middle the paddle still meets a ball's centre.
func (p *Paddle) Reach() games.Fixed { return p.Half + BallRadius }

// nearestPaddle returns the seat whose paddle's middle is nearest to a place.
func (g *Game) nearestPaddle(x games.Fixed) int {
	if len(g.Paddles) > 1 && (g.Paddles[1].X-x).Abs() < (g.Paddles[0].X-x).Abs() {
		return 1
	}
	return 0
}

// CourseFrom is how a ball leaves the paddle, from -One at its left end to One at its right.
func CourseFrom(spot games.Fixed) games.Vec {
	lean := max(games.Angle(games.Fixed(widestShot).Mul(min(spot.Abs(), unit))), narrowest)
	if spot < 0 {
		lean = -lean
	}
	return (lean - games.QuarterTurn).Vec(unit)
}

func within[T ~int32](value, limit T) T { return min(max(value, -limit), limit) }
