package rules

import (
	"marquee/games"
	"marquee/games/bricks/rules/worlds"
)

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
	rules  *Rules
	random games.Rand

	landing games.Fixed // where it expected the ball when it last made a plan
	stance  games.Fixed // where it means to stand, measured from there
	holding int32       // ticks for which the paddle has held a ball
}

// NewBot is games.Game.Bot.
func NewBot(played games.Rules, seat int, skill games.Skill) func(*games.Input) {
	if r, is := played.(*Rush); is {
		return worlds.NewPilot(r.Game, seat, skill).Play
	}
	r := played.(*Rules)
	b := &bot{talent: talents[skill], rules: r, random: games.NewRand(r.seed, botStream)}
	return b.play
}

func (b *bot) play(in *games.Input) {
	gap := (b.goal() - b.rules.Paddle.X).Floor()
	in.Axes[0][0] = int16(within(gap/2, b.speed))
	b.holding++
	if b.rules.heldBall() == nil {
		b.holding = 0
	}
	if b.holding > serveDelay {
		in.Held[0] |= ReleaseBit
	}
}

func (r *Rules) heldBall() *Ball {
	for i := range r.Balls {
		if r.Balls[i].Held > 0 {
			return &r.Balls[i]
		}
	}
	return nil
}

// goal is where the paddle should go now.
func (b *bot) goal() games.Fixed {
	urgent, landing, ticks := b.nextLanding()
	if urgent == nil {
		return b.rules.Paddle.X
	}
	if prize, found := b.prize(landing, ticks); found {
		return prize
	}
	if urgent.Course.towards.y < 0 {
		b.landing = -FieldWidth
		return (urgent.At.X + FieldWidth/2) / 2
	}
	if (landing - b.landing).Abs() > BallRadius {
		b.landing, b.stance = landing, b.plan(landing)
	}
	return landing + b.stance
}

// nextLanding finds the ball that can come down first, if no brick is in its way.
func (b *bot) nextLanding() (urgent *Ball, x games.Fixed, ticks int32) {
	for i := range b.rules.Balls {
		one := &b.rules.Balls[i]
		if !one.Live || one.Held > 0 || one.At.Y > paddleTop+paddleHeight {
			continue
		}
		velocity := one.Course.Velocity(b.rules.speed())
		time := max(paddleTop-BallRadius-one.At.Y, 0).Div(velocity.Y.Abs())
		wait := time.Floor()
		if velocity.Y < 0 {
			wait += second / 3
		}
		if urgent == nil || wait < ticks {
			urgent, x, ticks = one, folded(one.At.X+velocity.X.Mul(time)), wait
		}
	}
	return urgent, x, ticks
}

// folded mirrors a place beyond the rails back into the field.
func folded(x games.Fixed) games.Fixed {
	const span = FieldWidth - 2*BallRadius
	x = (x - BallRadius).Abs() % (2 * span)
	return BallRadius + min(x, 2*span-x)
}

// prize finds a reward that leaves time to get back to the ball.
func (b *bot) prize(landing games.Fixed, ticks int32) (x games.Fixed, found bool) {
	const margin = 12 // ticks
	for _, d := range b.rules.Drops {
		wait := int32((paddleTop - d.At.Y) / DropSpeed)
		back := (d.At.X - landing).Abs().Floor() / b.speed
		if b.schemes && !d.Reward.Harmful() && wait >= 0 && wait < second/2 && wait+back+margin < ticks {
			return d.At.X, true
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
		stance -= b.aim(landing).Mul(b.rules.Paddle.reach())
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
	wall := &b.rules.Wall
	at, flight := games.Vec{X: landing, Y: paddleTop - BallRadius}, CourseFrom(spot)
	for bounces := range aimBounces {
		by := flight.Velocity(FieldWidth + FieldHeight)
		met := wall.meet(at, by)
		if met.what == nothing {
			break
		}
		if met.what >= 0 && wall.Bricks[met.what].Target() {
			return bounces
		}
		at, flight = at.Add(by.Scale(met.share)), flight.off(met.face)
	}
	return aimBounces
}
