package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"marquee/internal/database"
)

// whileOpening runs prepare while no other process is opening the store, and
// tells it whether any has it open. It leaves a shared lock that Close drops.
func (s *Store) whileOpening(prepare func(alone bool) error) error {
	if err := os.MkdirAll(s.dir, 0o750); err != nil {
		return err
	}
	door, err := os.Open(s.dir)
	if err != nil {
		return err
	}
	defer door.Close()
	if err := unix.Flock(int(door.Fd()), unix.LOCK_EX); err != nil {
		return err
	}
	if s.lock, err = os.OpenFile(s.path()+".lock", os.O_CREATE|os.O_RDONLY, 0o600); err != nil {
		return err
	}
	alone := unix.Flock(int(s.lock.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil
	if err := prepare(alone); err != nil {
		return err
	}
	return unix.Flock(int(s.lock.Fd()), unix.LOCK_SH)
}

// Checking every page would slow each start, so it is done only at the start
// after a write has met damage.
func (s *Store) suspicionPath() string { return s.path() + ".suspect" }

func (s *Store) raiseSuspicion() {
	// If this fails too, the next failed write tries again.
	_ = os.WriteFile(s.suspicionPath(), nil, 0o600)
}

func (s *Store) suspect() bool {
	_, err := os.Stat(s.suspicionPath())
	return err == nil
}

func (s *Store) examine(ctx context.Context) error {
	sound, err := isSound(ctx, s.path())
	if err == nil && !sound {
		err = s.setAside()
	}
	if err != nil {
		return err
	}
	return os.Remove(s.suspicionPath())
}

func isSound(ctx context.Context, path string) (bool, error) {
	db, err := database.OpenSQLite(path)
	if err != nil {
		return false, err
	}
	defer db.Close()
	verdict, err := database.Value[string](database.On(ctx, db), `PRAGMA integrity_check(1)`)
	if database.Damaged(err) {
		return false, nil
	}
	return verdict == "ok", err
}

// setAside moves the database into a folder of its own, for rescue.
func (s *Store) setAside() error {
	if s.db != nil {
		_ = s.db.Close() // it is beyond saving
	}
	dir, err := os.MkdirTemp(s.dir, "damaged-")
	if err != nil {
		return err
	}
	s.SetAside = filepath.Join(dir, filepath.Base(s.path()))
	for _, suffix := range []string{"-shm", "-wal", ""} {
		if err := os.Rename(s.path()+suffix, s.SetAside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("setting the damaged file aside: %w", err)
		}
	}
	return nil
}
