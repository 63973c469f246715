package rules

import (
	"slices"

	"marquee/games"
)

// Bullet is what a Shot and a Bolt share.
type Bullet struct {
	At, Velocity games.Vec
	Life         int32 // ticks left
}

// Shot is the player's bullet. It hurts only enemies.
type Shot struct {
	Bullet
	Pierces int32              // enemies that it may still pass through
	struck  [pierceCount]int32 // those it has passed through, by id
}

// Bolt is an enemy's bullet. Any bolt hurts the player, but strays glance off
// the chest: else every bolt dodged beside it would count against the player.
type Bolt struct {
	Bullet
	damage  int32
	atChest bool
}

// fly moves a bullet, unless a tile stops it; then it is spent, and that tile is returned.
func (b *Bullet) fly(a *Arena, blocking Terrain) int {
	to := b.At.Add(b.Velocity)
	tile := a.obstacle(b.At, to, blocking)
	if tile == noTile {
		b.At = to
		b.Life--
	} else {
		b.Life = 0
	}
	return tile
}

func (r *Rules) moveShots() {
	for i := range r.Shots {
		s := &r.Shots[i]
		if s.fly(r.Arena, Wall) == noTile {
			r.strike(s)
		} else {
			r.emit(ShotStopped, s.At, 0, 0)
		}
	}
	r.Shots = slices.DeleteFunc(r.Shots, func(s Shot) bool { return s.Life == 0 })
}

func (r *Rules) strike(s *Shot) {
	for i := range r.crowd.around(r.Arena.TileAt(s.At)) {
		e := &r.Enemies[i]
		if !e.At.Sub(s.At).Within(e.Radius()+ShotRadius) || e.Health == 0 || slices.Contains(s.struck[:], e.ID) {
			continue
		}
		if e.Kind != Boss {
			e.Velocity = e.Velocity.Add(s.Velocity.WithLength(shotKick))
		}
		r.wound(e, s.At, shotDamage)
		if s.Pierces == 0 {
			s.Life = 0
			return
		}
		s.Pierces--
		s.struck[s.Pierces] = e.ID
	}
}

func (r *Rules) wound(e *Enemy, at games.Vec, damage int32) {
	e.Health = max(e.Health-damage, 0)
	if e.Health > 0 {
		r.emit(EnemyHit, at, int32(e.Kind), 0)
	}
}

func (r *Rules) loose(e *Enemy, velocity games.Vec) {
	r.Bolts = append(r.Bolts, Bolt{Bullet{At: e.At, Velocity: velocity, Life: BoltLife}, e.damage, e.HuntsChest})
}

func (r *Rules) moveBolts() {
	for i := range r.Bolts {
		b := &r.Bolts[i]
		switch {
		case b.fly(r.Arena, solid) == r.Arena.chest && b.atChest:
			r.hurtChest(b.At, b.damage)
		case b.At.Sub(r.Player.At).Within(PlayerRadius + BoltRadius):
			r.hurtPlayer(b.At, b.damage)
			b.Life = 0
		}
	}
	r.Bolts = slices.DeleteFunc(r.Bolts, func(b Bolt) bool { return b.Life == 0 })
}
