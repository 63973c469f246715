package store

import (
	"context"
	"math/bits"
	"slices"
	"time"

	"marquee/internal/database"
	"marquee/internal/wire"
)

// A fault or its cure is reported at once. So that an idle cabinet hardly writes, readings
// that have moved to another step wait for driftInterval, and any others for steadyInterval.
const (
	driftInterval  = time.Hour
	steadyInterval = 24 * time.Hour
)

// steps rounds the readings to tens of degrees, and to halvings of the free space down to 100 MB.
// The server's warnings begin on the edge of a step.
func steps(health wire.Health) [2]int {
	return [2]int{health.Celsius / 10, bits.Len64(uint64(health.FreeBytes / 100e6))}
}

// healthReport is the condition that was last put in the outbox.
type healthReport struct {
	wire.Health
	Boot   string `json:"boot"`
	Uptime int64  `json:"uptime"`
}

func (r healthReport) isNewsAfter(last healthReport) bool {
	if r.Boot != last.Boot || r.UnderVoltage != last.UnderVoltage || !slices.Equal(r.Faults, last.Faults) {
		return true
	}
	age := time.Duration(r.Uptime-last.Uptime) * time.Millisecond
	return age >= steadyInterval || age >= driftInterval && steps(r.Health) != steps(last.Health)
}

// ReportHealth tells the server of the cabinet's condition. Call it as often as
// you like: it makes a record only of news.
func (s *Store) ReportHealth(ctx context.Context, health wire.Health) error {
	now := healthReport{health, s.machine.BootID, s.machine.Uptime().Milliseconds()}
	return s.write(ctx, func(tx database.Session) error {
		if last, err := kept[healthReport](tx, healthKey); err != nil || !now.isNewsAfter(last) {
			return err
		}
		stamp, err := s.stamp(tx)
		if err != nil {
			return err
		}
		if err := keep(tx, healthKey, now); err != nil {
			return err
		}
		return post(tx, wire.NewID(), stamp, wire.Record{Health: &health})
	})
}
