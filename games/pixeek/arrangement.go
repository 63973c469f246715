package pixeek

import (
	"cmp"
	"image"
	"slices"

	"marquee/display"
	"marquee/games/pixeek/rules"
)

// arrangement is where a board's cells lie on the screen. The rules know a cell only by its number,
// and deal every picture to a random one, so the same game is played in any arrangement.
type arrangement struct {
	size   image.Point   // columns and rows
	places []image.Point // of each cell that is inside the shape
	cells  []int         // at each place, row by row, or noCell
}

// arrange keeps the board's own outline, stood on end if that makes it larger. Only where its cells
// would still be too small for a finger does it deal them into a plumper likeness of that outline.
func arrange(shape rules.Shape, area display.Rect) arrangement {
	own, turned := asDealt(shape), stoodOnEnd(shape)
	if fittingPitch(turned.size, area) > fittingPitch(own.size, area) {
		own = turned
	}
	size := own.size
	for room := len(own.cells); room >= shape.Area() && fittingPitch(size, area) < fingerPitch; room-- {
		size = roomiestGrid(room, area)
	}
	if size == own.size {
		return own
	}
	return own.squeezed(size)
}

func asDealt(shape rules.Shape) arrangement {
	return arranged(shape, image.Pt(shape.Columns, shape.Rows), image.Pt)
}

// stoodOnEnd turns the board so that the fish swims upwards.
func stoodOnEnd(shape rules.Shape) arrangement {
	return arranged(shape, image.Pt(shape.Rows, shape.Columns), func(column, row int) image.Point { return image.Pt(row, shape.Columns-1-column) })
}

func arranged(shape rules.Shape, size image.Point, place func(column, row int) image.Point) arrangement {
	a := emptyArrangement(size, len(shape.Inside))
	for cell, inside := range shape.Inside {
		if inside {
			a.put(cell, place(cell%shape.Columns, cell/shape.Columns))
		}
	}
	return a
}

func emptyArrangement(size image.Point, cells int) arrangement {
	return arrangement{size, make([]image.Point, cells), slices.Repeat([]int{noCell}, size.X*size.Y)}
}

func (a *arrangement) put(cell int, place image.Point) {
	a.places[cell], a.cells[place.Y*a.size.X+place.X] = place, cell
}

// at returns the cell at a place, or noCell.
func (a *arrangement) at(place image.Point) int {
	if !a.holds(place) {
		return noCell
	}
	return a.cells[place.Y*a.size.X+place.X]
}

func (a *arrangement) holds(place image.Point) bool { return place.In(image.Rectangle{Max: a.size}) }

// fittingPitch is the size of a grid's cells when it touches the edges of an area.
func fittingPitch(size image.Point, area display.Rect) float32 {
	return min(area.W/float32(size.X), area.H/float32(size.Y))
}

// pitchIn is the size at which they are shown: with a margin, if fingers can spare one.
func (a *arrangement) pitchIn(area display.Rect) float32 {
	const margin = 8
	return display.Clamp(fittingPitch(a.size, area.Inset(margin)), min(fittingPitch(a.size, area), fingerPitch), largestPitch)
}

// roomiestGrid returns the grid of at least so many places whose cells are largest in an area.
func roomiestGrid(places int, area display.Rect) image.Point {
	best := image.Pt(1, places)
	for columns := 2; columns <= places; columns++ {
		size := image.Pt(columns, (places+columns-1)/columns)
		if fittingPitch(size, area) > fittingPitch(best, area) {
			best = size
		}
	}
	return best
}

// squeezed deals the cells to those places of another grid that the outline covers best when it is stretched over it.
func (a *arrangement) squeezed(size image.Point) arrangement {
	const samples = 6 // each way
	const pull = 14   // towards the middle, in samples, so that no card strays far from the others
	var places []image.Point
	worth := map[image.Point]float32{}
	for i := range size.X * size.Y {
		place := image.Pt(i%size.X, i/size.X)
		places = append(places, place)
		worth[place] = -pull * display.V(float32(2*place.X+1-size.X)/float32(size.X), float32(2*place.Y+1-size.Y)/float32(size.Y)).Length()
		for sample := range samples * samples {
			fine := place.Mul(samples).Add(image.Pt(sample%samples, sample/samples)).Mul(2).Add(image.Pt(1, 1))
			if a.at(image.Pt(fine.X*a.size.X/(2*samples*size.X), fine.Y*a.size.Y/(2*samples*size.Y))) != noCell {
				worth[place]++
			}
		}
	}
	slices.SortStableFunc(places, func(p, q image.Point) int { return cmp.Compare(worth[q], worth[p]) })
	squeezed := emptyArrangement(size, len(a.places))
	for _, cell := range a.cells {
		if cell != noCell {
			squeezed.put(cell, places[0])
			places = places[1:]
		}
	}
	return squeezed
}
