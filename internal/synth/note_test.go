package synth

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"marquee/games"
)

func TestEveryWaveIsInTuneAndFreeOfAliasingAtEveryPitch(t *testing.T) {
	for wave := range games.Noise {
		for note, pitch := range map[string]float64{"A2": 110, "A4": 440, "E5": 659.255, "E7": 2637.02, "A8": 7040} {
			samples := held(t, &games.Instrument{Wave: wave, Sustain: 1}, note)
			stray := share(samples, func(hertz float64) bool {
				return hertz > brightest+100 || math.Abs(math.Remainder(hertz, pitch)) > 30
			})
			fundamental := share(samples, near(pitch))
			if stray > -60 || fundamental < -3 {
				t.Errorf("wave %d at %s: the pitch has %.0f dB and stray tones %.0f dB", wave, note, fundamental, stray)
			}
		}
	}
}

func TestWavesDifferInTimbreButNotInLoudness(t *testing.T) {
	overtones, sine := math.Inf(-1), power(held(t, pure, "A3"))
	for wave := games.Triangle; wave <= games.Noise; wave++ {
		samples := held(t, &games.Instrument{Wave: wave, Sustain: 1}, "A3")
		richer := share(samples, func(hertz float64) bool { return !near(220)(hertz) })
		louder := decibels(power(samples) / sine)
		if math.Abs(louder) > 4 || richer <= overtones {
			t.Errorf("wave %d is %.1f dB louder than a sine, with %.1f dB of overtones", wave, louder, richer)
		}
		overtones = richer
	}
}

func TestANoteFollowsItsEnvelope(t *testing.T) {
	instrument := &games.Instrument{Attack: 0.2, Decay: 0.1, Sustain: 0.5, Release: 0.4}
	tune := &games.Tune{Tempo: 60, Voices: []games.Voice{{Instrument: instrument, Volume: 0.4, Steps: "A6:4 .:4"}}}
	samples := render(playing(t, loud(), tune), 1.6)
	for seconds, want := range map[float64]float64{0.1: 0.5, 0.2: 1, 0.3: 0.68, 0.9: 0.5, 1.2: 0.125, 1.5: 0} {
		got := math.Sqrt(power(samples[int(seconds*SampleRate):][:240])) / (0.4 * waveLevel * musicLevel)
		if math.Abs(got-want) > 0.03 {
			t.Errorf("at %v s the level is %.2f, want %v", seconds, got, want)
		}
	}
}

func TestAFilterClosesAndAStrikeMellows(t *testing.T) {
	for name, instrument := range map[string]*games.Instrument{
		"filter": {Wave: games.Saw, Sustain: 1, Cutoff: 400, Sweep: 4, Settle: 0.4},
		"strike": {Ratio: 3, Strike: 3, Sustain: 1, Settle: 0.4},
	} {
		tune := &games.Tune{Tempo: 30, Voices: []games.Voice{{Instrument: instrument, Volume: 0.3, Steps: "A3:8"}}}
		samples := render(playing(t, loud(), tune), 2.5)
		treble := func(hertz float64) bool { return hertz > 1500 }
		early, late := share(samples, treble), share(samples[2*SampleRate:], treble)
		if early < -16 || late > early-15 {
			t.Errorf("%s: the treble goes from %.0f dB to %.0f dB", name, early, late)
		}
	}
}

func TestAnEchoComesEveryThreeStepsFromEachSideInTurn(t *testing.T) {
	tune := &games.Tune{Tempo: 150, Voices: []games.Voice{{Instrument: &games.Instrument{Sustain: 1, Echo: 0.5}, Volume: 0.3, Steps: "A4 .:15"}}}
	frames := stereo(playing(t, loud(), tune), 1)
	for step, want := range []string{"middle", "", "", "left", "", "", "right", "", "", "left"} {
		var left, right float32
		for _, f := range frames[step*SampleRate/10+1000:][:3000] {
			left, right = left+f.Left*f.Left, right+f.Right*f.Right
		}
		got := "middle"
		switch {
		case left+right < 1e-6:
			got = ""
		case left > 4*right:
			got = "left"
		case right > 4*left:
			got = "right"
		}
		if got != want {
			t.Errorf("step %d is heard from %q, want %q", step+1, got, want)
		}
	}
}

func TestAnyInstrumentStaysUnderTheCeiling(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		instrument := &games.Instrument{Wave: games.Wave(random.IntN(7)), Second: games.Wave(random.IntN(7))}
		for _, field := range reflect.ValueOf(instrument).Elem().Fields() {
			if field.CanFloat() {
				field.SetFloat([]float64{0, 0, random.Float64(), random.Float64(), 1, 5000, -3, 1e30, math.NaN()}[random.IntN(9)])
			}
		}
		tune := &games.Tune{Tempo: 400, Voices: []games.Voice{{Instrument: instrument, Volume: 1, Steps: "Cb0+k x B#8"}}}
		staysUnderTheCeiling(t, stereo(playing(t, loud(), tune), 0.12))
	}
}
