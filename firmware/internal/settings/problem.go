package settings

import (
	"fmt"
	"strings"
	"unicode"
)

// Cause says what kind of thing is wrong, so that a screen can say it in the owner's language.
type Cause string

// The causes of a Problem.
const (
	Unreadable     Cause = "unreadable" // the whole file
	NotASetting    Cause = "not_a_setting"
	UnknownSection Cause = "unknown_section"
	UnknownKey     Cause = "unknown_key"
	WrongSection   Cause = "wrong_section"
	BadValue       Cause = "bad_value"
	Repeated       Cause = "repeated"
	PinTaken       Cause = "pin_taken"
)

// Problem is a line that could not be used. It never holds a secret.
type Problem struct {
	File       string
	Line       int // from 1; 0 is the file as a whole
	Cause      Cause
	Text       string // the line, as far as it is safe to show
	Detail     string // what is wrong, in English
	Suggestion string // what was probably meant, if anything
}

// Error names the file, the line and the cause on one line.
func (p Problem) Error() string {
	var message strings.Builder
	if p.File != "" {
		message.WriteString(p.File + ": ")
	}
	if p.Line > 0 {
		fmt.Fprintf(&message, "line %d: ", p.Line)
	}
	if p.Text != "" {
		message.WriteString(p.Text + ": ")
	}
	message.WriteString(p.Detail)
	if p.Suggestion != "" {
		fmt.Fprintf(&message, "; did you mean %s?", p.Suggestion)
	}
	return message.String()
}

// elided stands in for text that is secret or too long to show.
const elided = "…"

// excerpt cuts text to what fits on a screen, and keeps control characters out of a terminal.
func excerpt(text string) string {
	const longest = 40
	letters := []rune(text)
	for i, letter := range letters {
		if unicode.IsControl(letter) {
			letters[i] = ' '
		}
	}
	if len(letters) > longest {
		return string(letters[:longest]) + elided
	}
	return string(letters)
}
