// Package system is the cabinet's side of the machine that it runs on: it reports to systemd, reads
// the notices that root's programs leave for the screen, and asks root's helper for what an
// unprivileged process may not do. On a desktop, where none of these exist, it does no harm.
package system

import (
	"log/slog"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// Supervisor tells systemd that the frame loop lives. It belongs to the frame loop's goroutine.
type Supervisor struct {
	interval time.Duration // zero when nothing watches
	fed      time.Time
	sending  chan struct{} // holds a token while a report is on its way
}

// NewSupervisor reads the watchdog's period from the environment.
func NewSupervisor() *Supervisor {
	period, err := daemon.SdWatchdogEnabled(false)
	if err != nil {
		slog.Warn("the watchdog is not fed", "error", err)
	}
	return &Supervisor{interval: period / 8, sending: make(chan struct{}, 1)}
}

// Ready says that the store is open and the frame loop turns, with or without a screen. It is also
// what makes a boot good: an update on trial is kept only if this was said and then held.
func (s *Supervisor) Ready() { notify(daemon.SdNotifyReady) }

// Alive feeds the watchdog. The frame loop calls it on every turn; it never waits.
func (s *Supervisor) Alive() {
	if s.interval == 0 || time.Since(s.fed) < s.interval {
		return
	}
	s.fed = time.Now()
	select {
	case s.sending <- struct{}{}:
		go func() {
			notify(daemon.SdNotifyWatchdog)
			<-s.sending
		}()
	default:
	}
}

func notify(state string) {
	if _, err := daemon.SdNotify(false, state); err != nil {
		slog.Warn("systemd was not told", "state", state, "error", err)
	}
}
