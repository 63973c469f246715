package siege

import "marquee/games"

// Bolt is an enemy's bullet. It flies over the chest, and ends at a wall.
type Bolt struct {
	At, Velocity games.Vec
	from         Kind
}

// Strike is ground that is marked and then struck: a disc, or a beam if its two ends differ. Walls give no cover from it.
type Strike struct {
	At, To  games.Vec
	Radius  games.Fixed
	Warning int32 // ticks from the mark to the blow
	Age     int32
	From    Kind
}

func (g *Game) fireBolt(e *Enemy, aim games.Angle) {
	g.Bolts = add(g.Bolts, Bolt{At: onFloor(e.At.Add(aim.Vec(e.Radius()))), Velocity: aim.Vec(g.paced(boltSpeed)), from: e.Kind})
}

func (g *Game) fireFan(e *Enemy, aim games.Angle, count int32) {
	const pitch = 16 // degrees
	for i := range count {
		g.fireBolt(e, aim+games.Degrees(pitch*i-pitch*(count-1)/2))
	}
	g.emit(BoltFired, e.At, 0, 0)
}

func (g *Game) fireRing(e *Enemy, first games.Angle, count int32) {
	for i := range count {
		g.fireBolt(e, first+spoke(i, count))
	}
	g.emit(BoltFired, e.At, 0, 0)
}

// paced turns units a second into units a tick, at the stage's pace.
func (g *Game) paced(speed int32) games.Fixed { return games.PerSecond(speed * g.pressure.pace / 100) }

func (g *Game) moveBolts() {
	for i := len(g.Bolts) - 1; i >= 0; i-- {
		b := &g.Bolts[i]
		b.At = b.At.Add(b.Velocity)
		s := g.nearestShip(b.At)
		hits := s.Dashing == 0 && s.At.Sub(b.At).Within(ShipRadius+BoltRadius)
		if hits {
			g.hurt(s, b.from)
		}
		if hits || g.inWall(b.At) {
			g.Bolts = drop(g.Bolts, i)
		}
	}
}

func (g *Game) markGround(at games.Vec, radius games.Fixed, warning int32, from Kind) {
	g.Strikes = add(g.Strikes, Strike{At: at, To: at, Radius: radius, Warning: warning, From: from})
	g.emit(GroundMarked, at, 0, 0)
}

// strikeNear marks the ground that a ship is heading for.
func (g *Game) strikeNear(s *Ship, from Kind) {
	g.markGround(onFloor(s.At.Add(s.At.Sub(s.Was).WithLength(70*unit))), 68*unit, 72, from)
}

// markBeam marks a line from a place to the rim.
func (g *Game) markBeam(at games.Vec, aim games.Angle, from Kind) {
	g.Strikes = add(g.Strikes, Strike{At: at, To: RimAhead(at, aim), Radius: 14 * unit, Warning: 70, From: from})
	g.emit(GroundMarked, at, 0, 0)
}

func (g *Game) runStrikes() {
	for i := len(g.Strikes) - 1; i >= 0; i-- {
		k := &g.Strikes[i]
		k.Age++
		if k.Age == k.Warning {
			g.fall(k)
		}
		for seat := range g.Ships {
			if s := &g.Ships[seat]; k.Age >= k.Warning && fromLine(s.At, k.At, k.To).Within(k.Radius) {
				g.hurt(s, k.From)
			}
		}
		if k.Age >= k.Warning+BurnTicks {
			g.Strikes = drop(g.Strikes, i)
		}
	}
}

// fall lets a mine hurt whatever is near, so that it can be turned on its friends.
func (g *Game) fall(k *Strike) {
	if k.At != k.To {
		g.emit(BeamFired, k.At, 0, 0)
		return
	}
	g.emit(GroundStruck, k.At, k.Radius.Floor(), 0)
	if k.From != Mine {
		return
	}
	g.blast(k.At, k.Radius, bombDamage)
	if k.At.Sub(Centre).Within(k.Radius) {
		g.hurtChest(k.At, mineDamage, Mine)
	}
}
