package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
)

const longestStreak = (MostMultiplier - 1) * StreakStep

// Multiplier follows from the streak: trains served, crowds fetched and close passes since the last loss.
func (g *Game) Multiplier() int32 { return 1 + g.Streak/StreakStep }

func (g *Game) setStreak(streak int32, out *games.Events) {
	before := g.Multiplier()
	g.Streak = min(max(streak, 0), longestStreak)
	if g.Multiplier() > before {
		out.Emit(games.Event{Kind: Raised})
	}
}

func (g *Game) pay(points int32, reason Reason, at games.Vec, out *games.Events) {
	points *= g.Multiplier()
	g.Score += int64(points)
	out.Emit(games.Event{Kind: Paid, At: at, A: points, B: int32(reason)})
}

// judge settles points and lives by something that happened in the traffic.
func (g *Game) judge(event games.Event, out *games.Events) {
	switch event.Kind {
	case Crashed, Strayed:
		g.lose(event, out)
	case Held:
		g.hold(&g.Trains[event.A], event.At, out)
	case PassedNear:
		points := tuning.closePass + 2*(tuning.closeTicks-event.B)
		if g.twist == twistClose {
			points *= 3
		}
		g.pay(points, ForClosePass, event.At, out)
		g.setStreak(g.Streak+1, out)
	}
}

// serve pays for a train whose last wagon has emptied.
func (g *Game) serve(index int, at games.Vec, out *games.Events) {
	train := &g.Trains[index]
	out.Emit(games.Event{Kind: Served, At: at, A: int32(index)})
	if !train.WasHeld {
		g.pay(tuning.nonStop[train.Kind], ForNonStop, at, out)
	}
	if train.Kind == Royal && train.Salutes && g.Lives < MostLives {
		g.Lives++
		out.Emit(games.Event{Kind: LifeWon, At: at})
	}
	g.setStreak(g.Streak+1, out)
}

// hold costs a train its bonus, unless it stands in salute.
func (g *Game) hold(train *Train, at games.Vec, out *games.Events) {
	royal := g.Royal()
	if royal == nil || royal == train || train.Salutes {
		train.WasHeld = true
		return
	}
	train.Salutes, royal.Salutes = true, true
	g.pay(tuning.salute, ForSalute, at, out)
}

// Royal returns the royal train while it has passengers, or nil.
func (g *Game) Royal() *Train {
	for index := range g.running.All() {
		train := &g.Trains[index]
		if train.Kind == Royal && train.Next() != level.None {
			return train
		}
	}
	return nil
}

// lose takes one life for one lapse, however many trains that wrecks in the next moments.
func (g *Game) lose(cause games.Event, out *games.Events) {
	if g.Clock < g.mercyEnds {
		return
	}
	g.Lives--
	g.mercyEnds = g.Clock + tuning.mercy
	g.timetable.due = max(g.timetable.due, g.Clock+tuning.mercy/2)
	out.Emit(games.Event{Kind: LifeLost, At: cause.At, A: cause.Kind})
	g.setStreak(0, out)
}
