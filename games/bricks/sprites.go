package bricks

import (
	"marquee/display"
	"marquee/games/bricks/rules"
)

var (
	ballSprite = display.Shaded(22, 22, func(p display.Vec, pixel float32) display.Color {
		shade := display.White.Mix(silver, p.Sub(display.V(-3, -4)).Length()/9-0.6)
		return shade.Fade(display.Cover(p.Length()-rules.BallRadius.Float(), pixel))
	})
	shardSprite = display.Stencil(16, 16, func(p display.Vec) float32 {
		return display.ToPolygon(p, display.V(-6, -4), display.V(3, -6), display.V(6, 3), display.V(-3, 6)) - 0.5
	})
	capsuleSprite = display.Shaded(capsule.X, capsule.Y, func(p display.Vec, pixel float32) display.Color {
		edge := display.ToBox(p, display.Around(display.Vec{}, capsule.X, capsule.Y), capsule.Y/2)
		return display.White.Mix(display.Black, 0.5*p.Y/capsule.Y).Fade(display.Cover(edge, pixel))
	})
	hazardSprite = display.Stencil(capsule.X, capsule.Y, func(p display.Vec) float32 {
		p = display.V(display.Abs(p.X), display.Abs(p.Y))
		return max(p.Y-capsule.Y/2, (p.X+0.7*p.Y-capsule.X/2)*0.82)
	})
	glowSprite = display.Shaded(48, 48, func(p display.Vec, _ float32) display.Color {
		return display.White.Fade(display.EaseInOut(1 - p.Length()/24))
	})
	boltIcon = icon(boltShape)

	capsule = display.V(rules.DropWidth.Float(), rules.DropHeight.Float())
)

// token is how a reward looks, and the message that names it.
type token struct {
	name   string
	colour display.Color
	icon   *display.Sprite
}

var tokens = [...]token{
	rules.Longer: {"reward.longer", display.Cyan, icon(longerShape)},
	rules.Shorter: {"reward.shorter", display.Red, icon(func(p display.Vec) float32 {
		p.X = display.Abs(p.X)
		return min(line(p, 10, 0, 17, 0), arrowhead(p, 11, 1))
	})},
	rules.Slow: {"reward.slow", blue.Mix(display.White, 0.25), icon(func(p display.Vec) float32 {
		return min(display.Abs(p.Length()-10)-1.6, line(p, 0, 0, 0, -5)+0.6, line(p, 0, 0, 4, 2)+0.6)
	})},
	rules.Fast: {"reward.fast", display.Red, icon(func(p display.Vec) float32 {
		return min(arrowhead(p, -11, 1), arrowhead(p, 1, 13))
	})},
	rules.Sticky: {"reward.sticky", moss, icon(func(p display.Vec) float32 {
		return min(p.Sub(display.V(0, -3)).Length()-6.5, line(p, -13, 7, 13, 7)-0.5)
	})},
	rules.Piercing: {"reward.piercing", display.Orange, icon(func(p display.Vec) float32 {
		up := display.V(-p.Y, display.Abs(p.X))
		return min(line(up, -10, 0, 4, 0), arrowhead(up, 2, 12), line(up, -4, 8, -4, 15))
	})},
	rules.Laser:     {"reward.laser", display.Violet, icon(laserShape)},
	rules.ExtraLife: {"reward.life", display.Green, icon(heartShape)},
	rules.MultiBall: {"reward.balls", display.Ink, icon(func(p display.Vec) float32 {
		p.X = display.Abs(p.X)
		return min(p.Sub(display.V(0, -5)).Length(), p.Sub(display.V(10, 4)).Length()) - 5.5
	})},
	rules.Surprise: {"reward.surprise", display.Pink, icon(func(p display.Vec) float32 {
		hook := max(display.Abs(p.Sub(display.V(0, -5)).Length()-5.5)-2, min(-p.X, p.Y+5))
		return min(hook, line(p, 0, 0.5, 0, 3), p.Sub(display.V(0, 9.5)).Length()-2.4)
	})},
	rules.Gem: {"reward.gem", display.Yellow, icon(gemShape)},
}

func boltShape(p display.Vec) float32 {
	return display.ToPolygon(p, display.V(4, -13), display.V(-8, 2), display.V(-1, 2), display.V(-4, 13), display.V(8, -3), display.V(1, -3))
}

func longerShape(p display.Vec) float32 {
	p.X = display.Abs(p.X)
	return min(line(p, 0, 0, 10, 0), arrowhead(p, 9, 19))
}

func laserShape(p display.Vec) float32 {
	p.X = display.Abs(p.X)
	return min(line(p, 0, 9, 12, 9), line(p, 8, 8, 8, 2), line(p, 8, -5, 8, -10)+0.4)
}

func heartShape(p display.Vec) float32 {
	p.X = display.Abs(p.X)
	return min(p.Sub(display.V(5.5, -4)).Length()-6.5, display.ToPolygon(p, display.V(0, -3), display.V(10.5, 0.3), display.V(0, 11.5), display.V(-10.5, 0.3)))
}

func gemShape(p display.Vec) float32 {
	stone := display.ToPolygon(p, display.V(-7, -9), display.V(7, -9), display.V(13, -3), display.V(0, 11), display.V(-13, -3))
	return max(stone, 0.8-display.Abs(p.Y+3))
}

func tokenOf(r rules.Reward) *token { return &tokens[min(r, rules.Gem)] }

func icon(distance func(display.Vec) float32) *display.Sprite {
	return display.Stencil(44, 28, distance)
}

func line(p display.Vec, fromX, fromY, toX, toY float32) float32 {
	return display.ToSegment(p, display.V(fromX, fromY), display.V(toX, toY)) - 2.1
}

func arrowhead(p display.Vec, baseX, tipX float32) float32 {
	return display.ToPolygon(p, display.V(baseX, -8), display.V(tipX, 0), display.V(baseX, 8))
}

// drawReward draws a capsule; a harmful one has pointed ends as well as its colour.
func drawReward(c *display.Canvas, r rules.Reward, at display.Vec, scale float32) {
	body := capsuleSprite
	if r.Harmful() {
		body = hazardSprite
	}
	drawCapsule(c, body, tokenOf(r), at, scale)
}

func drawCapsule(c *display.Canvas, body *display.Sprite, shown *token, at display.Vec, scale float32) {
	c.Stamp(body, at, scale, shown.colour)
	c.Stamp(shown.icon, at, scale, display.Ground)
}

func drawMuzzle(c *display.Canvas, at display.Vec) {
	c.Round(display.R(at.X-4, at.Y-12, 8, 20), 3, display.Violet)
}

func drawBrick(c *display.Canvas, b *rules.Brick, box display.Rect) {
	c.Sprite(skinOf(b).sprite(box), box, 0, display.White)
	if b.Gift {
		c.Stamp(tokenOf(b.Reward).icon, box.Centre(), box.H/31, tokenOf(b.Reward).colour.Mix(display.White, 0.25))
	}
}

func drawBall(c *display.Canvas, at display.Vec) {
	c.Stamp(ballSprite, at, 1, display.White)
}

func drawPaddle(c *display.Canvas, box display.Rect, colour display.Color) {
	const tip = 22
	radius := box.H / 2
	c.Glow(box, radius, 14, colour.Fade(0.55))
	c.Round(box, radius, display.Ink)
	body := box.Pad(tip, 0)
	c.Gradient(body, colour.Mix(display.White, 0.15), colour.Mix(display.Ground, 0.25))
	c.Fill(display.R(body.X, box.Y, 2, box.H), display.Ground)
	c.Fill(display.R(body.Right()-2, box.Y, 2, box.H), display.Ground)
	c.Round(display.R(body.X+8, box.Y+3, body.W-16, 4), 2, display.White.Fade(0.55))
}

// drawComet draws a light that thins and fades along a path, head first.
func drawComet(c *display.Canvas, path []display.Vec, width float32, colour display.Color) {
	for i := 1; i < len(path); i++ {
		step := path[i-1].Sub(path[i])
		if length := step.Length(); length > 1 {
			strength := 1 - float32(i-1)/float32(len(path))
			size := display.V(2*length, 22*width*strength)
			c.SpriteAlong(streakSprite, path[i].Lerp(path[i-1], 0.5), size, step.Scale(1/length), colour.Fade(strength))
		}
	}
}

// streakSprite fades evenly towards both ends, so that a row of them, each overlapping by half, is smooth.
var streakSprite = display.Shaded(24, 24, func(p display.Vec, _ float32) display.Color {
	return display.White.Fade((1 - display.Abs(p.X)/12) * display.EaseInOut((12-display.Abs(p.Y))/7))
})
