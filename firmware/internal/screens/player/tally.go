package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

const (
	scoreTicks   = 72
	featTicks    = 12
	verdictTicks = 16 // for the heading and the place to land

	longestTally = 5 // seconds
)

var (
	countCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{{Wave: games.Triangle, From: 523, Length: 0.06, Volume: 0.3}}}

	featCue = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Sine, From: 196, To: 98, Length: 0.12, Volume: 0.5},
		{Wave: games.Triangle, From: 784, Length: 0.14, Volume: 0.35},
	}}

	verdictCue = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Triangle, From: 392, Length: 0.14, Volume: 0.4},
		{Wave: games.Triangle, From: 523, Start: 0.1, Length: 0.4, Volume: 0.4},
	}}

	recordCue = &games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Triangle, From: 523, Length: 0.16, Volume: 0.45},
		{Wave: games.Triangle, From: 659, Start: 0.11, Length: 0.16, Volume: 0.45},
		{Wave: games.Triangle, From: 784, Start: 0.22, Length: 0.16, Volume: 0.45},
		{Wave: games.Triangle, From: 1047, Start: 0.33, Length: 0.7, Volume: 0.45},
		{Wave: games.Sine, From: 1319, Start: 0.33, Length: 0.7, Volume: 0.25},
	}}
)

// tally is the clock of the results: the score counts up, each feat pops in, and then the verdict lands.
type tally struct {
	ticks            int
	counted, verdict int // the ticks at which the score is whole, and the verdict starts
}

func newTally(scored bool, feats int) tally {
	counted := 1
	if scored {
		counted = scoreTicks
	}
	return tally{counted: counted, verdict: counted + feats*featTicks + 1}
}

func (t *tally) done() bool { return t.ticks >= t.verdict+verdictTicks }

// atVerdict reports whether the next tick brings it.
func (t *tally) atVerdict() bool { return t.ticks == t.verdict-1 }

// advance lets a tick pass, or skips to the last before the verdict. It reports whether that has just come.
func (t *tally) advance(feedback ui.Feedback, skip bool) bool {
	const notes = 12
	if skip && t.ticks < t.verdict-1 {
		t.ticks = t.verdict - 1
		return false
	}
	t.ticks++
	since := t.ticks - t.counted
	switch {
	case t.ticks >= t.verdict:
	case since < 0 && t.ticks%(scoreTicks/notes) == 0:
		feedback.Play(countCue, games.Major.Semitones(t.ticks*notes/scoreTicks-1))
	case since >= 0 && since%featTicks == 1:
		feedback.Play(featCue, games.Major.Semitones(since/featTicks))
	}
	return t.ticks == t.verdict
}

// count returns as much of a score as has been counted.
func (t *tally) count(score int64) int64 { return share(score, t.ticks, t.counted) }

// countFeat is count for the number of a feat.
func (t *tally) countFeat(index int, number int64) int64 {
	return share(number, t.ticks-t.counted-index*featTicks, featTicks)
}

func share(whole int64, ticks, of int) int64 {
	if ticks >= of {
		return whole
	}
	return int64(float64(whole) * float64(display.EaseOut(float32(ticks)/float32(of))))
}

// feat says how far one has arrived, from 0 to 1.
func (t *tally) feat(index int) float32 {
	return display.Clamp(float32(t.ticks-t.counted-index*featTicks)/featTicks, 0, 1)
}

// landed says the same of the verdict.
func (t *tally) landed() float32 {
	return display.Clamp(float32(t.ticks-t.verdict+1)/verdictTicks, 0, 1)
}

// land makes what follows grow from a point as it arrives.
func land(c *display.Canvas, about display.Vec, arrived float32) {
	c.Zoom(about, display.Lerp(0.6, 1, display.EaseBack(arrived)))
	c.Fade(display.EaseOut(2 * arrived))
}
