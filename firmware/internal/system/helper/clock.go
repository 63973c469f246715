package helper

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"marquee/firmware/internal/settings"
)

// At boot, systemd moves the clock forward to the later of these two files' times.
const (
	buildTimeFile = "usr/lib/clock-epoch"
	savedTimeFile = "var/lib/systemd/timesync/clock"
)

func (m Machine) setClock(ctx context.Context, now time.Time) error {
	earliest := time.Unix(1, 0)
	if built, err := os.Stat(m.path(buildTimeFile)); err == nil {
		earliest = built.ModTime()
	}
	if now.Before(earliest) {
		return fmt.Errorf("%s is before this system was built", now.Format(time.DateOnly))
	}
	if _, err := m.Run(ctx, "date", fmt.Sprintf("--set=@%d", now.Unix())); err != nil {
		return err
	}
	if err := os.Chtimes(m.path(savedTimeFile), now, now); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (m Machine) setZone(zone settings.Zone) error {
	rules, link := filepath.Join("/usr/share/zoneinfo", string(zone)), m.path("etc/localtime")
	if current, _ := os.Readlink(link); zone == "" || current == rules {
		return nil
	}
	if _, err := os.Stat(m.path(rules)); err != nil {
		return fmt.Errorf("setting the time zone: %w", err)
	}
	_ = os.Remove(link + ".new") // one left by a power cut; if it stays, Symlink says so
	if err := os.Symlink(rules, link+".new"); err != nil {
		return err
	}
	return os.Rename(link+".new", link)
}
