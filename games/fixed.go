package games

import (
	"math"

	"marquee/display"
)

// Fixed is a number with 16 bits of fraction, from -32768 to just under 32768.
// Add and compare it directly, and multiply or divide it directly by whole numbers.
type Fixed int32

// One is 1 as a Fixed; write 40 as 40 * One.
const One Fixed = 1 << fractionBits

const fractionBits = 16

// Whole converts a whole number.
func Whole[T integer](n T) Fixed { return Fixed(n) * One }

// PerSecond converts units a second into units a tick.
func PerSecond(units int32) Fixed { return Fixed(int64(units) * int64(One) / TicksPerSecond) }

// Mul multiplies, rounding towards zero so that mirrored motion stays mirrored.
func (f Fixed) Mul(by Fixed) Fixed { return Fixed(int64(f) * int64(by) / int64(One)) }

// Div divides, rounding towards zero.
func (f Fixed) Div(by Fixed) Fixed { return Fixed(int64(f) * int64(One) / int64(by)) }

// Abs drops the sign.
func (f Fixed) Abs() Fixed { return max(f, -f) }

// Floor rounds down to a whole number.
func (f Fixed) Floor() int32 { return int32(f >> fractionBits) }

// Float is for views only.
func (f Fixed) Float() float32 { return float32(f) / float32(One) }

// Vec is a place or a velocity in the rules.
type Vec struct{ X, Y Fixed }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times a factor.
func (v Vec) Scale(by Fixed) Vec { return Vec{v.X.Mul(by), v.Y.Mul(by)} }

// Dot returns the dot product with 32 bits of fraction, which no two vectors on a field overflow.
func (v Vec) Dot(w Vec) int64 { return int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y) }

// Within reports whether v is no longer than reach, without taking a root.
func (v Vec) Within(reach Fixed) bool { return v.Dot(v) <= int64(reach)*int64(reach) }

// Length returns v's length, rounded down.
func (v Vec) Length() Fixed { return Fixed(Sqrt(v.Dot(v))) }

// WithLength returns a vector in v's direction; the zero vector stays zero.
func (v Vec) WithLength(length Fixed) Vec {
	own := Sqrt(v.Dot(v))
	if own == 0 {
		return Vec{}
	}
	return Vec{Fixed(int64(v.X) * int64(length) / own), Fixed(int64(v.Y) * int64(length) / own)}
}

// Float is for views only.
func (v Vec) Float() display.Vec { return display.Vec{X: v.X.Float(), Y: v.Y.Float()} }

// Sqrt returns the square root rounded down, or 0 for a negative number.
func Sqrt(n int64) int64 {
	if n <= 0 {
		return 0
	}
	// The float is only a quick guess; the loops make the result exact on any CPU.
	square, root := uint64(n), uint64(math.Sqrt(float64(n)))
	for root*root > square {
		root--
	}
	for (root+1)*(root+1) <= square {
		root++
	}
	return int64(root)
}
