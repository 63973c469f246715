package synth

// TapeBlocks is how far a mixer can Rewind: 341 ms.
const TapeBlocks = 64

// tape keeps the latest music, so that what was mixed but never heard can be played again.
type tape struct {
	takes  [TapeBlocks]take
	at     int // the next take
	behind int // takes to replay before new ones are recorded
}

// take is a block of music, and the limiter as it was before that block.
type take struct {
	music   Block
	limiter limiter
}

// next moves on by a take, and reports whether its music is there already.
func (t *tape) next() (next *take, recorded bool) {
	next, recorded = &t.takes[t.at], t.behind > 0
	t.at, t.behind = (t.at+1)%TapeBlocks, max(t.behind-1, 0)
	return next, recorded
}

// rewind goes back, and returns the take that is then next.
func (t *tape) rewind(blocks int) *take {
	blocks = min(blocks, TapeBlocks-t.behind)
	t.at, t.behind = (t.at-blocks+TapeBlocks)%TapeBlocks, t.behind+blocks
	return &t.takes[t.at]
}
