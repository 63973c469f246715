package worlds

import "marquee/games"

const (
	longestStep = 9 * unit // under a ball's radius, so that it passes through nothing
	meteorSpeed = 22 * unit
	leastRise   = unit * 36 / 100 // of a course, so that no ball travels flat
)

// Ball is in play while it is Live.
type Ball struct {
	Live   bool
	At     games.Vec
	Course games.Vec // of length One
	Held   int32     // ticks until the paddle lets it go
	Meteor bool      // it flies straight up, through every brick
	Behind bool      // it has been in the loft, so that its bricks are worth more
	Hits   int32     // in this flight

	seat int
	spot games.Fixed // where the paddle holds it, as for CourseFrom
	idle int32       // ticks since it met the paddle or did harm
}

// serve puts the balls on the paddles.
func (g *Game) serve() {
	count := len(g.Paddles) + int(g.Perks[Twin])
	if g.Twist == TwoBalls {
		count++
	}
	side := games.Fixed(1 - 2*g.random.Below(2))
	for i := range min(count, MostBalls) {
		spot := side * games.Fixed(g.random.Between(int32(unit/4), int32(unit/2)))
		g.Balls[i] = Ball{Live: true, Course: CourseFrom(spot), Held: serveTicks + int32(i)*second/2, seat: i % len(g.Paddles), spot: spot}
		side = -side
	}
	g.rally = 0
	g.carryBalls()
}

func (g *Game) carryBalls() {
	for i := range g.Balls {
		if b := &g.Balls[i]; b.Held > 0 {
			p := &g.Paddles[b.seat]
			b.At = games.Vec{X: p.X + b.spot.Mul(p.Reach()), Y: PaddleTop - BallRadius}
		}
	}
}

// launchHeld lets go of the first ball that is held, if there is one.
func (g *Game) launchHeld(out *games.Events) bool {
	for i := range g.Balls {
		if b := &g.Balls[i]; b.Held > 0 {
			b.Held = 0
			out.Emit(games.Event{Kind: Launched, At: b.At})
			return true
		}
	}
	return false
}

// launchMeteors spends a cell on sending every ball straight up: to get behind the wall, or to save one that was missed.
func (g *Game) launchMeteors(out *games.Events) {
	if g.Meter < Cell {
		out.Emit(games.Event{Kind: Refused})
		return
	}
	launched := false
	for i := range g.Balls {
		if b := &g.Balls[i]; b.Live && !b.Meteor && b.At.Y > Loft {
			b.Meteor, b.Course, b.Hits, launched = true, games.Vec{Y: -unit}, 0, true
			out.Emit(games.Event{Kind: MeteorLaunched, At: b.At})
		}
	}
	if launched {
		g.Meter -= Cell
		g.stopped = shortStop
	}
}

func (g *Game) charge(by int32, out *games.Events) {
	before := g.Meter / Cell
	g.Meter = min(g.Meter+by, MostCells*Cell)
	if g.Meter/Cell > before {
		out.Emit(games.Event{Kind: Charged, A: g.Meter / Cell})
	}
}

// countHit rewards a ball for harm done: the longer its flight, the more.
func (g *Game) countHit(b *Ball, out *games.Events) {
	b.idle = 0
	if !b.Meteor {
		b.Hits++
		g.charge(g.chargeFor(b.Hits), out)
	}
}

// addBall sends another ball up from a place, if there is room for one.
func (g *Game) addBall(at games.Vec) {
	for i := range g.Balls {
		if !g.Balls[i].Live {
			g.Balls[i] = Ball{Live: true, At: at, Course: CourseFrom(games.Fixed(g.random.Between(int32(-unit), int32(unit))))}
			return
		}
	}
}

// moveBalls plays every ball's tick, and reports whether any is left.
func (g *Game) moveBalls(out *games.Events) (anyLeft bool) {
	g.carryBalls()
	speed := g.Speed()
	for i := range g.Balls {
		switch b := &g.Balls[i]; {
		case !b.Live:
		case b.Held == 0:
			g.fly(b, speed, out)
		case expires(&b.Held):
			out.Emit(games.Event{Kind: Launched, At: b.At})
		}
	}
	for i := range g.Balls {
		anyLeft = anyLeft || g.Balls[i].Live
	}
	return anyLeft
}

func (g *Game) fly(b *Ball, speed games.Fixed, out *games.Events) {
	b.idle++
	if b.Meteor {
		speed = max(meteorSpeed, speed)
	} else {
		g.disturb(b, out)
	}
	var scratch [MostBricks]uint8
	near, steps := g.Wall.near(scratch[:0], b.At, speed+g.touch(b)), speed/longestStep+1
	for range steps {
		b.At = b.At.Add(b.Course.Scale(speed / steps))
		if len(near) > 0 {
			g.meetBricks(b, near, out)
		}
		if g.Boss.Health > 0 {
			g.meetBoss(b, out)
		}
		g.meetRails(b, out)
		if b.At.Y >= PaddleTop-BallRadius && b.Course.Y > 0 {
			g.meetFloor(b, out)
		}
	}
	switch {
	case b.At.Y > pit:
		b.Live = false
		out.Emit(games.Event{Kind: BallLost, At: b.At})
	case b.At.Y > loftEnds:
		b.Behind = false
	case b.At.Y < Loft && !b.Behind:
		b.Behind = true
		out.Emit(games.Event{Kind: WentBehind, At: b.At})
	}
}

// touch is how far from its centre a ball meets bricks.
func (g *Game) touch(b *Ball) games.Fixed {
	if b.Meteor {
		return 2*BallRadius + 26*unit*games.Fixed(g.Perks[Comet])
	}
	return BallRadius
}

func (g *Game) meetRails(b *Ball, out *games.Events) {
	var facing games.Vec
	switch {
	case b.At.X < BallRadius:
		b.At.X, facing.X = BallRadius, unit
	case b.At.X > Width-BallRadius:
		b.At.X, facing.X = Width-BallRadius, -unit
	case b.At.Y < BallRadius:
		b.At.Y, facing.Y = BallRadius, unit
	default:
		return
	}
	if b.Meteor && facing.Y > 0 {
		// It leaves flat and inwards, to land on the wall's back and not in its own hole.
		b.Meteor, b.Course = false, (24 * degree).Vec(unit)
		if b.At.X > Width/2 {
			b.Course.X = -b.Course.X
		}
	} else if !g.bounce(b, facing) {
		return
	}
	out.Emit(games.Event{Kind: RailHit, At: b.At, A: facing.X.Floor()})
}

// meetFloor returns a ball from a paddle, which also saves one that is already level with it, or from the net.
func (g *Game) meetFloor(b *Ball, out *games.Events) {
	seat := g.nearestPaddle(b.At.X)
	p := &g.Paddles[seat]
	switch {
	case b.At.Y <= PaddleTop+PaddleHeight && (b.At.X-p.X).Abs() <= p.Reach():
		b.Course = CourseFrom((b.At.X - p.X).Div(p.Reach()))
		out.Emit(games.Event{Kind: Returned, Seat: int32(seat), At: b.At})
		if g.Perks[Guns] > 0 || g.Twist == Armed {
			g.shoot(p, out)
		}
	case b.At.Y >= NetLine-BallRadius && (g.Grace > 0 || g.Net):
		b.Course.Y, g.Net = -b.Course.Y, g.Net && g.Grace > 0
		g.Chain = 0
		g.slip()
		out.Emit(games.Event{Kind: Netted, At: b.At})
	default:
		return
	}
	b.Hits, b.idle = 0, 0
}

// bounce mirrors a ball's course in a surface, unless it is already leaving it.
func (g *Game) bounce(b *Ball, facing games.Vec) bool {
	into := b.Course.X.Mul(facing.X) + b.Course.Y.Mul(facing.Y)
	if into >= 0 {
		return false
	}
	course := b.Course.Sub(facing.Scale(2 * into))
	if b.idle > nudgeAfter {
		course = turned(course, games.Degrees(g.random.Between(-14, 14)).Vec(unit))
	}
	b.Course = steep(course, course.Y >= 0)
	return true
}

// steep gives a course its length, and keeps it going down, or up, by at least leastRise.
func steep(course games.Vec, down bool) games.Vec {
	const mostRun = unit * 933 / 1000 // what leastRise leaves
	course = course.WithLength(unit)
	sign := -unit
	if down {
		sign = unit
	}
	switch {
	case course.Y.Mul(sign) >= leastRise:
		return course
	case course.X < 0:
		return games.Vec{X: -mostRun, Y: leastRise.Mul(sign)}
	}
	return games.Vec{X: mostRun, Y: leastRise.Mul(sign)}
}

// turned rotates v as far as takes the x axis to a direction.
func turned(v, along games.Vec) games.Vec {
	return games.Vec{X: v.X.Mul(along.X) - v.Y.Mul(along.Y), Y: v.X.Mul(along.Y) + v.Y.Mul(along.X)}
}

func unturned(v, along games.Vec) games.Vec { return turned(v, games.Vec{X: along.X, Y: -along.Y}) }
