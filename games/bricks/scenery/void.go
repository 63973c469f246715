package scenery

import (
	"marquee/display"
	"marquee/display/wash"
)

// void is a nebula, with a ringed planet and a moon.
func (s *scene) void() {
	wash.Draw(s.Canvas, s.box, display.V(6*s.seconds*s.unit, 0), 110*s.unit, func(p display.Vec) display.Color {
		p = p.Scale(1 / (300 * s.unit))
		return rgb(0x0A0726).Mix(rgb(0x7A1FA2), 2*wash.Noise(p, 1)-0.6).Mix(rgb(0x1478B8), 1.8*wash.Noise(p, 2)-0.95)
	})
	s.Stars(s.box, 9*s.across(130), s.seconds, display.V(-16, 0), display.White)
	comet := s.passing(11, 0.2, 0.06, 900)
	comet.Y += (comet.X - s.box.X) / 4
	s.streak(comet, comet.Sub(display.V(240, 60).Scale(s.unit)), 7, rgb(0xC8F4FF))

	planet, radius := s.box.At(0.92, 0.86), 150*s.unit
	s.rings(planet, radius, display.Turn/2)
	s.globe(planet, radius, rgb(0xFFC58A), rgb(0x4A1450))
	s.rings(planet, radius, 0)
	s.globe(s.box.At(0.08, 0.62).Add(display.V(0, 8*s.unit*display.Sin(s.seconds/3))), 44*s.unit, rgb(0xBFF1FF), rgb(0x1B2A66))
}

// globe is lit from the upper left.
func (s *scene) globe(centre display.Vec, radius float32, day, night display.Color) {
	const pieces = 40
	noon := display.Corner{At: centre.Sub(display.V(0.4, 0.4).Scale(radius)), Color: day}
	rim := func(i int) display.Corner {
		way := display.Polar(display.Turn*float32(i)/pieces, 1)
		return display.Corner{At: centre.Add(way.Scale(radius)), Color: day.Mix(night, 0.75+0.42*(way.X+way.Y))}
	}
	for i := range pieces {
		s.Facet(noon, rim(i), rim(i+1))
	}
}

// rings draws the half that starts at an angle.
func (s *scene) rings(centre display.Vec, radius, from float32) {
	const pieces = 16
	tilt := display.Polar(-0.3, 1)
	on := func(i int, out float32, colour display.Color) display.Corner {
		p := display.Polar(from+display.Turn/2*float32(i)/pieces, out*radius)
		return display.Corner{At: centre.Add(tilt.Scale(p.X)).Add(tilt.Normal().Scale(0.24 * p.Y)), Color: colour}
	}
	inner, outer := rgb(0xFFE3B8).Fade(0.85), rgb(0xC07BFF).Fade(0.2)
	for i := range pieces {
		s.Facet(on(i, 1.3, inner), on(i, 1.95, outer), on(i+1, 1.95, outer), on(i+1, 1.3, inner))
	}
}
