package geofight

import (
	"slices"

	"marquee/games"
)

type pickupKind int32

const (
	spread pickupKind = iota
	rapid
	pierce
	repair
	bomb
	pickupKinds

	powerKinds = pierce + 1 // the kinds that last for a while
)

type pickup struct {
	at   games.Vec
	kind pickupKind
	life int32 // ticks left
}

// supply drops pick-ups at a steady rate, far enough from the chest to make fetching them a risk.
type supply struct {
	pickups []pickup
	spots   []int // the tiles where they may land
	bag     [len(pickupBag)]pickupKind
	dealt   int
}

// blast is a bomb's ring, while its radius is above zero. It passes through walls.
type blast struct {
	at     games.Vec
	radius games.Fixed
}

// openSupply also lays a spread shot near the player, so that the first seconds teach what a pick-up is.
func (r *rules) openSupply() {
	const giftSteps = 3
	r.supply = supply{
		pickups: make([]pickup, 0, pickupLife/pickupEvery+2),
		spots:   r.floorBetween(r.toChest, pickupNearest, pickupFarthest),
		bag:     pickupBag,
	}
	near := r.floorBetween(r.toPlayer, giftSteps, giftSteps)
	r.dropPickup(spread, near[r.random.Below(len(near))])
}

// floorBetween lists the floor at some distance from a field's goal, or nearer if the arena is too small.
func (r *rules) floorBetween(f *field, nearest, farthest uint16) (tiles []int) {
	for ; len(tiles) == 0; nearest-- {
		for tile, steps := range f.steps {
			if steps >= nearest && steps <= farthest && r.arena.open(tile) {
				tiles = append(tiles, tile)
			}
		}
	}
	return tiles
}

func (r *rules) dropPickup(kind pickupKind, tile int) {
	r.supply.pickups = append(r.supply.pickups, pickup{r.arena.centre(tile), kind, pickupLife})
}

func (r *rules) runSupply() {
	s := &r.supply
	for i := range s.pickups {
		p := &s.pickups[i]
		if p.life--; p.at.Sub(r.player.at).Within(pickupReach) {
			r.take(p)
		}
	}
	s.pickups = slices.DeleteFunc(s.pickups, func(p pickup) bool { return p.life == 0 })
	if r.ticks%pickupEvery != 0 {
		return
	}
	if s.dealt == 0 {
		games.Shuffle(&r.random, s.bag[:])
	}
	tile := s.spots[r.random.Below(len(s.spots))]
	r.dropPickup(s.bag[s.dealt], tile)
	s.dealt = (s.dealt + 1) % len(s.bag)
	r.emit(pickupPlaced, r.arena.centre(tile), 0, 0)
}

func (r *rules) take(p *pickup) {
	p.life = 0
	r.emit(pickupTaken, p.at, int32(p.kind), 0)
	switch p.kind {
	case repair:
		r.mend(playerRepair, chestRepair)
	case bomb:
		r.blast = blast{p.at, blastSpeed}
		for i := range r.enemies {
			r.enemies[i].blasted = false
		}
	default:
		r.player.powers[p.kind] = powerTicks
	}
}

// spreadBlast hurts each enemy once as the ring passes, and wipes out bolts.
func (r *rules) spreadBlast() {
	b := &r.blast
	if b.radius == 0 {
		return
	}
	for i := range r.enemies {
		if e := &r.enemies[i]; !e.blasted && e.at.Sub(b.at).Within(b.radius) {
			e.blasted = true
			r.wound(e, e.at, blastDamage)
		}
	}
	r.bolts = slices.DeleteFunc(r.bolts, func(one bolt) bool { return one.at.Sub(b.at).Within(b.radius) })
	if b.radius += blastSpeed; b.radius > blastReach {
		*b = blast{}
	}
}
