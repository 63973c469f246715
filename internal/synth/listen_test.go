package synth

import (
	"math"
	"math/cmplx"
	"testing"

	"marquee/games"
)

func loud() *Mixer {
	m := NewMixer()
	m.SetVolumes(100, 100)
	return m
}

func stereo(m *Mixer, seconds float64) []Frame {
	frames := make([]Frame, 0, int(seconds*SampleRate)+BlockSize)
	for len(frames) < int(seconds*SampleRate) {
		frames = append(frames, m.Mix()[:]...)
	}
	return frames
}

// render returns what one speaker would play.
func render(m *Mixer, seconds float64) (samples []float32) {
	for _, frame := range stereo(m, seconds) {
		samples = append(samples, (frame.Left+frame.Right)/2)
	}
	return samples
}

func cueOf(tones ...games.Tone) *games.Cue { return &games.Cue{Sound: tones} }

func sound(tone games.Tone, semitones int, seconds float64) []float32 {
	m := loud()
	m.Play(cueOf(tone), semitones, 0)
	return render(m, seconds)
}

func playing(tb testing.TB, m *Mixer, tune *games.Tune) *Mixer {
	tb.Helper()
	if err := m.SetTune(tune); err != nil {
		tb.Fatal(err)
	}
	return m
}

// pure is a sine with no room round it, in which any fault stands out.
var pure = &games.Instrument{Sustain: 1}

// held plays one note for long.
func held(tb testing.TB, instrument *games.Instrument, note string) []float32 {
	tb.Helper()
	tune := &games.Tune{Tempo: 30, Voices: []games.Voice{{Instrument: instrument, Volume: 0.3, Steps: note + ":4"}}}
	return render(playing(tb, loud(), tune), 0.4)[1024:]
}

func power(samples []float32) (sum float64) {
	for _, sample := range samples {
		sum += float64(sample * sample)
	}
	return sum / float64(len(samples))
}

func decibels(ratio float64) float64 { return 10 * math.Log10(ratio) }

// jerk is the sharpest corner in a signal. A click is a corner, and a low sine has none.
func jerk(samples []float32) (sharpest float32) {
	samples = append([]float32{0, 0}, samples...)
	for i := 2; i < len(samples); i++ {
		corner := samples[i] - 2*samples[i-1] + samples[i-2]
		sharpest = max(sharpest, corner, -corner)
	}
	return sharpest
}

const (
	window   = 1 << 14
	binHertz = float64(SampleRate) / window
)

// spectrum returns the power in each bin, through a Blackman window.
func spectrum(samples []float32) []float64 {
	signal := make([]complex128, window)
	for i := range signal {
		turn := 2 * math.Pi * float64(i) / window
		signal[i] = complex(float64(samples[i])*(0.42-0.5*math.Cos(turn)+0.08*math.Cos(2*turn)), 0)
	}
	powers := make([]float64, window/2)
	for i, bin := range fourier(signal)[:window/2] {
		powers[i] = real(bin * cmplx.Conj(bin))
	}
	return powers
}

func fourier(signal []complex128) []complex128 {
	half := len(signal) / 2
	if half == 0 {
		return signal
	}
	even, odd := make([]complex128, half), make([]complex128, half)
	for i := range half {
		even[i], odd[i] = signal[2*i], signal[2*i+1]
	}
	even, odd = fourier(even), fourier(odd)
	for i := range half {
		turned := odd[i] * cmplx.Rect(1, -math.Pi*float64(i)/float64(half))
		signal[i], signal[i+half] = even[i]+turned, even[i]-turned
	}
	return signal
}

// share is the part of a signal's power at the frequencies that count, in decibels.
func share(samples []float32, counts func(hertz float64) bool) float64 {
	var part, whole float64
	for bin, binPower := range spectrum(samples) {
		whole += binPower
		if counts(float64(bin) * binHertz) {
			part += binPower
		}
	}
	return decibels(part / whole)
}

func near(pitch float64) func(float64) bool {
	return func(hertz float64) bool { return math.Abs(hertz-pitch) < 4*binHertz }
}

func staysUnderTheCeiling(t *testing.T, frames []Frame) {
	t.Helper()
	const most = ceiling + 1e-4
	for _, f := range frames {
		if !(f.Left >= -most && f.Left <= most && f.Right >= -most && f.Right <= most) {
			t.Fatalf("a frame of %v", f)
		}
	}
}

// atDefault has the volumes with which a cabinet comes.
func atDefault() *Mixer {
	m := NewMixer()
	m.SetVolumes(80, 60)
	return m
}
