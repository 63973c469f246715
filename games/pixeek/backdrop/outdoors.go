package backdrop

import "marquee/display"

func reef(b brush) {
	b.sky(440, 0x4FD6DC, 0x1FA3CC, 0x1670B0)
	b.repeat(200, func(i int, x float32) {
		b.faint(0.26+0.1*b.wave(0.2, float32(i))).beam(x+150, b.frame.Y, x+60+24*b.wave(0.08, float32(i)), 400, 170, 0xE8FFFF)
	})
	b.hills(270, 100, 440, 1, 0x1E8CBE, 0x1A6FAC)
	b.repeat(75, func(i int, x float32) { kelp(b, x+40*display.Scatter(i, 0), 110+130*display.Scatter(i, 1), float32(i)) })
	if b.Side == 0 {
		b.shape(0x5A66A8, 4, 440, 6, 352, 24, 342, 226, 342, 244, 356, 276, 440)
		b.shape(0x7F8AC6, 6, 352, 24, 342, 226, 342, 244, 356, 130, 364)
		b.oval(70, 392, 46, 22, 0x4C5798)
		b.oval(190, 384, 30, 16, 0x4C5798)
	} else {
		wreck(b)
	}
	b.hills(396, 26, 470, 4, 0xE9D7A4, 0xDCC590)
	b.floor(469, 0xDCC590, 0xC4A878)
	b.repeat(50, func(i int, x float32) { b.box(x, 436+90*display.Scatter(i, 2), 30, 3, 0xC2A977) })
	for i := range 9 {
		rise := display.Fraction(display.Scatter(i, 4) + b.Seconds*(0.05+0.06*display.Scatter(i, 5)))
		at := display.V(30+540*display.Scatter(i, 6+int(b.Side))+8*b.wave(0.4, float32(i)), 430-415*rise)
		b.c.Ring(at, 3+6*rise, 1.8, b.faint(min(0.55, 4*(1-rise))).lit(0xFFFFFF))
	}
}

func kelp(b brush, x, height, phase float32) {
	const joints, bed = 6, 425
	from, width := display.V(x, bed), float32(9)
	for joint := range joints {
		up := float32(joint+1) / joints
		to, narrower := display.V(x+18*up*b.wave(0.2, phase-4*up), bed-height*up), 11*(1-up*up)
		b.flat(0x1F9C9A, from.X-width, from.Y, to.X-narrower, to.Y, to.X+narrower, to.Y, from.X+width, from.Y)
		from, width = to, narrower
	}
}

func wreck(b brush) {
	b.line(0x4C5080, 13, 430, 335, 452, 96)
	b.line(0x4C5080, 8, 372, 140, 526, 154)
	b.faint(0.5).shape(0xBFE6EE, 380, 146, 520, 158, 500+8*b.wave(0.2, 0), 250, 404+8*b.wave(0.2, 1), 222)
	b.shape(0x6A5578, 226, 330, 594, 330, 580, 440, 300, 440)
	b.line(0x54436A, 3, 252, 366, 588, 366)
	b.line(0x54436A, 3, 274, 398, 584, 398)
	for x := float32(340); x < 560; x += 90 {
		b.disc(x, 378, 16, 0xB99C6A)
		b.disc(x, 378, 11, 0x24487C)
	}
	b.plank(224, 596, 335, 0xA08496, 0x54436A)
}

func savanna(b brush) {
	b.sky(240, 0xF08A6C, 0xFDBA74, 0xFFE9A8)
	if b.Side == 0 {
		b.faint(0.6).glow(400, 170, 420, 320, 0xFFF8D0)
		b.disc(400, 170, 70, 0xFFF6CF)
	} else {
		b.shape(0xC98F94, 130, 232, 300, 104, 380, 104, 570, 232)
		b.shape(0xFBE9E0, 262, 133, 300, 104, 380, 104, 422, 133, 340, 146)
	}
	b.hills(186, 44, 244, 2, 0xD9987A, 0xD9A66E)
	b.hills(226, 14, 340, 5, 0xDDC46C, 0xC9BC62)
	b.hills(318, 22, 450, 0, 0xBDBA5E, 0xA9B05A)
	b.hills(432, 20, 500, 3, 0xA3B058, 0x93A553)
	b.floor(499, 0x93A553, 0x7C9449)
	b.repeat(24, func(i int, x float32) {
		y, lean := 250+280*display.Scatter(i, 0), 4*b.wave(0.3, x/60)
		b.flat(0x7F9645, x-5, y, x-7+lean, y-y/26, x+1, y)
		b.flat(0x7F9645, x-1, y, x+5+lean, y-y/22, x+6, y)
	})
	if b.Side == 0 {
		acacia(b, 130, 250, 1)
		return
	}
	acacia(b, 520, 240, 0.55)
	b.oval(300, 392, 590, 104, 0xD9C68A)
	b.oval(300, 392, 560, 86, 0x6FC0D2)
	for i := range 6 {
		b.faint(0.5).box(90+70*float32(i)+14*b.wave(0.15, float32(i)), 368+48*display.Scatter(i, 1), 54, 3, 0xFFFFFF)
	}
}

func acacia(b brush, x, y, size float32) {
	const bark = 0x8A5A4A
	b.line(bark, 13*size, x, y, x+6*size, y-56*size, x-34*size, y-112*size)
	b.line(bark, 9*size, x+6*size, y-56*size, x+52*size, y-112*size)
	b.oval(x, y-116*size, 240*size, 36*size, 0x85884A)
	b.oval(x+10*size, y-134*size, 160*size, 34*size, 0x9A9C54)
}

func snow(b brush) {
	b.sky(240, 0x2C4E9C, 0x4F8FD0, 0xB9DDF2)
	b.repeat(30, func(_ int, x float32) { // the northern lights
		hem := func(x float32) display.Vec { return display.V(x, 108+30*b.wave(0.06, b.along(x)/110)) }
		from, to, green, up := hem(x), hem(x+30), b.faint(0.55).lit(0x7DFFC8), display.V(0, -110)
		b.c.Facet(display.Corner{At: from, Color: green}, display.Corner{At: to, Color: green},
			display.Corner{At: to.Add(up), Color: green.Fade(0)}, display.Corner{At: from.Add(up), Color: green.Fade(0)})
	})
	b.repeat(200, func(i int, x float32) {
		top, peak := 104+50*display.Scatter(i, 3), x+100
		b.flat(0x86A6D6, x-50, 244, peak, top, x+250, 244)
		b.flat(0x7092C8, peak+20, 244, peak, top, x+250, 244)
		b.flat(0xF0F7FF, peak-46, top+0.31*(244-top), peak, top, peak+46, top+0.31*(244-top), peak+4, top+52)
	})
	b.repeat(43, func(i int, x float32) {
		top := 176 + 34*display.Scatter(i, 4)
		b.flat(0x4F86A4, x-17, 246, x, top+14, x+17, 246)
		b.flat(0x5F98B2, x-12, top+36, x, top, x+12, top+36)
	})
	b.hills(222, 18, 340, 1, 0xE6F1FC, 0xB4CDEC)
	b.hills(312, 26, 460, 4, 0xE0EDFB, 0xADC7EA)
	b.hills(436, 20, 510, 2, 0xDAE9FA, 0xB9D0EE)
	b.floor(509, 0xB9D0EE, 0xA2BDE4)
	if b.Side == 1 {
		b.oval(300, 392, 590, 104, 0xF4FAFF)
		b.oval(300, 393, 564, 86, 0x7CC6E8)
		b.faint(0.5).line(0xFFFFFF, 3, 90, 400, 170, 372, 300, 380, 390, 414, 500, 388)
	}
	b.specks(b.frame.Bottom(), 40, display.V(-10, 36), 0xFFFFFF)
}
