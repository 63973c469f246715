package trains

import (
	"cmp"
	"math"

	"marquee/display"
	"marquee/games/trains/level"
)

// ornament is a piece of scenery in its place.
type ornament struct {
	sprite *display.Sprite
	at     display.Vec
	scale  float32
	tint   display.Color
}

// landscape is all that lies beside the track, on the map and in the country round it, in drawing order.
type landscape struct {
	colours   *theme
	around    display.Rect
	crops     []crop
	pools     []display.Rect // open water, which needs no sprite
	shores    []ornament
	ornaments []ornament
	ripples   []display.Vec
	shown     display.Rect // an illustration leaves out what its frame would cut
}

// What stands in a cell, beside the symbols of a level file.
const (
	grass rune = -1 - iota
	sheep
	windmill
	tilled
)

// surveyor reads a level's map in the cells of the scene, which go on beyond it.
type surveyor struct {
	level *level.Level
	turn  display.Quarter
	taken []display.Vec
	mills int
}

// drawn returns what the map has in a cell, or in the nearest on its edge.
func (s *surveyor) drawn(cell level.Cell) (symbol rune, onMap bool) {
	if s.turn.Turned {
		cell = level.Cell{X: cell.Y, Y: level.Rows - 1 - cell.X}
	}
	within := level.Cell{X: min(max(cell.X, 0), level.Columns-1), Y: min(max(cell.Y, 0), level.Rows-1)}
	return s.level.Map[within.Y][within.X], within == cell
}

// luck is a number from 0 to 1 that belongs to one trait of one cell in this level.
func (s *surveyor) luck(cell level.Cell, trait int) float32 {
	return display.Scatter((len(s.level.Pieces)*97+cell.Y)*97+cell.X, trait)
}

// newLandscape places the map's own scenery, and fills the ground that is left as far as a box.
func newLandscape(l *level.Level, colours *theme, turn display.Quarter, taken []display.Vec, around display.Rect) landscape {
	land := landscape{colours: colours, around: around, shown: around.Pad(-level.CellSide, 0)}
	land.shown.H += level.CellSide
	survey := surveyor{level: l, turn: turn, taken: taken}
	cells := func(units float32) int { return int(math.Floor(float64(units / level.CellSide))) }
	for y := cells(around.Y); y <= cells(around.Bottom())+1; y++ {
		for x := cells(around.X); x <= cells(around.Right())+1; x++ {
			land.flood(&survey, level.Cell{X: x, Y: y})
			land.plant(&survey, level.Cell{X: x, Y: y})
		}
	}
	return land
}

// growth chooses what stands in a cell, and where.
func (s *surveyor) growth(cell level.Cell) (symbol rune, at display.Vec) {
	at = cell.Centre().Float()
	symbol, onMap := s.drawn(cell)
	if onMap && symbol != 0 || symbol == level.Water || symbol == level.Hill && s.luck(cell, 0) < 0.8 {
		return symbol, at
	}
	at = at.Add(xy(28*s.luck(cell, 1)-14, 24*s.luck(cell, 2)-12))
	room := nearest(at, s.taken)
	if onMap || room < 84 {
		return s.wildGrowth(cell, at, room), at
	}
	return s.country(cell), at
}

// wildGrowth chooses what grows at a place with some room round it. Trees gather in copses, and sheep in flocks.
func (s *surveyor) wildGrowth(cell level.Cell, at display.Vec, room float32) rune {
	lie, luck := display.Sin(at.X/130+1)*display.Sin(at.Y/90+at.X/300), s.luck(cell, 3)
	switch {
	case room > 112 && s.mills == 0 && luck < 0.2 && s.turn.Bounds().Inset(64).Contains(at) && s.dry(cell):
		s.mills++
		return windmill
	case room > 58 && (lie > 0.25 && luck < 0.75 || luck < 0.1):
		return level.Tree
	case room > 70 && lie < -0.6 && luck < 0.6 && s.dry(cell):
		return sheep
	case room > 42 && luck > 0.6:
		return grass
	}
	return 0
}

// dry reports whether no water touches a cell.
func (s *surveyor) dry(cell level.Cell) bool {
	for i := range 9 {
		symbol, _ := s.drawn(level.Cell{X: cell.X + i%3 - 1, Y: cell.Y + i/3 - 1})
		if symbol == level.Water {
			return false
		}
	}
	return true
}

// country parts the land beyond the map into plots of four cells: woods, crops, pastures and hamlets.
func (s *surveyor) country(cell level.Cell) rune {
	plot, luck := s.luck(level.Cell{X: cell.X &^ 1, Y: cell.Y &^ 1}, 4), s.luck(cell, 3)
	switch {
	case plot < 0.4 || !s.dry(cell):
		return level.Tree
	case plot < 0.68:
		return tilled
	case plot < 0.84 && luck < 0.65:
		return sheep
	case plot < 0.84:
		return grass
	case plot < 0.9 && cell.X&cell.Y&1 == 1:
		return windmill
	case plot >= 0.9 && luck < 0.7:
		return level.House
	}
	return grass
}

func nearest(at display.Vec, places []display.Vec) float32 {
	least := mapSize.X
	for _, place := range places {
		least = min(least, place.Sub(at).Length())
	}
	return least
}

func (land *landscape) plant(survey *surveyor, cell level.Cell) {
	symbol, at := survey.growth(cell)
	if symbol == windmill && !land.around.Inset(50).Contains(at) || symbol == tilled && !land.around.Inset(4).Contains(cell.Centre().Float()) {
		symbol = level.Tree // sails cannot be cut at the edge, and a field would be a sliver
	}
	colours, luck := land.colours, survey.luck(cell, 5)
	if colours.tree != nil && (symbol == sheep || symbol == windmill) { // they belong among our own trees
		symbol = level.Tree
	}
	item := ornament{at: at, scale: display.Lerp(0.8, 1.05, survey.luck(cell, 6)), tint: colours.daylight}
	switch symbol {
	case level.Tree:
		item.sprite, item.tint = cmp.Or(colours.tree, treeSprite), colours.crowns[int(luck*float32(len(colours.crowns)))]
		if survey.luck(cell, 7)*4 < float32(colours.pines) {
			item.sprite = pineSprite
		}
		if !survey.turn.Bounds().Contains(at) {
			item.scale *= 1.25
		}
	case level.Hill:
		item.sprite, item.tint = hillSprite, colours.hill
		item.at.X += 16*luck - 8
	case level.House:
		item.sprite, item.scale = cmp.Or(colours.house, houseSprite), 1
	case windmill:
		item.sprite, item.scale = millSprite, 1
	case sheep:
		item.sprite = sheepSprite
	case grass:
		item.sprite, item.tint = tuftSprite, colours.tuft
	case tilled:
		plot := survey.luck(level.Cell{X: cell.X &^ 1, Y: cell.Y &^ 1}, 8)
		land.crops = append(land.crops, newCrop(cell, colours.crops[int(plot*4)%2], plot < 0.5))
		return
	case level.Water:
		land.ripples = append(land.ripples, at.Add(xy(16*luck-8, 20*survey.luck(cell, 7)-10)))
		return
	default:
		return
	}
	land.ornaments = append(land.ornaments, item)
}

// flood lays a tile on a cell's top left corner if that touches water, so that no two overlap.
func (land *landscape) flood(survey *surveyor, cell level.Cell) {
	wet := 0
	for corner := range 4 {
		symbol, _ := survey.drawn(level.Cell{X: cell.X - 1 + corner%2, Y: cell.Y - 1 + corner/2})
		if symbol == level.Water {
			wet |= 1 << corner
		}
	}
	switch at := xy(float32(cell.X), float32(cell.Y)).Scale(level.CellSide); wet {
	case 0:
	case allWet:
		land.pools = append(land.pools, display.Around(at, level.CellSide+2, level.CellSide+2)) // with no seam to its shores
	default:
		land.shores = append(land.shores, ornament{shores[wet], at, 1, land.colours.water})
	}
}

const allWet = 1<<4 - 1

func waterLightness(depth float32) float32 { return 0.88 - 0.16*depth }

// shores is indexed by a bit for each wet corner, in reading order.
var shores = func() (sprites [allWet]*display.Sprite) {
	for wet := range sprites {
		corner := func(index int) float32 { return float32(wet >> index & 1) }
		sprites[wet] = painted(level.CellSide, level.CellSide, func(b *brush, p display.Vec) {
			across, down := display.EaseInOut(p.X/level.CellSide+0.5), display.EaseInOut(p.Y/level.CellSide+0.5)
			depth := display.Lerp(display.Lerp(corner(0), corner(1), across), display.Lerp(corner(2), corner(3), across), down)
			b.fill((0.42-depth)*45, display.White)
			b.fill((0.52-depth)*45, grey(waterLightness(depth)))
		})
	}
	return sprites
}()

func (land *landscape) draw(c *display.Canvas, seconds float32) {
	land.drawFlat(c, seconds)
	for i := range land.ornaments {
		if item := &land.ornaments[i]; land.shown.Contains(item.at) {
			land.drawOrnament(c, item, seconds+float32(i)*1.37)
		}
	}
}

// drawFlat draws what ends at the horizon.
func (land *landscape) drawFlat(c *display.Canvas, seconds float32) {
	defer c.Restore(c.Save())
	c.Clip(land.around)
	for i := range land.crops {
		land.crops[i].draw(c)
	}
	deep := land.colours.water.Mix(display.Black, 1-waterLightness(1))
	for _, pool := range land.pools {
		c.Fill(pool, deep)
	}
	for _, shore := range land.shores {
		c.Stamp(shore.sprite, shore.at, 1, shore.tint)
	}
	for i, at := range land.ripples {
		swell := display.Pulse(seconds+float32(i)*1.37, 0.3)
		c.Sprite(dotSprite, display.Around(at, 10+18*swell, 4), 0, display.White.Fade(0.4*swell))
	}
}
