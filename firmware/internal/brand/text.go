package brand

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"marquee/display"
	"marquee/firmware/internal/settings"
	"marquee/games/textfile"
	"marquee/internal/names"
)

const (
	maxTextBytes  = 16 << 10
	maxNameLength = 40 // as the cabinet's own
	maxProblems   = 10
)

// Text is what brand.txt says.
type Text struct {
	Name     string        // empty for the cabinet's own
	LogoOnly bool          // the name is "none"
	Accent   display.Color // light enough to read; zero for the usual one
}

// ReadText reads brand.txt, if there is one. canShow says whether the font has a letter.
func (f Files) ReadText(canShow func(rune) bool) (text Text, problems []error) {
	if f.text == "" {
		return text, nil
	}
	file, err := textfile.Read(f.folder, f.text, maxTextBytes)
	if err != nil {
		return text, []error{err}
	}
	lines, err := textfile.Lines(file)
	if err != nil {
		return text, []error{named(f.text, err)}
	}
	for i, line := range lines {
		err := text.take(settings.Tidy(line), canShow)
		if err != nil && len(problems) < maxProblems {
			problems = append(problems, named(f.text, textfile.Errorf(i+1, "%v", err)))
		}
	}
	return text, problems
}

func (t *Text) take(line string, canShow func(rune) bool) error {
	colour, valid := parseHex(line)
	if valid && len(line) >= len("RRGGBB") { // alone on its line, it is no comment
		t.Accent = Readable(colour)
		return nil
	}
	if line == "" || strings.ContainsAny(line[:1], "#;[") {
		return nil
	}
	key, value, found := settings.Pair(line)
	key = strings.ToLower(strings.TrimSpace(key))
	words := strings.FieldsFunc(key, func(r rune) bool { return strings.ContainsRune(" _-", r) })
	switch {
	case !found:
		return errors.New(`write "name = Your name" or "accent = #FF8800", and start a comment with #`)
	case key == "name":
		return t.takeName(value, canShow)
	case slices.Contains([]string{"accent", "colour", "color", "accentcolour", "accentcolor"}, strings.Join(words, "")):
		return t.takeAccent(value)
	}
	return fmt.Errorf("there is no key %.20q; there are name and accent", key)
}

func (t *Text) takeName(value string, canShow func(rune) bool) error {
	name := names.Line(value, len(value))
	lacking := strings.IndexFunc(name, func(r rune) bool { return !canShow(r) })
	switch {
	case name == "":
	case strings.EqualFold(name, "none"):
		t.Name, t.LogoOnly = "", true
	case utf8.RuneCountInString(name) > maxNameLength:
		return fmt.Errorf("the name has more than %d characters", maxNameLength)
	case lacking >= 0:
		letter, _ := utf8.DecodeRuneInString(name[lacking:])
		return fmt.Errorf("the cabinet's font has no %U; leave it out, or put the name in a logo", letter)
	default:
		t.Name, t.LogoOnly = name, false
	}
	return nil
}

func (t *Text) takeAccent(value string) error {
	if value == "" {
		return nil
	}
	colour, valid := parseColour(value)
	if !valid {
		return fmt.Errorf("%.20q is no colour; write it as #FF8800, as 255, 136, 0 or by an English name such as orange", value)
	}
	t.Accent = Readable(colour)
	return nil
}
