package trains

import "marquee/display"

var expressSprite = painted(70, 42, func(b *brush, p display.Vec) {
	narrowed := xy(p.X, p.Y*(1+max(p.X-2, 0)*max(p.X-2, 0)/620))
	body := display.ToBox(narrowed, display.R(-27, -16, 59, 32), 9)
	b.shadow(body - 2)
	b.fill(display.ToBox(p, display.R(-31, -3, 10, 6), 2), iron)
	b.fill(body-1.5, iron)
	b.fill(body, rounded(p.Y, 17, 1))
	b.fill(max(body, display.Abs(p.X+p.Y*p.Y/22-16)-4), rgb(0x1B3A66))
	b.fill(max(body, display.Abs(display.Abs(p.Y)-7)-2.2, p.X-5), engineRed)
})

// railcarSprite has a window in its roof, in which a passenger is drawn.
var railcarSprite = painted(62, 42, func(b *brush, p display.Vec) {
	chassis(b, p)
	b.fill(display.ToBox(p, centred(50, 32), 11), rounded(p.Y, 16, 1))
	b.fill(display.ToBox(p, display.R(13, -11, 7, 22), 3), rgb(0x1B3A66))
})

var crownSprite = painted(44, 38, func(b *brush, p display.Vec) {
	p.X = display.Abs(p.X)
	crown := display.ToPolygon(p, xy(-8, 13), xy(-8, -1), xy(0, -13), xy(8, 0), xy(17, -9), xy(14, 13))
	b.fill(crown-3, iron)
	b.fill(crown-0.5, display.Yellow)
	b.fill(p.Sub(xy(0, 6)).Length()-3.2, engineRed)
})

// stopSprite is the octagon of a signal, whose rim takes the tint as a switch's lamp does.
var stopSprite = painted(72, 72, func(b *brush, p display.Vec) {
	b.fill(toOctagon(p, 33), display.White)
	b.fill(toOctagon(p, 27.5), grey(0.08))
})

var stopFaceSprite = display.Stencil(72, 72, func(p display.Vec) float32 { return toOctagon(p, 27.5) })

func toOctagon(p display.Vec, radius float32) float32 {
	x, y := display.Abs(p.X), display.Abs(p.Y)
	return max(x, y, (x+y)*0.7071) - radius
}

// mastSprite has sockets for a red lamp and a green one, at lampRise above and below its middle.
var mastSprite = painted(32, 56, func(b *brush, p display.Vec) {
	head := display.ToBox(p, centred(24, 46), 11)
	b.shadow(head - 2)
	b.fill(head-2, cream)
	b.fill(head, iron)
	b.fill(xy(p.X, display.Abs(p.Y)-lampRise).Length()-7.5, grey(0.25))
})

const lampRise = 11

var barrierSprite = painted(76, 16, func(b *brush, p display.Vec) {
	arm := display.ToBox(p, centred(70, 10), 5)
	b.fill(arm-2, iron)
	b.fill(arm, display.White)
	b.fill(max(arm, display.Abs(display.Fraction((p.X+p.Y)/22)-0.5)*22-5.5), engineRed)
})

// exitSprite is a hall into which trains leave eastwards.
var exitSprite = painted(76, 68, func(b *brush, p display.Vec) {
	roof := display.ToBox(p, centred(66, 54), 8)
	b.shadow(roof - 3)
	b.fill(roof, iron)
	b.fill(roof+1.5, rgb(0x5E7CA0).Mix(iron, p.Y*p.Y/1500))
	b.fill(max(roof+1.5, p.X+26), rgb(0xE8D9BE))
	for _, x := range [...]float32{2, 18} {
		b.fill(display.ToSegment(xy(p.X, display.Abs(p.Y)), xy(x, 0), xy(x-10, 12))-2.5, rgb(0xB8D0E8))
	}
})

var palmSprite = painted(64, 68, func(b *brush, p display.Vec) {
	b.shadow(xy((p.X-2)/2.6, p.Y-26).Length() - 5)
	b.fill(display.ToSegment(xy(p.X+p.Y*p.Y/120, p.Y), xy(2, -12), xy(3, 25))-2.8, grey(0.4))
	for i := range 6 {
		frond := p.Sub(xy(1, -14))
		frond.Y -= frond.X * frond.X / 60
		way := display.Polar(float32(i)*0.72-3.37, 1)
		along := frond.Dot(way)
		b.fill(max(display.Abs(frond.Dot(way.Normal()))-along*(27-along)/38, -along), grey(0.78+0.2*float32(i%2)))
	}
})

var cactusSprite = painted(48, 60, func(b *brush, p display.Vec) {
	b.shadow(xy((p.X-5)/2.6, p.Y-22).Length() - 4)
	plant := min(
		display.ToSegment(p, xy(0, -20), xy(0, 18))-6,
		display.ToSegment(p, xy(-13, -8), xy(-13, 4))-4, display.ToSegment(p, xy(-13, 4), xy(0, 7))-4,
		display.ToSegment(p, xy(13, -14), xy(13, -3))-4, display.ToSegment(p, xy(13, -3), xy(0, 0))-4,
	)
	b.fill(plant-1, grey(0.4))
	b.fill(plant, grey(0.85-p.X/70))
})

var towerSprite = painted(56, 76, func(b *brush, p display.Vec) {
	b.shadow(display.ToBox(p, display.R(-14, 18, 38, 15), 4))
	b.fill(display.ToBox(p, display.R(-18, -34, 36, 64), 2), grey(0.62))
	b.fill(display.ToBox(p, display.R(-18, -22, 36, 52), 1), grey(0.42-p.X/300))
	for i := range 12 {
		light := grey(0.24)
		if i*7%5 < 3 {
			light = grey(1)
		}
		b.fill(display.ToBox(p, display.R(float32(i%3*10-13), float32(i/3*11-17), 6, 7), 1), light)
	}
})

var boatSprite = painted(48, 52, func(b *brush, p display.Vec) {
	b.fill(display.ToPolygon(p, xy(-19, 12), xy(20, 12), xy(13, 21), xy(-14, 21))-1, rgb(0x8F4B38))
	b.fill(display.ToPolygon(p, xy(1, -22), xy(17, 8), xy(1, 8)), cream)
	b.fill(display.ToPolygon(p, xy(-2, -14), xy(-2, 8), xy(-15, 8)), engineRed)
})
