package bricks

import (
	"unicode"
	"unicode/utf8"

	"marquee/display"
	"marquee/games/bricks/scenery"
)

// drawPoster shows a ball that knocks bricks out of a wall over the city.
func drawPoster(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	const rows, flightSeconds = 4, 1.3
	scenery.City.Draw(c, box, seconds)
	c.Clip(box)
	size := display.Clamp(min(box.W/5.5, box.H/5), 36, 120)
	columns := int(box.W/size) | 1
	wall := display.R(box.X+4, box.Y+size/5, box.W-8, rows*size*0.46)
	brick := func(row, column int) display.Rect {
		return wall.Row(row, rows, size/16).Column(column, columns, size/16)
	}
	target := func(flight int) int { return (flight*3 + 1) % columns }
	floor := box.At(0, 0.64).Y
	landing := func(flight int) display.Vec {
		return display.V(box.At(0.25+0.5*display.Scatter(flight, 0), 0).X, floor)
	}
	ball := func(time float32) display.Vec {
		flight, phase := int(time), display.Fraction(time)
		top := brick(rows-1, target(flight)).At(0.5, 1)
		if phase < 0.5 {
			return landing(flight).Lerp(top, 2*phase)
		}
		return top.Lerp(landing(flight+1), 2*phase-1)
	}

	time := seconds/flightSeconds + 2.62
	last, since := int(time-0.5), display.Fraction(time-0.5)
	for row := range rows {
		for column := range columns {
			place, colour := brick(row, column), palette[row+row/3]
			switch {
			case row == rows-1 && column == target(last):
				drawBurst(c, place, colour, since)
			case row < rows-1 || column != target(last-1):
				c.Sky(place, colour.Mix(display.White, 0.55), colour, colour, colour.Mix(display.Ground, 0.35))
			}
		}
	}
	var path [8]display.Vec
	for age := range path {
		path[age] = ball(time - float32(age)/40)
	}
	paddle := landing(int(time)).Lerp(landing(int(time)+1), display.EaseInOut(1.2*display.Fraction(time)))
	drawComet(c, path[:], size/60, display.Yellow)
	c.Halo(path[0], size*0.55, display.Yellow)
	c.Stamp(ballSprite, path[0], size/60, display.White)
	c.Zoom(paddle, size/70)
	drawPaddle(c, display.Around(paddle.Add(display.V(0, 20)), 130, 20), display.Cyan)
}

// drawBurst shows a brick's pieces, some share of the way through their flight.
func drawBurst(c *display.Canvas, brick display.Rect, colour display.Color, age float32) {
	const pieces = 9
	for i := range pieces {
		angle := display.Turn * float32(i) / pieces
		at := brick.Centre().Add(display.Polar(angle, brick.W*(0.2+display.EaseOut(age)*display.Lerp(0.4, 1, display.Scatter(i, 0))))).Add(display.V(0, brick.W*age*age))
		corner := func(n float32) display.Corner {
			return display.Corner{At: at.Add(display.Polar(angle+5*age+n*display.Turn/3, brick.H/2.6*(1-age))), Color: colour.Mix(display.White, 0.3*n)}
		}
		c.Facet(corner(0), corner(1), corner(2))
	}
}

// drawLogo sets each letter on a brick of its own, and sends a wave through them.
func drawLogo(c *display.Canvas, title string, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Fit(display.R(0, 0, 6+59*float32(utf8.RuneCountInString(title)), 104), box)
	i := -1
	for _, letter := range title {
		i++
		colour := palette[i%len(palette)]
		brick := display.R(3+59*float32(i), 20-14*display.EaseInOut(4*display.Pulse(seconds-float32(i)/9, 0.45)-3)+4*float32(i%2), 59, 72)
		c.Round(brick.Inset(-3), 12, display.Ground)
		c.RoundGradient(brick.Inset(1), 9, colour.Mix(display.White, 0.35), colour.Mix(display.Ground, 0.2))
		c.Lettering(string(unicode.ToUpper(letter)), brick.Pad(4, 11), display.Letters{Top: display.White, Bottom: display.White, Edge: display.Ground, Depth: 0.05})
	}
}
