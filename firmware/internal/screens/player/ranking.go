package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/internal/wire"
)

const (
	podium = 3
	topTen = 10

	narrowestLine = 420 // in a narrower box the points go under the name
)

// drawPlace draws a rank, counted from 0, on a disc if it earns a medal.
func drawPlace(c *display.Canvas, centre display.Vec, side float32, place int) {
	box, style := display.Around(centre, side, side), display.Style{Size: max(side*0.58, display.SmallestText), Color: ui.Night}
	if place < podium {
		c.RoundGradient(box, side/2, placeColour(place).Mix(display.White, 0.35), placeColour(place).Mix(ui.Night, 0.15))
	} else {
		box.X, box.W, style.Color = box.X-side, 3*side, display.Dim.Mix(display.Ink, 0.5)
	}
	c.Number("", int64(place+1), box, style)
}

// drawEntry draws one line of a leaderboard; a place past the entries is left open.
func drawEntry(c *display.Canvas, arcade *Arcade, box display.Rect, entries []wire.Entry, place int) {
	if place < len(entries) {
		drawLine(c, arcade, box, entries[place], place)
		return
	}
	defer c.Restore(c.Save())
	c.Fade(0.45)
	name := placeBefore(c, box, place)
	c.Fill(display.R(name.X, name.Centre().Y-1, 32, 3), display.Dim)
}

func drawLine(c *display.Canvas, arcade *Arcade, box display.Rect, entry wire.Entry, place int) {
	const twoLines = 60
	rest, name := placeBefore(c, box, place), arcade.PlayerName(entry.Player)
	if box.W < narrowestLine && box.H >= twoLines {
		rest = rest.Pad(0, max(rest.H-84, 0)/2)
		c.Text(name, rest.Row(0, 2, 0), display.Style{Size: 28, Align: display.Left})
		c.Number("", entry.Points, rest.Row(1, 2, 0), display.Style{Size: 30, Color: ui.Gold, Align: display.Left})
		return
	}
	rest.W -= 16
	points, rest := rest.CutRight(c.TextWidth(numberText(entry.Points), 30) + 12)
	c.Text(name, rest, display.Style{Size: 30, Align: display.Left})
	c.Number("", entry.Points, points, display.Style{Size: 30, Color: ui.Gold, Align: display.Right})
}

// placeBefore draws a place at the left of a line, and returns the rest of it.
func placeBefore(c *display.Canvas, line display.Rect, place int) display.Rect {
	side := min(line.H-8, 48)
	badge, rest := line.CutLeft(max(side, c.TextWidth(numberText(int64(place+1)), 28)) + 26)
	drawPlace(c, badge.Centre(), side, place)
	return rest
}

// twoColumns is where one of ten lines goes.
func twoColumns(box display.Rect, place int) display.Rect {
	const rows = topTen / 2
	return box.Column(place/rows, 2, ui.Gap).Row(place%rows, rows, 6)
}
