package bricks

import (
	"marquee/display"
	"marquee/games/bricks/rules"
	"marquee/games/bricks/rules/worlds"
)

var (
	giftTokens = [...]token{
		worlds.Wide: tokens[rules.Longer], worlds.Slow: tokens[rules.Slow], worlds.Laser: tokens[rules.Laser],
		worlds.MoreBalls: tokens[rules.MultiBall], worlds.Life: tokens[rules.ExtraLife], worlds.Gem: tokens[rules.Gem],
		worlds.FullCell: {"reward.meteor", display.Orange, icon(func(p display.Vec) float32 { return meteorShape(p.Scale(2.3)) / 2.3 })},
		worlds.OneNet:   {"reward.net", teal, icon(netShape)},
	}

	perkTokens = [worlds.PerkKinds]token{
		worlds.Broad:     perkToken("broad", display.Cyan, longerShape),
		worlds.Twin:      perkToken("twin", display.Ink, func(p display.Vec) float32 { return display.V(display.Abs(p.X)-9, p.Y).Length() - 7.5 }),
		worlds.Dynamo:    perkToken("dynamo", display.Yellow, boltShape),
		worlds.SafetyNet: perkToken("net", teal, netShape),
		worlds.Heart:     perkToken("heart", display.Pink, heartShape),
		worlds.Magnet: perkToken("magnet", display.Red, func(p display.Vec) float32 {
			bend := display.Abs(display.V(p.X, min(p.Y, 0)).Length()-9) - 3.6
			return max(bend, p.Y-12, 0.8-display.Abs(p.Y-6))
		}),
		worlds.Comet: perkToken("comet", display.Orange, func(p display.Vec) float32 { return meteorShape(p.Scale(2.1)) / 2.1 }),
		worlds.Greed: perkToken("greed", display.Green, gemShape),
		worlds.Guns:  perkToken("guns", display.Violet, laserShape),
	}

	meteorIcon = display.Stencil(64, 64, meteorShape)

	gemSprite = display.Shaded(34, 30, func(p display.Vec, pixel float32) display.Color {
		p = p.Scale(0.8)
		shade := 0.3 * display.Cover(-p.Y-3, pixel) * (0.6 + 0.6*display.Clamp(p.X/3, -1, 1))
		return display.White.Mix(display.Black, shade+0.12*display.Cover(4-display.Abs(p.X), pixel)).Fade(display.Cover(gemShape(p), pixel))
	})
	droneSprite = display.Shaded(72, 48, func(p display.Vec, pixel float32) display.Color {
		body := display.ToBox(p, display.R(-20, -10, 40, 30), 13)
		arm := display.V(display.Abs(p.X), p.Y)
		rotors := min(line(arm, 14, -4, 23, -14), line(arm, 13, -18, 33, -18))
		colour := display.RGB(0x9BE8FF).Mix(silver.Mix(slate, 0.4+p.Y/30), display.Cover(body, pixel))
		colour = colour.Mix(display.Ground, display.Cover(display.ToBox(p, display.R(-13, -3, 26, 13), 6), pixel))
		colour = colour.Mix(display.Green, display.Cover(arm.Sub(display.V(6, 3.5)).Length()-3, pixel))
		return colour.Fade(display.Cover(min(body, rotors), pixel))
	})
	lavaSprite = display.Shaded(44, 76, func(p display.Vec, pixel float32) display.Color {
		head := p.Sub(display.V(0, 16)).Length()
		drop := min(head-20, display.ToPolygon(p, display.V(-18, 8), display.V(0, -37), display.V(18, 8)))
		return display.RGB(0xFFF3A0).Mix(display.Orange, head/16).Mix(display.Red, head/22-0.7).Fade(display.Cover(drop, pixel))
	})
	urchinSprite = display.Shaded(56, 56, func(p display.Vec, pixel float32) display.Color {
		edge := p.Length() - 27 + 42*sawtooth(p.Angle(), display.Turn/11)
		return display.RGB(0x3A0620).Mix(display.Red, p.Length()/14-0.3).Mix(display.White, p.Length()/10-1.9).Fade(display.Cover(edge/2, pixel))
	})
)

// perkToken paints an icon large enough for a card.
func perkToken(id string, colour display.Color, shape func(display.Vec) float32) token {
	const zoom = 3
	return token{"perk." + id, colour, display.Stencil(44*zoom, 28*zoom, func(p display.Vec) float32 { return zoom * shape(p.Scale(1.0/zoom)) })}
}

// meteorShape is a ball in a flame that streams to the lower left.
func meteorShape(p display.Vec) float32 {
	p = display.V(p.X+p.Y, p.Y-p.X).Scale(0.707)
	p.X = display.Abs(p.X)
	head := p.Sub(display.V(0, -15)).Length()
	tail := display.ToPolygon(p, display.V(-1, -15), display.V(16.5, -12), display.V(14, 18), display.V(7, 8), display.V(0, 38), display.V(-1, 38))
	return min(head-10, max(min(head-17, tail), 13.5-head))
}

func netShape(p display.Vec) float32 {
	return min(max(display.Abs(p.Y-sawtooth(p.X, 12)-4)*0.7-1.5, display.Abs(p.X)-18), p.Sub(display.V(0, -6)).Length()-5.5)
}
