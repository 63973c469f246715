package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules/siege"
)

// skies holds the colours of each stage, world by world.
var skies = [siege.Worlds][siege.StagesInWorld]sector{
	{skyOf(0x0A1048, 0x4A22A0, 0x0A4C94, 0x6C96FF), skyOf(0x061638, 0x0A5A9A, 0x2A2CA8, 0x4DC8FF), skyOf(0x140A44, 0x7A1F9E, 0x14389C, 0x9C8CFF), skyOf(0x12031F, 0x5C0A66, 0x30107C, 0xD08CFF)},
	{skyOf(0x031A28, 0x06545E, 0x10408C, 0x3DF0D8), skyOf(0x020F1C, 0x0A4C54, 0x064468, 0x6CF0C0), skyOf(0x081A38, 0x0E6A8C, 0x48309C, 0x8CE4FF), skyOf(0x0C0A24, 0x3C2884, 0x085060, 0x9CFFF0)},
	{skyOf(0x180A20, 0x582048, 0x341660, 0xFFB45C), skyOf(0x160C06, 0x5E380C, 0x381838, 0xFFD86C), skyOf(0x120624, 0x541460, 0x4C2C10, 0xFFC0A0), skyOf(0x0C060A, 0x4A280C, 0x240C2C, 0xFFE0A0)},
	{skyOf(0x08061C, 0x381C84, 0x0C2C64, 0xC4B0FF), skyOf(0x040C1C, 0x0C4474, 0x3A1460, 0xA8E0FF), skyOf(0x100418, 0x621660, 0x1A1C70, 0xFFA8F0), skyOf(0x06060C, 0x34385C, 0x40144C, 0xF0F0FF)},
}

var overdriveSky = skyOf(0x0C0208, 0x6A0A40, 0x1C0830, 0xFFFFFF)

func skyOf(deep, gas, glow, wall uint32) sector {
	const dimmed = 0.2 // so that the play stands out
	dark := display.RGB(deep)
	return sector{dark, display.RGB(gas).Mix(dark, dimmed), display.RGB(glow).Mix(dark, dimmed), display.RGB(wall)}
}

// place is what lies under the arena: a world's landmark, which comes nearer with every stage.
type place struct {
	world    int32
	nearness float32 // from 0 in the first wave to 1 at the boss
	sky      sector
	racing   bool // beyond the first lap

	from  sector  // the sky that it is leaving
	goal  sector  // and the one that it is reaching
	moved float32 // how far between them it is
}

func placeOf(g *siege.Game) place {
	step := g.Stage % siege.StagesInWorld
	sky, racing := skies[g.World()][step], g.Stage >= siege.StagesInLap
	if racing {
		sky = sky.mix(overdriveSky, 0.6)
	}
	return place{racing: racing, world: g.World(), nearness: float32(step) / (siege.StagesInWorld - 1), sky: sky, from: sky, goal: sky, moved: 1}
}

func (p *place) approach(next place) {
	if next.goal != p.goal {
		p.from, p.goal, p.moved = p.sky, next.goal, 0
	}
	if next.world != p.world {
		p.world, p.nearness = next.world, -0.8 // a new landmark swims up from afar
	}
	p.moved, p.nearness = min(p.moved+0.015, 1), display.Approach(p.nearness, next.nearness, 0.025)
	p.sky, p.racing = p.from.mix(p.goal, p.moved), next.racing
}

// draw fills a box. Between two skies, and beyond the first lap, the stars rush past.
func (p *place) draw(c *display.Canvas, box display.Rect, seconds float32) {
	p.sky.drawNebula(c, box, xy(seconds*9, 300*float32(p.world)), 620, seconds)
	c.Stars(box, 60, seconds, xy(-14, 4), p.sky.wall.Mix(display.White, 0.6).Fade(0.7))
	switch p.world {
	case 0:
		p.sky.drawPlanet(c, box.At(0.2+0.62*p.nearness, 0.3+0.5*p.nearness), 120+170*p.nearness, 0.27)
	case 1:
		p.drawCrystals(c, box, seconds)
	case 2:
		p.drawSun(c, box.At(0.85-0.6*p.nearness, 0.2+0.75*p.nearness), 130+190*p.nearness, seconds)
	default:
		p.drawBlackHole(c, box.At(0.22+0.28*p.nearness, 0.7-0.2*p.nearness), 70+60*p.nearness, seconds)
	}
	if p.moved < 1 || p.racing {
		p.drawWarp(c, box, seconds)
	}
}

func (p *place) drawWarp(c *display.Canvas, box display.Rect, seconds float32) {
	light := p.sky.wall.Fade(0.2 + 0.5*display.Sin(p.moved*display.Turn/2))
	for i := range 60 {
		flown := display.Fraction(1.4*seconds + display.Scatter(i, 0))
		way := display.Polar(display.Turn*display.Scatter(i, 1), 60+800*flown*flown)
		beam(c, box.Centre().Add(way), box.Centre().Add(way.Scale(1.5)), 2+3*flown, light.Fade(0), light)
	}
}

// drawCrystals tumbles six-sided crystals through the box, each face lit as it turns.
func (p *place) drawCrystals(c *display.Canvas, box display.Rect, seconds float32) {
	const count, faces = 11, 6
	room := box.Inset(-200)
	for i := range count {
		near := float32(i+3) / (count + 2)
		at := room.At(display.Fraction(0.618*float32(i)+seconds*near/110), 0.15+0.7*display.Scatter(i, 2))
		axis := display.Polar(display.Turn*display.Scatter(i, 3)+seconds*0.05, near*(150+110*p.nearness))
		for face := range faces {
			turn := seconds*0.3 + float32(i) + display.Turn*float32(face)/faces
			from, to := display.Polar(turn, 0.3), display.Polar(turn+display.Turn/faces, 0.3)
			if from.X <= to.X { // it faces away
				continue
			}
			left, right := at.Add(axis.Normal().Scale(from.X)), at.Add(axis.Normal().Scale(to.X))
			lit := p.sky.gas.Mix(p.sky.wall, near*(0.17+0.45*from.X))
			dark := lit.Mix(p.sky.deep, 0.65)
			for _, end := range [...]float32{-1, 1} {
				shoulder := axis.Scale(0.55 * end)
				c.Facet(display.Corner{At: left, Color: lit.Mix(dark, 0.5)}, display.Corner{At: left.Add(shoulder), Color: lit},
					display.Corner{At: at.Add(axis.Scale(end)), Color: lit}, display.Corner{At: right.Add(shoulder), Color: dark}, display.Corner{At: right, Color: dark})
			}
		}
	}
}

// drawSun has flames that lick round its rim, and sheds embers.
func (p *place) drawSun(c *display.Canvas, at display.Vec, radius, seconds float32) {
	const flames = 28
	radius = max(radius, 1)
	fire := p.sky.gas.Mix(display.Amber, 0.32)
	c.Rays(at, 4*radius, 14, seconds*0.04, fire.Fade(0.3))
	for i := range flames {
		angle := display.Turn*float32(i)/flames - seconds*0.03
		reach := radius * (1.2 + 0.4*display.Pulse(seconds+9*display.Scatter(i, 0), 0.15+0.2*display.Scatter(i, 1)))
		c.Facet(display.Corner{At: at.Add(display.Polar(angle-0.2, radius*0.95)), Color: fire}, display.Corner{At: at.Add(display.Polar(angle+0.2, radius*0.95)), Color: fire},
			display.Corner{At: at.Add(display.Polar(angle+0.1, reach)), Color: p.sky.gas.Fade(0.1)})
	}
	c.Cloud(square(at, radius), p.sky.gas.Mix(p.sky.deep, 0.3), fire.Mix(p.sky.wall, 0.15))
	c.Stars(square(at, 3*radius), 50, seconds, xy(12, -45), display.Orange)
}

// drawBlackHole winds arms of gas into a disc with a ring of light.
func (p *place) drawBlackHole(c *display.Canvas, at display.Vec, radius, seconds float32) {
	const arms, pieces = 5, 22
	lit := p.sky.gas.Mix(p.sky.wall, 0.3)
	for arm := range arms {
		edge := func(piece int, lag, strength float32) display.Corner {
			out := float32(piece) / pieces
			way := display.Polar(display.Turn*float32(arm)/arms+seconds*0.18-4*out+lag, radius*(1+7*out*out))
			return display.Corner{At: at.Add(way), Color: lit.Fade(strength * (1 - out))}
		}
		for i := range pieces {
			c.Facet(edge(i, 0, 0.75), edge(i+1, 0, 0.75), edge(i+1, 0.8, 0), edge(i, 0.8, 0))
		}
	}
	drawOrbit(c, at, radius, 1.5*radius, lit)
	c.Cloud(square(at, radius+1), display.Black, p.sky.deep)
}
