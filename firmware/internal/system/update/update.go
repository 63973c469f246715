// Package update decides which bundle RAUC installs, and tells the owner how it went.
package update

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"marquee/firmware/internal/system"
	"marquee/firmware/internal/system/slots"
)

// Updater belongs to one running system. Only one may work at a time.
type Updater struct {
	Running Release
	Booted  slots.Slot
	Card    slots.Card
	Record  string // the file that names the release last installed
	Notices system.Board
	Run     system.Runner
}

type bundle struct {
	Release
	path string
}

// Install installs the newest bundle in a folder that is newer than the running release, and
// reboots into it. Files stay where they are, so one that was rolled back is not tried again.
func (u Updater) Install(ctx context.Context, folder string) error {
	state, err := slots.Read(u.Card)
	if err != nil {
		return err
	}
	if state.Good != u.Booted || state.Next() != u.Booted {
		slog.Info("not looking for updates while one is on trial")
		return nil
	}
	newest, err := u.newest(ctx, folder)
	if err != nil || newest.Build <= u.Running.Build {
		return err
	}
	if last, err := ReadRelease(u.Record); err == nil && last.Build == newest.Build {
		u.Notices.Post(system.Notice{Code: system.UpdateRolledBack, Name: last.Version})
		return nil
	}

	u.Notices.Post(system.Notice{Code: system.UpdateInstalling, Name: newest.Version})
	if _, err := u.Run(ctx, "rauc", "install", newest.path); err != nil {
		u.Notices.Post(system.Notice{Code: system.UpdateFailed, Name: filepath.Base(newest.path)})
		return err
	}
	if err := newest.write(u.Record); err != nil {
		slog.Warn("if this update rolls back, it will be tried again", "error", err)
	}
	return u.Run.Reboot(ctx)
}

func (u Updater) newest(ctx context.Context, folder string) (newest bundle, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name := entry.Name()
		// macOS leaves a hidden ._ file beside each one that it copies.
		if !strings.EqualFold(filepath.Ext(name), ".raucb") || strings.HasPrefix(name, ".") {
			continue
		}
		found, err := u.verify(ctx, filepath.Join(folder, name))
		if err != nil {
			slog.Warn("update refused", "file", name, "error", err)
			u.Notices.Post(system.Notice{Code: system.UpdateRefused, Name: name})
		} else if found.Build > newest.Build {
			newest = found
		}
	}
	return newest, err
}

// verify has RAUC check a bundle's signature and read its manifest.
func (u Updater) verify(ctx context.Context, path string) (bundle, error) {
	found := bundle{path: path}
	manifest, err := u.Run(ctx, "rauc", "info", "--output-format=json", path)
	if err == nil {
		err = json.Unmarshal([]byte(manifest), &found.Release)
	}
	return found, err
}

// Keep ends a trial in favour of the running system.
func (u Updater) Keep() error {
	if err := slots.Write(u.Card, slots.State{Good: u.Booted}); err != nil {
		return err
	}
	u.Notices.Post(system.Notice{Code: system.UpdateKept, Name: u.Running.Version})
	if err := os.Remove(u.Record); err != nil && !errors.Is(err, os.ErrNotExist) {
		slog.Warn("the record of the update stays", "error", err)
	}
	return nil
}
