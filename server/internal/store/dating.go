package store

import (
	"time"

	"marquee/internal/wire"
)

// agreement is how near a cabinet's trusted time must be to the server's
// reckoning for it to be preferred. It is free of the upload's own delay.
const agreement = time.Minute

// dawn precedes every cabinet; an earlier time is that of a clock never set.
var dawn = time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli()

// dating is when something happened, in Unix milliseconds: the best guess, and
// what is certain.
type dating struct{ played, earliest, latest int64 }

// date places a stamp in time, given the cabinet's stamp of the moment that the
// server knows as received.
func date(stamp, now wire.Stamp, received int64) dating {
	within := func(t int64) int64 { return min(max(t, dawn), received) }
	exactly := func(t int64) dating { return dating{within(t), within(t), within(t)} }
	if stamp.Boot == now.Boot {
		reckoned := received - (now.Uptime - stamp.Uptime)
		if stamp.Trusted && max(stamp.Time-reckoned, reckoned-stamp.Time) < agreement.Milliseconds() {
			return exactly(stamp.Time)
		}
		return exactly(reckoned)
	}
	if stamp.Trusted && stamp.Time >= dawn && stamp.Time <= received {
		return exactly(stamp.Time)
	}
	// An earlier boot ended before this one began.
	d := dating{played: stamp.Time, earliest: within(stamp.Earliest), latest: within(received - now.Uptime)}
	if d.earliest > d.latest {
		d.earliest = dawn
	}
	if d.played < d.earliest || d.played > d.latest {
		d.played = d.latest
	}
	return d
}
