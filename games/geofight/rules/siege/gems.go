package siege

import "marquee/games"

// Gem lies where an enemy fell. Gems alone raise the multiplier.
type Gem struct {
	At, Velocity games.Vec
	Left         int32
}

// PrizeKind is what a prize gives.
type PrizeKind uint8

// The prizes.
const (
	Bomb PrizeKind = iota
	Heart
)

// Prize tempts a ship away from the chest, once in a wave.
type Prize struct {
	At   games.Vec
	Kind PrizeKind
	Left int32 // 0 if there is none
}

// ChainNeeded is how many gems the multiplier's next step takes.
func (g *Game) ChainNeeded() int32 { return 2 + 3*g.Multiplier/(3+g.Upgrades[Greed]) }

func (g *Game) dropGems(at games.Vec, count int32) {
	for range count {
		g.throwGem(at, games.Angle(g.random.Uint64()), games.Fixed(g.random.Between(2, 4+2*count))*unit/4)
	}
}

func (g *Game) throwGem(from games.Vec, way games.Angle, speed games.Fixed) {
	g.Gems = add(g.Gems, Gem{At: from, Velocity: way.Vec(speed), Left: GemLife})
}

// shower throws a ring of gems.
func (g *Game) shower(from games.Vec, count int32, speed games.Fixed) {
	for i := range count {
		g.throwGem(from, spoke(i, count), speed)
	}
}

// spill halves the multiplier, and throws some of its gems out of the ship's reach.
func (g *Game) spill(at games.Vec) {
	g.shower(at, min(g.Multiplier-1, spilledGems), 10*unit)
	g.Multiplier, g.Chain = (g.Multiplier+1)/2, 0
}

func (g *Game) gather() {
	const flying, settled = 12, 40 // ticks until a gem can be taken, and until it lies still
	pull := gemPull + games.Whole(60*g.Upgrades[Magnet])
	if g.Phase == Choosing { // no gem may lure a ship onto a card
		pull = columns * tile
	}
	for i := len(g.Gems) - 1; i >= 0; i-- {
		gem := &g.Gems[i]
		gem.Left--
		s, age := g.nearestShip(gem.At), GemLife-gem.Left
		switch way := s.At.Sub(gem.At); {
		case age > flying && way.Within(2*ShipRadius):
			gem.Left = 0
			g.takeGem(s)
		case age > flying && way.Within(pull):
			gem.At = gem.At.Add(way.WithLength(9 * unit))
		case age < settled:
			gem.At, gem.Velocity = onFloor(gem.At.Add(gem.Velocity)), gem.Velocity.Scale(unit*15/16)
		}
		if gem.Left == 0 {
			g.Gems = drop(g.Gems, i)
		}
	}
	g.runPrize()
}

func (g *Game) takeGem(s *Ship) {
	g.award(1)
	g.Chain++
	g.emitFor(s, GemTaken, g.Chain)
	if g.Chain%2 == 0 {
		g.mendChest(g.Upgrades[Mender])
	}
	if g.Chain < g.ChainNeeded() {
		return
	}
	g.Chain = 0
	if g.Multiplier < TopMultiplier {
		g.Multiplier++
		g.emitFor(s, Multiplied, g.Multiplier)
	}
	if g.Multiplier >= heartMultiplier && g.Multiplier%5 == 0 && !s.Down() && s.Hearts < g.MostHearts() {
		s.Hearts++
		g.emitFor(s, PrizeTaken, int32(Heart))
	}
}

// placePrize gives a heart in the wave before every other boss, and else a bomb.
func (g *Game) placePrize() {
	out := onRim(games.Angle(g.wave.random.Uint64())).Sub(Centre).Scale(unit * 4 / 5)
	g.Prize = Prize{At: g.openNear(Centre.Add(out), shipHull), Left: PrizeLife}
	if g.Stage%(2*StagesInWorld) == StagesInWorld-2 {
		g.Prize.Kind = Heart
	}
	g.emit(PrizePlaced, g.Prize.At, 0, 0)
}

func (g *Game) runPrize() {
	p := &g.Prize
	if p.Left == 0 {
		return
	}
	p.Left--
	s := g.nearestShip(p.At)
	if s.Down() || !s.At.Sub(p.At).Within(prizeReach) {
		return
	}
	p.Left = 0
	g.emit(PrizeTaken, p.At, int32(p.Kind), 0)
	if p.Kind == Heart {
		g.heal(s, 1)
		return
	}
	g.Frozen = 4
	g.shock(p.At, bombReach, bombDamage)
}
