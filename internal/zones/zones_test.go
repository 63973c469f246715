package zones_test

import (
	"strings"
	"testing"
	"time"

	"marquee/internal/zones"
)

func TestAZoneIsFoundInAnyCaseAndSpacingOrSuggestedByItsCity(t *testing.T) {
	type answer struct {
		name  string
		found bool
	}
	for typed, want := range map[string]answer{
		"america / new york": {"America/New_York", true},
		"utc":                {"UTC", true},
		"Budapest":           {"Europe/Budapest", false},
		"Europe/./Budapest":  {"Europe/Budapest", false},
		"Local":              {},
		"":                   {},
	} {
		if name, found := zones.Find(typed); (answer{name, found}) != want {
			t.Errorf("%q: got %q, %t", typed, name, found)
		}
	}
}

func TestEveryZoneLoads(t *testing.T) {
	for _, name := range zones.All() {
		if _, err := time.LoadLocation(name); err != nil {
			t.Error(err)
		}
	}
}

func FuzzWhatIsFoundOrSuggestedIsFoundAsItself(f *testing.F) {
	f.Add("america / argentina / buenos aires")
	f.Add("Etc/GMT+5")
	f.Fuzz(func(t *testing.T, typed string) {
		name, found := zones.Find(typed)
		if name == "" && !found {
			return
		}
		if again, found := zones.Find(strings.ToUpper(name)); !found || again != name {
			t.Errorf("%q gives %q, and that %q", typed, name, again)
		}
	})
}
