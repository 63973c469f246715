package trains

import (
	"marquee/display"
	"marquee/display/wash"
	"marquee/games/trains/level"
)

// drawMap leads one line through the levels, from the meadows at the top to the night at the bottom.
func drawMap(c *display.Canvas, box display.Rect, stops []display.Vec, seconds float32) {
	defer c.Restore(c.Save())
	c.Clip(box)
	wash.Draw(c, box, display.Vec{}, 36, func(at display.Vec) display.Color {
		depth := display.Clamp(float32(len(themes))*at.Y/box.H-0.5, 0, float32(len(themes)-1))
		above, below := &themes[int(depth)], &themes[min(int(depth)+1, len(themes)-1)]
		sun := wash.Noise(at.Scale(1.0/170), 1)
		return above.ground.Mix(above.sunlit, sun).Mix(below.ground.Mix(below.sunlit, sun), display.EaseInOut(3*display.Fraction(depth)-1))
	})
	drawMapScenery(c, box, stops, seconds)
	for i, stop := range stops[1:] {
		drawStraight(c, stops[i], stop)
	}
	drawMapTrain(c, stops, seconds)
}

func drawMapScenery(c *display.Canvas, box display.Rect, stops []display.Vec, seconds float32) {
	const areaForOne, clearance = 3600, 50
	count := int(box.W * box.H / areaForOne)
	for i := range count {
		depth := (float32(i) + 0.5) / float32(count)
		at, colours := box.Inset(20).At(display.Scatter(i, 1), depth), &themes[int(depth*float32(len(themes)))]
		room := nearest(at, stops) - 26
		for j, stop := range stops[1:] {
			room = min(room, display.ToSegment(at, stops[j], stop))
		}
		switch luck := display.Scatter(i, 2); {
		case room < clearance:
		case luck < 0.08:
			c.Stamp(houseSprite, at, 0.8, colours.daylight)
		case luck < 0.16:
			c.Stamp(hillSprite, at, 0.7, colours.hill)
		case 4*display.Scatter(i, 3) < float32(colours.pines):
			c.Stamp(pineSprite, at, 0.8, colours.crowns[i%3])
		default:
			c.Stamp(treeSprite, at.Add(xy(display.Sin(seconds+float32(i)), 0)), 0.8, colours.crowns[i%3])
		}
	}
}

func drawMapTrain(c *display.Canvas, stops []display.Vec, seconds float32) {
	const speed, pitch, wagons = 110, 56, 3
	var length float32
	for i, stop := range stops[1:] {
		length += stop.Sub(stops[i]).Length()
	}
	for car := range wagons + 1 {
		left := length*display.Fraction(0.04+seconds*speed/length) - float32(car*pitch)
		for i := 0; i+1 < len(stops) && left >= 0; i++ {
			way := stops[i+1].Sub(stops[i])
			at := stops[i].Add(way.Unit().Scale(left))
			left -= way.Length()
			if left < 0 && car == 0 {
				drawEngine(c, level.Regular, at, way.Unit(), 0)
			} else if left < 0 {
				drawWagon(c, level.Wagon{Colour: level.Colour(car - 1), Full: true}, at, way.Unit(), 0)
			}
		}
	}
}
