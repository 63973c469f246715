package trains

import (
	"unicode"
	"unicode/utf8"

	"marquee/display"
	"marquee/display/wash"
	"marquee/games/trains/level"
)

const posterSpeed = 70 // of the viaduct, in the poster's own units a second

// drawPoster rides beside a train that crosses a viaduct over a mountain lake, at sunrise.
func drawPoster(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	zoom := min(box.W/300, box.H/270)
	all := display.R(0, 0, box.W/zoom, box.H/zoom)
	c.Clip(box)
	c.Fit(all, box)
	deck := all.H * 0.5
	shore := deck + min(all.H*0.2, 90)
	above, lake := all.CutTop(shore)

	c.Sky(above, display.RGB(0x1F7FD0), display.RGB(0x5CC2EA), display.RGB(0xFFE7B0), display.RGB(0xFFC98A))
	c.Sky(lake, display.RGB(0x2FA79A), display.RGB(0x12685F), display.RGB(0x0A3A3C))
	sun := xy(all.W*0.8, max(deck-190, deck*0.3))
	c.Rays(sun, 190, 10, seconds*0.06, cream.Fade(0.4))
	c.Cloud(display.Around(sun, 46, 46), display.White, cream)
	drawClouds(c, display.R(0, 0, all.W, max(deck-100, 40)), seconds*1.5, display.White)
	drawPeaks(c, display.R(0, shore-200, all.W, 200), seconds*4, display.RGB(0x6F86C8), display.RGB(0xD5D0DC))
	drawHills(c, display.R(0, deck-34, all.W, shore-deck+34), seconds*12, display.RGB(0x6FD07A), display.RGB(0x2E9A62))
	drawPines(c, display.R(0, shore-38, all.W, 38), seconds*28, display.RGB(0x17714F))
	drawViaduct(c, display.R(0, deck, all.W, shore-deck+6), seconds*posterSpeed)
	drawGlints(c, lake, seconds)

	engine := xy(min(all.W*0.5+all.W*all.W/5000+44, all.W-78), deck)
	drawPlume(c, engine.Add(xy(35, -82)), xy(-230, -min(deck-96, 90)), 50, seconds)
	for i := range level.Coal {
		drawCoachProfile(c, engine.Sub(xy(100+coachLength*float32(i), 0)), (i+1)%level.Coal, seconds)
	}
	drawEngineProfile(c, engine, seconds)
}

// drawViaduct fills a box with arches that have moved left by some distance, and mirrors their piers below it.
func drawViaduct(c *display.Canvas, box display.Rect, moved float32) {
	const span, pier, parapet, stones = 78, 16, 11, 8
	const radius = (span - pier) / 2
	light, shade := display.RGB(0xF0D3A4), display.RGB(0xA9785C)
	stone := func(x, y float32) display.Corner {
		return display.Corner{At: xy(x, y), Color: light.Mix(shade, (y-box.Y)/box.H)}
	}
	for x := -span * display.Fraction(moved/span); x < box.W+pier; x += span {
		panel(c, display.R(x-pier/2, box.Y, pier, box.H), light, shade)
		panel(c, display.R(x+pier/2-4, box.Y+parapet+radius, 4, box.H-parapet-radius), iron.Fade(0.1), iron.Fade(0.35))
		panel(c, display.R(x-pier/2, box.Bottom(), pier, box.H*0.6), shade.Fade(0.35), shade.Fade(0))
		centre := xy(x+span/2, box.Y+parapet+radius)
		from := centre.Sub(xy(radius, 0))
		for i := range stones {
			to := centre.Add(display.Polar(display.Turn/2*(1+float32(i+1)/stones), radius))
			c.Facet(stone(from.X, box.Y), stone(to.X, box.Y), stone(to.X, to.Y), stone(from.X, from.Y))
			from = to
		}
	}
	panel(c, display.R(0, box.Y, box.W, 2.5), iron, iron)
	panel(c, display.R(0, box.Y+5, box.W, 3), shade, shade.Fade(0))
}

func drawGlints(c *display.Canvas, lake display.Rect, seconds float32) {
	for i := range int(lake.W / 28) {
		near := display.Scatter(i, 0)
		at := lake.Pad(-30, 8).At(display.Fraction(display.Scatter(i, 1)-seconds*posterSpeed*(1+near)/(lake.W+60)), near*near)
		light := cream.Fade(0.3 * (1 - 0.7*near))
		panel(c, display.Around(at, 18+34*near, 1.5), light, light)
	}
}

// drawHills rolls to the left by some distance.
func drawHills(c *display.Canvas, box display.Rect, moved float32, top, bottom display.Color) {
	c.Ridge(box, int(box.W/20)+1, top, bottom, func(across float32) float32 {
		return 0.4 + 0.6*wash.Noise(xy((across*box.W+moved)/(1.2*box.H+30), 0), 5)
	})
}

// drawPeaks draws snowy mountains that stand on a box's bottom edge, in haze.
func drawPeaks(c *display.Canvas, box display.Rect, moved float32, rock, haze display.Color) {
	pitch := box.H * 0.55
	first := int(moved/pitch) - 2
	for _, row := range [...]int{0, 1} { // every second one stands in front
		for i := first + (first+row)&1; float32(i-2)*pitch < moved+box.W; i += 2 {
			height := box.H * display.Lerp(0.72, 1, display.Scatter(i, 0)) * (1 - 0.14*float32(row))
			top := xy(box.X+(float32(i)+0.5*display.Scatter(i, 1))*pitch-moved, box.Bottom()-height)
			left, seam, right := top.Add(xy(-0.9*height, height)), top.Add(xy(0.18*height, height)), top.Add(xy(0.9*height, height))
			drawSlope(c, top, left, seam, darker(rock, 0.18), haze, haze.Mix(display.White, 0.45))
			drawSlope(c, top, right, seam, rock.Mix(haze, 0.35), haze, haze.Mix(display.White, 0.9))
		}
	}
}

func drawSlope(c *display.Canvas, top, foot, seam display.Vec, rock, haze, snow display.Color) {
	c.Facet(display.Corner{At: top, Color: rock}, display.Corner{At: foot, Color: haze}, display.Corner{At: seam, Color: haze})
	on := func(towards display.Vec, share float32) display.Corner {
		return display.Corner{At: top.Lerp(towards, share), Color: snow}
	}
	c.Facet(on(top, 0), on(foot, 0.2), on(foot.Lerp(seam, 0.5), 0.15))
	c.Facet(on(top, 0), on(foot.Lerp(seam, 0.5), 0.15), on(seam, 0.26))
}

// drawPines draws the outline of a wood.
func drawPines(c *display.Canvas, box display.Rect, moved float32, colour display.Color) {
	pitch := box.H * 0.36
	for i := int(moved/pitch) - 1; float32(i-1)*pitch < moved+box.W; i++ {
		height := box.H * display.Lerp(0.45, 1, display.Scatter(i, 2))
		foot, dark := xy(box.X+float32(i)*pitch-moved, box.Bottom()), darker(colour, 0.3)
		c.Facet(display.Corner{At: foot.Sub(xy(0, height)), Color: colour},
			display.Corner{At: foot.Add(xy(pitch*0.8, 0)), Color: dark}, display.Corner{At: foot.Sub(xy(pitch*0.8, 0)), Color: dark})
	}
}

// drawClouds lets flat clouds drift left through a box.
func drawClouds(c *display.Canvas, box display.Rect, seconds float32, colour display.Color) {
	for i := range 2 + int(box.W/260+box.H/90) {
		size := display.Lerp(0.6, 1.1, display.Scatter(i, 4))
		at := box.Pad(-70, 14).At(display.Fraction(float32(i)*0.38-seconds*6*size/(box.W+140)), display.Scatter(i, 5))
		c.Cloud(display.Around(at, 120*size, 16*size), colour.Fade(0.85), colour.Fade(0.2))
		c.Cloud(display.Around(at.Add(xy(-10*size, -8*size)), 58*size, 22*size), colour.Fade(0.85), colour.Fade(0.3))
	}
}

// logo loads the title on flat wagons.
func logo(c *display.Canvas, title string, box display.Rect, seconds float32) {
	const width, rail, wagons, length = 500, 164, 3, 164
	defer c.Restore(c.Save())
	c.Fit(display.R(0, 0, width, 180), box)
	edge := display.RGB(0x0A2E22)
	for i := range 21 {
		c.Fill(display.R(4+(width-20)*display.Fraction(float32(i)/21-seconds*0.2), rail+5, 12, 8), sleeperColour)
	}
	c.Fill(display.R(0, rail-1, width, 8), edge)
	c.Fill(display.R(2, rail+1, width-4, 4), railColour)
	c.Fill(display.R(20, rail-28, width-40, 5), iron)
	for i := range wagons {
		bed := display.R(8+length*float32(i), rail-37, length-8, 18)
		c.Fill(bed, edge)
		c.Gradient(bed.Inset(3), cream, looks[(i+1)%wagons].colour)
		drawWheel(c, xy(bed.X+28, rail-13), 13, seconds*9)
		drawWheel(c, xy(bed.Right()-28, rail-13), 13, seconds*9)
	}
	var capitals [32]byte // so that nothing is allocated
	text := capitals[:0]
	for _, letter := range title {
		text = utf8.AppendRune(text, unicode.ToUpper(letter))
	}
	c.Lettering(string(text), display.R(0, 6, width, 130), display.Letters{
		Top: cream, Bottom: display.RGB(0xFFDF9E), Edge: edge, Slant: 0.12, Depth: 0.06, Bounce: 0.04, Seconds: seconds * 2,
	})
}
