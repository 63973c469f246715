package geofight

import "marquee/games"

// Streams of a run's seed.
const (
	rulesStream = iota
	botStream
)

// The kinds of event. At is where each happened.
const (
	shotFired    int32 = iota // A: the aim
	shotStopped               // by a wall
	boltFired                 // A: the enemy's kind
	enemyBorn                 // A: its kind
	enemyHit                  // A: its kind
	enemyKilled               // A: its kind; B: the points
	chargeBegun               //
	playerHurt                // A: the damage; B: the multiplier lost
	chestHurt                 // A: the damage
	pickupPlaced              //
	pickupTaken               // A: its kind
	multiplied                // A: the new multiplier
	waveWarned                // A: the wave
	waveCleared               // A: the wave; B: the points
	gameEnded                 // at whatever was destroyed
)

// rules is one game in play.
type rules struct {
	arena      *arena
	difficulty difficulty
	seed       uint64
	random     games.Rand
	out        *games.Events // during Step

	ticks       int32
	score       int64
	streak      int32 // kills since the player was last hurt
	player      player
	chestAt     games.Vec
	chestHealth int32
	enemies     []enemy
	born        int32 // enemies so far, which numbers them
	shots       []shot
	bolts       []bolt
	waves       waves
	supply      supply
	blast       blast

	// These follow from the rest.
	toPlayer, toChest *field
	crowd             crowd
}

func newRules(a *arena, d difficulty, seed uint64) *rules {
	const room = 512 // of each kind of thing, so that play does not allocate
	start := a.centre(a.start)
	r := &rules{
		arena: a, difficulty: d, seed: seed, random: games.NewRand(seed, rulesStream),
		player:  player{body: body{at: start, was: start}, health: playerHealth, aim: games.Degrees(-90)},
		chestAt: a.centre(a.chest), chestHealth: chestHealth,
		enemies: make([]enemy, 0, room), shots: make([]shot, 0, room), bolts: make([]bolt, 0, room),
		waves:    newWaves(a.sites),
		toPlayer: newField(a, a.start), toChest: newField(a, a.chest), crowd: newCrowd(a, room),
	}
	r.openSupply()
	return r
}

// Step advances the game by one tick.
func (r *rules) Step(in *games.Input, out *games.Events) {
	r.out = out
	r.ticks++
	r.steerPlayer(readOrders(in))
	r.toPlayer.lead(r.arena.tileAt(r.player.at))
	r.moveEnemies()
	r.crowd.sort(r.enemies)
	r.jostle()
	r.moveShots()
	r.moveBolts()
	r.spreadBlast()
	r.buryEnemies()
	r.runSupply()
	r.runWaves()
	if r.ticks%second == 0 {
		r.score += secondPoints
	}
	switch {
	case r.chestHealth == 0:
		r.emit(gameEnded, r.chestAt, 0, 0)
	case r.Status().Over():
		r.emit(gameEnded, r.player.at, 0, 0)
	}
}

// Status counts the waves cleared as progress. Outlasting the longest game wins it.
func (r *rules) Status() games.Status {
	status := games.Status{Scores: [2]int64{r.score}, Progress: r.waves.cleared}
	switch {
	case r.player.health == 0 || r.chestHealth == 0:
		status.Outcome = games.Lost
	case r.ticks >= longestGame:
		status.Outcome = games.Won
	}
	return status
}

func (r *rules) emit(kind int32, at games.Vec, a, b int32) {
	r.out.Emit(games.Event{Kind: kind, At: at, A: a, B: b})
}

func (r *rules) multiplier() int32 { return min(1+r.streak/killsPerStep, maxMultiplier) }

func (r *rules) reward(e *enemy) {
	before := r.multiplier()
	points := breeds[e.kind].points * before
	r.score += int64(points)
	r.streak++
	r.emit(enemyKilled, e.at, int32(e.kind), points)
	if now := r.multiplier(); now > before {
		r.emit(multiplied, r.player.at, now, 0)
	}
}

func (r *rules) hurtPlayer(at games.Vec, damage int32) {
	r.emit(playerHurt, at, damage, r.multiplier())
	r.player.health, r.streak = max(r.player.health-damage, 0), 0
}

func (r *rules) hurtChest(at games.Vec, damage int32) {
	r.emit(chestHurt, at, damage, 0)
	r.chestHealth = max(r.chestHealth-damage, 0)
}

// mend comes too late for what was destroyed earlier in the same tick.
func (r *rules) mend(playerGain, chestGain int32) {
	if !r.Status().Over() {
		r.player.health = min(r.player.health+playerGain, playerHealth)
		r.chestHealth = min(r.chestHealth+chestGain, chestHealth)
	}
}

// percent scales a figure, rounding to the nearest.
func percent(value, share int32) int32 { return (value*share + 50) / 100 }
