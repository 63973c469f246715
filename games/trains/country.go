package trains

import (
	"marquee/display"
	"marquee/display/wash"
	"marquee/games/trains/level"
)

// drawGround shades rolling land, over which the shadows of clouds pass.
func (t *theme) drawGround(c *display.Canvas, box display.Rect, seconds float32) {
	wind := xy(-0.035, 0.012).Scale(seconds)
	wash.Draw(c, box, display.Vec{}, 64, func(at display.Vec) display.Color {
		sunny := t.ground.Mix(t.sunlit, wash.Noise(at.Scale(1.0/170), 1))
		return darker(sunny, 0.24*display.EaseInOut(3*wash.Noise(at.Scale(1.0/330).Add(wind), 2)-1.5))
	})
}

// drawHorizon fills a box above the land with sky, mountains and a balloon.
func (t *theme) drawHorizon(c *display.Canvas, box display.Rect, seconds float32) {
	if box.H <= 0 {
		return
	}
	defer c.Restore(c.Save())
	c.Clip(box)
	c.Sky(box, t.sky[:]...)
	if t.lamps {
		c.Stars(box, int(box.W*box.H/2400), seconds, display.Vec{}, display.White)
	}
	sun := box.At(0.72, 0.3)
	c.Cloud(display.Around(sun, 150, 150), cream.Fade(0.4), cream.Fade(0))
	c.Cloud(display.Around(sun, 36, 36), display.White, cream)
	drawClouds(c, box.Row(0, 2, 0), seconds, t.daylight.Fade(0.6))
	low := func(height float32) display.Rect {
		strip, _ := box.CutBottom(height)
		return strip
	}
	drawPeaks(c, display.R(box.X, box.Y+box.H*0.16, box.W, min(box.H*1.6, 300)), 0, darker(t.sky[0], 0.25).Mix(t.hill, 0.3), t.sky[2].Mix(t.sky[1], 0.4))
	balloon := box.Pad(-30, 0).At(display.Fraction(0.2+seconds/140), 0.36+0.06*display.Sin(seconds/2))
	c.Cloud(display.Around(balloon, 28, 32), cream, engineRed)
	panel(c, display.Around(balloon.Add(xy(0, 18)), 7, 12), engineRed, iron)
	drawHills(c, low(box.H*0.3), 0, t.sunlit.Mix(t.sky[2], 0.3), t.sunlit)
	drawPines(c, low(24), 0, darker(t.crowns[1], 0.3))
}

// crop is one cell of a ploughed field.
type crop struct {
	box     display.Rect
	colour  display.Color
	upright bool // its furrows
}

// newCrop leaves a headland round each plot of four cells.
func newCrop(cell level.Cell, colour display.Color, upright bool) crop {
	const headland = 6
	corner := xy(float32(cell.X*level.CellSide+headland*(1-cell.X&1)), float32(cell.Y*level.CellSide+headland*(1-cell.Y&1)))
	return crop{display.R(corner.X, corner.Y, level.CellSide-headland, level.CellSide-headland), colour, upright}
}

func (p *crop) draw(c *display.Canvas) {
	const furrows = 8
	for i := range furrows {
		strip := p.box.Row(i, furrows, 0)
		if p.upright {
			strip = p.box.Column(i, furrows, 0)
		}
		c.Fill(strip, darker(p.colour, 0.14*float32(i%2)))
	}
}

// drawOrnament lets trees sway, sheep graze, sails turn and windows shine.
func (land *landscape) drawOrnament(c *display.Canvas, item *ornament, seconds float32) {
	at := item.at
	switch item.sprite {
	case treeSprite, pineSprite:
		at.X += display.Sin(seconds * 1.3)
	case sheepSprite:
		at = at.Add(xy(7*display.Sin(seconds*0.2), -4*max(display.Sin(seconds*5), 0)*max(5*display.Sin(seconds*0.4)-4, 0)))
	case houseSprite:
		if land.colours.lamps {
			c.Halo(at.Add(xy(6, 14)), 52, brass.Fade(0.55))
		}
	}
	c.Stamp(item.sprite, at, item.scale, item.tint)
	if item.sprite == millSprite {
		lay(c, sailsSprite, at.Sub(xy(0, 14)), display.Polar(seconds*0.9, 1), item.tint)
	}
}

// drawWeather lets the season's petals, leaves, snow or fireflies drift through a box.
func (t *theme) drawWeather(c *display.Canvas, box display.Rect, seconds float32) {
	w := &t.weather
	for i := range int(box.W * box.H * w.density / 1e6) {
		near, phase := display.Lerp(0.6, 1, display.Scatter(i, 0)), seconds+float32(i)
		blown := w.wind.Scale(near * seconds).Add(xy(16*display.Sin(phase), 8*display.Sin(phase*0.7)))
		at := box.At(display.Fraction(display.Scatter(i, 1)+blown.X/box.W), display.Fraction(display.Scatter(i, 2)+blown.Y/box.H))
		if w.streak > 0 {
			c.SpriteAlong(dotSprite, at, xy(w.streak*near, w.size), w.wind.Unit(), w.colour)
			continue
		}
		flutter := 1 - w.flutter*display.Pulse(phase, 0.5)
		c.Sprite(puffSprite, display.Around(at, w.size*near, w.size*near*flutter), 0, w.colour.Fade(flutter))
	}
}

var millSprite = painted(48, 68, func(b *brush, p display.Vec) {
	b.shadow(display.ToBox(p, display.R(-12, 18, 33, 12), 6))
	b.fill(display.ToPolygon(p, xy(-8, -14), xy(8, -14), xy(14, 26), xy(-14, 26))-1, display.RGB(0xD8CBB0).Mix(iron, (p.X+8)/70))
	b.fill(max(p.Sub(xy(0, -13)).Length()-11, p.Y+11), display.RGB(0x8F4B38))
	b.fill(display.ToBox(p, display.R(-4, 14, 8, 13), 3), display.RGB(0x6B4A3A))
})

var sailsSprite = painted(68, 68, func(b *brush, p display.Vec) {
	if display.Abs(p.Y) > display.Abs(p.X) {
		p = p.Normal()
	}
	if p.X < 0 {
		p = p.Scale(-1)
	}
	b.fill(display.ToBox(p, display.R(10, 0, 21, 9), 1), display.RGB(0xEFE2C8))
	b.fill(display.ToBox(p, display.R(-2, -1.2, 34, 2.4), 1), display.RGB(0x6B4A3A))
})

var sheepSprite = painted(34, 28, func(b *brush, p display.Vec) {
	b.shadow(xy(p.X/3, p.Y-9).Length() - 3)
	b.fill(display.ToBox(xy(display.Abs(p.X+1)-5, p.Y), display.R(-1, 3, 2.4, 8), 1), iron)
	for _, wool := range [...]display.Vec{{X: -6, Y: 0}, {X: 3, Y: 0}, {X: -2, Y: -3}} {
		b.fill(p.Sub(wool).Length()-6.5, grey(0.84-p.Y/60))
	}
	b.fill(display.ToSegment(p, xy(9, -2), xy(11, 1))-3.4, grey(0.2))
})
