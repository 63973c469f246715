package rules

import "marquee/games"

// Streams of a run's seed.
const (
	rulesStream = iota
	botStream
)

// The kinds of event. At is where each happened.
const (
	ShotFired    int32 = iota // A: the aim
	ShotStopped               // by a wall
	BoltFired                 // A: the enemy's kind
	EnemyBorn                 // A: its kind
	EnemyHit                  // A: its kind
	EnemyKilled               // A: its kind; B: the points
	ChargeBegun               //
	PlayerHurt                // A: the damage; B: the multiplier lost
	ChestHurt                 // A: the damage
	PickupPlaced              //
	PickupTaken               // A: its kind
	Multiplied                // A: the new multiplier
	WaveWarned                // A: the wave
	WaveCleared               // A: the wave; B: the points
	GameEnded                 // at whatever was destroyed
)

// Rules is one game in play.
type Rules struct {
	Arena      *Arena
	difficulty difficulty
	seed       uint64
	random     games.Rand
	out        *games.Events // during Step

	Ticks       int32
	score       int64
	Streak      int32 // kills since the player was last hurt
	Player      Player
	ChestAt     games.Vec
	ChestHealth int32
	Enemies     []Enemy
	born        int32 // enemies so far, which numbers them
	Shots       []Shot
	Bolts       []Bolt
	Waves       Waves
	Supply      Supply
	Blast       Blast

	// These follow from the rest.
	toPlayer, toChest *Field
	crowd             crowd
}

func newRules(a *Arena, d difficulty, seed uint64) *Rules {
	const room = 512 // of each kind of thing, so that play does not allocate
	start := a.Centre(a.start)
	r := &Rules{
		Arena: a, difficulty: d, seed: seed, random: games.NewRand(seed, rulesStream),
		Player:  Player{Body: Body{At: start, Was: start}, Health: PlayerHealth, Aim: games.Degrees(-90)},
		ChestAt: a.Centre(a.chest), ChestHealth: ChestHealth,
		Enemies: make([]Enemy, 0, room), Shots: make([]Shot, 0, room), Bolts: make([]Bolt, 0, room),
		Waves:    newWaves(a.sites),
		toPlayer: NewField(a, a.start), toChest: NewField(a, a.chest), crowd: newCrowd(a, room),
	}
	r.openSupply()
	return r
}

// Step advances the game by one tick.
func (r *Rules) Step(in *games.Input, out *games.Events) {
	r.out = out
	r.Ticks++
	r.steerPlayer(ReadOrders(in, 0))
	r.toPlayer.Lead(r.Arena.TileAt(r.Player.At))
	r.moveEnemies()
	r.crowd.sort(r.Enemies)
	r.jostle()
	r.moveShots()
	r.moveBolts()
	r.spreadBlast()
	r.buryEnemies()
	r.runSupply()
	r.runWaves()
	if r.Ticks%second == 0 {
		r.score += secondPoints
	}
	switch {
	case r.ChestHealth == 0:
		r.emit(GameEnded, r.ChestAt, 0, 0)
	case r.Status().Over():
		r.emit(GameEnded, r.Player.At, 0, 0)
	}
}

// Status counts the waves cleared as progress. Outlasting the longest game wins it.
func (r *Rules) Status() games.Status {
	status := games.Status{Scores: [2]int64{r.score}, Progress: r.Waves.cleared}
	switch {
	case r.Player.Health == 0 || r.ChestHealth == 0:
		status.Outcome = games.Lost
	case r.Ticks >= longestGame:
		status.Outcome = games.Won
	}
	return status
}

func (r *Rules) emit(kind int32, at games.Vec, a, b int32) {
	r.out.Emit(games.Event{Kind: kind, At: at, A: a, B: b})
}

// Multiplier is what the streak of kills multiplies an enemy's points by.
func (r *Rules) Multiplier() int32 { return min(1+r.Streak/KillsPerStep, MaxMultiplier) }

func (r *Rules) reward(e *Enemy) {
	before := r.Multiplier()
	points := breeds[e.Kind].points * before
	r.score += int64(points)
	r.Streak++
	r.emit(EnemyKilled, e.At, int32(e.Kind), points)
	if now := r.Multiplier(); now > before {
		r.emit(Multiplied, r.Player.At, now, 0)
	}
}

func (r *Rules) hurtPlayer(at games.Vec, damage int32) {
	r.emit(PlayerHurt, at, damage, r.Multiplier())
	r.Player.Health, r.Streak = max(r.Player.Health-damage, 0), 0
}

func (r *Rules) hurtChest(at games.Vec, damage int32) {
	r.emit(ChestHurt, at, damage, 0)
	r.ChestHealth = max(r.ChestHealth-damage, 0)
}

// mend comes too late for what was destroyed earlier in the same tick.
func (r *Rules) mend(playerGain, chestGain int32) {
	if !r.Status().Over() {
		r.Player.Health = min(r.Player.Health+playerGain, PlayerHealth)
		r.ChestHealth = min(r.ChestHealth+chestGain, ChestHealth)
	}
}

// percent scales a figure, rounding to the nearest.
func percent(value, share int32) int32 { return (value*share + 50) / 100 }
