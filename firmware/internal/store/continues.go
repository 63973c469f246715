package store

import (
	"context"
	"errors"

	"marquee/internal/database"
	"marquee/internal/wire"
)

// AppendEnding is Append for a chunk that leaves the player of a Rush out, but able to continue.
// From then on the run gets that ending as its score if it gets no other.
func (s *Store) AppendEnding(ctx context.Context, id string, chunk []byte, ending Ending) error {
	return s.write(ctx, func(tx database.Session) error { return s.addChunk(tx, id, chunk, ending) })
}

// Continue adds the chunk whose one tick continues the run in play, and books it. It takes price
// credits in the same step, or fails with ErrNoCredit; so there is never one without the other.
func (s *Store) Continue(ctx context.Context, id string, chunk []byte, price int) error {
	return s.withRun(ctx, id, func(tx database.Session, run Save) error {
		stamp, err := s.stamp(tx)
		if err != nil {
			return err
		}
		if _, err := addCredits(tx, -price); err != nil {
			return err
		}
		if err := s.addChunk(tx, id, chunk, Ending{Points: run.Points, Ticks: run.Ticks + 1}); err != nil {
			return err
		}
		return book(tx, id+"+"+wire.NewID(), stamp, wire.Record{Play: &wire.Play{Game: run.Game, Mode: run.Mode, Credits: price, Continue: true}})
	})
}

// refundContinue gives back what a run's latest continue cost.
func refundContinue(tx database.Session, id string) error {
	latest, err := database.Value[string](tx, `SELECT id FROM books WHERE id > $1 || '+' AND id < $1 || ',' ORDER BY rowid DESC LIMIT 1`, id)
	if err != nil {
		return err
	}
	return refund(tx, latest)
}

// keepEnding makes a score, as Guest's, of a run that is about to be lost, up to the last time that
// its player was out. It returns that ending, which is zero if the run had none.
func (s *Store) keepEnding(tx database.Session, run Save) (Ending, error) {
	type marked struct {
		Ending
		Seq int64
	}
	last, err := database.Row[marked](tx,
		`SELECT seq, points, ticks, state_hash, progress FROM chunks WHERE slot = $1 AND state_hash <> '' ORDER BY seq DESC LIMIT 1`, run.Slot)
	if errors.Is(err, ErrNotFound) {
		return Ending{}, nil
	}
	if err != nil {
		return Ending{}, err
	}
	score, err := s.scoreOnce(tx, run, last.Seq, last.Ending)
	if err != nil {
		return Ending{}, err
	}
	return last.Ending, name(tx, score, playerOf(run))
}

// dropRuns deletes the runs that meet a condition, but keeps the scores of those that have had an ending.
func (s *Store) dropRuns(tx database.Session, condition string, args ...any) error {
	runs, err := database.Rows[Save](tx, selectSaves+`WHERE `+condition, args...)
	if err != nil {
		return err
	}
	for _, run := range runs {
		if _, err := s.keepEnding(tx, run); err != nil {
			return err
		}
		if err := tx.Exec(`DELETE FROM runs WHERE slot = $1`, run.Slot); err != nil {
			return err
		}
	}
	return nil
}

// endOffers ends the runs that were waiting for a continue when the cabinet last stopped.
func (s *Store) endOffers(tx database.Session) error {
	return s.dropRuns(tx, `state = 'playing' AND state_hash <> ''`)
}
