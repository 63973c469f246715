package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/scenery"
)

// drawPoster is the owl at the fair, among cards that it finds one after another.
func drawPoster(c *display.Canvas, box display.Rect, seconds float32) {
	const findSeconds = 1.7
	scene, lawn := scenery.PosterScene(box)
	fair.paint(c, scene, seconds, accent, 0)
	c.Sky(lawn, fair.deep, fair.deep.Mix(ink, 0.7))

	size := min(0.72*scene.H, 0.7*scene.W, 0.46*scene.H+0.12*scene.W)
	perch, side := display.R(scene.Centre().X-size/2, scene.Y+0.95*scene.H-size, size, size), 0.44*size
	reach := display.V(min(scene.W/2-0.68*side, 1.5*size), min(perch.Centre().Y-scene.Y-0.8*side, 1.3*size))
	var cards [len(posterPictures)]display.Rect
	for i, way := range [...]display.Vec{{X: -1, Y: -0.2}, {X: 0.58, Y: -1}, {X: -0.58, Y: -0.94}, {X: 1, Y: -0.26}} {
		way.Y -= display.Clamp(0.75-reach.X/size, 0, 0.4) * (1 + way.Y) * 1.6 // over the owl's shoulders, where the box is narrow
		bob := 0.05 * side * display.Sin(1.5*seconds+float32(2*i))
		cards[i] = display.Around(perch.Centre().Add(display.V(way.X*reach.X, way.Y*reach.Y+bob)), side, side)
	}
	found, phase := int(seconds/findSeconds)%len(cards), display.Fraction(seconds/findSeconds)
	pop := display.EaseBack(5*phase-2) * (1 - display.EaseInOut(5*phase-4))
	owl{gaze: cards[found].Centre().Sub(perch.Centre()).Unit(), joy: 0.45 * pop}.draw(c, perch)
	c.Ring(cards[found].Centre(), 0.6*side, side/14, display.White.Fade(pop))
	for i, card := range cards {
		var swell float32
		if i == found {
			swell = pop
		}
		tilt := (0.16 - 0.32*float32(i%2)) * (1 - 1.6*swell)
		c.Sprite(largeCard, card.Scaled(0.94).Moved(display.V(0, side/20)), tilt, ink.Fade(0.5))
		c.Sprite(largeCard, card.Scaled(0.94), tilt, cardColour.Mix(display.Yellow, swell))
		c.Sprite(posterPictures[i], card.Scaled(0.76+0.3*swell), tilt, display.White)
	}
}

// logo has the owl's eye look out from the dot of the I.
var logo = games.Sketch(display.R(0, 0, 480, 160), func(c *display.Canvas, seconds float32) {
	c.Lettering("PIXEEK", display.R(0, 40, 480, 120), display.Letters{Top: display.RGB(0xFFF6C0), Bottom: accent, Edge: ink, Depth: 0.08})
	owl{gaze: display.V(display.Clamp(3*display.Sin(1.3*seconds+0.6), -1, 1), 0.25)}.drawGlass(c, display.V(107, 26), 25)
}).AsLogo()
