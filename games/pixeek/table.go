package pixeek

import (
	"image"

	"marquee/display"
	"marquee/display/scroll"
	"marquee/games/pixeek/rules"
	"marquee/input"
)

const noCell = -1

// table is one board on the screen, with its word bar. A fight has two.
type table struct {
	seat   int // which of the screen's tables it is
	player int // whose board it shows
	board  *rules.Board
	slots  []*slot
	cards  []card
	words  wordBar

	place  *place
	scene  display.Rect // all above the word bar
	area   display.Rect // the part of that where the board lies, or the window onto an endless one
	grid   arrangement
	pitch  float32
	camera *scroll.Window // nil unless the board is larger than its area

	owl        owl
	perch      display.Rect // the owl's, which is empty if the board leaves it no room
	leftHanded bool         // so the owl sits on the right, where no arm hides it

	age    int // ticks since the board came
	faceUp int // ticks since its cards began to turn over; 0 hides them
	cursor int
	glide  display.Vec // the cursor as drawn, in columns and rows
	hint   int         // a cell that is pointed out, or noCell
}

// card is what has lately happened to a cell; each count runs down to 0.
type card struct{ found, wrong, refill int }

// show puts a board on the table, face down.
func (t *table) show(board *rules.Board, slots []*slot, where *place) {
	t.board, t.slots, t.cards, t.place = board, slots, make([]card, len(board.Cells)), where
	t.age, t.faceUp, t.hint = 0, 0, noCell
	t.words.show(board)
	t.cursor = board.Rows/2*board.Columns + board.Columns/2
	t.arrange()
	middle := t.grid.at(t.grid.size.Div(2))
	if middle != noCell {
		t.cursor, t.glide = middle, t.spot(middle)
	}
}

// arrange lays the cards out for the area.
func (t *table) arrange() {
	switch {
	case t.camera == nil:
		t.grid = arrange(t.board.Shape, t.area)
	case t.area.Tall():
		t.grid = stoodOnEnd(t.board.Shape)
	default:
		t.grid = asDealt(t.board.Shape)
	}
	t.glide = t.spot(t.cursor)
	t.fit()
}

// fit sizes the cards to the area, and leaves them in their order.
func (t *table) fit() {
	if t.camera == nil {
		t.pitch = t.grid.pitchIn(t.area)
		t.perch = t.largestPerch()
		return
	}
	const margin = 24
	beyond := t.size().Sub(t.area.Size())
	t.camera.Range = display.Around(display.Vec{}, max(beyond.X, 0), max(beyond.Y, 0)).Inset(-margin)
	t.camera.At = t.camera.Range.Nearest(t.camera.At)
}

// largestPerch finds the owl a place in a lower corner that no card needs.
func (t *table) largestPerch() display.Rect {
	const largest, smallest = 232, 84
sizes:
	for side := float32(largest); side >= smallest; side -= 4 {
		perch := display.R(t.area.X+2, t.area.Bottom()-side-2, side, side)
		if t.leftHanded {
			perch.X = t.area.Right() - side - 2
		}
		for cell, inside := range t.board.Inside {
			if inside && t.box(cell).Overlaps(perch) {
				continue sizes
			}
		}
		return perch
	}
	return display.Rect{}
}

// notice turns the owl's eyes to a card, with joy or dismay.
func (t *table) notice(cell int, joy float32) {
	t.owl = owl{t.box(cell).Centre().Sub(t.perch.Centre()).Unit(), joy}
}

func (t *table) size() display.Vec {
	return display.V(float32(t.grid.size.X), float32(t.grid.size.Y)).Scale(t.pitch)
}

// bounds is the whole board on the canvas.
func (t *table) bounds() display.Rect {
	centre, size := t.area.Centre(), t.size()
	if t.camera != nil {
		centre = centre.Sub(t.camera.At)
	}
	return display.Around(centre, size.X, size.Y)
}

// spot is a cell's column and row on the screen.
func (t *table) spot(cell int) display.Vec {
	return display.V(float32(t.grid.places[cell].X), float32(t.grid.places[cell].Y))
}

func (t *table) boxAt(place display.Vec) display.Rect {
	bounds := t.bounds()
	return display.R(bounds.X+place.X*t.pitch, bounds.Y+place.Y*t.pitch, t.pitch, t.pitch)
}

func (t *table) box(cell int) display.Rect { return t.boxAt(t.spot(cell)) }

// cellAt returns the cell under a point, or noCell.
func (t *table) cellAt(point display.Vec) int {
	bounds := t.bounds()
	if !t.area.Contains(point) || !bounds.Contains(point) {
		return noCell
	}
	return t.grid.at(image.Pt(int((point.X-bounds.X)/t.pitch), int((point.Y-bounds.Y)/t.pitch)))
}

// nextCell is where the stick takes the cursor: straight on, across any gap, and
// else round a slanting edge. It is noCell at the end of the board.
func (t *table) nextCell(stick input.Button) int {
	step := image.Pt(stick.Direction())
	for at := t.grid.places[t.cursor].Add(step); step != (image.Point{}) && t.grid.holds(at); at = at.Add(step) {
		cell := t.grid.at(at)
		if cell != noCell {
			return cell
		}
	}
	return display.Toward(t.box(t.cursor), stick, len(t.cards), func(cell int) (display.Rect, bool) {
		return t.box(cell), t.board.Inside[cell]
	})
}

// reveal brings a cell and its neighbours into view, on a board that is larger than its area.
func (t *table) reveal(cell int) {
	if t.camera != nil {
		t.camera.Reveal(t.box(cell).Centre(), t.area.Inset(1.7*t.pitch))
	}
}

// touchable leaves out a picture that has only just come, which nobody can have meant.
func (t *table) touchable(cell int) bool {
	return cell != noCell && t.board.Cells[cell].Active && t.cards[cell].refill == 0
}

// nearestWanted returns the cell to find that is closest to the middle of the area, or noCell.
func (t *table) nearestWanted() int {
	nearest, least := noCell, float32(0)
	for cell := range t.board.Cells {
		distance := t.box(cell).Centre().Sub(t.area.Centre()).Length()
		if t.board.Wants(cell) && (nearest == noCell || distance < least) {
			nearest, least = cell, distance
		}
	}
	return nearest
}

// clearestBand returns a strip across the area for a headline, which hides as few wanted pictures as can be.
func (t *table) clearestBand() (clearest display.Rect) {
	const headlineWidth, headlineHeight = 420, 84
	fewest := len(t.cards) + 1
	for _, down := range [...]float32{0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75, 0.17, 0.83, 0.09, 0.91} {
		hidden, centre := 0, t.area.At(0.5, down)
		for cell := range t.cards {
			if t.board.Wants(cell) && t.box(cell).Overlaps(display.Around(centre, headlineWidth, headlineHeight)) {
				hidden++
			}
		}
		if hidden < fewest {
			clearest, fewest = display.Around(centre, t.area.W, headlineHeight), hidden
		}
	}
	return clearest
}

// update advances one tick; while hidden, the cards lie face down.
func (t *table) update(hidden bool) {
	t.age++
	t.faceUp++
	if hidden {
		t.faceUp = 0
	}
	for i := range t.cards {
		card := &t.cards[i]
		card.found, card.wrong, card.refill = max(card.found-1, 0), max(card.wrong-1, 0), max(card.refill-1, 0)
	}
	target := t.spot(t.cursor)
	t.glide = display.V(display.Approach(t.glide.X, target.X, 0.5), display.Approach(t.glide.Y, target.Y, 0.5))
	if t.camera != nil {
		t.camera.Update()
	}
	t.owl.joy = display.Clamp(0, t.owl.joy-1.0/joyTicks, t.owl.joy+1.0/joyTicks)
	t.words.update(t.board)
}
