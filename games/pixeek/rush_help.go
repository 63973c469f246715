package pixeek

import (
	"marquee/display"
	"marquee/games/pixeek/rules/hunt"
)

// drawClockHelp drains the clock, and feeds it as each picture is found.
func drawClockHelp(c *display.Canvas, seconds float32) {
	const period = 1.8
	found, phase := int(seconds/period)%len(posterPictures), display.Fraction(seconds/period)
	bar, rest := sheet.CutTop(40)
	full := 0.45 + 0.4*min(display.EaseOut(8*phase), 1-phase)
	drawSand(c, bar, full, full, display.Green)
	rest = rest.Inset(8).Fitted(display.V(1, 1))
	for i, picture := range posterPictures {
		var pop float32
		if i == found {
			pop = max(1-2*phase, 0)
		}
		drawSample(c, picture, rest.Row(i/2, 2, 12).Column(i%2, 2, 12), pop)
	}
}

func drawRoundsHelp(c *display.Canvas, seconds float32) {
	for row, kind := range [...]hunt.Kind{hunt.Differences, hunt.Odd, hunt.Shared} {
		signs[kind](c, sheet.Row(row, 3, 12), seconds)
	}
}

// drawPrizeHelp is the owl, who has seen a golden card.
func drawPrizeHelp(c *display.Canvas, seconds float32) {
	card := display.R(166, 14, 120, 128)
	owl{gaze: display.V(0.7, -0.7)}.draw(c, display.R(0, 110, 186, 190))
	c.Glow(card, 14, 12, display.Yellow.Fade(display.Pulse(seconds, 1)))
	c.RoundGradient(card, 14, goldLeaf, display.Amber)
	c.Sprite(posterPictures[2], pictureOn(card), 0.1*display.Sin(4*seconds), display.White)
	for i := range hunt.Hints {
		c.Stamp(lens, display.V(240, 184+44*float32(i)), 0.8, accent)
	}
}
