package player

import "marquee/display"

const bigIcon = 132

// bigStencil takes a shape that is drawn within 22 units of its middle.
func bigStencil(distance func(p display.Vec) float32) *display.Sprite {
	const zoom = bigIcon / 44
	return display.Stencil(bigIcon, bigIcon, func(p display.Vec) float32 { return zoom * distance(p.Scale(1.0/zoom)) })
}

func stroke(p display.Vec, x1, y1, x2, y2, radius float32) float32 {
	return display.ToSegment(p, display.V(x1, y1), display.V(x2, y2)) - radius
}

// toWave is the distance to a quarter of a ring round the origin, which opens to the right.
func toWave(p display.Vec, radius float32) float32 {
	return max(display.Abs(p.Length()-radius)-1.5, (display.Abs(p.Y)-p.X)*0.7)
}

var (
	speakerIcon = bigStencil(func(p display.Vec) float32 {
		cone := display.ToPolygon(p, display.V(-18, -5), display.V(-11, -5), display.V(-1, -14), display.V(-1, 14), display.V(-11, 5), display.V(-18, 5)) - 1
		return min(cone, toWave(p, 9), toWave(p, 17))
	})
	notesIcon = bigStencil(func(p display.Vec) float32 {
		heads := min(p.Sub(display.V(-11, 12)).Length(), p.Sub(display.V(9, 8)).Length()) - 6
		return min(heads, stroke(p, -6.5, 12, -6.5, -12, 1.5), stroke(p, 13.5, 8, 13.5, -16, 1.5), stroke(p, -5, -11.5, 12, -15, 3))
	})
	vibrationIcon = bigStencil(func(p display.Vec) float32 {
		p.X = display.Abs(p.X)
		return min(p.Length()-6, toWave(p, 12), toWave(p, 19))
	})
	shakeIcon = bigStencil(func(p display.Vec) float32 {
		tilted := display.V(p.X*0.98+p.Y*0.2, p.Y*0.98-p.X*0.2)
		screen := display.Abs(display.ToBox(tilted, display.R(-12, -9, 24, 18), 2)) - 1.5
		tilted.X = display.Abs(tilted.X)
		return min(screen, stroke(tilted, 16.5, -6, 16.5, 6, 1.1), stroke(tilted, 20, -3, 20, 3, 1.1))
	})
	leftHandIcon = bigStencil(func(p display.Vec) float32 {
		fingers := min(stroke(p, -11, 4, -12, -9, 2.4), stroke(p, -5.5, 2, -6, -14, 2.4), stroke(p, 0, 2, 0, -17, 2.4), stroke(p, 5.5, 2, 6, -14, 2.4))
		return min(fingers, stroke(p, 5, 13, 15, 2, 2.8), display.ToBox(p, display.R(-13.5, -2, 21.5, 21), 7))
	})
	personIcon = bigStencil(func(p display.Vec) float32 {
		shoulders := max(p.Sub(display.V(0, 19)).Length()-16, p.Y-18)
		return min(p.Sub(display.V(0, -9)).Length()-9.5, shoulders)
	})
	robotIcon = bigStencil(func(p display.Vec) float32 {
		p.X = display.Abs(p.X)
		head := min(display.ToBox(p, display.R(-15, -9, 30, 26), 6), stroke(p, 0, -9, 0, -15, 1.2), p.Sub(display.V(0, -17)).Length()-3, stroke(p, 18, 0, 18, 7, 1.8))
		return max(head, -min(p.Sub(display.V(6.5, 0)).Length()-3.8, stroke(p, 0, 10, 6, 10, 1.4)))
	})
	worldIcon = bigStencil(func(p display.Vec) float32 {
		line := func(distance float32) float32 { return display.Abs(distance) - 1.2 }
		meridians := line(display.V(display.Abs(p.X)+16, p.Y).Length() - 24.5)
		return max(min(line(p.Length()-18), meridians, line(display.Abs(p.Y)-6)), p.Length()-19.2)
	})
)
