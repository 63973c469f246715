// Package store keeps everything that a cabinet must not lose, in one SQLite
// file: the run in play, saves, scores, credits and the outbox.
//
// Every call is synchronous, safe for concurrent use, and on disk when it
// returns, but for the venue's leaderboards; so none belongs on the frame loop.
// Several processes may share a store.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/pressly/goose/v3"

	"marquee/internal/database"
)

//go:embed migrations/*.sql
var migrations embed.FS

// File is the database's name in the data folder.
const File = "marquee.db"

// ErrNotFound says that a run, save, score or film is not there.
var ErrNotFound = sql.ErrNoRows

// Store is a cabinet's data folder, open.
type Store struct {
	// SetAside is where Open moved a damaged database before starting a new
	// one. It is empty if all was well.
	SetAside string

	dir     string
	db      *sql.DB
	lock    *os.File
	machine Machine
	boot    atomic.Pointer[boot]
	venue   atomic.Pointer[heardVenue] // nil until the server has sent one
}

// Open opens the store in dir, making it if need be. If no other process has
// it open, what a power cut left is tidied: the run in play becomes an
// interrupted save, and a score that awaited its name is Guest's.
func Open(ctx context.Context, dir string) (*Store, error) {
	return OpenOn(ctx, dir, thisMachine())
}

// OpenOn is Open with another machine's clocks and serial number.
func OpenOn(ctx context.Context, dir string, machine Machine) (*Store, error) {
	s := &Store{dir: dir, machine: machine}
	if err := s.open(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", s.path(), err), s.Close())
	}
	return s, nil
}

func (s *Store) open(ctx context.Context) error {
	return s.whileOpening(func(alone bool) error {
		if alone {
			if err := s.takeSuccessor(); err != nil {
				return err
			}
		}
		if alone && s.suspect() {
			if err := s.examine(ctx); err != nil {
				return err
			}
		}
		err := s.connect(ctx, alone)
		if alone && database.Damaged(err) {
			if err = s.setAside(); err == nil {
				err = s.connect(ctx, alone)
			}
		}
		return err
	})
}

func (s *Store) connect(ctx context.Context, alone bool) (err error) {
	if s.db, err = database.OpenSQLite(s.path()); err != nil {
		return err
	}
	s.db.SetMaxOpenConns(1)
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	migrator, err := goose.NewProvider(goose.DialectSQLite3, s.db, files)
	if err != nil {
		return err
	}
	if _, err := migrator.Up(ctx); err != nil {
		return err
	}
	return database.Transact(ctx, s.db, func(tx database.Session) error {
		if err := s.enterBoot(tx); err != nil || !alone {
			return err
		}
		if err := interruptRuns(tx); err != nil {
			return err
		}
		return queueUnnamed(tx)
	})
}

// Close closes the store.
func (s *Store) Close() error {
	var err error
	if s.db != nil {
		err = errors.Join(s.keepLatestVenue(), s.db.Close())
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}

// Backup writes a copy of the database to a new file.
func (s *Store) Backup(ctx context.Context, path string) error {
	return database.Backup(ctx, s.db, path)
}

func (s *Store) path() string { return filepath.Join(s.dir, File) }

func (s *Store) read(ctx context.Context) database.Session { return database.On(ctx, s.db) }

func (s *Store) write(ctx context.Context, work func(database.Session) error) error {
	err := database.Transact(ctx, s.db, work)
	if database.Damaged(err) {
		s.raiseSuspicion()
	}
	return err
}
