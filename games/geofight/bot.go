package geofight

import "marquee/games"

const lookAhead = 12 // ticks

// habits set one kind of player apart from another.
type habits struct {
	think   int32       // ticks between decisions
	wobble  games.Angle // the most that the aim is off
	leads   bool        // aims where the enemy will be
	dodges  bool        // watches bolts as well as bodies
	greed   games.Fixed // how far it goes for a pick-up
	buttons bool        // leaves the aim to the A button
}

var skills = map[games.Skill]habits{
	games.Novice: {think: 20, wobble: games.QuarterTurn / 7, greed: 170 * unit},
	games.Expert: {think: 4, leads: true, dodges: true, greed: 800 * unit},
}

// bot plays by the same orders as a person: it heads for a goal, swerves from danger and shoots.
type bot struct {
	habits
	rules   *rules
	random  games.Rand
	way     *field
	orders  orders
	threats []threat
}

func newBot(r *rules, h habits) *bot {
	return &bot{habits: h, rules: r, random: games.NewRand(r.seed, botStream), way: newField(r.arena, r.arena.chest), threats: make([]threat, 0, maxEnemies)}
}

func (b *bot) play(in *games.Input) {
	if b.rules.ticks%b.think == 0 {
		target := b.pickTarget()
		b.orders = b.aimAt(target)
		b.orders.walk = b.safestStep(b.towards(b.pickGoal(target)))
	}
	b.orders.write(in)
}

// pickTarget takes the nearest enemy in sight, counting those at the chest as nearer than they are.
func (b *bot) pickTarget() (target *enemy) {
	r := b.rules
	least := int64(lockRange) * int64(lockRange)
	for i := range r.enemies {
		e := &r.enemies[i]
		apart := e.at.Sub(r.player.at)
		distance := apart.Dot(apart)
		if r.besieges(e) {
			distance /= 2
		}
		if distance < least && r.inSight(e) {
			target, least = e, distance
		}
	}
	return target
}

// besieges reports whether an enemy is attacking the chest, or about to.
func (r *rules) besieges(e *enemy) bool {
	return e.huntsChest && e.sees && e.at.Sub(r.chestAt).Within(shooterRange)
}

func (b *bot) aimAt(target *enemy) orders {
	if target == nil || b.buttons {
		return orders{firing: target != nil}
	}
	apart := target.at.Sub(b.rules.player.at)
	if b.leads {
		flight := apart.Length().Div(shotSpeed)
		apart = apart.Add(target.at.Sub(target.was).Scale(flight))
	}
	miss := games.Angle(b.random.Between(-int32(b.wobble), int32(b.wobble)))
	return orders{aim: apart.Angle() + miss, aiming: true, firing: true}
}

// pickGoal prefers a pick-up, then an enemy that will not come to it, then a post near the chest.
func (b *bot) pickGoal(target *enemy) games.Vec {
	const post = 110 * unit
	r := b.rules
	for _, p := range r.supply.pickups {
		if p.at.Sub(r.player.at).Within(b.greed) {
			return p.at
		}
	}
	for i := range r.enemies {
		if e := &r.enemies[i]; target == nil && (r.besieges(e) || e.kind == boss) {
			return e.at
		}
	}
	if r.chestAt.Sub(r.player.at).Within(post) {
		return r.player.at
	}
	return r.chestAt
}

// towards returns the direction of the shortest way to a place, or nothing once there.
func (b *bot) towards(goal games.Vec) games.Vec {
	a, at := b.rules.arena, b.rules.player.at
	if a.obstacle(at, goal, solid) != noTile {
		b.way.lead(a.tileAt(goal))
		goal = a.centre(b.way.next(a.tileAt(at)))
	}
	return goal.Sub(at).WithLength(unit)
}

// safestStep weighs standing still and the stick's eight directions.
func (b *bot) safestStep(wanted games.Vec) (best games.Vec) {
	const (
		directions = 8
		eagerness  = 20 // a step towards the goal is worth so much danger
	)
	r := b.rules
	b.noticeThreats()
	least := b.danger(games.Vec{})
	for i := range games.Angle(directions) {
		step := (i * (games.HalfTurn / (directions / 2))).Vec(unit)
		end := r.player.at
		for range lookAhead / 2 {
			end = r.arena.slide(end, step.Scale(2*playerSpeed), playerRadius)
		}
		velocity := end.Sub(r.player.at).Scale(unit / lookAhead)
		progress := games.Fixed(velocity.Dot(wanted) / int64(playerSpeed))
		if cost := b.danger(velocity) - eagerness*progress + unit; cost < least {
			best, least = step, cost
		}
	}
	return best
}

// threat is something near the player, and the room to give it.
type threat struct {
	apart, velocity games.Vec
	berth, weight   games.Fixed
	ticks           int64 // how far ahead to look
}

func (b *bot) noticeThreats() {
	const (
		notice    = 220 * unit
		bodyBerth = 50 * unit
		boltBerth = 30 * unit
	)
	r := b.rules
	b.threats = b.threats[:0]
	for i := range r.enemies {
		if e := &r.enemies[i]; e.at.Sub(r.player.at).Within(notice) {
			b.threats = append(b.threats, threat{e.at.Sub(r.player.at), e.velocity, e.radius() + bodyBerth, 1, lookAhead})
		}
	}
	for _, one := range r.bolts {
		if b.dodges && one.at.Sub(r.player.at).Within(notice) {
			b.threats = append(b.threats, threat{one.at.Sub(r.player.at), one.velocity, boltBerth, 4, 2 * lookAhead})
		}
	}
}

// danger adds up how far inside their berths the threats come, for a player who keeps a velocity.
func (b *bot) danger(velocity games.Vec) (sum games.Fixed) {
	const soonest = 3 // ticks; what happens before then is the same for every step
	for _, t := range b.threats {
		closing := t.velocity.Sub(velocity)
		when := min(max(-t.apart.Dot(closing)/max(closing.Dot(closing), 1), soonest), t.ticks)
		if nearest := t.apart.Add(closing.Scale(games.Whole(when))); nearest.Within(t.berth) {
			sum += t.weight * (t.berth - nearest.Length())
		}
	}
	return sum
}
