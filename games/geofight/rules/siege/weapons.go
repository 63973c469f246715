package siege

import "marquee/games"

// Flame is a patch of an afterburner's trail.
type Flame struct {
	At   games.Vec
	Left int32
}

// runUpgrades works the weapons that need no trigger.
func (g *Game) runUpgrades() {
	if level := g.Upgrades[Turret]; level > 0 && g.Ticks%(22-7*level) == 0 {
		if target := g.targetFrom(Centre, 330*unit); target != nil {
			g.shoot(Centre, lead(Centre, target), ChestSeat, shotDamage, false)
		}
	}
	for i := len(g.Flames) - 1; i >= 0; i-- {
		f := &g.Flames[i]
		f.Left--
		if f.Left%4 == 0 {
			g.singeAround(f.At, crowdReach, 2*shotDamage)
		}
		if f.Left == 0 {
			g.Flames = drop(g.Flames, i)
		}
	}
	for seat := range g.Ships {
		if s := &g.Ships[seat]; !s.Down() && g.Ticks%2 == 0 {
			g.swing(s)
		}
	}
}

// swing hurts what a ship's blades and tether touch.
func (g *Game) swing(s *Ship) {
	for blade := range g.BladeCount() {
		g.singeAround(onFloor(s.At.Add(g.BladeAt(blade))), 16*unit, 2*shotDamage)
	}
	if g.Upgrades[Tether] == 0 || g.Ticks%4 != 0 {
		return
	}
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.Hatched() && fromLine(e.At, Centre, s.At).Within(e.Radius()+4*unit) {
			g.singe(e, 10*g.Upgrades[Tether])
		}
	}
}

// BladeCount is how many blades circle each ship.
func (g *Game) BladeCount() int32 { return 2 * g.Upgrades[Blades] }

// BladeAt is where a blade is, from its ship.
func (g *Game) BladeAt(blade int32) games.Vec {
	return (games.Degrees(6*(g.Ticks%60)) + spoke(blade, g.BladeCount())).Vec(62 * unit)
}

// FrostReach is how far from the chest enemies are slowed.
func (g *Game) FrostReach() games.Fixed {
	if g.Upgrades[Frost] == 0 {
		return 0
	}
	return games.Whole(120 + 55*g.Upgrades[Frost])
}

// Chilled reports whether an enemy is in the frost, where it is slow and brittle.
func (g *Game) Chilled(e *Enemy) bool {
	return g.Upgrades[Frost] > 0 && e.At.Sub(Centre).Within(g.FrostReach())
}

func (g *Game) singeAround(at games.Vec, reach games.Fixed, damage int32) {
	for i := range g.crowd.around(at) {
		if e := &g.Enemies[i]; e.At.Sub(at).Within(e.Radius() + reach) {
			g.singe(e, damage)
		}
	}
}

// singe is for what goes on touching an enemy. It hurts five times a second, and no shield stops it.
func (g *Game) singe(e *Enemy, damage int32) {
	if e.Age >= e.singed+second/5 {
		e.singed = e.Age
		g.damage(e, damage)
	}
}

// blast hurts every enemy within some reach.
func (g *Game) blast(at games.Vec, reach games.Fixed, damage int32) {
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.Hatched() && e.At.Sub(at).Within(reach+e.Radius()) {
			g.damage(e, damage)
		}
	}
}

// shock is a blast that also wipes out bolts.
func (g *Game) shock(at games.Vec, reach games.Fixed, damage int32) {
	g.blast(at, reach, damage)
	for i := len(g.Bolts) - 1; i >= 0; i-- {
		if g.Bolts[i].At.Sub(at).Within(reach) {
			g.Bolts = drop(g.Bolts, i)
		}
	}
	g.emit(Blasted, at, reach.Floor(), 0)
}

// arcFrom lets lightning leap from one enemy to the next.
func (g *Game) arcFrom(from *Enemy) {
	const leap = 150 * unit
	first, leaps := from, 2*g.Upgrades[Arc]
	for i := 0; i < len(g.Enemies) && leaps > 0; i++ {
		if e := &g.Enemies[i]; e != first && e.Health > 0 && e.Hatched() && e.At.Sub(from.At).Within(leap) {
			g.emit(Arced, from.At, int32(e.At.X), int32(e.At.Y))
			g.damage(e, shotDamage)
			from, leaps = e, leaps-1
		}
	}
}
