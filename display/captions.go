package display

// Captions hands out room for the words over a game, so that none covers another. Each frame starts with
// Clear, and then the captions ask in order of importance.
type Captions struct {
	area  Rect
	taken [64]Rect
	count int
}

// Clear frees an area.
func (r *Captions) Clear(area Rect) { r.area, r.count = area, 0 }

// Take keeps later captions off a box.
func (r *Captions) Take(box Rect) {
	if r.count < len(r.taken) {
		r.taken[r.count] = box
		r.count++
	}
}

// Free reports whether a box lies in the area, a little apart from all that is taken.
func (r *Captions) Free(box Rect) bool {
	const gap = 4
	for _, taken := range r.taken[:r.count] {
		if taken.Overlaps(box.Inset(-gap)) {
			return false
		}
	}
	outer := r.area.Inset(-0.5)
	return r.count < len(r.taken) && outer.Contains(box.At(0, 0)) && outer.Contains(box.At(1, 1))
}

// Within moves a box into the area by the shortest way.
func (r *Captions) Within(box Rect) Rect {
	return Around(r.area.Pad(box.W/2, box.H/2).Nearest(box.Centre()), box.W, box.H)
}

// Place finds and takes room for a caption, and reports whether there is any. A caption stays in its box
// while that is free and of the size wanted. Else it moves to where it costs least: its distance from the
// place wanted, plus what hides says of the play under it, in the same units.
func (r *Captions) Place(box *Rect, wanted Rect, hides func(Rect) float32) bool {
	if box.Size() != wanted.Size() || !r.Free(*box) {
		*box = r.cheapest(r.Within(wanted), hides)
	}
	if box.W > 0 {
		r.Take(*box)
	}
	return box.W > 0
}

func (r *Captions) cheapest(wanted Rect, hides func(Rect) float32) (best Rect) {
	const step = 24
	least := float32(1e9)
	try := func(across, down int) {
		box := r.Within(wanted.Moved(Vec{float32(across), float32(down)}.Scale(step)))
		cost := box.Centre().Sub(wanted.Centre()).Length()
		if cost < least && r.Free(box) {
			cost += hides(box)
			if cost < least {
				best, least = box, cost
			}
		}
	}
	columns, rows := int((r.area.W-wanted.W)/step)+1, int((r.area.H-wanted.H)/step)+1
	for down := 0; down <= rows && float32(down-1)*step < least; down++ {
		for across := 0; across <= columns && float32(across-1)*step < least; across++ {
			try(across, -down)
			try(across, down)
			try(-across, -down)
			try(-across, down)
		}
	}
	return best
}
