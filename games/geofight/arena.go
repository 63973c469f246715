package geofight

import "marquee/games"

const (
	tileSize = 40 * unit
	noTile   = -1

	// maxHull is the largest radius that walls and other bodies feel, so that
	// everything fits a corridor one tile wide.
	maxHull = 19 * unit

	// maxStride is less than any body's radius, so no step carries a centre into a wall.
	maxStride = 9 * unit
)

// terrain is what a tile holds, or a set of such things.
type terrain uint8

const (
	floor terrain = 0
	wall  terrain = 1
	chest terrain = 2
	solid         = wall | chest
)

type spawnerKind uint8

const (
	linearSpawner spawnerKind = iota
	scalarSpawner
	bossSpawner
)

// site is where an arena has a spawner.
type site struct {
	kind spawnerKind
	tile int
}

// arena is a grid of tiles, numbered row by row. Its outermost tiles are walls, so
// every other tile has eight neighbours, and all of its floor is connected.
type arena struct {
	columns, rows int
	tiles         []terrain
	chest, start  int
	sites         []site
}

func (a *arena) tileAt(p games.Vec) int { return int(p.Y/tileSize)*a.columns + int(p.X/tileSize) }

func (a *arena) centre(tile int) games.Vec {
	return games.Vec{
		X: games.Fixed(tile%a.columns)*tileSize + tileSize/2,
		Y: games.Fixed(tile/a.columns)*tileSize + tileSize/2,
	}
}

func (a *arena) open(tile int) bool { return a.tiles[tile] == floor }

// slide moves a circle by a step. It glides along walls and rolls round their corners.
func (a *arena) slide(from, step games.Vec, radius games.Fixed) games.Vec {
	to := from.Add(limit(step, maxStride))
	tile := a.tileAt(to)
	offset := games.Vec{X: to.X%tileSize - tileSize/2, Y: to.Y%tileSize - tileSize/2}
	centre := to.Sub(offset)

	// A circle narrower than a tile touches only the three neighbours on the side it leans to.
	leanX, leanY := sign(offset.X), sign(offset.Y)
	across, down := int(leanX), int(leanY)*a.columns
	slack := tileSize/2 - radius
	if !a.open(tile + across) {
		offset.X = leanX * min(offset.X.Abs(), slack)
	}
	if !a.open(tile + down) {
		offset.Y = leanY * min(offset.Y.Abs(), slack)
	}
	if !a.open(tile + across + down) {
		corner := games.Vec{X: leanX * tileSize / 2, Y: leanY * tileSize / 2}
		if away := offset.Sub(corner); away.Within(radius - 1) {
			offset = corner.Add(away.WithLength(radius))
		}
	}
	return centre.Add(offset)
}

// obstacle returns the first tile of some terrain that a line enters, or noTile.
// A line cannot slip between two tiles that touch only at their corners.
func (a *arena) obstacle(from, to games.Vec, blocking terrain) int {
	x, y := newCrossing(from.X, to.X, 1), newCrossing(from.Y, to.Y, a.columns)
	tile := a.tileAt(from)
	for x.left+y.left > 0 {
		next := &y
		if y.left == 0 || x.left > 0 && x.gap*y.span < y.gap*x.span {
			next = &x
		}
		tile += next.stride
		next.gap += int64(tileSize)
		next.left--
		if a.tiles[tile]&blocking != 0 {
			return tile
		}
	}
	return noTile
}

// crossing follows a line over the tile borders of one axis.
type crossing struct {
	span, gap    int64 // from the line's start to its end, and to the next border
	left, stride int   // borders to cross, and what each adds to the tile's number
}

func newCrossing(from, to games.Fixed, stride int) crossing {
	borders := int(to/tileSize - from/tileSize)
	if to < from {
		return crossing{int64(from - to), int64(from % tileSize), -borders, -stride}
	}
	return crossing{int64(to - from), int64(tileSize - from%tileSize), borders, stride}
}

// touches reports whether a circle overlaps a tile.
func (a *arena) touches(tile int, at games.Vec, radius games.Fixed) bool {
	offset := at.Sub(a.centre(tile))
	return games.Vec{X: max(offset.X.Abs()-tileSize/2, 0), Y: max(offset.Y.Abs()-tileSize/2, 0)}.Within(radius)
}

func sign(f games.Fixed) games.Fixed {
	if f < 0 {
		return -1
	}
	return 1
}

// limit shortens a vector that is longer than most.
func limit(v games.Vec, most games.Fixed) games.Vec {
	if v.Within(most) {
		return v
	}
	return v.WithLength(most)
}
