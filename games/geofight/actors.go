package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules"
)

var enemyNames = [rules.EnemyKinds]string{
	rules.Runner: "runner", rules.Shooter: "shooter", rules.Charger: "charger", rules.Splitter: "splitter", rules.Shard: "shard", rules.Boss: "boss",
}

func square(at display.Vec, radius float32) display.Rect {
	return display.Around(at, 2*radius, 2*radius)
}

func (v *view) drawSpawners(c *display.Canvas) {
	for i := range v.rules.Waves.Spawners {
		s := &v.rules.Waves.Spawners[i]
		at, turning, size, colour := v.plan.place(v.rules.Arena.Centre(s.Tile)), float32(0.4), float32(1), display.Dim.Fade(0.6)
		if s.Left > 0 {
			turning, size, colour = 3, 1.1+0.25*display.Pulse(v.seconds(), 2), enemyColours[s.Breeds]
			stamp(c, flashSprite, at, rightwards, 1.6*size, colour.Fade(0.6))
			drawEnemyIcon(c, s.Breeds, at, 0.75)
			c.Mark("brood", int(s.Breeds), square(at, tile/2))
		}
		stamp(c, spawnerSprites[s.Kind], at, display.Polar(v.seconds()*turning, 1), size, colour)
		c.Mark("spawner", i, square(at, tile/2))
	}
}

// drawEnemyIcon shows a kind in small, on a spawner or behind an arrow.
func drawEnemyIcon(c *display.Canvas, kind rules.EnemyKind, at display.Vec, opacity float32) {
	const side = 34
	c.SpriteAlong(enemySprites[kind], at, xy(side, side), xy(0, -1), display.White.Fade(opacity))
}

func (v *view) drawChest(c *display.Canvas) {
	r := v.rules
	if r.ChestHealth == 0 {
		return
	}
	at := v.chest()
	c.On(display.Light)
	stamp(c, flashSprite, at, rightwards, 2.6+0.5*display.Pulse(v.seconds(), 0.5), chestColour.Mix(display.Red, v.chestPain).Fade(0.55))
	c.On(display.Front)
	wobble := display.Polar(0.2*v.chestPain*v.chestPain*display.Sin(v.seconds()*40), 1)
	stamp(c, chestSprite, at, wobble, 1, display.White)
	drawHealth(c, at.Add(xy(0, -32)), 56, chestShare(r), chestColour)
	c.Mark("chest", 0, square(at, tile/2))
	if v.chestPain > 0.02 { // a ring, since the glow only changes its colour
		c.Ring(at, 80-42*v.chestPain, 3, chestColour.Fade(v.chestPain))
		c.Mark("chest.pain", 0, square(at, tile))
	}
}

func chestShare(r *rules.Rules) float32 { return float32(r.ChestHealth) / rules.ChestHealth }

// drawHealth makes a wider bar thicker too, so that the chest's and a boss's stand out.
func drawHealth(c *display.Canvas, at display.Vec, width, share float32, colour display.Color) {
	bar := display.Around(at, width, max(width/8, 4))
	c.Fill(bar.Inset(-1), display.Raised)
	bar.W *= share
	c.Fill(bar, colour)
}

func (v *view) drawPickups(c *display.Canvas) {
	for _, p := range v.rules.Supply.Pickups {
		left := float32(p.Life) / rules.PickupLife
		at := v.plan.place(p.At).Add(xy(0, 2*display.Sin(v.seconds()*4)))
		size := display.EaseOut(left * 30)
		stamp(c, pickupSprites[p.Kind], at, rightwards, size, display.White)
		c.Arc(at, 26*size, -display.Turn/4, left*display.Turn, 2, pickupColour.Fade(0.8))
		c.Mark("pickup", int(p.Kind), square(at, 16))
	}
}

func (v *view) drawEnemies(c *display.Canvas, w window, between float32) {
	near := w.Inset(-50)
	for i := range v.rules.Enemies {
		e := &v.rules.Enemies[i]
		at := v.plan.body(&e.Body, between)
		if e.WindingUp() {
			v.drawChargeLine(c, e, at)
		}
		if near.Contains(at) {
			v.drawEnemy(c, e, at)
		}
	}
}

func (v *view) drawEnemy(c *display.Canvas, e *rules.Enemy, at display.Vec) {
	size, radius := display.EaseBack(float32(e.Age)/rules.HatchTicks), e.Radius().Float()
	// A slow enemy points where it aims, and a fast one where it goes.
	along := v.plan.way(e.Velocity).Add(v.plan.way(e.Heading).Scale(2.5)).Unit()
	switch e.Kind {
	case rules.Splitter, rules.Boss:
		along = display.Polar(float32(e.Age)/40, 1)
	case rules.Charger, rules.Shooter:
		along = v.plan.way(e.Heading)
	}
	stamp(c, enemySprites[e.Kind], at, along, size, display.White)
	const tell = second / 3
	switch {
	case e.Kind == rules.Boss:
		drawGlare(c, at, v.plan.way(e.Heading), max(size, 0.01))
	case e.Kind == rules.Shooter && e.Hatched() && e.Reload < tell:
		stamp(c, boltSprite, at.Add(along.Scale(20)), along, 1-float32(e.Reload)/tell, display.White)
	}
	if e.Health < e.FullHealth || e.Kind == rules.Boss {
		drawHealth(c, at.Add(xy(0, -radius-11)), 2*radius, float32(e.Health)/float32(e.FullHealth), enemyColours[e.Kind])
	}
	c.Mark(enemyNames[e.Kind], int(e.ID), square(at, radius))
}

// drawGlare gives a boss its face: two angry eyes, which follow a direction, and teeth.
func drawGlare(c *display.Canvas, at, towards display.Vec, size float32) {
	defer c.Restore(c.Save())
	c.Move(at.Add(towards.Scale(4 * size)))
	c.Zoom(origin, size)
	for _, side := range [...]float32{-1, 1} {
		c.Polygon([]display.Vec{xy(3*side, -4), xy(21*side, -14), xy(19*side, 0), xy(9*side, 3)}, display.White)
		c.Disc(xy(12.5*side, -3).Add(towards.Scale(2)), 3.4, boltColour)
	}
	c.Stroke([]display.Vec{xy(-12, 16), xy(-8, 11), xy(-4, 16), xy(0, 11), xy(4, 16), xy(8, 11), xy(12, 16)}, false, 2.2, display.White)
}

// drawChargeLine shows the path of a dash before it starts.
func (v *view) drawChargeLine(c *display.Canvas, e *rules.Enemy, at display.Vec) {
	const marks = 7
	ready := 1 - float32(e.Phase-rules.ChargeRest-rules.ChargeDash)/rules.ChargeWindUp
	along, reach := v.plan.way(e.Heading), (rules.ChargeSpeed * rules.ChargeDash).Float()
	for i := range int(display.EaseOut(ready) * marks) {
		stamp(c, arrowSprite, at.Add(along.Scale(reach*float32(i+1)/(marks+1))), along, 0.55, enemyColours[rules.Charger].Fade(0.25+0.55*ready))
	}
	c.Mark("charge", int(e.ID), square(at, reach))
}

func (v *view) drawPlayer(c *display.Canvas, between float32) {
	p := &v.rules.Player
	if p.Health == 0 {
		return
	}
	at := v.plan.body(&p.Body, between)
	tint := display.White.Mix(display.Red, 0.6*v.playerPain*v.playerPain)
	stamp(c, flashSprite, at, rightwards, 2, display.Cyan.Fade(0.6))
	stamp(c, playerSprite, at.Sub(v.facing.Scale(3*v.recoil)), v.facing, 1, tint)
	share := float32(p.Health) / rules.PlayerHealth
	drawHealth(c, at.Add(xy(0, 27)), 32, share, display.Red.Mix(playerColour, display.EaseInOut(share*4-0.8)))
	c.Mark("player", 0, square(at, rules.PlayerRadius.Float()))
}

func (v *view) drawShots(c *display.Canvas, between float32) {
	for i := range v.rules.Shots {
		s := &v.rules.Shots[i]
		colour, size := playerColour, float32(1)
		if s.Pierces > 0 {
			colour, size = display.White, 1.35
		}
		at := v.plan.bullet(&s.Bullet, between)
		stamp(c, shotSprite, at, v.plan.way(s.Velocity).Scale(1/rules.ShotSpeed.Float()), size, colour.Fade(float32(s.Life)/5))
		c.Mark("shot", i, square(at, rules.ShotRadius.Float()))
	}
}

func (v *view) drawBolts(c *display.Canvas, between float32) {
	for i := range v.rules.Bolts {
		b := &v.rules.Bolts[i]
		at := v.plan.bullet(&b.Bullet, between)
		stamp(c, boltSprite, at, rightwards, min(float32(b.Life)/4, 1), display.White)
		c.Mark("bolt", i, square(at, rules.BoltRadius.Float()))
	}
}

func (v *view) drawBlast(c *display.Canvas) {
	if b := v.rules.Blast; b.Radius > 0 && !v.rules.Status().Over() {
		radius := b.Radius.Float()
		strength := display.EaseOut(1 - radius/rules.BlastReach.Float())
		c.Ring(v.plan.place(b.At), radius, 5, display.White.Fade(strength))
		c.Ring(v.plan.place(b.At), radius*0.93, radius*0.07, pickupColour.Fade(0.4*strength))
	}
}
