package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules/hunt"
)

// signCards is a sign's width, in cards.
const signCards = 2.2

var signSheet = display.R(0, 0, 220, 100)

// signs explain the rounds that have no cards to show. They use plain shapes, which nobody will look for in the scene.
var signs = [hunt.Kinds]games.Illustration{
	hunt.Differences: games.Sketch(signSheet, drawDifferencesSign),
	hunt.Odd:         games.Sketch(signSheet, drawOddSign),
	hunt.Shared:      games.Sketch(signSheet, drawSharedSign),
}

var signInk = display.RGB(0x7A4A8C)

// drawSignAnswer is the shape that a sign is about, with a ring that closes on it.
func drawSignAnswer(c *display.Canvas, icon *display.Sprite, at display.Vec, seconds float32) {
	closed := display.EaseOut(4 * display.Fraction(seconds/1.6))
	c.Stamp(icon, at, 0.75, signInk)
	c.Ring(at, display.Lerp(30, 21, closed), 4.5, display.RGB(0x12A058).Fade(closed))
}

func drawDifferencesSign(c *display.Canvas, seconds float32) {
	for side, odd := range [...]*display.Sprite{display.StarIcon, display.HeartIcon} {
		page := signSheet.Column(side, 2, 8)
		c.Round(page, 8, paper)
		c.Disc(page.At(0.26, 0.28), 13, signInk)
		c.Fill(display.Around(page.At(0.26, 0.72), 25, 25), signInk)
		drawSignAnswer(c, odd, page.At(0.7, 0.5), seconds)
	}
}

func drawOddSign(c *display.Canvas, seconds float32) {
	const columns, loner = 4, 6
	c.Round(signSheet, 14, paper)
	for i := range 2 * columns {
		at := signSheet.Pad(8, 6).Row(i/columns, 2, 0).Column(i%columns, columns, 0).Centre()
		if i == loner {
			drawSignAnswer(c, display.StarIcon, at, seconds)
		} else {
			c.Disc(at, 13, signInk)
		}
	}
}

func drawSharedSign(c *display.Canvas, seconds float32) {
	left, right := signSheet.Column(0, 2, 8).Centre(), signSheet.Column(1, 2, 8).Centre()
	c.Disc(left, 50, paper)
	c.Disc(right, 50, paper)
	c.Disc(left.Add(display.V(-18, -20)), 11, signInk)
	c.Stamp(display.HeartIcon, left.Add(display.V(-17, 21)), 0.62, signInk)
	c.Fill(display.Around(right.Add(display.V(18, -19)), 20, 20), signInk)
	c.Stamp(display.PlayIcon, right.Add(display.V(18, 20)), 0.7, signInk)
	drawSignAnswer(c, display.StarIcon, left.Add(display.V(21, 0)), seconds)
	drawSignAnswer(c, display.StarIcon, right.Add(display.V(-21, 0)), seconds)
}
