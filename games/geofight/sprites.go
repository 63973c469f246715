package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules"
)

// Sprites are measured in the arena's units and painted for the camera's usual zoom. Each has its
// glow painted in, so a body costs two triangles. All of them point right.

const glowReach = 11

var (
	playerColour = display.RGB(0x9BEBFF)
	chestColour  = display.Yellow
	boltColour   = display.RGB(0xFF3B47)
	wallColour   = display.RGB(0x4F6BFF)
	pickupColour = display.Cyan

	enemyColours = [rules.EnemyKinds]display.Color{
		rules.Runner: display.Green, rules.Shooter: display.Red, rules.Charger: display.Orange,
		rules.Splitter: display.Pink, rules.Shard: display.Pink, rules.Boss: display.Violet,
	}
)

func painted(w, h float32, shade func(p display.Vec, pixel float32) display.Color) *display.Sprite {
	return display.Shaded(w*paintZoom, h*paintZoom, func(p display.Vec, pixel float32) display.Color {
		return shade(p.Scale(1/paintZoom), pixel/paintZoom)
	})
}

// neon paints a bright outline that glows, dark inside so that sparks never hide it, and any solid details.
func neon(colour display.Color, radius float32, outline shape, details ...shape) *display.Sprite {
	const halfLine = 1.3
	side, hot := 2*(radius+glowReach), colour.Mix(display.White, 0.4)
	return painted(side, side, func(p display.Vec, pixel float32) display.Color {
		distance := outline(p)
		paint := colour.Fade(0.7 * display.Falloff(distance, glowReach))
		if distance < 0 {
			paint = display.Ground.Mix(colour, 0.16+0.5*display.Falloff(-distance, 8))
		}
		line := display.Abs(distance) - halfLine
		for _, detail := range details {
			line = min(line, detail(p))
		}
		return hot.Fade(display.Cover(line, pixel)).Over(paint)
	})
}

var (
	origin = display.Vec{}
	xy     = display.V

	playerSprite = neon(playerColour, 20, mirrored(xy(20, 0), xy(-3, 9), xy(-12, 16), xy(-13, 6), xy(-8, 0)),
		mirrored(xy(15, 0), xy(-4, 6.5), xy(-9, 9), xy(-5, 0)))

	chestSprite = neon(chestColour, 19, slab(display.Around(origin, 37, 37), 4),
		stroke(2, xy(-18, -5), xy(18, -5)), slab(display.Around(xy(0, -3), 9, 12), 2))

	enemySprites = [rules.EnemyKinds]*display.Sprite{
		rules.Runner: neon(enemyColours[rules.Runner], 16, mirrored(xy(16, 0), xy(-10, 12.5), xy(-10, 0))),
		rules.Shooter: neon(enemyColours[rules.Shooter], 21, slab(display.Around(origin, 24, 24), 1),
			circle(origin, 4), stroke(4.5, origin, xy(19, 0))),
		rules.Charger: neon(enemyColours[rules.Charger], 21, mirrored(xy(21, 0), xy(0, 14), xy(2, 5), xy(-15, 7), xy(-10, 0))),
		rules.Splitter: neon(enemyColours[rules.Splitter], 19, circle(origin, 18),
			stroke(2, origin, display.Polar(0, 18)), stroke(2, origin, display.Polar(display.Turn/3, 18)), stroke(2, origin, display.Polar(-display.Turn/3, 18))),
		rules.Shard: neon(enemyColours[rules.Shard], 12, mirrored(xy(12, 0), xy(-3, 8.5), xy(-8, 0))),
		rules.Boss:  neon(enemyColours[rules.Boss], 38, regular(6, 37)),
	}

	spawnerSprites = [...]*display.Sprite{
		rules.LinearSpawner: gate(circle(origin, 17), 4),
		rules.ScalarSpawner: gate(regular(4, 22), 4),
		rules.BossSpawner:   gate(regular(6, 21), 6),
	}

	pickupIcons = [rules.PickupKinds]shape{
		rules.Spread: union(stroke(2.6, xy(-8, -6), xy(-2.5, 7)), stroke(2.6, xy(0, -9), xy(0, 7)), stroke(2.6, xy(8, -6), xy(2.5, 7))),
		rules.Rapid:  polygon(xy(3, -11), xy(-7, 2), xy(-1, 2), xy(-3, 11), xy(7, -2), xy(1, -2)),
		rules.Pierce: union(stroke(2.6, xy(-10, 0), xy(9, 0)), stroke(2.6, xy(4, -5), xy(10, 0), xy(4, 5)), stroke(2.6, xy(-3, -8), xy(-3, 8))),
		rules.Repair: union(stroke(5, xy(-7, 0), xy(7, 0)), stroke(5, xy(0, -7), xy(0, 7))),
		rules.Bomb:   union(circle(xy(-1, 2), 7), stroke(2.4, xy(2, -3), xy(5, -8), xy(8, -7))),
	}
	pickupSprites = func() (sprites [rules.PickupKinds]*display.Sprite) {
		for kind, icon := range pickupIcons {
			sprites[kind] = badge(icon)
		}
		return sprites
	}()

	// A bolt is the only solid red disc in the game.
	boltSprite = painted(26, 26, func(p display.Vec, pixel float32) display.Color {
		distance := p.Length()
		body := boltColour.Fade(max(display.Cover(distance-6, pixel), 0.6*display.Falloff(distance-6, 7)))
		return display.White.Fade(display.Cover(distance-2.8, 2*pixel)).Over(body)
	})

	shotSprite = painted(34, 14, func(p display.Vec, pixel float32) display.Color {
		distance, head := display.ToSegment(p, xy(-11, 0), xy(10, 0)), display.Clamp((p.X+16)/20, 0, 1)
		return display.White.Fade(head * max(display.Cover(distance-2.2, pixel), 0.6*display.Falloff(distance, 7)))
	})

	ringSprite = painted(80, 80, func(p display.Vec, pixel float32) display.Color {
		distance := p.Length() - 38
		return display.White.Fade(display.Cover(distance, pixel) * display.Falloff(-distance, 14))
	})

	flashSprite = painted(48, 48, func(p display.Vec, _ float32) display.Color {
		return display.White.Fade(display.Falloff(p.Length(), 24))
	})

	// lineSprite is a cross-section, stretched to any length.
	lineSprite = painted(2, 2.4, func(p display.Vec, _ float32) display.Color {
		return display.White.Fade(1 - display.Abs(p.Y)/1.2)
	})

	arrowSprite = display.Stencil(32, 32, mirrored(xy(14, 0), xy(-12, 13), xy(-5, 0)))
)

// gate paints a spawner: a broken outline, so that it does not pass for an enemy.
func gate(outline shape, gaps float32) *display.Sprite {
	return painted(56, 56, func(p display.Vec, pixel float32) display.Color {
		distance := outline(p)
		distance = display.Abs(distance)
		dash := display.Clamp(2+4*display.Sin(p.Angle()*gaps+display.Turn/4), 0, 1)
		return display.White.Fade(dash * max(display.Cover(distance-1.2, pixel), 0.5*display.Falloff(distance, 6)))
	})
}

// badge paints a pick-up: solid, so that it passes neither for the ship nor for an enemy.
func badge(mark shape) *display.Sprite {
	const side = 31
	outline := slab(display.Around(origin, side, side), 10)
	return painted(side+2*glowReach, side+2*glowReach, func(p display.Vec, pixel float32) display.Color {
		distance := outline(p)
		body := display.White.Mix(pickupColour, 0.2+0.6*p.Y/side).Mix(display.Ground, display.Cover(mark(p), pixel))
		return body.Fade(display.Cover(distance, pixel)).Over(pickupColour.Fade(0.7 * display.Falloff(distance, glowReach)))
	})
}

// stamp draws a sprite at some multiple of its own size, pointing along a unit vector.
func stamp(c *display.Canvas, sprite *display.Sprite, at, along display.Vec, scale float32, tint display.Color) {
	c.SpriteAlong(sprite, at, sprite.Size.Scale(scale/paintZoom), along, tint)
}

// stretch draws a cross-section from one point to another.
func stretch(c *display.Canvas, sprite *display.Sprite, from, to display.Vec, tint display.Color) {
	span := to.Sub(from)
	if length := span.Length(); length > 0 {
		c.SpriteAlong(sprite, from.Lerp(to, 0.5), xy(length, sprite.Size.Y/paintZoom), span.Scale(1/length), tint)
	}
}

var rightwards = xy(1, 0)

// prepareSprites paints everything before play, so that no frame in it pays for a sprite.
func prepareSprites(c *display.Canvas) {
	c.Prepare(boltSprite, shotSprite, ringSprite, flashSprite, arrowSprite, edgeSprite)
	c.Prepare(enemySprites[:]...)
	c.Prepare(pickupSprites[:]...)
}
