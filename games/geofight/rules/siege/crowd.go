package siege

import (
	"iter"
	"math/bits"

	"marquee/games"
)

// crowdReach is the greatest radius of anything that asks the crowd what it touches.
const crowdReach = 24 * unit

// members has a bit for each enemy.
type members [MostEnemies / 64]uint64

// crowd knows which enemies are near each band across and down the arena, so that a shot need not ask them all.
type crowd struct {
	columns [32]members
	rows    [16]members
}

// band numbers strips of 64 units, from a little outside the arena. A shift and a mask are what make replays fast.
func band(place games.Fixed) uint { return uint(place>>22+1) % 32 }

func (c *crowd) add(index int, at games.Vec, radius games.Fixed) {
	word, bit, reach := uint(index)/64%uint(len(members{})), uint64(1)<<(uint(index)%64), radius+crowdReach
	for x, last := band(at.X-reach), band(at.X+reach); x <= last; x++ {
		c.columns[x][word] |= bit
	}
	for y, last := band(at.Y-reach), band(at.Y+reach); y <= last; y++ {
		c.rows[y][word] |= bit
	}
}

// around yields the index of each enemy that something at a place in the arena may touch.
func (c *crowd) around(at games.Vec) iter.Seq[int] {
	return func(yield func(int) bool) {
		column, row := &c.columns[band(at.X)], &c.rows[band(at.Y)]
		for word := range column {
			for near := column[word] & row[word]; near != 0; near &= near - 1 {
				if !yield(64*word + bits.TrailingZeros64(near)) {
					return
				}
			}
		}
	}
}
