package trains

import (
	"math"
	"sync"

	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
)

const (
	bedWidth     = 38
	gauge        = 17
	railWidth    = 3.2
	sleeperPitch = 16
)

var (
	ballastColour = display.RGB(0x3A3B45)
	sleeperColour = display.RGB(0x8C6B48)
	railColour    = display.RGB(0xDCE2EE)
)

// trackShape is a sprite of one cell's track, lying along its chord and bending clockwise.
// Turned and mirrored, five of them make every piece.
type trackShape struct {
	sprite *display.Sprite
	bulge  float32 // from the middle of the chord to the middle of the sprite
}

// trackShapes is indexed by whether the piece starts at a corner, and by its bend.
var trackShapes = sync.OnceValue(func() (shapes [2][3]trackShape) {
	for i, from := range []level.Side{level.West, level.NorthWest} {
		for bend := range shapes[i] {
			shapes[i][bend] = newTrackShape(level.CurveBetween(from, (from+level.Middle/2+level.Side(bend))%level.Middle))
		}
	}
	return shapes
})

func newTrackShape(curve *level.Curve) trackShape {
	const parts = 8
	start, end := curve.Pose(0), curve.Pose(curve.Length)
	middle, chord := start.At.Float().Lerp(end.At.Float(), 0.5), end.At.Sub(start.At).Float()
	along := chord.Unit()
	bulge := curve.Pose(curve.Length/2).At.Float().Sub(middle).Dot(along.Normal()) / 2
	var line [parts + 1]display.Vec
	for i := range line {
		at := curve.Pose(curve.Length * games.Fixed(i) / parts).At.Float().Sub(middle)
		line[i] = display.V(at.Dot(along), at.Dot(along.Normal())-bulge)
	}
	flare := max(display.Abs(start.Heading.Float().Dot(along.Normal())), display.Abs(end.Heading.Float().Dot(along.Normal())))
	length := curve.Length.Float()
	sprite := painted(chord.Length()+flare*bedWidth+2, bedWidth+2*display.Abs(bulge)+4, func(b *brush, p display.Vec) {
		share, aside := project(p, line[:])
		paintTrack(b, share*length, aside, length)
	})
	return trackShape{sprite, bulge}
}

// project returns how far along a line, from 0 to 1, a point lies, and how far beside it.
// The line goes straight on past its ends.
func project(p display.Vec, line []display.Vec) (share, aside float32) {
	last := len(line) - 2
	for i := range last + 1 {
		part := line[i+1].Sub(line[i])
		within := p.Sub(line[i]).Dot(part) / part.Dot(part)
		if within <= 1 || i == last {
			return (float32(i) + within) / float32(last+1), display.Abs(p.Sub(line[i]).Dot(part.Unit().Normal()))
		}
	}
	return 0, 0
}

func paintTrack(b *brush, along, aside, length float32) {
	const overlap = 1 // hides the seam between two cells
	if along < -overlap || along > length+overlap {
		return
	}
	pitch := length / float32(math.Round(float64(length/sleeperPitch)))
	fromSleeper := along - pitch*(float32(math.Floor(float64(along/pitch)))+0.5)
	b.fill(aside-bedWidth/2, ballastColour)
	b.fill(display.ToBox(display.V(fromSleeper, aside), centred(7, 30), 1.5), sleeperColour)
	b.fill(display.Abs(aside-gauge/2)-railWidth/2-1, iron.Fade(0.6))
	b.fill(display.Abs(aside-gauge/2)-railWidth/2, railColour)
}

// trackTile is a shape in its place.
type trackTile struct {
	sprite          *display.Sprite
	at, size, along display.Vec

	// A tile on or just past a branch darkens while its switch is set the other way.
	fork   int
	second bool
}

// layTiles makes one tile for each pair of opposite pieces.
func layTiles(l *level.Level, turn display.Quarter) []trackTile {
	tiles := make([]trackTile, len(l.Pieces)/2)
	for i := range tiles {
		piece := &l.Pieces[2*i]
		if piece.From != level.Middle && piece.From%2 > piece.To%2 { // a gentle bend is painted from an edge to a corner
			piece = &l.Pieces[2*i+1]
		}
		tiles[i] = tileFor(piece)
		tiles[i].at, tiles[i].along = turn.Point(tiles[i].at), turn.Way(tiles[i].along)
		if piece.Node != level.None && l.Nodes[piece.Node].Kind == level.Mouth { // its corners would stick out of the round sign
			const cut = 8
			tiles[i].at, tiles[i].size.X = tiles[i].at.Add(tiles[i].along.Scale(cut/2)), tiles[i].size.X-cut
		}
	}
	for i, node := range l.Nodes {
		if node.Kind != level.Switch || !node.Matters {
			continue
		}
		for way, piece := range node.Ways {
			for _, tile := range []*trackTile{&tiles[piece/2], &tiles[l.Pieces[piece].Next/2]} {
				tile.fork, tile.second = i, way == 1
			}
		}
	}
	return tiles
}

func tileFor(piece *level.Piece) trackTile {
	start, end := piece.Pose(0).At.Float(), piece.Pose(piece.Curve.Length).At.Float()
	tile := trackTile{along: end.Sub(start).Unit(), fork: level.None}
	if piece.From == level.Middle { // a whole straight, which runs on under the shed or up to the buffer
		tile.sprite = trackShapes()[0][0].sprite
		tile.at, tile.size = end.Sub(tile.along.Scale(level.CellSide/2)), tile.sprite.Size
		return tile
	}
	turn, mirror := piece.From.Turn(piece.To), float32(1)
	if turn < 0 {
		turn, mirror = -turn, -1
	}
	shape := trackShapes()[piece.From%2][turn]
	tile.sprite, tile.size = shape.sprite, display.V(shape.sprite.Size.X, shape.sprite.Size.Y*mirror)
	tile.at = start.Lerp(end, 0.5).Add(tile.along.Normal().Scale(shape.bulge * mirror))
	return tile
}

// drawTrack draws the branches that are not set first, so that the set ones run over them unbroken.
func (s *scene) drawTrack(c *display.Canvas) {
	for _, unset := range [...]bool{true, false} {
		for i := range s.tiles {
			tile, tint := &s.tiles[i], display.White
			if unset != (tile.fork != level.None && s.railway.Active(tile.fork) != tile.second) {
				continue
			}
			if unset {
				tint = grey(0.6).Fade(0.6)
			}
			c.SpriteAlong(tile.sprite, tile.at, tile.size, tile.along, tint)
		}
	}
}

// drawCoveredRails brings back the rails of a piece whose cell has another piece's bed on top.
func (s *scene) drawCoveredRails(c *display.Canvas, piece *level.Piece) {
	var rail [5]display.Vec
	for _, side := range [...]float32{-gauge / 2.0, gauge / 2.0} {
		for i := range rail {
			at, heading := s.pose(piece.Pose(piece.Curve.Length * games.Fixed(i) / games.Fixed(len(rail)-1)))
			rail[i] = at.Add(heading.Normal().Scale(side))
		}
		c.Stroke(rail[:], false, railWidth, railColour)
	}
}
