package geofight

import "marquee/games"

// body is a circle that walls stop and other bodies push.
type body struct {
	at    games.Vec
	was   games.Vec // a tick ago, for the view and the bot
	shove games.Vec // from its neighbours, added to its next step
}

func (b *body) move(a *arena, step games.Vec, hull games.Fixed) {
	b.was, b.at, b.shove = b.at, a.slide(b.at, step.Add(b.shove), hull), games.Vec{}
}

type player struct {
	body
	health int32
	aim    games.Angle
	reload int32
	powers [powerKinds]int32 // ticks left of each
}

func (p *player) has(power pickupKind) bool { return p.powers[power] > 0 }

func (r *rules) steerPlayer(o orders) {
	p := &r.player
	p.move(r.arena, o.walk.Scale(playerSpeed), playerRadius)
	p.aim = r.chooseAim(o)
	p.reload = max(p.reload-1, 0)
	for power := range p.powers {
		p.powers[power] = max(p.powers[power]-1, 0)
	}
	if o.firing && p.reload == 0 {
		r.fire()
	}
}

func (r *rules) chooseAim(o orders) games.Angle {
	switch {
	case o.aiming:
		return o.aim
	case o.hold:
		return r.player.aim
	case o.firing:
		if target := r.nearestInSight(); target != nil {
			return target.at.Sub(r.player.at).Angle()
		}
	}
	if o.walk != (games.Vec{}) {
		return o.walk.Angle()
	}
	return r.player.aim
}

func (r *rules) nearestInSight() (nearest *enemy) {
	least := int64(lockRange) * int64(lockRange)
	for i := range r.enemies {
		e := &r.enemies[i]
		if way := e.at.Sub(r.player.at); way.Dot(way) < least && r.inSight(e) {
			nearest, least = e, way.Dot(way)
		}
	}
	return nearest
}

// inSight reports whether a shot can reach an enemy. Shots fly over the chest.
func (r *rules) inSight(e *enemy) bool { return r.arena.obstacle(r.player.at, e.at, wall) == noTile }

func (r *rules) fire() {
	p := &r.player
	p.reload = gunReload
	if p.has(rapid) {
		p.reload = rapidReload
	}
	r.shoot(p.aim)
	if p.has(spread) {
		r.shoot(p.aim - spreadAngle)
		r.shoot(p.aim + spreadAngle)
	}
	r.emit(shotFired, p.at, int32(p.aim), 0)
}

func (r *rules) shoot(aim games.Angle) {
	s := shot{bullet: bullet{at: r.player.at, velocity: aim.Vec(shotSpeed), life: shotLife}}
	if r.player.has(pierce) {
		s.pierces = pierceCount
	}
	r.shots = append(r.shots, s)
}
