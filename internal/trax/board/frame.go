package board

import (
	"fmt"
	"image"
	"strings"
)

// Variant says where tiles may go and what wins.
type Variant uint8

// The variants.
const (
	Fixed      Variant = iota // a board of 8 by 8 cells
	Tournament                // at most 8 by 8, wherever the tiles fall
	Unlimited
	LoopOnly // unlimited, and lines do not win
)

var variantNames = [...]string{"fixed", "8x8", "unlimited", "loop"}

func (v Variant) String() string { return variantNames[v] }

// ParseVariant returns the variant with that name.
func ParseVariant(name string) (Variant, error) {
	for v, known := range variantNames {
		if strings.EqualFold(name, known) {
			return Variant(v), nil
		}
	}
	return 0, fmt.Errorf("unknown variant %q: choose from %s", name, strings.Join(variantNames[:], ", "))
}

// Span returns how many tiles the variant allows across and down.
func (v Variant) Span() int {
	if v == Fixed || v == Tournament {
		return LineLength
	}
	return MaxSpan
}

const (
	// LineLength is the least span of a winning line, and the size of the small boards.
	LineLength = 8
	// MaxSpan bounds even the unlimited variants, at about ten times a large real game.
	MaxSpan = 250
	// MaxTurns is when any game is drawn.
	MaxTurns = 1000
)

// Cell is a place in a grid of 256 by 256 that wraps round, so that no step needs a bounds check.
type Cell uint16

const rowStep = 256

var steps = [4]Cell{Top: 1<<16 - rowStep, Right: 1, Bottom: rowStep, Left: 1<<16 - 1}

func cellAt(p image.Point) Cell { return Cell(p.Y*rowStep + p.X) }

// Beyond returns the neighbour on side s.
func (c Cell) Beyond(s Side) Cell { return c + steps[s&3] }

// frame is the tiles' bounding box. Columns and rows count from the cell outside its top left corner, as in the notation.
type frame struct {
	corner        Cell
	left, top     int16
	width, height uint8
	room          room

	lineAcross, lineDown uint16 // the square of how far apart a line's ends are
}

// room is the first column and row in which a tile may go, and how many there are of each.
type room struct{ column, columns, row, rows uint8 }

// Locate returns the column and row of a cell in or next to the tiles' bounding box, whose own first column and row are 1.
func (f *frame) Locate(c Cell) (column, row int) {
	offset := c - f.corner
	return int(offset % rowStep), int(offset / rowStep)
}

// Standing packs where a track's ends lie in the bounding box, that box's size, and its place on a
// fixed board. In one variant, two tracks with the same standing are alike in every way.
func (f *frame) Standing(t Track) uint64 {
	const endMask = 1<<18 - 1
	corner := End(f.corner) << 2
	box := uint64(f.width)<<14 | uint64(f.height)<<6 | uint64(f.left&7)<<3 | uint64(f.top&7)
	return box<<36 | uint64((t[0]-corner)&endMask)<<18 | uint64((t[1]-corner)&endMask)
}

// Size returns how many columns and rows hold tiles.
func (f *frame) Size() (width, height int) { return int(f.width), int(f.height) }

// Bounds returns the tiles' bounding box.
func (f *frame) Bounds() image.Rectangle {
	return image.Rect(0, 0, int(f.width), int(f.height)).Add(image.Pt(int(f.left), int(f.top)))
}

// InRoom reports whether the variant has room for a tile on a cell next to those that are down.
func (f *frame) InRoom(c Cell) bool {
	offset := c - f.corner
	return uint8(offset)-f.room.column < f.room.columns && uint8(offset/rowStep)-f.room.row < f.room.rows
}

func (f *frame) point(c Cell) image.Point {
	column, row := f.Locate(c)
	return image.Pt(int(f.left)+column-1, int(f.top)+row-1)
}

// enclose makes box the bounding box.
func (f *frame) enclose(box image.Rectangle, v Variant) {
	*f = frame{
		corner: cellAt(box.Min.Sub(image.Pt(1, 1))),
		left:   int16(box.Min.X), top: int16(box.Min.Y),
		width: uint8(box.Dx()), height: uint8(box.Dy()),
	}
	f.measure(v)
}

// include grows the box, if need be, to take in a cell next to it.
func (f *frame) include(c Cell, v Variant) {
	switch column, row := f.Locate(c); {
	case column == 0:
		f.corner--
		f.left--
		f.width++
	case column > int(f.width):
		f.width++
	case row == 0:
		f.corner -= rowStep
		f.top--
		f.height++
	case row > int(f.height):
		f.height++
	default:
		return
	}
	f.measure(v)
}

func (f *frame) measure(v Variant) {
	f.room.column, f.room.columns = v.room(f.left, f.width)
	f.room.row, f.room.rows = v.room(f.top, f.height)
	across, down := max(uint16(f.width), LineLength)+1, max(uint16(f.height), LineLength)+1
	f.lineAcross, f.lineDown = across*across, down*down
}

// room returns the first column and the number of columns that are open to a box of that place and width.
func (v Variant) room(left int16, width uint8) (first, count uint8) {
	before, after := int(width) < v.Span(), int(width) < v.Span()
	if v == Fixed {
		before, after = left > 0, left+int16(width) < LineLength
	}
	first, count = 1, width
	if before {
		first, count = 0, count+1
	}
	if after {
		count++
	}
	return first, count
}

// crossedBy reports whether two ends' cells lie beyond opposite sides of the box, far enough apart for a line.
func (f *frame) crossedBy(a, b Cell) bool {
	p, q := int(a-f.corner), int(b-f.corner)
	across, down := p&0xFF-q&0xFF, p>>8-q>>8
	return across*across >= int(f.lineAcross) || down*down >= int(f.lineDown)
}
