package backdrop

import "marquee/display"

var plasters = [...]hex{0xF2C9A0, 0xE9AFA2, 0xC9D6B0, 0xF5DFA8, 0xBFC9E2}

func market(b brush) {
	b.sky(200, 0x58AEEF, 0x8FD0F7, 0xDDF2FB)
	b.repeat(150, func(i int, x float32) {
		top := 60 + 70*display.Scatter(i, 1)
		b.box(x, top, 151, 372-top, plasters[i%len(plasters)])
		b.flat(0xC9705A, x-4, top, x+24, top-26, x+126, top-26, x+154, top)
		for y := top + 22; y < 320; y += 84 {
			b.faint(0.45).panel(x+24, y, 34, 50, 4, 0xFFFFFF, 0x5A86A8)
			b.faint(0.45).panel(x+92, y, 34, 50, 4, 0xFFFFFF, 0x5A86A8)
		}
	})
	b.boards(370, 64, 0xBFB0A8, 0xD9CABB, 0xAD9C97)
	if b.Side == 0 {
		b.shaded(30, 60, 540, 330, 0x4F7F7C, 0x77A79A)
		b.box(22, 60, 12, 380, darkWood)
		b.box(566, 60, 12, 380, darkWood)
		counter(b, 30, 570, 290, 100)
		counter(b, 12, 588, 392, 52)
		awning(b, 6, 594, 14, 0xE2574C)
		return
	}
	b.line(0x6A5560, 2.5, 2, 28, 150, 42, 300, 47, 450, 42, 598, 28)
	b.plank(18, 262, 262, 0xF8EEDD, 0xC9B59A)
	b.box(30, 273, 220, 22, 0x5E9E78)
	for x := float32(44); x < 250; x += 32 {
		b.disc(x, 295, 14, 0x5E9E78)
	}
	b.box(290, 190, 8, 120, darkWood)
	b.box(572, 190, 8, 120, darkWood)
	counter(b, 280, 590, 305, 66)
	awning(b, 274, 596, 150, 0x3F8FD0)
}

// counter is a stall's table, with boards down its front.
func counter(b brush, left, right, top, height float32) {
	b.shaded(left+6, top, right-left-12, height, 0x9C6238, 0xBF8650)
	for x := left + 46; x < right-20; x += 46 {
		b.box(x, top, 2, height, 0x86522E)
	}
	b.plank(left, right, top, 0xE8B97E, darkWood)
}

func awning(b brush, left, right, top float32, colour hex) {
	stripes := int((right-left)/84)*2 + 1
	width := (right - left) / float32(stripes)
	b.c.Gradient(display.R(left+20, top+40, right-left-40, 50), display.Black.Fade(0.3), display.Color{})
	for i := range stripes {
		x, cloth := left+float32(i)*width, [...]hex{colour, 0xFFF6EC}[i%2]
		b.disc(x+width/2, top+38+2*b.wave(0.4, float32(i)/2), width/2, cloth)
		b.box(x, top, width, 40, cloth)
	}
	b.c.Gradient(display.R(left, top, right-left, 30), display.Black.Fade(0.2), display.Color{})
}

func nightSky(b brush) {
	b.sky(470, 0x22286E, 0x4A44A4, 0xC877B4)
	b.specks(360, 46, display.Vec{}, 0xFFFFFF)
	if b.Side == 1 {
		b.faint(0.4).glow(420, 140, 400, 400, 0xD9DCFF)
		b.disc(420, 140, 104, 0xE9E6F8)
		b.disc(384, 108, 21, 0xD3CFEC)
		b.disc(456, 172, 28, 0xD3CFEC)
		b.disc(462, 92, 11, 0xD3CFEC)
		b.disc(380, 190, 12, 0xD3CFEC)
	}
	b.faint(0.25).beam(290, 440, 290+200*b.wave(0.05, 2*float32(b.Side)), 0, 150, 0xCFE4FF)
	b.repeat(50, func(i int, x float32) {
		top := 305 + 90*display.Scatter(i, 2)
		b.shaded(x, top, 51, 490-top, 0x55469A, 0x7556A4)
		b.faint(0.4+0.2*b.wave(0.1, float32(i))).box(x+10+20*display.Scatter(i, 3), top+14, 8, 10, 0xFFE2A0)
	})
	if b.Side == 0 {
		house(b, 10, 270, 392)
		house(b, 314, 590, 412)
	} else {
		house(b, 14, 336, 410)
		house(b, 378, 590, 380)
	}
	b.band(486, 494, 0x8C84BC, 0x6A62A0)
	b.floor(494, 0x4C4884, 0x3A376C)
	b.repeat(100, func(_ int, x float32) { b.box(x, 524, 50, 5, 0xB9B2DE) })
}

// house has a flat roof to stand on, and windows that are lit by turns.
func house(b brush, left, right, roof float32) {
	b.shaded(left+6, roof, right-left-12, 488-roof, 0x35306E, 0x433A7E)
	for y := roof + 24; y < 465; y += 38 {
		for x := left + 24; x < right-40; x += 46 {
			lit := display.Clamp(0.6+2*b.wave(0.03, 7*x+y), 0.12, 0.85)
			b.faint(lit).box(x, y, 22, 24, 0xFFCF70)
		}
	}
	b.plank(left, right, roof, 0x9A8CD0, 0x62569E)
}
