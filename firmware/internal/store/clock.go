package store

import (
	"context"
	"time"

	"marquee/internal/database"
	"marquee/internal/wire"
)

// tolerance is how far a trusted clock may be off before it is corrected.
const tolerance = 5 * time.Second

// boot places one power-on of the machine in time, in Unix milliseconds.
type boot struct {
	started  int64
	earliest int64
	trusted  bool
}

func (b *boot) columns() []any { return []any{&b.started, &b.earliest, &b.trusted} }

func (b *boot) stamp(id string, uptime int64) wire.Stamp {
	return wire.Stamp{Boot: id, Uptime: uptime, Time: b.started + uptime, Earliest: b.earliest + uptime, Trusted: b.trusted}
}

// Now returns the time, and whether NTP, the server or the owner has vouched
// for it in this boot. It never waits, so the frame loop may call it.
func (s *Store) Now() (now time.Time, trusted bool) {
	if system, set := s.machine.Clock(); set {
		return system, true
	}
	stamp := s.stampNow()
	return time.UnixMilli(stamp.Time), stamp.Trusted
}

// SetTime takes the time from the owner or the server, and corrects what has
// been recorded in this boot. It leaves the system's clock alone.
func (s *Store) SetTime(ctx context.Context, now time.Time) error {
	return s.write(ctx, func(tx database.Session) error { return s.trust(tx, now) })
}

// trust takes a time for true, unless NTP knows better.
func (s *Store) trust(tx database.Session, now time.Time) error {
	if system, set := s.machine.Clock(); set {
		now = system
	}
	started := now.UnixMilli() - s.machine.Uptime().Milliseconds()
	known, err := s.loadBoot(tx)
	if err != nil || known.trusted && max(started-known.started, known.started-started) < tolerance.Milliseconds() {
		return err
	}
	for _, correction := range []string{
		`UPDATE boots SET started = $1, earliest = $1, trusted = TRUE WHERE id = $2`,
		`UPDATE scores SET time = $1 + uptime WHERE boot = $2`,
		`UPDATE books SET time = $1 + uptime WHERE boot = $2`,
	} {
		if err := tx.Exec(correction, started, s.machine.BootID); err != nil {
			return err
		}
	}
	_, err = s.loadBoot(tx)
	return err
}

// enterBoot estimates when a new boot began: by the system's clock, but never
// before the last boot was last seen alive.
func (s *Store) enterBoot(tx database.Session) error {
	system, _ := s.machine.Clock()
	err := tx.Exec(`
		WITH last AS (SELECT earliest + uptime AS ended FROM boots ORDER BY rowid DESC LIMIT 1)
		INSERT INTO boots (id, started, earliest, trusted, uptime)
		SELECT $1, max($2, ended), ended, FALSE, 0 FROM (SELECT coalesce(max(ended), 0) AS ended FROM last)
		WHERE TRUE ON CONFLICT DO NOTHING`,
		s.machine.BootID, system.UnixMilli()-s.machine.Uptime().Milliseconds())
	if err == nil {
		_, err = s.loadBoot(tx)
	}
	return err
}

// loadBoot reads this boot afresh, since another process may have set the time.
func (s *Store) loadBoot(tx database.Session) (boot, error) {
	known, err := database.One(tx, (*boot).columns, `SELECT started, earliest, trusted FROM boots WHERE id = $1`, s.machine.BootID)
	if err == nil {
		s.boot.Store(&known)
	}
	return known, err
}

func (s *Store) stampNow() wire.Stamp {
	return s.boot.Load().stamp(s.machine.BootID, s.machine.Uptime().Milliseconds())
}

// stamp dates what a transaction is about to record.
func (s *Store) stamp(tx database.Session) (wire.Stamp, error) {
	_, err := s.loadBoot(tx)
	if system, set := s.machine.Clock(); err == nil && set {
		err = s.trust(tx, system)
	}
	if err != nil {
		return wire.Stamp{}, err
	}
	stamp := s.stampNow()
	return stamp, tx.Exec(`UPDATE boots SET uptime = $1 WHERE id = $2`, stamp.Uptime, stamp.Boot)
}
