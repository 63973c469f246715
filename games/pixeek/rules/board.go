package rules

import (
	"slices"

	"marquee/games"
	"marquee/games/pixeek/pictures"
)

// Cell is one place on a board.
type Cell struct {
	Picture pictures.ID
	Active  bool   // inside the shape, and not found yet
	Look    uint64 // seeds the disguise; a new picture in the cell has a new one
}

// Ask is a word to find, so many times. With a Count of 0 it is an empty place in the bar.
type Ask struct {
	Picture pictures.ID
	Count   int32
}

// Board is a board in play. Only this package changes one.
type Board struct {
	Shape
	Cells   []Cell
	Bar     []Ask // a word keeps its place until it is found
	Waiting []Ask // in the order in which they will enter the bar
	Finds   int32 // how many clear the board
	Found   int32

	cast  []pictures.ID // all that may ever lie on this board; no two are kin
	dealt int           // how far through the cast, round and round, dealing has come
}

// deal lays out a board. An asked picture lies on it exactly as often as it is
// asked for, so that a small theme, whose other pictures repeat, is no easier.
func deal(shape Shape, theme Theme, finds, doubles int, random *games.Rand) *Board {
	board := &Board{Shape: shape, Cells: make([]Cell, len(shape.Inside)), Finds: int32(finds), cast: theme.Cast(random)}
	asks := make([]Ask, min(finds-doubles, len(board.cast)/2))
	pile := make([]pictures.ID, shape.Area())
	for i := range finds {
		pile[i] = board.cast[i%len(asks)]
		asks[i%len(asks)] = Ask{pile[i], asks[i%len(asks)].Count + 1}
	}
	decoys := board.cast[len(asks):]
	for i := range pile[finds:] {
		pile[finds+i] = decoys[i%len(decoys)]
	}
	board.dealt = len(asks) + len(pile[finds:])%len(decoys)

	games.Shuffle(random, asks)
	shown := min(BarWords, len(asks))
	board.Bar, board.Waiting = asks[:shown:shown], asks[shown:]
	games.Shuffle(random, pile)
	for cell, inside := range shape.Inside {
		if inside {
			board.Cells[cell], pile = Cell{pile[0], true, random.Uint64()}, pile[1:]
		}
	}
	return board
}

func (b *Board) clone() *Board {
	twin := *b
	twin.Cells, twin.Bar = slices.Clone(b.Cells), slices.Clone(b.Bar)
	return &twin
}

// shuffle moves the pictures about inside the shape.
func (b *Board) shuffle(random *games.Rand) {
	pile := slices.DeleteFunc(slices.Clone(b.Cells), func(cell Cell) bool { return !cell.Active })
	games.Shuffle(random, pile)
	for cell, inside := range b.Inside {
		if inside {
			b.Cells[cell], pile = pile[0], pile[1:]
		}
	}
}

// Asking returns the place in the bar that asks for a picture, or -1.
func (b *Board) Asking(picture pictures.ID) int {
	return slices.IndexFunc(b.Bar, func(ask Ask) bool { return ask.Count > 0 && ask.Picture == picture })
}

// Wants reports whether touching a cell now would be a find.
func (b *Board) Wants(cell int) bool {
	return b.Cells[cell].Active && b.Asking(b.Cells[cell].Picture) >= 0
}

// take counts a wanted cell as found, and gives a finished word's place to the next.
func (b *Board) take(cell int) {
	ask := &b.Bar[b.Asking(b.Cells[cell].Picture)]
	b.Cells[cell].Active = false
	b.Found++
	ask.Count--
	if ask.Count == 0 && len(b.Waiting) > 0 {
		*ask, b.Waiting = b.Waiting[0], b.Waiting[1:]
	}
}

// refill puts a new picture in a found cell, and new words in the bar's empty places.
func (b *Board) refill(cell int, random *games.Rand) {
	b.Cells[cell] = Cell{b.cast[b.dealt%len(b.cast)], true, random.Uint64()}
	b.dealt++
	for place := range b.Bar {
		if b.Bar[place].Count == 0 {
			b.Bar[place] = b.newAsk(random)
		}
	}
}

// newAsk picks a picture that is on the board and not yet in the bar, if there is one.
func (b *Board) newAsk(random *games.Rand) Ask {
	start := random.Below(len(b.Cells))
	for offset := range b.Cells {
		cell := (start + offset) % len(b.Cells)
		if b.Cells[cell].Active && !b.Wants(cell) {
			return Ask{b.Cells[cell].Picture, 1}
		}
	}
	return Ask{}
}

func (b *Board) appendState(state []byte) []byte {
	for _, cell := range b.Cells {
		state = games.AppendBools(games.AppendInts(state, cell.Picture), cell.Active)
	}
	for _, asks := range [...][]Ask{b.Bar, b.Waiting} {
		for _, ask := range asks {
			state = games.AppendInts(state, int32(ask.Picture), ask.Count)
		}
	}
	return games.AppendInts(games.AppendInts(state, b.cast...), b.dealt, int(b.Found))
}
