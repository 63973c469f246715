package password_test

import (
	"strings"
	"testing"

	"marquee/server/internal/password"
)

const typed = "a long passwórd"

func TestAPasswordMatchesItsOwnHashHoweverItsAccentsAreComposed(t *testing.T) {
	hashed := password.Hash(typed)
	if !password.Matches(hashed, "a long passwo\u0301rd") || password.Matches(hashed, "a long password") || password.Hash(typed) == hashed {
		t.Errorf("the hash is %s", hashed)
	}
}

func FuzzNoDamagedHashMatches(f *testing.F) {
	hashed := password.Hash(typed)
	for _, stored := range []string{"", "argon2id-1$$", hashed[:len(hashed)-1], hashed + "$", strings.Replace(hashed, "-1$", "-2$", 1)} {
		f.Add(stored)
	}
	f.Fuzz(func(t *testing.T, stored string) {
		if password.Matches(stored, "") || len(stored) != len(hashed) && password.Matches(stored, typed) {
			t.Errorf("%q matches", stored)
		}
	})
}
