package rules

import (
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
)

// Bonus is the points for winning a level.
type Bonus struct{ UnderPar, Clean int64 }

// stars gives one for the win, and one for each part of its bonus.
func (b Bonus) stars() uint8 { return uint8(1 + min(b.UnderPar, 1) + min(b.Clean, 1)) }

// Stars is games.LevelMap.Stars.
func Stars(game games.Rules) []uint8 { return game.(*Rules).Stars[:] }

// stepRailway takes one step, and settles points, lives and the time limit by it.
func (r *Rules) stepRailway(out *games.Events) {
	wasRunning, first := r.Railway.State == railway.Running, len(*out)
	r.Railway.Step(out)
	if !wasRunning {
		return
	}
	for _, event := range (*out)[first:] {
		if event.Kind == railway.Emptied && r.Railway.Left() < r.fewest {
			r.fewest--
			r.status.Scores[0] += tuning.wagon
			out.Emit(games.Event{Kind: Paid, At: event.At, A: int32(tuning.wagon)})
		}
	}
	if r.Ranked && r.Railway.State == railway.Running && r.Railway.Clock >= TimeLimit(r.Railway.Level) {
		r.Railway.Abandon()
		out.Emit(games.Event{Kind: TimeUp})
	}
	switch r.Railway.State {
	case railway.Won:
		r.win()
	case railway.Failed:
		r.fail()
	case railway.Running:
	}
}

func (r *Rules) win() {
	r.startInterlude(tuning.afterWin)
	r.Bonus.UnderPar = int64(max(r.Railway.Level.Par-r.Railway.Clock, 0)) * tuning.secondUnderPar / second
	if r.Attempts == 1 {
		r.Bonus.Clean = tuning.clean
	}
	r.status.Scores[0] += r.Bonus.UnderPar + r.Bonus.Clean
	r.status.Progress++
	if r.Number > 0 {
		r.Stars[r.Number-1] = r.Bonus.stars()
	}
}

func (r *Rules) fail() {
	r.startInterlude(tuning.afterCrash)
	if !r.Ranked {
		return
	}
	r.status.Lives--
	if r.status.Lives == 0 {
		r.status.Outcome = games.Lost
	}
}

// startInterlude lets the seed shift each start in a ranked game, so that a copied run's inputs miss their moments.
func (r *Rules) startInterlude(ticks int32) {
	r.interlude = ticks
	if r.Ranked {
		r.interlude += r.random.Between(0, tuning.interludeSpread)
	}
}

// linger leaves a wreck or a win on show for a while, and then goes on.
func (r *Rules) linger(out *games.Events) {
	switch r.interlude--; {
	case r.interlude > 0:
	case r.Railway.State == railway.Failed:
		r.begin()
		out.Emit(games.Event{Kind: Began})
	case r.Number == 0 || r.Number == level.Count:
		r.status.Outcome = games.Won
	default:
		r.open(r.Number+1, level.BuiltIn(r.Number+1))
		out.Emit(games.Event{Kind: Began})
	}
}

// TimeLimit is how many steps a ranked attempt at a level may take.
func TimeLimit(l *level.Level) int32 { return l.Par*tuning.limitInPars + tuning.limitExtra }
