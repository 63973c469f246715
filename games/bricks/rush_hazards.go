package bricks

import (
	"marquee/display"
	"marquee/games/bricks/rules/worlds"
)

// drawGround draws what lies under the play: the net, the current, the well, and ground that is marked for a strike.
func (v *rushView) drawGround(c *display.Canvas, seconds float32) {
	g := v.game
	if g.Grace > 0 || g.Net {
		drawNet(c, g, seconds)
	}
	if g.Phase == worlds.Falling || g.Phase == worlds.Choosing {
		return
	}
	defer c.Restore(c.Save())
	c.Clip(rushField)
	if g.Hazards.Current != 0 {
		drawCurrent(c, g.Hazards.Current.Float(), v.hud.drift)
	}
	if g.Hazards.Well.Y > 0 {
		drawWell(c, g.Hazards.Well.Float(), seconds)
	}
	for i := range g.Hazards.Strikes {
		if s := &g.Hazards.Strikes[i]; s.Left > 0 {
			drawMarkedGround(c, s, seconds)
		}
	}
}

// drawNet lets a net that is running out fade and beat.
func drawNet(c *display.Canvas, g *worlds.Game, seconds float32) {
	const knots, warning = 39, 3 * second
	strength := float32(1)
	if !g.Net && g.Grace < warning {
		strength = 0.2 + 0.8*display.Pulse(seconds, 2)*float32(g.Grace)/warning
	}
	y := worlds.NetLine.Float()
	c.Sky(display.R(0, y-16, rushField.W, 32), display.Cyan.Fade(0), display.Cyan.Fade(0.4*strength), display.Cyan.Fade(0))
	var zigzag [knots + 1]display.Vec
	for i := range zigzag {
		zigzag[i] = display.V(rushField.W*float32(i)/knots, y+float32(i%2*2-1)*(4+2*display.Sin(6*seconds+float32(i))))
	}
	c.Stroke(zigzag[:], false, 3, display.Cyan.Mix(display.White, 0.5).Fade(strength))
	c.Mark("net", 0, display.R(0, y-6, rushField.W, 12))
}

func drawCurrent(c *display.Canvas, speed, drift float32) {
	const arrows = 15
	band := display.R(0, worlds.CurrentTop.Float(), rushField.W, (worlds.CurrentBottom - worlds.CurrentTop).Float())
	water := display.Cyan.Fade(0.06 * display.Abs(speed))
	c.Sky(band, water.Fade(0), water, water, water.Fade(0))
	for i := range arrows {
		at := band.At(display.Fraction(float32(i)/arrows+drift/band.W), 0.2+0.3*float32(i%3))
		back := -5 * speed
		c.Stroke([]display.Vec{at.Add(display.V(back, -11)), at, at.Add(display.V(back, 11))}, false, 4, display.Cyan.Fade(0.2*display.Abs(speed)))
	}
}

func drawWell(c *display.Canvas, at display.Vec, seconds float32) {
	const arms = 5
	reach := worlds.WellReach.Float()
	c.Cloud(display.Around(at, 2*reach, 2*reach), display.Violet.Fade(0.55), display.Violet.Fade(0))
	for i := range arms {
		out := 1 - display.Fraction(seconds/2+float32(i)/arms)
		c.Arc(at, 26+(reach-26)*out, float32(i)*2.4-4*out, display.Turn/3, 3, display.White.Fade(2*out*(1-out)))
	}
	c.Disc(at, 26, display.Black)
	c.Ring(at, 27, 3, display.RGB(0xFFD9A0))
}

func groundOf(s *worlds.Strike) display.Rect {
	return display.R((s.X - s.Half).Float(), worlds.PaddleTop.Float()-6, 2*s.Half.Float(), 44)
}

// nearness goes from 0 to 1 through a strike's warning.
func nearness(s *worlds.Strike) float32 {
	return display.Clamp(float32(s.Total-s.Left)/float32(s.Total-worlds.BurnTicks), 0, 1)
}

func drawMarkedGround(c *display.Canvas, s *worlds.Strike, seconds float32) {
	ground, near := groundOf(s), nearness(s)
	c.Sky(display.R(ground.X, ground.Bottom()-200, ground.W, 200), display.Red.Fade(0), display.Red.Fade(0.25+0.45*near))
	stripe := display.R(ground.X, ground.Bottom()-8, ground.W, 10)
	for i := range 5 {
		colour := [...]display.Color{display.Yellow, display.Ground}[i%2]
		c.Sky(stripe.Column(i, 5, 0), colour, colour)
	}
	sign, size := ground.At(0.5, 0).Sub(display.V(0, 44)), 20+4*display.Pulse(seconds, 2.5)
	c.Polygon([]display.Vec{sign.Add(display.V(0, -size)), sign.Add(display.V(size, 0.75*size)), sign.Add(display.V(-size, 0.75*size))}, display.Yellow)
	c.Line(sign.Add(display.V(0, -9)), sign.Add(display.V(0, 4)), 5, display.Ground)
	c.Disc(sign.Add(display.V(0, 10)), 2.8, display.Ground)
	c.Mark("strike", 0, ground)
}

// drawHazards draws what flies.
func (v *rushView) drawHazards(c *display.Canvas, seconds float32) {
	g := v.game
	if g.Phase == worlds.Falling || g.Phase == worlds.Choosing {
		return
	}
	defer c.Restore(c.Save())
	c.Clip(rushField)
	for i, d := range g.Hazards.Drones {
		if d.Speed != 0 {
			at := d.At.Float().Add(display.V(0, 3*display.Sin(5*seconds)))
			c.Stamp(droneSprite, at, 1, display.White)
			c.Mark("drone", i, display.Around(at, droneSprite.Size.X, droneSprite.Size.Y))
		}
	}
	for i := range g.Hazards.Strikes {
		if s := &g.Hazards.Strikes[i]; s.Left > 0 {
			v.drawStrike(c, s, seconds)
		}
	}
}

func (v *rushView) drawStrike(c *display.Canvas, s *worlds.Strike, seconds float32) {
	defer c.Restore(c.Save())
	ground, near := groundOf(s), nearness(s)
	from, to, burning := s.From.Float(), ground.Centre(), float32(min(s.Left, worlds.BurnTicks))/worlds.BurnTicks
	flying := from.Lerp(to, near*near)
	switch world := v.game.World(); {
	case from.Y == 0 && near < 1:
		c.Stamp(lavaSprite, flying, 1, display.White)
	case from.Y == 0 || world == worlds.Forge: // the giant's fists are part of its figure
	case world == worlds.Reef:
		c.Sprite(urchinSprite, display.Around(flying, 56, 56).Scaled(display.EaseOut(4*near)*burning), 3*seconds, display.White)
	case near < 1:
		c.Line(v.boss.Weak, to, 1+2*near, display.Red.Fade(0.3+0.5*near))
	default:
		c.On(display.Light)
		c.Line(v.boss.Weak, to, ground.W*burning, display.Red)
		c.Line(v.boss.Weak, to, ground.W*burning/2, display.White)
	}
	if near >= 1 {
		c.On(display.Light)
		c.Sprite(glowSprite, display.Around(to, 2.4*ground.W, 150), 0, display.Orange.Fade(burning))
	}
}
