package rules

import "marquee/games"

// AppendState leaves out the path fields and the crowd, which follow from the rest.
func (r *Rules) AppendState(state []byte) []byte {
	state = r.random.AppendState(state)
	state = games.AppendInts(state, r.score)
	state = games.AppendInts(state, r.Ticks, r.Streak, r.ChestHealth, r.born)
	state = r.Player.appendState(state)
	state = games.AppendInts(state, len(r.Enemies), len(r.Shots), len(r.Bolts))
	for i := range r.Enemies {
		state = r.Enemies[i].appendState(state)
	}
	for _, s := range r.Shots {
		state = games.AppendInts(s.appendState(state), s.Pierces)
		state = games.AppendInts(state, s.struck[:]...)
	}
	for _, b := range r.Bolts {
		state = games.AppendBools(games.AppendInts(b.appendState(state), b.damage), b.atChest)
	}
	state = games.AppendInts(AppendVecs(state, r.Blast.At), r.Blast.Radius)
	return r.Supply.appendState(r.Waves.appendState(state))
}

// AppendVecs helps to write a state.
func AppendVecs(state []byte, vecs ...games.Vec) []byte {
	for _, v := range vecs {
		state = games.AppendInts(state, v.X, v.Y)
	}
	return state
}

func (p *Player) appendState(state []byte) []byte {
	state = AppendVecs(state, p.At, p.shove)
	state = games.AppendInts(state, p.Health, p.reload, int32(p.Aim))
	return games.AppendInts(state, p.Powers[:]...)
}

func (e *Enemy) appendState(state []byte) []byte {
	state = AppendVecs(state, e.At, e.shove, e.Velocity, e.Heading)
	state = games.AppendBools(state, e.HuntsChest, e.sees, e.blasted)
	return games.AppendInts(state, e.ID, int32(e.Kind), e.wave, e.Health, e.FullHealth, e.damage,
		int32(e.speed), e.Age, e.Reload, e.Phase)
}

func (b *Bullet) appendState(state []byte) []byte {
	return games.AppendInts(AppendVecs(state, b.At, b.Velocity), b.Life)
}

func (w *Waves) appendState(state []byte) []byte {
	state = games.AppendInts(state, w.Number, w.cleared, w.warning, w.patience)
	for _, s := range w.Spawners {
		state = games.AppendInts(state, int32(s.Breeds), s.Left, s.Wait)
	}
	return state
}

func (s *Supply) appendState(state []byte) []byte {
	state = games.AppendInts(games.AppendInts(state, s.bag[:]...), s.dealt, len(s.Pickups))
	for _, p := range s.Pickups {
		state = games.AppendInts(AppendVecs(state, p.At), int32(p.Kind), p.Life)
	}
	return state
}
