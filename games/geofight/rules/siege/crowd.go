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

// crowd knows which enemies are near each column and row, so that a shot need not ask them all.
type crowd struct {
	columns [columns]members
	rows    [rows]members
}

func (c *crowd) add(index int, at games.Vec, radius games.Fixed) {
	word, bit, reach := index/64, uint64(1)<<(index%64), radius+crowdReach
	for x := max(at.X-reach, 0) / tile; x <= min((at.X+reach)/tile, columns-1); x++ {
		c.columns[x][word] |= bit
	}
	for y := max(at.Y-reach, 0) / tile; y <= min((at.Y+reach)/tile, rows-1); y++ {
		c.rows[y][word] |= bit
	}
}

// around yields the index of each enemy that something at a place in the arena may touch.
func (c *crowd) around(at games.Vec) iter.Seq[int] {
	return func(yield func(int) bool) {
		column, row := &c.columns[at.X/tile], &c.rows[at.Y/tile]
		for word := range column {
			for near := column[word] & row[word]; near != 0; near &= near - 1 {
				if !yield(64*word + bits.TrailingZeros64(near)) {
					return
				}
			}
		}
	}
}
