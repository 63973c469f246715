package siege

import (
	"marquee/games"
	"marquee/games/geofight/rules"
)

// The size of every arena, with its rim of wall.
const (
	columns = 31
	rows    = 17
	tile    = rules.TileSize
)

// Centre is where the chest stands.
var Centre = games.Vec{X: columns * tile / 2, Y: rows * tile / 2}

// Home is where the ships start, and where they are put to choose an upgrade.
var Home = Centre.Add(games.Vec{Y: 138 * unit})

// halfFloor is how far a body's middle can be from the chest.
var halfFloor = Centre.Sub(games.Vec{X: tile * 3 / 2, Y: tile * 3 / 2})

// block is some tiles of wall, counted from the chest. It is mirrored into all four quarters.
type block struct{ x, y, w, h int }

var openFloor = walled()

// waveArenas holds each world's arenas, which the seed deals out to its waves.
var waveArenas = [Worlds][4]*rules.Arena{
	{
		walled(block{7, 3, 2, 2}),
		walled(block{5, 4, 4, 1}, block{11, 0, 1, 2}),
		walled(block{4, 3, 1, 1}, block{8, 0, 1, 1}, block{11, 4, 1, 1}),
		walled(block{7, 0, 1, 2}, block{10, 4, 2, 1}),
	},
	{
		walled(block{4, 2, 1, 2}, block{8, 4, 1, 2}, block{11, 2, 1, 1}),
		walled(block{0, 5, 3, 1}, block{8, 0, 1, 3}),
		walled(block{5, 3, 3, 1}, block{7, 4, 1, 1}, block{11, 0, 2, 1}),
		walled(block{3, 4, 1, 2}, block{6, 0, 2, 1}, block{10, 3, 2, 2}),
	},
	{
		walled(block{5, 2, 1, 3}, block{3, 4, 2, 1}, block{10, 0, 1, 3}),
		walled(block{4, 3, 7, 1}),
		walled(block{5, 0, 1, 2}, block{9, 3, 1, 3}, block{0, 5, 2, 1}),
		walled(block{6, 2, 3, 3}),
	},
	{
		walled(block{3, 3, 1, 1}, block{6, 0, 1, 1}, block{6, 5, 1, 1}, block{9, 3, 1, 1}, block{12, 0, 1, 1}),
		walled(block{0, 4, 1, 2}, block{5, 0, 4, 1}, block{10, 4, 2, 1}),
		walled(block{7, 2, 1, 4}, block{11, 0, 1, 1}),
		walled(block{4, 4, 2, 2}, block{9, 2, 2, 2}),
	},
}

var bossArenas = [Worlds]*rules.Arena{
	walled(block{11, 5, 1, 1}), walled(block{5, 3, 1, 1}), walled(block{12, 0, 1, 2}), walled(block{0, 6, 2, 1}, block{12, 5, 1, 1}),
}

func walled(blocks ...block) *rules.Arena {
	a := &rules.Arena{Columns: columns, Rows: rows, Tiles: make([]rules.Terrain, columns*rows)}
	blocks = append(blocks, block{columns / 2, 0, 1, rows}, block{0, rows / 2, columns, 1})
	for i := range a.Tiles {
		x, y := i%columns-columns/2, i/columns-rows/2
		x, y = max(x, -x), max(y, -y)
		for _, b := range blocks {
			if x >= b.x && x < b.x+b.w && y >= b.y && y < b.y+b.h {
				a.Tiles[i] = rules.Wall
			}
		}
	}
	return a
}

// Walls is the arena of the stage's fight. Between fights the floor is open.
func (g *Game) Walls() *rules.Arena {
	switch {
	case g.twist == openTwist:
		return openFloor
	case g.AtBoss():
		return bossArenas[g.World()]
	}
	arenas, random := waveArenas[g.World()], games.NewRand(g.seed+uint64(g.Stage/StagesInWorld), wallStream)
	games.Shuffle(&random, arenas[:])
	return arenas[g.Stage%StagesInWorld]
}

func (g *Game) build(a *rules.Arena) {
	chest := a.TileAt(Centre)
	g.Arena, g.toChest = a, rules.NewField(a, chest)
	for seat := range g.Ships {
		g.toShip[seat] = rules.NewField(a, chest)
	}
}

func (g *Game) inWall(at games.Vec) bool { return g.Arena.Tiles[g.Arena.TileAt(at)] == rules.Wall }

// onFloor brings a place inside the rim.
func onFloor(at games.Vec) games.Vec {
	off := at.Sub(Centre)
	return Centre.Add(games.Vec{X: min(max(off.X, -halfFloor.X), halfFloor.X), Y: min(max(off.Y, -halfFloor.Y), halfFloor.Y)})
}

// RimAhead is about where a line from a place meets the rim.
func RimAhead(at games.Vec, aim games.Angle) games.Vec {
	step := aim.Vec(tile / 2)
	for at == onFloor(at) {
		at = at.Add(step)
	}
	return at.Add(step.Scale(unit / 2))
}

// openNear finds room for a body, on the way from a place to the chest.
func (g *Game) openNear(at games.Vec, hull games.Fixed) games.Vec {
	for at = onFloor(at); g.inWall(at); {
		at = at.Add(Centre.Sub(at).WithLength(tile / 4))
	}
	return g.Arena.Slide(at, games.Vec{}, hull)
}

// wayTo is the direction, one unit long, of the shortest way round the walls.
func (g *Game) wayTo(from, to games.Vec, field *rules.Field) games.Vec {
	if !g.Arena.InSight(from, to) {
		field.Lead(g.Arena.TileAt(to))
		to = g.Arena.Centre(field.Next(g.Arena.TileAt(from)))
	}
	return to.Sub(from).WithLength(unit)
}

// fromLine is the way to a place from the nearest point of a line, whose ends may be the same.
func fromLine(at, start, end games.Vec) games.Vec {
	line, off := end.Sub(start), at.Sub(start)
	length := line.Dot(line) / int64(unit)
	if length == 0 {
		return off
	}
	return off.Sub(line.Scale(games.Fixed(min(max(off.Dot(line)/length, 0), int64(unit)))))
}

func times(v games.Vec, n int32) games.Vec {
	return games.Vec{X: v.X * games.Fixed(n), Y: v.Y * games.Fixed(n)}
}

// spoke is one of so many directions, evenly spread.
func spoke(i, count int32) games.Angle { return games.Angle(i << 16 / count) }
