package bricks

import "marquee/games"

// mostContacts bounds the work of a tick for a ball wedged between bricks.
const mostContacts = 8

// course is the way a ball flies. Its slope stays between flattest and steepest,
// so that no ball ever travels flat or straight up and down.
type course struct {
	towards facing // always a corner
	slope   games.Angle
}

func (c course) velocity(speed games.Fixed) games.Vec {
	v := c.slope.Vec(speed)
	return games.Vec{X: v.X * c.towards.x, Y: v.Y * c.towards.y}
}

// off is the course after a bounce: a side mirrors it, and a corner sends it off diagonally.
func (c course) off(face facing) course {
	if face.x != 0 {
		c.towards.x = face.x
	}
	if face.y != 0 {
		c.towards.y = face.y
	}
	if face.corner() {
		c.slope = games.QuarterTurn / 2
	}
	return c
}

// tilted is the course made steeper by some degrees, or flatter.
func (c course) tilted(degrees int32) course {
	slope := int32(c.slope) + degrees*int32(degree)
	c.slope = games.Angle(min(max(slope, int32(flattest)), int32(steepest)))
	return c
}

// courseFrom is how a ball leaves the paddle, from -One at its left end to One at its right.
func courseFrom(spot games.Fixed) course {
	lean := games.Angle(games.Fixed(widestShot).Mul(min(spot.Abs(), games.One)))
	leaving := course{facing{1, -1}, min(games.QuarterTurn-lean, steepest)}
	if spot < 0 {
		leaving.towards.x = -1
	}
	return leaving
}

type ball struct {
	live   bool
	at     games.Vec
	course course
	held   int32       // ticks until the paddle lets it go
	spot   games.Fixed // where the paddle holds it, as for courseFrom
	idle   int32       // ticks since it met the paddle or harmed the wall
}

func (b *ball) box() box { return box{centre: b.at}.grown(ballRadius) }

func (r *rules) ballIn(area box) bool {
	for i := range r.balls {
		if b := &r.balls[i]; b.live && b.box().overlaps(area) {
			return true
		}
	}
	return false
}

// hold puts a ball on the paddle for some ticks.
func (r *rules) hold(b *ball, spot games.Fixed, ticks int32) {
	*b = ball{live: true, at: r.paddle.seat(spot), course: courseFrom(spot), held: ticks, spot: spot}
}

// moveBalls plays every ball's tick, and reports whether any is left.
func (r *rules) moveBalls(release bool, out *games.Events) (anyLeft bool) {
	for i := range r.balls {
		b := &r.balls[i]
		switch {
		case !b.live:
		case b.held > 0:
			r.carry(b, release, out)
		case b.idle >= recallAfter:
			out.Emit(games.Event{Kind: recalled, At: b.at})
			r.hold(b, r.serveSpot(), stickyTicks)
		default:
			r.fly(b, out)
		}
		anyLeft = anyLeft || b.live
	}
	return anyLeft
}

func (r *rules) carry(b *ball, release bool, out *games.Events) {
	b.at = r.paddle.seat(b.spot)
	if expires(&b.held) || release {
		b.held = 0
		out.Emit(games.Event{Kind: launched, At: b.at})
	}
}

// fly sweeps a ball through one tick, from each contact to the next.
func (r *rules) fly(b *ball, out *games.Events) {
	b.idle++
	travel := r.speed()
	for range mostContacts {
		by := b.course.velocity(travel)
		met := r.wall.meet(b.at, by).orSooner(r.paddle.meet(b.at, by))
		if met.what == nothing {
			b.at = b.at.Add(by)
			break
		}
		b.at = b.at.Add(by.Scale(met.share))
		travel -= travel.Mul(met.share)
		if r.bounce(b, met, out); b.held > 0 {
			break
		}
	}
	if b.at.Y > pitDepth {
		b.live = false
		out.Emit(games.Event{Kind: ballLost, At: b.at})
	}
}

func (r *rules) bounce(b *ball, met contact, out *games.Events) {
	switch met.what {
	case thePaddle:
		r.returnBall(b, out)
	case theRail:
		b.course = b.course.off(met.face)
		out.Emit(games.Event{Kind: railHit, At: b.at, A: int32(met.face.x)})
	default:
		r.meetBrick(b, met, out)
	}
	if b.idle > nudgeAfter {
		b.course = b.course.tilted(r.random.Between(-4, 8))
	}
}

func (r *rules) returnBall(b *ball, out *games.Events) {
	spot := r.paddle.spotUnder(b.at.X)
	b.course, b.idle = courseFrom(spot), 0
	r.streak = 0
	r.returns++
	if r.has(sticky) {
		r.hold(b, spot, stickyTicks)
	}
	out.Emit(games.Event{Kind: returned, At: b.at})
}

func (r *rules) meetBrick(b *ball, met contact, out *games.Events) {
	kind := r.wall.bricks[met.what].kind
	if r.has(piercing) && kind != steel {
		r.smash(met.what, out)
		b.idle = 0
		return
	}
	b.course = b.course.off(met.face)
	if kind == chaos {
		b.course = b.course.tilted(r.random.Between(-40, 40))
	}
	if r.hit(met.what, b.at, out) {
		b.idle = 0
	}
}

// addBalls splits new balls off the first that is in play.
func (r *rules) addBalls(count int) {
	var parent ball
	for _, parent = range r.balls {
		if parent.live {
			break
		}
	}
	for i := range r.balls {
		if !r.balls[i].live && count > 0 {
			spot := games.Fixed(r.random.Between(int32(games.One/5), int32(games.One))) * games.Fixed(1-count%2*2)
			r.balls[i] = ball{live: true, at: parent.at, course: courseFrom(spot)}
			count--
		}
	}
}
