package siege

import (
	"marquee/games"
	"marquee/games/geofight/rules"
)

// AppendState implements rush.Game.
func (g *Game) AppendState(state []byte) []byte {
	w, b := &g.wave, &g.Boss
	state = w.random.AppendState(g.cards.AppendState(g.random.AppendState(state)))
	state = games.AppendBools(games.AppendInts(state, g.Score, g.bonus), w.marred, w.flared)
	state = games.AppendInts(state, g.Ticks, g.Stage, int32(g.Phase), g.PhaseTicks, g.Frozen, g.Chest, g.Multiplier, g.Chain, g.cleared, g.born, g.rescues)
	state = games.AppendInts(state, w.sent, w.bitten, w.wait, w.patience, b.Phase, b.Clock, b.turn, int32(b.orbit), int32(g.Prize.Kind), g.Prize.Left)
	state = games.AppendInts(games.AppendInts(rules.AppendVecs(state, g.Prize.At), w.cast[:]...), g.Offer[:]...)
	state = games.AppendInts(games.AppendInts(state, g.Upgrades[:]...), g.Dwell[:]...)
	state = games.AppendInts(state, len(g.Enemies), len(g.Shots), len(g.Flames), len(g.Bolts), len(g.Strikes), len(g.Gems))
	for _, s := range g.Ships {
		state = games.AppendInts(rules.AppendVecs(state, s.At, s.course, s.post),
			int32(s.Aim), s.Hearts, s.Mercy, s.Dashing, s.Recharge, s.Rescue, s.reload, s.volleys, s.still)
	}
	for _, e := range g.Enemies {
		state = games.AppendInts(rules.AppendVecs(state, e.At, e.Velocity, e.Heading), e.ID, int32(e.Kind), e.Health, e.Whole, e.Age, e.Clock, e.Loot, e.singed)
	}
	for _, s := range g.Shots {
		state = games.AppendBools(games.AppendInts(rules.AppendVecs(state, s.At, s.Velocity), s.Life, s.damage, s.pierces, s.bounces, s.struck), s.Seeks, s.arcs)
	}
	for _, f := range g.Flames {
		state = games.AppendInts(rules.AppendVecs(state, f.At), f.Left)
	}
	for _, bolt := range g.Bolts {
		state = rules.AppendVecs(state, bolt.At, bolt.Velocity)
	}
	for _, k := range g.Strikes {
		state = games.AppendInts(rules.AppendVecs(state, k.At, k.To), int32(k.Radius), k.Warning, k.Age, int32(k.From))
	}
	for _, gem := range g.Gems {
		state = games.AppendInts(rules.AppendVecs(state, gem.At, gem.Velocity), gem.Left)
	}
	return state
}
