package geofight

import "marquee/games"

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
	rules  *rules
	random games.Rand
	way    *field
	orders orders
}

func newBot(r *rules, h habits) *bot {
	return &bot{habits: h, rules: r, random: games.NewRand(r.seed, botStream), way: newField(r.arena, r.arena.chest)}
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
		lookAhead  = 12 // ticks
		eagerness  = 20 // a step towards the goal is worth so much danger
	)
	r := b.rules
	least := b.danger(games.Vec{}, lookAhead)
	for i := range games.Angle(directions) {
		step := (i * (games.HalfTurn / (directions / 2))).Vec(unit)
		end := r.player.at
		for range lookAhead / 2 {
			end = r.arena.slide(end, step.Scale(2*playerSpeed), playerRadius)
		}
		velocity := end.Sub(r.player.at).Scale(unit / lookAhead)
		progress := games.Fixed(velocity.Dot(wanted) / int64(playerSpeed))
		if cost := b.danger(velocity, lookAhead) - eagerness*progress + unit; cost < least {
			best, least = step, cost
		}
	}
	return best
}

// danger adds up how close things come to a player who keeps a velocity.
func (b *bot) danger(velocity games.Vec, ticks games.Fixed) (sum games.Fixed) {
	const (
		bodyBerth = 50 * unit
		boltBerth = 30 * unit
	)
	r := b.rules
	for i := range r.enemies {
		e := &r.enemies[i]
		sum += closeness(e.at.Sub(r.player.at), e.velocity.Sub(velocity), ticks, e.radius()+bodyBerth)
	}
	if b.dodges {
		for i := range r.bolts {
			one := &r.bolts[i]
			sum += 4 * closeness(one.at.Sub(r.player.at), one.velocity.Sub(velocity), 2*ticks, boltBerth)
		}
	}
	return sum
}

// closeness is how far inside a berth something comes in the next ticks, from now on.
func closeness(apart, velocity games.Vec, ticks, berth games.Fixed) games.Fixed {
	const (
		notice  = 220 * unit
		soonest = 3 // ticks; what is nearer than that is the same for every step
	)
	if !apart.Within(notice) {
		return 0
	}
	when := games.Fixed(min(max(-apart.Dot(velocity)/max(velocity.Dot(velocity), 1), soonest), int64(ticks)))
	nearest := apart.Add(velocity.Scale(when * unit))
	if !nearest.Within(berth) {
		return 0
	}
	return berth - nearest.Length()
}
