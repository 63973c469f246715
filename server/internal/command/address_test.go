package command

import (
	"net/url"
	"testing"
)

func FuzzAnOriginTakesAPathAndReadsBackTheSame(f *testing.F) {
	for _, typed := range []string{" scores.example.org/ ", "HTTP://[::1]:8080", "https://user@scores.example.org?x#y", "http://[fe80::1%25eth0]", "x/y"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		var first, again origin
		if first.UnmarshalText([]byte(typed)) != nil || first == "" {
			return
		}
		if err := again.UnmarshalText([]byte(first)); err != nil || again != first {
			t.Errorf("%q gives %q, and that %q: %v", typed, first, again, err)
		}
		if link, err := url.Parse(string(first) + "/link/secret"); err != nil || link.Path != "/link/secret" {
			t.Errorf("%q gives %q, which takes no path: %v", typed, first, err)
		}
	})
}
