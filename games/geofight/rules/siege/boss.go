package siege

import "marquee/games"

// Attack is one of a boss's moves. Each follows a wind-up of BossTell ticks.
type Attack uint8

// The attacks.
const (
	Fans    Attack = iota // aimed
	Rings                 // with gaps to slip through
	Spiral                //
	Summon                // its own kind of minion
	Raid                  // biters, for the chest
	Gore                  // a charge to the rim, along a lane that it shows
	Carpet                // a row of strikes, towards a ship
	Rain                  // strikes that follow a ship
	Star                  // beams from the boss
	Lattice               // beams across the arena
)

// A boss's timing.
const (
	BossTell   = 54
	BossPhases = 3
	goreSpeed  = 12 * unit
)

var attackTicks = [...]int32{Fans: 90, Rings: 100, Spiral: 150, Summon: 30, Raid: 30, Gore: 130, Carpet: 70, Rain: 130, Star: 90, Lattice: 100}

// bosses holds each world's. A boss goes round the attacks of its phase.
var bosses = [Worlds]struct {
	health   int32
	minion   Kind
	shielded bool
	phases   [BossPhases][]Attack
}{
	{1150, Dart, false, [...][]Attack{{Fans, Raid, Rings}, {Rings, Summon, Fans}, {Spiral, Raid, Fans, Rings}}},
	{1100, Snake, false, [...][]Attack{{Gore, Summon, Gore, Fans}, {Gore, Raid, Gore, Rings}, {Gore, Gore, Summon, Spiral}}},
	{750, Mine, true, [...][]Attack{{Carpet, Summon, Rain}, {Carpet, Rings, Raid, Rain}, {Rain, Carpet, Summon, Spiral}}},
	{1600, Mite, false, [...][]Attack{{Star, Summon, Fans}, {Lattice, Raid, Star, Rings}, {Lattice, Spiral, Star, Summon}}},
}

// BossState is what a boss has beyond any enemy.
type BossState struct {
	Phase int32
	Clock int32 // ticks into its attack; below 0 in the wind-up
	turn  int32
	orbit games.Angle
}

// BossBody returns the boss, if one lives. It hatched first, and so leads the list.
func (g *Game) BossBody() *Enemy {
	if len(g.Enemies) == 0 || g.Enemies[0].Kind != Boss {
		return nil
	}
	return &g.Enemies[0]
}

// BossAttack is the attack that is under way or being wound up.
func (g *Game) BossAttack() Attack {
	attacks := bosses[g.World()].phases[g.Boss.Phase]
	return attacks[int(g.Boss.turn)%len(attacks)]
}

// callBoss brings it in at the end that is further from the ships.
func (g *Game) callBoss() {
	g.Boss = BossState{Clock: -BossTell}
	if g.Ships[0].At.X > Centre.X {
		g.Boss.orbit = games.HalfTurn
	}
	e := g.hatch(Boss, g.Boss.post())
	e.Whole = bosses[g.World()].health * g.pressure.health / 100 * int32(1+2*len(g.Ships)) / 3
	e.Health = e.Whole
	g.emit(SquadCalled, e.At, int32(Boss), 0)
}

func (b *BossState) post() games.Vec {
	return Centre.Add(games.Vec{X: b.orbit.Cos() * 380, Y: b.orbit.Sin() * 170})
}

func (g *Game) runBoss(e *Enemy) {
	b, prey := &g.Boss, g.nearestShip(e.At)
	if e.Health > 0 && e.Health <= e.Whole*(BossPhases-1-b.Phase)/BossPhases {
		g.enrage(e)
	}
	if g.Boss.Phase+g.Stage/StagesInWorld > 0 && g.PhaseTicks%escortGap == 0 {
		g.breedMites(e.At, 3*e.Radius()/2, 8)
	}
	b.Clock++
	attack := g.BossAttack()
	if b.Clock == 1-BossTell {
		g.emit(BossWarned, e.At, int32(attack), 0)
	}
	g.moveBoss(e, prey, attack)
	if b.Clock >= 0 {
		g.attack(e, prey, attack)
	}
	if b.Clock >= attackTicks[attack] {
		b.turn, b.Clock = b.turn+1, -BossTell
	}
}

// enrage begins the next phase with a clean slate and a shower of gems.
func (g *Game) enrage(e *Enemy) {
	g.Boss = BossState{Phase: g.Boss.Phase + 1, Clock: -BossTell, orbit: g.Boss.orbit}
	g.Bolts, g.Frozen = g.Bolts[:0], 8
	g.shower(e.At, 14, 13*unit)
	g.emit(BossEnraged, e.At, 0, 0)
}

func (g *Game) moveBoss(e *Enemy, prey *Ship, attack Attack) {
	b := &g.Boss
	switch {
	case attack == Gore && b.Clock == 1-BossTell:
		e.Heading, e.Velocity = prey.At.Sub(e.At).Angle().Vec(unit), games.Vec{}
	case attack == Gore:
	case attack == Star && b.Clock >= 0:
		e.Velocity = games.Vec{}
	default:
		b.orbit += games.Angle(36 + 10*b.Phase)
		way := b.post().Sub(e.At)
		e.Velocity = way.WithLength(min(way.Length()/16, 5*unit/2))
		nimbleness := games.Degrees(4)
		if g.Shielded(e) {
			nimbleness = games.Degrees(1) / 2
		}
		e.turnTowards(prey.At, nimbleness)
	}
}

func (g *Game) attack(e *Enemy, prey *Ship, attack Attack) {
	clock, fury := g.Boss.Clock, g.Boss.Phase+g.Stage/(2*StagesInWorld)
	every := func(ticks int32) bool { return clock%ticks == 0 && clock < attackTicks[attack] }
	switch {
	case attack == Fans && every(45):
		g.fireFan(e, prey.At.Sub(e.At).Angle(), 3+2*(fury/2))
	case attack == Rings && every(50):
		g.fireRing(e, spoke(clock/50, 2*(10+2*fury)), 10+2*fury)
	case attack == Spiral && every(14):
		g.fireRing(e, games.Degrees(clock*2), 1+fury)
	case attack == Rain && every(30-3*min(fury, 4)):
		g.strikeNear(prey, Boss)
	case attack == Gore:
		g.gore(e, fury)
	case clock == 0:
		g.unleash(e, prey, attack, fury)
	}
}

// gore ends at the rim, in a ring of bolts and a daze.
func (g *Game) gore(e *Enemy, fury int32) {
	next := e.At.Add(e.Velocity)
	if g.Boss.Clock == 0 {
		e.Velocity = e.Heading.Scale(goreSpeed)
	} else if next != onFloor(next) {
		e.Velocity, g.Boss.Clock = games.Vec{}, attackTicks[Gore]-second*3/4
		g.fireRing(e, e.Heading.Angle(), 10+2*fury)
		g.emit(GroundStruck, e.At, e.Radius().Floor(), 0)
	}
}

// unleash is for the attacks that happen all at once.
func (g *Game) unleash(e *Enemy, prey *Ship, attack Attack, fury int32) {
	aim := prey.At.Sub(e.At).Angle()
	switch attack {
	case Summon:
		g.callSquad(bosses[g.World()].minion)
	case Raid:
		g.callSquad(Biter)
	case Carpet:
		for row := range 1 + min(fury, 2) {
			g.layCarpet(e.At, aim+games.Degrees(45*((row+1)/2)*(1-row%2*2)))
		}
	case Star:
		for i := range 5 + 2*fury {
			g.markBeam(e.At, aim+spoke(i, 5+2*fury), Boss)
		}
	case Lattice:
		g.layLattice(prey.At)
	}
}

func (g *Game) layCarpet(from games.Vec, aim games.Angle) {
	for i := range int32(8) {
		if at := from.Add(aim.Vec(games.Whole(110 + 92*i))); at == onFloor(at) {
			g.markGround(at, 54*unit, 60+6*i, Boss)
		}
	}
}

// layLattice lays beams both ways, two of which cross at a place.
func (g *Game) layLattice(through games.Vec) {
	const pitch = 190 * unit
	corner, far := Centre.Sub(halfFloor), Centre.Add(halfFloor)
	through = onFloor(through).Sub(corner)
	for x := corner.X + through.X%pitch; x <= far.X; x += pitch {
		g.markBeam(games.Vec{X: x, Y: corner.Y}, games.QuarterTurn, Boss)
	}
	for y := corner.Y + through.Y%pitch; y <= far.Y; y += pitch {
		g.markBeam(games.Vec{X: corner.X, Y: y}, 0, Boss)
	}
}
