package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules"
	"marquee/games/geofight/rules/siege"
)

// dashCharge is 1 when a ship can dash.
func (v *rushView) dashCharge(s *siege.Ship) float32 {
	return 1 - float32(s.Recharge)/float32(v.game.RechargeTicks())
}

// drawShip puts a ring round the ship, which finds it in a crowd and is whole when it can dash.
func (v *rushView) drawShip(c *display.Canvas, s *siege.Ship, between float32) {
	const halo = 27
	at, colour := v.moving(s.Was, s.At, between), seatColours[s.Seat]
	if s.Down() {
		v.drawWreck(c, s, at)
		return
	}
	c.Disc(at, halo, display.Ground.Fade(0.55))
	if s.Recharge == 0 {
		c.Ring(at, halo, 2.6, colour)
	} else if s.Recharge < v.game.RechargeTicks() {
		c.Arc(at, halo, -display.Turn/4, display.Turn*v.dashCharge(s), 1.6, colour.Fade(0.6))
	}
	if s.Mercy > 0 {
		stamp(c, ringSprite, at, rightwards, 0.75+0.5*float32(s.Mercy)/siege.MercyTicks, display.White)
	}
	stamp(c, shipSprites[s.Seat], at, v.facings[s.Seat], 1.15, display.White)
	for blade := range v.game.BladeCount() {
		stamp(c, bladeSprite, at.Add(v.plan.way(v.game.BladeAt(blade))), display.Polar(-12*v.seconds(), 1), 1, display.Cyan)
	}
	if len(v.game.Ships) > 1 || s.Mercy > 0 || s.Hearts == 1 {
		drawHearts(c, at.Add(xy(0, halo+12)), s.Hearts, colour)
	}
	c.Mark("player", int(s.Seat), square(at, siege.ShipRadius.Float()))
}

func drawHearts(c *display.Canvas, at display.Vec, hearts int32, colour display.Color) {
	const pitch = 14
	for i := range hearts {
		c.Sprite(display.HeartIcon, square(at.Add(xy(pitch*(float32(i)-float32(hearts-1)/2), 0)), 8), 0, colour)
	}
}

// drawWreck calls for help, while there is anybody to give it.
func (v *rushView) drawWreck(c *display.Canvas, s *siege.Ship, at display.Vec) {
	if v.game.Phase == siege.Out {
		c.Ring(at, 44+10*display.Pulse(v.seconds(), 1.5), 4, display.White) // round what did it
		return
	}
	drawRescue(c, at, s.Seat, float32(s.Rescue)/float32(v.game.RescueTicks()), v.seconds())
	c.Mark("wreck", int(s.Seat), square(at, siege.RescueReach.Float()))
}

func drawRescue(c *display.Canvas, at display.Vec, seat int32, done, seconds float32) {
	reach, colour, call := siege.RescueReach.Float(), seatColours[seat], display.Fraction(seconds)
	c.Ring(at, reach, 2, colour.Fade(0.7))
	c.Ring(at, 1+reach*call, 3, colour.Fade(1-call))
	if done > 0 {
		c.Arc(at, reach, -display.Turn/4, display.Turn*done, 8, display.Green)
	}
	stamp(c, shipSprites[seat], at, display.Polar(seconds, 1), 1, display.White.Fade(0.6))
	c.Stamp(upgradeLooks[siege.Mender].icon, at.Sub(xy(0, 38)), 0.3, display.Green)
}

// drawChest rings the chest with its health.
func (v *rushView) drawChest(c *display.Canvas) {
	const radius = 39
	g, at, pain := v.game, v.chest(), v.fx.chestPain
	if g.Chest == 0 {
		return
	}
	colour := chestColour
	if g.Chest < siege.ChestAlarm {
		colour = display.Red.Mix(display.White, 0.5*display.Pulse(v.seconds(), 2))
	}
	c.On(display.Light)
	stamp(c, flashSprite, at, rightwards, 3.6+0.6*display.Pulse(v.seconds(), 0.5), chestColour.Mix(display.Red, pain).Fade(0.5))
	c.On(display.Front)
	c.Ring(at, radius, 7, display.Ground.Fade(0.8))
	c.Arc(at, radius, -display.Turn/4, display.Turn*float32(g.Chest)/siege.ChestHealth, 5, colour)
	stamp(c, chestSprite, at, display.Polar(0.2*pain*pain*display.Sin(v.seconds()*40), 1), 1.2, display.White)
	if g.Upgrades[siege.Turret] > 0 {
		c.Stamp(upgradeLooks[siege.Turret].icon, at.Sub(xy(0, 32)), 0.34, chestColour)
	}
	if pain > 0.02 {
		c.Ring(at, radius+70*(1-pain), 3, display.Red.Fade(pain))
	}
	c.Mark("chest", int(g.Chest), square(at, tile/2))
}

// drawTreasure lets a gem shrink as its time runs out.
func (v *rushView) drawTreasure(c *display.Canvas) {
	for i, gem := range v.game.Gems {
		at := v.plan.place(gem.At)
		stamp(c, gemSprite, at, rightwards, min(0.3+float32(gem.Left)/90, 1.1), display.White)
		c.Mark("gem", i, square(at, 6))
	}
	if p := v.game.Prize; p.Left > 0 {
		at, left, sprite := v.plan.place(p.At), float32(p.Left)/siege.PrizeLife, pickupSprites[rules.Bomb]
		if p.Kind == siege.Heart {
			sprite = heartBadge
		}
		stamp(c, sprite, at, rightwards, 1.15+0.1*display.Pulse(v.seconds(), 1.5), display.White)
		c.Arc(at, 31, -display.Turn/4, left*display.Turn, 2.5, pickupColour)
		c.Mark("prize", int(p.Kind), square(at, 18))
	}
}

// drawWeapons draws what the players deal out, which is all light.
func (v *rushView) drawWeapons(c *display.Canvas, between float32) {
	g := v.game
	for i, f := range g.Flames {
		size := min(float32(f.Left)/30, 1) * (1.3 + 0.3*display.Sin(9*v.seconds()+float32(i)))
		stamp(c, flashSprite, v.plan.place(f.At), rightwards, 1.2*size, display.Cyan)
	}
	for i := range g.Shots {
		s := &g.Shots[i]
		at, size := v.moving(s.At.Sub(s.Velocity), s.At, between), 1.45+0.2*float32(g.Upgrades[siege.Pierce])
		along, colour := v.plan.way(s.Velocity).Unit(), shotColours[s.Seat].Fade(min(float32(s.Life)/5, 0.8))
		if s.Seeks {
			stamp(c, flashSprite, at, rightwards, 0.9, display.Cyan)
		}
		c.SpriteAlong(flashSprite, at.Sub(along.Scale(16)), xy(84, 24), along, colour.Fade(0.55))
		stamp(c, shotSprite, at, along, size, colour)
		c.Mark("shot", int(s.Seat), square(at, 4))
	}
	for seat := range g.Ships {
		if s := &g.Ships[seat]; g.Upgrades[siege.Tether] > 0 && !s.Down() {
			drawLightning(c, v.chest(), v.moving(s.Was, s.At, between), v.ticks/4, chestColour.Fade(0.8))
		}
	}
}
