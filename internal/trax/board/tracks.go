package board

// End is a loose end of a track: the empty cell that it enters, and by which side.
// The cell holds the track's other end, so laying a tile never walks along a track.
type End uint32

func endAt(c Cell, s Side) End { return End(c)<<2 | End(s) }

// Cell returns the cell that the track enters.
func (e End) Cell() Cell { return Cell(e >> 2) }

// Side returns the side of that cell on which it enters.
func (e End) Side() Side { return Side(e) & 3 }

// leaving returns the end of a track that leaves a tile by one side.
func leaving(tile Cell, out Side) End { return endAt(tile.Beyond(out), out.Opposite()) }

func (b *Board) far(e End) *End { return &b.cells[e.Cell()].far[e.Side()] }

// tie joins a new tile's two tracks to those that enter its cell, and notes a loop or a line.
// A line can be judged in mid-turn, because forced tiles neither widen the box nor cover an end that points out of it.
func (b *Board) tie(at Cell) {
	here := &b.cells[at]
	b.hash ^= Scramble(uint64(MoveAt(at, here.tile)))
	for fresh := here.fresh(); fresh != 0; fresh &= fresh - 1 {
		out := outward[fresh]
		here.far[out.side&3] = endAt(at+out.step, out.side.Opposite())
	}
	lines := b.variant != LoopOnly && max(b.width, b.height) >= LineLength
	for c := range Colour(2) {
		from, to := here.tile.Track(c)
		p, q := here.far[from&3], here.far[to&3]
		*b.far(p), *b.far(q) = q, p
		if p.Cell() == at || lines && b.crossedBy(p.Cell(), q.Cell()) {
			b.won |= 1 << (c & 1)
		}
	}
}

// untie takes back tie. It needs no log, since a filled cell keeps the far ends that it had.
func (b *Board) untie(at Cell) {
	far := &b.cells[at].far
	*b.far(far[Top]) = endAt(at, Top)
	*b.far(far[Right]) = endAt(at, Right)
	*b.far(far[Bottom]) = endAt(at, Bottom)
	*b.far(far[Left]) = endAt(at, Left)
}

// Track is an open track's two ends.
type Track [2]End

// listing says where in the board's lists a colour's tracks stand, as they were when so many tiles were down.
type listing struct{ from, to, tiles int32 }

// Tracks returns a colour's open tracks. The slice is the board's own, and holds until this turn is undone.
func (b *Board) Tracks(c Colour) []Track {
	l := &b.listings[c&1]
	if l.tiles != b.tiles {
		b.relist(c&1, l)
	}
	return b.lists[c&1][l.from:l.to]
}

// relist brings a listing up to date from an earlier turn's. It is done on demand, because a search takes most turns back unseen.
func (b *Board) relist(c Colour, l *listing) {
	list := b.lists[c&1][:l.to]
	for _, track := range list[l.from:] {
		if b.open(track[0]) && b.open(track[1]) {
			list = append(list, track)
		} else {
			list = b.appendTrack(b.appendTrack(list, track[0]), track[1])
		}
	}
	for _, at := range b.laid[l.tiles:] {
		for fresh := b.cells[at].fresh().of(c); fresh != 0; fresh &= fresh - 1 {
			list = b.appendTrack(list, leaving(at, fresh.first()))
		}
	}
	b.lists[c&1], *l = list, listing{l.to, int32(len(list)), b.tiles}
}

func (b *Board) open(e End) bool { return b.cells[e.Cell()].tile == 0 }

// appendTrack lists the track of an end that is still open, if it is the lesser of the two, so that each is listed once.
func (b *Board) appendTrack(list []Track, e End) []Track {
	if far := *b.far(e); b.open(e) && e < far {
		return append(list, Track{e, far})
	}
	return list
}
