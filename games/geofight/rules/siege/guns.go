package siege

import (
	"marquee/games"
	"marquee/games/geofight/rules"
)

// Shot is one of the players' bullets.
type Shot struct {
	At, Velocity games.Vec
	Seat         int32 // or ChestSeat
	Life         int32
	Seeks        bool // it is a missile
	arcs         bool

	damage, pierces, bounces int32
	struck                   int32 // the enemy that it is passing through
}

// ChestSeat marks the shots of the chest's turret.
const ChestSeat = 2

func (g *Game) workGun(s *Ship, o rules.Orders) {
	switch {
	case o.Aiming:
		s.Aim = o.Aim
	case !o.Firing && o.Walk != games.Vec{}:
		s.Aim = o.Walk.Angle()
	}
	if !o.Firing || s.reload > 0 || g.Phase == Choosing {
		return
	}
	if o.Aiming {
		g.assist(s)
	} else {
		g.lockOn(s, o.Walk)
	}
	s.reload = gunReload - (3*g.Upgrades[Rapid]+1)/2
	s.volleys++
	g.volley(s)
	g.emitFor(s, Fired, int32(s.Aim))
}

// assist turns an aim onto the nearest enemy that it only just misses.
func (g *Game) assist(s *Ship) {
	const slope = 5 // of the cone that counts: about 11 degrees to either side
	along, least := s.Aim.Vec(unit), int64(lockRange)*int64(unit)
	for i := range g.Enemies {
		e := &g.Enemies[i]
		way := e.At.Sub(s.At)
		ahead, aside := way.Dot(along), way.Dot(games.Vec{X: -along.Y, Y: along.X})
		if ahead < least && slope*max(aside, -aside) < ahead && e.Hatched() {
			s.Aim, least = lead(s.At, e), ahead
		}
	}
}

func (g *Game) lockOn(s *Ship, walk games.Vec) {
	target := g.targetFrom(s.At, lockRange)
	if target != nil {
		s.Aim = lead(s.At, target)
	} else if walk != (games.Vec{}) {
		s.Aim = walk.Angle()
	}
}

// targetFrom finds the nearest enemy in sight. One behind its shield counts as three times as far.
func (g *Game) targetFrom(at games.Vec, reach games.Fixed) (target *Enemy) {
	least := int64(reach) * int64(reach)
	for i := range g.Enemies {
		e := &g.Enemies[i]
		way := e.At.Sub(at)
		distance := way.Dot(way)
		if distance >= least || !e.Hatched() {
			continue
		}
		if g.Shielded(e) && e.blocks(way) {
			distance = min(9*distance, int64(reach)*int64(reach)-1)
		}
		if distance < least && g.Arena.InSight(at, e.At) {
			target, least = e, distance
		}
	}
	return target
}

// lead aims at where an enemy will be.
func lead(from games.Vec, e *Enemy) games.Angle {
	way := e.At.Sub(from)
	return way.Add(times(e.Velocity, int32(way.Length()/ShotSpeed))).Angle()
}

func (g *Game) volley(s *Ship) {
	const fan = games.QuarterTurn / 8
	g.shoot(s.At, s.Aim, s.Seat, shotDamage, g.Upgrades[Arc] > 0 && s.volleys%4 == 0)
	for i := range games.Angle(g.Upgrades[Spread]) {
		g.shoot(s.At, s.Aim+(i+1)*fan, s.Seat, sideDamage, false)
		g.shoot(s.At, s.Aim-(i+1)*fan, s.Seat, sideDamage, false)
	}
	if level := g.Upgrades[TailGun]; level > 0 {
		for i := range 2 * level {
			g.shoot(s.At, s.Aim+spoke(i+1, 2*level+1), s.Seat, shotDamage, false)
		}
	}
	if level := g.Upgrades[Seeker]; level > 0 && s.volleys%(6-2*level) == 0 {
		out := s.Aim + games.QuarterTurn + games.Angle(g.random.Below(2))*games.HalfTurn
		g.Shots = add(g.Shots, Shot{At: s.At, Velocity: out.Vec(ShotSpeed / 2), Seat: s.Seat, Life: 2 * second, Seeks: true, damage: 3 * shotDamage})
	}
}

func (g *Game) shoot(from games.Vec, aim games.Angle, seat, damage int32, arcs bool) {
	bounces := g.Upgrades[Ricochet]
	g.Shots = add(g.Shots, Shot{
		At: from, Velocity: aim.Vec(ShotSpeed), Seat: seat, Life: shotLife + 22*bounces, arcs: arcs,
		damage: damage + g.Upgrades[Pierce] + 2*bounces, pierces: g.Upgrades[Pierce], bounces: bounces,
	})
}

func (g *Game) moveShots() {
	for i := len(g.Shots) - 1; i >= 0; i-- {
		s := &g.Shots[i]
		s.Life--
		if s.Seeks && s.Life%4 == 0 {
			g.seek(s)
		}
		g.advance(s)
		if s.Life <= 0 {
			g.Shots = drop(g.Shots, i)
		}
	}
}

func (g *Game) seek(s *Shot) {
	if target := g.targetFrom(s.At, lockRange); target != nil {
		s.Velocity = s.Velocity.Add(target.At.Sub(s.At).WithLength(ShotSpeed / 2)).WithLength(ShotSpeed * 2 / 3)
	}
}

func (g *Game) advance(s *Shot) {
	to := s.At.Add(s.Velocity)
	if g.inWall(to) {
		g.rebound(s, g.inWall(games.Vec{X: to.X, Y: s.At.Y}))
		return
	}
	s.At = to
	for i := range g.crowd.around(to) {
		if e := &g.Enemies[i]; e.Health > 0 && e.ID != s.struck && e.At.Sub(to).Within(e.Radius()+shotRadius) {
			g.land(s, e)
			return
		}
	}
}

// rebound makes a shot that bounces hit harder.
func (g *Game) rebound(s *Shot, sideways bool) {
	switch {
	case s.bounces == 0:
		s.Life = 0
		g.emit(ShotStopped, s.At, 0, 0)
		return
	case sideways:
		s.Velocity.X = -s.Velocity.X
	default:
		s.Velocity.Y = -s.Velocity.Y
	}
	s.bounces, s.damage, s.struck = s.bounces-1, s.damage+shotDamage/2, 0
}

func (g *Game) land(s *Shot, e *Enemy) {
	if g.Shielded(e) && e.blocks(s.Velocity) {
		s.Life = 0
		g.emit(ShotBlocked, s.At, 0, 0)
		return
	}
	g.damage(e, s.damage)
	if s.arcs {
		g.arcFrom(e)
	}
	s.struck, s.pierces, s.arcs = e.ID, s.pierces-1, false
	if s.pierces < 0 {
		s.Life = 0
	}
}
