package synth

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"marquee/games"
	"marquee/games/catalog"
	"marquee/internal/lobby"
	"marquee/internal/testenv"
	"marquee/internal/testenv/loudness"
)

const everyMood = games.Flow | games.Danger | games.Boss | games.LastLife

var moods = []games.Mood{games.Flow, games.Danger, games.Boss, games.LastLife}

type namedTune struct {
	*games.Tune
	name     string
	shortest float64 // seconds
}

func ourTunes() []namedTune {
	tunes := []namedTune{{lobby.Tune, "lobby", 90}}
	for _, game := range catalog.All() {
		tunes = append(tunes, namedTune{game.Music, game.ID, 90})
		for i, tune := range game.Tunes {
			tunes = append(tunes, namedTune{tune, fmt.Sprint(game.ID, ".", i+2), 60})
		}
	}
	return tunes
}

func eachTune(t *testing.T, check func(t *testing.T, tune namedTune, s *score)) {
	for _, tune := range ourTunes() {
		t.Run(tune.name, func(t *testing.T) {
			s, err := newScore(tune.Tune)
			if err != nil {
				t.Fatal(err)
			}
			check(t, tune, s)
		})
	}
}

func (s *score) steps() (steps int) {
	for _, turn := range s.order {
		steps += len(turn.chords)
	}
	return steps
}

func (s *score) seconds(steps int) float64 { return float64(steps*s.stepLength) / SampleRate }

// measure also returns by how many decibels the middle is louder than what differs between the sides.
func measure(m *Mixer, seconds float64) (heard *loudness.Meter, middle float64) {
	var sum, difference float64
	heard = new(loudness.Meter)
	for range int(seconds * SampleRate / BlockSize) {
		for _, f := range m.Mix() {
			heard.Add(f.Left, f.Right)
			sum, difference = sum+float64((f.Left+f.Right)*(f.Left+f.Right)), difference+float64((f.Left-f.Right)*(f.Left-f.Right))
		}
	}
	return heard, decibels(sum / difference)
}

func TestEveryTuneIsLongLoudEnoughAndWideButWholeOnOneSpeaker(t *testing.T) {
	eachTune(t, func(t *testing.T, tune namedTune, s *score) {
		seconds := s.seconds(s.steps())
		heard, middle := measure(playing(t, atDefault(), tune.Tune), seconds)
		t.Logf("%.0f s, %.1f LUFS, peak %.1f dBFS, the middle %.1f dB above the sides", seconds, heard.LUFS(), heard.Peak(), middle)
		if seconds < tune.shortest || len(tune.Sections) < 4 {
			t.Errorf("it is too short, or has only %d sections", len(tune.Sections))
		}
		if heard.LUFS() < -20 || heard.LUFS() > -18 || heard.Peak() > -1 {
			t.Error("alone it should measure -20 to -18 LUFS, with peaks under -1 dBFS")
		}
		// With the sides 6 dB down, one speaker has all but 1 dB of the power of two.
		if middle < 6 || middle > 20 {
			t.Error("it is too wide for one speaker, or hardly stereo")
		}
	})
}

// inSecondSection starts a tune after its opening.
func inSecondSection(tb testing.TB, m *Mixer, tune *games.Tune, mood games.Mood) *Mixer {
	tb.Helper()
	playing(tb, m, tune).SetMood(mood)
	m.music.turn = 1
	return m
}

func TestEveryLayerAtOnceIsNotTooLoud(t *testing.T) {
	eachTune(t, func(t *testing.T, tune namedTune, s *score) {
		for _, mood := range []games.Mood{everyMood, everyMood &^ games.Boss, games.Boss} {
			heard, _ := measure(inSecondSection(t, atDefault(), tune.Tune, mood), s.seconds(testenv.Count(2*s.barSteps, s.steps())))
			t.Logf("mood %04b: %.1f LUFS, peak %.1f dBFS", mood, heard.LUFS(), heard.Peak())
			if heard.LUFS() < -20 || heard.LUFS() > -16.5 {
				t.Errorf("mood %04b measures %.1f LUFS", mood, heard.LUFS())
			}
		}
	})
}

// What a change of mood adds to the music, or takes from it, must begin on the bar and from nothing.
func TestEveryMoodIsHeardAndJoinsAndLeavesOnTheBarWithoutAClick(t *testing.T) {
	eachTune(t, func(t *testing.T, tune namedTune, s *score) {
		bar := s.barSteps * s.stepLength
		across := func(tune *games.Tune, from, to games.Mood, after float64) []float32 {
			m := inSecondSection(t, atDefault(), tune, from)
			m.music.step, m.music.mood = s.barSteps-2, from
			m.SetMood(to)
			return render(m, s.seconds(2)+after)
		}
		change := func(tune *games.Tune, from, to games.Mood, after float64) (difference, steady []float32) {
			difference, steady = across(tune, from, to, after), across(tune, from, from, after)
			for i := range difference {
				difference[i] -= steady[i]
			}
			return difference, steady
		}
		pitched := *tune.Tune // a drum is meant to start sharply
		pitched.Voices = slices.DeleteFunc(slices.Clone(tune.Voices), func(v games.Voice) bool { return v.Instrument == nil })
		for _, mood := range moods {
			difference, steady := change(tune.Tune, 0, mood, float64(bar)/SampleRate)
			if decibels(power(difference)/power(steady)) < -15 {
				t.Errorf("mood %04b is hardly heard", mood)
			}
			for _, turn := range [][2]games.Mood{{0, mood}, {mood, 0}} {
				difference, _ := change(&pitched, turn[0], turn[1], 0.05)
				// The limiter and the doubler delay it a little.
				early, sudden := onset(difference, 2*s.stepLength/spanFrames*spanFrames+lookAhead+doublerTaps)
				if early > 1e-4 || sudden > 0.15 {
					t.Errorf("from mood %04b to %04b it changes by %.4f before the bar, and by %.2f of the whole change at once", turn[0], turn[1], early, sudden)
				}
			}
		}
	})
}

// onset returns the peak of a signal before a sample, and the share of its later peak that it reaches in a sixth of a millisecond.
func onset(samples []float32, at int) (before, sudden float32) {
	peak := func(part []float32) float32 { return max(slices.Max(part), -slices.Min(part)) }
	return peak(samples[:at-doublerTaps]), peak(samples[at:][:8]) / max(peak(samples[at:]), 1e-3)
}

func TestEveryPartFillsItsBarsAndEverySectionIsPlayed(t *testing.T) {
	eachTune(t, func(t *testing.T, tune namedTune, s *score) {
		played := map[string]bool{}
		for _, turn := range s.order {
			played[turn.name] = true
			for voice, part := range turn.parts {
				if part == nil {
					continue
				}
				steps, offBar := len(part.steps), slices.IndexFunc(part.bars, func(at int) bool { return at%s.barSteps != 0 })
				if offBar >= 0 || len(turn.chords)%steps != 0 && steps%len(turn.chords) != 0 {
					t.Errorf("voice %d in %s has %d steps, with bar lines at %v", voice+1, turn.name, steps, part.bars)
				}
			}
		}
		if len(played) != len(tune.Sections) {
			t.Errorf("only %v are played", played)
		}
	})
}

func TestNoLongNoteClashesWithItsChordAndOnlyOneLineIsDeep(t *testing.T) {
	const lowestKey, deep, highestKey = 16, 36, 96 // E1, C3 and C8
	eachTune(t, func(t *testing.T, tune namedTune, s *score) {
		for _, mood := range []games.Mood{0, everyMood} {
			var last struck // of the deep notes
			for _, n := range follow(inSecondSection(t, loud(), tune.Tune, mood), s.steps()) {
				if n.key < lowestKey || n.key > highestKey || n.length >= stepsInBeat && n.clashes() {
					t.Errorf("voice %d has %v over %+v", n.voice+1, n, n.chord)
				}
				if n.key >= deep {
					continue
				}
				apart := (n.key - last.key + 5*octave) % octave
				if n.at < last.at+last.length && last.voice != n.voice && min(n.length, last.length) > 1 && apart != 0 {
					t.Errorf("%v of voice %d muddies %v of voice %d", n, n.voice+1, last, last.voice+1)
				}
				last = n
			}
		}
	})
}

// clashes reports a note that is outside its chord, and a semitone above one that is in it.
func (s struck) clashes() bool {
	inChord := func(key int) bool {
		return slices.ContainsFunc([]int{0, s.chord.third, s.chord.fifth, s.chord.seventh, s.chord.bass - s.chord.root}, func(interval int) bool {
			return (key-s.raised-s.chord.root-interval)%octave == 0
		})
	}
	return !inChord(s.key) && inChord(s.key-1)
}

var blast = cueOf(
	games.Tone{Wave: games.Square, From: 600, To: 900, Length: 0.15, Volume: 0.4},
	games.Tone{Wave: games.Noise, From: 3000, To: 200, Length: 0.3, Volume: 0.55},
	games.Tone{From: 120, To: 40, Length: 0.3, Volume: 0.6},
)

// riot mixes a second with twenty blasts in it.
func riot(m *Mixer, heard func(*Block)) {
	for block := range SampleRate / BlockSize {
		if block%9 == 0 {
			m.Play(blast, block%12, float32(block%3-1))
		}
		heard(m.Mix())
	}
}

func TestEverythingAtOnceAtFullVolumeStaysUnderTheCeilingAndAllocatesNothing(t *testing.T) {
	eachTune(t, func(t *testing.T, tune namedTune, _ *score) {
		m := inSecondSection(t, loud(), tune.Tune, everyMood)
		riot(m, func(block *Block) { staysUnderTheCeiling(t, block[:]) })
		allocations := testenv.Allocations(1, func() { riot(m, func(*Block) {}) })
		if allocations > 0 {
			t.Errorf("%v allocations", allocations)
		}
	})
}

func cpuTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkMixer plays each tune with all the layers that go together, under twenty cues of three tones a second.
func BenchmarkMixer(b *testing.B) {
	for _, tune := range ourTunes() {
		b.Run(tune.name, func(b *testing.B) {
			m := playing(b, atDefault(), tune.Tune)
			m.SetMood(everyMood &^ games.Boss)
			before := cpuTime(b)
			for b.Loop() {
				riot(m, func(*Block) {})
			}
			played := time.Duration(b.N) * (SampleRate / BlockSize * BlockSize) * time.Second / SampleRate
			b.ReportMetric(100*(cpuTime(b)-before).Seconds()/played.Seconds(), "%-of-a-core")
		})
	}
}

// TestWriteTunes writes each tune to the folder in SOUNDS: once through, and then four bars of each mood and of them all.
func TestWriteTunes(t *testing.T) {
	folder := os.Getenv("SOUNDS")
	if folder == "" {
		t.Skip("SOUNDS names no folder")
	}
	eachTune(t, func(t *testing.T, tune namedTune, s *score) {
		m := playing(t, atDefault(), tune.Tune)
		frames := stereo(m, s.seconds(s.steps()))
		for _, mood := range append(slices.Clone(moods), everyMood) {
			m.SetMood(mood)
			frames = append(frames, stereo(m, s.seconds(4*s.barSteps))...)
		}
		if err := os.WriteFile(filepath.Join(folder, tune.name+".wav"), wav(frames), 0o600); err != nil {
			t.Fatal(err)
		}
	})
}

func wav(frames []Frame) []byte {
	const frameBytes, pcmInStereo, frameBytesAndBits = 4, 2<<16 | 1, 16<<16 | 4
	words := func(file []byte, values ...int) []byte {
		for _, value := range values {
			file = binary.LittleEndian.AppendUint32(file, uint32(value))
		}
		return file
	}
	size := frameBytes * len(frames)
	file := append(words([]byte("RIFF"), 36+size), "WAVEfmt "...)
	file = words(append(words(file, 16, pcmInStereo, SampleRate, frameBytes*SampleRate, frameBytesAndBits), "data"...), size)
	for _, f := range frames {
		file = words(file, int(f.Left*math.MaxInt16)&0xFFFF|int(f.Right*math.MaxInt16)<<16)
	}
	return file
}
