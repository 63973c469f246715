package trax

import (
	"image"

	"marquee/display"
	"marquee/games/trax/board"
)

// What is drawn over the tiles, in the game and in the help alike.

var (
	glowColours = [2]display.Color{board.White: display.RGB(0x8FA8FF), board.Red: display.RGB(0xFF5A4A)}
	alarmColour = display.Amber // not red, which is a player's
)

// lighting is a winning track.
type lighting struct {
	track  []board.Stretch
	colour board.Colour
	isLoop bool
}

func lightingOf(b *board.Board) (l lighting) {
	l.colour, _ = b.Winner()
	l.track, l.isLoop = b.WinningTrack()
	return l
}

// head returns where the light is after so many tiles. It goes round again at the end.
func (l *lighting) head(g grid, tiles float32) display.Vec {
	whole := int(tiles)
	stretch := l.track[whole%len(l.track)]
	return g.at(stretch.Point, alongTrack(stretch, tiles-float32(whole)))
}

// draw lights the track over so many of its tiles, at full brightness whatever is dimmed around it.
func (l *lighting) draw(c *display.Canvas, g grid, tiles float32) {
	if len(l.track) == 0 || tiles <= 0 {
		return
	}
	defer c.Restore(c.Save())
	c.On(display.Light)
	for i, s := range l.track {
		glow := trackGlows[board.Joining(board.White, s.From, s.To)]
		c.Sprite(glow, g.box(s.Point), 0, glowColours[l.colour].Fade(0.65*display.EaseInOut(tiles-float32(i))))
	}
	head := l.head(g, tiles)
	c.Halo(head, g.side*0.6, glowColours[l.colour].Fade(0.8))
	c.Halo(head, g.side*0.25, display.White)
}

// drawForced draws a tile that a move would force, with its place in the chain.
func drawForced(c *display.Canvas, g grid, p board.Placement, number int) {
	box := g.box(p.Point)
	drawTile(c, p.Tile, box.Scaled(0.92), display.White.Fade(0.55))
	if g.side >= readableCell {
		badge := display.Around(box.Centre(), 32, 32)
		c.Sprite(dot, badge, 0, display.Violet)
		c.Number("", int64(number), badge.Pad(-8, 0), display.Style{Size: display.SmallestText, Color: display.Ground})
	}
}

// drawCross marks a cell that can take no tile.
func drawCross(c *display.Canvas, g grid, p image.Point) {
	c.Sprite(well, g.box(p), 0, night.Fade(0.85))
	c.Sprite(cellFrame, g.box(p), 0, alarmColour)
	c.Sprite(display.CrossIcon, g.box(p).Scaled(0.6), 0, alarmColour)
}

// drawClash marks an edge on which two colours meet.
func drawClash(c *display.Canvas, g grid, p image.Point, s board.Side) {
	badge := display.Around(g.at(p, edge(s)), g.side*0.42, g.side*0.42)
	c.Sprite(dot, badge, 0, alarmColour)
	c.Sprite(display.CrossIcon, badge.Scaled(0.75), 0, display.Ground)
}
