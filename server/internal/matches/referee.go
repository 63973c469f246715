package matches

import (
	"time"

	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/wire"
)

// referee steps the same rules as the cabinets, by the server's clock. It steps
// only when asked, so that a match in which nothing happens costs nothing.
type referee struct {
	*playback.Match
	tick  time.Duration
	start time.Time
	in    games.Input
}

func (r *referee) catchUp(now time.Time) {
	r.in.Reset()
	for due := int(now.Sub(r.start) / r.tick); r.Ticks < due && !r.Over(); {
		r.Step(&r.in)
	}
}

// play takes a tick, which catchUp then leaves out.
func (r *referee) play(move games.Move) {
	r.in.Reset()
	r.in.Add(move)
	r.Step(&r.in)
}

func (r *referee) clocks() [2]int32 { return r.Rules.Status().Clocks }

// untilAClockRunsOut errs on the early side: a clock that stands still counts too.
func (r *referee) untilAClockRunsOut() time.Duration {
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
