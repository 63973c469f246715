package trains

import (
	"marquee/display"
	"marquee/games/trains/level"
)

// look is how passengers of one colour are told from the rest: by shape too.
type look struct {
	colour display.Color
	symbol *display.Sprite
}

var looks = [...]look{
	level.Red: {rgb(0xFF6A66), symbol(func(p display.Vec) float32 {
		return display.ToPolygon(p, display.V(0, -10), display.V(10, 8), display.V(-10, 8)) - 1
	})},
	level.Blue: {display.Cyan, symbol(func(p display.Vec) float32 { return display.Abs(p.Length()-8) - 2.8 })},
	level.Yellow: {display.Yellow, symbol(func(p display.Vec) float32 {
		return display.ToBox(p, centred(17, 17), 1)
	})},
	level.Purple: {display.Violet, symbol(func(p display.Vec) float32 {
		return min(display.ToBox(p, centred(22, 7.5), 1), display.ToBox(p, centred(7.5, 22), 1))
	})},
	level.Green: {rgb(0x9BEB4B), symbol(func(p display.Vec) float32 {
		return display.ToBox(display.V(p.X, display.Abs(p.Y)-6), centred(21, 6.5), 1)
	})},
}

func symbol(distance func(display.Vec) float32) *display.Sprite {
	const enlarged = 1.4 // painted as large as a station shows it
	return display.Stencil(24*enlarged, 24*enlarged, func(p display.Vec) float32 { return distance(p.Scale(1/enlarged)) * enlarged })
}

var liveries = [...]display.Color{level.Regular: display.White, level.Slow: rgb(0xD9B98A), level.Express: rgb(0xFFA05C)}

// stripes tell an engine's class where its livery cannot. A regular one has none.
var stripes = [...]*display.Sprite{
	level.Slow: display.Stencil(22, 28, func(p display.Vec) float32 {
		return display.ToBox(display.V(display.Abs(p.X)-4.5, p.Y), centred(4.5, 26), 1)
	}),
	level.Express: display.Stencil(22, 28, func(p display.Vec) float32 {
		p.Y = display.Abs(p.Y)
		return min(display.ToSegment(p, display.V(0, 0), display.V(-7, 9)), display.ToSegment(p, display.V(8, 0), display.V(1, 9))) - 1.9
	}),
}

// theme is the colours and the weather of a landscape.
type theme struct {
	ground, sunlit, water, hill, tuft display.Color
	daylight                          display.Color // on houses, sheep and clouds
	crowns, sky                       [3]display.Color
	crops                             [2]display.Color
	pines                             int             // out of every four trees
	tree, house                       *display.Sprite // in place of the usual ones
	lamps                             bool
	weather                           weather
}

// weather is what drifts through the air.
type weather struct {
	colour                 display.Color
	wind                   display.Vec // units a second
	density, size, flutter float32     // the first in a square of 1,000 units
	streak                 float32     // the length of a raindrop
}

var rgb = display.RGB

var themes = [...]theme{
	level.Meadow: {
		ground: rgb(0x22633F), sunlit: rgb(0x3C8746), water: rgb(0x58B4E8), hill: rgb(0x8FB08A), tuft: rgb(0x62B068), daylight: display.White,
		crowns: [...]display.Color{rgb(0x55C46E), rgb(0x3FAA64), rgb(0x80D060)}, pines: 1,
		sky: [...]display.Color{rgb(0x2F86CE), rgb(0x74C0E6), rgb(0xD5ECE0)}, crops: [...]display.Color{rgb(0x8A9A40), rgb(0x55984A)},
		weather: weather{colour: rgb(0xFFD9EA).Fade(0.75), wind: xy(34, 12), density: 26, size: 9, flutter: 0.6},
	},
	level.Autumn: {
		ground: rgb(0x574E28), sunlit: rgb(0x7F6C30), water: rgb(0x5CA8C8), hill: rgb(0xBFA07A), tuft: rgb(0xA2964A), daylight: rgb(0xFFEBD0),
		crowns: [...]display.Color{rgb(0xE58C3B), rgb(0xC85E38), rgb(0xD4B23E)}, pines: 0,
		sky: [...]display.Color{rgb(0x6A5AA0), rgb(0xDE8C6C), rgb(0xF8CE8A)}, crops: [...]display.Color{rgb(0xA08438), rgb(0x6E4A30)},
		weather: weather{colour: rgb(0xF2A03D).Fade(0.85), wind: xy(46, 30), density: 36, size: 12, flutter: 0.65},
	},
	level.Winter: {
		ground: rgb(0x527292), sunlit: rgb(0x7595B2), water: rgb(0xB4E2FA), hill: rgb(0xD5E2F0), tuft: rgb(0xB9D0E4), daylight: display.White,
		crowns: [...]display.Color{rgb(0xE4F3F5), rgb(0x9FD0C8), rgb(0xC2E2E6)}, pines: 4,
		sky: [...]display.Color{rgb(0x5474B0), rgb(0x9DB4D8), rgb(0xEBDCE4)}, crops: [...]display.Color{rgb(0x7896B2), rgb(0x66829F)},
		weather: weather{colour: display.White.Fade(0.7), wind: xy(-14, 44), density: 110, size: 8, flutter: 0},
	},
	level.Night: {
		ground: rgb(0x142E40), sunlit: rgb(0x1E4C58), water: rgb(0x3568B0), hill: rgb(0x6A7C9C), tuft: rgb(0x357070), daylight: rgb(0x9AA8D0),
		crowns: [...]display.Color{rgb(0x348878), rgb(0x2E727E), rgb(0x429272)}, pines: 2, lamps: true,
		sky: [...]display.Color{rgb(0x0C1240), rgb(0x252C70), rgb(0x4A4488)}, crops: [...]display.Color{rgb(0x35585A), rgb(0x2A4462)},
		weather: weather{colour: rgb(0xE6FF8A), wind: xy(5, -4), density: 40, size: 8, flutter: 0.95},
	},
}

// lay draws a sprite at its own size, pointing along a direction.
func lay(c *display.Canvas, sprite *display.Sprite, at, along display.Vec, tint display.Color) {
	c.SpriteAlong(sprite, at, sprite.Size, along, tint)
}
