package siege

import (
	"slices"

	"marquee/games"
	"marquee/games/geofight/rules"
)

// Ship is one player's.
type Ship struct {
	Seat     int32
	At, Was  games.Vec
	Aim      games.Angle
	Hearts   int32
	Mercy    int32 // ticks for which nothing hurts it
	Dashing  int32 // ticks left of a dash and the safety after it
	Recharge int32 // until the next
	Rescue   int32 // ticks for which the other has stood by its wreck

	course  games.Vec // a stride of the dash
	reload  int32
	volleys int32
	post    games.Vec // where it has been for still ticks
	still   int32
}

// Down reports whether the ship is a wreck.
func (s *Ship) Down() bool { return s.Hearts == 0 }

// InFlight reports whether the ship is in the swift part of a dash.
func (s *Ship) InFlight() bool { return s.Dashing > dashGrace }

// MostHearts is what a ship has when it is whole.
func (g *Game) MostHearts() int32 {
	if g.twist == glassTwist {
		return 2 + g.Upgrades[Hull]
	}
	return startHearts + g.Upgrades[Hull]
}

// RechargeTicks is the time from one dash to the next.
func (g *Game) RechargeTicks() int32 { return dashRecharge - 25*g.Upgrades[Reflex] }

// RescueTicks is how long it takes to raise a wreck.
func (g *Game) RescueTicks() int32 { return rescueTicks + rescueTicks/2*g.rescues }

// lineUp puts the ships side by side, at their home.
func (g *Game) lineUp() {
	for seat := range g.Ships {
		s := &g.Ships[seat]
		s.At = Home.Add(games.Vec{X: games.Fixed(2*seat+1-len(g.Ships)) * 50 * unit})
		s.Was, s.Dashing = s.At, 0
	}
}

func (g *Game) fly(s *Ship, o rules.Orders, moves []games.Move) {
	s.Was, s.Mercy, s.reload = s.At, max(s.Mercy-1, 0), max(s.reload-1, 0)
	if s.Down() {
		g.limp(s, o.Walk)
		return
	}
	if s.Recharge == 1 {
		g.emitFor(s, DashReady, 0)
	}
	s.Dashing, s.Recharge = max(s.Dashing-1, 0), max(s.Recharge-1, 0)
	if slices.ContainsFunc(moves, func(m games.Move) bool { return m.Kind == Dash && m.Seat == s.Seat }) {
		g.beginDash(s, o.Walk)
	}
	if s.InFlight() {
		g.dash(s)
	} else {
		s.At = g.Arena.Slide(s.At, o.Walk.Scale(shipSpeed), shipHull)
	}
	g.workGun(s, o)
	g.watchStillness(s)
}

// beginDash needs a lean. So the presses of B that pause the game, which have none, spend nothing.
func (g *Game) beginDash(s *Ship, lean games.Vec) {
	if s.Recharge > 0 || lean == (games.Vec{}) {
		g.emitFor(s, DashRefused, 0)
		return
	}
	s.course, s.Dashing, s.Recharge = lean.WithLength(dashStride), dashTicks+dashGrace, g.RechargeTicks()
	g.emitFor(s, Dashed, 0)
}

func (g *Game) dash(s *Ship) {
	s.At = g.Arena.Slide(g.Arena.Slide(s.At, s.course, shipHull), s.course, shipHull)
	if level := g.Upgrades[Afterburner]; level > 0 && s.Dashing%2 == 0 {
		g.Flames = add(g.Flames, Flame{At: s.At, Left: 90 + 70*level})
	}
	if level := g.Upgrades[Nova]; level > 0 && s.Dashing == dashGrace+1 {
		g.shock(s.At, games.Whole(85+35*level), 20+15*level)
	}
}

// limp lets a wreck crawl towards help.
func (g *Game) limp(s *Ship, lean games.Vec) {
	s.At = g.Arena.Slide(s.At, lean.Scale(shipSpeed/4), shipHull)
	helper := g.nearestShip(s.At)
	if helper.Down() || !helper.At.Sub(s.At).Within(RescueReach) {
		s.Rescue = max(s.Rescue-1, 0)
		return
	}
	helper.still = 0
	s.Rescue++
	if s.Rescue >= g.RescueTicks() {
		g.rescues++
		g.heal(s, 2)
		g.shock(s.At, 160*unit, dashDamage)
	}
}

func (g *Game) heal(s *Ship, hearts int32) {
	if s.Down() {
		s.Rescue, s.Mercy = 0, MercyTicks
		g.emitFor(s, ShipRaised, 0)
	}
	s.Hearts = min(s.Hearts+hearts, g.MostHearts())
}

// watchStillness marks the ground under a ship that camps, from the second wave on.
func (g *Game) watchStillness(s *Ship) {
	s.still++
	switch {
	case g.Phase != Fighting || g.Stage == 0 || !s.At.Sub(s.post).Within(stillReach):
		s.post, s.still = s.At, 0
	case s.still >= stillTicks:
		s.still = 0
		g.markGround(s.At, 64*unit, 80, Sky)
	}
}

// collide lets a dash cut through enemies, and else lets them hurt the ship.
func (g *Game) collide(s *Ship) {
	if s.Down() {
		return
	}
	for i := range g.crowd.around(s.At) {
		e := &g.Enemies[i]
		switch apart := e.At.Sub(s.At); {
		case e.Health <= 0:
		case s.Dashing > 0 && apart.Within(e.Radius()+dashReach):
			g.ram(s, e)
		case apart.Within(e.Radius() + ShipRadius - 3*unit): // a graze is forgiven
			g.hurt(s, e.Kind)
		}
	}
}

func (g *Game) ram(s *Ship, e *Enemy) {
	g.singe(e, dashDamage*g.pressure.health/100)
	if e.Health > 0 {
		return
	}
	g.dropGems(e.At, 1)
	g.emit(EnemyRammed, e.At, 0, 0)
	s.Recharge = max(s.Recharge-15*g.Upgrades[Reflex], 1)
}

// hurt costs a heart and half of the multiplier, of which some can be picked up again.
func (g *Game) hurt(s *Ship, by Kind) {
	if s.Down() || s.Mercy > 0 || s.Dashing > 0 {
		return
	}
	s.Hearts, s.Mercy = max(s.Hearts-1, g.least(g.MostHearts())), MercyTicks
	g.Culprit, g.Frozen, g.wave.marred = by, 6, true
	g.emitFor(s, ShipHurt, g.Multiplier)
	g.spill(s.At)
	if s.Down() {
		g.emitFor(s, ShipDown, 0)
		return
	}
	g.blast(s.At, 130*unit, 3*shotDamage)
}

// nearestShip prefers one that flies.
func (g *Game) nearestShip(to games.Vec) *Ship {
	first, last := &g.Ships[0], &g.Ships[len(g.Ships)-1]
	if first == last || last.Down() {
		return first
	}
	if a, b := first.At.Sub(to), last.At.Sub(to); !first.Down() && a.Dot(a) <= b.Dot(b) {
		return first
	}
	return last
}
