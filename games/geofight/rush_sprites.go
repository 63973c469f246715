package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules"
	"marquee/games/geofight/rules/siege"
)

var (
	frostColour = display.RGB(0x9CD8FF)
	gemColour   = display.RGB(0xFFD84D)

	seatColours = [...]display.Color{playerColour, display.RGB(0xFFF0B8)}

	// shotColours are deep, so that a storm of shots stays dimmer than what can hurt.
	shotColours = [...]display.Color{display.RGB(0x20B4FF), display.RGB(0x70C8B0), siege.ChestSeat: display.RGB(0xD8B030)}
)

// look is how a kind of enemy, or a boss, is shown. Its messages are id, and id with ".hint".
type look struct {
	id     string
	colour display.Color
	sprite *display.Sprite
}

func newLook(id string, hex uint32, radius float32, outline shape, details ...shape) look {
	return look{id, display.RGB(hex), neon(display.RGB(hex), radius, outline, details...)}
}

// borrowed is a kind that looks as it does in the other modes.
func borrowed(id string, kind rules.EnemyKind) look {
	return look{id, enemyColours[kind], enemySprites[kind]}
}

var kindLooks = [siege.Kinds]look{
	siege.Mite:     borrowed("mite", rules.Shard),
	siege.Dart:     borrowed("dart", rules.Runner),
	siege.Gunner:   borrowed("gunner", rules.Shooter),
	siege.Splitter: borrowed("splitter", rules.Splitter),
	siege.Charger:  borrowed("charger", rules.Charger),

	siege.Biter:  newLook("biter", 0xE08CFF, 20, jaws(13), circle(xy(-8, 0), 3.4)),
	siege.Shield: newLook("shield", 0x5C9CFF, 26, regular(4, 14), arc(22, 1.1, 6), stroke(3, origin, xy(20, 0))),
	siege.Snake:  newLook("snake", 0xB6FF3D, 17, mirrored(xy(17, 0), xy(9, 10), xy(-6, 12), xy(-12, 0)), circle(xy(5, 5), 2.6), circle(xy(5, -5), 2.6)),
	siege.Mortar: newLook("mortar", 0xFF6A3D, 21, regular(5, 20), hollow(circle(origin, 9), 3), circle(origin, 3)),
	siege.Mine:   newLook("mine", 0xFF3B6E, 20, star(8, 19, 11), circle(origin, 5)),
	siege.Thief:  newLook("thief", 0xF0F0FF, 22, mirrored(xy(6, 0), xy(10, 5), xy(20, 6), xy(6, 19), xy(-14, 20), xy(-4, 9), xy(-14, 0)), circle(xy(2, 5), 2.4), circle(xy(2, -5), 2.4)),
	siege.Lancer: newLook("lancer", 0xFF5CE1, 31, mirrored(xy(30, 0), xy(-8, 8), xy(-12, 17), xy(-18, 0)), stroke(2.6, xy(-8, 0), xy(24, 0))),
	siege.Well:   newLook("well", 0x8C7CFF, 26, circle(origin, 11), whirl(3, 25)),
	siege.Hive:   newLook("hive", 0xFFA63D, 26, regular(6, 25), cell(0), cell(1), cell(2)),

	siege.Boss: {id: "boss", colour: display.Violet},
	siege.Sky:  {id: "sky", colour: boltColour, sprite: sightSprite},
}

var bossLooks = [siege.Worlds]look{
	newLook("boss.hexx", 0xC08CFF, 66, star(6, 65, 47), hollow(regular(6, 44), 2)),
	newLook("boss.tusk", 0xFF8CA8, 80, mirrored(xy(44, 0), xy(34, 26), xy(78, 34), xy(40, 54), xy(6, 46), xy(-24, 54), xy(-30, 34), xy(-56, 28), xy(-46, 0))),
	newLook("boss.anvil", 0xFF9A4D, 62, union(slab(display.Around(origin, 92, 84), 10), slab(display.Around(xy(0, -30), 120, 28), 5), slab(display.Around(xy(0, 38), 108, 18), 4))),
	newLook("boss.iris", 0xFF7CE8, 74, star(12, 73, 46)),
}

var (
	shipSprites = [...]*display.Sprite{
		playerSprite,
		neon(seatColours[1], 20, mirrored(xy(20, 0), xy(2, 6), xy(8, 16), xy(-13, 13), xy(-8, 0)), mirrored(xy(15, 0), xy(-1, 5), xy(0, 11), xy(-9, 9), xy(-5, 0))),
	}

	shutJawsSprite = neon(kindLooks[siege.Biter].colour, 20, jaws(5), circle(xy(-8, 0), 3.4))
	linkSprite     = neon(kindLooks[siege.Snake].colour, 11, regular(4, 11))
	bladeSprite    = display.Stencil(40, 40, union(whirl(4, 17), circle(origin, 7)))
	gemSprite      = painted(24, 24, func(p display.Vec, pixel float32) display.Color {
		distance := (display.Abs(p.X)*1.35 + display.Abs(p.Y) - 7.5) / 1.68
		return gemColour.Mix(display.White, -p.X/5).Fade(max(display.Cover(distance, pixel), 0.35*display.Falloff(distance, 3)))
	})
	heartBadge = badge(union(circle(xy(-4, -3), 5), circle(xy(4, -3), 5), polygon(xy(-8.3, 0), xy(8.3, 0), xy(0, 9))))
)

func prepareRushSprites(c *display.Canvas) {
	c.Prepare(boltSprite, shotSprite, ringSprite, flashSprite, arrowSprite, sightSprite, shutJawsSprite, linkSprite, bladeSprite, gemSprite, heartBadge, pickupSprites[rules.Bomb])
	for kind := range siege.Boss {
		c.Prepare(kindLooks[kind].sprite)
	}
}

func star(points int, outer, inner float32) shape {
	corners := make([]display.Vec, 0, 2*points)
	for i := range points {
		angle := display.Turn * float32(i) / float32(points)
		corners = append(corners, display.Polar(angle, outer), display.Polar(angle+display.Turn/2/float32(points), inner))
	}
	return polygon(corners...)
}

func hollow(of shape, width float32) shape {
	return func(p display.Vec) float32 { return display.Abs(of(p)) - width/2 }
}

// arc is a part of a circle's line, which reaches some angle to either side of pointing right.
func arc(radius, reach, width float32) shape {
	end := display.Polar(reach, radius)
	return func(p display.Vec) float32 {
		p.Y = display.Abs(p.Y)
		if p.Angle() > reach {
			return p.Sub(end).Length() - width/2
		}
		return display.Abs(p.Length()-radius) - width/2
	}
}

// jaws is a beetle whose toothed pincers end so far to either side.
func jaws(gape float32) shape {
	return mirrored(xy(-1, 0), xy(3, 0.5*gape+2), xy(7, 0.4*gape), xy(10, 0.7*gape+2), xy(19, 0.6*gape), xy(11, 9+0.65*gape), xy(-6, 15), xy(-15, 8), xy(-16, 0))
}

func whirl(arms int, reach float32) shape {
	var strokes []shape
	for i := range arms {
		from := display.Turn * float32(i) / float32(arms)
		strokes = append(strokes, stroke(3.4, display.Polar(from, 0.45*reach), display.Polar(from+0.5, 0.75*reach), display.Polar(from+1.1, 0.92*reach), display.Polar(from+1.6, reach)))
	}
	return union(strokes...)
}

// cell is one of the three in a hive.
func cell(i float32) shape {
	outline, at := hollow(regular(6, 7), 2), display.Polar(i*display.Turn/3, 10)
	return func(p display.Vec) float32 { return outline(p.Sub(at)) }
}
