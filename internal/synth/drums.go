package synth

import (
	"sync"

	"marquee/games"
)

const (
	kick      = 'k'
	riser     = 'r'
	kickKeeps = 0.975 // what gives way to a kick comes back with a time constant of 0.1 s
)

// stroke is one part of a drum's sound.
type stroke struct {
	hertz, volume, start, pan float32
	games.Instrument
}

func skin(scoop, decay, hall float32) games.Instrument {
	return games.Instrument{Ratio: 1.6, Blend: 0.3, Scoop: -scoop, Decay: decay, Release: 8 * decay, Hall: hall}
}

func rattle(resonance, decay, hall float32) games.Instrument {
	return games.Instrument{Wave: games.Noise, Resonance: resonance, Decay: decay, Release: 8 * decay, Hall: hall}
}

// kit is what the drums' letters play, whatever the voice's instrument.
var kit = map[byte][]stroke{
	kick: { // the octave and the beater are all that a small speaker has of it
		{52, 1, 0, 0, games.Instrument{Ratio: 2, Blend: 0.35, Scoop: -26, Decay: 0.13, Release: 0.42}},
		{2800, 0.3, 0, 0, rattle(0.05, 0.006, 0)},
	},
	's': {{185, 0.6, 0, 0, skin(7, 0.05, 0.15)}, {3600, 0.75, 0, 0, rattle(0.001, 0.07, 0.35)}},
	'c': { // three hands, not quite together
		{1300, 0.6, 0, -0.3, rattle(0.2, 0.006, 0.2)},
		{1500, 0.6, 0.011, 0.3, rattle(0.2, 0.006, 0.2)},
		{1700, 0.7, 0.021, 0, rattle(0.1, 0.06, 0.5)},
	},
	'h': {{9000, 0.52, 0, 0.35, rattle(0.3, 0.018, 0)}},
	'o': {{8600, 0.36, 0, 0.35, rattle(0.3, 0.08, 0.1)}},
	'm': {{6500, 0.4, 0, -0.45, games.Instrument{Wave: games.Noise, Resonance: 0.3, Attack: 0.014, Decay: 0.025, Release: 0.2}}},
	'y': {{7000, 0.3, 0, -0.4, rattle(0.1, 0.45, 0.3)}},
	't': {{165, 0.55, 0, -0.5, skin(8, 0.11, 0.3)}},
	'l': {{98, 0.68, 0, 0.5, skin(9, 0.17, 0.3)}, {900, 0.2, 0, 0.5, rattle(0, 0.02, 0.3)}},
	'w': {{1050, 0.65, 0, -0.3, skin(2, 0.018, 0.3)}},
	'a': {
		{880, 0.4, 0, 0.4, games.Instrument{Ratio: 1.41, Strike: 3, Settle: 0.08, Decay: 0.13, Release: 1, Hall: 0.5}},
		{5200, 0.25, 0, 0.4, rattle(0.5, 0.012, 0.3)},
	},
	riser: {{500, 0.3, 0, 0, games.Instrument{Wave: games.Noise, Resonance: 0.35, Sustain: 1, Release: 0.05, Hall: 0.5}}},
}

// drums holds the notes of the kit, ready to be copied.
var drums = sync.OnceValue(func() map[byte][]note {
	all := map[byte][]note{}
	for letter, strokes := range kit {
		for _, s := range strokes {
			p := newPatch(s.Instrument)
			n := newNote(&p, s.hertz, s.volume, 0)
			n.delay, n.pan, n.sharp = spans(s.start), s.pan, s.Attack == 0 && letter != riser
			all[letter] = append(all[letter], n)
		}
	}
	return all
})

// rise makes a note swell and climb for some spans.
func (n *note) rise(held int) {
	n.attack, n.length = max(held, 1), held+n.release
	n.glideTo(7000)
}
