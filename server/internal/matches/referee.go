package matches

import (
	"time"

	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/wire"
)

// maxLead is how many ticks the rules may run ahead of the server's clock. A move takes a
// tick, so without a limit a flood of moves would run the opponent's clock out.
const maxLead = games.TicksPerSecond / 2

// referee steps the same rules as the cabinets, by the server's clock. It steps
// only when asked, so that a match in which nothing happens costs nothing.
type referee struct {
	*playback.Match
	tick  time.Duration
	start time.Time
	held  [2][]games.Move // each seat's moves that wait for a tick
	in    games.Input
}

func (r *referee) due() int { return max(int(time.Since(r.start)/r.tick), 0) }

func (r *referee) catchUp() {
	r.in.Reset()
	for due := r.due(); r.Ticks < due && !r.Over(); {
		r.Step(&r.in)
	}
}

func (r *referee) hold(move games.Move) { r.held[move.Seat] = append(r.held[move.Seat], move) }

func (r *referee) holding() bool { return len(r.held[0])+len(r.held[1]) > 0 }

// playHeld plays a tick's worth of moves if it may, and returns them. Each seat
// has half of the tick, so that one's flood does not delay the other.
func (r *referee) playHeld() []games.Move {
	if !r.holding() || r.Over() || r.Ticks >= r.due()+maxLead {
		return nil
	}
	r.in.Reset()
	for seat, held := range r.held {
		share := min(len(held), games.MaxMoves/2)
		r.in.Moves, r.held[seat] = append(r.in.Moves, held[:share]...), held[share:]
	}
	r.Step(&r.in)
	return r.in.Moves
}

func (r *referee) resign(seat int) {
	r.Step(&games.Input{Moves: []games.Move{{Seat: int32(seat), Kind: games.Resign}}})
}

func (r *referee) clocks() [2]int32 { return r.Rules.Status().Clocks }

// rest is how long nothing can happen by itself. It errs on the early side: a clock that stands still counts too.
func (r *referee) rest() time.Duration {
	if r.holding() {
		return r.tick
	}
	soonest := time.Hour
	for _, ticks := range r.clocks() {
		if ticks > 0 {
			soonest = min(soonest, time.Duration(ticks)*r.tick)
		}
	}
	return soonest
}

func (r *referee) result(left bool) wire.MatchResult {
	status := r.Rules.Status()
	return wire.MatchResult{Outcome: status.Outcome, Scores: status.Scores, Left: left}
}
