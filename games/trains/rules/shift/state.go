package shift

import "marquee/games"

// AppendState implements rush.Game. It leaves out what follows from the seed and the railway's number.
func (g *Game) AppendState(state []byte) []byte {
	next := &g.timetable
	state = games.AppendInts(g.random.AppendState(state), g.Score)
	state = games.AppendInts(state, g.Clock, g.Lives, g.Streak, g.Railway, g.Season, int32(g.Phase), g.phaseEnds, g.mercyEnds)
	state = games.AppendInts(state, next.due, next.clashDue, int32(next.kind), int32(next.unused), next.trains, int32(next.debuted))
	for index := range g.Trains {
		state = g.Trains[index].appendState(state)
	}
	for _, fork := range g.Forks {
		state = games.AppendInts(games.AppendBools(state, fork.Locked, fork.Deferred), fork.Way)
	}
	for _, signal := range g.Signals {
		state = games.AppendInts(games.AppendBools(state, signal.Red), int(signal.Left), signal.train)
	}
	for _, last := range g.junctions {
		state = games.AppendInts(state, last.train, last.way, int(last.clock))
	}
	for _, crowd := range g.Crowds {
		state = games.AppendInts(state, crowd.Left, crowd.Patience)
	}
	return state
}

func (t *Train) appendState(state []byte) []byte {
	state = games.AppendInts(games.AppendBools(state, t.WasHeld, t.Salutes), t.At, t.Speed, t.cruise)
	state = games.AppendInts(state, int(t.State), int(t.Kind), int(t.Fading), int(t.along), t.plan, t.booked)
	for _, wagon := range t.Wagons() {
		state = append(state, byte(wagon.Colour), byte(wagon.Load))
	}
	return state
}
