// Package password hashes operators' passwords with Argon2id.
package password

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/hex"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// The least and the most characters in a password.
const (
	MinLength = 10
	MaxLength = 200
)

// A new cost needs a new scheme name.
const (
	scheme    = "argon2id-1"
	passes    = 2
	memoryKiB = 19 << 10
	keyBytes  = 32
)

// hashing bounds the memory that a crowd of sign-ins can take.
var hashing = make(chan struct{}, 4)

// Acceptable reports whether a password is of a length that will do.
func Acceptable(password string) bool {
	length := utf8.RuneCountInString(password)
	return MinLength <= length && length <= MaxLength
}

// Hash returns what is stored in a password's place.
func Hash(password string) string { return derive(rand.Text(), password) }

// Matches reports whether a password is the one hashed. It takes as long if there is no hash.
func Matches(hashed, password string) bool {
	salt, _, _ := strings.Cut(strings.TrimPrefix(hashed, scheme+"$"), "$")
	return subtle.ConstantTimeCompare([]byte(derive(salt, password)), []byte(hashed)) == 1
}

func derive(salt, password string) string {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), []byte(salt), passes, memoryKiB, 1, keyBytes)
	return scheme + "$" + salt + "$" + hex.EncodeToString(key)
}
