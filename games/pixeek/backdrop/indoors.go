package backdrop

import "marquee/display"

const wood, darkWood = 0xD9A066, 0x9C6238

func kitchen(b brush) {
	b.sky(456, 0x6CC5BC, 0x86D6C8, 0x62B5B2)
	b.repeat(60, func(_ int, x float32) { b.faint(0.1).hanging(x, 26, 456, 0xFFFFFF) })
	b.band(440, 456, 0xF4EEDD, 0xD8CFBA)
	b.tiles(456, 0xEBDDC6, 0xC99C8C)
	if b.Side == 0 {
		kitchenCounter(b)
		kitchenWindow(b)
		for _, top := range [...]float32{118, 240} {
			b.plank(14, 366, top, wood, darkWood)
			b.shape(darkWood, 44, top+10, 70, top+10, 44, top+34)
			b.shape(darkWood, 310, top+10, 336, top+10, 336, top+34)
		}
		return
	}
	b.line(0x56677A, 7, 18, 40, 348, 40)
	b.disc(18, 40, 8, 0x3F4D60)
	b.disc(348, 40, 8, 0x3F4D60)
	kitchenTable(b)
	fridge(b)
}

func kitchenCounter(b brush) {
	b.band(272, 362, 0xE4F4EE, 0xC8E4DE)
	for y := float32(272); y < 360; y += 30 {
		b.band(y, y+2, 0xA5CFC8, 0xA5CFC8)
	}
	b.band(372, 458, 0x35618F, 0x2B4F7A)
	b.repeat(30, func(_ int, x float32) { b.box(x, 272, 2, 90, 0xA5CFC8) })
	b.repeat(120, func(_ int, x float32) {
		b.panel(x+6, 384, 108, 66, 6, 0x5B93C6, 0x4A80B5)
		b.box(x+44, 396, 32, 5, 0xF1D489)
	})
	b.plank(b.frame.X, b.frame.Right(), 365, wood, darkWood)
}

func kitchenWindow(b brush) {
	b.box(392, 30, 192, 184, 0xFBF6EA)
	b.shaded(402, 40, 172, 168, 0x6DB8F2, 0xD8F1FF)
	b.oval(486+46*b.wave(0.02, 0), 84, 66, 20, 0xFFFFFF)
	b.shape(0x8FCB7A, 402, 208, 402, 170, 460, 152, 530, 168, 574, 190, 574, 208)
	b.box(485, 40, 6, 168, 0xFBF6EA)
	b.box(402, 118, 172, 6, 0xFBF6EA)
	flutter := 5 * b.wave(0.25, 0)
	b.shape(0xE9776C, 384, 24, 452, 24, 420+flutter, 110, 386, 160)
	b.shape(0xE9776C, 524, 24, 592, 24, 590, 160, 556+flutter, 110)
	b.box(378, 18, 220, 14, 0xC9564F)
	b.plank(380, 596, 215, 0xFBF6EA, 0xD8CFBA)
	b.faint(0.2).beam(488, 215, 400, 460, 320, 0xFFF7C8)
}

func kitchenTable(b brush) {
	b.faint(0.15).oval(182, 470, 330, 26, 0x000000)
	b.shaded(44, 360, 20, 110, 0x7C4A2A, wood)
	b.shaded(302, 360, 20, 110, 0x7C4A2A, wood)
	b.box(14, 312, 336, 70, 0xFFF6EC)
	cloth := b.faint(0.42)
	for x := float32(14); x < 350; x += 48 {
		cloth.box(x, 312, 24, 70, 0xE2574C)
	}
	cloth.box(14, 312, 336, 16, 0xE2574C)
	cloth.box(14, 348, 336, 18, 0xE2574C)
}

func fridge(b brush) {
	b.faint(0.4).glow(480, 230, 380, 560, 0xFFFFFF)
	b.panel(360, 16, 236, 450, 4, 0x8FA9BD, 0xF3F7FA)
	b.shaded(374, 30, 208, 362, 0xE6F8FF, 0xA9D6EC)
	b.faint(0.75+0.1*b.wave(0.4, 0)).glow(478, 44, 190, 70, 0xFFFBD0)
	for _, top := range [...]float32{140, 262, 384} {
		b.plank(374, 582, top, 0xFFFFFF, 0x8FBFD8)
	}
	b.panel(374, 402, 208, 52, 3, 0xB6CAD8, 0xDCE8F0)
	b.box(438, 414, 80, 7, 0x8FA9BD)
}

func toyWorks(b brush) {
	b.sky(450, 0x8F7BD8, 0xB79BE6, 0xE7A9D6)
	b.repeat(200, func(i int, x float32) {
		b.faint(0.14).hanging(x+70, 60, 450, 0xFFFFFF)
		b.hanging(x+8, 14, 450, 0x8672C8)
		b.box(x+4, 60+150*float32(i%3), 22, 12, 0x6F5BB4)
	})
	cog(b, 300, 190, 84, 0.25)
	cog(b, 424, 268, 58, -0.362)
	cog(b, 96, 318, 62, -0.3)
	b.band(436, 452, 0x6F5BB4, 0x59489A)
	b.tiles(452, 0x8ED5D0, 0x6FBDC2)
	belt(b, b.frame.X, b.frame.Right(), 382, 1)
	if b.Side == 0 {
		belt(b, b.frame.X, 474, 122, 1)
		belt(b, 116, b.frame.Right(), 252, -1)
		gauge(b, 536, 70)
		return
	}
	b.pennants(10, 0xFFD86B, 0xFF93B4, 0x86E0DA)
	belt(b, b.frame.X, 450, 252, -1)
	b.panel(448, 160, 140, 116, 6, 0xD9952F, 0xF5BE4F)
	b.box(448, 178, 16, 74, 0x5A3C50)
	gauge(b, 524, 208)
	for i := range 3 {
		b.faint(0.65+0.35*b.wave(0.6, 2*float32(i))).disc(496+28*float32(i), 256, 7, 0xE2574C)
	}
}

func cog(b brush, x, y, radius, speed float32) {
	const teeth, colour = 10, 0x9C86DA
	centre := display.V(x, y)
	for i := range teeth / 2 {
		tip := display.Polar(speed*b.Seconds+float32(i)*display.Turn/teeth, radius)
		b.c.Line(centre.Sub(tip), centre.Add(tip), radius/3.4, b.lit(colour))
	}
	b.disc(x, y, 0.8*radius, colour)
	b.disc(x, y, 0.26*radius, 0xC3AEEE)
}

func gauge(b brush, x, y float32) {
	needle := display.Polar(-display.Turn/4+b.wave(0.3, 0), 22)
	b.disc(x, y, 33, 0x6F5BB4)
	b.disc(x, y, 27, 0xD9CCF5)
	b.c.Arc(display.V(x, y), 20, -0.45*display.Turn, 0.4*display.Turn, 8, b.lit(0xF59AB0)) // or it would pass for a clock
	b.line(0x6F5BB4, 4, x, y, x+needle.X, y+needle.Y)
}

// belt is a conveyor, whose stripes go with the things on it.
func belt(b brush, left, right, top, side float32) {
	b.plank(left, right, top, 0x4A4468, 0x37324F)
	b.box(left, top+4, right-left, 17, 0x37324F)
	defer b.c.Restore(b.c.Save())
	b.c.Clip(display.R(left, top, right-left, 24))
	b.repeat(48, func(_ int, x float32) {
		x += side * b.Sway
		b.flat(0xF5BE4F, x+8, top+6, x+30, top+6, x+22, top+18, x, top+18)
	})
}

func attic(b brush) {
	b.sky(400, 0x5C4890, 0x8068AE, 0x6E589A)
	b.repeat(50, func(i int, x float32) {
		b.faint(0.08*display.Scatter(i, 0)).hanging(x, 50, 400, 0xFFFFFF)
		b.hanging(x, 2, 400, 0x3F3068)
	})
	b.boards(400, 190, 0x6E5470, 0x96707A, 0x513C5A)
	b.band(388, 402, 0x3F3068, 0x33275A)
	b.band(0, 20, 0x3A2850, 0x2E1F44)
	if b.Side == 0 {
		b.shape(0x3A2850, 2, 130, 2, 96, 104, 18, 146, 18)
		roundWindow(b, 440, 140)
		b.plank(14, 336, 280, 0xA67C6C, 0x6E4A4E)
		b.panel(350, 350, 234, 76, 6, 0x563848, 0x7A5258)
		b.box(356, 386, 222, 4, 0x563848)
		b.disc(467, 372, 5, 0xD9B45E)
		b.disc(467, 405, 5, 0xD9B45E)
		b.plank(342, 592, 345, 0xA67C6C, 0x6E4A4E)
	} else {
		b.oval(190, 470, 330, 70, 0x8A3F62)
		b.oval(190, 470, 270, 48, 0xA8587A)
		b.panel(338, 22, 258, 402, 10, 0x6E4A4E, 0x5E4668)
		for _, top := range [...]float32{140, 260, 380} {
			b.plank(346, 588, top, 0xA67C6C, 0x6E4A4E)
		}
		cobweb(b)
		x := 190 + 22*b.wave(0.22, 0)
		b.faint(0.36).beam(x, 66, 190+3*(x-190), 470, 330, 0xC8FFC0)
		b.line(0x2E1F44, 3, 190, 18, x, 52)
		b.shape(0x2E1F44, x-12, 48, x+12, 48, x+38, 70, x-38, 70)
	}
	b.faint(0.5).specks(420, 16, display.V(4, -5), 0xC8FFC0)
}

func roundWindow(b brush, x, y float32) {
	b.faint(0.3).beam(x, y, x-230, 500, 460, 0xCFE4FF)
	b.disc(x, y, 92, 0x3A2850)
	b.disc(x, y, 80, 0x6F95D8)
	b.faint(0.75+0.15*b.wave(0.15, 0)).glow(x+14, y-14, 130, 130, 0xE8F2FF)
	b.box(x-3, y-82, 6, 164, 0x3A2850)
	b.box(x-82, y-3, 164, 6, 0x3A2850)
}

func cobweb(b brush) {
	const spokes, silk = 4, 0xE4DCFF
	corner, thin := display.V(3, 20), b.faint(0.4)
	for i := range spokes + 1 {
		way, next := display.Polar(float32(i)*display.Turn/4/spokes, 1), display.Polar(float32(i+1)*display.Turn/4/spokes, 1)
		b.c.Line(corner, corner.Add(way.Scale(135)), 1.5, thin.lit(silk))
		for reach := float32(40); reach < 130 && i < spokes; reach += 38 {
			b.c.Line(corner.Add(way.Scale(reach)), corner.Add(next.Scale(reach)), 1.5, thin.lit(silk))
		}
	}
}
