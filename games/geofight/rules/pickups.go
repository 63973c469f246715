package rules

import (
	"slices"

	"marquee/games"
)

// PickupKind is what a pick-up gives.
type PickupKind int32

// The kinds of pick-up.
const (
	Spread PickupKind = iota
	Rapid
	Pierce
	Repair
	Bomb
	PickupKinds

	PowerKinds = Pierce + 1 // the kinds that last for a while
)

// Pickup lies on the floor until it is taken or fades.
type Pickup struct {
	At   games.Vec
	Kind PickupKind
	Life int32 // ticks left
}

// Supply drops pick-ups at a steady rate, far enough from the chest to make fetching them a risk.
type Supply struct {
	Pickups []Pickup
	spots   []int // the tiles where they may land
	bag     [len(pickupBag)]PickupKind
	dealt   int
}

// Blast is a bomb's ring, while its radius is above zero. It passes through walls.
type Blast struct {
	At     games.Vec
	Radius games.Fixed
}

// openSupply also lays a spread shot near the player, so that the first seconds teach what a pick-up is.
func (r *Rules) openSupply() {
	const giftSteps = 3
	r.Supply = Supply{
		Pickups: make([]Pickup, 0, PickupLife/pickupEvery+2),
		spots:   r.floorBetween(r.toChest, pickupNearest, pickupFarthest),
		bag:     pickupBag,
	}
	near := r.floorBetween(r.toPlayer, giftSteps, giftSteps)
	r.dropPickup(Spread, near[r.random.Below(len(near))])
}

// floorBetween lists the floor at some distance from a field's goal, or nearer if the arena is too small.
func (r *Rules) floorBetween(f *Field, nearest, farthest uint16) (tiles []int) {
	for ; len(tiles) == 0; nearest-- {
		for tile, steps := range f.steps {
			if steps >= nearest && steps <= farthest && r.Arena.open(tile) {
				tiles = append(tiles, tile)
			}
		}
	}
	return tiles
}

func (r *Rules) dropPickup(kind PickupKind, tile int) {
	r.Supply.Pickups = append(r.Supply.Pickups, Pickup{r.Arena.Centre(tile), kind, PickupLife})
}

func (r *Rules) runSupply() {
	s := &r.Supply
	for i := range s.Pickups {
		p := &s.Pickups[i]
		p.Life--
		if p.At.Sub(r.Player.At).Within(pickupReach) {
			r.take(p)
		}
	}
	s.Pickups = slices.DeleteFunc(s.Pickups, func(p Pickup) bool { return p.Life == 0 })
	if r.Ticks%pickupEvery != 0 {
		return
	}
	if s.dealt == 0 {
		games.Shuffle(&r.random, s.bag[:])
	}
	tile := s.spots[r.random.Below(len(s.spots))]
	r.dropPickup(s.bag[s.dealt], tile)
	s.dealt = (s.dealt + 1) % len(s.bag)
	r.emit(PickupPlaced, r.Arena.Centre(tile), 0, 0)
}

func (r *Rules) take(p *Pickup) {
	p.Life = 0
	r.emit(PickupTaken, p.At, int32(p.Kind), 0)
	switch p.Kind {
	case Repair:
		r.mend(playerRepair, chestRepair)
	case Bomb:
		r.Blast = Blast{p.At, blastSpeed}
		for i := range r.Enemies {
			r.Enemies[i].blasted = false
		}
	default:
		r.Player.Powers[p.Kind] = PowerTicks
	}
}

// spreadBlast hurts each enemy once as the ring passes, and wipes out bolts.
func (r *Rules) spreadBlast() {
	b := &r.Blast
	if b.Radius == 0 {
		return
	}
	for i := range r.Enemies {
		if e := &r.Enemies[i]; !e.blasted && e.At.Sub(b.At).Within(b.Radius) {
			e.blasted = true
			r.wound(e, e.At, blastDamage)
		}
	}
	r.Bolts = slices.DeleteFunc(r.Bolts, func(one Bolt) bool { return one.At.Sub(b.At).Within(b.Radius) })
	b.Radius += blastSpeed
	if b.Radius > BlastReach {
		*b = Blast{}
	}
}
