package games

import "marquee/display"

// Seconds converts ticks, for a view's animations.
func Seconds(ticks int) float32 { return float32(ticks) / TicksPerSecond }

// Shake kicks a shake, unless the player has turned shaking off.
func (s *Stage) Shake(shake *display.Shake, reach float32) {
	if !s.Calm {
		shake.Kick(reach)
	}
}

// Sketch makes an illustration of a drawing on a sheet, which it fits into any box.
func Sketch(sheet display.Rect, draw func(c *display.Canvas, seconds float32)) Illustration {
	return func(c *display.Canvas, box display.Rect, seconds float32) {
		defer c.Restore(c.Save())
		c.Fit(sheet, box)
		draw(c, seconds)
	}
}

// Logo draws a game's title, which it is given in the player's language, as large as fits a box.
type Logo func(c *display.Canvas, title string, box display.Rect, seconds float32)

// AsLogo makes a picture the logo of a game whose title is the same in every language.
func (picture Illustration) AsLogo() Logo {
	return func(c *display.Canvas, _ string, box display.Rect, seconds float32) { picture(c, box, seconds) }
}

// Titled returns the logo's picture for one title.
func (logo Logo) Titled(title string) Illustration {
	return func(c *display.Canvas, box display.Rect, seconds float32) { logo(c, title, box, seconds) }
}

// Scale is a pentatonic scale, which a streak of cues can climb in tune with the music.
type Scale uint8

// The scales.
const (
	Major Scale = iota
	Minor
)

var scaleNotes = [...][5]int{Major: {0, 2, 4, 7, 9}, Minor: {0, 3, 5, 7, 10}}

// Semitones is how far so many steps climb, for Stage.Play. It stays between none and two octaves.
func (s Scale) Semitones(steps int) int {
	const octave = 12
	notes := &scaleNotes[s]
	steps = min(max(steps, 0), 2*len(notes))
	return octave*(steps/len(notes)) + notes[steps%len(notes)]
}
