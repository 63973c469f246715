// Package session owns the life of a game on the cabinet: it takes the price, records the run,
// suspends and resumes it, refunds it if it breaks, and puts its score on the board.
//
// It has no screen. Whoever shows a Session calls Update in every tick, reads its State, and asks
// things of it. No method but Settle waits, and one that does not apply in the present state does
// nothing. Everything here belongs to the frame loop.
package session

import (
	"context"

	"marquee/games"
	"marquee/internal/background"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// Order says what to play.
type Order struct {
	Game   *games.Game
	Header run.Header
	Names  [2]string // the players', where they are given before the game
}

// Session is one game, from the order to the leaderboard. Close it when the player has gone.
type Session struct {
	manager *Manager
	order   Order
	state   State
	err     error

	jobs    *background.Jobs
	journal *journal
	price   int
	match   *playback.Match
	best    int64
	online  *online // nil in a game on one cabinet
	score   Score
	ticks   int // calls of Update
}

func (m *Manager) newSession(order Order, state State) *Session {
	return &Session{manager: m, order: order, state: state, jobs: background.NewJobs(), journal: newJournal(m.Runs, m.Disk)}
}

// State is where the game stands. It changes only on the frame loop.
func (s *Session) State() State { return s.state }

// Err says why a game has Stopped where nobody asked it to, why a game is Down again,
// or why a Named score is not yet Ranked.
func (s *Session) Err() error { return s.err }

// Names are the players', where they were given before the game.
func (s *Session) Names() [2]string { return s.order.Names }

// Price is the credits that this session took to start.
func (s *Session) Price() int { return s.price }

// Match is the game itself, from Playing on. It is for reading: only Step advances it.
func (s *Session) Match() *playback.Match { return s.match }

// ScoreToBeat is the best on the game's board, from Playing on.
func (s *Session) ScoreToBeat() int64 { return s.best }

// Update takes in what background work and the network have brought. Call it first in every tick.
// A panic in rules that were being built or replayed comes out here.
func (s *Session) Update() {
	s.ticks++
	s.jobs.Finish()
	if s.online != nil {
		s.followLink()
	}
	s.retryRanking()
}

// Settle waits for the background work, though not for the disk. It is for tests.
func (s *Session) Settle() { s.jobs.Wait() }

// Step records and plays one tick, and returns its events. In steady play it does not allocate.
// If the rules panic, the caller recovers and calls Crash.
func (s *Session) Step(in *games.Input) []games.Event {
	if s.state == Continued {
		s.state = Playing
		return s.match.Step(continueMove()) // which the run has already
	}
	if s.state != Playing {
		return nil
	}
	if s.online != nil {
		return s.stepOnline(in)
	}
	events := s.step(in)
	s.noteEnding()
	return events
}

func (s *Session) step(in *games.Input) []games.Event {
	// Recorded first, so that the run kept after a panic has the input that caused it.
	s.journal.recorder.Record(in)
	events := s.match.Step(in)
	s.journal.flushIfDue(s.match)
	return events
}

// Pause notes a pause in the run, and writes what has been played.
func (s *Session) Pause() {
	if s.state == Playing {
		s.journal.recorder.NotePause()
		s.journal.flush(s.match)
	}
}

// Snapshot saves a copy of an unranked game, which goes on. It calls saved once the copy is on disk.
func (s *Session) Snapshot(saved func()) {
	if s.state != Playing {
		return
	}
	s.journal.flush(s.match)
	s.manager.Disk.Do(func(ctx context.Context) func() {
		if err := s.journal.writeThen(ctx, s.manager.Runs.Snapshot); err != nil {
			return func() { s.manager.Disk.StorageFailed(err) }
		}
		return saved
	})
}
