package synth

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"marquee/games"
)

func TestATunePlaysItsNotesInTimeAndShorterVoicesRepeat(t *testing.T) {
	samples := render(playing(t, loud(), &games.Tune{Tempo: 30, Voices: []games.Voice{ // half a second a step
		{Volume: 0.2, Steps: "A4 - | F#3 . Bb5"},
		{Volume: 0.2, Steps: "C3 ."},
	}}), 3.1)
	for step, pitches := range [][]float64{{440, 130.81}, {440}, {185, 130.81}, {}, {932.33, 130.81}, {440, 130.81}} {
		heard := samples[step*SampleRate/2+2000:][:window]
		if len(pitches) == 0 && power(heard) > power(samples)/100 {
			t.Errorf("step %d is no rest", step+1)
		}
		for _, pitch := range pitches {
			got, want := share(heard, near(pitch)), decibels(1/float64(len(pitches)))
			if math.Abs(got-want) > 1 {
				t.Errorf("step %d has %.1f dB at %.0f Hz", step+1, got, pitch)
			}
		}
	}
}

// struck is a pitched note as the player starts it. Its times are in steps, from the first that was asked for.
type struck struct {
	voice, key int
	at, length float64
	chord      chord
	raised     int
}

func (s struck) String() string {
	names := strings.Fields("C C# D D# E F F# G G# A A# B")
	return fmt.Sprintf("%s%d@%.2g:%.2g", names[s.key%octave], s.key/octave, s.at, s.length)
}

// follow moves the music on by some steps without mixing it.
func follow(m *Mixer, steps int) (notes []struck) {
	p := &m.music
	inSteps := func(spans int) float64 {
		return math.Round(float64(4*spans*spanFrames)/float64(p.score.stepLength)) / 4
	}
	for at := range steps {
		now := p.score.order[p.turn]
		c := now.chords[p.step]
		p.notes, p.untilStep = p.notes[:0], 0
		p.sequence()
		for _, n := range p.notes {
			if n.hiss == 0 { // no drum
				key := int(math.Round(octave*math.Log2(float64(n.hertz)/440))) + 57
				notes = append(notes, struck{n.voice, key, float64(at) + inSteps(n.delay), inSteps(n.length - n.release), c, now.raised})
			}
		}
	}
	return notes
}

func expect(t *testing.T, m *Mixer, steps int, want string) {
	t.Helper()
	got := fmt.Sprint(follow(m, steps))
	if got != "["+want+"]" {
		t.Errorf("got %s\nwant [%s]", got, want)
	}
}

func TestTheNotationMeansWhatTheManualSays(t *testing.T) {
	for _, c := range []struct{ chords, steps, want string }{
		{"C C", "C4:3 .:2 D4 - -", "C4@0:3 D4@5:3"},
		{"C C", "[C4 [E4+G4]*2]*2 .:2", "C4@0:1 E4@1:1 G4@1:1 E4@2:1 G4@2:1 C4@3:1 E4@4:1 G4@4:1 E4@5:1 G4@5:1"},
		{"Am7 Am7", "1 3 5 7 8 1' 5, .", "A3@0:1 C4@1:1 E4@2:1 G4@3:1 A4@4:1 A4@5:1 E3@6:1"},
		{"C/G Bb/D", "0:2 1:2", "G3@0:2 C3@2:2 D3@4:2 A#3@6:2"},
		{"F,Gsus4 Fmaj7", "x:8", "A3@0:2 C3@0:2 F3@0:2 C3@2:2 D3@2:2 G3@2:2 A3@4:4 C3@4:4 E3@4:4"},
		{"C", "E4:6", "E4@0:4 E4@4:4"},
	} {
		tune := &games.Tune{Tempo: 60, Beats: 1, Sections: games.Parts{"a": c.chords}, Order: "a", Voices: []games.Voice{{Steps: c.steps}}}
		expect(t, playing(t, loud(), tune), 8, c.want)
	}
	swung := &games.Tune{Tempo: 60, Swing: 0.5, Voices: []games.Voice{{Steps: "C4 D4 E4:2"}}}
	expect(t, playing(t, loud(), swung), 4, "C4@0:1.5 D4@1.5:0.5 E4@2:2")
}

func TestSectionsComeInTheirOrderWithTheirPartsAndGoRound(t *testing.T) {
	m := playing(t, loud(), &games.Tune{
		Tempo: 60, Beats: 1, Sections: games.Parts{"a": "C", "b": "G", "c": "F"}, Order: "a b b+2 c-1",
		Voices: []games.Voice{{Steps: "1:4", Parts: games.Parts{"c": "."}}, {Parts: games.Parts{"b c": "D5:4"}}},
	})
	expect(t, m, 20, "C3@0:4 G3@4:4 D5@4:4 A3@8:4 E5@8:4 C#5@12:4 C3@16:4")
}

func TestLayersChangeOnTheBarAndTakeUpAHeldNote(t *testing.T) {
	m := playing(t, loud(), &games.Tune{Tempo: 60, Beats: 1, Voices: []games.Voice{
		{Steps: "C4:2", Unless: games.Boss}, {Steps: "G2:12", When: games.Boss | games.Danger},
	}})
	expect(t, m, 1, "C4@0:2")
	m.SetMood(games.Boss)
	expect(t, m, 5, "C4@1:2 G2@3:8")
	m.SetMood(games.Danger | games.Flow)
	expect(t, m, 7, "C4@2:2 C4@4:2 C4@6:2 G2@6:12")
}

func TestATuneGoesOnFromItsBarAfterAPauseAndFromItsNextSectionAfterAnotherTune(t *testing.T) {
	tune := &games.Tune{Tempo: 60, Beats: 1, Sections: games.Parts{"a": "C D E", "b": "F G"}, Order: "a b", Voices: []games.Voice{{Steps: "1:4"}}}
	m, other := playing(t, loud(), tune), new(*tune)
	follow(m, 6)
	expect(t, playing(t, playing(t, m, nil), tune), 5, "D3@0:4 E3@4:4")
	expect(t, playing(t, m, other), 1, "C3@0:4")
	expect(t, playing(t, m, tune), 1, "F3@0:4")
	expect(t, playing(t, playing(t, m, other), tune), 1, "C3@0:4")
}

func TestAFaultyTuneIsExplainedAndSilent(t *testing.T) {
	simple := func(steps string) games.Tune {
		return games.Tune{Tempo: 120, Voices: []games.Voice{{Steps: "k s h"}, {Steps: steps}}}
	}
	inSections := func(chords, order string, parts games.Parts) games.Tune {
		return games.Tune{Tempo: 120, Sections: games.Parts{"a": chords}, Order: order, Voices: []games.Voice{{Steps: "1", Parts: parts}}}
	}
	for want, tune := range map[string]games.Tune{
		"tempo 0":                        {},
		"no voices":                      {Tempo: 120},
		"17 beats":                       {Tempo: 120, Beats: 17},
		`lowest note "E"`:                {Tempo: 120, Voices: []games.Voice{{Lowest: "E"}}},
		"voice 2: it has no step":        simple(" | "),
		`voice 2: step 3: "H4"`:          simple("C4 - H4"),
		`"C4:" has no length`:            simple("C4:"),
		"never closed":                   simple("[C4"),
		`"]" does not end a repeat`:      simple("[C4]"),
		"more than 16384 steps":          simple("[[C4:99]*99]*99"),
		`section a: "Cmoll" is not`:      inSections("C Cmoll", "a", nil),
		"section a: it has no chords":    inSections("", "a", nil),
		"no order":                       inSections("C", "", nil),
		`names "b+2"`:                    inSections("C", "a b+2", nil),
		`in a b: there is no section "b`: inSections("C", "a", games.Parts{"a b": "1"}),
		`"a" has two parts`:              inSections("C", "a", games.Parts{"a": "1", "a b": "3"}),
	} {
		m := loud()
		err := m.SetTune(&tune)
		if err == nil || !strings.Contains(err.Error(), want) || !m.Silent() {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzAnyStepsAreRefusedOrPlayed(f *testing.F) {
	f.Add("- C4 - | k s h . Cb0 B#8", "", "", 120)
	f.Add("[x!:2 1'+5,? r:3]*2", "Am F,G7/B", "a a-3", 400)
	f.Fuzz(func(t *testing.T, steps, chords, order string, tempo int) {
		tune := &games.Tune{Tempo: tempo, Order: order, Voices: []games.Voice{{Wave: games.Saw, Volume: 1, Steps: steps}}}
		if chords != "" {
			tune.Sections = games.Parts{"a": chords}
		}
		m := loud()
		if m.SetTune(tune) == nil {
			staysUnderTheCeiling(t, stereo(m, 0.2))
		}
	})
}
