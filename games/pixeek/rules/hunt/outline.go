package hunt

//go:generate go run ../../sticker/generate outlines.go

import (
	"math/bits"

	"marquee/games/pixeek/pictures"
)

// OutlineSide is the number of cells across an Outline.
const OutlineSide = 8

// Outline is a set of the cells of a thing's square, row after row from the lowest bit.
// With it the rules judge what hides what, and what looks alike, without a single pixel.
type Outline uint64

func (o Outline) cells() int { return bits.OnesCount64(uint64(o)) }

// clearRows counts the empty rows at the top.
func (o Outline) clearRows() int { return bits.TrailingZeros64(uint64(o)) / OutlineSide }

func (o Outline) mirrored() Outline { return Outline(bits.ReverseBytes64(bits.Reverse64(uint64(o)))) }

func (o Outline) upturned() Outline {
	return Outline(bits.Reverse64(uint64(o))) << (OutlineSide * o.clearRows())
}

// unlike is the per cent of two outlines' cells that they do not share.
func (o Outline) unlike(other Outline) int { return 100 * (o ^ other).cells() / (o | other).cells() }

// apart is how unlike two pictures are in shape, whichever way they face.
func apart(one, other pictures.ID) int {
	return min(outlines[one].unlike(outlines[other]), outlines[one].unlike(outlines[other].mirrored()))
}

func (t *Thing) outline() Outline {
	outline := outlines[t.Picture]
	if t.Mirrored {
		outline = outline.mirrored()
	}
	if t.Upturned {
		outline = outline.upturned()
	}
	return outline
}

// showsThrough reports whether enough of a thing can be seen for it to be asked for.
func (t *Thing) showsThrough(covered Outline) bool {
	const mostHidden = 33 // per cent
	outline := t.outline()
	return 100*(outline&covered).cells() <= mostHidden*outline.cells()
}

// covered returns the cells of a thing's square that anything in front of it may ever hide.
func (p *Puzzle) covered(index int) (cells Outline) {
	thing := &p.things[index]
	for i := index + 1; i < p.count && p.things[i].Page == thing.Page; i++ {
		cells |= p.things[i].covers(thing)
	}
	return cells
}

// covers takes a picture for its whole square but the corners, since it may not be chosen yet.
func (t *Thing) covers(under *Thing) (cells Outline) {
	half, sweep := t.Size/2, abs(t.Swing-under.Swing)
	reach := half + under.Size/2
	if abs(t.X-under.X) >= reach+sweep || abs(t.Y-under.Y) >= reach {
		return 0
	}
	top := -half
	if t.Role == Scenery {
		top += t.Size * int32(outlines[t.Picture].clearRows()) / OutlineSide
	}
	middleOf := func(cell int32) int32 { return (2*cell + 1 - OutlineSide) * under.Size / (2 * OutlineSide) }
	for cell := range int32(OutlineSide * OutlineSide) {
		across := max(abs(under.X+middleOf(cell%OutlineSide)-t.X)-sweep, 0)
		down := under.Y + middleOf(cell/OutlineSide) - t.Y
		if across < half && down >= top && down < half && 4*(across+abs(down)) < 7*half {
			cells |= 1 << cell
		}
	}
	return cells
}

func abs(n int32) int32 { return max(n, -n) }
