// Package decency keeps offensive names off the cabinet's boards.
package decency

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:embed words.txt
var wordList string

var refused = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for line := range strings.Lines(wordList) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			words[word] = true
		}
	}
	return words
})

var digitsAsLetters = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t")

// Offensive reports whether a name holds a refused word in any of the cabinet's languages.
// Only whole words count, so that Assunta may play. Accents count too: they tell
// ordinary words from rude ones.
func Offensive(name string) bool {
	name = strings.ToLower(norm.NFC.String(name))
	return holdsRefused(name) || holdsRefused(digitsAsLetters.Replace(name))
}

func holdsRefused(name string) bool {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	spacedOut := strings.Join(words, "")
	return refused()[spacedOut] || slices.ContainsFunc(words, func(word string) bool { return refused()[word] })
}
