package siege

import "marquee/games"

// wave is how the fight of a stage is going.
type wave struct {
	random   games.Rand
	cast     [3]Kind // the specialists, in turn
	marred   bool    // a ship has been hurt
	flared   bool    // the chest has
	sent     int32   // squads
	bitten   int32   // when the chest last was
	wait     int32
	patience int32 // below 0 the sky strikes, and kills score nothing, so that no stage can be milked
}

// fodder is what fills the arena, in turn.
var fodder = [...]Kind{Biter, Biter, Dart, Mite, Biter, Dart, Mite, Dart, Biter, Mite}

func (g *Game) planWave() {
	g.wave = wave{random: games.NewRand(g.seed, stageStream+uint64(g.Stage)), patience: wavePatience}
	w := &g.wave
	if g.AtBoss() {
		w.sent, w.patience = g.pressure.squads, bossPatience
		g.callBoss()
		return
	}
	var room [Kinds]Kind
	known := room[:0]
	for kind := Gunner; kind < Boss; kind++ {
		if breeds[kind].debut < g.Stage {
			known = append(known, kind)
		}
	}
	games.Shuffle(&w.random, known)
	newcomer, found := g.Newcomer()
	w.cast = [...]Kind{newcomer, newcomer, newcomer}
	if found {
		copy(w.cast[1:], known)
	} else {
		copy(w.cast[:], known)
	}
}

func (g *Game) runWave() {
	const few, soon = 3, 24 // a player who keeps up is not kept waiting
	w := &g.wave
	if w.sent < g.pressure.squads {
		w.wait--
		if len(g.Enemies) <= few {
			w.wait = min(w.wait, soon)
		}
		if w.wait <= 0 {
			g.sendSquads()
		}
		return
	}
	w.patience--
	switch {
	case len(g.Enemies) == 0 || g.AtBoss() && g.BossBody() == nil:
		g.clearStage()
	case g.Overtime() && w.patience%max(50+w.patience/30, 10) == 0:
		g.strikeNear(g.nearestShip(Centre), Sky)
	}
}

// Overtime reports whether the stage has dragged on for too long.
func (g *Game) Overtime() bool { return g.Phase == Fighting && g.wave.patience < 0 }

// WaveSent is how much of a wave has come, from 0 to 1.
func (g *Game) WaveSent() games.Fixed {
	return games.Whole(g.wave.sent) / games.Fixed(g.pressure.squads)
}

// sendSquads lets the first specialists come alone, so that they can be learnt, and every other squad of them be of their kind.
func (g *Game) sendSquads() {
	w := &g.wave
	if w.sent > 0 || g.Stage == 0 {
		g.callSquad(fodder[(w.sent+3*g.Stage)%int32(len(fodder))])
	}
	if turn := w.sent / 2; g.Stage > 0 && w.sent%2 == 0 {
		g.callSquad(w.cast[turn%2*(1+turn/2%2)])
	}
	if g.twist == swarmTwist && w.sent%2 == 1 {
		g.callSquad(Mite)
	}
	if w.sent == g.pressure.squads/2 {
		g.placePrize()
	}
	w.sent, w.wait = w.sent+1, g.pressure.gap
}

// formation is where the members of a squad hatch.
type formation uint8

const (
	scattered formation = iota // all round the rim
	rank                       // shoulder to shoulder along it
	pincer                     // two ranks, from opposite sides
	noose                      // a ring round a ship
	coil                       // all in one place
)

func (g *Game) callSquad(kind Kind) {
	random := &g.wave.random
	count := max(g.pressure.squad*breeds[kind].share*int32(1+len(g.Ships))/200, 1)
	shape, side := g.formationOf(kind), games.Angle(random.Uint64())
	prey := g.Ships[random.Below(len(g.Ships))].At
	g.born++ // a gap in the numbers parts one snake from the next
	for i := range count {
		g.hatch(kind, shape.place(i, count, side, prey))
	}
	g.emit(SquadCalled, shape.place(0, count, side, prey), int32(kind), 0)
}

func (g *Game) formationOf(kind Kind) formation {
	random := &g.wave.random
	switch kind {
	case Snake:
		return coil
	case Biter:
		return formation(random.Below(int(noose)))
	case Mite, Dart:
		return rank + formation(random.Below(int(min(2+g.Stage, 3))))
	}
	return scattered
}

func (f formation) place(i, count int32, side games.Angle, prey games.Vec) games.Vec {
	const pitch, nooseRadius, clearance = games.QuarterTurn / 22, 270 * unit, 150 * unit
	switch f {
	case scattered:
		side += spoke(i, count)
	case rank:
		side += games.Angle(i) * pitch
	case pincer:
		side += games.Angle(i/2)*pitch + games.Angle(i%2)*games.HalfTurn
	case noose:
		out := (side + spoke(i, count)).Vec(nooseRadius)
		if onFloor(prey.Add(out)).Sub(prey).Within(clearance) { // the rim would press it onto the ship
			return prey.Sub(out.Scale(unit * 5 / 4))
		}
		return prey.Add(out)
	case coil:
	}
	return onRim(side)
}

// onRim is a place on an oval that fills the arena.
func onRim(side games.Angle) games.Vec {
	const bulge = unit * 9 / 8
	return onFloor(Centre.Add(games.Vec{X: side.Cos().Mul(halfFloor.X), Y: side.Sin().Mul(halfFloor.Y)}.Scale(bulge)))
}
