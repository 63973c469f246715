package display

const iconSide = 44

// Icons, in white.
var (
	CheckIcon = strokes(Vec{-13, 1}, Vec{-4, 10}, Vec{-4, 10}, Vec{14, -10})
	CrossIcon = strokes(Vec{-11, -11}, Vec{11, 11}, Vec{-11, 11}, Vec{11, -11})
	LeftIcon  = strokes(Vec{6, -13}, Vec{-7, 0}, Vec{-7, 0}, Vec{6, 13})
	RightIcon = strokes(Vec{-6, -13}, Vec{7, 0}, Vec{7, 0}, Vec{-6, 13})

	PlayIcon = Stencil(iconSide, iconSide, func(p Vec) float32 {
		return ToPolygon(p, Vec{-9, -13}, Vec{14, 0}, Vec{-9, 13}) - 2
	})
	PauseIcon = Stencil(iconSide, iconSide, func(p Vec) float32 {
		return ToBox(Vec{Abs(p.X), p.Y}, Rect{4, -16, 10, 32}, 3)
	})
	StarIcon = Stencil(iconSide, iconSide, func(p Vec) float32 {
		var corners [10]Vec
		for i := range corners {
			corners[i] = Polar(Turn*(float32(i)/10-0.25), 18-9.5*float32(i%2))
		}
		return ToPolygon(p.Sub(Vec{0, 1.5}), corners[:]...) - 1.5
	})
	HeartIcon = Stencil(iconSide, iconSide, func(p Vec) float32 {
		p.X = Abs(p.X)
		return min(p.Sub(Vec{8.5, -6}).Length()-10.5, ToPolygon(p, Vec{0, -5}, Vec{15.5, 0.5}, Vec{0, 16.5}, Vec{-15.5, 0.5})-1)
	})
)

// strokes makes an icon of lines, each given by its two ends.
func strokes(ends ...Vec) *Sprite {
	return Stencil(iconSide, iconSide, func(p Vec) float32 {
		nearest := float32(iconSide)
		for i := 0; i < len(ends); i += 2 {
			nearest = min(nearest, ToSegment(p, ends[i], ends[i+1]))
		}
		return nearest - 3.5
	})
}
