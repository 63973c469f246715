// Package store keeps everything that a cabinet must not lose, in one SQLite
// file: the run in play, saves, scores, credits and the outbox.
//
// Every call is synchronous, safe for concurrent use, and on disk when it
// returns, but for the venue's leaderboards; so none belongs on the frame loop.
// Several processes may share a store. A call that meets damage has it repaired, and goes on.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"marquee/firmware/internal/stored"
	"marquee/internal/database"
)

// File is the database's name in the data folder.
const File = "marquee.db"

// ErrNotFound says that a run, save, score or run file is not there.
var ErrNotFound = sql.ErrNoRows

// The store keeps games in the terms of package stored, which needs no database.

type (
	// Run describes a run apart from its inputs.
	Run = stored.Run
	// Save is a run that has not ended.
	Save = stored.Save
	// Ending is how a run ended.
	Ending = stored.Ending
	// Score is a run that has ended.
	Score = stored.Score
	// Standing is where a score stands on this cabinet.
	Standing = stored.Standing
)

// Store is a cabinet's data folder, open.
type Store struct {
	dir     string
	lock    *os.File
	machine Machine
	boot    atomic.Pointer[boot]
	venue   atomic.Pointer[heardVenue] // nil until the server has sent one
	// hearing keeps a reply from crossing a move to another venue, or a scrub.
	hearing sync.Mutex

	// inUse is held for writing while a repair replaces db.
	inUse sync.RWMutex
	db    *sql.DB
	// standingIn says that db is a copy in memory of a file that could not be repaired.
	standingIn  bool
	pausedUntil atomic.Int64 // the uptime before which no repair is tried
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
			return s.openAlone(ctx)
		}
		err := s.connect(ctx)
		if meansDamage(err) {
			s.raiseSuspicion()
			return fmt.Errorf("%w (%w)", errInUse, err)
		}
		return err
	})
}

func (s *Store) openAlone(ctx context.Context) error {
	if err := errors.Join(s.takeSuccessor(), removeFiles(s.draftPath())); err != nil {
		return err
	}
	err := errUnsound
	if !s.suspect() {
		err = s.connectExamined(ctx)
	}
	if meansDamage(err) {
		err = s.reconnect(ctx, err, s.connectAndTidy)
	}
	if err == nil && !s.standingIn {
		s.takeInSetAside(ctx)
	}
	return err
}

// connectExamined looks before it writes, since a write could spread the damage.
func (s *Store) connectExamined(ctx context.Context) error {
	if file, err := os.Stat(s.path()); err == nil && file.Size() <= smallStore {
		if err := examine(ctx, s.path()); err != nil {
			return err
		}
	}
	return s.connectAndTidy(ctx)
}

func (s *Store) connect(ctx context.Context) error {
	db, err := database.OpenSQLite(s.path())
	if err != nil {
		return err
	}
	s.db, s.standingIn = db, false
	db.SetMaxOpenConns(1)
	if err := migrate(ctx, db); err != nil {
		return err
	}
	return database.Transact(ctx, db, func(tx database.Session) error {
		if err := claimUnplaced(tx); err != nil {
			return err
		}
		return s.enterBoot(tx)
	})
}

func (s *Store) connectAndTidy(ctx context.Context) error {
	if err := s.connect(ctx); err != nil {
		return err
	}
	return database.Transact(ctx, s.db, func(tx database.Session) error {
		if err := reconcileSpare(tx); err != nil {
			return err
		}
		if err := s.endOffers(tx); err != nil {
			return err
		}
		if err := interruptRuns(tx); err != nil {
			return err
		}
		return queueUnnamed(tx)
	})
}

func (s *Store) disconnect() {
	if s.db != nil {
		_ = s.db.Close() // it is damaged, and about to be replaced
	}
}

// Close closes the store.
func (s *Store) Close() error {
	var err error
	if s.boot.Load() != nil { // it was opened whole
		err = errors.Join(s.keepLatestVenue(), s.Scrub(context.Background()))
	}
	if s.db != nil {
		err = errors.Join(err, s.db.Close())
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}

// Backup writes a copy of the database to a new file.
func (s *Store) Backup(ctx context.Context, path string) error {
	return s.guard(ctx, func(db *sql.DB) error { return database.Backup(ctx, db, path) })
}

func (s *Store) path() string { return filepath.Join(s.dir, File) }

func (s *Store) read(ctx context.Context) database.Session {
	return database.Guarded(ctx, func(attempt func(database.Querier) error) error {
		return s.guard(ctx, func(db *sql.DB) error { return attempt(db) })
	})
}

// write commits what work does. After a repair it runs work again.
func (s *Store) write(ctx context.Context, work func(database.Session) error) error {
	return s.guard(ctx, func(db *sql.DB) error { return database.Transact(ctx, db, work) })
}
