package decency_test

import (
	"testing"

	"marquee/firmware/internal/decency"
)

func TestOffensiveWordsAreRefusedInEveryLanguage(t *testing.T) {
	for _, name := range []string{"SHIT", "big ass", "F U C K", "f.u.c.k", "SH1T", "shit99", "KURVA", "KÖCSÖG", "ko\u0308cso\u0308g", "Il Cazzo", "ПИЧКА", "x-Курва"} {
		if !decency.Offensive(name) {
			t.Errorf("%q was let through", name)
		}
	}
}

func TestOrdinaryNamesAreLetThrough(t *testing.T) {
	for _, name := range []string{"Assunta", "Scunthorpe", "Hancock", "Dick", "Nazim", "Ignazio", "Szarka", "Szár", "Géci", "Fosco", "Figaro", "Курт", "Газменд", "Peder", "R2D2", ""} {
		if decency.Offensive(name) {
			t.Errorf("%q was refused", name)
		}
	}
}

func FuzzARefusedWordIsFoundBesideAnyName(f *testing.F) {
	for _, name := range []string{"", "Assunta", "Курт", "4", "\xff", "o\u0308"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if !decency.Offensive(name+" KURVA") || !decency.Offensive("sh1t-"+name) {
			t.Errorf("%q hides a refused word", name)
		}
		if decency.Offensive(name) != decency.Offensive(" "+name+" ") {
			t.Errorf("spaces round %q change the verdict", name)
		}
	})
}
