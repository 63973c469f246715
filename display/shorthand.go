package display

import "math"

// Abs drops the sign.
func Abs(x float32) float32 { return max(x, -x) }

// Fraction is how far x lies past a whole number, from 0 to 1: the phase of a motion that repeats.
func Fraction(x float32) float32 { return x - float32(math.Floor(float64(x))) }

// Nearest returns the point of the box that is nearest to p.
func (r Rect) Nearest(p Vec) Vec { return Vec{Clamp(p.X, r.X, r.Right()), Clamp(p.Y, r.Y, r.Bottom())} }

// Stamp draws a sprite upright about a point, at some multiple of its own size.
func (c *Canvas) Stamp(sprite *Sprite, centre Vec, scale float32, tint Color) {
	c.Sprite(sprite, Around(centre, sprite.Size.X*scale, sprite.Size.Y*scale), 0, tint)
}
