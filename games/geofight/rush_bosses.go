package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules/siege"
)

// face is how a boss looks at the players.
type face struct {
	look       display.Vec // one unit long
	roar, rage float32     // from 0 to 1
	seconds    float32
}

func (v *rushView) drawBoss(c *display.Canvas, e *siege.Enemy, at display.Vec) {
	g := v.game
	b, colour := &g.Boss, bossLooks[g.World()].colour
	f := face{look: v.plan.way(e.Heading), rage: float32(b.Phase) / (siege.BossPhases - 1), seconds: v.seconds()}
	f.roar = display.Clamp(1-display.Abs(float32(b.Clock))/siege.BossTell, 0, 1)
	if b.Clock < 0 && g.BossAttack() == siege.Gore {
		drawLane(c, at, v.plan.place(siege.RimAhead(e.At, e.Heading.Angle())), e.Radius().Float(), f.roar)
	} else if b.Clock < 0 {
		c.Ring(at, 150-85*f.roar, 2+4*f.roar, boltColour.Fade(f.roar))
		c.Mark("boss.warning", int(g.BossAttack()), square(at, 65))
	}
	c.On(display.Light)
	c.Rays(at, 130+60*f.rage, 9, f.seconds*(0.4+f.rage), colour.Mix(display.Red, f.rage).Fade(0.5))
	c.On(display.Front)
	drawBossFigure(c, g.World(), at, 1.1+0.08*f.roar+0.04*flinch(e), f)
	if g.Shielded(e) {
		const front = display.Turn / 3
		c.Arc(at, 82, f.look.Angle()-front/2, front, 16, kindLooks[siege.Shield].colour)
		c.Arc(at, 85, f.look.Angle()-front/2, front, 6, display.White)
	}
}

// drawLooming lets a boss rise out of the deep, as large as the arena, before it comes.
func (v *rushView) drawLooming(c *display.Canvas) {
	g := v.game
	if !g.AtBoss() || g.Phase != siege.Arriving {
		return
	}
	defer c.Restore(c.Save())
	risen := float32(g.PhaseTicks) / siege.ArrivingTicks
	c.Fade(min(3*risen, 8*(1-risen), 0.6))
	drawBossFigure(c, g.World(), v.chest(), 3+1.4*risen, face{look: xy(0, 1), roar: risen, seconds: v.seconds()})
}

func drawBossFigure(c *display.Canvas, world int32, at display.Vec, size float32, f face) {
	defer c.Restore(c.Save())
	c.Move(at)
	c.Zoom(origin, size)
	along := [...]display.Vec{display.Polar(f.seconds*(0.5+f.rage), 1), f.look, rightwards, display.Polar(-f.seconds*0.4, 1)}[world]
	stamp(c, bossLooks[world].sprite, origin, along, 1, display.White)
	switch world {
	case 0:
		drawGlare(c, origin, f.look, 1.45+0.2*f.roar)
	case 1:
		f.drawBoar(c)
	case 2:
		f.drawFurnace(c)
	default:
		f.drawEye(c)
	}
}

func (f face) drawBoar(c *display.Canvas) {
	c.Move(f.look.Scale(6))
	for _, side := range [...]float32{-1, 1} {
		c.Disc(xy(17*side, -11), 10, display.White.Mix(display.Yellow, f.rage))
		c.Disc(xy(16*side, -10).Add(f.look.Scale(4)), 4.5, boltColour)
		c.Line(xy(4*side, -14), xy(30*side, -26-6*f.roar), 7, bossLooks[1].colour)
	}
	c.Round(display.Around(xy(0, 14), 38, 24), 12, bossLooks[1].colour)
	for _, side := range [...]float32{-1, 1} {
		c.Disc(xy(8*side, 14), 4+2.5*f.roar, display.Ground)
	}
}

func (f face) drawFurnace(c *display.Canvas) {
	c.Round(display.Around(xy(0, -24), 84, 22), 8, display.Black)
	for _, side := range [...]float32{-1, 1} {
		x := 8 * f.look.X
		c.Polygon([]display.Vec{xy(x+6*side, -23), xy(x+30*side, -32), xy(x+28*side, -17), xy(x+8*side, -17)}, display.White.Mix(display.Red, 0.6*f.rage))
	}
	mouth := display.Around(xy(0, 12), 60, 20+16*f.roar)
	c.Gradient(mouth, display.Yellow, boltColour)
	for bar := range 4 {
		c.Fill(display.Around(mouth.At(float32(bar+1)/5, 0.5), 5, mouth.H), display.Ground)
	}
}

func (f face) drawEye(c *display.Canvas) {
	const corners = 16
	var lids [corners]display.Vec
	for i := range lids {
		round := display.Polar(display.Turn*float32(i)/corners, 1)
		lids[i] = xy(41*round.X, (24+8*f.roar)*round.Y*(0.6+0.4*display.Abs(round.Y)))
	}
	c.Polygon(lids[:], display.White)
	iris := xy(13*f.look.X, 4*f.look.Y)
	c.Disc(iris, 18, display.RGB(0x9C3DFF).Mix(boltColour, f.rage))
	c.Round(display.Around(iris, 12-7*f.roar, 28), 6, display.Black)
	c.Disc(iris.Add(xy(-7, -7)), 3.5, display.White)
}
