package synth

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"marquee/games"
)

const (
	slowestTempo, fastestTempo = 30, 400
	stepsInBeat, mostBeats     = 4, 16
)

// score is a tune made ready to play.
type score struct {
	tune       *games.Tune
	stepLength int // frames
	barSteps   int
	swing      int // frames
	voices     []voice
	order      []turn
}

type voice struct {
	*games.Voice
	patch patch
	floor int
}

// turn is one playing of a section.
type turn struct {
	*section
	raised int // semitones
}

type section struct {
	name   string
	chords []chord    // for each step
	parts  []*pattern // for each voice; nil where it rests
}

// Check returns why a tune cannot be played, or nil.
func Check(tune *games.Tune) error {
	_, err := newScore(tune)
	return err
}

func newScore(tune *games.Tune) (*score, error) {
	switch {
	case tune.Tempo < slowestTempo || tune.Tempo > fastestTempo:
		return nil, fmt.Errorf("the tempo %d is not from %d to %d", tune.Tempo, slowestTempo, fastestTempo)
	case tune.Beats < 0 || tune.Beats > mostBeats:
		return nil, fmt.Errorf("a bar cannot have %d beats, only 1 to %d", tune.Beats, mostBeats)
	case len(tune.Voices) == 0:
		return nil, errors.New("the tune has no voices")
	}
	s := &score{tune: tune, stepLength: SampleRate * 60 / stepsInBeat / tune.Tempo, barSteps: stepsInBeat * cmp.Or(tune.Beats, 4)}
	s.swing = int(within(tune.Swing, 0, 0.5) * float32(s.stepLength))
	sections, err := s.readSections()
	if err != nil {
		return nil, err
	}
	for i := range tune.Voices {
		if err := s.readVoice(i, sections); err != nil {
			return nil, fmt.Errorf("voice %d: %w", i+1, err)
		}
	}
	whole := sections[""]
	if len(tune.Sections) == 0 {
		longest := slices.MaxFunc(whole.parts, func(a, b *pattern) int { return len(a.steps) - len(b.steps) })
		whole.chords, s.order = slices.Repeat([]chord{{shape: shapes[""]}}, len(longest.steps)), []turn{{section: whole}}
	}
	return s, s.readOrder(sections)
}

// readSections gives a tune that names no section a single one, whose length its voices decide.
func (s *score) readSections() (map[string]*section, error) {
	voices := len(s.tune.Voices)
	if len(s.tune.Sections) == 0 {
		return map[string]*section{"": {parts: make([]*pattern, voices)}}, nil
	}
	sections := map[string]*section{}
	for _, name := range slices.Sorted(maps.Keys(s.tune.Sections)) {
		chords, err := s.readChords(s.tune.Sections[name])
		if err != nil {
			return nil, fmt.Errorf("section %s: %w", name, err)
		}
		sections[name] = &section{name: name, chords: chords, parts: make([]*pattern, voices)}
	}
	return sections, nil
}

func (s *score) readChords(text string) (chords []chord, err error) {
	for bar := range strings.FieldsSeq(strings.ReplaceAll(text, "|", " ")) {
		names := strings.Split(bar, ",")
		for at := range s.barSteps {
			c, err := readChord(names[at*len(names)/s.barSteps])
			if err != nil {
				return nil, err
			}
			chords = append(chords, c)
		}
	}
	if len(chords) == 0 {
		return nil, errors.New("it has no chords")
	}
	return chords, nil
}

// plain is the instrument of a voice that names only a wave. Its fade overlaps the next note, which joins them into a line.
func plain(wave games.Wave) *games.Instrument {
	return &games.Instrument{Wave: wave, Decay: 0.12, Sustain: 0.6, Release: 0.04, Hall: 0.1}
}

func (s *score) readVoice(i int, sections map[string]*section) error {
	v := &s.tune.Voices[i]
	floor, ok := keyOf(cmp.Or(v.Lowest, "C3"))
	if !ok {
		return fmt.Errorf("its lowest note %q is not a note", v.Lowest)
	}
	s.voices = append(s.voices, voice{v, newPatch(*cmp.Or(v.Instrument, plain(v.Wave))), floor})
	for _, names := range slices.Sorted(maps.Keys(v.Parts)) {
		part, err := readPattern(v.Parts[names])
		if err == nil {
			err = assign(part, i, names, sections)
		}
		if err != nil {
			return fmt.Errorf("in %s: %w", names, err)
		}
	}
	if v.Steps == "" && len(v.Parts) > 0 {
		return nil
	}
	usual, err := readPattern(v.Steps)
	for _, section := range sections {
		section.parts[i] = cmp.Or(section.parts[i], usual)
	}
	return err
}

func assign(part *pattern, voice int, names string, sections map[string]*section) error {
	if strings.TrimSpace(names) == "" {
		return errors.New("a part names no section")
	}
	for name := range strings.FieldsSeq(names) {
		section := sections[name]
		switch {
		case section == nil:
			return fmt.Errorf("there is no section %q", name)
		case section.parts[voice] != nil:
			return fmt.Errorf("the section %q has two parts", name)
		default:
			section.parts[voice] = part
		}
	}
	return nil
}

func (s *score) readOrder(sections map[string]*section) error {
	for word := range strings.FieldsSeq(strings.ReplaceAll(s.tune.Order, "|", " ")) {
		next := turn{section: sections[word]}
		sign := strings.LastIndexAny(word, "+-")
		if next.section == nil && sign > 0 {
			raised, err := strconv.ParseInt(word[sign:], 10, 8)
			if err == nil {
				next = turn{sections[word[:sign]], int(raised)}
			}
		}
		if next.section == nil {
			return fmt.Errorf("the order names %q, which is no section", word)
		}
		s.order = append(s.order, next)
	}
	if len(s.order) == 0 {
		return errors.New("the tune has sections, but no order")
	}
	return nil
}

// heardIn reports whether the voice plays in a mood.
func (v *voice) heardIn(mood games.Mood) bool {
	return (v.When == 0 || mood&v.When != 0) && mood&v.Unless == 0
}
