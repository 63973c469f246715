package games

// Cue is how an event sounds and feels. Cues are package-level values that never
// change: the cabinet reads them on another goroutine as it plays them.
type Cue struct {
	Sound Sound
	Buzz  Buzz
}

// Buzz is a pattern of the vibration motor.
type Buzz uint8

// The patterns, weakest first. A stronger one interrupts a weaker one.
const (
	NoBuzz  Buzz = iota
	Tick         // a touch, a bounce
	Thud         // a hit
	Stutter      // a refusal: two short pulses
	Rumble       // a crash, a lost life
	Fanfare      // a win: rising pulses
)

// Wave is the timbre of a tone or a voice.
type Wave uint8

// The timbres.
const (
	Sine Wave = iota
	Triangle
	Square
	Saw
	Noise // the pitch sets how bright it is
)

// Sound is some tones, mixed.
type Sound []Tone

// Tone starts sharply and dies away, gliding from one pitch to another.
type Tone struct {
	Wave          Wave
	From, To      float32 // hertz; a To of 0 keeps the pitch
	Start, Length float32 // seconds
	Volume        float32 // 0 to 1
}
