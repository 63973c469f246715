// Package worlds is the rules of Bricks' Rush, alone or for two: four worlds of two walls and a boss each,
// which come round again, ever faster.
package worlds

import (
	"slices"

	"marquee/games"
	"marquee/games/rush"
)

// A tick's input is each seat's shift of its paddle, in units on the first axis, and these moves.
const (
	Fire   int32 = iota // serves, spends a cell of the meter, or takes the perk above the paddle
	Choose              // takes the perk A of those on offer
)

// The streams of a run's seed. Each stage has one of its own from stageStream on, so that
// everybody meets the same walls and perks in a daily challenge, however they play.
const (
	playStream  = iota
	botStream   // and the next, for the second seat
	stageStream = 16
)

// Phase is what is going on in a stage.
type Phase uint8

// The phases.
const (
	Arriving Phase = iota // the wall flies in
	Playing
	Mourning // a life has been lost
	Falling  // what was left of the wall, or the boss's hoard, falls as gems
	Choosing // a perk
)

// Game is one Rush in play. Only its methods of rush.Game may change it.
type Game struct {
	Seed   uint64
	Twist  string
	random games.Rand

	Ticks      int32
	Stage      int32 // from 0
	headStart  int32 // the points for the first stage that make up for those skipped
	cleared    int32
	Phase      Phase
	PhaseTicks int32
	rally      int32 // ticks of play since the last serve
	stopped    int32 // ticks for which a big moment holds all but the paddles
	mercy      int32 // what a continue takes off the ball's speed, until the world ends

	Score      int64
	Lives      int32
	Multiplier int32
	Chain      int32 // bricks towards the next multiplier
	Meter      int32 // Cell for each meteor

	Paddles []Paddle
	Balls   [MostBalls]Ball
	Wall    Wall
	builder builder // kept here so that a guard grows again with no allocation
	Boss    Boss
	Hazards Hazards
	Drops   []Drop
	Shots   []games.Vec
	Timers  [TimedGifts]int32
	Grace   int32 // ticks for which the net takes every ball
	Net     bool  // it takes one

	Perks     [PerkKinds]int32
	Offer     [3]Perk
	perksOwed int32
}

// New starts a game for one paddle or two.
func New(setup games.Setup, paddles int) *Game {
	g := &Game{
		Seed: setup.Seed, Twist: setup.Twist, random: games.NewRand(setup.Seed, playStream),
		Lives: startingLives, Multiplier: 1, Meter: Cell, Grace: openingGrace,
		Paddles: make([]Paddle, paddles), Drops: make([]Drop, 0, mostDrops), Shots: make([]games.Vec, 0, mostShots),
	}
	if g.Twist == "" { // a daily challenge is the same game for everybody
		g.perksOwed = int32(slices.Index(games.Difficulties(), setup.Difficulty))
		g.Stage, g.Multiplier, g.headStart = g.perksOwed*StagesInWorld, 1+2*g.perksOwed, headStarts[g.perksOwed]
	}
	if g.Stage > lifeStage {
		g.Lives++
	}
	for seat := range g.Paddles {
		g.Paddles[seat] = Paddle{X: Width * games.Fixed(2*seat+1) / games.Fixed(2*paddles), Half: g.paddleHalf(seat)}
	}
	g.goOn(&games.Events{})
	return g
}

// Play implements rush.Game.
func (g *Game) Play(in *games.Input, out *games.Events) {
	g.Ticks++
	for seat := range g.Paddles {
		g.movePaddle(seat, in.Axes[seat][0])
	}
	for _, move := range in.Moves {
		g.take(move, out)
	}
	if g.stopped > 0 {
		g.stopped--
		return
	}
	g.PhaseTicks++
	switch g.Phase {
	case Arriving:
		g.carryBalls()
		if g.PhaseTicks >= g.ArrivalTicks() {
			g.enter(Playing)
		}
	case Playing:
		g.play(out)
	case Mourning:
		if g.PhaseTicks >= mourningTicks {
			g.serve()
			g.enter(Playing)
		}
	case Falling:
		g.moveDrops(out)
		if len(g.Drops) == 0 && g.PhaseTicks >= leastFallTicks {
			g.Stage++
			g.goOn(out)
		}
	case Choosing:
		if g.PhaseTicks >= ChoosingTicks {
			g.choose(g.PerkAbove(0), out)
		}
	}
}

func (g *Game) take(move games.Move, out *games.Events) {
	seat := min(int(move.Seat), len(g.Paddles)-1)
	mayChoose := g.Phase == Choosing && g.PhaseTicks >= ChoosingLock
	switch {
	case move.Kind == Choose && mayChoose && move.A >= 0 && int(move.A) < len(g.Offer):
		g.choose(int(move.A), out)
	case move.Kind == Fire && mayChoose:
		g.choose(g.PerkAbove(seat), out)
	case move.Kind == Fire && g.Phase == Playing && !g.launchHeld(out):
		g.launchMeteors(out)
	}
}

func (g *Game) enter(phase Phase) { g.Phase, g.PhaseTicks = phase, 0 }

func (g *Game) play(out *games.Events) {
	g.rally++
	g.Wall.move()
	g.moveBoss(out)
	g.moveHazards(out)
	anyBall := g.moveBalls(out)
	g.moveShots(out)
	g.burnFuses(out)
	g.moveDrops(out)
	expires(&g.Grace)
	for i := range g.Timers {
		expires(&g.Timers[i])
	}
	fallen := !g.AtBoss() && g.Wall.Strain() >= games.One
	switch {
	case g.AtBoss() && g.Boss.Health <= 0, fallen && g.Wall.age >= firmFor:
		g.clearStage(out)
	case fallen:
		g.encore(out)
	case !anyBall:
		g.loseLife(out)
	}
}

// goOn offers any perk that is owed, and then builds the stage.
func (g *Game) goOn(out *games.Events) {
	if g.perksOwed > 0 {
		g.offerPerks()
		g.enter(Choosing)
		out.Emit(games.Event{Kind: Offered})
		return
	}
	random := games.NewRand(g.Seed, stageStream+2*uint64(g.Stage))
	g.Boss, g.Hazards = Boss{}, Hazards{}
	if g.AtBoss() {
		g.summonBoss(&random)
	} else {
		g.buildWall(&random)
	}
	g.Net = g.Net || g.Perks[SafetyNet] > 0 && g.Stage%StagesInWorld == 0
	g.serve()
	g.enter(Arriving)
	out.Emit(games.Event{Kind: Arrived})
}

func (g *Game) clearStage(out *games.Events) {
	bonus := wallBonus * g.Multiplier
	if g.AtBoss() {
		bonus = bossBonus * g.Multiplier
		g.perksOwed, g.mercy = 1, 0
		g.spillHoard()
	}
	bonus, g.headStart = bonus+g.headStart, 0
	g.Score += int64(bonus)
	g.cleared = g.Stage + 1
	out.Emit(games.Event{Kind: Cleared, At: g.Boss.At, B: bonus})
	g.crumble()
	g.stopPlay(Falling)
	g.stopped = longStop
}

// encore rewards a player who has been quick: the wall stands again in gold, round the balls, to be broken once more.
func (g *Game) encore(out *games.Events) {
	for i := range g.Wall.Bricks() {
		b := &g.Wall.bricks[i]
		inTheWay := slices.ContainsFunc(g.Balls[:], func(ball Ball) bool { return ball.Live && g.Wall.away(b, ball.At).Within(2*BallRadius) })
		if b.Hits == 0 && b.Kind != Steel && !inTheWay {
			b.Kind, b.Colour, b.Hits = Plain, Yellow, 1
			g.Wall.Left++
		}
	}
	out.Emit(games.Event{Kind: Encore})
}

func (g *Game) loseLife(out *games.Events) {
	g.Lives--
	g.slip()
	out.Emit(games.Event{Kind: LifeLost, A: g.Multiplier})
	g.Multiplier, g.Chain = 1, 0
	g.Drops = g.Drops[:0]
	g.stopPlay(Mourning)
}

func (g *Game) stopPlay(next Phase) {
	g.Shots = g.Shots[:0]
	clear(g.Balls[:])
	clear(g.Timers[:])
	clear(g.Hazards.Strikes[:])
	g.enter(next)
}

// Revive implements rush.Game. The ball slows, so that a credit buys more than a few seconds of a late world.
func (g *Game) Revive(*games.Events) {
	g.Lives, g.Meter, g.Grace = startingLives, MostCells*Cell, continueGrace
	g.mercy = (stageSpeed(g.Stage) - stageSpeed(0)) / 3
}

// Standing implements rush.Game.
func (g *Game) Standing() rush.Standing {
	return rush.Standing{Score: g.Score, Lives: g.Lives, Progress: g.cleared, Out: g.Lives == 0}
}

// award adds points, times the multiplier, and returns what that came to.
func (g *Game) award(points int32) int32 {
	points *= g.Multiplier
	if g.Twist == SmallPaddle {
		points *= 2
	}
	g.Score += int64(points)
	return points
}

// lengthenChain counts a brick towards the next multiplier.
func (g *Game) lengthenChain(out *games.Events) {
	if g.Multiplier >= g.TopMultiplier() {
		return
	}
	g.Chain++
	if g.Chain >= g.ChainNeeded() {
		g.Chain = 0
		g.Multiplier++
		out.Emit(games.Event{Kind: Multiplied, A: g.Multiplier})
	}
}

// expires counts a running timer down, and reports the tick in which it ends.
func expires(timer *int32) bool {
	if *timer == 0 {
		return false
	}
	*timer--
	return *timer == 0
}
