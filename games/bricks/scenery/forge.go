package scenery

import "marquee/display"

// forge is a cave of wheels over a lake of lava.
func (s *scene) forge() {
	s.Sky(s.band(0, 0.92), rgb(0x1C0709), rgb(0x4A0F10), rgb(0x992412), rgb(0xF06A1A))
	for side := range 2 {
		edge, turn := float32(side), (1-2*float32(side))*s.seconds
		s.wheel(s.box.At(edge, 0.3+0.16*edge), 190, 14, turn/7, rgb(0x2A0A0C))
		s.wheel(s.box.At(edge, 0.3+0.16*edge).Add(display.V((1-2*edge)*212, 190).Scale(s.unit)), 95, 7, -turn/3.5, rgb(0x43100E))
	}
	s.Ridge(s.band(0.55, 0.92), s.across(70), rgb(0x3E0F10), rgb(0xB0360F), func(x float32) float32 { return s.rolling(x, 46, 1) })
	for i := range s.across(420) {
		s.fall(s.box.X+(110+420*float32(i)+130*display.Scatter(i, 1))*s.unit, i)
	}
	for i := range s.across(64) + 1 {
		root := s.box.At(0, 0).Add(display.V(64*float32(i)*s.unit, 0))
		half, tip := display.V(44*s.unit, 0), root.Add(display.V(0, display.Lerp(30, 130, display.Scatter(i, 0))*s.unit))
		s.Facet(display.Corner{At: root.Sub(half), Color: rgb(0x0E0305)}, display.Corner{At: root.Add(half), Color: rgb(0x0E0305)}, display.Corner{At: tip, Color: rgb(0x5C1710)})
	}
	s.Ridge(s.band(0.87, 0.97), s.across(40), rgb(0xFFE066), rgb(0xFF7A1A), func(x float32) float32 { return 0.5 + 0.5*s.rolling(x, 60, s.seconds/2) })
	s.Ridge(s.band(0.92, 1), s.across(40), rgb(0xFF8A1F), rgb(0xB81F0C), func(x float32) float32 { return 0.6 + 0.4*s.rolling(x, 80, -s.seconds/3) })
	s.Stars(s.box, 4*s.across(110), s.seconds, display.V(14, -70), rgb(0xFFC65C))
}

func (s *scene) wheel(centre display.Vec, radius float32, teeth int, angle float32, colour display.Color) {
	pitch := display.Turn / float32(teeth)
	for i := range teeth {
		p := func(along, out float32) display.Vec {
			return centre.Add(display.Polar(angle+(float32(i)+along)*pitch, out*s.unit))
		}
		s.flat(colour, p(0, 0.72*radius), p(0, radius), p(1, radius), p(1, 0.72*radius))
		s.flat(colour, p(0.2, 0.9*radius), p(0.33, radius+24), p(0.67, radius+24), p(0.8, 0.9*radius))
		if i%2 == 0 {
			s.flat(colour, centre, p(0.2, 0.75*radius), p(0.8, 0.75*radius))
		}
	}
}

// fall is lava that pours from the roof, with brighter gouts running down it.
func (s *scene) fall(x float32, seed int) {
	const pieces = 10
	var colours [pieces + 1]display.Color
	for i := range colours {
		colours[i] = rgb(0xE8480F).Mix(rgb(0xFFC247), display.Pulse(s.seconds-float32(i)/3+float32(seed), 0.6)).Fade(0.25 + 0.6*float32(i)/pieces)
	}
	s.Sky(display.R(x, s.box.Y, 18*s.unit, 0.92*s.box.H), colours[:]...)
}
