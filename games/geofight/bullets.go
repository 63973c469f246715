package geofight

import (
	"slices"

	"marquee/games"
)

type bullet struct {
	at, velocity games.Vec
	life         int32 // ticks left
}

// shot is the player's bullet. It hurts only enemies.
type shot struct {
	bullet
	pierces int32              // enemies that it may still pass through
	struck  [pierceCount]int32 // those it has passed through, by id
}

// bolt is an enemy's bullet. Any bolt hurts the player, but strays glance off
// the chest: else every bolt dodged beside it would count against the player.
type bolt struct {
	bullet
	damage  int32
	atChest bool
}

// fly moves a bullet, unless a tile stops it; then it is spent, and that tile is returned.
func (b *bullet) fly(a *arena, blocking terrain) int {
	to := b.at.Add(b.velocity)
	tile := a.obstacle(b.at, to, blocking)
	if tile == noTile {
		b.at = to
		b.life--
	} else {
		b.life = 0
	}
	return tile
}

func (r *rules) moveShots() {
	for i := range r.shots {
		s := &r.shots[i]
		if s.fly(r.arena, wall) == noTile {
			r.strike(s)
		} else {
			r.emit(shotStopped, s.at, 0, 0)
		}
	}
	r.shots = slices.DeleteFunc(r.shots, func(s shot) bool { return s.life == 0 })
}

func (r *rules) strike(s *shot) {
	for i := range r.crowd.around(r.arena.tileAt(s.at)) {
		e := &r.enemies[i]
		if !e.at.Sub(s.at).Within(e.radius()+shotRadius) || e.health == 0 || slices.Contains(s.struck[:], e.id) {
			continue
		}
		if e.kind != boss {
			e.velocity = e.velocity.Add(s.velocity.WithLength(shotKick))
		}
		r.wound(e, s.at, shotDamage)
		if s.pierces == 0 {
			s.life = 0
			return
		}
		s.pierces--
		s.struck[s.pierces] = e.id
	}
}

func (r *rules) wound(e *enemy, at games.Vec, damage int32) {
	if e.health = max(e.health-damage, 0); e.health > 0 {
		r.emit(enemyHit, at, int32(e.kind), 0)
	}
}

func (r *rules) loose(e *enemy, velocity games.Vec) {
	r.bolts = append(r.bolts, bolt{bullet{at: e.at, velocity: velocity, life: boltLife}, e.damage, e.huntsChest})
}

func (r *rules) moveBolts() {
	for i := range r.bolts {
		b := &r.bolts[i]
		switch {
		case b.fly(r.arena, solid) == r.arena.chest && b.atChest:
			r.hurtChest(b.at, b.damage)
		case b.at.Sub(r.player.at).Within(playerRadius + boltRadius):
			r.hurtPlayer(b.at, b.damage)
			b.life = 0
		}
	}
	r.bolts = slices.DeleteFunc(r.bolts, func(b bolt) bool { return b.life == 0 })
}
