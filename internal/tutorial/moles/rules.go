package moles

import "marquee/games"

const (
	holes     = 3
	gameTicks = 30 * games.TicksPerSecond
)

// stays is how many ticks the mole waits in a hole.
var stays = map[string]int32{games.Easy: 90, games.Normal: 55, games.Hard: 35}

// whack is the one kind of move. Its A is the hole.
const whack int32 = 0

// The kinds of event. Their A is the hole.
const (
	hit int32 = iota
	miss
)

type rules struct {
	random            games.Rand
	stay, left, ticks int32
	mole              int32
	score             int64
}

func newRules(setup games.Setup) (games.Rules, error) {
	r := &rules{random: games.NewRand(setup.Seed, 0), stay: stays[setup.Difficulty]}
	r.dig()
	return r, nil
}

// dig takes the mole to another hole.
func (r *rules) dig() {
	r.mole, r.left = (r.mole+r.random.Between(1, holes-1))%holes, r.stay
}

func (r *rules) Step(in *games.Input, out *games.Events) {
	for _, move := range in.Moves {
		switch {
		case move.Kind != whack || move.A < 0 || move.A >= holes:
		case move.A == r.mole:
			r.score++
			r.dig()
			out.Emit(games.Event{Kind: hit, A: move.A})
		default:
			r.score = max(r.score-1, 0)
			out.Emit(games.Event{Kind: miss, A: move.A})
		}
	}
	r.ticks++
	if r.left--; r.left == 0 {
		r.dig()
	}
}

func (r *rules) Status() games.Status {
	status := games.Status{Scores: [2]int64{r.score}}
	if r.ticks >= gameTicks {
		status.Outcome = games.Won
	}
	return status
}

func (r *rules) AppendState(state []byte) []byte {
	return games.AppendInts(r.random.AppendState(state), r.left, r.ticks, r.mole, int32(r.score))
}

// newBot hits the mole once it has been up for a moment.
func newBot(of games.Rules, _ int, skill games.Skill) func(*games.Input) {
	r, reaction := of.(*rules), int32(50)
	if skill == games.Expert {
		reaction = 20
	}
	return func(in *games.Input) {
		if r.stay-r.left == reaction {
			in.Add(games.Move{Kind: whack, A: r.mole})
		}
	}
}
