package trax

import (
	"marquee/display"
	"marquee/games/trax/board"
)

// The menu's buttons, after the six tiles. A ranked game keeps two disabled and unseen, and only a board that roams has the last.
const (
	placeButton = len(board.Tiles) + iota
	undoButton
	hintButton
	zoomButton
)

var (
	undoIcon = display.Stencil(44, 44, func(p display.Vec) float32 {
		bend := p.Sub(display.V(5, 4))
		hook := max(bend.Length()-10, 10-bend.Length(), -bend.X*9)
		shaft := min(display.ToSegment(p, display.V(-8, -6), display.V(5, -6)), display.ToSegment(p, display.V(-6, 14), display.V(5, 14)))
		return min(min(hook, shaft)-2.8, display.ToPolygon(p, display.V(-18, -6), display.V(-7, -15), display.V(-7, 3))-1)
	})
	zoomIcon = display.Stencil(44, 44, func(p display.Vec) float32 {
		return min(display.Abs(p.Sub(display.V(-4, -4)).Length()-12), display.ToSegment(p, display.V(6, 6), display.V(16, 16))) - 2.8
	})
	hintIcon = display.Stencil(44, 44, func(p display.Vec) float32 {
		glass := min(p.Sub(display.V(0, -7)).Length()-13, display.ToBox(p, display.R(-6, 0, 12, 10), 2))
		return min(glass, display.ToBox(p, display.R(-6, 13, 12, 6), 3))
	})
)

// trayTileAt returns the tile at a place on the canvas, or zero.
func (v *view) trayTileAt(at display.Vec) board.Tile {
	for i, t := range board.Tiles {
		if v.layout.trayBox(i).Contains(at) {
			return t
		}
	}
	return 0
}

func (v *view) makeButtons() {
	v.menu = display.Menu{Accent: display.Violet, Buttons: make([]display.Button, zoomButton+1)}
	for i, t := range board.Tiles {
		v.menu.Buttons[i] = display.Button{
			Action: func() { v.choice.pickTile(t); v.picked() },
			Paint:  func(c *display.Canvas, box display.Rect, focused bool) { v.drawTrayTile(c, i, box, focused) },
		}
	}
	buttons, text := v.menu.Buttons, v.stage.Text
	buttons[placeButton] = display.Button{Action: v.place, Paint: v.drawPlace}
	buttons[undoButton] = display.Button{Action: v.undo, Paint: tool(undoIcon, text("button.undo"))}
	buttons[hintButton] = display.Button{Action: v.askHint, Paint: tool(hintIcon, text("button.hint"))}
	buttons[zoomButton] = display.Button{Action: v.toggleZoom, Paint: v.drawZoom}
	if v.rules.Timed {
		buttons[undoButton].Paint, buttons[hintButton].Paint = unseen, unseen
	}
	if !v.roams() {
		v.menu.Buttons = buttons[:zoomButton]
	}
}

func (v *view) placeButtons() {
	l := &v.layout
	others := [...]display.Rect{l.place, l.tools.Column(0, 2, gap), l.tools.Column(1, 2, gap), l.zoom}
	if v.rules.Timed { // the prize has their place
		others[undoButton-placeButton], others[hintButton-placeButton] = display.Rect{}, display.Rect{}
	}
	for i := range v.menu.Buttons {
		if i < placeButton {
			v.menu.Buttons[i].Box = l.trayBox(i)
		} else {
			v.menu.Buttons[i].Box = others[i-placeButton]
		}
	}
}

func unseen(*display.Canvas, display.Rect, bool) {}

func tool(icon *display.Sprite, name string) func(*display.Canvas, display.Rect, bool) {
	return func(c *display.Canvas, box display.Rect, focused bool) { drawTool(c, icon, name, box, focused) }
}

// drawTool draws a small button with its icon above its name.
func drawTool(c *display.Canvas, icon *display.Sprite, name string, box display.Rect, focused bool) {
	c.Plate(box, buttonColour, display.Violet, focused)
	c.Sprite(icon, display.Around(box.At(0.5, 0.33), 38, 38), 0, display.Ink)
	c.Text(name, display.Around(box.At(0.5, 0.76), box.W-6, 32), display.Style{Size: display.SmallestText})
}

func (v *view) drawZoom(c *display.Canvas, box display.Rect, focused bool) {
	name := "button.far"
	if v.camera.zoomedOut() {
		name = "button.near"
	}
	drawTool(c, zoomIcon, v.stage.Text(name), box, focused)
}

// drawPlace is lit for a legal move. An illegal one can still be tried, to see why it is.
func (v *view) drawPlace(c *display.Canvas, box display.Rect, focused bool) {
	fill, style := buttonColour, display.Style{Size: 36}
	if v.mayChoose() && v.choice.playable() {
		fill, style.Color = lampLight, night
	}
	c.Plate(box, fill, display.Violet, focused)
	c.Text(v.stage.Text("button.place"), box.Pad(8, 0), style)
}

func (v *view) enableButtons() {
	buttons, waiting := v.menu.Buttons, !v.mayChoose()
	for i := range board.Tiles {
		buttons[i].Disabled = waiting
	}
	buttons[placeButton].Disabled = waiting || !v.choice.whole()
	buttons[undoButton].Disabled = waiting || !v.rules.CanTakeBack()
	buttons[hintButton].Disabled = waiting || v.rules.Timed || v.hinting
	if v.roams() {
		buttons[zoomButton].Disabled = !v.camera.outgrown() || v.rules.Over()
	}
}

// firstTool returns the button at which the stick arrives from the board, or -1 if none is of use to it.
func (v *view) firstTool() int {
	for i := undoButton; i < len(v.menu.Buttons); i++ {
		if !v.menu.Buttons[i].Disabled {
			return i
		}
	}
	return -1
}

func (v *view) drawTray(c *display.Canvas) {
	if v.rules.Timed && v.rules.Computer {
		v.drawPrize(c)
	}
	if v.stage.Watching {
		v.drawPlayedTile(c)
		return
	}
	shown := v.menu
	if !v.aside {
		shown.Focus = len(shown.Buttons) // on none
	}
	shown.Draw(c)
}

func (v *view) drawTrayTile(c *display.Canvas, index int, box display.Rect, focused bool) {
	t := board.Tiles[index]
	chosen := t == v.choice.Tile && v.mayChoose()
	tint := display.White
	if !v.choice.legal[index] && v.rules.Board.Vacancy(v.choice.Point) == 0 {
		tint = tint.Fade(0.28)
	}
	c.Mark("tray", index, box)
	if chosen {
		c.Mark("chosen", index, box)
		drawCursor(c, box.Inset(4), display.Violet)
	}
	if focused {
		drawCursor(c, box.Inset(4), display.White)
	}
	drawTile(c, t, box.Inset(6), tint)
}

// drawPlayedTile shows those who watch which of the six was played last.
func (v *view) drawPlayedTile(c *display.Canvas) {
	for i, t := range board.Tiles {
		if played := v.rules.Played; len(played) > 0 && played[len(played)-1].Tile == t {
			drawCursor(c, v.layout.trayBox(i).Inset(4), lastTurnColour)
		}
		drawTile(c, t, v.layout.trayBox(i).Inset(6), display.White)
	}
}

func (v *view) drawPrize(c *display.Canvas) {
	label, points := "prize.now", v.rules.Prize()
	if v.rules.Over() {
		label, points = "prize.won", v.rules.Status().Scores[0]
	}
	c.Round(v.layout.tools, display.ButtonRadius, plateColour)
	caption, figure := v.layout.tools.Pad(8, 2).CutTop(30)
	c.Text(v.stage.Text(label), caption, display.Style{Size: display.SmallestText, Color: paleInk})
	c.Number("", points, figure, display.Style{Size: 44, Color: lampLight})
}
