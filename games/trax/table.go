package trax

import (
	"image"

	"marquee/display"
	"marquee/games/scenery"
	"marquee/games/trax/board"
)

var (
	paleWood, deepWood = display.RGB(0xEDC58A), display.RGB(0xD9A262)
	rimColour          = display.RGB(0xA9743F)
	spotColour         = display.RGB(0x4B1F94)
	lastTurnColour     = display.Cyan
)

// drawWood draws a board of pale wood in a frame.
func drawWood(c *display.Canvas, box display.Rect, frame float32) {
	inside := box.Inset(frame)
	c.Gradient(display.R(box.X, box.Bottom(), box.W, 10), night.Fade(0.6), night.Fade(0))
	for s, shade := range [...]uint32{0x8E4A34, 0x57281F, 0x3F1B1A, 0x733829} { // clockwise from the top, which the lamp lights
		corners := [...]display.Vec{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}}
		from, to := corners[s], corners[(s+1)%4]
		scenery.Flat(c, display.RGB(shade), box.At(from.X, from.Y), box.At(to.X, to.Y), inside.At(to.X, to.Y), inside.At(from.X, from.Y))
	}
	c.Gradient(inside, paleWood, deepWood)
	for i := range int(inside.H / 18) {
		from, down := 0.6*display.Scatter(i, 0), (float32(i)+display.Scatter(i, 1))*18/(inside.H+4)
		start, end := inside.At(from, down), inside.At(from+0.4, down)
		scenery.Flat(c, rimColour.Fade(0.2), start, start.Lerp(end, 0.4).Add(display.V(0, 3)), end)
	}
}

// cellNumber names a cell in the canvas's marks.
func cellNumber(p image.Point) int { return p.Y*1000 + p.X }

// mark names a cell, and in another way where it is seen from afar, so that a tap there zooms in.
func (g grid) mark(c *display.Canvas, name, farName string, p image.Point) {
	if g.side < fingerCell {
		name = farName
	}
	c.Mark(name, cellNumber(p), g.box(p))
}

func (v *view) drawTable(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.Clip(v.layout.table.Inset(-4))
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

// drawWells draws only the rims between the cells, which cover a fifth of what their floors would.
func (v *view) drawWells(c *display.Canvas, g grid) {
	defer c.Restore(c.Save())
	cells := v.camera.now.visible().Intersect(v.room())
	corner, width := g.box(cells.Min), g.side*rimWidth
	whole := display.R(corner.X, corner.Y, g.side*float32(cells.Dx()), g.side*float32(cells.Dy())).Inset(-width / 2)
	v.shadeBeyond(c, whole)
	c.Clip(whole)
	for x := range cells.Dx() + 1 {
		c.Fill(display.R(whole.X+float32(x)*g.side, whole.Y, width, whole.H), rimColour)
	}
	for y := range cells.Dy() + 1 {
		c.Fill(display.R(whole.X, whole.Y+float32(y)*g.side, whole.W, width), rimColour)
	}
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		for x := cells.Min.X; x <= cells.Max.X; x++ {
			p := image.Pt(x, y)
			if p.In(cells) {
				g.mark(c, "cell", "far cell", p)
			}
			if g.side >= readableCell {
				c.Stamp(rimCrossing, g.box(p).At(0, 0), g.side/largeTile, rimColour)
			}
		}
	}
}

// shadeBeyond darkens the table where no tile can ever come.
func (v *view) shadeBeyond(c *display.Canvas, cells display.Rect) {
	all := v.layout.table.Inset(-4)
	for _, strip := range stripsRound(cells.Intersect(all), all) {
		c.Fill(strip, rimColour)
	}
}

func (v *view) drawTiles(c *display.Canvas, g grid) {
	b, landed := v.rules.Board, int(v.fallen)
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
	} else if b.Turns() > 0 && !v.rules.Over() {
		v.drawLastTurn(c, g)
	}
}

// drawLastTurn frames the tile that was played, and more faintly those that it forced.
func (v *view) drawLastTurn(c *display.Canvas, g grid) {
	b := v.rules.Board
	colour := lastTurnColour
	for i := b.TurnStart(b.Turns() - 1); i < b.TileCount(); i++ {
		c.Sprite(cellFrame, g.box(b.Laid(i).Point), 0, colour)
		colour = lastTurnColour.Fade(0.3)
	}
}

func (v *view) drawChoice(c *display.Canvas, g grid) {
	choice := &v.choice
	for _, p := range choice.spots {
		g.mark(c, "spot", "far spot", p)
		if !choice.fills(p) {
			c.Sprite(dot, g.box(p).Scaled(0.22), 0, spotColour)
		}
	}
	if !choice.hasCell {
		return
	}
	box, colour := g.box(choice.Point), display.Violet
	if v.rules.Board.Vacancy(choice.Point) != 0 {
		colour = display.Ink
	} else if choice.whole() {
		v.drawPreview(c, g)
	}
	if choice.hinted {
		colour = display.Green
	}
	c.Mark("cursor", cellNumber(choice.Point), box)
	if !v.aside {
		drawCursor(c, box, colour)
	}
	if choice.hinted {
		badge := display.Around(box.At(0.95, 0.05), 34, 34)
		c.Sprite(dot, badge, 0, colour)
		c.Sprite(hintIcon, badge.Scaled(0.72), 0, night)
	}
	v.drawFault(c, g)
}

// drawCursor is both dark and light, to show on wood and on tiles.
func drawCursor(c *display.Canvas, box display.Rect, colour display.Color) {
	c.Outline(box.Inset(-7), 16, 11, night)
	c.Outline(box.Inset(-4), 13, 5, colour)
}

func (v *view) drawPreview(c *display.Canvas, g grid) {
	choice := &v.choice
	for i, p := range choice.preview.Forced {
		drawForced(c, g, p, i+1)
	}
	drawTile(c, choice.Tile, g.box(choice.Point).Scaled(0.94+0.16*v.pop), display.White.Fade(0.9))
}

// drawFault points at what is wrong with the move in the preview.
func (v *view) drawFault(c *display.Canvas, g grid) {
	choice := &v.choice
	if choice.preview.Fault == board.Overfull {
		drawCross(c, g, choice.preview.Stuck)
	}
	for s := range board.Side(4) {
		colour, enters := v.rules.Board.Entering(choice.Point, s)
		if choice.preview.Fault == board.Mismatch && enters && colour != choice.Tile.ColourAt(s) {
			drawClash(c, g, choice.Point, s)
		}
	}
}

// drawMoreBeyond puts an arrow on each side of the table beyond which there are tiles.
func (v *view) drawMoreBeyond(c *display.Canvas) {
	tiles, shown := v.rules.Board.Bounds(), v.camera.now.visible().Inset(1)
	more := [...]bool{
		board.Top: tiles.Min.Y < shown.Min.Y, board.Right: tiles.Max.X > shown.Max.X,
		board.Bottom: tiles.Max.Y > shown.Max.Y, board.Left: tiles.Min.X < shown.Min.X,
	}
	for s := range board.Side(4) {
		if more[s] {
			badge := display.Around(v.layout.table.Inset(-6).At(0.5+edge(s).X, 0.5+edge(s).Y), 34, 34)
			c.Sprite(dot, badge, 0, display.Violet)
			c.Sprite(display.RightIcon, badge.Scaled(0.75), edge(s).Angle(), display.Ground)
		}
	}
}
