package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules/siege"
)

const enemyScale = 1.12

func (v *rushView) lookOf(kind siege.Kind) *look {
	if kind == siege.Boss {
		return &bossLooks[v.game.World()]
	}
	return &kindLooks[kind]
}

// drawEnemies goes backwards, so that a snake's head and a boss lie on top.
func (v *rushView) drawEnemies(c *display.Canvas, between float32) {
	for i := len(v.game.Enemies) - 1; i >= 0; i-- {
		e := &v.game.Enemies[i]
		at := v.moving(e.Was, e.At, between)
		switch {
		case !e.Hatched():
			v.drawHatching(c, e, at)
			continue
		case e.Kind == siege.Boss:
			v.drawBoss(c, e, at)
		default:
			v.drawIntent(c, e, at)
			v.drawEnemy(c, e, at)
		}
		c.Mark(kindLooks[e.Kind].id, int(e.ID), square(at, e.Radius().Float()))
	}
}

// drawHatching closes a ring round a faint figure.
func (v *rushView) drawHatching(c *display.Canvas, e *siege.Enemy, at display.Vec) {
	ready, look, radius := float32(e.Age)/siege.HatchTicks, v.lookOf(e.Kind), e.Radius().Float()
	stamp(c, ringSprite, at, rightwards, radius/38*(2.6-1.4*ready), look.colour.Fade(0.45+0.45*ready))
	stamp(c, look.sprite, at, v.plan.way(e.Heading), enemyScale*ready, display.White.Fade(0.2+0.4*ready))
	c.Mark("hatching", int(e.Kind), square(at, radius))
}

// windUp rises from 0 to 1 before an enemy acts.
func windUp(e *siege.Enemy) float32 { return max(1-float32(e.Clock)/siege.TellTicks, 0) }

// flinch falls from 1 to 0 after a hit.
func flinch(e *siege.Enemy) float32 { return max(1-float32(e.Age-e.HitAt)/7, 0) }

func (v *rushView) drawEnemy(c *display.Canvas, e *siege.Enemy, at display.Vec) {
	sprite, along, size, tint := kindLooks[e.Kind].sprite, v.plan.way(e.Heading), enemyScale+0.25*flinch(e), display.White
	switch e.Kind {
	case siege.Biter:
		if e.Clock > siege.TellTicks && e.Age/12%2 == 0 {
			sprite = shutJawsSprite
		}
	case siege.Snake:
		if e.Follows {
			sprite = linkSprite
		}
	case siege.Splitter, siege.Mine:
		along = display.Polar(float32(e.Age)/30, 1)
	case siege.Well, siege.Hive, siege.Mortar:
		along, size = display.Polar(-float32(e.Age)/40, 1), size+0.3*windUp(e)
	}
	if v.game.Chilled(e) {
		tint = frostColour
	}
	stamp(c, sprite, at, along, size, tint)
	if e.Loot > 0 {
		stamp(c, chestSprite, at.Sub(along.Scale(24)), along, 0.6, display.White)
		c.Mark("loot", int(e.ID), square(at, 20))
	}
	if radius := e.Radius().Float(); e.Health < e.Whole && radius > 18 {
		drawHealth(c, at.Sub(xy(0, radius+12)), 2*radius, float32(max(e.Health, 0))/float32(e.Whole), kindLooks[e.Kind].colour)
	}
}

// drawIntent shows what an enemy is about to do.
func (v *rushView) drawIntent(c *display.Canvas, e *siege.Enemy, at display.Vec) {
	along := v.plan.way(e.Heading)
	switch {
	case e.Kind == siege.Gunner && windUp(e) > 0:
		drawAim(c, at, along, windUp(e))
		c.Mark("aim", int(e.ID), square(at, 20))
	case e.WindingUp():
		ready := 1 - float32(e.Clock-siege.ChargeRun-siege.ChargeRest)/siege.ChargeWindUp
		drawLane(c, at, at.Add(along.Scale((siege.ChargeSpeed * siege.ChargeRun).Float())), e.Radius().Float(), ready)
	case e.Kind == siege.Well:
		for i := range 2 {
			inward := display.Fraction(float32(e.Age)/90 + float32(i)/2)
			radius := siege.WellReach.Float() * (1 - 0.9*inward)
			drawOrbit(c, at, radius, radius+14, kindLooks[siege.Well].colour.Fade(0.6*inward))
		}
		stamp(c, boltSprite, at, rightwards, 1.8*windUp(e), display.White)
	}
}

func drawAim(c *display.Canvas, from, along display.Vec, ready float32) {
	muzzle := from.Add(along.Scale(24))
	beam(c, muzzle, muzzle.Add(along.Scale(300)), 3, boltColour.Fade(0.4+0.6*ready), boltColour.Fade(0))
	stamp(c, boltSprite, muzzle, along, ready, display.White)
}

// drawLane fills the path of a charge with arrows, as it gets ready.
func drawLane(c *display.Canvas, from, to display.Vec, radius, ready float32) {
	along, length := to.Sub(from).Unit(), to.Sub(from).Length()
	c.Line(from, to, 2*radius, boltColour.Fade(0.12+0.2*ready))
	for reach := 2.2 * radius; reach < length*display.EaseOut(ready); reach += 2.2 * radius {
		stamp(c, arrowSprite, from.Add(along.Scale(reach)), along, min(radius/20, 1.8), display.Orange.Fade(0.4+0.6*ready))
	}
	c.Mark("lane", 0, square(from.Lerp(to, 0.5), radius))
}

func (v *rushView) drawStrikes(c *display.Canvas) {
	for i, k := range v.game.Strikes {
		from, to, radius := v.plan.place(k.At), v.plan.place(k.To), k.Radius.Float()
		ready, left := float32(k.Age)/float32(k.Warning), 1-float32(k.Age-k.Warning)/siege.BurnTicks
		switch {
		case k.At == k.To && ready < 1:
			drawMarkedGround(c, from, radius, ready)
		case k.At == k.To:
			c.Cloud(square(from, radius), display.White.Fade(0.3+0.7*left), display.Orange.Fade(0.3+0.6*left))
		case ready < 1:
			c.Line(from, to, 2*radius, boltColour.Fade(0.2))
			c.Line(from, to, 1.5+(2*radius-1.5)*ready*ready*ready, boltColour.Fade(0.9-0.35*ready))
		default:
			c.Line(from, to, 2*radius, boltColour)
			c.Line(from, to, 1.6*radius*left, display.White)
		}
		c.Mark("strike", i, square(from, radius))
	}
}

// drawMarkedGround fills up from the middle, and is struck when it is full.
func drawMarkedGround(c *display.Canvas, at display.Vec, radius, ready float32) {
	c.Cloud(square(at, max(radius*ready, 1)), boltColour.Fade(0.15), boltColour.Fade(0.6))
	c.Ring(at, radius, 3.5, boltColour.Mix(display.White, 0.25))
	stamp(c, sightSprite, at, display.Polar(ready, 1), 1.2, boltColour.Mix(display.White, 0.5))
}

func (v *rushView) drawBolts(c *display.Canvas, between float32) {
	for i, b := range v.game.Bolts {
		at := v.moving(b.At.Sub(b.Velocity), b.At, between)
		stamp(c, boltSprite, at, rightwards, 1.5, display.White)
		c.Mark("bolt", i, square(at, siege.BoltRadius.Float()))
	}
}
