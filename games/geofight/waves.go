package geofight

var linearStrength = strength{linearHealth, linearDamage}

type spawner struct {
	site
	breeds     enemyKind
	left, wait int32 // enemies still to come in this wave, and ticks until the next
}

// waves runs in a circle: a warning, the births, and the fight until the arena is empty or patience ends.
type waves struct {
	spawners []spawner
	number   int32 // the latest one announced
	cleared  int32
	warning  int32 // ticks until it starts
	patience int32 // ticks until the next is announced regardless
}

func newWaves(sites []site) waves {
	const shooterEvery = 4 // of the linear spawners
	var w waves
	linear := 0
	for _, s := range sites {
		kind := runner
		switch s.kind {
		case bossSpawner:
			kind = boss
		case linearSpawner:
			if linear++; linear%shooterEvery == 0 {
				kind = shooter
			}
		case scalarSpawner:
		}
		w.spawners = append(w.spawners, spawner{site: s, breeds: kind})
	}
	return w
}

func (r *rules) runWaves() {
	w := &r.waves
	if w.warning > 0 {
		w.warning--
	} else {
		r.spawn()
	}
	r.countCleared()
	if w.due() {
		return
	}
	if w.patience--; w.patience <= 0 || len(r.enemies) == 0 {
		r.announceWave()
	}
}

// due reports whether some of the latest wave are still to be born.
func (w *waves) due() bool {
	for i := range w.spawners {
		if w.spawners[i].left > 0 {
			return true
		}
	}
	return false
}

// hasBoss reports whether the latest wave brings a boss.
func (w *waves) hasBoss() bool {
	for i := range w.spawners {
		if w.spawners[i].kind == bossSpawner {
			return isBossWave(w.number)
		}
	}
	return false
}

func (r *rules) announceWave() {
	w := &r.waves
	w.number++
	w.warning, w.patience = waveWarning, waveDrag
	if w.number == 1 {
		w.warning = firstWarning
	}
	for i := range w.spawners {
		s := &w.spawners[i]
		if s.kind == scalarSpawner {
			s.breeds = r.scalarKind()
		}
		s.left, s.wait = r.litter(s), 0
	}
	r.emit(waveWarned, r.chestAt, w.number, 0)
}

// scalarKind shows each new kind alone in its first wave.
func (r *rules) scalarKind() enemyKind {
	if wave := int(r.waves.number); wave <= len(scalarKinds) {
		return scalarKinds[wave-1]
	}
	return scalarKinds[r.random.Below(len(scalarKinds))]
}

// litter is how many enemies a spawner gives to the latest wave.
func (r *rules) litter(s *spawner) int32 {
	wave := r.waves.number
	tenths := 10*linearCount + linearGrowth*(wave-1)
	switch {
	case s.kind == bossSpawner && isBossWave(wave):
		return 1
	case s.kind == bossSpawner:
		return 0
	case s.kind == scalarSpawner:
		tenths = 10*scalarCount + countGrowth*wave
	case s.breeds == shooter:
		tenths /= 2
	}
	return max(percent(tenths, r.difficulty.count)/10, 1)
}

func (r *rules) spawn() {
	wave := r.waves.number
	for i := range r.waves.spawners {
		s := &r.waves.spawners[i]
		if s.wait = max(s.wait-1, 0); s.left == 0 || s.wait > 0 || len(r.enemies) >= maxEnemies {
			continue
		}
		s.left--
		s.wait = s.gap()
		e := r.hatch(s.breeds, r.arena.centre(s.tile), s.strength(wave), wave)
		r.emit(enemyBorn, e.at, int32(e.kind), 0)
	}
}

func (s *spawner) gap() int32 {
	switch {
	case s.kind != linearSpawner:
		return scalarGap
	case s.left%packSize == 0:
		return linearGap
	}
	return packGap
}

func (s *spawner) strength(wave int32) strength {
	grown := strength{scalarHealth + scalarGrowth*(wave-1)/10, scalarDamage + damageGrowth*(wave-1)/10}
	switch s.kind {
	case linearSpawner:
		return linearStrength
	case bossSpawner:
		grown.health = bossHealth + bossGrowth*wave
	case scalarSpawner:
	}
	return grown
}

// countCleared pays for each wave once it and all before it are dead, even if the next has begun.
func (r *rules) countCleared() {
	w := &r.waves
	done := w.number
	if w.due() {
		done--
	}
	for i := 0; i < len(r.enemies) && done > w.cleared; i++ {
		done = min(done, r.enemies[i].wave-1)
	}
	for w.cleared < done {
		w.cleared++
		r.score += int64(wavePoints * w.cleared)
		r.mend(0, waveRepair)
		r.emit(waveCleared, r.player.at, w.cleared, wavePoints*w.cleared)
	}
}
