package synth

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"marquee/games"
)

func TestNoiseIsAsBrightAsItsPitch(t *testing.T) {
	treble := func(pitch float32) float64 {
		return share(sound(games.Tone{Wave: games.Noise, From: pitch, Length: 4, Volume: 0.3}, 0, 0.4), func(hertz float64) bool { return hertz > 3000 })
	}
	dull, bright := treble(300), treble(6000)
	if dull > -25 || bright < -6 {
		t.Errorf("treble is %.0f dB of dull noise and %.0f dB of bright", dull, bright)
	}
}

func TestAToneWaitsGlidesAndEnds(t *testing.T) {
	samples := sound(games.Tone{From: 200, To: 800, Start: 0.5, Length: 2, Volume: 0.5}, 0, 3)
	middle := samples[SampleRate*3/2-window/2:]
	before, after := power(samples[:SampleRate/2]), decibels(power(samples[SampleRate*5/2:])/power(samples))
	halfway := share(middle, func(hertz float64) bool { return hertz > 370 && hertz < 430 })
	if before > 1e-20 || after > -50 || halfway < -1.5 {
		t.Errorf("it has a power of %g before its time and %.0f dB after, and %.1f dB an octave up halfway", before, after, halfway)
	}
}

func TestNothingClicks(t *testing.T) {
	hum := games.Tone{From: 110, Length: 1, Volume: 1}
	echoing := &games.Instrument{Sustain: 1, Echo: 0.5, Pump: 1}
	drone := &games.Tune{Tempo: 200, Voices: []games.Voice{{Volume: 0.5, Steps: "A2 - E2 . A2 A2"}, {Instrument: echoing, Volume: 0.3, Steps: "C3:6"}}}
	layered := &games.Tune{Tempo: 310, Beats: 1, Voices: []games.Voice{
		{Instrument: pure, Volume: 0.5, When: games.Boss, Steps: "A2:64"}, {Instrument: echoing, Volume: 0.3, Unless: games.Boss, Steps: "D3:64"},
	}}
	for name, disturb := range map[string]func(*Mixer, int){
		"a tone of no length": func(m *Mixer, _ int) { m.Play(cueOf(games.Tone{From: 110, Volume: 1}), 0, 0) },
		"a new volume":        func(m *Mixer, turn int) { m.SetVolumes(turn%2*100, turn%2*100) },
		"a new tune":          func(m *Mixer, turn int) { playing(t, m, []*games.Tune{nil, drone, layered}[turn/7%3]) },
		"a new mood":          func(m *Mixer, turn int) { playing(t, m, layered).SetMood(games.Mood(turn/6%2) * games.Boss) },
		"a crowd of cues": func(m *Mixer, turn int) {
			m.Play(cueOf(games.Tone{From: 110, Length: 5, Volume: 0.2}), turn%5, 0)
		},
	} {
		m := playing(t, loud(), drone)
		m.Play(cueOf(hum), 0, 0)
		var samples []float32
		for turn := range 60 {
			samples = append(samples, render(m, 0.037)...)
			disturb(m, turn)
		}
		// Cutting the hum off at its crest would be a corner of 0.5.
		got := jerk(samples)
		if got > 0.01 {
			t.Errorf("%s: a corner of %.4f", name, got)
		} else {
			t.Logf("%s: %.4f", name, got)
		}
	}
}

func TestAnOverloadIsTurnedDownAndNotDistorted(t *testing.T) {
	m := loud()
	for range 12 {
		m.Play(cueOf(games.Tone{From: 440, Length: 8, Volume: 1}), 0, 0)
	}
	samples := render(m, 0.5)
	distortion := share(samples[1024:], func(hertz float64) bool { return hertz > 1000 && math.Abs(math.Remainder(hertz, 440*2.004)) > 30 })
	t.Logf("distortion is %.0f dB", distortion)
	if distortion > -50 {
		t.Error("that is audible")
	}
}

func TestAnyCueStaysWithinFullScaleAndEnds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	odd := func(usual float32) float32 {
		return []float32{usual * random.Float32(), usual, 0, -usual, 1e30, float32(math.NaN())}[random.IntN(6)]
	}
	m := loud()
	for range 400 {
		m.Play(cueOf(games.Tone{Wave: games.Wave(random.IntN(7)), From: odd(4000), To: odd(4000), Start: odd(0.1), Length: odd(0.3), Volume: odd(1)}), random.IntN(400)-200, odd(1))
		staysUnderTheCeiling(t, m.Mix()[:])
	}
	render(m, 2*longestTone+2)
	if !m.Silent() {
		t.Error("it never ends")
	}
}

func TestOneCueManyTimesInATickSoundsOnce(t *testing.T) {
	tone := games.Tone{From: 440, Length: 0.05, Volume: 0.2}
	m, cue := loud(), cueOf(tone)
	for range 10 {
		m.Play(cue, 0, 0)
	}
	if power(render(m, 0.1)) != power(sound(tone, 0, 0.1)) {
		t.Error("it is louder")
	}
	m.Play(cue, 0, 0)
	if len(m.effects.notes) == 0 {
		t.Error("it does not sound again later")
	}
}

func TestSoundAndMusicHaveTheirOwnVolumes(t *testing.T) {
	for _, c := range []struct{ effects, music, unheard int }{{100, 0, 440}, {0, 100, 1000}} {
		m := NewMixer()
		m.SetVolumes(c.effects, c.music)
		playing(t, m, &games.Tune{Tempo: 30, Voices: []games.Voice{{Instrument: pure, Volume: 0.3, Steps: "A4:4"}}})
		m.Play(cueOf(games.Tone{From: 1000, Length: 0.5, Volume: 0.5}), 0, 0)
		got := share(render(m, 3), near(float64(c.unheard)))
		if !(got < -50) || m.Silent() != (c.music == 0) {
			t.Errorf("%+v: %.1f dB, silent %t", c, got, m.Silent())
		}
	}
}

func TestACueHasBodyAndARoom(t *testing.T) {
	ping := sound(games.Tone{From: 1000, Length: 0.4, Volume: 0.3}, 0, 0.6)
	thud := sound(games.Tone{From: 80, Length: 0.4, Volume: 0.3}, 0, 0.4)
	below, above, after := share(ping, near(500)), share(thud, near(160)), power(ping[SampleRate*45/100:])
	if below < -12 || above < -12 || after < 1e-8 {
		t.Errorf("a ping has %.0f dB an octave below, a thud %.0f dB an octave above, and the room %g", below, above, after)
	}
}

func TestACueIsHeardFromItsSideAndLosesNothingOnOneSpeaker(t *testing.T) {
	tone := games.Tone{Wave: games.Saw, From: 440, Length: 0.2, Volume: 0.2}
	for _, pan := range []float32{-1, -0.4, 0, 1} {
		m := loud()
		m.Play(cueOf(tone), 0, pan)
		var left, right, both []float32
		for _, f := range stereo(m, 0.3) {
			left, right, both = append(left, f.Left), append(right, f.Right), append(both, (f.Left+f.Right)/2)
		}
		leaning, lost := decibels(power(right)/power(left)), decibels(power(sound(tone, 0, 0.3))/power(both))
		if math.Abs(leaning-14*float64(pan)) > 2 || math.Abs(lost) > 0.01 {
			t.Errorf("at %v the right is %.1f dB louder, and one speaker loses %.2f dB", pan, leaning, lost)
		}
	}
}

func TestMusicGivesWayToABlastButHardlyToATickAndComesBack(t *testing.T) {
	tune := &games.Tune{Tempo: 30, Voices: []games.Voice{{Instrument: pure, Volume: 0.2, Steps: "A2:16"}}}
	for _, c := range []struct {
		volume      float32
		least, most float64
	}{{0.02, 0, 1}, {0.6, 4, 8}} {
		m := playing(t, atDefault(), tune)
		music := func() float64 {
			samples := render(m, 1)
			return decibels(power(samples[:window])) + share(samples, near(110))
		}
		music()
		before := music()
		m.Play(cueOf(games.Tone{From: 2000, Length: 0.8, Volume: c.volume}), 0, 0)
		during, _, after := music(), music(), music()
		dip := before - during
		if dip < c.least || dip > c.most || math.Abs(before-after) > 0.1 {
			t.Errorf("under a cue of %v it dips by %.1f dB, and stays %.1f dB down", c.volume, dip, before-after)
		}
	}
}

func TestRewindingPlaysTheSameMusicAgain(t *testing.T) {
	tune := &games.Tune{Tempo: 200, Voices: []games.Voice{{Volume: 1, Steps: "k+A2 h s+C3 h"}}} // loud enough to be limited
	want := stereo(playing(t, loud(), tune), 2)
	m := playing(t, loud(), tune)
	var got []Frame
	for _, back := range []int{1, TapeBlocks, 0, 17} {
		got = append(got, stereo(m, 0.4)...)
		m.Rewind(back)
		got = got[:len(got)-back*BlockSize]
	}
	if !slices.Equal(got, want[:len(got)]) {
		t.Error("it differs")
	}
}
