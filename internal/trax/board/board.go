// Package board holds the rules of Trax, David Smith's tile game, and its notation.
//
// A Board has two faces. Place, Check and Outcome take points, trust nothing and explain a refusal.
// AppendMoves, Play and Undo serve a search: they take packed moves and do not allocate.
package board

import "image"

// Move is a tile on a cell, packed for a search. The zero Move is no move.
type Move uint32

// MoveAt packs a move.
func MoveAt(c Cell, t Tile) Move { return Move(c)<<4 | Move(t) }

// Cell returns where the tile goes.
func (m Move) Cell() Cell { return Cell(m >> 4) }

// Tile returns how the tile lies.
func (m Move) Tile() Tile { return Tile(m) & Tile(allSides) }

// summary is the part of a position that Undo restores by copying.
type summary struct {
	frame
	tiles    int32 // as of the last whole turn
	hashed   int32 // how many of them the hash covers so far
	hash     uint64
	listings [2]listing
}

// Board is a game in progress. It is not safe for concurrent use, even by Check and Outcome, which try moves.
type Board struct {
	summary
	variant Variant
	mover   Colour
	won     uint8  // a bit for each colour with a loop or a line
	laid    []Cell // in the order laid; during a turn, also the queue of forced cells
	turns   []summary
	lists   [2][]Track // the listings of this turn and earlier ones, stacked
	cells   [1 << 16]cell
}

// New returns an empty board.
func New(v Variant) *Board {
	const usualTiles, usualTurns = 1024, 256
	return &Board{variant: v, laid: make([]Cell, 0, usualTiles), turns: make([]summary, 0, usualTurns)}
}

// Variant returns the rules in force.
func (b *Board) Variant() Variant { return b.variant }

// Mover returns whose turn it is.
func (b *Board) Mover() Colour { return b.mover }

// Turns returns how many turns Undo can take back.
func (b *Board) Turns() int { return len(b.turns) }

// TileCount returns how many tiles are down.
func (b *Board) TileCount() int { return len(b.laid) }

// Hash identifies the tiles and the mover, in whatever order they came about.
func (b *Board) Hash() uint64 {
	for _, at := range b.laid[b.hashed:] {
		b.hash ^= Scramble(uint64(MoveAt(at, b.cells[at].tile)))
	}
	b.hashed = b.tiles
	return b.hash ^ uint64(b.mover)
}

// Winner returns the colour that the last turn made win, if any.
func (b *Board) Winner() (c Colour, won bool) {
	c = b.mover.Other() // the one who moved wins a tie
	if !b.Completed(c) {
		c = b.mover
	}
	return c, b.won != 0
}

// Completed reports whether the last turn made a loop or a line of colour c.
func (b *Board) Completed(c Colour) bool { return b.won&(1<<c) != 0 }

// AppendMoves appends every tile that matches its neighbours and has room. Play may yet refuse one for what it forces.
func (b *Board) AppendMoves(moves []Move) []Move {
	if len(b.laid) == 0 {
		return b.appendOpenings(moves)
	}
	for _, track := range b.Tracks(White) {
		moves = b.AppendMovesAt(b.AppendMovesAt(moves, track[0].Cell()), track[1].Cell())
	}
	for _, track := range b.Tracks(Red) {
		for _, e := range track {
			if b.cells[e.Cell()].entries.of(White) == 0 {
				moves = b.AppendMovesAt(moves, e.Cell())
			}
		}
	}
	return moves
}

// AppendMovesAt is AppendMoves for one cell that Borders the tiles.
func (b *Board) AppendMovesAt(moves []Move, c Cell) []Move {
	if b.InRoom(c) {
		for _, t := range fitting[b.cells[c].entries] {
			moves = append(moves, MoveAt(c, t))
		}
	}
	return moves
}

func (b *Board) appendOpenings(moves []Move) []Move {
	if b.variant != Fixed {
		return append(moves, MoveAt(0, Vertical), MoveAt(0, TopLeft))
	}
	for i := range LineLength * LineLength {
		for _, t := range Tiles {
			moves = append(moves, MoveAt(cellAt(image.Pt(i%LineLength, i/LineLength)), t))
		}
	}
	return moves
}

// Fits reports whether AppendMoves would list m, on a board that is not empty.
func (b *Board) Fits(m Move) bool {
	return b.Borders(m.Cell()) && b.cells[m.Cell()].entries.admit(m.Tile()) && b.InRoom(m.Cell())
}

// Borders reports whether a cell is empty and next to a tile.
func (b *Board) Borders(c Cell) bool { return b.cells[c].tile == 0 && b.cells[c].entries != 0 }

// Play makes a move from AppendMoves in a game that is not won, with all that it forces.
// If the turn is illegal it reports false and changes nothing.
func (b *Board) Play(m Move) bool {
	if _, legal := b.spread(m); !legal {
		b.lift()
		return false
	}
	b.turns = append(b.turns, b.summary)
	if b.tiles == 0 {
		p := opening(m.Cell())
		b.enclose(image.Rect(p.X, p.Y, p.X+1, p.Y+1), b.variant)
	} else {
		b.include(m.Cell(), b.variant)
	}
	b.tie(b.laid[b.tiles:])
	b.tiles, b.mover = int32(len(b.laid)), b.mover.Other()
	return true
}

// Legal reports whether Play would accept m.
func (b *Board) Legal(m Move) bool {
	_, legal := b.spread(m)
	b.lift()
	return legal
}

// opening returns the point of a first move, which never lies left of or above the origin.
func opening(c Cell) image.Point { return image.Pt(int(c%rowStep), int(c/rowStep)) }

// Undo takes back the last turn.
func (b *Board) Undo() {
	b.summary = b.turns[len(b.turns)-1]
	b.turns = b.turns[:len(b.turns)-1]
	b.won, b.mover = 0, b.mover.Other()
	b.untie(b.laid[b.tiles:])
	b.lift()
}

// Pass hands the turn over, and a second Pass hands it back. The rules forbid it; a search asks what it would cost.
func (b *Board) Pass() { b.mover = b.mover.Other() }

// Reset empties the board for a new game.
func (b *Board) Reset(v Variant) {
	b.summary, b.variant, b.mover, b.won, b.turns = summary{}, v, White, 0, b.turns[:0]
	b.lift()
}

// CopyFrom makes b the same position as from, without its history: the copy, down to the order
// of its moves, is the same however the position came about. Unless the board is fixed, the copy's
// top left tile is moved to the origin; adding shift to its points leads back to the original's.
func (b *Board) CopyFrom(from *Board) (shift image.Point) {
	b.Reset(from.variant)
	box := from.Bounds()
	if box.Empty() {
		return shift
	}
	if b.variant != Fixed {
		shift = box.Min
	}
	b.enclose(box.Sub(shift), b.variant)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := image.Pt(x, y)
			if t := from.At(p); t != 0 {
				at, count := cellAt(p.Sub(shift)), len(b.laid)
				b.put(at, t)
				b.laid = append(b.laid[:count], at) // forced cells come in their own turn
			}
		}
	}
	b.tie(b.laid)
	b.tiles, b.mover, b.won = from.tiles, from.mover, from.won
	return shift
}

// Scramble spreads the bits of x, so that like keys give unlike hashes.
func Scramble(x uint64) uint64 {
	const odd = 0x9E3779B97F4A7C15 // 2^64 over the golden ratio
	x *= odd
	x = (x ^ x>>32) * odd
	return x ^ x>>29
}
