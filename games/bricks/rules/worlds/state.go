package worlds

import "marquee/games"

// AppendState implements rush.Game. It leaves out what follows from the seed and the clocks, such as where bricks are.
func (g *Game) AppendState(state []byte) []byte {
	state = games.AppendInts(g.random.AppendState(state), g.Score, int64(g.Phase), int64(len(g.Drops)), int64(len(g.Shots)))
	state = games.AppendInts(state, g.Ticks, g.Stage, g.cleared, g.PhaseTicks, g.rally, g.stopped, g.mercy, g.headStart, g.perksOwed)
	state = games.AppendInts(state, g.Lives, g.Multiplier, g.Chain, g.Meter, g.Grace, g.Wall.Ticks, g.Wall.age)
	state = games.AppendInts(state, g.Boss.Health, g.Boss.Ticks, g.Boss.Clock, g.Boss.Flinch)
	state = games.AppendInts(games.AppendInts(games.AppendBools(state, g.Net), g.Timers[:]...), g.Perks[:]...)
	for _, p := range g.Paddles {
		state = games.AppendInts(state, int32(p.X), int32(p.Half), p.Scalded)
	}
	for _, b := range g.Balls {
		state = games.AppendInts(games.AppendBools(state, b.Live, b.Meteor, b.Behind), b.Held, b.Hits, b.idle)
		state = games.AppendInts(state, b.At.X, b.At.Y, b.Course.X, b.Course.Y, b.spot)
	}
	for _, b := range g.Wall.Bricks() {
		state = games.AppendInts(games.AppendBools(state, b.behind), int32(b.Kind), int32(b.Gift), int32(b.Hits), b.fuse)
	}
	for _, d := range g.Drops {
		state = games.AppendInts(state, d.At.X, d.At.Y, d.Speed.X, d.Speed.Y, games.Fixed(d.Gift), games.Fixed(d.Wait))
	}
	for _, shot := range g.Shots {
		state = games.AppendInts(state, shot.X, shot.Y)
	}
	for _, d := range g.Hazards.Drones {
		state = games.AppendInts(state, d.At.X, d.Speed)
	}
	for _, s := range g.Hazards.Strikes {
		state = games.AppendInts(state, int32(s.X), s.Left)
	}
	return state
}
