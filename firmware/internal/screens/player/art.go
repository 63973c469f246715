package player

import "marquee/display"

var (
	confetti = display.Stencil(16, 16, func(p display.Vec) float32 { return display.ToBox(p, display.R(-7, -4, 14, 8), 1) })

	optionsIcon = display.Stencil(44, 44, func(p display.Vec) float32 {
		slider := func(y, knob float32) float32 {
			return min(display.ToSegment(p, display.V(-16, y), display.V(16, y))-2, p.Sub(display.V(knob, y)).Length()-6)
		}
		return min(slider(-9, -6), slider(9, 6))
	})

	globeIcon = display.Stencil(44, 44, func(p display.Vec) float32 {
		line := func(distance float32) float32 { return max(distance, -distance) - 1.6 }
		meridians := line(display.V(max(p.X, -p.X)+16, p.Y).Length() - 23.4)
		return max(min(line(p.Length()-17), meridians, line(p.Y)), p.Length()-18.6)
	})
)
