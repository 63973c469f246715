package board

import "math/bits"

type cell struct {
	tile    Tile
	entries entries // frozen once the cell is filled
	far     [4]End  // for each side, where the track that crosses it ends
}

// fresh returns the edges of the cell's tile that met no other tile when it was laid.
func (c *cell) fresh() entries {
	return (entries(c.tile) | entries(^c.tile)<<4) &^ c.entries
}

// crossing is an edge of a tile: its side, the step across it, and what it is to the cell there.
type crossing struct {
	step  Cell
	side  Side
	entry entries
}

// outward gives the first of a set of fresh edges.
var outward = func() (table [256]crossing) {
	for set := 1; set < len(table); set++ {
		edge := bits.TrailingZeros(uint(set))
		c, s := Colour(edge/4), Side(edge%4)
		table[set] = crossing{steps[s], s, entry(c, s.Opposite())}
	}
	return table
}()

// spread puts down a move's tile and those that it forces, as far as the turn is legal, and appends them to laid.
// It joins no tracks. If it gets stuck, it returns the overfull cell.
func (b *Board) spread(m Move) (stuck Cell, legal bool) {
	next := len(b.laid)
	b.laid = append(b.laid, m.Cell())
	for t := m.Tile(); t != overfull; t = forcedBy[b.cells[b.laid[next]].entries] {
		b.put(b.laid[next], t)
		if next++; next == len(b.laid) {
			return 0, true
		}
	}
	stuck, b.laid = b.laid[next], b.laid[:next]
	return stuck, false
}

// put fills a cell, leads its fresh edges out to its neighbours, and queues those that this forces.
func (b *Board) put(at Cell, t Tile) {
	here := &b.cells[at]
	here.tile = t
	for fresh := here.fresh(); fresh != 0; fresh &= fresh - 1 {
		out := outward[fresh]
		here.far[out.side&3] = endAt(at+out.step, out.side.Opposite())
		next := &b.cells[at+out.step]
		before := next.entries
		next.entries |= out.entry
		if forcedBy[before] == 0 && forcedBy[next.entries] != 0 {
			b.laid = append(b.laid, at+out.step)
		}
	}
}

// lift takes back what was put down since the last whole turn.
func (b *Board) lift() {
	turn := b.laid[b.tiles:]
	for i := len(turn) - 1; i >= 0; i-- {
		at := turn[i]
		here := &b.cells[at]
		for fresh := here.fresh(); fresh != 0; fresh &= fresh - 1 {
			out := outward[fresh]
			b.cells[at+out.step].entries &^= out.entry
		}
		here.tile = 0
	}
	b.laid = b.laid[:b.tiles]
}
