package worlds

import "marquee/games"

// talent is the limits of a bot that stands for a person. Errors are standard deviations.
type talent struct {
	reaction  int32       // ticks by which what it sees is old
	misjudge  games.Fixed // a landing, as a share of the way that the ball has still to go
	tremble   games.Fixed // of its hand, in units
	speed     int32       // of its hand, in units a tick
	lapseOdds int         // one ball in so many finds it looking elsewhere, for lapseTicks
	saveOdds  int         // of four missed balls, so many make it think of the meteor
	schemes   bool        // it aims, dodges, fetches gifts, and keeps a cell in reserve
}

var talents = map[games.Skill]talent{
	games.Novice: {reaction: 24, misjudge: unit * 14 / 100, tremble: 22 * unit, speed: 16, lapseOdds: 12, saveOdds: 1},
	games.Expert: {reaction: 12, misjudge: unit * 6 / 100, tremble: 9 * unit, speed: 30, lapseOdds: 40, saveOdds: 3, schemes: true},
}

const (
	lapseTicks   = 24
	memoryTicks  = 32
	choosingTime = 5 * second / 2
)

// glimpse is what moves fast on the screen, as it was in one tick.
type glimpse struct {
	balls [MostBalls]sighting
	weak  games.Vec // at 0, 0 unless it is open
}

type sighting struct {
	at, velocity games.Vec // both zero if there is no ball in flight
}

// Pilot decides where a paddle should be and when to fire, seeing only what the screen shows.
type Pilot struct {
	talent
	game   *Game
	seat   int
	random games.Rand
	memory [memoryTicks]glimpse

	goal    games.Fixed
	ball    int // the one that it has its eye on, or -1
	bias    games.Fixed
	slip    games.Fixed
	lapse   int32
	alert   bool  // it will think of the meteor if it misses this ball
	resting int32 // ticks until it may fire again
}

// NewPilot returns a bot's head, without its hand.
func NewPilot(g *Game, seat int, skill games.Skill) *Pilot {
	return &Pilot{talent: talents[skill], game: g, seat: seat, random: games.NewRand(g.Seed, botStream+uint64(seat)), goal: g.Paddles[seat].X, ball: -1}
}

// Play steers as a finger would.
func (p *Pilot) Play(in *games.Input) {
	gap, fire := p.Decide()
	in.Axes[p.seat][0] = int16(within(gap.Floor()/2, p.speed))
	if fire {
		in.Add(games.Move{Seat: int32(p.seat), Kind: Fire})
	}
}

// Decide is called once a tick. It returns how far the paddle is from where it should be.
func (p *Pilot) Decide() (gap games.Fixed, fire bool) {
	g := p.game
	p.memory[g.Ticks%memoryTicks] = g.glimpse()
	seen := &p.memory[(g.Ticks+memoryTicks-p.reaction)%memoryTicks]
	expires(&p.resting)
	switch g.Phase {
	case Choosing:
		if g.PhaseTicks == 1 {
			p.goal = Width * games.Fixed(2*p.random.Below(len(g.Offer))+1) / games.Fixed(2*len(g.Offer))
		}
		fire = g.PhaseTicks >= choosingTime
	case Falling:
		p.goal = p.nextDrop(p.goal, 2*second)
	default:
		fire = p.follow(seen) && p.resting == 0 && g.Meter >= Cell
	}
	if fire {
		p.resting = second
	}
	return p.goal - g.Paddles[p.seat].X, fire
}

func (g *Game) glimpse() (now glimpse) {
	speed := g.Speed()
	for i := range g.Balls {
		if b := &g.Balls[i]; b.Live && b.Held == 0 {
			now.balls[i] = sighting{b.At, b.Course.Scale(speed)}
		}
	}
	if g.Boss.Open {
		now.weak = g.Boss.Weak
	}
	return now
}

// follow sets the goal while balls are in play, and reports whether a meteor would be welcome.
func (p *Pilot) follow(seen *glimpse) bool {
	ball, landing, ticks := p.nextLanding(seen)
	if ball != p.ball {
		p.takeUp(ball)
	}
	if p.lapse > 0 {
		p.lapse--
		return false
	}
	if ball < 0 {
		p.goal = p.dodge(p.nextDrop(p.waitingPlace(seen), second/2), second)
		return p.wantsMeteor(seen)
	}
	paddle, falling := &p.game.Paddles[p.seat], seen.balls[ball]
	way := falling.velocity.Length() * games.Fixed(ticks+p.reaction)
	p.goal = landing + way.Mul(p.bias) + p.slip
	if p.schemes {
		p.goal -= p.aim(landing, seen).Mul(paddle.Reach())
		p.goal = p.dodge(p.goal, ticks-second/3)
	}
	return p.alert && ticks <= 2 && (landing-paddle.X).Abs() > paddle.Reach() && p.game.Grace == 0
}

// takeUp deals the mistakes for one ball's way down.
func (p *Pilot) takeUp(ball int) {
	p.ball, p.bias, p.slip = ball, p.deviate(p.misjudge), p.deviate(p.tremble)
	p.alert = p.random.Chance(p.saveOdds, 4)
	if ball >= 0 && p.random.Chance(1, p.lapseOdds) {
		p.lapse = lapseTicks
	}
}

// deviate draws from a bell curve.
func (p *Pilot) deviate(deviation games.Fixed) (sum games.Fixed) {
	for range 3 {
		sum += games.Fixed(p.random.Between(int32(-deviation), int32(deviation)))
	}
	return sum
}

// nextLanding finds the falling ball that will reach this paddle's ground first, as if nothing were in its way.
func (p *Pilot) nextLanding(seen *glimpse) (ball int, x games.Fixed, ticks int32) {
	const late = -3 // ticks
	left, right := p.game.Range(p.seat)
	ball = -1
	for i, s := range seen.balls {
		if s.velocity.Y <= 0 {
			continue
		}
		time := (PaddleTop - BallRadius - s.at.Y).Div(s.velocity.Y)
		wait, landing := time.Floor()-p.reaction, folded(s.at.X+s.velocity.X.Mul(time))
		if wait >= late && landing >= left && landing <= right && (ball < 0 || wait < ticks) {
			ball, x, ticks = i, landing, wait
		}
	}
	return ball, x, ticks
}

// folded mirrors a place beyond the rails back into the field.
func folded(x games.Fixed) games.Fixed {
	const span = Width - 2*BallRadius
	x = (x - BallRadius).Abs() % (2 * span)
	return BallRadius + min(x, 2*span-x)
}

// waitingPlace lies between the middle and a rising ball.
func (p *Pilot) waitingPlace(seen *glimpse) games.Fixed {
	left, right := p.game.Range(p.seat)
	for _, s := range seen.balls {
		if s.velocity.Y < 0 {
			return (s.at.X + (left+right)/2) / 2
		}
	}
	return (left + right) / 2
}

// nextDrop returns the place of the lowest thing that will land within so many ticks, or else another place.
func (p *Pilot) nextDrop(otherwise games.Fixed, ticks int32) games.Fixed {
	lowest := PaddleTop - giftSpeed*games.Fixed(ticks)
	for _, d := range p.game.Drops {
		if d.Wait == 0 && d.At.Y > lowest && d.At.Y < PaddleTop {
			lowest, otherwise = d.At.Y, d.At.X
		}
	}
	return otherwise
}

// dodge steps out of marked ground that will have burnt within so many ticks.
func (p *Pilot) dodge(goal games.Fixed, ticks int32) games.Fixed {
	for _, s := range p.game.Hazards.Strikes {
		clearance := s.Half + p.game.Paddles[p.seat].Half
		if s.Left == 0 || s.Left > ticks || (goal-s.X).Abs() >= clearance {
			continue
		}
		if goal < s.X && s.X > 2*clearance || s.X > Width-2*clearance {
			return s.X - clearance
		}
		return s.X + clearance
	}
	return goal
}

// aim picks a spot on the paddle: for the weak point, or else for the lane beside the wall.
func (p *Pilot) aim(landing games.Fixed, seen *glimpse) games.Fixed {
	const daring = unit / 2
	target := seen.weak
	switch {
	case target.Y > 0:
	case p.game.AtBoss():
		target = p.game.Boss.At
	case landing < Width/2:
		target = games.Vec{X: 3 * BallRadius, Y: 280 * unit}
	default:
		target = games.Vec{X: Width - 3*BallRadius, Y: 280 * unit}
	}
	lean := int16(target.Sub(games.Vec{X: landing, Y: PaddleTop}).Angle() + games.QuarterTurn)
	return within(games.Whole(lean)/games.Fixed(widestShot), daring)
}

// wantsMeteor is about attack. A novice fires when the fancy takes it, and an expert when a ball passes under something good.
func (p *Pilot) wantsMeteor(seen *glimpse) bool {
	if !p.schemes {
		return p.random.Chance(1, 3*second)
	}
	for _, s := range seen.balls {
		at := s.at.Add(s.velocity.Scale(games.Whole(p.reaction)))
		if s.velocity.Y < 0 && at.Y > loftEnds && p.game.Meter >= 2*Cell && p.worthPiercing(at.X+p.slip, seen) {
			return true
		}
	}
	return false
}

func (p *Pilot) worthPiercing(x games.Fixed, seen *glimpse) bool {
	if p.game.AtBoss() {
		return seen.weak.Y > 0 && (seen.weak.X-x).Abs() < p.game.Boss.WeakRadius
	}
	wall, above := &p.game.Wall, 0
	for i := range wall.Bricks() {
		if b := &wall.bricks[i]; b.Hits > 0 {
			if at, _ := wall.Place(b); (at.X - x).Abs() < BrickWidth {
				above++
			}
		}
	}
	return above >= 4
}
