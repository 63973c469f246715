package trains

import (
	"marquee/display"
	"marquee/games/trains/level"
)

// The poster shows a train from the side, facing right. Each part is drawn about a point on the rail.
// They are made of plain shapes, so that they are sharp at any size and need no painting.

var (
	engineRed = display.RGB(0xE5384A)
	cream     = display.RGB(0xFFF3D6)
	xy        = display.V
)

const coachLength = 74

// panel is a box that is shaded from top to bottom, and moves by less than a pixel.
func panel(c *display.Canvas, box display.Rect, top, bottom display.Color) { c.Sky(box, top, bottom) }

func darker(colour display.Color, by float32) display.Color { return colour.Mix(iron, by) }

func drawEngineProfile(c *display.Canvas, at display.Vec, seconds float32) {
	defer c.Restore(c.Save())
	c.Move(at)
	turn := seconds * 7
	c.Polygon([]display.Vec{xy(46, -21), xy(53, -21), xy(67, -2), xy(50, -2)}, brass)
	c.Polygon([]display.Vec{xy(31, -52), xy(25, -76), xy(45, -76), xy(39, -52)}, iron)
	panel(c, display.R(23, -80, 24, 5), cream, brass)
	c.Disc(xy(6, -55), 9, brass)
	c.Disc(xy(44, -38), 13, iron)
	c.Sky(display.R(-22, -55, 56, 33), engineRed, engineRed.Mix(display.White, 0.35), engineRed, darker(engineRed, 0.3), darker(engineRed, 0.55))
	c.Sky(display.R(33, -55, 14, 33), iron, iron.Mix(display.White, 0.3), iron, iron)
	for _, band := range [...]float32{-9, 14, 31} {
		panel(c, display.R(band, -55, 3, 33), cream, darker(brass, 0.3))
	}
	c.Disc(xy(52, -55), 5, cream)
	panel(c, display.R(-58, -70, 37, 50), engineRed, darker(engineRed, 0.35))
	panel(c, display.R(-52, -64, 25, 21), cream, brass)
	c.Disc(xy(-38, -53), 5.5, iron) // the driver
	panel(c, display.R(-44, -60, 14, 4), iron, iron)
	panel(c, display.R(-45, -48, 14, 5), iron, iron)
	c.Polygon([]display.Vec{xy(-64, -69), xy(-59, -77), xy(-20, -77), xy(-15, -69)}, iron)
	panel(c, display.R(-66, -24, 120, 8), iron, iron)
	for _, x := range [...]float32{-39, -6} {
		drawWheel(c, xy(x, -15), 15, turn)
	}
	for _, x := range [...]float32{21, 40} {
		drawWheel(c, xy(x, -8.5), 8.5, turn*15/8.5)
	}
	crank := display.Polar(turn, 8)
	c.Stroke([]display.Vec{xy(-39, -15).Add(crank), xy(-6, -15).Add(crank), xy(26, -20)}, false, 3.2, cream)
}

func drawWheel(c *display.Canvas, at display.Vec, radius, turn float32) {
	c.Disc(at, radius, iron)
	c.Ring(at, radius*0.8, radius*0.16, engineRed)
	for spoke := range 3 {
		reach := display.Polar(turn+float32(spoke)*display.Turn/6, radius*0.78)
		c.Line(at.Sub(reach), at.Add(reach), radius*0.13, engineRed)
	}
	c.Disc(at, radius*0.24, brass)
}

// drawCoachProfile is cut to the clip, so a train may be longer than its picture.
func drawCoachProfile(c *display.Canvas, at display.Vec, colour level.Colour, seconds float32) {
	defer c.Restore(c.Save())
	c.Move(at)
	paint := looks[colour].colour
	for _, x := range [...]float32{-20, 20} {
		c.Cloud(display.Around(xy(x, -8), 16, 16), iron, iron)
		c.Cloud(display.Around(xy(x, -8), 6, 6), brass, brass)
	}
	c.Move(xy(0, 0.9*display.Sin(seconds*9+at.X)))
	panel(c, display.R(-coachLength/2, -19, coachLength, 5), iron, iron)
	panel(c, display.R(-33, -56, 66, 40), paint.Mix(display.White, 0.15), darker(paint, 0.25))
	panel(c, display.R(-33, -27, 66, 2.5), cream, cream)
	roof := func(x, y float32) display.Corner { return display.Corner{At: xy(x, y), Color: iron} }
	c.Facet(roof(-36, -55), roof(-30, -63), roof(30, -63), roof(36, -55))
	for seat := range 3 {
		window := display.Around(xy(20*float32(seat-1), -41), 15, 18)
		panel(c, window, cream, brass)
		if (seat+int(colour))%3 != 0 {
			c.Cloud(display.Around(window.At(0.5, 0.52), 8, 8), iron, iron)
			panel(c, display.R(window.X+2.5, window.Bottom()-5, 10, 5), iron, iron)
		}
	}
}

// drawPlume blows smoke from a chimney to a place downwind, where it has gone.
func drawPlume(c *display.Canvas, chimney, downwind display.Vec, size, seconds float32) {
	const puffs = 12
	for i := puffs - 1; i >= 0; i-- {
		age, puff := (float32(i)+display.Fraction(seconds*4))/puffs, int(seconds*4)-i
		at := chimney.Add(xy(downwind.X*age, downwind.Y*display.EaseOut(age)*display.Lerp(0.8, 1.1, display.Scatter(puff, 0))))
		across := size * display.Lerp(0.25, 1, display.EaseOut(age*1.2)) * display.Lerp(0.8, 1.1, display.Scatter(puff, 1))
		c.Cloud(display.Around(at, across*1.15, across), display.White.Fade(1.8*(1-age)), cream.Fade(1.2*(1-age)))
	}
}
