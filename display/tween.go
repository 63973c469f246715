package display

import "math"

// Turn is a whole turn in radians.
const Turn = 2 * math.Pi

// Lerp goes from one value at 0 to another at 1.
func Lerp(from, to, t float32) float32 { return from + (to-from)*t }

// Clamp keeps a value between two bounds.
func Clamp(value, low, high float32) float32 { return min(max(value, low), high) }

// Sin is the sine of an angle in radians.
func Sin(angle float32) float32 { return float32(math.Sin(float64(angle))) }

// Pulse swings smoothly from 0 to 1 and back, so many times a second.
func Pulse(seconds, rate float32) float32 { return 0.5 + 0.5*Sin((seconds*rate-0.25)*Turn) }

// EaseOut starts fast and settles; t is clamped to 0..1, as in every easing.
func EaseOut(t float32) float32 {
	rest := 1 - Clamp(t, 0, 1)
	return 1 - rest*rest*rest
}

// EaseInOut starts and ends gently.
func EaseInOut(t float32) float32 {
	t = Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// EaseBack overshoots a little before it settles: a pop.
func EaseBack(t float32) float32 {
	const overshoot = 1.7
	rest := Clamp(t, 0, 1) - 1
	return 1 + rest*rest*((overshoot+1)*rest+overshoot)
}

// Approach covers a share of the way to a target; call it once a tick.
// It arrives exactly, so that a settled picture stops changing.
func Approach(value, target, share float32) float32 {
	if Abs(target-value) < 0.01 {
		return target
	}
	return Lerp(value, target, share)
}

// CountUp moves a shown score one tick towards the real one.
func CountUp(shown, target int64) int64 {
	if shown >= target {
		return target
	}
	return shown + (target-shown+7)/8
}

// Shake jolts the picture and dies away. The zero value is still.
type Shake struct {
	reach float32
	ticks int
}

// Kick shakes by at least so many units.
func (s *Shake) Kick(reach float32) { s.reach = max(s.reach, reach) }

// Update advances one tick.
func (s *Shake) Update() {
	s.reach = Approach(s.reach, 0, 0.16)
	s.ticks++
}

// Offset is where to shift the picture now.
func (s *Shake) Offset() Vec {
	const goldenAngle = 2.4 // never repeats a direction soon
	return Polar(float32(s.ticks%1024)*goldenAngle, s.reach)
}
