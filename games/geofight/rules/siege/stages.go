package siege

import "marquee/games"

// World is which of the four places the stage is in.
func (g *Game) World() int32 { return g.Stage / StagesInWorld % Worlds }

// AtBoss reports whether the stage is a world's last.
func (g *Game) AtBoss() bool { return g.Stage%StagesInWorld == StagesInWorld-1 }

// Newcomer is the kind of enemy that the stage brings in, if there is one.
func (g *Game) Newcomer() (kind Kind, found bool) {
	for kind := Biter; kind < Boss; kind++ {
		if breeds[kind].debut == g.Stage {
			return kind, true
		}
	}
	return 0, false
}

func (g *Game) enter(phase Phase) { g.Phase, g.PhaseTicks = phase, 0 }

func (g *Game) runPhase(moves []games.Move) {
	switch g.Phase {
	case Arriving:
		if g.PhaseTicks >= ArrivingTicks {
			g.beginFight()
		}
	case Fighting:
		g.runWave()
	case Cleared:
		g.moveOn()
	case Choosing:
		g.runChoice(moves)
	case Out:
	}
}

func (g *Game) arrive() {
	g.pressure = pressureAt(g.Stage)
	g.build(openFloor)
	g.enter(Arriving)
	g.emit(StageBegun, Centre, 0, 0)
}

func (g *Game) beginFight() {
	g.build(g.Walls())
	for seat := range g.Ships {
		s := &g.Ships[seat]
		s.At, s.still = g.openNear(s.At, shipHull), 0
	}
	g.planWave()
	g.enter(Fighting)
	g.emit(WallsRose, Centre, 0, 0)
}

func (g *Game) clearStage() {
	var flawless int32
	if !g.wave.marred {
		flawless = flawlessPoints
		g.shower(Centre, flawlessGems, 9*unit)
	}
	points := g.award(flawless + g.Chest + max(g.wave.patience, 0)/3)
	g.Score += g.bonus
	g.emit(StageCleared, Centre, flawless, points+int32(g.bonus))
	g.bonus, g.cleared = 0, g.Stage+1
	g.mendChest(chestMend)
	for seat := range g.Ships {
		if g.Ships[seat].Down() {
			g.heal(&g.Ships[seat], 1)
		}
	}
	g.sweep()
	g.build(openFloor)
	g.enter(Cleared)
}

// sweep takes away all that can hurt.
func (g *Game) sweep() { g.Enemies, g.Bolts, g.Strikes = g.Enemies[:0], g.Bolts[:0], g.Strikes[:0] }

// moveOn waits longer after a boss, whose gems lie all about.
func (g *Game) moveOn() {
	switch {
	case g.PhaseTicks < clearedTicks || g.AtBoss() && g.PhaseTicks < 3*clearedTicks:
	case g.cleared%stagesToUpgrade == 0:
		g.offer()
	default:
		g.nextStage()
	}
}

func (g *Game) nextStage() {
	g.Stage++
	g.arrive()
}
