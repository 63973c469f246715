package names_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"marquee/internal/names"
)

func TestCleanKeepsWhatIsVisible(t *testing.T) {
	for typed, want := range map[string]string{
		"  Zoe \t Kim\r\n":        "Zoe Kim",
		"Zoe\u0301":               "Zoé",
		"\ufeffМарко\u202e":       "Марко",
		"a\x00b\xff":              "ab",
		"<b>":                     "<b>",
		"=1+1":                    "=1+1",
		"":                        names.Guest,
		"\u200b \u00a0":           names.Guest,
		strings.Repeat("é", 1000): strings.Repeat("é", names.MaxLength),
	} {
		if got := names.Clean(typed); got != want {
			t.Errorf("Clean(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestAPlayerIsANameIgnoringCaseAndSpacing(t *testing.T) {
	for _, pair := range [][2]string{{"Zoe Kim", "zoekim"}, {"МАРКО", " марко"}, {"ŐZ", "o\u030bz"}} {
		if names.Digest(pair[0]) != names.Digest(pair[1]) {
			t.Errorf("%q and %q are different players", pair[0], pair[1])
		}
	}
	if names.Digest("Zoe") == names.Digest("Zoé") {
		t.Error("an accent makes no difference")
	}
}

func TestJoinCodeIgnoresCaseSpacesAndDashes(t *testing.T) {
	for _, typed := range []string{"K7M2-9QXD-4TRB", "k7m29qxd4trb", " k7m2 9qxd–4TRB\n"} {
		if got := names.JoinCode(typed); got != "K7M2-9QXD-4TRB" {
			t.Errorf("JoinCode(%q) = %q", typed, got)
		}
	}
}

func TestNewJoinCodesDifferAndAvoidLookAlikes(t *testing.T) {
	shape := regexp.MustCompile(`^[^01ILOU-]{4}(-[^01ILOU-]{4}){2}$`)
	seen := map[string]bool{}
	for range 200 {
		code := names.NewJoinCode()
		if !shape.MatchString(code) || seen[code] {
			t.Fatalf("bad or repeated code %q", code)
		}
		seen[code] = true
	}
}

func FuzzCleanIsStable(f *testing.F) {
	f.Add(" Zoe\u0301 \x00 K")
	f.Fuzz(func(t *testing.T, typed string) {
		name := names.Clean(typed)
		if !utf8.ValidString(name) || name == "" || utf8.RuneCountInString(name) > names.MaxLength {
			t.Fatalf("Clean(%q) = %q", typed, name)
		}
		if again := names.Clean(name); again != name {
			t.Fatalf("cleaning %q again gave %q", name, again)
		}
	})
}

func FuzzAJoinCodeHasOneSpelling(f *testing.F) {
	f.Add(" k7m2 9qxd–4trb")
	f.Fuzz(func(t *testing.T, typed string) {
		if code := names.JoinCode(typed); names.JoinCode(code) != code || names.JoinCode(strings.ReplaceAll(code, "-", " ")) != code {
			t.Errorf("%q is %q, and then %q", typed, code, names.JoinCode(code))
		}
	})
}
