package siege

import "marquee/games"

// think lets an enemy follow the habit of its kind.
func (g *Game) think(index int) {
	e := &g.Enemies[index]
	prey := g.nearestShip(e.At)
	switch e.Kind {
	case Mite, Dart, Splitter:
		g.hunt(e, prey)
	case Biter:
		e.Heading = g.besiege(e)
	case Shield:
		g.besiege(e)
		e.turnTowards(prey.At, games.Degrees(3))
	case Gunner:
		g.snipe(e, prey)
	case Charger:
		g.charge(e, prey)
	case Snake:
		g.slither(index, prey)
	case Mine:
		g.roll(e)
	case Thief:
		g.rob(e)
	default:
		g.bombard(e, prey)
	}
}

// steer eases an enemy into a direction, one unit long or none.
func (g *Game) steer(e *Enemy, way games.Vec) {
	speed := g.paced(breeds[e.Kind].speed)
	if e.Loot > 0 || g.Chilled(e) {
		speed = speed * 11 / 20
	}
	e.Velocity = e.Velocity.Add(way.Scale(speed).Sub(e.Velocity).Scale(unit * 2 / 5))
	if e.Kind != Snake {
		g.jostle(e)
	}
}

func (e *Enemy) turnTowards(at games.Vec, most games.Angle) {
	now := e.Heading.Angle()
	turn := int16(at.Sub(e.At).Angle() - now)
	e.Heading = (now + games.Angle(min(max(turn, -int16(most)), int16(most)))).Vec(unit)
}

func (g *Game) hunt(e *Enemy, prey *Ship) {
	e.Heading = g.wayTo(e.At, prey.At, g.toShip[prey.Seat])
	g.steer(e, e.Heading)
}

func (e *Enemy) atChest() bool { return e.At.Sub(Centre).Within(chestReach + e.Radius()) }

// besiege returns the way to the chest.
func (g *Game) besiege(e *Enemy) games.Vec {
	way := g.wayTo(e.At, Centre, g.toChest)
	if !e.atChest() {
		e.Clock = max(e.Clock, TellTicks+thinkTicks)
		g.steer(e, way)
		return way
	}
	g.steer(e, games.Vec{})
	if e.Clock == 0 && g.PhaseTicks >= g.wave.bitten+biteGap {
		e.Clock, g.wave.bitten = breeds[e.Kind].reload, g.PhaseTicks
		g.hurtChest(e.At, breeds[e.Kind].bite, e.Kind)
	}
	return way
}

// snipe holds its aim for the last moments, so that a step aside is enough.
func (g *Game) snipe(e *Enemy, prey *Ship) {
	const reach, locked = 420 * unit, 16
	way := prey.At.Sub(e.At)
	if e.Clock > locked && (!way.Within(reach) || !g.Arena.InSight(e.At, prey.At)) {
		e.Clock = max(e.Clock, TellTicks+thinkTicks)
		g.hunt(e, prey)
		return
	}
	g.steer(e, games.Vec{})
	if e.Clock > locked {
		e.Heading = way.WithLength(unit)
	} else if e.Clock == 0 {
		e.Clock = breeds[Gunner].reload
		g.fireFan(e, e.Heading.Angle(), 1+2*min(g.Stage/8, 1))
	}
}

func (g *Game) charge(e *Enemy, prey *Ship) {
	const reach = ChargeSpeed * ChargeRun * 9 / 10
	switch way := prey.At.Sub(e.At); {
	case e.WindingUp():
	case e.Clock > ChargeRest:
		e.Velocity = e.Heading.Scale(ChargeSpeed)
	case e.Clock > 0:
		e.Velocity = games.Vec{}
	case way.Within(reach) && g.Arena.InSight(e.At, prey.At):
		e.Clock, e.Heading, e.Velocity = ChargeWindUp+ChargeRun+ChargeRest, way.Angle().Vec(unit), games.Vec{}
		g.emit(ChargeBegun, e.At, 0, 0)
	default:
		g.hunt(e, prey)
	}
}

// slither lets a link follow the one that hatched before it, and a head weave after a ship.
func (g *Game) slither(index int, prey *Ship) {
	const spacing = 8 * unit
	e := &g.Enemies[index]
	e.Follows = index > 0 && g.Enemies[index-1].Kind == Snake && g.Enemies[index-1].ID == e.ID-1
	if e.Follows {
		way := g.Enemies[index-1].At.Sub(e.At)
		e.Heading = way.Angle().Vec(unit)
		e.Velocity = e.Heading.Scale(min(max(way.Length()-spacing, 0)/6, 6*unit))
		return
	}
	way := g.wayTo(e.At, prey.At, g.toShip[prey.Seat])
	weave := games.Degrees(5 * (e.Age % 72)).Sin()
	e.Heading = way.Add(games.Vec{X: -way.Y, Y: way.X}.Scale(weave)).WithLength(unit)
	g.steer(e, e.Heading)
}

func (g *Game) roll(e *Enemy) {
	g.steer(e, g.wayTo(e.At, Centre, g.toChest))
	if e.atChest() {
		e.gone, g.burialDue = true, true
		g.lightFuse(e)
	}
}

func (g *Game) lightFuse(e *Enemy) { g.markGround(e.At, 92*unit, 50, Mine) }

// rob takes loot from the chest and makes for one end of the arena. It never takes the last of it.
func (g *Game) rob(e *Enemy) {
	off := e.At.Sub(Centre)
	switch {
	case e.Loot > 0:
		e.gone, g.burialDue = off.X.Abs() >= halfFloor.X, true
	case e.atChest() && g.Chest > 1:
		e.Loot = min(thiefLoot, g.Chest-1)
		g.Chest -= e.Loot
		e.Heading = games.Vec{X: games.Fixed(1-e.ID%2*2) * 3 * unit, Y: off.Y / 32}.WithLength(unit)
		g.emit(ChestRobbed, e.At, 0, 0)
	default:
		e.Heading = times(off, -1).WithLength(unit)
	}
	g.steer(e, e.Heading)
}

// bombard is for the kinds that stay where they hatched, so that a ship must leave the chest to stop them.
func (g *Game) bombard(e *Enemy, prey *Ship) {
	aim := prey.At.Sub(e.At).Angle()
	if e.Kind != Lancer || e.Clock < breeds[Lancer].reload/2 { // a lancer keeps to its beam
		e.Heading = aim.Vec(unit)
	}
	if e.Clock > 0 {
		return
	}
	e.Clock = breeds[e.Kind].reload
	switch e.Kind {
	case Mortar:
		g.strikeNear(prey, Mortar)
	case Lancer:
		g.markBeam(e.At, aim, Lancer)
	case Well:
		g.fireRing(e, aim, 12)
	default:
		g.breedMites(e.At, e.Radius(), 5)
	}
}

func (g *Game) drawIn(well *Enemy) {
	for seat := range g.Ships {
		if s := &g.Ships[seat]; well.At.Sub(s.At).Within(WellReach) {
			s.At = g.Arena.Slide(s.At, well.At.Sub(s.At).WithLength(wellPull), shipHull)
		}
	}
}
