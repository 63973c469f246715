package rules

import "math"

const unreached = math.MaxUint16

// Field holds every tile's distance from one goal, in steps round the walls.
// All enemies with the same target share one.
type Field struct {
	arena *Arena
	goal  int
	steps []uint16
	queue []int
}

// NewField returns a field that leads to a tile.
func NewField(a *Arena, goal int) *Field {
	f := &Field{arena: a, goal: noTile, steps: make([]uint16, len(a.Tiles)), queue: make([]int, 0, len(a.Tiles))}
	f.Lead(goal)
	return f
}

// Lead searches breadth first from a goal, unless the field already leads there.
func (f *Field) Lead(goal int) {
	if goal == f.goal {
		return
	}
	f.goal = goal
	for tile := range f.steps {
		f.steps[tile] = unreached
	}
	f.steps[goal] = 0
	steps, tiles, queue, columns := f.steps, f.arena.Tiles, f.queue[:cap(f.queue)], f.arena.Columns
	queue[0] = goal
	queued := 1
	reach := func(tile int, in uint16) {
		if steps[tile] == unreached && tiles[tile] == Floor {
			steps[tile], queue[queued] = in, tile
			queued++
		}
	}
	for head := 0; head != queued; head++ { // the queue grows meanwhile
		tile := queue[head]
		next := steps[tile] + 1
		reach(tile-1, next)
		reach(tile+1, next)
		reach(tile-columns, next)
		reach(tile+columns, next)
	}
}

// Next returns the neighbour that is nearest to the goal. It goes diagonally
// only where both ways round are open.
func (f *Field) Next(tile int) int {
	across, down := f.nearer(tile, 1), f.nearer(tile, f.arena.Columns)
	switch {
	case across != 0 && down != 0 && f.steps[tile+across+down] < f.steps[tile+across]:
		return tile + across + down
	case across != 0:
		return tile + across
	}
	return tile + down
}

// nearer returns the stride, forwards or backwards, that leads towards the goal, or 0.
func (f *Field) nearer(tile, stride int) int {
	switch {
	case f.steps[tile+stride] < f.steps[tile]:
		return stride
	case f.steps[tile-stride] < f.steps[tile]:
		return -stride
	}
	return 0
}
