package geofight

import "marquee/display"

var enemyNames = [enemyKinds]string{
	runner: "runner", shooter: "shooter", charger: "charger", splitter: "splitter", shard: "shard", boss: "boss",
}

func square(at display.Vec, radius float32) display.Rect {
	return display.Around(at, 2*radius, 2*radius)
}

func (v *view) drawSpawners(c *display.Canvas) {
	for i := range v.rules.waves.spawners {
		s := &v.rules.waves.spawners[i]
		at, turning, size, colour := v.rules.arena.centre(s.tile).Float(), float32(0.4), float32(1), display.Dim.Fade(0.45)
		if s.left > 0 {
			turning, size, colour = 3, 1.1+0.25*display.Pulse(v.seconds(), 2), enemyColours[s.breeds]
			stamp(c, flashSprite, at, rightwards, 1.6*size, colour.Fade(0.6))
		}
		stamp(c, spawnerSprites[s.kind], at, display.Polar(v.seconds()*turning, 1), size, colour)
		c.Mark("spawner", i, square(at, tile/2))
	}
}

func (v *view) drawChest(c *display.Canvas) {
	r := v.rules
	if r.chestHealth == 0 {
		return
	}
	at := r.chestAt.Float()
	c.On(display.Light)
	stamp(c, flashSprite, at, rightwards, 2.6+0.5*display.Pulse(v.seconds(), 0.5), chestColour.Mix(display.Red, v.chestPain).Fade(0.55))
	c.On(display.Front)
	wobble := display.Polar(0.2*v.chestPain*v.chestPain*display.Sin(v.seconds()*40), 1)
	stamp(c, chestSprite, at, wobble, 1, display.White)
	drawHealth(c, at.Add(xy(0, -32)), 56, r.chestShare(), chestColour)
	c.Mark("chest", 0, square(at, tile/2))
}

func (r *rules) chestShare() float32 { return float32(r.chestHealth) / chestHealth }

// drawHealth makes a wider bar thicker too, so that the chest's and a boss's stand out.
func drawHealth(c *display.Canvas, at display.Vec, width, share float32, colour display.Color) {
	bar := display.Around(at, width, max(width/8, 4))
	c.Fill(bar.Inset(-1), display.Raised)
	bar.W *= share
	c.Fill(bar, colour)
}

func (v *view) drawPickups(c *display.Canvas) {
	for _, p := range v.rules.supply.pickups {
		left := float32(p.life) / pickupLife
		at := p.at.Float().Add(xy(0, 2*display.Sin(v.seconds()*4)))
		size := display.EaseOut(left * 30)
		stamp(c, pickupSprites[p.kind], at, rightwards, size, display.White)
		c.Arc(at, 26*size, -display.Turn/4, left*display.Turn, 2, pickupColour.Fade(0.8))
		c.Mark("pickup", int(p.kind), square(at, 16))
	}
}

func (v *view) drawEnemies(c *display.Canvas, w window, between float32) {
	near := w.Inset(-50)
	for i := range v.rules.enemies {
		e := &v.rules.enemies[i]
		at := e.drawnAt(between)
		if e.windingUp() {
			v.drawChargeLine(c, e, at)
		}
		if near.Contains(at) {
			v.drawEnemy(c, e, at)
		}
	}
}

func (v *view) drawEnemy(c *display.Canvas, e *enemy, at display.Vec) {
	size, radius := display.EaseBack(float32(e.age)/hatchTicks), e.radius().Float()
	// A slow enemy points where it aims, and a fast one where it goes.
	along := e.velocity.Float().Add(e.heading.Float().Scale(2.5)).Unit()
	switch e.kind {
	case splitter, boss:
		along = display.Polar(float32(e.age)/40, 1)
	case charger, shooter:
		along = e.heading.Float()
	}
	stamp(c, enemySprites[e.kind], at, along, size, display.White)
	const tell = second / 3
	switch {
	case e.kind == boss:
		stamp(c, bossCore, at, e.heading.Float(), size, display.White)
	case e.kind == shooter && e.hatched() && e.reload < tell:
		stamp(c, boltSprite, at.Add(along.Scale(20)), along, 1-float32(e.reload)/tell, display.White)
	}
	if e.health < e.fullHealth || e.kind == boss {
		drawHealth(c, at.Add(xy(0, -radius-11)), 2*radius, float32(e.health)/float32(e.fullHealth), enemyColours[e.kind])
	}
	c.Mark(enemyNames[e.kind], int(e.id), square(at, radius))
}

// drawChargeLine shows the path of a dash before it starts.
func (v *view) drawChargeLine(c *display.Canvas, e *enemy, at display.Vec) {
	const marks = 7
	ready := 1 - float32(e.phase-chargeRest-chargeDash)/chargeWindUp
	along, reach := e.heading.Float(), (chargeSpeed * chargeDash).Float()
	for i := range int(display.EaseOut(ready) * marks) {
		stamp(c, arrowSprite, at.Add(along.Scale(reach*float32(i+1)/(marks+1))), along, 0.55, enemyColours[charger].Fade(0.25+0.55*ready))
	}
}

func (v *view) drawPlayer(c *display.Canvas, between float32) {
	p := &v.rules.player
	if p.health == 0 {
		return
	}
	at := p.drawnAt(between)
	tint := display.White.Mix(display.Red, 0.6*v.playerPain*v.playerPain)
	stamp(c, flashSprite, at, rightwards, 2, display.Cyan.Fade(0.6))
	stamp(c, playerSprite, at.Sub(v.facing.Scale(3*v.recoil)), v.facing, 1, tint)
	share := float32(p.health) / playerHealth
	drawHealth(c, at.Add(xy(0, 27)), 32, share, display.Red.Mix(playerColour, display.EaseInOut(share*4-0.8)))
	c.Mark("player", 0, square(at, playerRadius.Float()))
}

func (v *view) drawShots(c *display.Canvas, between float32) {
	for i := range v.rules.shots {
		s := &v.rules.shots[i]
		colour, size := playerColour, float32(1)
		if s.pierces > 0 {
			colour, size = display.White, 1.35
		}
		at := s.drawnAt(between)
		stamp(c, shotSprite, at, s.velocity.Float().Scale(1/shotSpeed.Float()), size, colour.Fade(float32(s.life)/5))
		c.Mark("shot", i, square(at, shotRadius.Float()))
	}
}

func (v *view) drawBolts(c *display.Canvas, between float32) {
	for i := range v.rules.bolts {
		b := &v.rules.bolts[i]
		at := b.drawnAt(between)
		stamp(c, boltSprite, at, rightwards, min(float32(b.life)/4, 1), display.White)
		c.Mark("bolt", i, square(at, boltRadius.Float()))
	}
}

func (v *view) drawBlast(c *display.Canvas) {
	if b := v.rules.blast; b.radius > 0 && !v.rules.Status().Over() {
		radius := b.radius.Float()
		strength := display.EaseOut(1 - radius/blastReach.Float())
		c.Ring(b.at.Float(), radius, 5, display.White.Fade(strength))
		c.Ring(b.at.Float(), radius*0.93, radius*0.07, pickupColour.Fade(0.4*strength))
	}
}
