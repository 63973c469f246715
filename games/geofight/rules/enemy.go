package rules

import "marquee/games"

// EnemyKind is how an enemy behaves.
type EnemyKind int32

// The kinds of enemy.
const (
	Runner   EnemyKind = iota // closes in and bites
	Shooter                   // stops at a distance and fires
	Charger                   // takes aim, then dashes in a straight line
	Splitter                  // slow and tough; breaks into shards
	Shard                     // a small, quick runner
	Boss
	EnemyKinds
)

// lookEvery spreads the enemies' line-of-sight checks over so many ticks.
const lookEvery = 6

// Enemy hunts the player or the chest.
type Enemy struct {
	Body
	Velocity games.Vec
	Heading  games.Vec // where it wants to go or shoot, one unit long
	speed    games.Fixed

	ID, wave           int32
	Kind               EnemyKind
	Health, FullHealth int32
	damage             int32
	Age, Reload        int32
	Phase              int32 // a charger's ticks until it may charge again; a boss's place in its pattern

	HuntsChest bool
	sees       bool // nothing stands between it and its target
	blasted    bool // the spreading blast has hit it
}

// Radius is how far from its centre it can be hit.
func (e *Enemy) Radius() games.Fixed { return breeds[e.Kind].radius }
func (e *Enemy) hull() games.Fixed   { return min(e.Radius(), maxHull) }

// Hatched reports whether it is old enough to do harm.
func (e *Enemy) Hatched() bool { return e.Age >= HatchTicks }

// WindingUp reports whether a charger is taking aim.
func (e *Enemy) WindingUp() bool { return e.Kind == Charger && e.Phase > ChargeRest+ChargeDash }

// Dashing reports whether a charger is in its dash.
func (e *Enemy) Dashing() bool { return e.Kind == Charger && e.Phase > ChargeRest && !e.WindingUp() }

// Strength is a spawner's health and damage, before the breed's share of each.
type Strength struct{ Health, Damage int32 }

// Hatch adds an enemy, which picks its target for life.
func (r *Rules) Hatch(kind EnemyKind, at games.Vec, s Strength, wave int32) *Enemy {
	b := breeds[kind]
	r.born++
	health, heading := percent(s.Health, b.health), games.Angle(r.random.Uint64()).Vec(unit)
	r.Enemies = append(r.Enemies, Enemy{
		Body: Body{At: at, Was: at}, Heading: heading, Velocity: heading.Scale(biteRecoil),
		speed: b.speed / 100 * games.Fixed(r.difficulty.speed+r.random.Between(-8, 8)),
		ID:    r.born, wave: wave, Kind: kind, Health: health, FullHealth: health,
		damage:     max(percent(s.Damage*b.damage, r.difficulty.damage)/100, 1),
		HuntsChest: kind != Boss && r.random.Chance(chestHunters, 100),
	})
	return &r.Enemies[len(r.Enemies)-1]
}

func (r *Rules) target(e *Enemy) (games.Vec, *Field) {
	if e.HuntsChest {
		return r.ChestAt, r.toChest
	}
	return r.Player.At, r.toPlayer
}

func (r *Rules) moveEnemies() {
	const agility = unit / 6 // the share of the wanted change of velocity made in a tick
	for i := range r.Enemies {
		e := &r.Enemies[i]
		e.Age++
		e.Reload = max(e.Reload-1, 0)
		var speed games.Fixed
		if e.Hatched() {
			speed = r.act(e)
		}
		e.Velocity = e.Velocity.Add(e.Heading.Scale(speed).Sub(e.Velocity).Scale(agility))
		e.move(r.Arena, e.Velocity, e.hull())
	}
}

// act turns an enemy, lets it attack, and returns the speed that it wants.
func (r *Rules) act(e *Enemy) games.Fixed {
	target, way := r.target(e)
	if (r.Ticks+e.ID)%lookEvery == 0 {
		blocker := r.Arena.obstacle(e.At, target, solid)
		e.sees = blocker == noTile || blocker == way.goal
	}
	if !e.WindingUp() && !e.Dashing() {
		r.turn(e, target, way)
	}
	apart := target.Sub(e.At)
	if e.Kind == Shooter {
		return r.snipe(e, apart)
	}
	r.bite(e)
	switch e.Kind {
	case Charger:
		return r.charge(e, apart)
	case Boss:
		return r.bombard(e, apart)
	}
	if !e.HuntsChest && apart.Within(e.Radius()+PlayerRadius+biteReach) {
		return 0 // it waits to bite again, and does not push the player about
	}
	return e.speed
}

// turn heads straight for a target in sight, and else along its field.
func (r *Rules) turn(e *Enemy, target games.Vec, way *Field) {
	if tile := r.Arena.TileAt(e.At); !e.sees && tile != way.goal {
		target = r.Arena.Centre(way.Next(tile))
	}
	if target != e.At {
		e.Heading = target.Sub(e.At).WithLength(unit)
	}
}

// bite hurts the player on touch, and the chest if that is the enemy's target.
func (r *Rules) bite(e *Enemy) {
	toPlayer := r.Player.At.Sub(e.At)
	switch {
	case e.Reload > 0:
		return
	case toPlayer.Within(e.Radius() + PlayerRadius + biteReach):
		r.hurtPlayer(r.Player.At.Sub(toPlayer.WithLength(PlayerRadius)), e.damage)
	case e.HuntsChest && r.Arena.touches(r.Arena.chest, e.At, e.Radius()+biteReach):
		r.hurtChest(e.At.Add(e.Heading.Scale(e.Radius())), e.damage)
	default:
		return
	}
	e.Reload, e.Velocity = enemyReload, e.Heading.Scale(-biteRecoil)
	if e.Dashing() {
		e.Phase = ChargeRest
	}
}

// snipe fires once a shooter has stood and aimed for a moment, which warns the player.
func (r *Rules) snipe(e *Enemy, apart games.Vec) games.Fixed {
	const aimTicks = second / 2
	if !e.sees || !apart.Within(shooterRange) {
		e.Reload = max(e.Reload, aimTicks)
		return e.speed
	}
	if e.Reload == 0 {
		e.Reload = enemyReload
		r.loose(e, e.Heading.Scale(BoltSpeed))
		r.emit(BoltFired, e.At, int32(e.Kind), 0)
	}
	return 0
}

func (r *Rules) charge(e *Enemy, apart games.Vec) games.Fixed {
	e.Phase = max(e.Phase-1, 0)
	if e.Phase == 0 && e.sees && apart.Within(chargeRange) {
		e.Phase = ChargeWindUp + ChargeDash + ChargeRest
		r.emit(ChargeBegun, e.At, 0, 0)
	}
	switch {
	case e.WindingUp():
		return 0
	case e.Dashing():
		return ChargeSpeed
	}
	return e.speed
}

// buryEnemies scores and removes the dead.
func (r *Rules) buryEnemies() {
	alive := 0
	for i := 0; i < len(r.Enemies); i++ { // shards join the list on the way
		if r.Enemies[i].Health > 0 {
			if alive != i {
				r.Enemies[alive] = r.Enemies[i]
			}
			alive++
			continue
		}
		dead := r.Enemies[i]
		r.reward(&dead)
		if dead.Kind == Splitter {
			for range ShardCount {
				r.Hatch(Shard, dead.At, linearStrength, dead.wave).Age = HatchTicks / 2
			}
		}
	}
	r.Enemies = r.Enemies[:alive]
}
