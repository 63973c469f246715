package names

import (
	"crypto/rand"
	"slices"
	"strings"
	"unicode"
)

const (
	// codeLetters is base 32 less I, L, O and U, which people misread.
	codeLetters = "234567ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength  = 12
	codeGroup   = 4
)

// JoinCode returns a join code in its one spelling, such as K7M2-9QXD-4TRB,
// whatever case, spaces and dashes it was typed with.
func JoinCode(typed string) string {
	bare := []rune(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed))
	var groups []string
	for group := range slices.Chunk(bare, codeGroup) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// NewJoinCode returns a random join code, of about 57 bits.
func NewJoinCode() string { return JoinCode(RandomCode(codeLength)) }

// RandomCode returns length random characters that are easy to read and type.
func RandomCode(length int) string {
	code := make([]byte, 0, length)
	for len(code) < length {
		for _, letter := range []byte(rand.Text()) {
			if len(code) < length && strings.IndexByte(codeLetters, letter) >= 0 {
				code = append(code, letter)
			}
		}
	}
	return string(code)
}
