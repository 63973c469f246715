package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

// floorPlan is an arena as the screen shows it: in the units of the rules, and turned by a quarter on a tall screen.
// Every place and direction passes through it on its way from the rules to the picture.
type floorPlan struct {
	display.Quarter
	arena         *rules.Arena
	columns, rows int
}

func newFloorPlan(a *rules.Arena, turned bool) floorPlan {
	p := floorPlan{display.Quarter{Size: xy(float32(a.Columns), float32(a.Rows)).Scale(tile), Turned: turned}, a, a.Columns, a.Rows}
	if turned {
		p.columns, p.rows = a.Rows, a.Columns
	}
	return p
}

// isWall takes a tile as it is shown. Beyond the arena there is only space.
func (p *floorPlan) isWall(x, y int) bool {
	if x < 0 || y < 0 || x >= p.columns || y >= p.rows {
		return false
	}
	if p.Turned {
		x, y = y, p.columns-1-x
	}
	return p.arena.Tiles[y*p.arena.Columns+x] == rules.Wall
}

func (p *floorPlan) place(at games.Vec) display.Vec { return p.Point(at.Float()) }

func (p *floorPlan) way(v games.Vec) display.Vec { return p.Way(v.Float()) }

func (p *floorPlan) body(b *rules.Body, between float32) display.Vec {
	return p.place(b.Was).Lerp(p.place(b.At), between)
}

func (p *floorPlan) bullet(b *rules.Bullet, between float32) display.Vec {
	return p.place(b.At).Sub(p.way(b.Velocity).Scale(1 - between))
}

// order takes a direction on the screen back to the rules.
func (p *floorPlan) order(v display.Vec) games.Vec { return toRules(p.WayBack(v)) }
