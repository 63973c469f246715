package trax

import (
	"image"

	"marquee/display"
	"marquee/internal/trax/board"
)

// table is where the board shows.
var table = display.R(320, 40, 640, 640)

var faultMessages = map[board.Fault]string{
	board.BadOpening: "refusal.opening",
	board.OffBoard:   "refusal.edge",
	board.TooWide:    "refusal.wide",
	board.Taken:      "refusal.taken",
	board.Detached:   "refusal.detached",
	board.Mismatch:   "refusal.mismatch",
	board.Overfull:   "refusal.overfull",
}

// cellNumber names a cell in the canvas's marks.
func cellNumber(p image.Point) int { return p.Y*1000 + p.X }

func (v *view) drawTable(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.Outline(table.Inset(-10), 20, 2, display.Raised)
	c.Clip(table.Inset(-8))
	c.Move(v.shake.Offset())
	g := v.camera.now.grid()
	v.drawWells(c, g)
	v.drawTiles(c, g)
	if v.mayChoose() {
		v.drawChoice(c, g)
	}
	if fault := v.refusal.fault; v.refusal.ticks > 0 && fault != board.Mismatch && fault != board.Overfull {
		drawCross(c, g, v.refusal.cell)
	}
	v.finale.draw(c, g, v.finale.lit)
	c.On(display.Light)
	v.sparks.Draw(c)
}

func (v *view) drawWells(c *display.Canvas, g grid) {
	cells := v.camera.now.visible().Intersect(v.room())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			p := image.Pt(x, y)
			c.Mark("cell", cellNumber(p), g.box(p))
			if !v.settled() || v.rules.board.At(p) == 0 {
				c.Sprite(well, g.box(p), 0, wellColour)
			}
		}
	}
}

func (v *view) drawTiles(c *display.Canvas, g grid) {
	b, landed := v.rules.board, int(v.fallen)
	tint := display.White.Mix(display.Black, 0.45*display.EaseOut(v.finale.lit/2)*float32(min(len(v.finale.track), 1)))
	for i := range landed {
		p := b.Laid(i)
		c.Mark("laid", int(p.Tile), g.box(p.Point))
		drawTile(c, p.Tile, g.box(p.Point), tint)
	}
	for i, stretch := range v.finale.track {
		drawTile(c, b.At(stretch.Point), g.box(stretch.Point), display.White.Fade(v.finale.lit-float32(i)))
	}
	if !v.settled() {
		p := b.Laid(landed)
		drawFalling(c, p.Tile, g.box(p.Point), v.fallen-float32(landed))
	} else if b.Turns() > 0 && !v.rules.over() {
		v.drawLastTurn(c, g)
	}
}

// drawLastTurn frames the tile that was played, and more faintly those that it forced.
func (v *view) drawLastTurn(c *display.Canvas, g grid) {
	b := v.rules.board
	colour := display.Cyan.Fade(0.75)
	for i := b.TurnStart(b.Turns() - 1); i < b.TileCount(); i++ {
		c.Sprite(cellFrame, g.box(b.Laid(i).Point), 0, colour)
		colour = display.Cyan.Fade(0.25)
	}
}

func (v *view) drawChoice(c *display.Canvas, g grid) {
	choice := &v.choice
	for _, p := range choice.spots {
		c.Mark("spot", cellNumber(p), g.box(p))
		c.Sprite(dot, g.box(p).Scaled(0.17), 0, display.Violet.Fade(0.7))
	}
	if !choice.hasCell {
		return
	}
	box, colour := g.box(choice.Point), display.Violet
	if v.rules.board.Vacancy(choice.Point) != 0 {
		colour = display.Ink
	} else if choice.whole() {
		v.drawPreview(c, g)
	}
	if choice.hinted {
		colour = display.Green
	}
	c.Mark("cursor", cellNumber(choice.Point), box)
	if !v.aside {
		c.Glow(box, 8, 18, colour.Fade(0.55+0.35*display.Pulse(v.seconds(), 1)))
		c.Outline(box.Inset(-2), 10, 4, colour)
	}
	v.drawFault(c, g)
}

func (v *view) drawPreview(c *display.Canvas, g grid) {
	choice := &v.choice
	for i, p := range choice.preview.Forced {
		c.Sprite(well, g.box(p.Point), 0, wellColour)
		drawForced(c, g, p, i+1)
	}
	c.Sprite(well, g.box(choice.Point), 0, wellColour)
	drawTile(c, choice.Tile, g.box(choice.Point).Scaled(0.94+0.16*v.pop), display.White.Fade(0.9))
}

// drawFault points at what is wrong with the move in the preview.
func (v *view) drawFault(c *display.Canvas, g grid) {
	choice := &v.choice
	if choice.preview.Fault == board.Overfull {
		drawCross(c, g, choice.preview.Stuck)
	}
	for s := range board.Side(4) {
		colour, enters := v.rules.board.Entering(choice.Point, s)
		if choice.preview.Fault == board.Mismatch && enters && colour != choice.Tile.ColourAt(s) {
			drawClash(c, g, choice.Point, s)
		}
	}
}

// drawMoreBeyond puts an arrow on each side of the table beyond which there are tiles.
func (v *view) drawMoreBeyond(c *display.Canvas) {
	tiles, shown := v.rules.board.Bounds(), v.camera.now.visible().Inset(1)
	more := [...]bool{
		board.Top: tiles.Min.Y < shown.Min.Y, board.Right: tiles.Max.X > shown.Max.X,
		board.Bottom: tiles.Max.Y > shown.Max.Y, board.Left: tiles.Min.X < shown.Min.X,
	}
	for s := range board.Side(4) {
		if more[s] {
			badge := display.Around(table.Centre().Add(edge(s).Scale(table.W+20)), 30, 30)
			c.Sprite(dot, badge, 0, display.Violet)
			c.Sprite(display.RightIcon, badge.Scaled(0.75), edge(s).Angle(), display.Ground)
		}
	}
}

// drawBanner shows the result, or why a move is refused, on the half of the table that it does not concern.
func (v *view) drawBanner(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	switch fault := v.choice.preview.Fault; {
	case v.finale.named > 0:
		v.drawResult(c)
	case v.refusal.ticks > 0:
		c.Fade(float32(v.refusal.ticks) / 12)
		v.drawRefusal(c, v.refusal.fault, v.refusal.cell)
	case v.mayChoose() && (fault == board.Mismatch || fault == board.Overfull):
		v.drawRefusal(c, fault, v.choice.Point)
	}
}

func bannerBox(awayFrom, height float32) display.Rect {
	const margin = 14
	box := display.R(table.X+margin, table.Y+margin, table.W-2*margin, height)
	if awayFrom < table.Centre().Y {
		box.Y = table.Bottom() - margin - height
	}
	return box
}

func (v *view) drawRefusal(c *display.Canvas, fault board.Fault, cell image.Point) {
	box := bannerBox(v.camera.now.grid().box(cell).Centre().Y, 84)
	c.Round(box, display.ButtonRadius, alarmColour)
	c.Text(v.stage.Text(faultMessages[fault]), box.Pad(16, 4), display.Style{Size: 28, Color: display.Ground, Wrap: true})
}

func (v *view) drawResult(c *display.Canvas) {
	f, level := &v.finale, float32(0)
	for _, stretch := range f.track {
		level += v.camera.goal.grid().box(stretch.Point).Centre().Y / float32(len(f.track))
	}
	box := bannerBox(level, 116).Pad(50, 0)
	c.Zoom(box.Centre(), display.EaseBack(float32(f.named)/14))
	c.Glow(box, display.ButtonRadius, 22, display.Violet.Fade(0.7))
	c.Round(box, display.ButtonRadius, display.Panel)
	c.Outline(box, display.ButtonRadius, 3, display.Violet)
	c.Text(f.title, display.R(box.X+16, box.Y+10, box.W-32, 58), display.Style{Size: 46})
	c.Text(f.reason, display.R(box.X+16, box.Y+68, box.W-32, 36), display.Style{Size: 26, Color: display.Violet})
}
