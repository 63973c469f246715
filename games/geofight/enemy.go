package geofight

import "marquee/games"

type enemyKind int32

const (
	runner   enemyKind = iota // closes in and bites
	shooter                   // stops at a distance and fires
	charger                   // takes aim, then dashes in a straight line
	splitter                  // slow and tough; breaks into shards
	shard                     // a small, quick runner
	boss
	enemyKinds
)

// lookEvery spreads the enemies' line-of-sight checks over so many ticks.
const lookEvery = 6

type enemy struct {
	body
	velocity games.Vec
	heading  games.Vec // where it wants to go or shoot, one unit long
	speed    games.Fixed

	id, wave           int32
	kind               enemyKind
	health, fullHealth int32
	damage             int32
	age, reload        int32
	phase              int32 // a charger's ticks until it may charge again; a boss's place in its pattern

	huntsChest bool
	sees       bool // nothing stands between it and its target
	blasted    bool // the spreading blast has hit it
}

func (e *enemy) radius() games.Fixed { return breeds[e.kind].radius }
func (e *enemy) hull() games.Fixed   { return min(e.radius(), maxHull) }
func (e *enemy) hatched() bool       { return e.age >= hatchTicks }
func (e *enemy) windingUp() bool     { return e.kind == charger && e.phase > chargeRest+chargeDash }
func (e *enemy) dashing() bool       { return e.kind == charger && e.phase > chargeRest && !e.windingUp() }

// strength is a spawner's health and damage, before the breed's share of each.
type strength struct{ health, damage int32 }

// hatch adds an enemy, which picks its target for life.
func (r *rules) hatch(kind enemyKind, at games.Vec, s strength, wave int32) *enemy {
	b := breeds[kind]
	r.born++
	health, heading := percent(s.health, b.health), games.Angle(r.random.Uint64()).Vec(unit)
	r.enemies = append(r.enemies, enemy{
		body: body{at: at, was: at}, heading: heading, velocity: heading.Scale(biteRecoil),
		speed: b.speed / 100 * games.Fixed(r.difficulty.speed+r.random.Between(-8, 8)),
		id:    r.born, wave: wave, kind: kind, health: health, fullHealth: health,
		damage:     max(percent(s.damage*b.damage, r.difficulty.damage)/100, 1),
		huntsChest: kind != boss && r.random.Chance(chestHunters, 100),
	})
	return &r.enemies[len(r.enemies)-1]
}

func (r *rules) target(e *enemy) (games.Vec, *field) {
	if e.huntsChest {
		return r.chestAt, r.toChest
	}
	return r.player.at, r.toPlayer
}

func (r *rules) moveEnemies() {
	const agility = unit / 6 // the share of the wanted change of velocity made in a tick
	for i := range r.enemies {
		e := &r.enemies[i]
		e.age++
		e.reload = max(e.reload-1, 0)
		var speed games.Fixed
		if e.hatched() {
			speed = r.act(e)
		}
		e.velocity = e.velocity.Add(e.heading.Scale(speed).Sub(e.velocity).Scale(agility))
		e.move(r.arena, e.velocity, e.hull())
	}
}

// act turns an enemy, lets it attack, and returns the speed that it wants.
func (r *rules) act(e *enemy) games.Fixed {
	target, way := r.target(e)
	if (r.ticks+e.id)%lookEvery == 0 {
		blocker := r.arena.obstacle(e.at, target, solid)
		e.sees = blocker == noTile || blocker == way.goal
	}
	if !e.windingUp() && !e.dashing() {
		r.turn(e, target, way)
	}
	apart := target.Sub(e.at)
	if e.kind == shooter {
		return r.snipe(e, apart)
	}
	r.bite(e)
	switch e.kind {
	case charger:
		return r.charge(e, apart)
	case boss:
		return r.bombard(e, apart)
	}
	if !e.huntsChest && apart.Within(e.radius()+playerRadius+biteReach) {
		return 0 // it waits to bite again, and does not push the player about
	}
	return e.speed
}

// turn heads straight for a target in sight, and else along its field.
func (r *rules) turn(e *enemy, target games.Vec, way *field) {
	if tile := r.arena.tileAt(e.at); !e.sees && tile != way.goal {
		target = r.arena.centre(way.next(tile))
	}
	if target != e.at {
		e.heading = target.Sub(e.at).WithLength(unit)
	}
}

// bite hurts the player on touch, and the chest if that is the enemy's target.
func (r *rules) bite(e *enemy) {
	toPlayer := r.player.at.Sub(e.at)
	switch {
	case e.reload > 0:
		return
	case toPlayer.Within(e.radius() + playerRadius + biteReach):
		r.hurtPlayer(r.player.at.Sub(toPlayer.WithLength(playerRadius)), e.damage)
	case e.huntsChest && r.arena.touches(r.arena.chest, e.at, e.radius()+biteReach):
		r.hurtChest(e.at.Add(e.heading.Scale(e.radius())), e.damage)
	default:
		return
	}
	e.reload, e.velocity = enemyReload, e.heading.Scale(-biteRecoil)
	if e.dashing() {
		e.phase = chargeRest
	}
}

// snipe fires once a shooter has stood and aimed for a moment, which warns the player.
func (r *rules) snipe(e *enemy, apart games.Vec) games.Fixed {
	const aimTicks = second / 2
	if !e.sees || !apart.Within(shooterRange) {
		e.reload = max(e.reload, aimTicks)
		return e.speed
	}
	if e.reload == 0 {
		e.reload = enemyReload
		r.loose(e, e.heading.Scale(boltSpeed))
		r.emit(boltFired, e.at, int32(e.kind), 0)
	}
	return 0
}

func (r *rules) charge(e *enemy, apart games.Vec) games.Fixed {
	e.phase = max(e.phase-1, 0)
	if e.phase == 0 && e.sees && apart.Within(chargeRange) {
		e.phase = chargeWindUp + chargeDash + chargeRest
		r.emit(chargeBegun, e.at, 0, 0)
	}
	switch {
	case e.windingUp():
		return 0
	case e.dashing():
		return chargeSpeed
	}
	return e.speed
}

// buryEnemies scores and removes the dead.
func (r *rules) buryEnemies() {
	alive := 0
	for i := 0; i < len(r.enemies); i++ { // shards join the list on the way
		if r.enemies[i].health > 0 {
			if alive != i {
				r.enemies[alive] = r.enemies[i]
			}
			alive++
			continue
		}
		dead := r.enemies[i]
		r.reward(&dead)
		if dead.kind == splitter {
			for range shardCount {
				r.hatch(shard, dead.at, linearStrength, dead.wave).age = hatchTicks / 2
			}
		}
	}
	r.enemies = r.enemies[:alive]
}
