package synth

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const mostSteps = 1 << 14 // in one part: half an hour at a usual tempo

var errTooLong = fmt.Errorf("it has more than %d steps", mostSteps)

// pattern is a voice's part, step by step.
type pattern struct {
	steps []step
	bars  []int // the steps before which a "|" stands
}

type step struct {
	hit    *hit  // what sounds, or nil in a rest
	left   int32 // steps until it ends, with this one
	starts bool
}

// hit is what one word plays.
type hit struct {
	items   []item
	chordal bool // some of it depends on the chord
}

// item is a drum, a degree of the chord, or else a note.
type item struct {
	drum, degree byte
	key          int // of a note, or the semitones by which a degree is moved
	accent       float32
}

var spacer = strings.NewReplacer("|", " | ", "[", " [ ", "]", " ]")

func readPattern(text string) (*pattern, error) {
	r := reader{hits: map[string]*hit{}}
	for word := range strings.FieldsSeq(spacer.Replace(text)) {
		if err := r.read(word); err != nil {
			return nil, fmt.Errorf("step %d: %w", len(r.steps)+1, err)
		}
	}
	switch {
	case len(r.open) > 0:
		return nil, errors.New("a [ is never closed")
	case len(r.steps) == 0:
		return nil, errors.New("it has no steps")
	}
	left := int32(0)
	for i := len(r.steps) - 1; i >= 0; i-- {
		left++
		r.steps[i].left = left
		if r.steps[i].starts {
			left = 0
		}
	}
	return &pattern{r.steps, r.bars}, nil
}

type reader struct {
	pattern
	open []int // the steps at which brackets were opened
	hits map[string]*hit
}

func (r *reader) read(word string) error {
	switch {
	case word == "|":
		r.bars = append(r.bars, len(r.steps))
		return nil
	case word == "[":
		r.open = append(r.open, len(r.steps))
		return nil
	case word[0] == ']':
		return r.repeat(word)
	}
	name, count, counted := strings.Cut(word, ":")
	length := 1
	if counted {
		length, _ = strconv.Atoi(count) // what is no number is 0
	}
	if length < 1 {
		return fmt.Errorf("%q has no length after its colon", word)
	}
	if length > mostSteps-len(r.steps) {
		return errTooLong
	}
	next, err := r.stepOf(name)
	for range length {
		r.steps, next.starts = append(r.steps, next), false
	}
	if err != nil {
		r.steps = r.steps[:len(r.steps)-length]
	}
	return err
}

func (r *reader) stepOf(name string) (step, error) {
	if name == "-" && len(r.steps) > 0 {
		return step{hit: r.steps[len(r.steps)-1].hit}, nil
	}
	if name == "-" || name == "." || r.hits[name] != nil {
		return step{hit: r.hits[name], starts: true}, nil
	}
	h, err := readHit(name)
	r.hits[name] = h
	return step{hit: h, starts: true}, err
}

func (r *reader) repeat(word string) error {
	times, _ := strconv.Atoi(strings.TrimPrefix(word, "]*")) // what is no number is 0
	if len(r.open) == 0 || times < 1 {
		return fmt.Errorf("%q does not end a repeat such as [k h]*4", word)
	}
	body := r.steps[r.open[len(r.open)-1]:]
	r.open = r.open[:len(r.open)-1]
	if times > mostSteps || len(r.steps)+(times-1)*len(body) > mostSteps {
		return errTooLong
	}
	for range times - 1 {
		r.steps = append(r.steps, body...)
	}
	return nil
}

func readHit(word string) (*hit, error) {
	h := new(hit)
	for name := range strings.SplitSeq(word, "+") {
		name, accent := cutAccent(name)
		s, ok := readItem(name)
		if !ok {
			return nil, fmt.Errorf("%q is not a note, a drum, a part of the chord, - or a full stop", word)
		}
		s.accent = accent
		h.items, h.chordal = append(h.items, s), h.chordal || s.degree != 0
	}
	return h, nil
}

func cutAccent(word string) (name string, accent float32) {
	name, soft := strings.CutSuffix(word, "?")
	if soft {
		return name, 0.5
	}
	name, loud := strings.CutSuffix(word, "!")
	if loud {
		return name, 1.4
	}
	return word, 1
}

func readItem(name string) (s item, ok bool) {
	if len(name) == 1 && kit[name[0]] != nil {
		return item{drum: name[0]}, true
	}
	degree := strings.TrimRight(name, "',")
	if len(degree) == 1 && strings.ContainsAny(degree, "013578x") {
		return item{degree: name[0], key: octave * (strings.Count(name, "'") - strings.Count(name, ","))}, true
	}
	s.key, ok = keyOf(name)
	return s, ok
}
