package geofight

import "marquee/display"

// The grid has a node at each tile's corner. Only those on the screen are worked out.
const (
	gridColumns = 29
	gridRows    = 17
)

var gridColour = display.RGB(0x242E68)

// ripple is a ring that runs outwards through the grid, bending and lighting it.
type ripple struct {
	at           display.Vec
	colour       display.Color
	front, reach float32 // the ring's radius now, and at its end
	speed        float32
	height       float32 // how far it moves a node at first
}

type node struct {
	at     display.Vec
	colour display.Color
	moved  bool
}

// grid is the floor.
type grid struct {
	ripples [20]ripple
	nodes   [gridRows][gridColumns]node
	corner  display.Vec // of the first node, at rest
}

// disturb starts a ripple in place of the one that has least left to do.
func (g *grid) disturb(at display.Vec, colour display.Color, reach, height float32) {
	weakest := &g.ripples[0]
	for i := range g.ripples {
		if r := &g.ripples[i]; r.reach-r.front < weakest.reach-weakest.front {
			weakest = r
		}
	}
	*weakest = ripple{at: at, colour: colour, reach: reach, speed: 3 + reach/45, height: height}
}

func (g *grid) update() {
	for i := range g.ripples {
		r := &g.ripples[i]
		r.front = min(r.front+r.speed, r.reach)
	}
}

func (g *grid) draw(c *display.Canvas, w window, a *arena, ship display.Vec) {
	left, top := max(int(w.X/tile), 1), max(int(w.Y/tile), 1)
	columns := min(int(w.Right()/tile)+2, a.columns, left+gridColumns) - left
	rows := min(int(w.Bottom()/tile)+2, a.rows, top+gridRows) - top
	g.corner = xy(float32(left)*tile, float32(top)*tile)
	for y := range rows {
		for x := range columns {
			g.nodes[y][x] = node{at: g.rest(x, y), colour: gridColour}
		}
	}
	g.bend(ripple{at: ship, colour: wallColour, front: 10, reach: 40, height: 8}, columns, rows)
	for _, r := range g.ripples {
		if r.front < r.reach {
			g.bend(r, columns, rows)
		}
	}
	for y := range rows {
		drawLine(c, columns, func(x int) *node { return &g.nodes[y][x] })
	}
	for x := range columns {
		drawLine(c, rows, func(y int) *node { return &g.nodes[y][x] })
	}
}

func (g *grid) rest(x, y int) display.Vec { return g.corner.Add(xy(float32(x)*tile, float32(y)*tile)) }

func (g *grid) bend(r ripple, columns, rows int) {
	const (
		width    = 70 // of the ring, to either side
		faintest = 0.04
	)
	strength := 1 - r.front/r.reach
	area := display.Around(r.at.Sub(g.corner), 2*(r.front+width), 2*(r.front+width))
	for y := max(int(area.Y/tile), 0); y < min(int(area.Bottom()/tile)+1, rows); y++ {
		for x := max(int(area.X/tile), 0); x < min(int(area.Right()/tile)+1, columns); x++ {
			away := g.rest(x, y).Sub(r.at)
			distance := away.Length()
			offset := (distance - r.front) / width
			crest := max(1-offset*offset, 0)
			if lift := crest * crest * strength; lift > faintest {
				n := &g.nodes[y][x]
				n.at = n.at.Add(away.Scale(lift * r.height / (distance + r.height)))
				n.colour, n.moved = n.colour.Mix(r.colour, 1.2*lift), true
			}
		}
	}
}

// drawLine joins a row or column of nodes. A calm stretch is one box of whole
// pixels however long it is, which costs far less to fill than a smooth line.
func drawLine(c *display.Canvas, count int, at func(int) *node) {
	width := max(float32(int(c.Scale()+0.5)), 1) / (c.Scale() * zoom)
	from := at(0)
	for i := 1; i < count; i++ {
		switch to := at(i); {
		case from.moved || to.moved:
			stretch(c, lineSprite, from.at, to.at, from.colour.Mix(to.colour, 0.5))
			from = to
		case i == count-1 || at(i+1).moved:
			span := to.at.Sub(from.at)
			c.Fill(display.R(from.at.X, from.at.Y, span.X, span.Y).Inset(-width/2), gridColour)
			from = to
		}
	}
}
