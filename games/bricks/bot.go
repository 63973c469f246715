package bricks

import "marquee/games"

// talent is how a bot plays.
type talent struct {
	speed   int32       // of its paddle, in units a tick
	slip    games.Fixed // it misjudges a landing by up to so many ticks of the ball's flight
	schemes bool        // it aims its shots and fetches rewards
}

var talents = map[games.Skill]talent{
	games.Novice: {speed: 12, slip: 15 * games.One},
	games.Expert: {speed: 26, slip: games.One / 3, schemes: true},
}

const (
	aimSpots   = 17 // places on the paddle that an expert considers
	aimBounces = 3
	serveDelay = second
)

type bot struct {
	talent
	rules  *rules
	random games.Rand

	landing games.Fixed // where it expected the ball when it last made a plan
	stance  games.Fixed // where it means to stand, measured from there
	holding int32       // ticks for which the paddle has held a ball
}

func newBot(played games.Rules, _ int, skill games.Skill) func(*games.Input) {
	r := played.(*rules)
	b := &bot{talent: talents[skill], rules: r, random: games.NewRand(r.seed, botStream)}
	return b.play
}

func (b *bot) play(in *games.Input) {
	gap := (b.goal() - b.rules.paddle.x).Floor()
	in.Axes[0][0] = int16(within(gap/2, b.speed))
	if b.holding++; b.rules.heldBall() == nil {
		b.holding = 0
	}
	if b.holding > serveDelay {
		in.Held[0] |= releaseBit
	}
}

func (r *rules) heldBall() *ball {
	for i := range r.balls {
		if r.balls[i].held > 0 {
			return &r.balls[i]
		}
	}
	return nil
}

// goal is where the paddle should go now.
func (b *bot) goal() games.Fixed {
	urgent, landing, ticks := b.nextLanding()
	if urgent == nil {
		return b.rules.paddle.x
	}
	if prize, found := b.prize(landing, ticks); found {
		return prize
	}
	if urgent.course.towards.y < 0 {
		b.landing = -fieldWidth
		return (urgent.at.X + fieldWidth/2) / 2
	}
	if (landing - b.landing).Abs() > ballRadius {
		b.landing, b.stance = landing, b.plan(landing)
	}
	return landing + b.stance
}

// nextLanding finds the ball that can come down first, if no brick is in its way.
func (b *bot) nextLanding() (urgent *ball, x games.Fixed, ticks int32) {
	for i := range b.rules.balls {
		one := &b.rules.balls[i]
		if !one.live || one.held > 0 || one.at.Y > paddleTop+paddleHeight {
			continue
		}
		velocity := one.course.velocity(b.rules.speed())
		time := max(paddleTop-ballRadius-one.at.Y, 0).Div(velocity.Y.Abs())
		wait := time.Floor()
		if velocity.Y < 0 {
			wait += second / 3
		}
		if urgent == nil || wait < ticks {
			urgent, x, ticks = one, folded(one.at.X+velocity.X.Mul(time)), wait
		}
	}
	return urgent, x, ticks
}

// folded mirrors a place beyond the rails back into the field.
func folded(x games.Fixed) games.Fixed {
	const span = fieldWidth - 2*ballRadius
	x = (x - ballRadius).Abs() % (2 * span)
	return ballRadius + min(x, 2*span-x)
}

// prize finds a reward that leaves time to get back to the ball.
func (b *bot) prize(landing games.Fixed, ticks int32) (x games.Fixed, found bool) {
	const margin = 12 // ticks
	for _, d := range b.rules.drops {
		wait := int32((paddleTop - d.at.Y) / dropSpeed)
		back := (d.at.X - landing).Abs().Floor() / b.speed
		if b.schemes && !d.reward.harmful() && wait >= 0 && wait < second/2 && wait+back+margin < ticks {
			return d.at.X, true
		}
	}
	return 0, false
}

// plan chooses where to stand, measured from a landing.
func (b *bot) plan(landing games.Fixed) games.Fixed {
	most := int32(b.slip.Mul(b.rules.speed()))
	left, right := b.random.Between(0, most), b.random.Between(0, most) // so that small errors are the likeliest
	stance := games.Fixed(right - left)
	if b.schemes {
		stance -= b.aim(landing).Mul(b.rules.paddle.reach())
	}
	return stance
}

// aim picks the spot on the paddle from which the ball finds a brick in the fewest bounces.
func (b *bot) aim(landing games.Fixed) (best games.Fixed) {
	const widest = games.One * 4 / 5
	fewest, first := aimBounces+1, b.random.Below(aimSpots)
	for i := range aimSpots {
		spot := widest*2*games.Fixed((first+i)%aimSpots)/(aimSpots-1) - widest
		if bounces := b.bouncesToTarget(landing, spot); bounces < fewest {
			best, fewest = spot, bounces
		}
	}
	return best
}

func (b *bot) bouncesToTarget(landing, spot games.Fixed) int {
	wall := &b.rules.wall
	at, flight := games.Vec{X: landing, Y: paddleTop - ballRadius}, courseFrom(spot)
	for bounces := range aimBounces {
		by := flight.velocity(fieldWidth + fieldHeight)
		met := wall.meet(at, by)
		if met.what == nothing {
			break
		}
		if met.what >= 0 && wall.bricks[met.what].target() {
			return bounces
		}
		at, flight = at.Add(by.Scale(met.share)), flight.off(met.face)
	}
	return aimBounces
}
