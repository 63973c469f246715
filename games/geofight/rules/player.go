package rules

import "marquee/games"

// Body is a circle that walls stop and other bodies push.
type Body struct {
	At    games.Vec
	Was   games.Vec // a tick ago, for the view and the bot
	shove games.Vec // from its neighbours, added to its next step
}

func (b *Body) move(a *Arena, step games.Vec, hull games.Fixed) {
	b.Was, b.At, b.shove = b.At, a.Slide(b.At, step.Add(b.shove), hull), games.Vec{}
}

// Player is the ship.
type Player struct {
	Body
	Health int32
	Aim    games.Angle
	reload int32
	Powers [PowerKinds]int32 // ticks left of each
}

func (p *Player) has(power PickupKind) bool { return p.Powers[power] > 0 }

func (r *Rules) steerPlayer(o Orders) {
	p := &r.Player
	p.move(r.Arena, o.Walk.Scale(playerSpeed), PlayerRadius)
	p.Aim = r.chooseAim(o)
	p.reload = max(p.reload-1, 0)
	for power := range p.Powers {
		p.Powers[power] = max(p.Powers[power]-1, 0)
	}
	if o.Firing && p.reload == 0 {
		r.fire()
	}
}

func (r *Rules) chooseAim(o Orders) games.Angle {
	switch {
	case o.Aiming:
		return o.Aim
	case o.Hold:
		return r.Player.Aim
	case o.Firing:
		if target := r.nearestInSight(); target != nil {
			return target.At.Sub(r.Player.At).Angle()
		}
	}
	if o.Walk != (games.Vec{}) {
		return o.Walk.Angle()
	}
	return r.Player.Aim
}

func (r *Rules) nearestInSight() (nearest *Enemy) {
	least := int64(LockRange) * int64(LockRange)
	for i := range r.Enemies {
		e := &r.Enemies[i]
		if way := e.At.Sub(r.Player.At); way.Dot(way) < least && r.InSight(e) {
			nearest, least = e, way.Dot(way)
		}
	}
	return nearest
}

// InSight reports whether a shot can reach an enemy. Shots fly over the chest.
func (r *Rules) InSight(e *Enemy) bool { return r.Arena.InSight(r.Player.At, e.At) }

func (r *Rules) fire() {
	p := &r.Player
	p.reload = gunReload
	if p.has(Rapid) {
		p.reload = rapidReload
	}
	r.shoot(p.Aim)
	if p.has(Spread) {
		r.shoot(p.Aim - spreadAngle)
		r.shoot(p.Aim + spreadAngle)
	}
	r.emit(ShotFired, p.At, int32(p.Aim), 0)
}

func (r *Rules) shoot(aim games.Angle) {
	s := Shot{Bullet: Bullet{At: r.Player.At, Velocity: aim.Vec(ShotSpeed), Life: ShotLife}}
	if r.Player.has(Pierce) {
		s.Pierces = pierceCount
	}
	r.Shots = append(r.Shots, s)
}
