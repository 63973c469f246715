package bosses

import "marquee/display"

// robot is a head with earphones, whose jaw drops to fire.
func (f *figure) robot() {
	nod := 3 * display.Sin(f.Seconds*6.5)
	f.c.Arc(v(0, -14), 96, display.Turn/2, display.Turn/2, 16, outline)
	f.c.Arc(v(0, -14), 96, display.Turn/2, display.Turn/2, 9, f.lit(display.Pink))
	for _, side := range sides {
		f.block(display.Around(v(side*90, -4), 38+2*nod, 84+2*nod), 12, rgb(0xFF8AC0), rgb(0xB01A6A))
	}
	f.block(display.Around(v(0, 56), 124, 56), 8, outline, rgb(0x2A1040))
	f.core(display.Lerp(18, 30, f.Open))
	for _, side := range sides {
		jaw := display.Around(v(side*(33+36*f.Open), 62+6*f.Open), 66-14*f.Open, 48)
		f.block(jaw, 10, rgb(0xB8C6EE), rgb(0x56639E))
		for i := range 3 {
			f.c.Line(jaw.At(0.25+0.25*float32(i), 0.15), jaw.At(0.25+0.25*float32(i), 0.7), 4, outline)
		}
	}
	f.block(display.R(-80, -80+nod, 160, 116), 24, rgb(0xE6EEFF), rgb(0x7685C4))
	f.shape(display.Yellow, display.Orange, v(8, -76+nod), v(-12, -56+nod), v(2, -54+nod))
	f.block(display.R(-66, -46+nod, 132, 58), 14, rgb(0x1A0C3A), rgb(0x35206A))
	for _, side := range sides {
		eye := v(side*32, -16+nod).Add(f.Look.Scale(7))
		at := func(x, y float32) display.Vec { return eye.Add(v(side*x, y*(1-0.8*f.Flash))) }
		f.c.Polygon([]display.Vec{at(-18, -4+5*f.Rage), at(19, -14), at(19, 11), at(-18, 11)}, f.glare(display.Cyan))
	}
}

// angler faces its lamp, and turns as that swings to the other side.
func (f *figure) angler() {
	facing := f.weak.X / 128
	at := func(x, y float32) display.Vec { return v(x*facing, y) }
	wag := 12 * display.Sin(f.Seconds*5)
	f.shape(rgb(0xC77BFF), rgb(0x5A2A9E), at(-60, 0), at(-140, wag-52), at(-150, wag), at(-140, wag+52))
	for i := range 3 {
		x := -48 + 28*float32(i)
		f.shape(rgb(0xFF8FD0), rgb(0x7A2A9E), v(x*facing-16, -56), at(x-18, -104-6*float32(i)), v(x*facing+16, -60))
	}
	f.ball(display.Vec{}, 80, rgb(0x9A6BF0), rgb(0x40207E))
	gape := 16 + 10*display.Pulse(f.Seconds, 0.6+f.Rage)
	mouth := display.Around(at(22, 32), 104, 2*gape)
	f.block(mouth, 14, rgb(0x2A0620), rgb(0x8E1440))
	for i := range 5 {
		top, low := mouth.At(0.18+0.16*float32(i), 0), mouth.At(0.1+0.2*float32(i), 1)
		f.c.Polygon([]display.Vec{top.Add(v(-7, 0)), top.Add(v(7, 0)), top.Add(v(0, 15))}, display.White)
		f.c.Polygon([]display.Vec{low.Add(v(-7, 0)), low.Add(v(7, 0)), low.Add(v(0, -22))}, display.White)
	}
	for _, side := range sides {
		eye := at(22, -24).Add(v(side*26, 0))
		f.ball(eye, 19, display.White, f.glare(rgb(0xFFF2A8)))
		f.c.Disc(eye.Add(f.Look.Scale(8)), 8*(1-0.6*f.Flash), outline)
		f.c.Line(eye.Add(v(side*20, -24)), eye.Add(v(-side*18, -12+6*f.Rage)), 8, outline)
	}
	var stalk [9]display.Vec
	for i := range stalk {
		along := float32(i) / float32(len(stalk)-1)
		bend := at(170, -170)
		stalk[i] = at(20, -76).Lerp(bend, along).Lerp(bend.Lerp(f.weak, along), along)
	}
	f.c.Stroke(stalk[:], false, 11, outline)
	f.c.Stroke(stalk[:], false, 5, f.lit(rgb(0xC77BFF)))
	f.core(28)
}

// giant is made of rock, with fire inside.
func (f *figure) giant() {
	light, dark, fire := rgb(0x9A8A90), rgb(0x3E3038), f.glare(display.Yellow)
	for i, side := range sides {
		f.c.Line(v(side*92, 26), f.Fists[i].Sub(f.At), 20, outline)
		f.c.Line(v(side*92, 26), f.Fists[i].Sub(f.At), 8, rgb(0xFF7A1A))
		f.block(display.Around(v(side*84, 18), 64, 68), 20, light, dark)
	}
	f.shape(light, dark, v(-76, -12), v(76, -12), v(68, 60), v(34, 96), v(-34, 96), v(-68, 60))
	for i := range 5 {
		x := 20 * float32(i-2)
		tip := v(x+6*display.Sin(f.Seconds*7+float32(i)), -128-20*f.Rage+display.Abs(x)/2-12*display.Pulse(f.Seconds+0.37*float32(i), 1.3))
		f.c.Facet(display.Corner{At: v(x-20, -76), Color: display.Yellow}, display.Corner{At: v(x+20, -76), Color: display.Yellow}, display.Corner{At: tip, Color: display.Red})
	}
	for _, side := range sides {
		f.shape(rgb(0xFFF0D0), rgb(0xB08A60), v(side*50, -72), v(side*96, -108), v(side*60, -40))
		f.c.Stroke([]display.Vec{v(side*60, 20), v(side*44, 38), v(side*50, 52), v(side*24, 72)}, false, 4, rgb(0xFF7A1A))
	}
	f.block(display.R(-58, -86, 116, 106), 22, light.Mix(display.White, 0.2), dark)
	for _, side := range sides {
		eye := v(side*27, -42).Add(f.Look.Scale(4))
		f.shape(display.White, fire, eye.Add(v(-side*17, 2)), eye.Add(v(side*19, -14+12*f.Flash)), eye.Add(v(side*15, 12)), eye.Add(v(-side*15, 12)))
	}
	mouth := display.Around(v(0, -4), 66, 14+14*f.Open)
	f.block(mouth, 5, fire, rgb(0xFF5A1A))
	for i := range 3 {
		f.c.Line(mouth.At(0.25+0.25*float32(i), 0), mouth.At(0.25+0.25*float32(i), 1), 5, outline)
	}
	f.core(30)
	for _, at := range f.Fists {
		fist := display.Around(at.Sub(f.At), 88, 84)
		f.block(fist, 22, light.Mix(display.White, 0.2), dark)
		for i := range 3 {
			f.c.Line(fist.At(0.28+0.22*float32(i), 0.5), fist.At(0.28+0.22*float32(i), 1), 4, outline)
		}
	}
}

// eye is one, with feelers.
func (f *figure) eye() {
	const radius, feelers = 62, 10
	for i := range feelers {
		angle := display.Turn*float32(i)/feelers + f.Seconds/3
		tip := display.Polar(angle+0.2*display.Sin(f.Seconds*3+float32(i)), 104+10*f.Rage)
		f.shape(rgb(0xE070FF), rgb(0x7A2AD0), display.Polar(angle-0.26, radius-4), tip, display.Polar(angle+0.26, radius-4))
	}
	f.ball(display.Vec{}, radius, display.White, rgb(0xC9B8F0))
	iris := f.Look.Scale(22)
	f.ball(iris, 32, display.Yellow, f.glare(display.Green))
	f.c.Cloud(display.Around(iris, 18-10*f.Flash, 46), outline, outline)
	f.c.Disc(iris.Add(v(-11, -12)), 6, display.White)
	for _, side := range sides {
		f.lid(side, display.Lerp(display.Turn/4, display.Turn/9+0.2*f.Rage, f.Open))
	}
	f.c.Ring(display.Vec{}, radius, 5, outline)
	f.sights(display.Vec{}, radius+12)
}

// lid covers the eye from above (-1) or below (1), up to so many radians round from there.
func (f *figure) lid(side, reach float32) {
	var edge [11]display.Vec
	for i := range edge {
		edge[i] = display.Polar(side*display.Turn/4+reach*(2*float32(i)/float32(len(edge)-1)-1), 62)
	}
	f.c.Polygon(edge[:], f.lit(rgb(0x8A3AE0)))
	f.c.Line(edge[0], edge[len(edge)-1], 5, outline)
}
