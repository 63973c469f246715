package bricks

import "marquee/games"

// layout is a wall as it is written. Each row's letters share the wall's width equally.
type layout struct {
	name, author string
	rows         []string
	bonuses      []string // what the bricks hide, in the same places; may be left out
	points       []int32  // for a brick in each row; may be left out
	frame        frame
}

// frame places a layout in the field.
type frame struct{ top, rowHeight games.Fixed }

// wall is the bricks in play, row after row, with the gaps between them.
type wall struct {
	frame     frame
	bricks    []brick
	rowStarts []int // and the end of the last row
	left      int32 // bricks still to break
	total     int32 // at the start
}

func (l *layout) build() wall {
	w := wall{frame: l.frame, rowStarts: []int{0}}
	for row, letters := range l.rows {
		for column := range len(letters) {
			made := newBrick(letters[column], l.frame.place(row, column, len(letters)))
			if l.points != nil {
				made.points = l.points[row]
			}
			if l.bonuses != nil {
				made.reward = bonusFor(l.bonuses[row][column])
			}
			if made.target() {
				w.left++
			}
			w.bricks = append(w.bricks, made)
		}
		w.rowStarts = append(w.rowStarts, len(w.bricks))
	}
	w.total = w.left
	return w
}

func (f frame) place(row, column, columns int) box {
	half := games.Vec{X: fieldWidth / 2 / games.Fixed(columns), Y: f.rowHeight / 2}
	return box{games.Vec{X: games.Fixed(2*column+1) * half.X, Y: f.top + games.Fixed(2*row+1)*half.Y}, half}
}

// rowsAcross returns the range of bricks that holds every row at an area's height.
func (w *wall) rowsAcross(area box) (first, end int) {
	start := func(y games.Fixed) int {
		return w.rowStarts[min(max(int((y-w.frame.top)/w.frame.rowHeight), 0), len(w.rowStarts)-1)]
	}
	return start(area.centre.Y - area.half.Y), start(area.centre.Y + area.half.Y + w.frame.rowHeight)
}

// meet sweeps a ball against the bricks and the rails.
func (w *wall) meet(from, by games.Vec) contact {
	soonest, path := meetRails(from, by), swept(from, by)
	first, end := w.rowsAcross(path)
	for i := first; i < end; i++ {
		if b := &w.bricks[i]; b.standing() && b.box.overlaps(path) {
			soonest = soonest.orSooner(b.box.meet(from, by, i))
		}
	}
	return soonest
}

// lowestIn finds the lowest brick in an area, or nothing.
func (w *wall) lowestIn(area box) int {
	first, end := w.rowsAcross(area)
	for i := end - 1; i >= first; i-- {
		if b := &w.bricks[i]; b.standing() && b.box.overlaps(area) {
			return i
		}
	}
	return nothing
}

func (w *wall) remove(index int) {
	b := &w.bricks[index]
	if b.target() {
		w.left--
	}
	b.hits, b.timer, b.fuse = 0, 0, 0
}

// blast lights a fuse in every breakable brick that touches a bomb.
func (w *wall) blast(index int) {
	reach := w.bricks[index].box.grown(games.One)
	first, end := w.rowsAcross(reach)
	for i := first; i < end; i++ {
		if b := &w.bricks[i]; b.target() && b.fuse == 0 && b.box.overlaps(reach) {
			b.fuse = fuseTicks
		}
	}
}

func (w *wall) appendState(state []byte) []byte {
	for i := range w.bricks {
		b := &w.bricks[i]
		state = games.AppendInts(state, int32(b.kind), b.hits, b.points, b.timer, b.fuse, int32(b.reward))
	}
	return state
}
