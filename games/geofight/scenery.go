package geofight

import "marquee/display"

// scenery is an arena's walls as few boxes and lines.
type scenery struct {
	blocks []display.Rect
	edges  []edge
	lamps  []display.Vec // one on each tile of wall
}

// edge is a straight stretch where wall meets no wall.
type edge struct {
	line display.Rect // with no width or no height
	out  display.Vec  // away from the wall
}

func newScenery(p *floorPlan) (s scenery) {
	span := func(left, top, right, bottom int) display.Rect {
		return display.R(float32(left)*tile, float32(top)*tile, float32(right-left)*tile, float32(bottom-top)*tile)
	}
	for y := range p.rows {
		eachRun(p.columns, func(x int) bool { return p.isWall(x, y) }, func(from, to int) {
			s.blocks = append(s.blocks, span(from, y, to, y+1))
			for x := from; x < to; x++ {
				s.lamps = append(s.lamps, span(x, y, x+1, y+1).Centre())
			}
		})
	}
	for far, step := range [...]int{-1, 1} {
		for y := range p.rows {
			eachRun(p.columns, func(x int) bool { return p.isWall(x, y) && !p.isWall(x, y+step) }, func(from, to int) {
				s.edges = append(s.edges, edge{span(from, y+far, to, y+far), xy(0, float32(step))})
			})
		}
		for x := range p.columns {
			eachRun(p.rows, func(y int) bool { return p.isWall(x, y) && !p.isWall(x+step, y) }, func(from, to int) {
				s.edges = append(s.edges, edge{span(x+far, from, x+far, to), xy(float32(step), 0)})
			})
		}
	}
	return s
}

// eachRun reports every unbroken run of numbers below count for which something holds.
func eachRun(count int, holds func(int) bool, report func(from, to int)) {
	for from := 0; from < count; from++ {
		to := from
		for to < count && holds(to) {
			to++
		}
		if to > from {
			report(from, to)
			from = to
		}
	}
}

// drawSides lets the walls sink away into space, towards the middle of the window. Their tops are what stops a body.
func (s *scenery) drawSides(c *display.Canvas, w window, sky sector) {
	const depth = 0.11
	eye, near := w.Centre(), w.Scaled(1/(1-depth))
	for _, e := range s.edges {
		from, to := e.line.At(0, 0), e.line.At(1, 1)
		if eye.Sub(from).Dot(e.out) <= 0 || !e.line.Inset(-1).Overlaps(near) {
			continue
		}
		lit := sky.deep.Mix(sky.wall, 0.34+0.1*e.out.X).Fade(0.85)
		c.Facet(display.Corner{At: from, Color: lit}, display.Corner{At: to, Color: lit},
			display.Corner{At: to.Lerp(eye, depth), Color: lit.Fade(0)}, display.Corner{At: from.Lerp(eye, depth), Color: lit.Fade(0)})
	}
}

// drawTops draws the walls themselves, with waves of light that run outwards from a place.
func (s *scenery) drawTops(c *display.Canvas, w window, sky sector, source display.Vec, seconds float32) {
	top := sky.deep.Mix(sky.wall, 0.24)
	for i, block := range s.blocks {
		c.Fill(block, top)
		c.Mark("wall", i, block)
	}
	for _, at := range s.lamps {
		if w.Inset(-tile).Contains(at) {
			wave := display.Pulse(seconds-at.Sub(source).Length()/260, 0.4)
			c.Gradient(square(at, 11), top.Mix(sky.wall, 0.1+0.4*wave*wave*wave), top.Mix(sky.deep, 0.5))
		}
	}
	for _, e := range s.edges {
		c.Fill(e.line.Inset(-3), sky.wall.Fade(0.22))
		c.Fill(e.line.Inset(-1.2), sky.wall)
	}
}
