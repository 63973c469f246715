package bricks

import "marquee/games"

// A tick's input is the paddle's shift in units, on the first axis, and this bit.
const releaseBit = 1 // let go of any ball that the paddle holds

// The streams of a run's seed.
const (
	rulesStream = iota
	botStream
)

type rules struct {
	tuning  *tuning
	pace    pace
	layouts []layout
	seed    uint64
	random  games.Rand

	outcome games.Outcome
	score   int64
	lives   int32
	cleared int32 // walls
	ticks   int32
	lull    int32 // ticks until play goes on after a lost life or a cleared wall

	wall      wall
	wallTicks int32
	storm     storm

	paddle  paddle
	balls   [mostBalls]ball
	returns int32 // since the serve
	streak  int32 // bricks broken since the last return
	drops   []drop
	shots   []games.Vec
	timers  [timedRewards]int32
}

func newRules(setup games.Setup, tuning *tuning, layouts []layout) *rules {
	r := &rules{
		tuning: tuning, pace: tuning.paces[setup.Difficulty], layouts: layouts,
		seed: setup.Seed, random: games.NewRand(setup.Seed, rulesStream),
		lives: startingLives, wall: layouts[0].build(),
		drops: make([]drop, 0, mostDrops), shots: make([]games.Vec, 0, mostShots),
	}
	r.paddle = paddle{fieldWidth / 2, r.paddleHalf()}
	r.serve(serveTicks)
	return r
}

// Step advances the game by one tick. It allocates only to build a new wall.
func (r *rules) Step(in *games.Input, out *games.Events) {
	r.ticks++
	r.paddle.move(in.Axes[0][0], r.paddleHalf())
	if r.lull == 0 {
		r.play(in.Held[0]&releaseBit != 0, out)
	} else if expires(&r.lull) {
		r.goOn(out)
	}
	if r.outcome == games.Playing && int(r.ticks) >= r.tuning.maxTicks {
		r.outcome = games.Lost
		out.Emit(games.Event{Kind: timeUp})
	}
}

func (r *rules) play(release bool, out *games.Events) {
	r.wallTicks++
	anyBall := r.moveBalls(release, out)
	r.moveShots(out)
	r.ageBricks(out)
	r.brewStorm(out)
	for i := range r.timers {
		expires(&r.timers[i])
	}
	switch {
	case r.wall.left == 0:
		r.clearWall(out)
	case !anyBall:
		r.loseLife(out)
	default:
		r.moveDrops(out)
	}
}

func (r *rules) clearWall(out *games.Events) {
	if len(r.layouts) > 1 {
		r.collectDrops(out)
	}
	bonus := r.bonus()
	r.score += int64(bonus)
	r.cleared++
	r.stopPlay(clearedLull)
	out.Emit(games.Event{Kind: wallCleared, B: bonus})
	if int(r.cleared) == len(r.layouts) {
		r.outcome = games.Won
	}
}

// bonus is what clearing the wall now would add.
func (r *rules) bonus() int32 { return r.tuning.bonus(r.lives, r.wallTicks/second) }

// collectDrops grants the lives and gems that a cleared wall leaves no time to catch.
func (r *rules) collectDrops(out *games.Events) {
	for _, d := range r.drops {
		if d.reward == extraLife || d.reward >= gem {
			r.grant(d, out)
		}
	}
}

func (r *rules) loseLife(out *games.Events) {
	r.lives--
	r.stopPlay(lostLifeLull)
	out.Emit(games.Event{Kind: lifeLost})
	if r.lives == 0 {
		r.outcome = games.Lost
	}
}

func (r *rules) stopPlay(lull int32) {
	r.lull, r.returns, r.streak = lull, 0, 0
	r.drops, r.shots = r.drops[:0], r.shots[:0]
	clear(r.balls[:])
	clear(r.timers[:])
}

func (r *rules) goOn(out *games.Events) {
	if r.wall.left > 0 {
		r.serve(serveTicks)
		out.Emit(games.Event{Kind: games.Breather})
		return
	}
	r.wall, r.wallTicks = r.layouts[r.cleared].build(), 0
	r.storm.calm()
	r.serve(newWallTicks)
	out.Emit(games.Event{Kind: wallBuilt})
}

func (r *rules) serve(ticks int32) { r.hold(&r.balls[0], r.serveSpot(), ticks) }

// serveSpot lies a little to one side of the paddle's middle.
func (r *rules) serveSpot() games.Fixed {
	spot := games.Fixed(r.random.Between(int32(games.One/6), int32(games.One/2)))
	if r.random.Chance(1, 2) {
		return -spot
	}
	return spot
}

// speed is every ball's, in units a tick.
func (r *rules) speed() games.Fixed {
	t := r.tuning
	speed := r.pace.speed + min(r.cleared*t.wallGain, t.mostWallGain) + min(r.returns*t.returnGain, t.mostReturnGain)
	switch {
	case r.has(slow):
		speed = speed * slowPercent / 100
	case r.has(fast):
		speed = speed * fastPercent / 100
	}
	return games.PerSecond(speed)
}

func (r *rules) paddleHalf() games.Fixed {
	half := games.Whole(r.pace.paddle) / 2
	switch {
	case r.has(longer):
		return half + half/3
	case r.has(shorter):
		return half - half/3
	}
	return half
}

func (r *rules) multiplier() int32 {
	if !r.tuning.multiplies {
		return 1
	}
	return min(1+r.streak/streakStep, mostMultiplier)
}

func (r *rules) Status() games.Status {
	return games.Status{Outcome: r.outcome, Scores: [2]int64{r.score}, Lives: r.lives, Progress: r.cleared}
}

func (r *rules) AppendState(state []byte) []byte {
	state = games.AppendInts(r.random.AppendState(state), r.score, int64(r.outcome), int64(len(r.drops)), int64(len(r.shots)))
	state = games.AppendInts(state, r.lives, r.cleared, r.ticks, r.lull, r.wallTicks, r.returns, r.streak)
	state = games.AppendInts(state, r.storm.quiet, r.storm.volleys)
	state = games.AppendInts(state, r.timers[:]...)
	state = games.AppendInts(state, r.paddle.x, r.paddle.half)
	for _, b := range r.balls {
		state = games.AppendInts(games.AppendBools(state, b.live), b.held, b.idle, int32(b.course.slope))
		state = games.AppendInts(state, b.at.X, b.at.Y, b.spot, b.course.towards.x, b.course.towards.y)
	}
	for _, d := range r.drops {
		state = games.AppendInts(state, d.at.X, d.at.Y, games.Fixed(d.reward))
	}
	for _, shot := range r.shots {
		state = games.AppendInts(state, shot.X, shot.Y)
	}
	return r.wall.appendState(state)
}
