package trains

import "marquee/display"

// Rolling stock and whatever stands on the track is seen from above and points east.

var (
	iron  = display.RGB(0x1B1E2B)
	brass = display.RGB(0xF0B93C)
)

// rounded shades a roof or a boiler as a cylinder of some radius.
func rounded(across, radius, lightness float32) display.Color {
	slope := across / radius
	return grey(lightness * (1 - 0.3*slope*slope))
}

func chassis(b *brush, p display.Vec) {
	b.shadow(display.ToBox(p, centred(54, 37), 9))
	b.fill(display.ToBox(p, centred(62, 6), 2), iron)
	b.fill(display.ToBox(p, centred(52, 35), 8), iron)
}

var engineSprite = painted(66, 42, func(b *brush, p display.Vec) {
	b.shadow(display.ToBox(p, centred(56, 37), 9))
	b.fill(display.ToPolygon(p, display.V(20, -14), display.V(30, -5), display.V(30, 5), display.V(20, 14))-1, display.RGB(0xE5484D))
	b.fill(display.ToBox(p, display.R(-31, -3, 10, 6), 2), iron)
	b.fill(display.ToBox(p, display.R(-26, -16, 48, 32), 5), iron)
	boiler := display.ToBox(p, display.R(-12, -11.5, 37, 23), 8)
	b.fill(boiler, rounded(p.Y, 10, 1))
	b.fill(max(boiler, min(display.Abs(p.X+1), display.Abs(p.X-8))-1), brass)
	b.fill(display.ToBox(p, display.R(-27, -18, 22, 36), 6), iron)
	b.fill(display.ToBox(p, display.R(-25.5, -16.5, 19, 33), 5), rounded(p.Y, 18, 1))
	b.fill(display.ToBox(p, display.R(-20, -6, 8, 12), 2), grey(0.72))
	chimney := p.Sub(display.V(16, 0)).Length()
	b.fill(chimney-6.5, grey(0.35))
	b.fill(chimney-4.5, iron)
})

var fullWagonSprite = painted(62, 42, func(b *brush, p display.Vec) {
	chassis(b, p)
	b.fill(display.ToBox(p, centred(49, 32), 7), rounded(p.Y, 16, 1))
	b.fill(display.ToBox(display.V(display.Abs(p.X)-18.5, p.Y), centred(2.5, 20), 1), grey(0.68))
})

var emptyWagonSprite = painted(62, 42, func(b *brush, p display.Vec) {
	chassis(b, p)
	b.fill(display.ToBox(p, centred(49, 32), 7), grey(0.9))
	b.fill(display.ToBox(p, centred(43, 26), 4), grey(0.14))
})

var coalWagonSprite = painted(62, 42, func(b *brush, p display.Vec) {
	chassis(b, p)
	b.fill(display.ToBox(p, centred(49, 32), 5), display.RGB(0x8B8F9E))
	b.fill(display.ToBox(p, centred(42, 25), 3), grey(0.08))
	for i, lump := range [...]display.Vec{{X: -14, Y: -5}, {X: -12, Y: 6}, {X: -3, Y: -6}, {X: 6, Y: 6}, {X: 14, Y: -5}, {X: 15, Y: 6}, {X: -3, Y: 3}, {X: 6, Y: -3}} {
		b.fill(p.Sub(lump).Length()-5, grey(0.17+0.05*float32(i%3)))
		b.fill(p.Sub(lump).Add(display.V(1.5, 1.5)).Length()-1.3, grey(0.5))
	}
})

// nextMarkSprite frames the wagon that empties next.
var nextMarkSprite = display.Shaded(76, 60, func(p display.Vec, pixel float32) display.Color {
	distance := display.ToBox(p, centred(58, 42), 12)
	return display.White.Fade(max(display.Cover(distance, pixel), 0.6*display.Falloff(distance, 9)))
})

var bufferSprite = painted(22, 46, func(b *brush, p display.Vec) {
	beam := display.ToBox(p, centred(12, 40), 3)
	b.shadow(beam - 2)
	b.fill(display.ToBox(display.V(p.X+7, display.Abs(p.Y)-8.5), centred(8, 7), 2), grey(0.8))
	b.fill(beam, display.Red)
	b.fill(max(beam, display.Abs(display.Abs(p.Y)-8)-4), display.White)
})

var shedSprite = painted(76, 68, func(b *brush, p display.Vec) {
	roof := display.ToBox(p, centred(66, 58), 6)
	b.shadow(roof - 3)
	b.fill(roof, iron)
	slate := display.RGB(0xB5654A)
	if p.Y > 0 {
		slate = display.RGB(0x8F4B38)
	}
	b.fill(roof+1.5, slate)
	b.fill(max(roof+1.5, display.Abs(display.Abs(display.Abs(p.Y)-14)-7)-0.6), display.Black.Fade(0.18))
	b.fill(max(roof+1.5, 26-p.X), display.RGB(0xE8D9BE))
})

// mouthSprite is a mound whose stone arch faces east.
var mouthSprite = painted(92, 84, func(b *brush, p display.Vec) {
	mound := max(p.Sub(display.V(2, 0)).Length()-38, p.X-28)
	b.shadow(mound - 3)
	b.fill(mound, display.RGB(0x6E6658).Mix(display.RGB(0xA39A86), 1-p.Sub(display.V(8, 0)).Length()/44))
	b.fill(display.ToBox(p, display.R(26, -20, 14, 40), 9), display.Black.Fade(display.Clamp((42-p.X)/10, 0, 0.9)))
	wall := display.ToBox(display.V(p.X-p.Y*p.Y/110, p.Y), display.R(16, -35, 14, 70), 4)
	b.fill(wall-1.5, iron)
	b.fill(wall, display.RGB(0xE3DCCB))
	b.fill(max(wall, display.Abs(display.Abs(display.Abs(p.Y)-17)-11)-0.7), grey(0.45))
})

// lampSprite is a dark disc whose rim takes the tint.
var lampSprite = painted(72, 72, func(b *brush, p display.Vec) {
	b.fill(p.Length()-35, display.White)
	b.fill(p.Length()-30, grey(0.08))
})

// archIcon stands for a tunnel mouth, built or not.
var archIcon = display.Stencil(36, 36, func(p display.Vec) float32 {
	if p.Y > 0 {
		return max(display.Abs(display.Abs(p.X)-11)-3.5, p.Y-14)
	}
	return display.Abs(p.Length()-11) - 3.5
})

// lockIcon stands for a mouth that a train is using.
var lockIcon = display.Stencil(36, 36, func(p display.Vec) float32 {
	return min(display.ToBox(p, display.R(-13, -3, 26, 19), 3), display.Abs(display.ToBox(p, display.R(-7.5, -15, 15, 24), 7.5))-2.2)
})

var (
	discSprite = display.Stencil(72, 72, func(p display.Vec) float32 { return p.Length() - 35 })
	dotSprite  = display.Stencil(12, 12, func(p display.Vec) float32 { return p.Length() - 5 })
	puffSprite = display.Shaded(32, 32, func(p display.Vec, _ float32) display.Color {
		return display.White.Fade(display.EaseInOut((16 - p.Length()) / 6))
	})
	arrowheadSprite = display.Stencil(32, 36, func(p display.Vec) float32 {
		return display.ToPolygon(p, display.V(-10, -15), display.V(13, 0), display.V(-10, 15)) - 1.5
	})
)

// platformSprite has the track along its top edge.
var platformSprite = painted(156, 52, func(b *brush, p display.Vec) {
	slab := display.ToBox(p, centred(146, 42), 6)
	b.shadow(slab - 2)
	b.fill(slab, grey(0.42))
	b.fill(slab+2, grey(0.72))
	b.fill(max(slab+2, p.Y+13), grey(1))
})

// Scenery and people stand upright, lit from the top left.

var stationSprite = painted(76, 68, func(b *brush, p display.Vec) {
	roof := display.ToPolygon(p, display.V(0, -28), display.V(32, -11), display.V(-32, -11)) - 2
	walls := display.ToBox(p, display.R(-26, -12, 52, 41), 4)
	b.fill(min(roof, walls)-2.5, iron)
	b.fill(walls, grey(1))
	b.fill(roof, grey(0.72))
})

var passengerSprite = painted(34, 46, func(b *brush, p display.Vec) {
	head, body := p.Sub(display.V(0, -13)).Length()-7, display.ToBox(p, display.R(-13, -5, 26, 25), 9)
	b.fill(min(head, body)-2.2, iron)
	b.fill(min(head, body), display.White)
})

var treeSprite = painted(56, 60, func(b *brush, p display.Vec) {
	b.shadow(display.V((p.X-4)/2.2, p.Y-21).Length() - 7)
	b.fill(display.ToBox(p, display.R(-3, 8, 6, 15), 2), grey(0.3))
	for i, crown := range [...]display.Vec{{X: 9, Y: 1}, {X: -9, Y: 0}, {X: 0, Y: -11}} {
		b.fill(p.Sub(crown).Length()-15, grey(0.68+0.11*float32(i)))
	}
	b.fill(p.Sub(display.V(-4, -15)).Length()-7, grey(1))
})

var pineSprite = painted(48, 64, func(b *brush, p display.Vec) {
	b.shadow(display.V((p.X-4)/2.2, p.Y-24).Length() - 6)
	b.fill(display.ToBox(p, display.R(-3, 14, 6, 12), 2), grey(0.3))
	for _, tier := range [...]float32{0, 1, 2} {
		top, half := -6-11*tier, 18-4*tier
		lightness := 0.76 + 0.12*tier - 0.2*display.Cover(-p.X, b.pixel)
		b.fill(display.ToPolygon(p, display.V(0, top), display.V(half, top+22-tier*2), display.V(-half, top+22-tier*2))-1.5, grey(lightness))
	}
})

var hillSprite = painted(104, 84, func(b *brush, p display.Vec) {
	peak := display.ToPolygon(p, display.V(-2, -36), display.V(46, 32), display.V(0, 37), display.V(-46, 32)) - 3
	shaded := display.Cover(-(p.X + 2 - (p.Y+36)/6 - 3*display.Sin(p.Y/6)), b.pixel)
	b.fill(peak, grey(0.74-0.26*shaded-p.Y/300))
	b.fill(max(peak, p.Y+12-3*display.Sin(p.X/2.6)), grey(1-0.18*shaded))
})

var houseSprite = painted(60, 60, func(b *brush, p display.Vec) {
	b.shadow(display.ToBox(p, display.R(-16, 10, 43, 16), 6))
	b.fill(display.ToBox(p, display.R(-19, -4, 38, 27), 2), display.RGB(0xEFE2C8))
	b.fill(display.ToBox(p, display.R(8, -26, 7, 12), 1), display.RGB(0x6B4A3A))
	b.fill(display.ToPolygon(p, display.V(-15, -18), display.V(15, -18), display.V(23, -1), display.V(-23, -1))-1.5, display.RGB(0xB5654A))
	b.fill(display.ToBox(p, display.R(-13, 7, 9, 16), 2), display.RGB(0x6B4A3A))
	b.fill(display.ToBox(p, display.R(2, 6, 11, 9), 1), brass)
})

var tuftSprite = display.Stencil(18, 14, func(p display.Vec) float32 {
	p.X = display.Abs(p.X)
	return min(display.ToSegment(p, display.V(0, 5), display.V(0, -5)), display.ToSegment(p, display.V(3, 5), display.V(7, -2))) - 1.1
})

// Signs.

var warningSprite = painted(56, 52, func(b *brush, p display.Vec) {
	sign := display.ToPolygon(p, display.V(0, -19), display.V(21, 18), display.V(-21, 18))
	b.fill(sign-6, display.White)
	b.fill(sign-3, display.RGB(0xE5303F))
	b.fill(min(display.ToSegment(p, display.V(0, -7), display.V(0, 4)), p.Sub(display.V(0, 13)).Length())-3, display.White)
})

// handSprite has its fingertip at the top, a little left of the middle.
var handSprite = painted(68, 88, func(b *brush, p display.Vec) {
	hand := min(
		display.ToSegment(p, display.V(-8, -33), display.V(-8, 10))-7,
		display.ToSegment(p, display.V(4, -6), display.V(4, 10))-6.5,
		display.ToSegment(p, display.V(14, -3), display.V(14, 10))-6,
		display.ToSegment(p, display.V(23, 2), display.V(22, 14))-5.5,
		display.ToSegment(p, display.V(-24, 8), display.V(-10, 26))-6.5,
		display.ToBox(p, display.R(-15, 2, 43, 37), 14),
	)
	b.fill(hand-3, iron)
	b.fill(hand, display.White)
})
