// Package rush is what every game's Rush shares: it escalates until it beats the player, who may
// pay to continue or may retire, and whose first ending is the one that ranks.
package rush

import (
	"slices"

	"marquee/games"
)

const (
	// MaxTicks is the greatest length of a Rush, continues and all.
	MaxTicks = 20 * minute

	// MostContinues is how often a Rush can be continued.
	MostContinues = 2

	minute = 60 * games.TicksPerSecond

	// No credit is taken for less play than this.
	worthContinuing = 3 * minute
)

// Game is one game's own part of a Rush.
type Game interface {
	// Play is Rules.Step. It is not called while the player is out.
	Play(in *games.Input, out *games.Events)

	Standing() Standing

	// Revive puts a player who is out back in, on the same stage and with the score so far.
	Revive(out *games.Events)

	AppendState(state []byte) []byte
}

// Standing is how a Rush is going.
type Standing struct {
	Score    int64
	Lives    int32 // shown in the top bar when above 0
	Progress int32 // stages cleared
	Out      bool
}

// Mode describes a game's Rush. Each twist needs the message "twist.ID".
func Mode[G Game](start func(games.Setup) G, twists ...string) games.Mode {
	return games.Mode{
		ID: games.RushID, Version: 1, Players: 1, MaxTicks: MaxTicks, Twists: twists, Rush: true, Ranked: true, Daily: true,
		New: func(setup games.Setup) (games.Rules, error) { return &Rules[G]{Game: start(setup)}, nil },
	}
}

// CoopID is the id of a Rush for two.
const CoopID = "coop"

// Coop describes a Rush that two people play together at one cabinet, for one score on a board of its own.
func Coop[G Game](start func(games.Setup) G) games.Mode {
	mode := Mode(start)
	mode.ID, mode.Players, mode.Team, mode.Daily = CoopID, 2, true, false
	return mode
}

// Rules runs a Game. Views and bots read that.
type Rules[G Game] struct {
	Game G

	ticks, continues int32
	down, over       bool
	ranked           Standing // at the first ending, when it is Out
}

// Step implements games.Rules.
func (r *Rules[G]) Step(in *games.Input, out *games.Events) {
	r.ticks++
	switch {
	case r.down && has(in, games.Continue):
		r.down = false
		r.continues++
		r.Game.Revive(out)
		out.Emit(games.Event{Kind: games.Revived})
	case r.down || has(in, games.Retire):
		r.end(false)
	default:
		r.Game.Play(in, out)
		if r.Game.Standing().Out || r.ticks >= MaxTicks {
			r.end(r.continues < MostContinues && r.ticks <= MaxTicks-worthContinuing)
		}
	}
}

func has(in *games.Input, kind int32) bool {
	return slices.ContainsFunc(in.Moves, func(move games.Move) bool { return move.Kind == kind })
}

func (r *Rules[G]) end(mayContinue bool) {
	r.down, r.over = mayContinue, !mayContinue
	if !r.ranked.Out {
		r.ranked = r.Game.Standing()
		r.ranked.Out = true
	}
}

// Counts reports whether the first ending is still to come, so that what happens counts for the board.
func (r *Rules[G]) Counts() bool { return !r.ranked.Out }

// Status implements games.Rules.
func (r *Rules[G]) Status() games.Status {
	now, ranked := r.Game.Standing(), r.ranked
	if r.Counts() {
		ranked = now
	}
	status := games.Status{
		Scores: [2]int64{ranked.Score}, Progress: ranked.Progress, Lives: now.Lives,
		Down: r.down, Continues: r.continues, Beyond: now.Score - ranked.Score,
	}
	if r.over {
		status.Outcome = games.Lost
	}
	return status
}

// AppendState implements games.Rules.
func (r *Rules[G]) AppendState(state []byte) []byte {
	state = games.AppendInts(state, int64(r.ticks), int64(r.continues), r.ranked.Score, int64(r.ranked.Progress))
	return r.Game.AppendState(games.AppendBools(state, r.down, r.over, r.ranked.Out))
}
