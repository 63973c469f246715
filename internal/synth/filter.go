package synth

import "math"

// filter is a biquad in the first direct form, which takes a change of tuning without a jump.
type filter struct {
	b0, b1, b2, a1, a2 float32
	x1, x2, y1, y2     float32
}

// tune makes it a low-pass or a band-pass filter, for a frequency given as a share of the sample rate.
func (f *filter) tune(share, quality float32, band bool) {
	sin, cos := math.Sincos(2 * math.Pi * float64(share))
	alpha := sin / float64(2*quality)
	scale := 1 / (1 + alpha)
	f.a1, f.a2 = float32(-2*cos*scale), float32((1-alpha)*scale)
	if band {
		f.b0, f.b1, f.b2 = float32(alpha*scale), 0, float32(-alpha*scale)
		return
	}
	side := float32((1 - cos) / 2 * scale)
	f.b0, f.b1, f.b2 = side, 2*side, side
}

// apply works out two samples at a time, both from the outputs before them, so that neither waits for the other.
func (f *filter) apply(signal *span) {
	x1, x2, y1, y2 := f.x1, f.x2, f.y1, f.y2
	b0, b1, b2, a1, a2 := f.b0, f.b1, f.b2, f.a1, f.a2
	ofLast, ofOlder := a1*a1-a2, a1*a2
	for i := 0; i < spanSamples-1; i += 2 {
		first, second := signal[i], signal[i+1]
		fed, fedNext := b0*first+b1*x1+b2*x2, b0*second+b1*first+b2*x1
		y2, y1 = fed-a2*y2-a1*y1, fedNext-a1*fed+ofOlder*y2+ofLast*y1
		signal[i], signal[i+1], x1, x2 = y2, y1, second, first
	}
	f.x1, f.x2, f.y1, f.y2 = x1, x2, y1, y2
}

const doublerTaps = 16

// doubler brings one side from halfRate to SampleRate. It holds the end of the last span, and then the next.
type doubler [doublerTaps + spanSamples]float32

// between returns the value halfway between the middle two of some samples. The weights are a sinc
// in a Kaiser window, which leaves the mirror image of anything below 9 kHz at least 60 dB down.
func between(x *[doublerTaps]float32) float32 {
	return 0.629639*(x[7]+x[8]) - 0.191613*(x[6]+x[9]) +
		0.095436*(x[5]+x[10]) - 0.050982*(x[4]+x[11]) + 0.026269*(x[3]+x[12]) - 0.012221*(x[2]+x[13]) + 0.004728*(x[1]+x[14]) - 0.001255*(x[0]+x[15])
}

func (d *doubler) load(signal *span) {
	copy(d[:doublerTaps], d[spanSamples:])
	copy(d[doublerTaps:], signal[:])
}

// pair returns the two samples that stand for the ith of the span, a third of a millisecond late.
func (d *doubler) pair(i int) (first, second float32) {
	x := (*[doublerTaps]float32)(d[i:])
	return x[doublerTaps/2-1], between(x)
}
