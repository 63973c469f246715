package rules

import "marquee/games"

// The sizes that hold in every arena.
const (
	TileSize = 40 * unit
	noTile   = -1

	// maxHull is the largest radius that walls and other bodies feel, so that
	// everything fits a corridor one tile wide.
	maxHull = 19 * unit

	// maxStride is less than any body's radius, so no step carries a centre into a wall.
	maxStride = 9 * unit
)

// Terrain is what a tile holds, or a set of such things.
type Terrain uint8

// The kinds of terrain.
const (
	Floor Terrain = 0
	Wall  Terrain = 1
	chest Terrain = 2
	solid         = Wall | chest
)

// SpawnerKind is how a spawner's enemies grow from wave to wave.
type SpawnerKind uint8

// The kinds of spawner.
const (
	LinearSpawner SpawnerKind = iota
	ScalarSpawner
	BossSpawner
)

// Site is where an arena has a spawner.
type Site struct {
	Kind SpawnerKind
	Tile int
}

// Arena is a grid of tiles, numbered row by row. Its outermost tiles are walls, so
// every other tile has eight neighbours, and all of its floor is connected.
type Arena struct {
	Columns, Rows int
	Tiles         []Terrain
	chest, start  int
	sites         []Site
}

// TileAt is the tile that holds a place.
func (a *Arena) TileAt(p games.Vec) int { return int(p.Y/TileSize)*a.Columns + int(p.X/TileSize) }

// Centre is the middle of a tile.
func (a *Arena) Centre(tile int) games.Vec {
	return games.Vec{
		X: games.Fixed(tile%a.Columns)*TileSize + TileSize/2,
		Y: games.Fixed(tile/a.Columns)*TileSize + TileSize/2,
	}
}

func (a *Arena) open(tile int) bool { return a.Tiles[tile] == Floor }

// Slide moves a circle by a step. It glides along walls and rolls round their corners.
func (a *Arena) Slide(from, step games.Vec, radius games.Fixed) games.Vec {
	to := from.Add(Limit(step, maxStride))
	tile := a.TileAt(to)
	offset := games.Vec{X: to.X%TileSize - TileSize/2, Y: to.Y%TileSize - TileSize/2}
	centre := to.Sub(offset)

	// A circle narrower than a tile touches only the three neighbours on the side it leans to.
	leanX, leanY := sign(offset.X), sign(offset.Y)
	across, down := int(leanX), int(leanY)*a.Columns
	slack := TileSize/2 - radius
	if !a.open(tile + across) {
		offset.X = leanX * min(offset.X.Abs(), slack)
	}
	if !a.open(tile + down) {
		offset.Y = leanY * min(offset.Y.Abs(), slack)
	}
	if !a.open(tile + across + down) {
		corner := games.Vec{X: leanX * TileSize / 2, Y: leanY * TileSize / 2}
		if away := offset.Sub(corner); away.Within(radius - 1) {
			offset = corner.Add(away.WithLength(radius))
		}
	}
	return centre.Add(offset)
}

// obstacle returns the first tile of some terrain that a line enters, or noTile.
// A line cannot slip between two tiles that touch only at their corners.
func (a *Arena) obstacle(from, to games.Vec, blocking Terrain) int {
	x, y := newCrossing(from.X, to.X, 1), newCrossing(from.Y, to.Y, a.Columns)
	tile := a.TileAt(from)
	for x.left+y.left > 0 {
		next := &y
		if y.left == 0 || x.left > 0 && x.gap*y.span < y.gap*x.span {
			next = &x
		}
		tile += next.stride
		next.gap += int64(TileSize)
		next.left--
		if a.Tiles[tile]&blocking != 0 {
			return tile
		}
	}
	return noTile
}

// InSight reports whether no wall lies between two places.
func (a *Arena) InSight(from, to games.Vec) bool { return a.obstacle(from, to, Wall) == noTile }

// crossing follows a line over the tile borders of one axis.
type crossing struct {
	span, gap    int64 // from the line's start to its end, and to the next border
	left, stride int   // borders to cross, and what each adds to the tile's number
}

func newCrossing(from, to games.Fixed, stride int) crossing {
	borders := int(to/TileSize - from/TileSize)
	if to < from {
		return crossing{int64(from - to), int64(from % TileSize), -borders, -stride}
	}
	return crossing{int64(to - from), int64(TileSize - from%TileSize), borders, stride}
}

// touches reports whether a circle overlaps a tile.
func (a *Arena) touches(tile int, at games.Vec, radius games.Fixed) bool {
	offset := at.Sub(a.Centre(tile))
	return games.Vec{X: max(offset.X.Abs()-TileSize/2, 0), Y: max(offset.Y.Abs()-TileSize/2, 0)}.Within(radius)
}

func sign(f games.Fixed) games.Fixed {
	if f < 0 {
		return -1
	}
	return 1
}

// Limit shortens a vector that is longer than most.
func Limit(v games.Vec, most games.Fixed) games.Vec {
	if v.Within(most) {
		return v
	}
	return v.WithLength(most)
}
