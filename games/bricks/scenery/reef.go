package scenery

import "marquee/display"

// reef is sunlit water over coral and kelp.
func (s *scene) reef() {
	s.Sky(s.box, rgb(0x23B5CE), rgb(0x0E78AE), rgb(0x0A4A8C), rgb(0x08306B))
	for i := range s.across(330) + 1 {
		top := s.box.At(0, 0).Add(display.V((330*float32(i)+40*display.Sin(s.seconds/3+float32(i)))*s.unit, -20*s.unit))
		s.streak(top, top.Add(display.V(-150*s.unit, 0.8*s.box.H)), 110, display.White.Fade(0.1+0.12*display.Pulse(s.seconds+2*float32(i), 0.15)))
	}
	s.fish(s.passing(70, 0.3, 0.42, 300), 170, rgb(0x0B4F90))
	s.Ridge(s.band(0.62, 0.95), s.across(40), rgb(0x0D4C8C), rgb(0x0A3570), func(x float32) float32 { return s.rolling(x, 110, 2) })
	s.shoal(23, 0.24, rgb(0xFFD86B))
	s.shoal(-31, 0.58, rgb(0xFF8F7A))
	for i := range s.across(120) {
		s.kelp(s.box.At(0, 1).Add(display.V((120*float32(i)+70*display.Scatter(i, 0))*s.unit, 0)), i)
	}
	s.Ridge(s.band(0.88, 1), s.across(40), rgb(0xD8B07A), rgb(0x4B4A78), func(x float32) float32 { return s.rolling(x, 150, 0) })
	for i := range s.across(170) {
		s.coral(s.box.At(0, 0.97).Add(display.V((170*float32(i)+40+60*display.Scatter(i, 1))*s.unit, 0)), i)
	}
	s.Stars(s.box, 3*s.across(110), s.seconds, display.V(3, -50), rgb(0xCFFAFF).Fade(0.8))
}

// fish swims to the right, or to the left if its length is negative.
func (s *scene) fish(at display.Vec, length float32, colour display.Color) {
	p := func(x, y float32) display.Vec {
		return at.Add(display.V(x*length, y*display.Abs(length)).Scale(s.unit))
	}
	beat := 0.1 * display.Sin(s.seconds*90/display.Abs(length)+at.Y)
	s.flat(colour, p(1, 0.04), p(0.75, -0.25), p(0.2, -0.34), p(-0.4, -0.2), p(-0.85, 0), p(-0.3, 0.24), p(0.3, 0.33), p(0.8, 0.24))
	s.flat(colour, p(-0.7, 0), p(-1.25, beat-0.32), p(-1.2, beat+0.3))
}

func (s *scene) shoal(period, height float32, colour display.Color) {
	lead := s.passing(period, 0.15, height, 200)
	for i := range 9 {
		off := display.V(260*display.Scatter(i, 4)-130, 110*display.Scatter(i, 5)+8*display.Sin(s.seconds+float32(i)))
		s.fish(lead.Add(off.Scale(s.unit)), 14*period/display.Abs(period), colour.Fade(0.75))
	}
}

func (s *scene) kelp(root display.Vec, seed int) {
	const pieces = 7
	height := s.box.H * display.Lerp(0.16, 0.42, display.Scatter(seed, 2))
	edges := func(piece int) (left, right display.Corner) {
		up := float32(piece) / pieces
		at := root.Add(display.V(26*s.unit*up*display.Sin(s.seconds*0.9+5*up+float32(seed)), -height*up))
		half, colour := display.V(13*s.unit*(1-up*up), 0), rgb(0x07404F).Mix(rgb(0x2FC48D), up)
		return display.Corner{At: at.Sub(half), Color: colour}, display.Corner{At: at.Add(half), Color: colour}
	}
	left, right := edges(0)
	for piece := range pieces {
		nextLeft, nextRight := edges(piece + 1)
		s.Facet(left, right, nextRight, nextLeft)
		left, right = nextLeft, nextRight
	}
}

// coral is a fan of fingers.
func (s *scene) coral(root display.Vec, seed int) {
	const fingers = 7
	colour := [...]display.Color{rgb(0xFF6F91), rgb(0xFFA14A), rgb(0xB875FF)}[seed%3]
	for i := range fingers {
		angle := display.Turn * (0.58 + 0.34*float32(i)/(fingers-1) + 0.006*display.Sin(s.seconds+float32(i)))
		length := s.unit * display.Lerp(48, 96, display.Scatter(seed*fingers+i, 3))
		tip := func(turn, share float32) display.Corner {
			return display.Corner{At: root.Add(display.Polar(angle+turn, share*length)), Color: colour}
		}
		s.Facet(display.Corner{At: root, Color: rgb(0x4A2466)}, tip(-0.13, 0.86), tip(-0.06, 1), tip(0.06, 1), tip(0.13, 0.86))
	}
}
