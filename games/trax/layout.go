package trax

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trax/board"
	"marquee/input"
)

// Measures, in units.
const (
	gap          = 10
	frameWidth   = 14 // round the table
	cardHeight   = 128
	widestCard   = 360
	buttonHeight = 84
	zoomWidth    = 140
	noteLine     = 32 // a line of the smallest text
	hintsHeight  = 84
)

// layout is where everything lies on one screen.
type layout struct {
	games.Layout

	table               display.Rect // where the board shows
	cards               [2]display.Rect
	goal, advice, hints display.Rect

	tray               display.Rect
	trayColumns        int
	place, tools, zoom display.Rect
	toButtons          input.Button // the way from the table to those

	shore float32 // of the garden's lake, as a share of the screen's height
}

// layOut takes whichever of three plans gives the largest table. For a board that roams, the table need not be square.
func layOut(room games.Layout, roams bool) (best layout) {
	for _, plan := range [...]func(games.Layout, bool) layout{between, beside, above} {
		l := plan(room, roams)
		if min(l.table.W, l.table.H) > min(best.table.W, best.table.H) {
			best = l
		}
	}
	if roams {
		best.zoom = cutSide(&best.place, zoomWidth, room.LeftHanded)
	}
	return best
}

// cutSide takes a strip and a gap from the right or the left of a box.
func cutSide(box *display.Rect, width float32, right bool) (strip display.Rect) {
	if right {
		strip, _ = box.CutRight(width)
		_, *box = box.CutRight(width + gap)
		return strip
	}
	strip, _ = box.CutLeft(width)
	_, *box = box.CutLeft(width + gap)
	return strip
}

// cutTop takes a strip and a gap from the top of a box.
func cutTop(box *display.Rect, height float32) (strip display.Rect) {
	strip, _ = box.CutTop(height)
	_, *box = box.CutTop(height + gap)
	return strip
}

// cutBottom takes a strip and a gap from the bottom of a box.
func cutBottom(box *display.Rect, height float32) (strip display.Rect) {
	strip, _ = box.CutBottom(height)
	_, *box = box.CutBottom(height + gap)
	return strip
}

func tableIn(room display.Rect, roams bool) display.Rect {
	room = room.Inset(frameWidth)
	side := min(room.W, room.H)
	if roams {
		return display.Around(room.Centre(), min(room.W, 1.5*side), min(room.H, 1.5*side))
	}
	return display.Around(room.Centre(), side, side)
}

func handsSide(room games.Layout) input.Button {
	if room.LeftHanded {
		return input.Left
	}
	return input.Right
}

// between is for wide screens: the table has the players on one side, and the controls on the other.
func between(room games.Layout, roams bool) layout {
	const columnWidth, tallest = 288, 760
	l := layout{Layout: room, trayColumns: 2, toButtons: handsSide(room), shore: 0.74}
	all := room.Screen.Inset(gap)
	l.table = tableIn(all.Pad(columnWidth+gap, 0), roams)
	all = display.Around(all.Centre(), l.table.W+2*(frameWidth+gap+columnWidth), min(all.H, tallest))
	controls, players := cutSide(&all, columnWidth, !room.LeftHanded), cutSide(&all, columnWidth, room.LeftHanded)
	if players.Overlaps(room.Pause) {
		_, players = players.CutTop(room.Pause.Bottom() - players.Y)
	}
	l.cards = [2]display.Rect{cutTop(&players, cardHeight), cutTop(&players, cardHeight)}
	l.hints, l.advice, l.goal = cutBottom(&players, hintsHeight), cutBottom(&players, 4*noteLine+8), cutBottom(&players, 3*noteLine+8)
	l.tools, l.place, l.tray = cutBottom(&controls, buttonHeight), cutBottom(&controls, buttonHeight), cutBottom(&controls, 372)
	return l
}

// cardsAlongTop lays the players' cards beside the pause button, and returns what is under them.
func (l *layout) cardsAlongTop() display.Rect {
	rest := l.Screen.Inset(gap)
	row := cutTop(&rest, cardHeight)
	row.W = min(l.Pause.X-row.X, 2*widestCard+gap)
	l.cards = [2]display.Rect{row.Column(0, 2, gap), row.Column(1, 2, gap)}
	return rest
}

// beside is for squarish screens: notes and controls share one column.
func beside(room games.Layout, roams bool) layout {
	const narrowest, widest, columnHeight = 350, 440, 722
	l := layout{Layout: room, trayColumns: 3, toButtons: handsSide(room), shore: 0.5}
	rest := l.cardsAlongTop()
	if rest.H < columnHeight {
		return layout{}
	}
	column := cutSide(&rest, display.Clamp(rest.W-rest.H-gap, narrowest, widest), !room.LeftHanded)
	if !roams { // what is left over shows the sky
		rest, _ = rest.CutBottom(min(rest.W, rest.H))
	}
	l.table = tableIn(rest, roams)
	l.tools, l.place, l.tray = cutBottom(&column, buttonHeight-4), cutBottom(&column, buttonHeight), cutBottom(&column, 216)
	l.hints, l.advice, l.goal = cutBottom(&column, hintsHeight), cutBottom(&column, 3*noteLine+8), cutBottom(&column, 3*noteLine+8)
	return l
}

// above is for upright screens: the table lies over the notes, and the controls are lowest, where the hand is.
func above(room games.Layout, roams bool) layout {
	l := layout{Layout: room, trayColumns: len(board.Tiles), toButtons: input.Down}
	rest := l.cardsAlongTop()
	l.tools, l.tray = cutBottom(&rest, buttonHeight), cutBottom(&rest, 116)
	l.place = cutSide(&l.tools, 0.56*l.tools.W, !room.LeftHanded)
	l.advice, l.goal = cutBottom(&rest, 2*noteLine+8), cutBottom(&rest, hintsHeight)
	l.hints = cutSide(&l.goal, 226, !room.LeftHanded)
	l.table = tableIn(rest, roams)
	l.shore = l.advice.Bottom() / room.Screen.H
	return l
}

// trayBox is the place of one of the six tiles.
func (l *layout) trayBox(index int) display.Rect {
	const margin = 8
	rows := len(board.Tiles) / l.trayColumns
	slot := l.tray.Inset(margin).Column(index%l.trayColumns, l.trayColumns, margin).Row(index/l.trayColumns, rows, margin)
	return slot.Fitted(display.V(1, 1))
}
