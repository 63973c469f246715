package bricks

import (
	"marquee/display"
	"marquee/games/bricks/rules"
)

func (v *view) Draw(c *display.Canvas, between float32) {
	defer c.Restore(c.Save())
	v.prepare(c)
	v.drawPlace(c, between)
	screen := c.Save()
	v.enterField(c, v.effects.alarm)
	v.drawWall(c)
	v.effects.shards.Draw(c)
	v.drawDrops(c, between)
	v.drawPaddle(c)
	v.effects.draw(c)
	v.drawShots(c, between)
	v.drawBalls(c, between)
	c.Restore(screen)
	v.drawPanels(c)
	c.On(display.Front)
	v.captions.Clear(v.field.To)
	v.banner.Draw(c, v.field.Box(bannerArea))
	if v.banner.Showing() {
		v.captions.Take(v.field.Box(bannerArea))
	}
	v.effects.floaters.DrawAmong(c, &v.captions, v.field)
}

// prepare gets ready what a wall will need before play reaches it.
func (v *view) prepare(c *display.Canvas) {
	if v.prepared {
		return
	}
	v.prepared = true
	c.Prepare(shardSprite, glowSprite, streakSprite, capsuleSprite, hazardSprite)
	for _, token := range tokens[rules.Longer:] {
		c.Prepare(token.icon)
		v.stage.Text(token.name) // only the first look-up allocates
	}
	for i := range v.rules.Wall.Bricks {
		b := &v.rules.Wall.Bricks[i]
		c.Prepare(plainSkins[rules.SproutColour].sprite(brickRect(b)))
		for hits := range b.Strength {
			c.Prepare(skinAt(b, hits+1).sprite(brickRect(b)), flashSkin.sprite(brickRect(b)))
		}
	}
}

func (v *view) drawWall(c *display.Canvas) {
	for i := range v.rules.Wall.Bricks {
		b, motion := &v.rules.Wall.Bricks[i], &v.motions[i]
		if !b.Standing() {
			continue
		}
		box, saved := brickRect(b).Moved(motion.push), c.Save()
		c.Mark("brick", i, box)
		if size := arrivalOf(box.Centre(), wallField.W, buildTicks-v.building) * (1 - 0.6*motion.growth); size < 1 {
			c.Zoom(box.Centre(), display.EaseBack(size))
		}
		if b.Gift {
			c.Glow(box, 6, 10, display.Yellow.Fade(0.3+0.5*display.Pulse(v.seconds(0), 1)))
		}
		drawBrick(c, b, box)
		if motion.flash > 0 {
			c.Sprite(flashSkin.sprite(box), box, 0, display.White.Fade(motion.flash))
		}
		c.Restore(saved)
	}
}

// arrivalOf goes from 0 to 1 as a new wall spreads from the top of its middle to a brick.
func arrivalOf(brick display.Vec, fieldWidth float32, ticks int) float32 {
	const popTicks = 16
	delay := min((display.Abs(brick.X-fieldWidth/2)+brick.Y)/fieldWidth, 1) * (buildTicks - popTicks)
	return display.Clamp((float32(ticks)-delay)/popTicks, 0, 1)
}

func (v *view) drawDrops(c *display.Canvas, between float32) {
	swell := 1 + 0.08*display.Pulse(v.seconds(between), 2)
	for i, d := range v.rules.Drops {
		at := d.At.Float().Sub(display.V(0, (1-between)*rules.DropSpeed.Float()))
		c.Sprite(glowSprite, display.Around(at, 104, 68), 0, tokenOf(d.Reward).colour.Fade(0.55))
		drawReward(c, d.Reward, at, swell)
		c.Mark("reward", i, rectOf(d.Box()))
	}
}

// drawPaddle shows the paddle where it is now, and not between two ticks, so that it never lags the finger.
func (v *view) drawPaddle(c *display.Canvas) {
	r := v.rules
	box := rectOf(r.Paddle.Box())
	c.Mark("paddle", 0, box)
	box = box.Moved(display.V(0, 7*v.recoil)).Pad(-5*v.recoil, 0)
	if r.Has(rules.Laser) {
		drawMuzzle(c, r.Muzzle(-1).Float())
		drawMuzzle(c, r.Muzzle(1).Float())
	}
	drawPaddle(c, box, display.Pink.Mix(display.White, 0.6*v.recoil).Mix(slate, v.effects.alarm))
	if r.Has(rules.Sticky) {
		c.Round(display.R(box.X+6, box.Y-3, box.W-12, 7), 3, moss)
	}
}

func (v *view) drawShots(c *display.Canvas, between float32) {
	c.On(display.Light)
	for _, shot := range v.rules.Shots {
		drawShot(c, shot.Float().Add(display.V(0, (1-between)*rules.ShotSpeed.Float())))
	}
}

func (v *view) drawBalls(c *display.Canvas, between float32) {
	glow := v.ballGlow()
	for i := range v.rules.Balls {
		b := &v.rules.Balls[i]
		if !b.Live {
			continue
		}
		at := v.trails[i].draw(c, between, 1, glow)
		if b.Held > 0 {
			drawAim(c, at, b.Course.Velocity(rules.BallRadius).Float().Unit(), wallField.W, v.seconds(between))
		}
		c.Mark("ball", i, rectOf(b.Box()))
	}
}

func (v *view) ballGlow() display.Color {
	for _, timed := range [...]rules.Reward{rules.Piercing, rules.Fast, rules.Slow} {
		if v.rules.Has(timed) {
			return tokenOf(timed).colour
		}
	}
	return display.Pink.Mix(display.Yellow, float32(v.rules.Streak)/12)
}
