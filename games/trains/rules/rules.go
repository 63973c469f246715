// Package rules is a game of Trains: levels in order, attempts at each, lives and points.
// The cabinet and the console both play these rules.
package rules

import (
	"strconv"

	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
)

// The modes, and the option that names the first level of practice.
const (
	Arcade      = "arcade"
	Practice    = "practice"
	LevelOption = "level"
)

// The kinds of move.
const (
	Activate int32 = iota // A is a node
	Explode               // A is a train; only in practice
)

// The bits of Input.Held.
const (
	Hurry uint8 = 1 << iota // time runs faster
	Still                   // time stands, so that the console can act between ticks; only in practice
)

// The kinds of event, after the railway's own.
const (
	Began     = railway.Kinds + iota // an attempt, at a new level or the same
	Announced                        // A is a train
	Paid                             // for a wagon; A is the points
	TimeUp
)

const second = games.TicksPerSecond

// Notice is how many ticks ahead an arrival is announced.
const Notice = 3 * second

// quartersInStep lets a pace be a fraction of a step a tick.
const quartersInStep = 4

var tuning = struct {
	pace                         map[string]int32 // quarters of a step each tick
	hurry                        int32
	lives                        int32
	wagon, secondUnderPar, clean int64 // points
	limitInPars, limitExtra      int32
	afterCrash, afterWin         int32 // ticks
	interludeSpread              int32
}{
	pace:  map[string]int32{games.Easy: 3, games.Normal: 4, games.Hard: 5},
	hurry: 3,
	lives: 3,
	wagon: 100, secondUnderPar: 30, clean: 250,
	limitInPars: 2, limitExtra: 40 * second,
	afterCrash: 2 * second, afterWin: 5 * second / 2,
	interludeSpread: second / 2,
}

// Rules is a game in play. Its fields are for reading.
type Rules struct {
	Railway  *railway.Railway
	Number   int // of the level; 0 for a custom one
	Attempts int // at this level, counting the one in play
	Bonus    Bonus
	Stars    [level.Count]uint8 // earned in this run; they decide nothing, so they are no part of its state
	Ranked   bool
	Seed     uint64

	status    games.Status
	random    games.Rand
	pace      int32
	rate      int32 // the pace of the last tick, hurried or not
	quarters  int32 // towards the next step
	leadIn    int32 // ticks until the clock starts
	interlude int32 // ticks until the next attempt
	announced int   // trains
	fewest    int   // loads left in the best attempt at this level, so that a retry earns none twice
}

// New starts a game from a complete set-up.
func New(setup games.Setup) (*Rules, error) {
	r := &Rules{Ranked: setup.Mode == Arcade, Seed: setup.Seed, random: games.NewRand(setup.Seed, 0), pace: tuning.pace[setup.Difficulty]}
	switch {
	case r.Ranked:
		r.status.Lives = tuning.lives
		r.open(1, level.BuiltIn(1))
	case len(setup.Level) > 0:
		custom, err := level.Parse(setup.Level)
		if err != nil {
			return nil, err
		}
		r.open(0, custom)
	default:
		number, err := strconv.Atoi(setup.Options[LevelOption])
		if err != nil {
			return nil, err
		}
		r.open(number, level.BuiltIn(number))
	}
	return r, nil
}

func (r *Rules) open(number int, l *level.Level) {
	r.Railway, r.Number, r.Attempts = railway.New(l), number, 0
	r.fewest = r.Railway.Left()
	r.begin()
}

func (r *Rules) begin() {
	r.Railway.Restart()
	r.Attempts++
	r.Bonus, r.rate, r.quarters, r.announced = Bonus{}, 0, 0, 0
	r.leadIn = max(Notice-r.ticksFor(r.Railway.Level.Trains[0].Due), 0)
}

// Step advances the game by one tick.
func (r *Rules) Step(in *games.Input, out *games.Events) {
	for _, move := range in.Moves {
		r.act(move, out)
	}
	repeats := int32(1)
	switch held := in.Held[0]; {
	case held&Still != 0 && !r.Ranked:
		repeats = 0
	case held&Hurry != 0 && r.Railway.State == railway.Running:
		repeats = tuning.hurry
	}
	r.rate = 0
	for range repeats {
		r.passTime(out)
	}
}

func (r *Rules) act(move games.Move, out *games.Events) {
	switch {
	case r.Railway.State != railway.Running:
	case move.Kind == Activate:
		r.Railway.Activate(int(move.A), out)
	case move.Kind == Explode && !r.Ranked && move.A >= 0 && int(move.A) < r.Railway.Entered:
		r.Railway.Explode(int(move.A), out)
		r.fail()
	default:
		out.Emit(games.Event{Kind: railway.RefusedNoControl})
	}
}

func (r *Rules) passTime(out *games.Events) {
	if r.Railway.State != railway.Running {
		r.linger(out)
	}
	r.announce(out)
	if r.leadIn > 0 {
		r.leadIn--
		return
	}
	r.rate += r.pace
	for r.quarters += r.pace; r.quarters >= quartersInStep; r.quarters -= quartersInStep {
		r.stepRailway(out)
	}
}

func (r *Rules) announce(out *games.Events) {
	trains := r.Railway.Level.Trains
	for ; r.announced < len(trains) && r.Railway.State == railway.Running && r.TicksUntil(r.announced) <= Notice; r.announced++ {
		out.Emit(games.Event{Kind: Announced, A: int32(r.announced)})
	}
}

// TicksUntil is how long a train has until it enters, unhurried.
func (r *Rules) TicksUntil(train int) int32 {
	return r.leadIn + r.ticksFor(r.Railway.Level.Trains[train].Due-r.Railway.Clock)
}

func (r *Rules) ticksFor(steps int32) int32 { return (steps*quartersInStep - r.quarters) / r.pace }

// Lag is how many steps behind the railway a frame should be drawn for trains to move evenly.
// between is the frame's place from the tick before the last to the last.
func (r *Rules) Lag(between games.Fixed) games.Fixed {
	return (games.Whole(quartersInStep-r.quarters) + (games.One-between)*games.Fixed(r.rate)) / quartersInStep
}

// Status reports score, lives and levels won.
func (r *Rules) Status() games.Status { return r.status }

// AppendState appends everything that decides the game's future.
func (r *Rules) AppendState(state []byte) []byte {
	state = games.AppendInts(state, r.Number, r.Attempts, r.announced, r.fewest)
	state = games.AppendInts(state, r.pace, r.quarters, r.leadIn, r.interlude, r.status.Lives, r.status.Progress, int32(r.status.Outcome))
	state = games.AppendInts(state, r.status.Scores[0])
	return r.Railway.AppendState(r.random.AppendState(state))
}
