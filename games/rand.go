package games

import (
	"math/bits"
	"math/rand/v2"
)

// Rand gives the same numbers on every CPU and in every Go release, because it takes
// nothing from the standard library but PCG's raw output. A copy continues independently.
type Rand struct{ source rand.PCG }

// NewRand starts one of a seed's independent streams: say, one for the rules and one for each bot.
func NewRand(seed, stream uint64) Rand { return Rand{*rand.NewPCG(seed, stream)} }

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 { return r.source.Uint64() }

// Below returns a number from 0 to n-1; n must be positive.
func (r *Rand) Below(n int) int {
	scaled, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(scaled)
}

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int32) int32 { return low + int32(r.Below(int(high-low)+1)) }

// Chance reports true so many times out of so many.
func (r *Rand) Chance(times, outOf int) bool { return r.Below(outOf) < times }

// AppendState helps to write Rules.AppendState.
func (r *Rand) AppendState(state []byte) []byte {
	ahead := *r
	return AppendInts(state, ahead.Uint64(), ahead.Uint64())
}

// Shuffle puts items in random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
