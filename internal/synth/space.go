package synth

import "math"

// hum is added to what goes round a loop, so that it never dies away into denormal numbers.
const hum = 1e-15

const echoSize = 1 << 14 // samples at halfRate: 0.68 s

// echo repeats a signal on the left and the right in turn, duller each time.
type echo struct {
	lines         [echoSize]Frame
	at            uint32
	delay, wanted uint32
	dulled        float32
}

// setDelay takes frames. A delay that is too long is halved, which keeps it in time.
func (e *echo) setDelay(frames int) {
	e.wanted = uint32(frames / 2)
	for e.wanted >= echoSize {
		e.wanted /= 2
	}
}

func (e *echo) add(in, left, right *span) {
	const feedback, near, far, mask = 0.5, 1 + widest, 1 - widest, echoSize - 1
	at, dulled := e.at, e.dulled
	for i, sample := range in {
		heard := e.lines[(at-e.wanted)&mask]
		if e.delay != e.wanted { // a jump would click
			old, share := e.lines[(at-e.delay)&mask], 1-float32(i)/spanSamples
			heard = Frame{heard.Left + (old.Left-heard.Left)*share, heard.Right + (old.Right-heard.Right)*share}
		}
		dulled = 0.4*dulled + 0.6*(sample+feedback*heard.Right+hum)
		e.lines[at&mask] = Frame{dulled, feedback * heard.Left}
		left[i] += near*heard.Left + far*heard.Right
		right[i] += far*heard.Left + near*heard.Right
		at++
	}
	e.at, e.dulled, e.delay = at, dulled, e.wanted
}

const hallSize, smearSize = 1 << 12, 1 << 9

// The delays have no common factor, so that their echoes never fall together.
const (
	hall0, hall1, hall2, hall3 = 1123, 1543, 1949, 2351
	smear0, smear1, smear2     = 113, 281, 421
)

// hall reverberates: three all-pass filters smear a signal, and four delays then feed each other.
type hall struct {
	smears [smearSize][3]float32
	lines  [hallSize][4]float32
	keeps  [4]float32
	dulled [2]float32
	bass   float32 // is left out, since it would turn to mud
	at     uint32
}

// setLength takes the seconds in which a sound falls by 60 dB.
func (h *hall) setLength(seconds float32) {
	for i, delay := range [...]float64{hall0, hall1, hall2, hall3} {
		// Halving makes up for the sums that mix the lines.
		h.keeps[i] = float32(math.Pow(10, -3*delay/halfRate/float64(seconds))) / 2
	}
}

func (h *hall) smear(signal *span) {
	const gain, mask = 0.62, smearSize - 1
	at, bass := h.at, h.bass
	for i, sample := range signal {
		bass = 0.93*bass + 0.07*(sample+hum/2)
		a, b, c := h.smears[(at-smear0)&mask][0], h.smears[(at-smear1)&mask][1], h.smears[(at-smear2)&mask][2]
		x := sample - bass + hum + gain*a
		y := a - gain*x + gain*b
		z := b - gain*y + gain*c
		h.smears[at&mask], signal[i] = [3]float32{x, y, z}, c-gain*z
		at++
	}
	h.bass = bass
}

func (h *hall) add(in, left, right *span) {
	const mask = hallSize - 1
	h.smear(in)
	at, dullA, dullC := h.at, h.dulled[0], h.dulled[1]
	for i, sample := range in {
		a, b := h.lines[(at-hall0)&mask][0]*h.keeps[0], h.lines[(at-hall1)&mask][1]*h.keeps[1]
		c, d := h.lines[(at-hall2)&mask][2]*h.keeps[2], h.lines[(at-hall3)&mask][3]*h.keeps[3]
		dullA, dullC = 0.35*dullA+0.65*a, 0.35*dullC+0.65*c
		// Each side has a little of the other, so that the two never oppose each other on the whole.
		one, other := a+d, b-c
		left[i] += one + 0.25*other
		right[i] += other + 0.25*one
		p, q, r, s := dullA+b+sample, dullA-b, dullC+d, dullC-d
		h.lines[at&mask] = [4]float32{p + r, q + s + sample, p - r, q - s - sample}
		at++
	}
	h.at, h.dulled = at, [2]float32{dullA, dullC}
}
