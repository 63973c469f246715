package calendar_test

import (
	"testing"
	"time"

	"marquee/internal/zones"
	"marquee/server/internal/calendar"
)

const layout = "Mon 2 Jan 2006 15:04 MST"

func budapest(t *testing.T, text string) (calendar.Calendar, time.Time) {
	t.Helper()
	zone, err := calendar.LoadZone(" Europe/Budapest ")
	if err != nil {
		t.Fatal(err)
	}
	moment, err := time.ParseInLocation(layout, text, zone.Location())
	if err != nil {
		t.Fatal(err)
	}
	return calendar.Calendar{Zone: zone, DayStart: 5, Opens: 18 * 60, Closes: 2 * 60}, moment.UTC()
}

func TestANightBelongsToTheDayBefore(t *testing.T) {
	for moment, want := range map[string][2]string{
		"Sun 31 Mar 2030 04:59 CEST": {"Sat 30 Mar 2030 05:00 CET", "Mon 25 Mar 2030 05:00 CET"},
		"Mon 1 Apr 2030 04:59 CEST":  {"Sun 31 Mar 2030 05:00 CEST", "Mon 25 Mar 2030 05:00 CET"},
		"Mon 1 Apr 2030 05:00 CEST":  {"Mon 1 Apr 2030 05:00 CEST", "Mon 1 Apr 2030 05:00 CEST"},
	} {
		venue, at := budapest(t, moment)
		if got := [2]string{venue.Day(at).Format(layout), venue.Week(at).Format(layout)}; got != want {
			t.Errorf("%s lies in the day and week of %q", moment, got)
		}
	}
}

func TestACabinetIsMissedOnlyWellIntoOpeningHours(t *testing.T) {
	for clock, want := range map[string]bool{"12:00": false, "18:05": false, "18:11": true, "01:59": true, "02:00": false} {
		venue, now := budapest(t, "Mon 1 Apr 2030 "+clock+" CEST")
		if got := venue.Misses(now.Add(-24*time.Hour), now, 10*time.Minute); got != want {
			t.Errorf("missed at %s: %t", clock, got)
		}
	}
}

func TestOnlyRealZonesLoad(t *testing.T) {
	for name, real := range map[string]bool{"America/New York": true, "UTC": true, "europe/rome": true, "Europe//Rome": false, "": false, "Local": false, "Mars/Olympus": false, "../zone": false} {
		if _, err := calendar.LoadZone(name); (err == nil) != real {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestADateIsOverWorldwideOnlyOnceItIsOverInEveryVenue(t *testing.T) {
	begins, ends, _ := calendar.Worldwide("2030-06-01")
	date := time.Date(2030, time.June, 1, 0, 0, 0, 0, time.UTC)
	for _, name := range zones.All() {
		zone, err := calendar.LoadZone(name)
		early, late := calendar.Calendar{Zone: zone}, calendar.Calendar{Zone: zone, DayStart: calendar.LatestDayStart}
		if err != nil || early.On(date, 0).Before(begins) || late.On(date, 1).After(ends) {
			t.Errorf("%s has it from %s to %s: %v", name, early.On(date, 0), late.On(date, 1), err)
		}
	}
}
