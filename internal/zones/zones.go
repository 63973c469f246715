// Package zones knows the names of time zones, so that cabinet and server take
// the same ones on every system.
package zones

import (
	_ "embed"
	"path"
	"strings"
	"sync"
	_ "time/tzdata" // so that every name loads on a system that has no zone files
)

//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var list string

// All returns every zone's name, sorted. Callers must not change the slice.
var All = sync.OnceValue(func() []string { return strings.Fields(list) })

// Find returns the zone that was typed, in any case and spacing. Failing that, it
// returns a zone of the same city to suggest, if there is one.
func Find(typed string) (name string, found bool) {
	typed = strings.Join(strings.Fields(strings.ReplaceAll(typed, "/", " / ")), "_")
	typed = strings.ReplaceAll(typed, "_/_", "/")
	for _, zone := range All() {
		if strings.EqualFold(zone, typed) {
			return zone, true
		}
		if strings.EqualFold(path.Base(zone), path.Base(typed)) {
			name = zone
		}
	}
	return name, false
}
