package run

import (
	"encoding/binary"

	"marquee/games"
)

// A chunk's input starts from zero and is stored as the ticks on which it changes.
// Each change is varints: ticks skipped since the one before; a mask of fields; for
// each axis in it the difference, for each Held the value; then any moves, counted.
const (
	axisCount = 8
	heldShift = axisCount
	movesBit  = 1 << (heldShift + 2)
)

func changedFields(from, to *games.Input) (mask int64) {
	for axis := range axisCount {
		if from.Axes[axis/4][axis%4] != to.Axes[axis/4][axis%4] {
			mask |= 1 << axis
		}
	}
	for seat := range to.Held {
		if from.Held[seat] != to.Held[seat] {
			mask |= 1 << (heldShift + seat)
		}
	}
	if len(to.Moves) > 0 {
		mask |= movesBit
	}
	return mask
}

func appendChange(changes []byte, mask int64, from, to *games.Input) []byte {
	changes = games.AppendInts(changes, mask)
	for axis := range axisCount {
		if mask&(1<<axis) != 0 {
			changes = games.AppendInts(changes, to.Axes[axis/4][axis%4]-from.Axes[axis/4][axis%4])
		}
	}
	for seat, held := range to.Held {
		if mask&(1<<(heldShift+seat)) != 0 {
			changes = games.AppendInts(changes, held)
		}
	}
	if mask&movesBit != 0 {
		changes = games.AppendInts(changes, len(to.Moves))
		for _, move := range to.Moves {
			changes = games.AppendInts(changes, move.Seat, move.Kind, move.A, move.B, move.C)
		}
	}
	return changes
}

// changeReader remembers a fault instead of returning it from every read.
type changeReader struct {
	rest    []byte
	damaged bool
}

func (r *changeReader) next() int64 {
	value, size := binary.Varint(r.rest)
	if size <= 0 {
		r.rest, r.damaged = nil, true
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

func (r *changeReader) below(limit int64) int64 {
	value := r.next()
	if value < 0 || value >= limit {
		r.rest, r.damaged = nil, true
		return 0
	}
	return value
}

// apply reads one change, all but the ticks skipped.
func (r *changeReader) apply(in *games.Input) {
	mask := r.below(2 * movesBit)
	for axis := range axisCount {
		if mask&(1<<axis) != 0 {
			in.Axes[axis/4][axis%4] += int16(r.next())
		}
	}
	for seat := range in.Held {
		if mask&(1<<(heldShift+seat)) != 0 {
			in.Held[seat] = uint8(r.below(256))
		}
	}
	if mask&movesBit != 0 {
		for range r.below(games.MaxMoves + 1) {
			in.Add(games.Move{Seat: int32(r.below(2)), Kind: int32(r.next()), A: int32(r.next()), B: int32(r.next()), C: int32(r.next())})
		}
	}
}

func validChanges(c chunk) bool {
	reader := changeReader{rest: c.Changes}
	var in games.Input
	for left := int64(c.Ticks); len(reader.rest) > 0; left-- {
		left -= reader.below(left)
		in.Reset()
		reader.apply(&in)
	}
	return !reader.damaged
}
