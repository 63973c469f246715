package owner

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
)

// drawWelcome shows the product's own sign, since the guide comes before an owner has made the cabinet theirs.
func drawWelcome(c *display.Canvas, box display.Rect, seconds float32) {
	ui.OwnBrand.DrawSign(c, display.Around(box.Centre(), min(box.W, 720), min(box.H, 260)).Scaled(0.9).Fitted(display.V(3.3, 1)), seconds, 0)
}

// drawThisWayUp shows a screen of the canvas's own shape.
func drawThisWayUp(c *display.Canvas, box display.Rect, seconds float32) {
	screen := box.Inset(16).Fitted(c.Whole().Size())
	c.Round(screen, 24, display.Panel)
	c.Outline(screen, 24, 4, display.Dim)
	defer c.Restore(c.Save())
	c.Fit(artBox, screen)
	tip := display.V(0, -70-14*display.Pulse(seconds, 0.7))
	c.Polygon([]display.Vec{tip, tip.Add(display.V(62, 70)), tip.Add(display.V(-62, 70))}, accent)
	c.Fill(display.R(tip.X-22, tip.Y+66, 44, 80), accent)
}

// artBox is what the pictures below are drawn in, before they are fitted.
var artBox = display.R(-150, -150, 300, 300)

func drawRipples(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Fit(artBox, box)
	c.Disc(display.Vec{}, 28, accent)
	for ring := range 3 {
		age := display.Fraction(seconds/2 + float32(ring)/3)
		c.Arc(display.Vec{}, 30+110*age, 0, display.Turn, 5, accent.Fade(1-age))
	}
}

func drawWaves(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Fit(artBox, box)
	source := display.V(0, 90)
	c.Disc(source, 16, accent)
	for wave := range 3 {
		strength := display.Pulse(seconds-float32(wave)/4, 0.5)
		c.Arc(source, 56*float32(wave+1), display.Turn*5/8, display.Turn/4, 20, display.Raised.Mix(accent, strength))
	}
}

func drawPadlock(c *display.Canvas, box display.Rect, _ float32) {
	defer c.Restore(c.Save())
	c.Fit(artBox, box)
	c.Arc(display.V(0, -50), 52, display.Turn/2, display.Turn/2, 22, display.Dim)
	c.Line(display.V(-52, -51), display.V(-52, -20), 22, display.Dim)
	c.Line(display.V(52, -51), display.V(52, -20), 22, display.Dim)
	c.Polygon([]display.Vec{{X: -80, Y: -24}, {X: 80, Y: -24}, {X: 90, Y: -14}, {X: 90, Y: 100}, {X: 80, Y: 110}, {X: -80, Y: 110}, {X: -90, Y: 100}, {X: -90, Y: -14}}, accent)
	c.Disc(display.V(0, 28), 18, display.Ground)
	c.Line(display.V(0, 28), display.V(0, 76), 14, display.Ground)
}

func drawClock(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Fit(artBox, box)
	c.Disc(display.Vec{}, 126, display.Panel)
	c.Ring(display.Vec{}, 126, 6, accent)
	for hour := range 12 {
		c.Line(display.Polar(float32(hour)*display.Turn/12, 98), display.Polar(float32(hour)*display.Turn/12, 112), 5, display.Dim)
	}
	c.Line(display.Vec{}, display.Polar(display.Turn*0.6+seconds/24, 58), 10, display.Ink)
	c.Line(display.Vec{}, display.Polar(display.Turn*0.9+seconds/2, 90), 6, display.Ink)
	c.Disc(display.Vec{}, 10, accent)
}

func drawKnob(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Fit(artBox, box)
	c.Disc(display.Vec{}, 116, display.Raised)
	for groove := range 24 {
		angle := float32(groove)*display.Turn/24 + seconds
		c.Line(display.Polar(angle, 98), display.Polar(angle, 116), 6, display.Dim)
	}
	c.Disc(display.Polar(seconds, 62), 14, accent)
}
