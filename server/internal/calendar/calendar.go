// Package calendar knows a venue's days, weeks and opening hours.
package calendar

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"marquee/internal/zones"
)

const minutesInHour = 60

// LatestDayStart is the latest hour at which a day may begin. Worldwide counts on it.
const LatestDayStart = 12

// Zone is a time zone. Its zero value is UTC.
type Zone struct{ location *time.Location }

// loaded spares each row of a query the parsing of its zone's file.
var loaded sync.Map

// LoadZone finds a zone by its IANA name, such as Europe/Budapest, in any case and spacing.
func LoadZone(typed string) (Zone, error) {
	if known, ok := loaded.Load(typed); ok {
		return known.(Zone), nil
	}
	name, found := zones.Find(typed)
	if !found {
		return Zone{}, fmt.Errorf("there is no time zone %.60q; give one such as %s", typed, cmp.Or(name, "Europe/Budapest"))
	}
	location, err := time.LoadLocation(name)
	if err == nil {
		loaded.Store(name, Zone{location})
	}
	return Zone{location}, err
}

// UnmarshalText reads a zone from a command line.
func (z *Zone) UnmarshalText(name []byte) (err error) {
	*z, err = LoadZone(string(name))
	return err
}

// Scan reads a zone from a database.
func (z *Zone) Scan(name any) error { return z.UnmarshalText(fmt.Append(nil, name)) }

func (z Zone) String() string { return z.Location().String() }

// Location returns the zone as the time package has it.
func (z Zone) Location() *time.Location {
	if z.location == nil {
		return time.UTC
	}
	return z.location
}

// In returns a moment as the zone's clocks show it.
func (z Zone) In(moment time.Time) time.Time { return moment.In(z.Location()) }

// Calendar is how one venue counts time.
type Calendar struct {
	Zone Zone
	// DayStart is the hour at which a day begins, so that a night is one day.
	DayStart int
	// Opens and Closes are minutes after midnight. If they are equal, the venue never closes.
	Opens, Closes int
}

// Day returns the start of the day that a moment lies in.
func (c Calendar) Day(moment time.Time) time.Time {
	local := c.Zone.In(moment)
	if start := c.On(local, 0); !start.After(moment) {
		return start
	}
	return c.On(local, -1)
}

// On returns the start of the day that is so many days after a date.
func (c Calendar) On(date time.Time, later int) time.Time {
	year, month, day := date.Date()
	return time.Date(year, month, day+later, c.DayStart, 0, 0, 0, c.Zone.Location())
}

// Week returns the start of the Monday of the week that a moment lies in.
func (c Calendar) Week(moment time.Time) time.Time {
	day := c.Day(moment)
	return c.On(day, -(int(day.Weekday())+6)%7)
}

// IsOpen reports whether a moment lies in the opening hours, which may cross midnight.
func (c Calendar) IsOpen(moment time.Time) bool {
	local := c.Zone.In(moment)
	minute := local.Hour()*minutesInHour + local.Minute()
	if c.Opens < c.Closes {
		return c.Opens <= minute && minute < c.Closes
	}
	return minute >= c.Opens || minute < c.Closes
}

// Misses reports whether a cabinet last seen at one time is missed at another:
// whether it has been silent for a while, and the venue open for as long.
func (c Calendar) Misses(seen, now time.Time, while time.Duration) bool {
	return now.Sub(seen) > while && c.IsOpen(now) && c.IsOpen(now.Add(-while))
}

// Worldwide returns when a date such as 2030-06-01 is today in some venue: from its
// start in the farthest east, to its end in the farthest west where days start at noon.
func Worldwide(date string) (begins, ends time.Time, ok bool) {
	day, err := time.Parse(time.DateOnly, date)
	return day.Add(-14 * time.Hour), day.Add(48 * time.Hour), err == nil
}
