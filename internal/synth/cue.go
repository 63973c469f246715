package synth

import "marquee/games"

const (
	cueHall        = 0.22
	cueHallSeconds = 0.8
)

// noteOf makes a cue's tone, which starts sharply and fades over its whole length.
func noteOf(tone games.Tone, semitones int) note {
	shift := exp2(float32(semitones) / 12)
	if tone.To == 0 {
		tone.To = tone.From
	}
	instrument := bodyOf(tone.Wave, max(tone.From, tone.To)*shift, tone.Length)
	instrument.Wave, instrument.Sustain, instrument.Release, instrument.Hall = tone.Wave, 1, tone.Length, cueHall
	p := newPatch(instrument)
	n := newNote(&p, tone.From*shift, min(tone.Volume, 1), 0)
	n.delay = spans(tone.Start)
	n.glideTo(tone.To * shift)
	return n
}

// bodyOf gives a bare wave what it lacks.
func bodyOf(wave games.Wave, hertz, seconds float32) games.Instrument {
	const deep, thin = 260, 500 // hertz
	switch {
	case wave == games.Saw, wave == games.Square: // a twin to beat against, and a filter that closes as it fades
		return games.Instrument{Second: games.Saw, Ratio: 1.008, Blend: 0.55, Cutoff: max(3*hertz, 900), Sweep: 2.5, Settle: seconds / 2, Resonance: 0.1}
	case hertz < deep: // overtones, from which the ear makes up a bass that a small speaker cannot
		return games.Instrument{Second: games.Triangle, Ratio: 2, Blend: 0.5}
	case hertz < thin:
		return games.Instrument{Second: games.Triangle, Ratio: 2.004, Blend: 0.35}
	}
	return games.Instrument{Second: games.Triangle, Ratio: 0.5, Blend: 0.45}
}
