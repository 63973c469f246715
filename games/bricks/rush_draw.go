package bricks

import (
	"marquee/display"
	"marquee/games/bricks/bosses"
	"marquee/games/bricks/rules/worlds"
)

var (
	paddleColours = [...]display.Color{display.Pink, display.Cyan}
	loftSigns     = [...]display.Rect{display.R(25, 20, 70, 44), display.R(rushField.W-95, 20, 70, 44)}
)

func (v *rushView) Draw(c *display.Canvas, between float32) {
	defer c.Restore(c.Save())
	v.prepare(c)
	v.captions.Clear(v.field.To)
	v.drawPlace(c, between)
	screen := c.Save()
	v.enterField(c, v.effects.alarm)
	seconds := v.seconds(between)

	// Plain triangles are cheapest before any sprite.
	v.drawLoft(c, seconds)
	v.drawGround(c, seconds)
	v.drawRopes(c)
	v.drawBoss(c, seconds)

	v.drawGauge(c)
	v.drawWall(c)
	v.drawHazards(c, seconds)
	v.effects.shards.Draw(c)
	v.drawDrops(c, between)
	v.drawPaddles(c)
	v.effects.draw(c)
	c.On(display.Light)
	for _, shot := range v.game.Shots {
		drawShot(c, shot.Float().Add(display.V(0, (1-between)*worlds.ShotSpeed.Float())))
	}
	field := c.Save()
	c.Restore(screen)
	c.On(display.Front)
	v.drawPerks(c)
	v.title.draw(c, v.field.Box(titleArea), &v.captions)
	v.drawCoach(c, seconds)
	v.effects.floaters.DrawAmong(c, &v.captions, v.field)
	v.drawHUD(c, seconds)
	c.Restore(field)
	v.drawBalls(c, between) // last, so that no caption hides one
}

// prepare gets ready what a wall will need before play reaches it.
func (v *rushView) prepare(c *display.Canvas) {
	if v.prepared {
		return
	}
	v.prepared = true
	c.Prepare(shardSprite, glowSprite, streakSprite, capsuleSprite, gemSprite, crackStamp, flashSkin.sprite(display.Around(display.Vec{}, tileSize.X, tileSize.Y)))
	for _, token := range giftTokens {
		c.Prepare(token.icon)
		v.stage.Text(token.name) // only the first look-up allocates
	}
	for _, id := range [...]string{"reward.shorter", "rush.encore", "rush.tap", "rush.press"} {
		v.stage.Text(id)
	}
}

// drawLoft marks the room behind the wall, brightly while a ball is there.
func (v *rushView) drawLoft(c *display.Canvas, seconds float32) {
	if v.game.Phase == worlds.Choosing {
		return
	}
	loft := display.R(0, 0, rushField.W, worlds.Loft.Float())
	c.Sky(loft, display.Amber.Fade(0.14+0.4*v.hud.behind), display.Amber.Fade(0.03+0.1*v.hud.behind))
	const dashes = 20
	for i := range dashes {
		colour := display.Amber.Fade(0.25 + 0.3*display.Pulse(seconds-float32(i)/10, 0.5))
		c.Sky(display.R(loft.W*(float32(i)+0.25)/dashes, loft.H-1, loft.W/dashes/2, 2), colour, colour)
	}
}

// drawGauge shows how near the wall is to falling, or the boss's health, and what the loft is worth.
func (v *rushView) drawGauge(c *display.Canvas) {
	g := v.game
	if g.Phase == worlds.Choosing {
		return
	}
	track, colour := display.Around(display.V(rushField.W/2, 20), 420, 16), v.place.Accent()
	if g.AtBoss() {
		colour = display.Red
	}
	c.Round(track.Inset(-3), 11, display.Ground.Fade(0.8))
	if filled, _ := track.CutLeft(track.W * v.hud.gauge); filled.W >= track.H {
		c.RoundGradient(filled, 8, colour.Mix(display.White, 0.5), colour)
	}
	defer c.Restore(c.Save())
	c.Fade(0.45 + 0.55*v.hud.behind)
	for _, sign := range loftSigns {
		drawFigure(c, "×", worlds.BehindFactor, sign.Pad(0, 4-4*v.hud.behind), goldLetters)
		v.captions.Take(v.field.Box(sign))
	}
}

func (v *rushView) drawRopes(c *display.Canvas) {
	for _, part := range v.game.Wall.Parts() {
		if part.Motion == worlds.Swing && v.game.Wall.Left > 0 {
			pivot, down := part.At.Float(), part.Along.Float().Normal()
			c.Line(pivot.Add(down.Scale(-pivot.Y/down.Y)), pivot.Add(down.Scale(110-pivot.Y)), 3, silver.Fade(0.5))
		}
	}
}

func (v *rushView) drawBoss(c *display.Canvas, seconds float32) {
	g := v.game
	if g.Boss.Health == 0 && v.dying == 0 {
		return
	}
	defer c.Restore(c.Save())
	size := 1 + 0.08*v.boss.Flash
	if g.Phase == worlds.Arriving {
		size = display.EaseBack(float32(v.arrival) / buildTicks)
	} else if v.dying > 0 {
		size *= display.EaseOut(float32(v.dying) / 20)
	}
	if size > 0.05 {
		c.Zoom(v.boss.At, size)
		v.boss.Seconds = seconds
		bosses.Draw(c, int(g.World()), v.boss)
		c.Mark("boss", int(g.World()), display.Around(v.boss.At, 2*g.Boss.Radius.Float(), 2*g.Boss.Radius.Float()))
	}
}

func (v *rushView) drawWall(c *display.Canvas) {
	wall := &v.game.Wall
	for i := range wall.Bricks() {
		b := &wall.Bricks()[i]
		if b.Hits == 0 {
			continue
		}
		place, direction := wall.Place(b)
		at, along := place.Float(), direction.Float()
		size := float32(1)
		if v.arrival < buildTicks {
			size = display.EaseBack(arrivalOf(at, rushField.W, v.arrival))
		}
		c.Mark("brick", i, display.Around(at, tileSize.X, tileSize.Y))
		drawTile(c, v.game.World(), b, at, along, size)
		if v.flashes[i] > 0 {
			c.SpriteAlong(flashSkin.sprite(display.Around(at, tileSize.X, tileSize.Y)), at, tileSize, along, display.White.Fade(v.flashes[i]))
		}
	}
}

func (v *rushView) drawDrops(c *display.Canvas, between float32) {
	seconds := v.seconds(between)
	for i, d := range v.game.Drops {
		at := d.At.Float().Sub(d.Speed.Float().Scale((1 - between) * oneIf(d.Wait == 0)))
		switch {
		case d.Gift != worlds.Gem:
			c.Sprite(glowSprite, display.Around(at, 104, 68), 0, giftTokens[d.Gift].colour.Fade(0.55))
			drawCapsule(c, capsuleSprite, &giftTokens[d.Gift], at, 1+0.08*display.Pulse(seconds, 2))
		case d.Wait == 0 || at != v.boss.At:
			width := gemSprite.Size.X * (0.65 + 0.35*display.Pulse(seconds+at.X/300, 1.2))
			c.Sprite(gemSprite, display.Around(at, width, gemSprite.Size.Y), 0, brickColours[d.Colour].Mix(display.White, 0.25))
		}
		c.Mark("reward", i, display.Around(at, capsule.X, capsule.Y))
	}
}

// drawPaddles shows each where it is now, and not between two ticks, so that it never lags the finger.
func (v *rushView) drawPaddles(c *display.Canvas) {
	g := v.game
	for seat, p := range g.Paddles {
		box := display.R((p.X - p.Half).Float(), worlds.PaddleTop.Float(), 2*p.Half.Float(), worlds.PaddleHeight.Float())
		c.Mark("paddle", seat, box)
		recoil := v.recoils[seat]
		box = box.Moved(display.V(0, 7*recoil)).Pad(-5*recoil, 0)
		if g.Has(worlds.Laser) || g.Perks[worlds.Guns] > 0 || g.Twist == worlds.Armed {
			drawMuzzle(c, p.Muzzle(-1).Float())
			drawMuzzle(c, p.Muzzle(1).Float())
		}
		drawPaddle(c, box, paddleColours[seat].Mix(display.White, 0.6*recoil).Mix(slate, max(v.effects.alarm, 0.7*oneIf(p.Scalded > 0))))
		for pip := 0; len(g.Paddles) > 1 && pip <= seat; pip++ {
			c.Disc(box.Centre().Add(display.V(14*float32(pip)-7*float32(seat), 2)), 5, display.Ground)
		}
	}
}

func (v *rushView) drawBalls(c *display.Canvas, between float32) {
	g := v.game
	for i := range g.Balls {
		b := &g.Balls[i]
		if !b.Live {
			continue
		}
		size, glow := float32(1.1), v.place.Accent()
		switch {
		case b.Meteor:
			size, glow = 2+0.9*float32(g.Perks[worlds.Comet]), display.Orange
		case b.Behind:
			size, glow = 1.25, display.Yellow
		case g.Has(worlds.Slow):
			glow = giftTokens[worlds.Slow].colour
		}
		at := v.trails[i].draw(c, between, size, glow)
		c.Mark("ball", i, display.Around(at, 2*worlds.BallRadius.Float(), 2*worlds.BallRadius.Float()))
		c.On(display.Light)
		if b.Held > 0 {
			drawAim(c, at, b.Course.Float(), rushField.W, v.seconds(between))
		} else if g.Meter >= worlds.Cell && !b.Meteor && !v.stage.Watching {
			// The way that a meteor would take.
			c.Sky(display.R(at.X-1.5, max(at.Y-260, 0), 3, min(at.Y, 260)), display.Orange.Fade(0), display.Orange.Fade(0.4))
		}
	}
}
