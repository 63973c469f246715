package geofight

import "marquee/display"

// The grid has a node at each tile's corner. Only those on the screen are worked out.
const gridSide = 34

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
	pinned bool // to a wall, so that the lines under walls stay straight and hidden
}

// grid is the floor.
type grid struct {
	ripples [20]ripple
	nodes   [gridSide][gridSide]node
	colour  display.Color // of a calm line
	corner  display.Vec   // of the first node, at rest

	columns, rows int // of the nodes in use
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

// shape works out the nodes in a window.
func (g *grid) shape(w window, p *floorPlan, ship display.Vec, light display.Color) {
	g.colour = light.Fade(0.2)
	left, top := max(int(w.X/tile), 1), max(int(w.Y/tile), 1)
	g.columns = min(int(w.Right()/tile)+2, p.columns, left+gridSide) - left
	g.rows = min(int(w.Bottom()/tile)+2, p.rows, top+gridSide) - top
	g.corner = xy(float32(left)*tile, float32(top)*tile)
	for y := range g.rows {
		for x := range g.columns {
			g.nodes[y][x] = node{at: g.rest(x, y), colour: g.colour, pinned: wallAtCorner(p, left+x, top+y)}
		}
	}
	g.bend(ripple{at: ship, colour: light, front: 10, reach: 40, height: 8})
	for _, r := range g.ripples {
		if r.front < r.reach {
			g.bend(r)
		}
	}
}

// wallAtCorner reports whether a wall touches the top left corner of a tile.
func wallAtCorner(p *floorPlan, x, y int) bool {
	return p.isWall(x, y) || p.isWall(x-1, y) || p.isWall(x, y-1) || p.isWall(x-1, y-1)
}

func (g *grid) rest(x, y int) display.Vec { return g.corner.Add(xy(float32(x)*tile, float32(y)*tile)) }

func (g *grid) bend(r ripple) {
	const (
		width    = 70 // of the ring, to either side
		faintest = 0.04
	)
	strength := 1 - r.front/r.reach
	area := display.Around(r.at.Sub(g.corner), 2*(r.front+width), 2*(r.front+width))
	for y := max(int(area.Y/tile), 0); y < min(int(area.Bottom()/tile)+1, g.rows); y++ {
		for x := max(int(area.X/tile), 0); x < min(int(area.Right()/tile)+1, g.columns); x++ {
			away := g.rest(x, y).Sub(r.at)
			distance := away.Length()
			offset := (distance - r.front) / width
			crest := max(1-offset*offset, 0)
			if n, lift := &g.nodes[y][x], crest*crest*strength; lift > faintest && !n.pinned {
				n.at = n.at.Add(away.Scale(lift * r.height / (distance + r.height)))
				n.colour, n.moved = n.colour.Mix(r.colour, 1.2*lift), true
			}
		}
	}
}

// drawCalm draws each calm stretch as one box of whole pixels, however long it is,
// which costs far less to fill than a smooth line.
func (g *grid) drawCalm(c *display.Canvas, zoom float32) {
	width := max(float32(int(c.Scale()+0.5)), 1) / (c.Scale() * zoom)
	draw := func(count int, at func(int) *node) {
		eachRun(count-1, func(i int) bool { return !at(i).moved && !at(i+1).moved }, func(first, last int) {
			from, span := at(first).at, at(last).at.Sub(at(first).at)
			c.Fill(display.R(from.X, from.Y, span.X, span.Y).Inset(-width/2), g.colour)
		})
	}
	for y := range g.rows {
		draw(g.columns, func(x int) *node { return &g.nodes[y][x] })
	}
	for x := range g.columns {
		draw(g.rows, func(y int) *node { return &g.nodes[y][x] })
	}
}

// drawBent draws the lines that drawCalm leaves out.
func (g *grid) drawBent(c *display.Canvas) {
	join := func(from, to *node) {
		if from.moved || to.moved {
			stretch(c, lineSprite, from.at, to.at, from.colour.Mix(to.colour, 0.5))
		}
	}
	for y := range g.rows {
		for x := range g.columns {
			if x > 0 {
				join(&g.nodes[y][x-1], &g.nodes[y][x])
			}
			if y > 0 {
				join(&g.nodes[y-1][x], &g.nodes[y][x])
			}
		}
	}
}
