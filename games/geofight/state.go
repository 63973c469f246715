package geofight

import "marquee/games"

// AppendState leaves out the path fields and the crowd, which follow from the rest.
func (r *rules) AppendState(state []byte) []byte {
	state = r.random.AppendState(state)
	state = games.AppendInts(state, r.score)
	state = games.AppendInts(state, r.ticks, r.streak, r.chestHealth, r.born)
	state = r.player.appendState(state)
	state = games.AppendInts(state, len(r.enemies), len(r.shots), len(r.bolts))
	for i := range r.enemies {
		state = r.enemies[i].appendState(state)
	}
	for _, s := range r.shots {
		state = games.AppendInts(s.appendState(state), s.pierces)
		state = games.AppendInts(state, s.struck[:]...)
	}
	for _, b := range r.bolts {
		state = games.AppendBools(games.AppendInts(b.appendState(state), b.damage), b.atChest)
	}
	state = games.AppendInts(appendVecs(state, r.blast.at), r.blast.radius)
	return r.supply.appendState(r.waves.appendState(state))
}

func appendVecs(state []byte, vecs ...games.Vec) []byte {
	for _, v := range vecs {
		state = games.AppendInts(state, v.X, v.Y)
	}
	return state
}

func (p *player) appendState(state []byte) []byte {
	state = appendVecs(state, p.at, p.shove)
	state = games.AppendInts(state, p.health, p.reload, int32(p.aim))
	return games.AppendInts(state, p.powers[:]...)
}

func (e *enemy) appendState(state []byte) []byte {
	state = appendVecs(state, e.at, e.shove, e.velocity, e.heading)
	state = games.AppendBools(state, e.huntsChest, e.sees, e.blasted)
	return games.AppendInts(state, e.id, int32(e.kind), e.wave, e.health, e.fullHealth, e.damage,
		int32(e.speed), e.age, e.reload, e.phase)
}

func (b *bullet) appendState(state []byte) []byte {
	return games.AppendInts(appendVecs(state, b.at, b.velocity), b.life)
}

func (w *waves) appendState(state []byte) []byte {
	state = games.AppendInts(state, w.number, w.cleared, w.warning, w.patience)
	for _, s := range w.spawners {
		state = games.AppendInts(state, int32(s.breeds), s.left, s.wait)
	}
	return state
}

func (s *supply) appendState(state []byte) []byte {
	state = games.AppendInts(games.AppendInts(state, s.bag[:]...), s.dealt, len(s.pickups))
	for _, p := range s.pickups {
		state = games.AppendInts(appendVecs(state, p.at), int32(p.kind), p.life)
	}
	return state
}
