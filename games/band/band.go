// Package band holds the instruments that the tunes share. They never change: the cabinet reads them as it plays.
package band

import "marquee/games"

// Chords that are held. They give way to the kick, and stand across the whole width.
var (
	// Pad is two saws that beat against each other.
	Pad = &games.Instrument{
		Wave: games.Saw, Second: games.Saw, Ratio: 1.007, Blend: 0.8,
		Attack: 0.12, Sustain: 1, Release: 0.35, Cutoff: 2000, Sweep: -1.3, Settle: 0.5, Spread: 0.9, Hall: 0.45, Pump: 0.6,
	}
	// Haze is a slow, soft pad.
	Haze = &games.Instrument{
		Wave: games.Triangle, Second: games.Saw, Ratio: 1.004, Blend: 0.6,
		Attack: 0.45, Sustain: 1, Release: 0.7, Cutoff: 1500, Spread: 0.9, Hall: 0.7, Pump: 0.25,
	}
	// Organ has a bright fifth over a hollow tone.
	Organ = &games.Instrument{
		Wave: games.Triangle, Ratio: 3.003, Blend: 0.45,
		Attack: 0.008, Decay: 0.1, Sustain: 0.7, Release: 0.07, Spread: 0.7, Hall: 0.3, Pump: 0.2,
	}
	// Strings also take short, quick notes.
	Strings = &games.Instrument{
		Wave: games.Saw, Second: games.Saw, Ratio: 1.005, Blend: 0.7,
		Attack: 0.035, Sustain: 1, Release: 0.14, Cutoff: 3600, Vibrato: 0.12, Spread: 0.5, Hall: 0.5,
	}
)

// Basses. They are dry and in the middle, with overtones enough for a small speaker.
var (
	// Bass is a saw through a filter that closes after each note.
	Bass = &games.Instrument{
		Wave: games.Saw, Ratio: 1, Blend: 0.4,
		Decay: 0.2, Sustain: 0.6, Release: 0.03, Cutoff: 420, Resonance: 0.15, Sweep: 2.3, Settle: 0.08, Pump: 0.4,
	}
	// Acid squelches.
	Acid = &games.Instrument{
		Wave: games.Saw, Decay: 0.15, Sustain: 0.5, Release: 0.03, Cutoff: 480, Resonance: 0.6, Sweep: 2.6, Settle: 0.08, Echo: 0.15, Pump: 0.3,
	}
	// Growl is wide and rough, and opens as it is held.
	Growl = &games.Instrument{
		Wave: games.Saw, Second: games.Square, Ratio: 1.014, Blend: 0.55,
		Sustain: 1, Release: 0.04, Cutoff: 1300, Resonance: 0.3, Sweep: -1.8, Settle: 0.09, Pump: 0.45,
	}
	// Upright is round and plucked.
	Upright = &games.Instrument{
		Ratio: 1, Strike: 2.2, Settle: 0.16, Decay: 0.4, Sustain: 0.25, Release: 0.07, Scoop: 0.3, Pump: 0.2,
	}
)

// Leads, for a melody.
var (
	// Lead is a wide saw that sings.
	Lead = &games.Instrument{
		Wave: games.Saw, Second: games.Saw, Ratio: 1.006, Blend: 0.6,
		Attack: 0.008, Decay: 0.25, Sustain: 0.7, Release: 0.1, Cutoff: 2800, Resonance: 0.12, Sweep: 1.2, Settle: 0.2,
		Scoop: 0.4, Vibrato: 0.2, Echo: 0.3, Hall: 0.3,
	}
	// Chip is a square with another an octave below.
	Chip = &games.Instrument{
		Wave: games.Square, Second: games.Square, Ratio: 0.501, Blend: 0.45,
		Decay: 0.15, Sustain: 0.6, Release: 0.05, Cutoff: 4200, Vibrato: 0.25, Echo: 0.3, Hall: 0.15,
	}
	// Brass swells into each note.
	Brass = &games.Instrument{
		Wave: games.Saw, Second: games.Saw, Ratio: 1.005, Blend: 0.7,
		Attack: 0.02, Decay: 0.3, Sustain: 0.7, Release: 0.1, Cutoff: 2600, Resonance: 0.1, Sweep: -2.2, Settle: 0.04,
		Scoop: 0.6, Vibrato: 0.1, Spread: 0.3, Echo: 0.12, Hall: 0.4,
	}
	// Reed is nasal and bends up, like a mouth organ.
	Reed = &games.Instrument{
		Wave: games.Square, Second: games.Saw, Ratio: 1.003, Blend: 0.6,
		Attack: 0.02, Decay: 0.3, Sustain: 0.8, Release: 0.07, Cutoff: 2300, Resonance: 0.2, Scoop: 0.9, Vibrato: 0.18, Echo: 0.1, Hall: 0.3,
	}
	// Flute is soft and round.
	Flute = &games.Instrument{
		Wave: games.Triangle, Ratio: 2.002, Blend: 0.25,
		Attack: 0.035, Decay: 0.4, Sustain: 0.8, Release: 0.14, Scoop: 0.4, Vibrato: 0.2, Echo: 0.25, Hall: 0.45,
	}
	// Theremin slides in from far below, and wavers.
	Theremin = &games.Instrument{
		Wave: games.Triangle, Second: games.Saw, Ratio: 0.5, Blend: 0.3,
		Attack: 0.07, Sustain: 1, Release: 0.3, Cutoff: 3000, Scoop: 4, Vibrato: 0.4, Echo: 0.4, Hall: 0.7,
	}
)

// What is plucked or struck, and dies away by itself.
var (
	// Pluck is for quick broken chords.
	Pluck = &games.Instrument{
		Wave: games.Saw, Second: games.Square, Ratio: 1.004, Blend: 0.5,
		Decay: 0.11, Release: 0.08, Cutoff: 800, Resonance: 0.25, Sweep: 2.8, Settle: 0.07, Spread: 0.7, Echo: 0.4, Hall: 0.2, Pump: 0.3,
	}
	// Stab is for short, bright chords.
	Stab = &games.Instrument{
		Wave: games.Saw, Second: games.Saw, Ratio: 1.01, Blend: 0.8,
		Decay: 0.16, Sustain: 0.2, Release: 0.07, Cutoff: 1400, Resonance: 0.1, Sweep: 2.2, Settle: 0.1, Spread: 0.8, Echo: 0.25, Hall: 0.3,
	}
	// Banjo twangs.
	Banjo = &games.Instrument{Ratio: 3, Strike: 2.4, Settle: 0.07, Decay: 0.13, Release: 0.18, Spread: 0.2, Hall: 0.2}
	// Harp rings on.
	Harp = &games.Instrument{Ratio: 2, Strike: 1.3, Settle: 0.1, Decay: 0.35, Release: 0.5, Spread: 0.8, Echo: 0.25, Hall: 0.5}
	// Piano is an electric one.
	Piano = &games.Instrument{
		Ratio: 1, Strike: 2, Settle: 0.35, Decay: 0.9, Sustain: 0.1, Release: 0.15, Spread: 0.6, Echo: 0.1, Hall: 0.3, Pump: 0.2,
	}
	// Marimba is wooden and short.
	Marimba = &games.Instrument{Ratio: 3, Strike: 2, Settle: 0.025, Decay: 0.2, Release: 0.4, Spread: 0.2, Echo: 0.12, Hall: 0.3}
	// Vibes are mellow bars of metal.
	Vibes = &games.Instrument{Ratio: 4, Strike: 1.4, Settle: 0.2, Decay: 0.9, Release: 0.5, Vibrato: 0.06, Echo: 0.25, Hall: 0.45}
	// Bell is glassy.
	Bell = &games.Instrument{Ratio: 3.5, Strike: 1.8, Settle: 0.3, Decay: 0.45, Release: 0.6, Spread: 0.6, Echo: 0.35, Hall: 0.55}
	// Bubble pops upwards into its note.
	Bubble = &games.Instrument{Decay: 0.06, Release: 0.15, Scoop: 10, Spread: 1, Echo: 0.45, Hall: 0.4}
	// Zap falls into its note, like an alarm.
	Zap = &games.Instrument{
		Wave: games.Square, Decay: 0.12, Sustain: 0.3, Release: 0.05, Cutoff: 3200, Scoop: -5, Spread: 0.8, Echo: 0.3, Hall: 0.2,
	}
)
