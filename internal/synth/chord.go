package synth

import (
	"fmt"
	"strings"
)

// chord is a root and the notes above it, all in semitones.
type chord struct {
	root, bass int // above C
	shape
}

// shape is a chord's third, fifth and seventh, or what stands in for each.
type shape struct{ third, fifth, seventh int }

const octave = 12

var shapes = map[string]shape{
	"": {4, 7, octave}, "m": {3, 7, octave}, "dim": {3, 6, octave}, "aug": {4, 8, octave},
	"sus2": {2, 7, octave}, "sus4": {5, 7, octave},
	"6": {4, 7, 9}, "m6": {3, 7, 9}, "7": {4, 7, 10}, "m7": {3, 7, 10}, "maj7": {4, 7, 11}, "m7b5": {3, 6, 10},
}

// cutLetter reads a name such as C, F# or Bb from the start of a word, as semitones above C.
func cutLetter(word string) (semitones int, rest string, ok bool) {
	if word == "" || word[0] < 'A' || word[0] > 'G' {
		return 0, word, false
	}
	semitones, rest = strings.IndexByte("C D EF G A B", word[0]), word[1:]
	after, sharp := strings.CutPrefix(rest, "#")
	if sharp {
		return semitones + 1, after, true
	}
	after, flat := strings.CutPrefix(rest, "b")
	if flat {
		return semitones - 1, after, true
	}
	return semitones, rest, true
}

// keyOf reads a note such as F#3, as semitones above C0.
func keyOf(word string) (key int, ok bool) {
	semitones, rest, ok := cutLetter(word)
	if !ok || len(rest) != 1 || rest[0] < '0' || rest[0] > '8' {
		return 0, false
	}
	return semitones + octave*int(rest[0]-'0'), true
}

func hertzOf(key int) float32 {
	const a4 = 57
	return 440 * exp2(float32(key-a4)/octave)
}

func readChord(word string) (chord, error) {
	name, under, slashed := strings.Cut(word, "/")
	root, kind, named := cutLetter(name)
	s, known := shapes[kind]
	bass, rest, fine := root, "", true
	if slashed {
		bass, rest, fine = cutLetter(under)
	}
	if !named || !known || !fine || rest != "" {
		return chord{}, fmt.Errorf("%q is not a chord", word)
	}
	return chord{root, bass, s}, nil
}

// above returns the first key from floor upwards that has the same name as another.
func above(floor, key int) int { return floor + ((key-floor)%octave+octave)%octave }

// keys appends those that a degree stands for, when the chord is raised by some semitones and built on a floor.
func (c chord) keys(keys []int, degree byte, raised, floor int) []int {
	root := above(floor, c.root+raised)
	switch degree {
	case '0':
		return append(keys, above(floor, c.bass+raised))
	case '3':
		return append(keys, root+c.third)
	case '5':
		return append(keys, root+c.fifth)
	case '7':
		return append(keys, root+c.seventh)
	case '8':
		return append(keys, root+octave)
	case 'x': // within one octave, each note has little way to go to the next chord. A seventh replaces the root, which the bass has.
		return append(keys, above(floor, root+c.third), above(floor, root+c.fifth), above(floor, root+c.seventh))
	}
	return append(keys, root)
}
