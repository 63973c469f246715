package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/internal/wire"
)

// drawFramedPoster draws a game's living picture in a frame of its colour.
func drawFramedPoster(c *display.Canvas, game *games.Game, box display.Rect, seconds float32) {
	drawPoster(c, game, box, seconds)
	drawFrame(c, box, game.Accent, false, seconds)
}

// beside parts a box along its longer side, into a share of it and the rest.
func beside(box display.Rect, share float32) (first, second display.Rect) {
	if box.Tall() {
		first, second = box.CutTop(box.H * share)
		first.H -= ui.Gap
	} else {
		first, second = box.CutLeft(box.W * share)
		first.W -= ui.Gap
	}
	return first, second
}

// drawScoresToBeat lists as many of a board's first three as a box has lines for.
func (p *page) drawScoresToBeat(c *display.Canvas, box display.Rect, top []wire.Entry) {
	const most, lowest, highest = 3, 36, 64
	top = top[:min(len(top), most, int(box.H/lowest))]
	box = display.Around(box.Centre(), box.W, min(box.H, highest*float32(len(top))))
	for i, entry := range top {
		place, line := box.Row(i, len(top), 0).CutLeft(40)
		points := numberText(entry.Points)
		score, name := line.CutRight(min(c.TextWidth(points, 28), line.W/2))
		c.Disc(place.At(0.4, 0.5), 16, placeColour(i))
		c.Number("", int64(i+1), display.Around(place.At(0.4, 0.5), 32, 32), display.Style{Size: display.SmallestText, Color: display.Ground})
		c.Text(points, score, display.Style{Size: 28, Align: display.Right})
		drawShortened(c, p.PlayerName(entry.Player), name.Pad(4, 0), display.Style{Size: 28, Color: p.SoftInk(), Align: display.Left})
	}
}

// drawShortened cuts short what a player has typed, where even the smallest letters would not fit.
func drawShortened(c *display.Canvas, text string, box display.Rect, style display.Style) {
	c.Text(shortened(c, text, box.W), box, style)
}
