package worlds

import "marquee/games"

// The numbers that decide how the game plays. They belong to the rules version.

const (
	second = games.TicksPerSecond
	unit   = games.One
	degree = games.QuarterTurn / 90
)

// The field, which is nearly square so that it is large on a wide screen and on a tall one.
const (
	Width  = 780 * unit
	Height = 720 * unit

	Loft     = 84 * unit  // a ball that gets above this line is behind the wall,
	loftEnds = 430 * unit // until it falls below this one
	NetLine  = 704 * unit
	pit      = Height + 24*unit

	PaddleTop    = 660 * unit
	PaddleHeight = 22 * unit
	BallRadius   = 11 * unit
	BrickWidth   = 48 * unit
	BrickHeight  = 30 * unit
)

// Times, in ticks.
const (
	openingGrace   = 20 * second
	continueGrace  = 6 * second
	wallArrival    = second
	worldArrival   = 2 * second // and a boss's
	serveTicks     = 2 * second / 3
	mourningTicks  = second
	leastFallTicks = 3 * second / 2
	ChoosingLock   = 2 * second / 3 // so that a tap meant for the boss takes no perk
	ChoosingTicks  = 8 * second
	GiftTicks      = 9 * second
	scaldTicks     = 4 * second
	nudgeAfter     = 2 * second // a ball that achieves nothing starts to bounce unevenly

	shortStop = 4
	longStop  = 14

	// A wall falls when this share of it is gone. From firmFor on it needs less and less, and at givesUp nothing.
	// Before firmFor it is built again instead.
	firmPercent = 88
	firmFor     = 16 * second
	givesUp     = 42 * second
)

// Lives, points and the meter.
const (
	startingLives = 3
	lifeStage     = StagesInWorld // its wall hides one more
	MostLives     = 5
	MostBalls     = 6

	brickPoints  = 50
	BehindFactor = 3
	gemPoints    = 30
	dronePoints  = 200
	grazePoints  = 100
	woundPoints  = 500
	wallBonus    = 500
	bossBonus    = 2000

	Cell      = 100
	MostCells = 3
)

// headStarts make up for the worlds that a difficulty skips: a little less than an expert makes in them.
var headStarts = [...]int32{0, 70_000, 210_000}

// slip leaves a third of the head start at each miss, or the opening net would give it to anybody.
func (g *Game) slip() { g.headStart = g.headStart / 3000 * 1000 }

// World is one of the four places, in the order in which they come.
type World int32

// The worlds.
const (
	City World = iota
	Reef
	Forge
	Void

	Worlds
)

// StagesInWorld is two walls and a boss.
const StagesInWorld = 3

// The twists of the daily challenge.
const (
	TwoBalls    = "twins"
	Powder      = "powder"
	Shower      = "shower"
	SmallPaddle = "small"
	Backwards   = "backwards"
	Armed       = "armed"
)

// Twists lists them all.
var Twists = []string{TwoBalls, Powder, Shower, SmallPaddle, Backwards, Armed}

// World is where the present stage lies.
func (g *Game) World() World {
	world := World(g.Stage/StagesInWorld) % Worlds
	if g.Twist == Backwards {
		return Worlds - 1 - world
	}
	return world
}

// Lap counts how often all the worlds have been passed.
func (g *Game) Lap() int32 { return g.Stage / (StagesInWorld * int32(Worlds)) }

// AtBoss reports whether the stage is a world's last.
func (g *Game) AtBoss() bool { return g.Stage%StagesInWorld == StagesInWorld-1 }

// ArrivalTicks is how long the stage takes to arrive.
func (g *Game) ArrivalTicks() int32 {
	if g.Stage%StagesInWorld == 1 || g.Stage == 0 {
		return wallArrival
	}
	return worldArrival
}

// stageSpeed is in units a second.
func stageSpeed(stage int32) int32 { return min(460+24*stage+2*stage*stage, 2000) }

// Speed is every ball's, in units a tick. It grows through a rally, and without end in a long fight with a boss.
func (g *Game) Speed() games.Fixed {
	gain := min(g.rally*4/second, 80) + max(g.Boss.Ticks-bossPatience, 0)*6/second
	speed := min(stageSpeed(g.Stage)+gain-g.mercy, 2400) * (100 + 5*g.Perks[Greed]) / 100
	if g.Has(Slow) {
		speed = speed * 3 / 4
	}
	return games.PerSecond(speed)
}

func (g *Game) paddleHalf(seat int) games.Fixed {
	half := games.Whole(max(86-5*g.Stage/2, 44) + 9*g.Perks[Broad])
	if len(g.Paddles) > 1 || g.Twist == SmallPaddle {
		half = half * 3 / 4
	}
	if g.Has(Wide) {
		half += half / 3
	}
	if g.Paddles[seat].Scalded > 0 {
		half -= half / 3
	}
	return half
}

// TopMultiplier is as far as the multiplier goes.
func (g *Game) TopMultiplier() int32 { return 8 + 2*g.Perks[Greed] }

// ChainNeeded is the bricks that raise the multiplier from where it stands.
func (g *Game) ChainNeeded() int32 { return 8 + 4*g.Multiplier }

// chargeFor is what the meter gains by a ball's so-manieth hit in one flight.
func (g *Game) chargeFor(hits int32) int32 {
	charge := (4 + min(hits, 6)) * (3 + g.Perks[Dynamo]) / 3
	if g.Twist == Shower {
		return 2 * charge
	}
	return charge
}
