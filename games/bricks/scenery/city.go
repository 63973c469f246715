package scenery

import "marquee/display"

const cityHorizon = 0.74

// city is a skyline at dusk, over a road of light.
func (s *scene) city() {
	s.Sky(s.band(0, cityHorizon), rgb(0x14083C), rgb(0x3A1170), rgb(0x8E1F8F), rgb(0xF0447E), rgb(0xFFA45C))
	s.Stars(s.band(0, 0.35), 3*s.across(120), s.seconds, display.V(2, 0), display.White)
	s.sun()
	s.towers(0, 58, 0.42, rgb(0x5A1C86), rgb(0xB5358A), display.Color{})
	for i := range 3 {
		car := s.passing(9+4*float32(i), 0.37*float32(i), 0.2+0.13*float32(i), 200)
		s.streak(car, car.Sub(display.V(130*s.unit, 0)), 5, display.Cyan.Mix(display.White, 0.4))
	}
	s.towers(1, 88, 0.36, rgb(0x1B0A40), rgb(0x35115E), rgb(0xFFD98A))
	s.road()
}

// sun is cut into slices, which part more widely towards the horizon.
func (s *scene) sun() {
	const slices = 18
	radius := 230 * s.unit
	centre := s.box.At(0.5, cityHorizon).Sub(display.V(0, 0.75*radius))
	edge := func(angle float32) (left, right display.Corner) {
		p := display.Polar(angle-display.Turn/4, radius)
		colour := rgb(0xFFA590).Mix(rgb(0xFF2E9A), 0.5+0.6*p.Y/radius)
		return display.Corner{At: centre.Add(display.V(-p.X, p.Y)), Color: colour}, display.Corner{At: centre.Add(p), Color: colour}
	}
	for i := range slices - 4 {
		gap := display.Clamp(float32(i-5)/14, 0, 1)
		topLeft, topRight := edge(float32(i) / slices * display.Turn / 2)
		left, right := edge((float32(i+1) - gap) / slices * display.Turn / 2)
		s.Facet(topLeft, topRight, right, left)
	}
}

// towers are lowest in the middle, to leave the sun in view.
func (s *scene) towers(row int, pitch, tallest float32, top, foot, window display.Color) {
	count, ground := s.across(pitch)+1, s.box.At(0, cityHorizon).Y
	for i := range count {
		trait := func(n int) float32 { return display.Scatter(i+100*row, n) }
		off := float32(i) - float32(count-1)/2
		height := s.box.H * tallest * display.Lerp(0.45, 1, trait(0)) * display.Lerp(0.25, 1.15, display.Abs(2*off/float32(count)))
		tower := display.Around(display.V(s.box.Centre().X+off*pitch*s.unit, ground-height/2), pitch*s.unit*display.Lerp(0.72, 0.98, trait(1)), height)
		s.Sky(tower, top, foot)
		if trait(2) > 0.6 {
			s.flat(top, tower.At(0.42, 0), tower.At(0.5, 0).Sub(display.V(0, 46*s.unit)), tower.At(0.58, 0))
		}
		if window.A > 0 {
			neon := [...]display.Color{display.Cyan, display.Pink, display.Violet}[i%3]
			s.Sky(display.R(tower.X, tower.Y, tower.W, 3*s.unit), neon, neon)
			s.windows(tower, i, window)
		}
	}
}

func (s *scene) windows(tower display.Rect, seed int, colour display.Color) {
	const columns, pitch = 3, 26
	for i := range columns * min(int(tower.H/(pitch*s.unit))-1, 9) {
		if luck := display.Scatter(seed*64+i, 7); luck > 0.55 {
			at := display.V(tower.At((float32(i%columns)+0.8)/(columns+0.6), 0).X, tower.Y+float32(i/columns+1)*pitch*s.unit)
			light := colour.Fade(display.Lerp(0.25, 0.85, display.Pulse(s.seconds+40*luck, 0.07)))
			s.Sky(display.Around(at, 9*s.unit, 11*s.unit), light, light)
		}
	}
}

func (s *scene) road() {
	const crossings = 7
	floor, line := s.band(cityHorizon, 1), rgb(0xFF4FC8)
	s.Sky(floor, rgb(0x4A1070), rgb(0x1A0638), rgb(0x0C0424))
	for i := range crossings {
		near := (float32(i) + display.Fraction(s.seconds/2)) / crossings
		colour := line.Fade(0.2 + 0.5*near)
		s.Sky(display.R(floor.X, floor.Y+floor.H*near*near, floor.W, (1+2*near)*s.unit), colour, colour)
	}
	lanes := s.across(90) / 2
	for i := -lanes; i <= lanes; i++ {
		off := display.V(float32(i)*90*s.unit, 0)
		s.streak(floor.At(0.5, 1).Add(off.Scale(3)), floor.At(0.5, -0.3).Add(off.Scale(0.3)), 4, line.Fade(0.7))
	}
	s.Sky(display.R(floor.X, floor.Y, floor.W, 14*s.unit), display.Cyan.Fade(0.8), display.Cyan.Fade(0))
}
