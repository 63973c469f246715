package games

// Angle is a part of a turn, clockwise on the screen from pointing right. It wraps by itself.
type Angle uint16

// Parts of a turn.
const (
	QuarterTurn Angle = 1 << 14
	HalfTurn    Angle = 1 << 15
)

const (
	sineSteps = 1024 // in a quarter turn
	sineStep  = QuarterTurn / sineSteps
)

var sines = tabulateSines()

// tabulateSines sums Taylor's series in integers, because math.Sin differs between CPUs.
func tabulateSines() (table [sineSteps + 1]Fixed) {
	const (
		bits   = 30
		halfPi = 1686629713 // with 30 bits of fraction
	)
	for i := range table {
		x := int64(i) * halfPi / sineSteps
		square := x * x >> bits
		sum, term := x, x
		for n := int64(2); term != 0; n += 2 {
			term = -term * square / (1 << bits) / (n * (n + 1))
			sum += term
		}
		table[i] = Fixed((sum + 1<<(bits-fractionBits-1)) >> (bits - fractionBits))
	}
	return table
}

// Degrees converts whole degrees, of either sign.
func Degrees(degrees int32) Angle { return Angle(int64(degrees) << 16 / 360) }

// Sin returns the sine, to a 4096th of a turn.
func (a Angle) Sin() Fixed {
	step := a % HalfTurn / sineStep
	sine := sines[min(step, 2*sineSteps-step)]
	if a >= HalfTurn {
		return -sine
	}
	return sine
}

// Cos returns the cosine.
func (a Angle) Cos() Fixed { return (a + QuarterTurn).Sin() }

// Vec returns a vector of some length in this direction.
func (a Angle) Vec(length Fixed) Vec { return Vec{a.Cos().Mul(length), a.Sin().Mul(length)} }

// Angle returns v's direction, to a 4096th of a turn; the zero vector points right.
func (v Vec) Angle() Angle {
	x, y := int64(v.X.Abs()), int64(v.Y.Abs())
	low, high := 0, sineSteps
	for low < high {
		if middle := (low + high) / 2; int64(sines[middle])*x < int64(sines[sineSteps-middle])*y {
			low = middle + 1
		} else {
			high = middle
		}
	}
	angle := Angle(low) * sineStep
	if v.X < 0 {
		angle = HalfTurn - angle
	}
	if v.Y < 0 {
		angle = -angle
	}
	return angle
}
