package search

import "marquee/internal/trax/board"

// threat returns a move with which colour c would win if it were to move, or zero.
// It tries only what the track ends suggest, so it is never wrong but overlooks a few long chains of forced tiles.
func (s *Searcher) threat(c board.Colour) board.Move {
	b := s.board
	tracks := b.Tracks(c)
	for _, track := range tracks {
		if near[track[1].Cell()-track[0].Cell()] {
			if m := s.link(c, track[0], track[1]); m != 0 {
				return m
			}
		}
	}
	width, height := b.Size()
	if b.Variant() == board.LoopOnly || max(width, height) < board.LineLength-1 {
		return 0
	}
	across, down := progress{0, width + 1}, progress{0, height + 1}
	for _, track := range tracks {
		pColumn, pRow := b.Locate(track[0].Cell())
		qColumn, qRow := b.Locate(track[1].Cell())
		across, down = across.with(min(pColumn, qColumn), max(pColumn, qColumn), width), down.with(min(pRow, qRow), max(pRow, qRow), height)
	}
	if across.nearLine(width) {
		if m := s.lineThreat(c, board.Left, width); m != 0 {
			return m
		}
	}
	if down.nearLine(height) {
		return s.lineThreat(c, board.Top, height)
	}
	return 0
}

// near says, by the offset between two cells, whether they are at most two steps apart.
var near = func() (table [1 << 16]bool) {
	for first := range board.Side(4) {
		step := board.Cell(0).Beyond(first)
		table[step] = true
		for second := range board.Side(4) {
			table[step.Beyond(second)] = true
		}
	}
	return table
}()

// progress holds the furthest columns that tracks reach from the low side of the tiles, and from the high side.
type progress struct{ fromLow, fromHigh int }

func (p progress) with(low, high, size int) progress {
	// Written as selections, which compile to no branches: these would be mispredicted often.
	reachedFromLow, reachedFromHigh := 0, size+1
	if low == 0 {
		reachedFromLow = high
	}
	if high > size {
		reachedFromHigh = low
	}
	return progress{max(p.fromLow, reachedFromLow), min(p.fromHigh, reachedFromHigh)}
}

func (p progress) nearLine(size int) bool {
	return size >= board.LineLength-1 && p.fromHigh-p.fromLow <= 2
}

// lineThreat looks for a line between side low and its opposite, which are size tiles apart:
// a track out of one side whose other end can get out too, or meet a track from the far side.
func (s *Searcher) lineThreat(c board.Colour, low board.Side, size int) board.Move {
	fromLow, fromHigh := s.spareEnds[0][:0], s.spareEnds[1][:0]
	for _, track := range s.board.Tracks(c) {
		for i, e := range track {
			switch s.along(low, e.Cell()) {
			case 0:
				fromLow = append(fromLow, track[1-i])
			case size + 1:
				fromHigh = append(fromHigh, track[1-i])
			}
		}
	}
	s.spareEnds = [2][]board.End{fromLow, fromHigh}
	goal := max(size, board.LineLength)
	for _, e := range fromHigh {
		if m := s.leadOut(c, e, low, goal-(size+1-s.along(low, e.Cell()))); m != 0 {
			return m
		}
	}
	for _, e := range fromLow {
		if m := s.leadOut(c, e, low.Opposite(), goal-s.along(low, e.Cell())); m != 0 {
			return m
		}
		for _, other := range fromHigh {
			if size == goal && near[other.Cell()-e.Cell()] {
				if m := s.link(c, e, other); m != 0 {
					return m
				}
			}
		}
	}
	return 0
}

// along returns a cell's column if low is Left, and its row if low is Top.
func (s *Searcher) along(low board.Side, c board.Cell) int {
	column, row := s.board.Locate(c)
	if low == board.Left {
		return column
	}
	return row
}

// link tries to win by joining two ends that lie in neighbouring cells, or with one cell between.
func (s *Searcher) link(c board.Colour, p, q board.End) board.Move {
	dx, dy := apart(p.Cell(), q.Cell())
	across, down := board.Right, board.Bottom
	if dx < 0 {
		across = board.Left
	}
	if dy < 0 {
		down = board.Top
	}
	switch {
	case dx == 0:
		across = down
	case dy == 0:
		down = across
	}
	if abs(dx)+abs(dy) == 1 {
		return s.winsWith(c, p.Cell(), p.Side(), across)
	}
	m := s.winsWith(c, p.Cell().Beyond(across), across.Opposite(), down)
	if m == 0 && across != down {
		m = s.winsWith(c, p.Cell().Beyond(down), down.Opposite(), across)
	}
	return m
}

// leadOut tries to win by leading an end out through one side, from a cell that is short of the last column by so many.
func (s *Searcher) leadOut(c board.Colour, e board.End, out board.Side, short int) board.Move {
	switch short {
	case 0:
		if m := s.winsWith(c, e.Cell(), e.Side(), out); m != 0 {
			return m
		}
		for _, aside := range [...]board.Side{(out + 1) % 4, (out + 3) % 4} {
			if m := s.winsWith(c, e.Cell().Beyond(aside), aside.Opposite(), out); m != 0 {
				return m
			}
		}
	case 1:
		return s.winsWith(c, e.Cell().Beyond(out), out.Opposite(), out)
	}
	return 0
}

// winsWith returns the move that joins two sides of a cell in colour c, if it would win for c.
func (s *Searcher) winsWith(c board.Colour, at board.Cell, from, to board.Side) board.Move {
	if from == to || !s.board.Borders(at) {
		return 0
	}
	m := board.MoveAt(at, board.Joining(c, from, to))
	if !s.board.Fits(m) || !s.wins(c, m) {
		return 0
	}
	return m
}

// wins reports whether a move would win for c, if c made it.
func (s *Searcher) wins(c board.Colour, m board.Move) bool {
	if !s.play(m) {
		return false
	}
	won := s.board.Completed(c)
	s.board.Undo()
	return won
}

// appendAttacks appends the moves that may give the mover a threat: those at the ends of its promising tracks.
func (s *Searcher) appendAttacks(moves []board.Move) []board.Move {
	b := s.board
	width, height := b.Size()
	lines := b.Variant() != board.LoopOnly
	for _, track := range b.Tracks(b.Mover()) {
		p, q := track[0].Cell(), track[1].Cell()
		dx, dy := apart(p, q)
		if abs(dx)+abs(dy) <= attackReach || lines && min(lineGap(dx, width), lineGap(dy, height)) <= attackGap {
			moves = b.AppendMovesAt(b.AppendMovesAt(moves, p), q)
		}
	}
	return moves
}

// apart returns the steps across and down between two cells. It wraps beyond 127, where only a guess goes astray.
func apart(p, q board.Cell) (dx, dy int) {
	offset := q - p
	return int(int8(offset)), int(int8((offset + 128) >> 8))
}

func distance(p, q board.Cell) int {
	dx, dy := apart(p, q)
	return abs(dx) + abs(dy)
}
