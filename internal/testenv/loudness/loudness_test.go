package loudness

import (
	"math"
	"testing"
)

// A tone of 1 kHz on both sides measures its own peak level, and the gates leave out what is much quieter.
func TestAToneMeasuresItsLevel(t *testing.T) {
	var m Meter
	for _, part := range []struct{ level, seconds float64 }{{-80, 2}, {-36, 2}, {-23, 20}, {-36, 2}} {
		gain := math.Pow(10, part.level/20)
		for i := range int(part.seconds * 48000) {
			sample := float32(gain * math.Sin(2*math.Pi*float64(i%48)/48))
			m.Add(sample, sample)
		}
	}
	if math.Abs(m.LUFS()+23) > 0.1 || math.Abs(m.Peak()+23) > 0.01 {
		t.Errorf("%.2f LUFS with a peak of %.2f dBFS, want -23", m.LUFS(), m.Peak())
	}
}
