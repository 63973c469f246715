package board

// End is a loose end of a track: the empty cell that it enters, and by which side.
// The cell holds the track's other end, so laying a tile never walks along a track.
type End uint32

func endAt(c Cell, s Side) End { return End(c)<<2 | End(s) }

// Cell returns the cell that the track enters.
func (e End) Cell() Cell { return Cell(e >> 2) }

// Side returns the side of that cell on which it enters.
func (e End) Side() Side { return Side(e) & 3 }

func (b *Board) far(e End) *End { return &b.cells[e.Cell()].far[e.Side()] }

// tie joins new tiles' tracks to those that enter their cells, and notes a loop or a line.
// A line can be judged in mid-turn, because forced tiles neither widen the box nor cover an end that points out of it.
func (b *Board) tie(tiles []Cell) {
	lines := b.variant != LoopOnly && max(b.width, b.height) >= LineLength
	for _, at := range tiles {
		here := &b.cells[at]
		ends := &trackSides[here.tile&Tile(allSides)]
		white, red := Track{here.far[ends[0]&3], here.far[ends[1]&3]}, Track{here.far[ends[2]&3], here.far[ends[3]&3]}
		*b.far(white[0]), *b.far(white[1]) = white[1], white[0]
		*b.far(red[0]), *b.far(red[1]) = red[1], red[0]
		if white[0].Cell() == at || lines && b.crossedBy(white[0].Cell(), white[1].Cell()) {
			b.won |= 1 << White
		}
		if red[0].Cell() == at || lines && b.crossedBy(red[0].Cell(), red[1].Cell()) {
			b.won |= 1 << Red
		}
	}
}

// trackSides holds each tile's two white sides and then its two red ones.
var trackSides = func() (table [allSides + 1][4]Side) {
	for _, t := range Tiles {
		table[t][0], table[t][1] = t.Track(White)
		table[t][2], table[t][3] = t.Track(Red)
	}
	return table
}()

// untie takes back tie. It needs no log, since a filled cell keeps the far ends that it had.
func (b *Board) untie(tiles []Cell) {
	for i := len(tiles) - 1; i >= 0; i-- {
		far, top := &b.cells[tiles[i]].far, endAt(tiles[i], Top)
		*b.far(far[Top]), *b.far(far[Right]) = top, top+End(Right)
		*b.far(far[Bottom]), *b.far(far[Left]) = top+End(Bottom), top+End(Left)
	}
}

// Track is an open track's two ends.
type Track [2]End

// listing says where in the board's lists a colour's tracks stand, as they were when so many tiles were down.
type listing struct{ from, to, tiles int32 }

// Tracks returns a colour's open tracks, but for some that can never grow again.
// The slice is the board's own, and holds until this turn is undone.
func (b *Board) Tracks(c Colour) []Track {
	if l := b.listings[c&1]; l.tiles == b.tiles {
		return b.lists[c&1][l.from:l.to]
	}
	return b.relist(c & 1)
}

// relist brings a listing up to date from an earlier turn's. It is done on demand, because a search takes most turns back unseen.
func (b *Board) relist(c Colour) []Track {
	l := &b.listings[c&1]
	list := b.lists[c&1][:l.to]
	for _, track := range list[l.from:] {
		switch p, q := track[0], track[1]; {
		case b.cells[p.Cell()].tile|b.cells[q.Cell()].tile == 0: // both open, as most are, in one branch
			list = append(list, track)
		case b.open(p):
			list = b.appendTrack(list, p)
		case b.open(q):
			list = b.appendTrack(list, q)
		}
	}
	for _, at := range b.laid[l.tiles:] {
		here := &b.cells[at]
		for fresh := here.fresh().of(c); fresh != 0; fresh &= fresh - 1 {
			if e := here.far[fresh.first()&3]; b.open(e) {
				list = b.appendTrack(list, e)
			}
		}
	}
	b.lists[c&1], *l = list, listing{l.to, int32(len(list)), b.tiles}
	return list[l.from:]
}

func (b *Board) open(e End) bool { return b.cells[e.Cell()].tile == 0 }

// appendTrack lists the track of an open end. It does so for the lesser end only, so that each track
// is listed once, and not at all if both have run into a wall, since nothing can come of it.
func (b *Board) appendTrack(list []Track, e End) []Track {
	if far := *b.far(e); e < far && (b.InRoom(e.Cell()) || b.InRoom(far.Cell())) {
		return append(list, Track{e, far})
	}
	return list
}
