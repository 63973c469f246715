package siege

import (
	"slices"

	"marquee/games"
)

const mostMinded = 10

// danger is something that a pilot keeps away from, where it will be when the pilot can act.
type danger struct {
	at, velocity games.Vec
	to           games.Vec // the other end of marked ground
	radius       games.Fixed
	marked, body bool
	distance     int64 // squared
}

// notice keeps the nearest dangers.
func (p *Pilot) notice(at games.Vec) {
	g := p.game
	p.dangers = p.dangers[:0]
	for i := range g.Enemies {
		e := &g.Enemies[i]
		p.mind(at, danger{at: e.At.Add(times(e.Velocity, p.reaction)), velocity: e.Velocity, radius: e.Radius(), body: true})
		if e.WindingUp() || e.Kind == Boss && g.BossAttack() == Gore {
			p.mind(at, danger{at: e.At, to: e.At.Add(e.Heading.Scale(e.Radius() * 21)), radius: e.Radius(), marked: true})
		}
	}
	for _, b := range g.Bolts {
		p.mind(at, danger{at: b.At.Add(times(b.Velocity, p.reaction)), velocity: b.Velocity, radius: BoltRadius})
	}
	for _, k := range g.Strikes {
		p.mind(at, danger{at: k.At, to: k.To, radius: k.Radius, marked: true})
	}
}

func (p *Pilot) mind(at games.Vec, d danger) {
	const sight = 170 * unit
	way := at.Sub(d.at)
	if d.marked {
		way = fromLine(at, d.at, d.to)
	}
	if !way.Within(sight + d.radius) {
		return
	}
	d.distance = way.Dot(way) - int64(d.radius)*int64(d.radius)
	place := len(p.dangers)
	for place > 0 && p.dangers[place-1].distance > d.distance {
		place--
	}
	if place >= p.attention {
		return
	}
	slip := games.Vec{X: games.Whole(p.random.Between(-p.blur, p.blur)), Y: games.Whole(p.random.Between(-p.blur, p.blur))}
	d.at, d.to = d.at.Add(slip), d.to.Add(slip)
	p.dangers = slices.Insert(p.dangers, place, d)
	p.dangers = p.dangers[:min(len(p.dangers), p.attention)]
}

// atLeisure reports whether no enemy is close.
func (p *Pilot) atLeisure() bool {
	return !slices.ContainsFunc(p.dangers, func(d danger) bool { return d.body })
}

// What a way costs, against 100 for going straight to the goal.
const (
	costOfWall = 150
	costOfHit  = 1000
)

// safestWay weighs each direction. The pilot is cornered if even the best is hit.
func (p *Pilot) safestWay(at, wish games.Vec) (way games.Vec, cornered bool) {
	directions := int32(16)
	if p.Stick {
		directions = 8
	}
	least := p.risk(at, games.Vec{}) + 40
	for i := range directions {
		try := spoke(i, directions).Vec(unit)
		cost := -100 * try.Dot(wish) >> 32
		if ahead := at.Add(try.Scale(tile * 3 / 4)); p.game.inWall(ahead) {
			cost += costOfWall
		}
		if cost >= least {
			continue
		}
		cost += p.risk(at, try.Scale(shipSpeed))
		if cost < least {
			way, least = try, cost
		}
	}
	return way, least > costOfHit*2/3
}

func (p *Pilot) risk(at, step games.Vec) (risk int64) {
	for i, ticks := range [...]int32{3, 9, 18} {
		there := onFloor(at.Add(times(step, ticks)))
		for j := range p.dangers {
			switch d := &p.dangers[j]; {
			case !d.marked:
				risk += closeness(there.Sub(d.at.Add(times(d.velocity, ticks))), d.radius) * int64(4-i) / 4
			case i > 0:
				risk += closeness(fromLine(there, d.at, d.to), d.radius-ShipRadius) * int64(i) / 4
			}
		}
	}
	return risk
}

// closeness is high for a touch, higher for a deep one, and fades over a margin.
func closeness(apart games.Vec, radius games.Fixed) int64 {
	const margin = 44 * unit
	touch := radius + ShipRadius + 4*unit
	if !apart.Within(touch + margin) {
		return 0
	}
	gap := int64((apart.Length() - touch).Floor())
	if gap < 0 {
		return costOfHit - 10*gap
	}
	room := int64(margin.Floor()) - gap
	return room * room / 8
}
