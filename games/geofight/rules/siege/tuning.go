package siege

import "marquee/games"

const (
	unit   = games.One
	second = games.TicksPerSecond
)

// The run of stages. Speeds, here and below, are in units a tick.
const (
	Worlds        = 4
	StagesInWorld = 4 // the last is its boss
	StagesInLap   = Worlds * StagesInWorld

	stagesToUpgrade = 2
	ArrivingTicks   = 130
	clearedTicks    = 70
	ChoosingTicks   = 12 * second
	DwellTicks      = 36          // on a card, to take it
	graceTicks      = 20 * second // in which the game cannot be lost
	wavePatience    = 14 * second // from the last squad until the sky strikes
	escortGap       = 5 * second
	bossPatience    = 60 * second
)

// The ships and the chest.
const (
	ShipRadius  = 10 * unit // what dangers must touch
	shipHull    = 14 * unit // what walls stop
	shipSpeed   = 44 * unit / 10
	startHearts = 5
	MercyTicks  = 2 * second
	stillTicks  = 2 * second // within stillReach, before the sky strikes
	stillReach  = 45 * unit

	dashTicks    = 11
	dashStride   = 8 * unit // twice a tick
	dashGrace    = 8        // ticks of safety after it
	dashRecharge = 100
	dashDamage   = 60
	dashReach    = 22 * unit

	gunReload  = 7
	shotDamage = 10
	sideDamage = 4 // of a spread
	ShotSpeed  = 14 * unit
	shotLife   = 40
	shotRadius = 6 * unit
	lockRange  = 540 * unit

	RescueReach = 80 * unit
	rescueTicks = 70 // and half as long again for each earlier rescue

	ChestHealth = 100
	ChestAlarm  = 40
	chestReach  = 28 * unit
	biteGap     = 12 // ticks, so that the largest siege leaves time to answer it
	chestMend   = 20 // after each stage
)

// Gems, prizes and points.
const (
	GemLife         = 9 * second / 2
	gemPull         = 62 * unit
	TopMultiplier   = 30
	heartMultiplier = 25 // it and every fifth step beyond give a heart
	spilledGems     = 8
	PrizeLife       = 9 * second
	prizeReach      = 34 * unit
	bombReach       = 480 * unit
	bombDamage      = 90

	// A stage is worth the chest's health, twenty points for each second to spare, and this if no ship was hurt.
	flawlessPoints = 1200
	flawlessGems   = 16
)

// The most that there can be of each thing, so that play does not allocate.
const (
	MostEnemies = 128
	mostShots   = 160
	mostBolts   = 220
	mostStrikes = 40
	mostGems    = 120
	mostFlames  = 40
)

// What enemies do, in ticks and units.
const (
	HatchTicks   = 54 // for which a newcomer is only a warning
	BoltRadius   = 6 * unit
	boltSpeed    = 140 // units a second
	TellTicks    = 44  // before a shot, a bite or a burst
	ChargeWindUp = 52
	ChargeRun    = 36
	ChargeRest   = 56
	ChargeSpeed  = 9 * unit
	WellReach    = 250 * unit
	wellPull     = 15 * unit / 10
	thiefLoot    = 15
	mineDamage   = 8
	BurnTicks    = 12 // for which a strike hurts
)

// breed is the figures of a kind of enemy.
type breed struct {
	health, points int32
	radius         games.Fixed
	speed          int32 // units a second
	reload         int32
	bite           int32 // out of the chest
	share          int32 // how many come, in hundredths of a squad of darts
	debut          int32 // the stage that brings it in
}

var breeds = [Kinds]breed{
	Mite:     {health: 3, points: 5, radius: 9 * unit, speed: 135, share: 200},
	Biter:    {health: 14, points: 10, radius: 16 * unit, speed: 62, reload: 70, bite: 2, share: 65},
	Dart:     {health: 8, points: 10, radius: 13 * unit, speed: 110, share: 100},
	Gunner:   {health: 24, points: 30, radius: 16 * unit, speed: 80, reload: 130, share: 34, debut: 1},
	Shield:   {health: 22, points: 50, radius: 19 * unit, speed: 44, reload: 90, bite: 2, share: 20, debut: 2},
	Splitter: {health: 28, points: 25, radius: 21 * unit, speed: 70, share: 30, debut: 4},
	Charger:  {health: 22, points: 40, radius: 16 * unit, speed: 95, share: 30, debut: 5},
	Snake:    {health: 8, points: 10, radius: 12 * unit, speed: 150, share: 110, debut: 6},
	Mortar:   {health: 34, points: 60, radius: 19 * unit, reload: 190, share: 18, debut: 8},
	Mine:     {health: 12, points: 30, radius: 16 * unit, speed: 50, share: 18, debut: 9},
	Thief:    {health: 22, points: 80, radius: 15 * unit, speed: 125, share: 14, debut: 10},
	Lancer:   {health: 26, points: 70, radius: 17 * unit, reload: 220, share: 15, debut: 12},
	Well:     {health: 70, points: 120, radius: 23 * unit, reload: 230, share: 9, debut: 13},
	Hive:     {health: 64, points: 120, radius: 25 * unit, reload: 170, share: 10, debut: 14},
	Boss:     {points: 1500, radius: 52 * unit},
}

// pressure is how hard a stage is.
type pressure struct {
	squads, squad int32 // how many come, and the darts in each
	gap           int32 // ticks between them
	health, pace  int32 // in hundredths
}

// pressureAt rises evenly through the first lap, and steeply from then on.
func pressureAt(stage int32) pressure {
	beyond := max(stage-StagesInLap+1, 0)
	return pressure{
		squads: 7 + min(stage/2, 1),
		squad:  9 + stage*5/4 + 3*beyond,
		gap:    max(140-2*stage-6*beyond, 60),
		health: 100 + 7*stage + 50*beyond + 25*beyond*beyond,
		pace:   min(100+stage+11*min(stage, 5)+24*beyond, 300),
	}
}

// headStart is where a difficulty begins, and what makes up for the stages before.
type headStart struct {
	stage, multiplier int32
	bonus             int64
}

var headStarts = map[string]headStart{
	games.Easy:   {0, 1, 0},
	games.Normal: {StagesInWorld, 20, 190_000},
	games.Hard:   {2 * StagesInWorld, 26, 510_000},
}
