package synth

import (
	"math"
	"sync"

	"marquee/games"
)

const (
	// brightest is where overtones end. Well below half of halfRate, it rules out aliasing, and it
	// takes the edge off square and saw waves on a small speaker.
	brightest = 9000

	tableBits = 10
	tableSize = 1 << tableBits
	waveLevel = 0.6 // the RMS of every wave, so that a volume means the same for all
)

// table is one cycle of a wave, and its first sample again.
type table [tableSize + 1]float32

// overtoneCounts are the sizes in which each wave is built, half an octave apart.
var overtoneCounts = [...]int{1, 2, 3, 4, 6, 8, 11, 16, 22, 32, 45, 64}

var tables = sync.OnceValue(func() *[games.Noise][len(overtoneCounts)]table {
	var sine [tableSize]float32
	for i := range sine {
		sine[i] = float32(math.Sin(2 * math.Pi * float64(i) / tableSize))
	}
	var all [games.Noise][len(overtoneCounts)]table
	for wave := range games.Noise {
		for size, count := range overtoneCounts {
			all[wave][size].build(&sine, wave, count)
		}
	}
	return &all
})

func (t *table) build(sine *[tableSize]float32, wave games.Wave, count int) {
	weights, power := make([]float64, count+1), 0.0
	for n := 1; n <= count; n++ {
		// Fading the top overtones out, and not cutting them off, keeps the wave from ringing.
		weights[n] = overtone(wave, n) * math.Cos(math.Pi/2*float64(n-1)/float64(count))
		power += weights[n] * weights[n] / 2
	}
	for n, weight := range weights {
		if weight == 0 {
			continue
		}
		scaled := float32(weight * waveLevel / math.Sqrt(power))
		for i := range t {
			t[i] += scaled * sine[i*n%tableSize]
		}
	}
}

// overtone is the nth term of a wave's Fourier series.
func overtone(wave games.Wave, n int) float64 {
	odd := n%2 == 1
	switch {
	case n == 1:
		return 1
	case wave == games.Saw, wave == games.Square && odd:
		return 1 / float64(n)
	case wave == games.Triangle && odd:
		return float64(2-n%4) / float64(n*n)
	}
	return 0
}

// tableFor returns the richest form of a wave that stays below brightest at a pitch.
func tableFor(wave games.Wave, hertz float32) *table {
	size := 0
	for size+1 < len(overtoneCounts) && float32(overtoneCounts[size+1])*hertz <= brightest {
		size++
	}
	return &tables()[wave][size]
}

// at reads the wave at a phase that spans the whole range of its type.
func (t *table) at(phase uint32) float32 {
	const fractionBits = 32 - tableBits
	i, between := phase>>fractionBits, float32(int32(phase&(1<<fractionBits-1)))/(1<<fractionBits)
	return t[i] + (t[i+1]-t[i])*between
}

// oscillator reads a table at a pace that may glide.
type oscillator struct {
	wave        *table
	phase, pace uint32
	glide       uint32 // added to the pace at each sample
}

func paceOf(hertz float32) uint32 { return uint32(min(hertz, brightest) * (float32(1<<32) / halfRate)) }

// glideTo makes the oscillator reach a pitch by the end of the coming span.
func (o *oscillator) glideTo(hertz float32) {
	o.glide = uint32(int32(paceOf(hertz)-o.pace) / spanSamples)
}

func (o *oscillator) fill(out *span) {
	wave, phase, pace, glide := o.wave, o.phase, o.pace, o.glide
	for i := range out {
		out[i] = wave.at(phase)
		phase, pace = phase+pace, pace+glide
	}
	o.phase, o.pace = phase, pace
}

func (o *oscillator) add(out *span, gain float32) {
	wave, phase, pace, glide := o.wave, o.phase, o.pace, o.glide
	for i := range out {
		out[i] += gain * wave.at(phase)
		phase, pace = phase+pace, pace+glide
	}
	o.phase, o.pace = phase, pace
}

// bend replaces a signal with this wave, whose phase the signal shifts. The depth is in radians, and moves from one value to another.
func (o *oscillator) bend(signal *span, from, to float32) {
	const perRadian = (1 << 32) / (2 * math.Pi) / (waveLevel * math.Sqrt2)
	wave, phase, pace, glide := o.wave, o.phase, o.pace, o.glide
	depth, slope := from*perRadian, (to-from)*perRadian/spanSamples
	for i := range signal {
		signal[i] = wave.at(phase + uint32(int64(signal[i]*depth)))
		phase, pace, depth = phase+pace, pace+glide, depth+slope
	}
	o.phase, o.pace = phase, pace
}

// hiss is white noise from -1 to 1, whose power is a third.
type hiss uint32

func (h *hiss) fill(out *span) {
	state := *h
	for i := range out {
		state = state*1664525 + 1013904223
		out[i] = float32(int32(state)) / (1 << 31)
	}
	*h = state
}
