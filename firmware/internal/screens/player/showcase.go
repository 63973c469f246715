package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/internal/wire"
)

const frameWidth = 6

// drawFramedPoster draws a game's living picture in a frame of its colour.
func drawFramedPoster(c *display.Canvas, game *games.Game, box display.Rect, seconds float32) {
	c.Fill(box.Inset(frameWidth), display.Ground)
	illustrate(c, game.Poster, box.Inset(frameWidth-1), seconds)
	c.Outline(box, display.ButtonRadius, frameWidth+3, display.Ground.Mix(game.Accent, 0.75))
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
	const lowest, highest = 36, 64
	medals := [...]display.Color{display.Yellow, display.RGB(0xC9D1E8), display.Orange}
	top = top[:min(len(top), len(medals), int(box.H/lowest))]
	box = display.Around(box.Centre(), box.W, min(box.H, highest*float32(len(top))))
	for i, entry := range top {
		place, line := box.Row(i, len(top), 0).CutLeft(40)
		points := numberText(entry.Points)
		score, name := line.CutRight(min(c.TextWidth(points, 28), line.W/2))
		c.Disc(place.At(0.4, 0.5), 16, medals[i])
		c.Number("", int64(i+1), display.Around(place.At(0.4, 0.5), 32, 32), display.Style{Size: display.SmallestText, Color: display.Ground})
		c.Text(points, score, display.Style{Size: 28, Align: display.Right})
		drawShortened(c, p.PlayerName(entry.Player), name.Pad(4, 0), display.Style{Size: 28, Color: p.SoftInk(), Align: display.Left})
	}
}

// drawShortened cuts short what a player has typed, where even the smallest letters would not fit.
func drawShortened(c *display.Canvas, text string, box display.Rect, style display.Style) {
	for letters := []rune(text); len(letters) > 1 && c.TextWidth(text, display.SmallestText) > box.W; {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	c.Text(text, box, style)
}
