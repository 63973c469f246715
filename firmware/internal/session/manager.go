package session

import (
	"context"
	"log/slog"
	"slices"

	"marquee/firmware/internal/credits"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/stored"
	"marquee/internal/run"
	"marquee/internal/wire"
)

// Runs keeps the run in play, and saves. Each call is on disk when it returns, whole or not at all.
// A run that was in play when the program stopped is an interrupted save at the next start.
type Runs interface {
	// Begin takes the price and puts a run in play, or fails with stored.ErrNoCredit.
	Begin(ctx context.Context, run stored.Run, header []byte, price int) error
	Append(ctx context.Context, id string, chunk []byte, points, ticks int64) error
	Snapshot(ctx context.Context, id string) error

	// AppendEnding adds the chunk that leaves the player of a Rush out. From then on its score is never
	// lost: that ending stands if the run is dropped or crashes, or if the program stops before a Continue.
	AppendEnding(ctx context.Context, id string, chunk []byte, ending stored.Ending) error
	// Continue takes the price and adds the chunk with the move, or fails with stored.ErrNoCredit.
	Continue(ctx context.Context, id string, chunk []byte, price int) error

	// These take a run out of play. Crash keeps it for diagnosis, and refunds the credit that was being played.
	Suspend(ctx context.Context, id string) error
	Abandon(ctx context.Context, id string) error
	Crash(ctx context.Context, id, cause string) error
	// Refund gives back what a run cost, at most once.
	Refund(ctx context.Context, id string) error

	Saves(ctx context.Context) ([]stored.Save, error)
	Resume(ctx context.Context, slot int64) (file []byte, err error)
	Discard(ctx context.Context, slot int64) error
}

// Scores keeps the games that have ended. A score that waited for its name is ranked at the next start.
type Scores interface {
	// Finish takes a run out of play, and returns the id of its score.
	Finish(ctx context.Context, id string, ending stored.Ending) (score string, err error)
	Name(ctx context.Context, score, player string) (stored.Standing, error)
	Standing(ctx context.Context, score string) (stored.Standing, error)
	Top(ctx context.Context, board run.BoardKey) ([]wire.Entry, error)
	RecentNames(ctx context.Context, limit int) ([]string, error)
}

// Manager starts sessions, and looks after the saves that they leave. Like them it belongs to the frame loop.
type Manager struct {
	Runs    Runs
	Scores  Scores
	Disk    *disk.Queue // makes every call of Runs and Scores
	Credits *credits.Account
	Log     *slog.Logger

	// OnRanked, if set, is called off the frame loop when a score has joined its board.
	OnRanked func()
}

// Saves passes on the games that were left unfinished, the latest first.
func (m *Manager) Saves(found func([]stored.Save)) {
	disk.Ask(m.Disk, m.Runs.Saves, func(all []stored.Save) { found(slices.DeleteFunc(all, isOnline)) })
}

// Discard drops a save. Its price stays spent, and a continued Rush keeps its score.
func (m *Manager) Discard(save stored.Save) {
	m.Disk.Write(func(ctx context.Context) error { return m.Runs.Discard(ctx, save.Slot) })
}

// Shelve makes an interrupted save an ordinary one, by taking it up and putting it down.
func (m *Manager) Shelve(save stored.Save) {
	m.Disk.Write(func(ctx context.Context) error {
		if _, err := m.Runs.Resume(ctx, save.Slot); err != nil {
			return err
		}
		return m.Runs.Suspend(ctx, save.ID)
	})
}

// Recover refunds the online matches that a power cut stopped, since they cannot be resumed. Call it at the start.
func (m *Manager) Recover() {
	m.Disk.Write(m.refundOnlineSaves)
	m.Credits.Recount()
}

func (m *Manager) refundOnlineSaves(ctx context.Context) error {
	saves, err := m.Runs.Saves(ctx)
	if err != nil {
		return err
	}
	for _, save := range saves {
		if !isOnline(save) {
			continue
		}
		if err := m.Runs.Refund(ctx, save.ID); err != nil {
			return err
		}
		if err := m.Runs.Discard(ctx, save.Slot); err != nil {
			return err
		}
	}
	return nil
}

func isOnline(save stored.Save) bool {
	board, _ := run.ParseBoard(save.Board)
	return board.Online()
}
