package siege

import (
	"marquee/games"
	"marquee/games/geofight/rules"
	"marquee/games/rush"
)

// Streams of a run's seed. Each stage has its own, so that a seed brings the same squads however it is played.
const (
	fightStream = iota
	offerStream
	wallStream
	botStream   // and the next, for the second seat
	stageStream = 16
)

// Phase is a part of a stage.
type Phase uint8

// The phases, in their order.
const (
	Arriving Phase = iota // the walls are about to rise
	Fighting
	Cleared
	Choosing // after every other stage
	Out
)

// Game is one Rush in play.
type Game struct {
	Ticks      int32
	Score      int64
	Stage      int32
	Phase      Phase
	PhaseTicks int32
	Frozen     int32 // ticks for which a big moment stops time
	Culprit    Kind  // what last hurt a ship or the chest

	Ships   []Ship
	Chest   int32 // its health
	Enemies []Enemy
	Boss    BossState
	Shots   []Shot
	Flames  []Flame
	Bolts   []Bolt
	Strikes []Strike

	Gems       []Gem
	Prize      Prize
	Multiplier int32
	Chain      int32 // gems towards its next step

	Upgrades [UpgradeKinds]int32 // the level of each
	Offer    [3]Upgrade
	Dwell    [3]int32 // ticks that a ship has been on each card

	Arena *rules.Arena

	seed          uint64
	twist         string
	random, cards games.Rand
	wave          wave
	cleared       int32
	born          int32 // enemies so far, which numbers them
	rescues       int32
	burialDue     bool  // an enemy may have died or left since the last burial
	bonus         int64 // still to be paid for a head start

	// These follow from the rest.
	pressure pressure
	toChest  *rules.Field
	toShip   [2]*rules.Field
	crowd    crowd
	out      *games.Events // during a tick
}

// New starts a game for one ship or two.
func New(setup games.Setup, ships int) *Game {
	start := headStarts[setup.Difficulty]
	g := &Game{
		seed: setup.Seed, twist: setup.Twist, random: games.NewRand(setup.Seed, fightStream), cards: games.NewRand(setup.Seed, offerStream),
		Stage: start.stage, Multiplier: max(start.multiplier, 1), bonus: start.bonus,
		Ships: make([]Ship, ships), Enemies: make([]Enemy, 0, MostEnemies), Shots: make([]Shot, 0, mostShots), Flames: make([]Flame, 0, mostFlames),
		Bolts: make([]Bolt, 0, mostBolts), Strikes: make([]Strike, 0, mostStrikes), Gems: make([]Gem, 0, mostGems),
		out: new(games.Events),
	}
	g.equip()
	g.launch()
	return g
}

// launch begins the stage with ships and chest whole.
func (g *Game) launch() {
	g.Chest = ChestHealth
	for seat := range g.Ships {
		g.Ships[seat] = Ship{Seat: int32(seat), Hearts: g.MostHearts(), Aim: games.Degrees(-90)}
	}
	g.lineUp()
	g.sweep()
	g.arrive()
}

// Revive implements rush.Game.
func (g *Game) Revive(out *games.Events) {
	g.out, g.Frozen = out, 0
	g.launch()
}

// Standing implements rush.Game. Two ships show their own hearts.
func (g *Game) Standing() rush.Standing {
	standing := rush.Standing{Score: g.Score, Progress: g.cleared, Out: g.Phase == Out}
	if len(g.Ships) == 1 {
		standing.Lives = g.Ships[0].Hearts
	}
	return standing
}

// Play implements rush.Game.
func (g *Game) Play(in *games.Input, out *games.Events) {
	g.out = out
	g.Ticks++
	if g.Frozen > 0 {
		g.Frozen--
		return
	}
	g.PhaseTicks++
	for seat := range g.Ships {
		g.fly(&g.Ships[seat], rules.ReadOrders(in, seat), in.Moves)
	}
	g.moveEnemies()
	g.moveShots()
	g.runUpgrades()
	g.moveBolts()
	g.runStrikes()
	for seat := range g.Ships {
		g.collide(&g.Ships[seat])
	}
	g.buryEnemies()
	g.gather()
	if !g.checkLoss() {
		g.runPhase(in.Moves)
	}
}

func (g *Game) checkLoss() bool {
	switch {
	case g.Chest == 0:
		g.emit(Lost, Centre, 0, 0)
	case g.Ships[0].Down() && g.Ships[len(g.Ships)-1].Down():
		g.emit(Lost, g.Ships[0].At, 0, 0)
	default:
		return false
	}
	g.enter(Out)
	return true
}

// award scores some points times the multiplier, and returns what that comes to.
func (g *Game) award(points int32) int32 {
	points *= g.Multiplier
	if g.twist == glassTwist {
		points *= 2
	}
	g.Score += int64(points)
	return points
}

// least is what a ship's hearts or the chest's health can fall to. Somebody who is still finding the controls keeps over half.
func (g *Game) least(whole int32) int32 {
	if g.Ticks < graceTicks {
		return whole/2 + 1
	}
	return 0
}

func (g *Game) hurtChest(from games.Vec, damage int32, by Kind) {
	g.Culprit = by
	g.Chest = max(g.Chest-damage, g.least(ChestHealth))
	g.emit(ChestHurt, from, 0, 0)
	if g.Chest > 0 && g.Chest < ChestAlarm && !g.wave.flared { // once in a stage it throws a siege off
		g.wave.flared = true
		g.shock(Centre, 170*unit, bombDamage)
	}
}

// mendChest comes too late for one that fell earlier in the same tick.
func (g *Game) mendChest(health int32) {
	if g.Chest > 0 {
		g.Chest = min(g.Chest+health, ChestHealth)
	}
}

// add appends a thing, unless its list is full.
func add[T any](list []T, thing T) []T {
	if len(list) == cap(list) {
		return list
	}
	return append(list, thing)
}

// drop takes a thing out of a list whose order does not matter.
func drop[T any](list []T, i int) []T {
	list[i] = list[len(list)-1]
	return list[:len(list)-1]
}
