package display

import "math"

// Vec is a place or a size in canvas units; y grows downwards.
// It converts directly from input.Point.
type Vec struct{ X, Y float32 }

// V is short for a Vec.
func V(x, y float32) Vec { return Vec{x, y} }

// Polar returns a vector by its direction, in radians clockwise from pointing right.
func Polar(angle, length float32) Vec {
	sin, cos := math.Sincos(float64(angle))
	return Vec{float32(cos) * length, float32(sin) * length}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times a factor.
func (v Vec) Scale(by float32) Vec { return Vec{v.X * by, v.Y * by} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float32 { return v.X*w.X + v.Y*w.Y }

// Length returns v's length.
func (v Vec) Length() float32 { return float32(math.Sqrt(float64(v.Dot(v)))) }

// Unit returns v with length 1; the zero vector stays zero.
func (v Vec) Unit() Vec {
	if length := v.Length(); length > 0 {
		return v.Scale(1 / length)
	}
	return v
}

// Normal returns v turned clockwise by a quarter.
func (v Vec) Normal() Vec { return Vec{-v.Y, v.X} }

// Angle returns v's direction in radians.
func (v Vec) Angle() float32 { return float32(math.Atan2(float64(v.Y), float64(v.X))) }

// Lerp goes from v at 0 to w at 1.
func (v Vec) Lerp(w Vec, t float32) Vec { return Vec{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t)} }

// Rect is a box by its top left corner and its size.
type Rect struct{ X, Y, W, H float32 }

// R is short for a Rect.
func R(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Around returns a box by its centre.
func Around(centre Vec, w, h float32) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Vec { return r.At(0.5, 0.5) }

// At returns a point by its shares of the width and the height.
func (r Rect) At(across, down float32) Vec { return Vec{r.X + r.W*across, r.Y + r.H*down} }

// Contains reports whether a point lies in the box.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether two boxes share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Intersect returns what two boxes share; its size is not positive if that is nothing.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Inset shrinks the box on every side; a negative margin grows it.
func (r Rect) Inset(margin float32) Rect { return r.Pad(margin, margin) }

// Pad shrinks the box by one margin at the sides and another at the top and bottom.
func (r Rect) Pad(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved shifts the box.
func (r Rect) Moved(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Scaled grows the box about its centre.
func (r Rect) Scaled(by float32) Rect { return Around(r.Centre(), r.W*by, r.H*by) }

// Lerp goes from r at 0 to s at 1.
func (r Rect) Lerp(s Rect, t float32) Rect {
	return Rect{Lerp(r.X, s.X, t), Lerp(r.Y, s.Y, t), Lerp(r.W, s.W, t), Lerp(r.H, s.H, t)}
}

// Column returns one of count equal columns with gaps between them.
func (r Rect) Column(index, count int, gap float32) Rect {
	pitch := (r.W + gap) / float32(count)
	return Rect{r.X + float32(index)*pitch, r.Y, pitch - gap, r.H}
}

// Row returns one of count equal rows with gaps between them.
func (r Rect) Row(index, count int, gap float32) Rect {
	pitch := (r.H + gap) / float32(count)
	return Rect{r.X, r.Y + float32(index)*pitch, r.W, pitch - gap}
}

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }
