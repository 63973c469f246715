package bricks

import (
	"marquee/display"
	"marquee/games/bricks/rules/worlds"
)

// A tile is a brick of the Rush. Each world has a make of its own, and a stamp over it tells the kind.

var (
	tileSize = display.V(worlds.BrickWidth.Float()-2, worlds.BrickHeight.Float()-2)
	tileBox  = display.Around(display.Vec{}, tileSize.X, tileSize.Y)

	brickColours = [worlds.Colours]display.Color{
		worlds.Pink: display.Pink, worlds.Red: display.Red, worlds.Orange: display.Orange, worlds.Yellow: display.Yellow, worlds.Green: display.Green,
		worlds.Cyan: display.Cyan, worlds.Blue: blue, worlds.Violet: display.Violet, worlds.White: display.RGB(0xE4EAFF),
	}

	makes = [worlds.Worlds]func(colour display.Color, p display.Vec, pixel float32) display.Color{
		worlds.City: neonTile, worlds.Reef: pebbleTile, worlds.Forge: ingotTile, worlds.Void: crystalTile,
	}

	tiles = func() (all [worlds.Worlds][worlds.Colours]*display.Sprite) {
		for world, shade := range makes {
			for i, colour := range brickColours {
				all[world][i] = display.Shaded(tileSize.X, tileSize.Y, func(p display.Vec, pixel float32) display.Color { return shade(colour, p, pixel) })
			}
		}
		return all
	}()
)

func neonTile(colour display.Color, p display.Vec, pixel float32) display.Color {
	edge := display.ToBox(p, tileBox, 5)
	glass := colour.Mix(display.White, -0.02*p.Y).Mix(display.Ground, 0.4*display.Falloff(display.Abs(edge+4.5), 3)+0.008*p.Y)
	return glass.Mix(display.White, 0.7*display.Cover(display.Abs(edge+2.2)-0.9, pixel)).Fade(display.Cover(edge, pixel))
}

func pebbleTile(colour display.Color, p display.Vec, pixel float32) display.Color {
	edge := display.ToBox(p, tileBox, 12)
	body := colour.Mix(display.White, 0.1-0.02*p.Y).Mix(display.Ground, 0.45*display.Falloff(-edge, 8)*(0.6+p.Y/20))
	shine := min(display.ToSegment(p, display.V(-13, -6.5), display.V(-3, -8))-2.2, p.Sub(display.V(4, -8)).Length()-1.8)
	return body.Mix(display.White, 0.75*display.Cover(shine, pixel)).Fade(display.Cover(edge, pixel))
}

// bevel is how brightly a side is lit, for a tile whose top is flat some way in from its edge.
func bevel(p display.Vec, width, pixel float32) float32 {
	light := -p.Y / display.Abs(p.Y+0.001)
	if display.Abs(p.X)-tileSize.X/2 > display.Abs(p.Y)-tileSize.Y/2 {
		light = -0.4 * p.X / display.Abs(p.X)
	}
	return light * display.Cover(-display.ToBox(p, tileBox.Inset(width), 0), pixel)
}

func ingotTile(colour display.Color, p display.Vec, pixel float32) display.Color {
	light := 0.5*bevel(p, 5, pixel) + 0.18*display.Cover(display.Abs(p.X+0.6*p.Y+6)-3, pixel) - 0.008*p.Y
	return colour.Mix(display.White, light).Mix(display.Black, -light).Fade(display.Cover(display.ToBox(p, tileBox, 2), pixel))
}

func crystalTile(colour display.Color, p display.Vec, pixel float32) display.Color {
	edge := max(display.ToBox(p, tileBox, 0), (display.Abs(p.X)+display.Abs(p.Y)-tileSize.X/2-tileSize.Y/2+7)*0.707)
	light := 0.42*bevel(p, 11, pixel) + 0.5*display.Cover(-edge-1.3, pixel) + 0.3*display.Falloff(p.Length(), 16)
	return colour.Mix(display.White, light).Mix(display.Ground, -light).Fade(display.Cover(edge, pixel))
}

// plaque paints a whole tile of one kind: a sign on a dark ground, inside a rim of the sign's colour.
func plaque(ground, ink display.Color, sign func(display.Vec) float32) *display.Sprite {
	return display.Shaded(tileSize.X, tileSize.Y, func(p display.Vec, pixel float32) display.Color {
		edge := display.ToBox(p, tileBox, 6)
		return ground.Mix(display.Black, 0.015*p.Y).Mix(ink, display.Cover(min(sign(p), -edge-2), pixel)).Fade(display.Cover(edge, pixel))
	})
}

var (
	toughStamp = display.Shaded(tileSize.X, tileSize.Y, func(p display.Vec, pixel float32) display.Color {
		edge, strap := display.ToBox(p, tileBox, 4), display.Abs(display.Abs(p.X)-13)-4
		rivet := display.V(display.Abs(p.X)-13, display.Abs(p.Y)-7).Length() - 2
		return midnight.Mix(display.White, display.Cover(rivet, pixel)).Fade(display.Cover(max(edge, min(strap, -edge-2.5)), pixel))
	})
	crackStamp = display.Shaded(tileSize.X, tileSize.Y, func(p display.Vec, pixel float32) display.Color {
		crack := min(line(p, -8, -13, -2, -3), line(p, -2, -3, -7, 4), line(p, -7, 4, 1, 13), line(p, -2, -3, 13, 2)) + 1
		return display.Ground.Fade(display.Cover(crack, pixel))
	})

	// plaques take the place of the world's tile.
	plaques = [worlds.Kinds]*display.Sprite{
		worlds.Bomb:  plaque(display.RGB(0x8E1020), display.RGB(0xFFF1A8), func(p display.Vec) float32 { return burst(p, tileSize) }),
		worlds.Boxed: plaque(display.Panel, display.Yellow, func(display.Vec) float32 { return 1 }),
		worlds.Steel: plaque(slate, display.RGB(0x232842), func(p display.Vec) float32 { return hatching(p, tileSize) }),
		worlds.Wire: plaque(display.RGB(0x063A52), display.RGB(0xB8F4FF), func(p display.Vec) float32 {
			p.X = display.Abs(p.X)
			return min(line(p, 0, 0, 12, 0), arrowhead(p, 9, 19))
		}),
		worlds.Pearl: plaque(display.RGB(0x5A1E66), display.White, func(p display.Vec) float32 { return p.Length() - 8.5 }),
		worlds.Keg: plaque(display.RGB(0x1A1014), display.Orange, func(p display.Vec) float32 {
			p.X = display.Abs(p.X) - 10
			return burst(p.Scale(1.5), tileSize) / 1.5
		}),
		worlds.Nova: plaque(display.RGB(0x1A1440), display.White, func(p display.Vec) float32 {
			x, y := display.Abs(p.X), display.Abs(p.Y)
			return display.ToPolygon(display.V(x, y), display.V(-1, -1), display.V(19, -1), display.V(3.5, 3), display.V(-1, 13))
		}),
	}
)

func drawTile(c *display.Canvas, world worlds.World, b *worlds.Brick, at, along display.Vec, scale float32) {
	size, sprite, tint := tileSize.Scale(scale), plaques[b.Kind], display.White
	switch {
	case sprite == nil:
		sprite = tiles[world][b.Colour]
	case b.Kind == worlds.Nova:
		tint = brickColours[b.Colour].Mix(display.White, 0.3)
	}
	c.SpriteAlong(sprite, at, size, along, tint)
	switch {
	case b.Kind == worlds.Tough && b.Hits > 1:
		c.SpriteAlong(toughStamp, at, size, along, display.White)
	case b.Kind == worlds.Tough:
		c.SpriteAlong(crackStamp, at, size, along, display.White)
	case b.Kind == worlds.Boxed:
		c.Stamp(giftTokens[b.Gift].icon, at, 0.8*scale, giftTokens[b.Gift].colour.Mix(display.White, 0.25))
	}
}
