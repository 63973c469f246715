package player

import "marquee/display"

var (
	crownIcon = display.Stencil(56, 56, toCrown)

	flameIcon = display.Stencil(48, 48, func(p display.Vec) float32 {
		tongues := display.ToPolygon(p, display.V(-13, 3), display.V(-11, -10), display.V(-5, -4), display.V(3, -22), display.V(14, 3), display.V(0, 10)) - 1
		heart := min(p.Sub(display.V(0, 14)).Length()-6, display.ToPolygon(p, display.V(-5.5, 12), display.V(1, 0), display.V(5.5, 12)))
		return max(min(tongues, p.Sub(display.V(0, 8)).Length()-15), -heart)
	})

	friendsIcon = display.Stencil(48, 48, func(p display.Vec) float32 {
		p.X = display.Abs(p.X) - 12
		return min(p.Sub(display.V(0, -9)).Length()-7.5, max(p.Sub(display.V(0, 13)).Length()-11.3, p.Y-17))
	})
)

var bigCrown = display.Stencil(168, 168, func(p display.Vec) float32 { return 3 * toCrown(p.Scale(1.0/3)) })

func toCrown(p display.Vec) float32 {
	p.X = display.Abs(p.X)
	points := display.ToPolygon(p, display.V(-1, -17), display.V(10, 1), display.V(22, -11), display.V(17, 18), display.V(-4, 18)) - 1.5
	return min(points, p.Sub(display.V(0, -19)).Length()-4, p.Sub(display.V(23, -13)).Length()-3.6)
}

var coinFace = display.Shaded(200, 200, func(p display.Vec, pixel float32) display.Color {
	var star [10]display.Vec
	for i := range star {
		star[i] = display.Polar(display.Turn*(float32(i)/10-0.25), 58-32*float32(i%2))
	}
	gold := display.RGB(0xFFE98A).Mix(display.RGB(0xF5A21B), (p.X+p.Y)/280+0.5)
	groove := min(display.Abs(p.Length()-80)-3, display.ToPolygon(p, star[:]...))
	return gold.Mix(display.RGB(0xC9700F), display.Cover(groove, pixel)).Fade(display.Cover(p.Length()-98, pixel))
})
