package search

import "marquee/internal/trax/board"

// order learns during a search which moves refute, so that they are tried early.
type order struct {
	killers [maxPly + 1][2]board.Move
	history [2][1 << 12]int32
	merits  []int32
}

// historyIndex folds the grid onto 16 by 16 cells, which few games outgrow.
func historyIndex(m board.Move) int { return int(m&0xFF | m>>4&0xF00) }

func (o *order) reward(m board.Move, c board.Colour, ply, depth int) {
	o.history[c][historyIndex(m)] += int32(depth * depth)
	if killers := &o.killers[ply]; killers[0] != m {
		killers[0], killers[1] = m, killers[0]
	}
}

// arrange sorts moves: first, then this ply's killers, then by history. Most have none, so an insertion sort has little to do.
func (o *order) arrange(moves []board.Move, c board.Colour, ply int, first board.Move) {
	const top = 1 << 30
	merits := o.merits[:0]
	for i, m := range moves {
		merit := o.history[c][historyIndex(m)]
		switch m {
		case first:
			merit = top
		case o.killers[ply][0]:
			merit = top - 1
		case o.killers[ply][1]:
			merit = top - 2
		}
		merits = append(merits, merit)
		for ; i > 0 && merits[i-1] < merit; i-- {
			moves[i], merits[i] = moves[i-1], merits[i-1]
		}
		moves[i], merits[i] = m, merit
	}
	o.merits = merits
}

// bringNear moves the moves that lie near a cell to the front, and returns how many there are.
func bringNear(moves []board.Move, to board.Cell) (near int) {
	for i, m := range moves {
		if distance(m.Cell(), to) <= defenceReach {
			moves[near], moves[i] = m, moves[near]
			near++
		}
	}
	return near
}
