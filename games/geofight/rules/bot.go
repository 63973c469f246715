package rules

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
	rules   *Rules
	random  games.Rand
	way     *Field
	orders  Orders
	threats []threat
}

// NewBot is games.Game.Bot.
func NewBot(played games.Rules, _ int, skill games.Skill) func(*games.Input) {
	return newBot(played.(*Rules), skills[skill]).play
}

func newBot(r *Rules, h habits) *bot {
	return &bot{habits: h, rules: r, random: games.NewRand(r.seed, botStream), way: NewField(r.Arena, r.Arena.chest), threats: make([]threat, 0, maxEnemies)}
}

func (b *bot) play(in *games.Input) {
	if b.rules.Ticks%b.think == 0 {
		target := b.pickTarget()
		b.orders = b.aimAt(target)
		b.orders.Walk = b.safestStep(b.towards(b.pickGoal(target)))
	}
	b.orders.Write(in, 0)
}

// pickTarget takes the nearest enemy in sight, counting those at the chest as nearer than they are.
func (b *bot) pickTarget() (target *Enemy) {
	r := b.rules
	least := int64(LockRange) * int64(LockRange)
	for i := range r.Enemies {
		e := &r.Enemies[i]
		apart := e.At.Sub(r.Player.At)
		distance := apart.Dot(apart)
		if r.Besieges(e) {
			distance /= 2
		}
		if distance < least && r.InSight(e) {
			target, least = e, distance
		}
	}
	return target
}

// Besieges reports whether an enemy is attacking the chest, or about to.
func (r *Rules) Besieges(e *Enemy) bool {
	return e.HuntsChest && e.sees && e.At.Sub(r.ChestAt).Within(shooterRange)
}

func (b *bot) aimAt(target *Enemy) Orders {
	if target == nil || b.buttons {
		return Orders{Firing: target != nil}
	}
	apart := target.At.Sub(b.rules.Player.At)
	if b.leads {
		flight := apart.Length().Div(ShotSpeed)
		apart = apart.Add(target.At.Sub(target.Was).Scale(flight))
	}
	miss := games.Angle(b.random.Between(-int32(b.wobble), int32(b.wobble)))
	return Orders{Aim: apart.Angle() + miss, Aiming: true, Firing: true}
}

// pickGoal prefers a pick-up, then an enemy that will not come to it, then a post near the chest.
func (b *bot) pickGoal(target *Enemy) games.Vec {
	const post = 110 * unit
	r := b.rules
	for _, p := range r.Supply.Pickups {
		if p.At.Sub(r.Player.At).Within(b.greed) {
			return p.At
		}
	}
	for i := range r.Enemies {
		if e := &r.Enemies[i]; target == nil && (r.Besieges(e) || e.Kind == Boss) {
			return e.At
		}
	}
	if r.ChestAt.Sub(r.Player.At).Within(post) {
		return r.Player.At
	}
	return r.ChestAt
}

// towards returns the direction of the shortest way to a place, or nothing once there.
func (b *bot) towards(goal games.Vec) games.Vec {
	a, at := b.rules.Arena, b.rules.Player.At
	if a.obstacle(at, goal, solid) != noTile {
		b.way.Lead(a.TileAt(goal))
		goal = a.Centre(b.way.Next(a.TileAt(at)))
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
		end := r.Player.At
		for range lookAhead / 2 {
			end = r.Arena.Slide(end, step.Scale(2*playerSpeed), PlayerRadius)
		}
		velocity := end.Sub(r.Player.At).Scale(unit / lookAhead)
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
	for i := range r.Enemies {
		if e := &r.Enemies[i]; e.At.Sub(r.Player.At).Within(notice) {
			b.threats = append(b.threats, threat{e.At.Sub(r.Player.At), e.Velocity, e.Radius() + bodyBerth, 1, lookAhead})
		}
	}
	for _, one := range r.Bolts {
		if b.dodges && one.At.Sub(r.Player.At).Within(notice) {
			b.threats = append(b.threats, threat{one.At.Sub(r.Player.At), one.Velocity, boltBerth, 4, 2 * lookAhead})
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
