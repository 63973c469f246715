package geofight

import "marquee/display"

var wallFill = display.RGB(0x1A2150)

// scenery is an arena's walls as few boxes and lines.
type scenery struct {
	blocks []display.Rect
	edges  [][2]display.Vec
}

func newScenery(a *arena) scenery {
	isWall := func(x, y int) bool {
		return x < 0 || y < 0 || x >= a.columns || y >= a.rows || a.tiles[y*a.columns+x] == wall
	}
	corner := func(x, y int) display.Vec { return xy(float32(x)*tile, float32(y)*tile) }
	var s scenery
	for y := range a.rows {
		eachRun(a.columns, func(x int) bool { return isWall(x, y) }, func(from, to int) {
			s.blocks = append(s.blocks, display.R(float32(from)*tile, float32(y)*tile, float32(to-from)*tile, tile))
		})
		eachRun(a.columns, func(x int) bool { return isWall(x, y) != isWall(x, y-1) }, func(from, to int) {
			s.edges = append(s.edges, [2]display.Vec{corner(from, y), corner(to, y)})
		})
	}
	for x := range a.columns {
		eachRun(a.rows, func(y int) bool { return isWall(x, y) != isWall(x-1, y) }, func(from, to int) {
			s.edges = append(s.edges, [2]display.Vec{corner(x, from), corner(x, to)})
		})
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

func (s *scenery) draw(c *display.Canvas, glow display.Color) {
	for i, block := range s.blocks {
		c.Fill(block, wallFill)
		c.Mark("wall", i, block)
	}
	for _, edge := range s.edges {
		overlap := edge[1].Sub(edge[0]).Unit() // closes the corners
		stretch(c, tubeSprite, edge[0].Sub(overlap), edge[1].Add(overlap), glow)
	}
}
