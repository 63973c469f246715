package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
)

// mapSize is that of every level, in the units of the rules.
var mapSize = display.V(level.Columns*level.CellSide, level.Rows*level.CellSide)

// layout is where the railway lies on the screen. All of it shows on every shape.
type layout struct {
	games.Layout
	turn      display.Quarter
	onScreen  display.Mapping // from the scene's units
	sky, land display.Rect    // the two parts of Field; the sky has no height where there is no room for one
}

func newLayout(room games.Layout) layout {
	const lowestSky, deepestForeground, margin = 80, 130, 4
	l := layout{Layout: room, turn: display.Quarter{Size: mapSize, Turned: room.Field.Tall()}}
	bounds := l.turn.Bounds()
	spare := room.Field.H - room.Field.Fitted(bounds.Size()).H
	skyHeight := spare - min(spare*0.45, deepestForeground)
	if skyHeight < lowestSky {
		skyHeight = 0
	}
	l.sky, l.land = room.Field.CutTop(skyHeight)
	l.onScreen = display.Mapping{From: bounds, To: l.land.Pad(0, margin).Fitted(bounds.Size())}
	if skyHeight > 0 {
		l.onScreen.To.Y = display.Lerp(l.land.Y, l.onScreen.To.Y, 0.2) // the room is of more use below, for the hurry button and the signs
	}
	return l
}

// around is all the land on the screen, in the scene's units.
func (l *layout) around() display.Rect { return l.onScreen.Back().Box(l.land) }

// point returns where on the screen a place in the rules lies.
func (l *layout) point(at games.Vec) display.Vec { return l.onScreen.Point(l.turn.Point(at.Float())) }
