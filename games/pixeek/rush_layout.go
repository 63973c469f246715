package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules/hunt"
)

var pageSheet = display.R(0, 0, hunt.PageWidth, hunt.PageHeight)

// rushLayout is where a Rush's parts lie: the head, the two pages, and the tray with what to find.
type rushLayout struct {
	laidFor games.Layout

	head, score, badge, clock display.Rect

	field   display.Rect
	frames  [2]display.Rect // the halves of the field, which the pages' backdrops fill
	pages   [2]display.Mapping
	stacked bool

	tray, perch, prize, shelf display.Rect // the last lies between the owl and the prize
}

func layRush(layout games.Layout) (l rushLayout) {
	const headHeight, gutter = 76, 6
	screen, trayHeight, side := layout.Screen, float32(108), float32(132)
	scoreWidth := float32(210)
	if screen.W < narrowScreen {
		trayHeight, side, scoreWidth = 144, 112, 172
	}
	l.laidFor = layout
	l.head, l.field = screen.CutTop(headHeight)
	l.score, l.clock = display.R(12, 0, layout.Pause.X-12, headHeight).CutLeft(scoreWidth)
	l.badge, l.clock = l.clock.CutLeft(headHeight + 16)

	room := l.field.H - trayHeight
	beside, above := min(screen.W/2/pageSheet.W, room/pageSheet.H), min(screen.W/pageSheet.W, (room-gutter)/2/pageSheet.H)
	zoom := max(beside, above)
	l.stacked = above > beside
	if !l.stacked {
		trayHeight = max(trayHeight, min(trayHeight+(room-zoom*pageSheet.H)/2, 164))
	}
	l.tray, l.field = l.field.CutBottom(trayHeight)
	for page := range l.pages {
		frame, box := l.field.Column(page, 2, 0), display.Rect{W: zoom * pageSheet.W, H: zoom * pageSheet.H}
		box.X = screen.W/2 - float32(1-page)*box.W // they meet, so that they make one picture
		if l.stacked {
			frame = l.field.Row(page, 2, gutter)
			box.X = (screen.W - box.W) / 2
		}
		box.Y = frame.Y + 0.6*(frame.H-box.H)
		l.frames[page], l.pages[page] = frame, display.Mapping{From: pageSheet, To: box}
	}

	l.perch, l.shelf = l.tray.CutLeft(side)
	l.prize, l.shelf = l.shelf.CutRight(side)
	if layout.LeftHanded {
		l.perch, l.prize = l.prize, l.perch
	}
	return l
}

func (v *rushView) followScreen() {
	if v.laidFor != v.stage.Layout {
		v.rushLayout = layRush(v.stage.Layout)
		v.cursor.at, v.floaters = v.field.Centre(), display.Floaters{}
		v.stage.HintAt = display.V(v.field.Centre().X, v.field.Bottom()-52)
	}
}
