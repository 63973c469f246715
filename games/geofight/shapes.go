package geofight

import "marquee/display"

// shape is a distance from the edge of something, negative inside.
type shape func(p display.Vec) float32

func polygon(corners ...display.Vec) shape {
	return func(p display.Vec) float32 { return display.ToPolygon(p, corners...) }
}

// mirrored makes a polygon of its lower half, given from nose to tail.
func mirrored(half ...display.Vec) shape {
	corners := append([]display.Vec(nil), half...)
	for i := len(half) - 2; i > 0; i-- {
		corners = append(corners, display.V(half[i].X, -half[i].Y))
	}
	return polygon(corners...)
}

func regular(sides int, radius float32) shape {
	corners := make([]display.Vec, sides)
	for i := range corners {
		corners[i] = display.Polar(display.Turn*float32(i)/float32(sides), radius)
	}
	return polygon(corners...)
}

func circle(centre display.Vec, radius float32) shape {
	return func(p display.Vec) float32 { return p.Sub(centre).Length() - radius }
}

func slab(box display.Rect, radius float32) shape {
	return func(p display.Vec) float32 { return display.ToBox(p, box, radius) }
}

func stroke(width float32, points ...display.Vec) shape {
	return func(p display.Vec) float32 {
		nearest := display.ToSegment(p, points[0], points[1])
		for i := 2; i < len(points); i++ {
			nearest = min(nearest, display.ToSegment(p, points[i-1], points[i]))
		}
		return nearest - width/2
	}
}

func union(shapes ...shape) shape {
	return func(p display.Vec) float32 {
		nearest := shapes[0](p)
		for _, s := range shapes[1:] {
			nearest = min(nearest, s(p))
		}
		return nearest
	}
}
