package player

import (
	"slices"
	"testing"

	"marquee/firmware/internal/ui"
	"marquee/games"
)

// ear notes the cues that are played, and how high.
type ear struct {
	ui.Feedback
	cues    []*games.Cue
	pitches []int
}

func (e *ear) Play(cue *games.Cue, semitones int) {
	e.cues, e.pitches = append(e.cues, cue), append(e.pitches, semitones)
}

func TestTheCountClimbsInSoundAndMotorAndBringsItsVerdictOnceEvenIfSkipped(t *testing.T) {
	const score, feats = 123_456_789, 2
	for _, skip := range []bool{false, true} {
		clock, heard, verdicts, last := newTally(true, feats), &ear{}, 0, int64(0)
		for !clock.done() {
			if clock.advance(heard, skip) {
				verdicts++
			}
			if clock.count(score) < last {
				t.Fatalf("the count fell from %d to %d", last, clock.count(score))
			}
			last = clock.count(score)
		}
		if verdicts != 1 || last != score || clock.countFeat(feats-1, 7) != 7 || skip != (len(heard.cues) == 0) {
			t.Fatalf("skipping %t: %d verdicts, a count of %d and %d cues", skip, verdicts, last, len(heard.cues))
		}
		notes := max(len(heard.cues)-feats, 0)
		if !slices.IsSorted(heard.pitches[:notes]) || slices.ContainsFunc(heard.cues, func(cue *games.Cue) bool { return cue.Buzz == games.NoBuzz }) {
			t.Errorf("the pitches are %v, or a cue has no buzz", heard.pitches)
		}
	}
}
