package bricks

import (
	"slices"

	"marquee/games"
)

type reward uint8

const (
	noReward reward = iota

	// These last for a while.
	longer
	shorter
	slow
	fast
	sticky
	piercing
	laser

	extraLife
	multiBall
	surprise // turns into one of those above when caught
	gem      // the first of them; see gemPoints

	timedRewards = extraLife
	rewardCount  = gem + reward(len(gemPoints))
)

func (r reward) harmful() bool { return r == shorter || r == fast }

// opposites end each other.
var opposites = [timedRewards]reward{longer: shorter, shorter: longer, slow: fast, fast: slow}

// bonuses is LBreakout's notation for rewards.
var bonuses = map[byte]reward{
	'.': noReward, '+': longer, '-': shorter, '<': slow, '>': fast, 's': sticky, 'm': piercing, 'p': laser,
	'l': extraLife, 'b': multiBall, '?': surprise,
	'0': gem, '1': gem + 1, '2': gem + 2, '3': gem + 3, '4': gem + 4, '5': gem + 5,
}

// bonusFor gives points in place of a bonus that this game lacks.
func bonusFor(letter byte) reward {
	if known, found := bonuses[letter]; found {
		return known
	}
	return gem
}

// Past these limits, new drops and shots are left out.
const (
	mostDrops = 48
	mostShots = 8
)

// drop is a falling reward.
type drop struct {
	at     games.Vec
	reward reward
}

func (d drop) box() box { return box{d.at, games.Vec{X: dropWidth / 2, Y: dropHeight / 2}} }

func (r *rules) has(timed reward) bool { return r.timers[timed] > 0 }

func (r *rules) dropFrom(b *brick) {
	falling := b.reward
	if falling == noReward {
		falling = r.drawLot()
	}
	if falling != noReward && len(r.drops) < mostDrops {
		r.drops = append(r.drops, drop{b.box.centre, falling})
	}
}

func (r *rules) drawLot() reward {
	lot := r.random.Below(100)
	for _, c := range r.tuning.drops {
		if lot -= c.percent; lot < 0 {
			return c.reward
		}
	}
	return noReward
}

func (r *rules) moveDrops(out *games.Events) {
	for i := len(r.drops) - 1; i >= 0; i-- {
		r.drops[i].at.Y += dropSpeed
		falling := r.drops[i]
		isCaught := falling.box().overlaps(r.paddle.box())
		if isCaught {
			r.grant(falling, out)
		}
		if isCaught || falling.at.Y > pitDepth {
			r.drops = slices.Delete(r.drops, i, i+1)
		}
	}
}

func (r *rules) grant(d drop, out *games.Events) {
	if d.reward == surprise {
		d.reward = reward(r.random.Between(int32(longer), int32(multiBall)))
	}
	var points int32
	switch {
	case d.reward < timedRewards:
		r.timers[opposites[d.reward]], r.timers[d.reward] = 0, r.tuning.rewardTicks
	case d.reward == multiBall:
		r.addBalls(r.tuning.extraBalls)
	case d.reward == extraLife && r.lives < mostLives:
		r.lives++
	case d.reward == extraLife:
		points = spareLifePoints
	default:
		points = gemPoints[d.reward-gem]
	}
	r.score += int64(points)
	out.Emit(games.Event{Kind: caught, At: d.at, A: int32(d.reward), B: points})
}

// moveShots works the laser. It fires by itself, so that one finger is enough to play.
func (r *rules) moveShots(out *games.Events) {
	if r.has(laser) && r.timers[laser]%laserInterval == 0 && len(r.shots)+2 <= mostShots {
		r.shots = append(r.shots, r.muzzle(-1), r.muzzle(1))
		out.Emit(games.Event{Kind: fired})
	}
	for i := len(r.shots) - 1; i >= 0; i-- {
		r.shots[i].Y -= shotSpeed
		at := r.shots[i]
		met := r.wall.lowestIn(box{at, games.Vec{X: 2 * games.One, Y: shotSpeed / 2}})
		if met != nothing {
			r.hit(met, at, out)
		}
		if met != nothing || at.Y < 0 {
			r.shots = slices.Delete(r.shots, i, i+1)
		}
	}
}

func (r *rules) muzzle(side games.Fixed) games.Vec {
	return games.Vec{X: r.paddle.x + side*(r.paddle.half-14*games.One), Y: paddleTop}
}
