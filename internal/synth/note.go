package synth

import (
	"math"

	"marquee/games"
)

const (
	lowest      = 20 // hertz
	longestTone = 10 // seconds

	// widest is how far to a side anything is panned, so that a speaker wired to one side still has it all.
	widest = 0.7

	scoopKeeps = 0.91 // a time constant of 28 ms

	vibratoDelay, vibratoRise = 0.18, 0.3 // seconds
	vibratoHertz              = 5.5

	inaudible = 0.004 // of a note's own volume
)

// patch is an instrument made ready to play: its numbers are within bounds, and its times are in spans.
type patch struct {
	games.Instrument
	attack, release        int
	decayKeeps, sweepKeeps float32
	quality                float32 // of the filter
}

func newPatch(i games.Instrument) patch {
	i.Wave, i.Second = min(i.Wave, games.Noise), min(i.Second, games.Saw)
	i.Ratio, i.Strike, i.Cutoff = within(i.Ratio, 0, 16), within(i.Strike, 0, 10), within(i.Cutoff, 0, brightest)
	i.Sweep, i.Scoop, i.Vibrato = within(i.Sweep, -8, 8), within(i.Scoop, -48, 48), within(i.Vibrato, 0, 12)
	for _, share := range [...]*float32{&i.Blend, &i.Sustain, &i.Resonance, &i.Spread, &i.Echo, &i.Hall, &i.Pump} {
		*share = within(*share, 0, 1)
	}
	// Every note fades in and out over a span or more, or it would click.
	return patch{
		Instrument: i, attack: max(spans(i.Attack), 1), release: max(spans(i.Release), 2),
		decayKeeps: keeps(i.Decay), sweepKeeps: keeps(i.Settle), quality: 0.6 + 5*i.Resonance,
	}
}

// note is one note or tone as it sounds. Times are in spans.
type note struct {
	patch
	voice       int // of its tune
	volume, pan float32
	hertz       float32
	glide       float32 // the pitch is multiplied by it in each span
	sharp       bool    // it starts at full volume, as a drum does

	delay, age, length int

	first, second oscillator
	hiss          hiss
	filter        filter

	decay, sweep, scoop float32 // each falls from 1 to 0
	gain                float32 // at the end of the last span
}

// newNote makes a note that is held for some spans, and then released.
func newNote(p *patch, hertz, volume float32, held int) note {
	return note{
		patch: *p, hertz: within(hertz, lowest, brightest), glide: 1, length: held + p.release,
		volume: within(volume, 0, 1.5) / sqrt(1+p.Blend*p.Blend), decay: 1, sweep: 1, scoop: 1,
	}
}

// glideTo makes the note reach a pitch by its end.
func (n *note) glideTo(hertz float32) {
	n.glide = float32(math.Pow(float64(within(hertz, lowest, brightest)/n.hertz), 1/float64(n.length)))
}

// stop ends the note within some spans, from the volume that it has now.
func (n *note) stop(soon int) {
	if n.age == 0 {
		n.length = 0
	} else if n.length-n.age > soon {
		n.volume *= n.fade()
		n.length, n.release = n.age+soon, soon
	}
}

func (n *note) fade() float32 {
	left := min(float32(n.length-n.age)/float32(n.release), 1)
	return left * left
}

// addTo mixes the note's next span into a bus, and reports whether any is left.
func (n *note) addTo(b *bus) bool {
	switch {
	case n.length == 0:
		return false
	case n.delay > 0:
		n.delay--
	case n.Wave == games.Noise:
		n.addNoise(b)
	default:
		n.addTone(b)
	}
	return n.age < n.length
}

// advance moves the envelope on by a span, and returns the gains at its start and its end.
func (n *note) advance(scale float32) (from, to float32) {
	n.age++
	if n.age > n.attack {
		n.decay = dwindle(n.decay, n.decayKeeps)
	}
	level := n.Sustain + (1-n.Sustain)*n.decay
	if level < inaudible {
		n.length = n.age
	}
	from, n.gain = n.gain, scale*n.volume*level*n.fade()*min(float32(n.age)/float32(n.attack), 1)
	if n.sharp && n.age == 1 {
		from = n.gain
	}
	return from, n.gain
}

// dwindle lets a value decay, and ends at 0 before it becomes a denormal number, which is slow.
func dwindle(value, keeps float32) float32 {
	if value < 1e-3 {
		return 0
	}
	return value * keeps
}

// pitch moves the pitch on by a span, and returns it.
func (n *note) pitch() float32 {
	n.hertz *= n.glide
	semitones := -n.Scoop * n.scoop
	n.scoop = dwindle(n.scoop, scoopKeeps)
	seconds := float32(n.age)*spanTime - vibratoDelay
	if n.Vibrato > 0 && seconds > 0 {
		semitones += n.Vibrato * min(seconds/vibratoRise, 1) * float32(math.Sin(2*math.Pi*vibratoHertz*float64(seconds)))
	}
	if semitones == 0 {
		return n.hertz
	}
	return n.hertz * exp2(semitones/12)
}

// begin picks the waves, for the highest pitch that the note will have.
func (n *note) begin() {
	top := max(n.hertz, n.hertz*float32(math.Pow(float64(n.glide), float64(n.length))))
	start := n.hertz * exp2(-n.Scoop/12)
	n.first = oscillator{wave: tableFor(n.Wave, max(top, start)), pace: paceOf(start)}
	n.second = oscillator{wave: tableFor(n.Second, max(top, start)*n.Ratio), pace: paceOf(start * n.Ratio)}
	if top*n.Ratio > brightest {
		n.Blend, n.Strike = 0, 0
	}
	// A high note is struck more softly, since its sidebands would fold back.
	room := min(brightest/(top*(1+n.Ratio*(n.Strike+1))), 1)
	n.Strike *= room * room
}

func (n *note) addTone(b *bus) {
	if n.age == 0 {
		n.begin()
	}
	hertz, sweep := n.pitch(), n.sweep
	n.sweep = dwindle(sweep, n.sweepKeeps)
	n.first.glideTo(hertz)
	n.second.glideTo(hertz * n.Ratio)
	signal := &b.scratch
	if n.Strike > 0 {
		const lasting = 0.15 // of the strike stays, so that a long note is no bare sine
		n.second.fill(signal)
		n.first.bend(signal, n.Strike*(lasting+(1-lasting)*sweep), n.Strike*(lasting+(1-lasting)*n.sweep))
	} else {
		n.first.fill(signal)
		if n.Blend > 0 {
			n.second.add(signal, n.Blend)
		}
		n.shade(signal, sweep)
	}
	from, to := n.advance(1 - n.Pump*b.kick)
	b.addTone(signal, from, to, n)
}

// shade passes a signal through the note's low-pass filter.
func (n *note) shade(signal *span, sweep float32) {
	if n.Cutoff == 0 {
		return
	}
	if n.age == 0 || n.Sweep*sweep != 0 {
		n.filter.tune(within(n.Cutoff*exp2(n.Sweep*sweep), 2*lowest, brightest)/halfRate, n.quality, false)
	}
	n.filter.apply(signal)
}

// addNoise filters noise to below the note's pitch, or with any resonance to a band round it.
func (n *note) addNoise(b *bus) {
	share, band := within(n.pitch(), lowest, brightest)/SampleRate, n.Resonance > 0
	if n.age == 0 || n.glide != 1 || n.Scoop != 0 {
		n.filter.tune(share, n.quality, band)
	}
	passed := math.Pi * share * n.quality // the share of the noise's power
	if band {
		passed = math.Pi * share / n.quality
	}
	// Noise peaks higher than a tone, and sounds louder, at the same power.
	from, to := n.advance(0.7 * waveLevel / sqrt(passed/3))
	for half, gains := range [2][2]float32{{from, (from + to) / 2}, {(from + to) / 2, to}} {
		n.hiss.fill(&b.scratch)
		n.filter.apply(&b.scratch)
		b.addNoise(&b.scratch, half, gains[0], gains[1], n)
	}
}
