package games

// Tune is music that goes round for ever. The simplest has only Tempo and Voices: it is as long as its
// longest voice, and shorter voices repeat. docs/reference/music.md describes the notation.
type Tune struct {
	Tempo int     // beats a minute, with four steps to the beat
	Beats int     // in a bar; 4 if left out
	Swing float32 // how late every second step comes, as a share of a step, up to 0.5

	// Sections gives the chords of each section, a word to a bar, such as "Am F C,G E7".
	Sections Parts

	// Order names the sections as they are played. "chorus+2" is the chorus two semitones higher.
	Order string

	Voices []Voice
}

// Parts holds a text for each section of a tune. A voice's key may name several, set apart by spaces.
type Parts map[string]string

// Voice is one line of a tune.
type Voice struct {
	Wave       Wave        // plays on a plain instrument with this timbre
	Instrument *Instrument // in place of that; package band has many
	Volume     float32     // 0 to 1
	Pan        float32     // from -1 on the left to 1 on the right

	// The voice is heard in the bars that begin with any mood of When, if it has any, and with none of Unless.
	When, Unless Mood

	// Lowest is the note, such as "E2", from which chords are built upwards; C3 if left out.
	Lowest string

	// Steps are set apart by spaces: a note such as C4, F#3 or Bb2; "-" to hold it; "." for a rest;
	// a drum, such as "k", "s" or "h" for kick, snare or hi-hat; 1, 3, 5, 7 or 8 for that note of the
	// chord, or "x" for all of it. "C4:3" lasts three steps, and "[k h]*4" repeats. "|" is only for the eye.
	// They start anew with each section, and repeat until it ends.
	Steps string

	// Parts take the place of Steps in the sections that they name.
	Parts Parts
}

// Instrument is two oscillators through a filter and an envelope. Times are in seconds.
type Instrument struct {
	Wave, Second Wave
	Ratio        float32 // of the second oscillator's pitch to the note's: 1.005 shimmers, and 0.5 is an octave down
	Blend        float32 // how loud the second is beside the first

	// Strike makes the second oscillator bend the first, by this many radians at the start,
	// as in a bell or an electric piano. The pair then has no filter.
	Strike float32

	// A note rises for Attack, falls towards the share Sustain, and dies away for Release once it has ended.
	// Decay is the time in which it falls by about two thirds of the way.
	Attack, Decay, Sustain, Release float32

	Cutoff    float32 // hertz, of the low-pass filter; 0 leaves it open
	Resonance float32 // 0 to 1
	Sweep     float32 // octaves above Cutoff at which the filter starts, or below if negative
	Settle    float32 // as Decay, for Sweep and Strike

	Scoop   float32 // semitones below its pitch from which a note slides in
	Vibrato float32 // semitones, once a note has been held for a moment

	Spread float32 // how far notes stand to alternate sides, 0 to 1
	Echo   float32 // how much is repeated every three steps, 0 to 1
	Hall   float32 // how much reverberates, 0 to 1
	Pump   float32 // how far it gives way to each kick, 0 to 1
}
