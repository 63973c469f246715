package store

import (
	"bytes"
	"context"
	"fmt"
	"math"

	"marquee/internal/database"
	"marquee/internal/wire"
)

// The states of a run that has not ended, besides 'playing'.
const (
	interrupted = "interrupted"
	suspended   = "suspended"
	snapshot    = "snapshot"
	crashed     = "crashed"
)

// How many runs are kept; the oldest make way.
const (
	maxSaves   = 100
	maxCrashes = 20
)

// standingRuns is the runs, each with the points, ticks and time of its last chunk.
const standingRuns = `runs CROSS JOIN chunks ON chunks.slot = runs.slot AND seq = (SELECT max(seq) FROM chunks WHERE slot = runs.slot)`

const selectSaves = `
	SELECT runs.slot, id, game, mode, difficulty, board, ranked, names, points, ticks, time, cause,
		state = 'interrupted' AS interrupted, state = 'snapshot' AS snapshot
	FROM ` + standingRuns + ` `

// Begin puts a run in play, with header as the first bytes of its run file, and
// books the play. It takes price credits in the same step, or fails with
// ErrNoCredit; so a game is never paid for without being on disk.
func (s *Store) Begin(ctx context.Context, run Run, header []byte, price int) error {
	return s.write(ctx, func(tx database.Session) error { return s.begin(tx, run, header, price) })
}

func (s *Store) begin(tx database.Session, run Run, header []byte, price int) error {
	stamp, err := s.stamp(tx)
	if err != nil {
		return err
	}
	if _, err := addCredits(tx, -price); err != nil {
		return err
	}
	slot, err := database.Value[int64](tx, `
		INSERT INTO runs (id, state, game, mode, difficulty, board, names, ranked)
		VALUES ($1, 'playing', $2, $3, $4, $5, $6, $7) RETURNING slot`,
		run.ID, run.Game, run.Mode, run.Difficulty, run.Board, database.JSON{Of: run.Names}, run.Ranked)
	if err != nil {
		return err
	}
	if err := tx.Exec(`INSERT INTO chunks (slot, seq, points, ticks, time, data) VALUES ($1, 0, 0, 0, $2, $3)`, slot, stamp.Time, header); err != nil {
		return err
	}
	return book(tx, run.ID, stamp, wire.Record{Play: &wire.Play{Game: run.Game, Mode: run.Mode, Credits: price}})
}

// Append adds a chunk to the run in play, with its score and length so far.
func (s *Store) Append(ctx context.Context, id string, chunk []byte, points, ticks int64) error {
	return s.write(ctx, func(tx database.Session) error {
		return s.addChunk(tx, id, chunk, Ending{Points: points, Ticks: ticks})
	})
}

func (s *Store) addChunk(tx database.Session, id string, chunk []byte, standing Ending) error {
	now, _ := s.Now()
	added, err := tx.Changed(`
		INSERT INTO chunks (slot, seq, points, ticks, time, data, state_hash, progress)
		SELECT slot, (SELECT max(seq) + 1 FROM chunks WHERE slot = runs.slot), $2, $3, $4, coalesce($5, x''), $6, $7
		FROM runs WHERE id = $1 AND state = 'playing'`, id, standing.Points, standing.Ticks, now.UnixMilli(), chunk, standing.StateHash, standing.Progress)
	if err == nil && !added {
		err = fmt.Errorf("run %s in play: %w", id, ErrNotFound)
	}
	return err
}

// Suspend turns the run in play into a save, which resuming consumes.
func (s *Store) Suspend(ctx context.Context, id string) error {
	return s.withRun(ctx, id, func(tx database.Session, run Save) error {
		if err := tx.Exec(`UPDATE runs SET state = $1 WHERE slot = $2`, suspended, run.Slot); err != nil {
			return err
		}
		return s.trimRuns(tx)
	})
}

// Snapshot saves a copy of an unranked run, which stays in play. The copy can
// be resumed any number of times.
func (s *Store) Snapshot(ctx context.Context, id string) error {
	return s.withRun(ctx, id, func(tx database.Session, run Save) error {
		if run.Ranked {
			return fmt.Errorf("run %s is ranked, and cannot be copied", id)
		}
		if err := copyRun(tx, run.Slot, snapshot); err != nil {
			return err
		}
		return s.trimRuns(tx)
	})
}

// Abandon drops the run in play. Like a save that is dropped, a Rush that has had an ending keeps its score.
func (s *Store) Abandon(ctx context.Context, id string) error {
	return s.withRun(ctx, id, func(tx database.Session, run Save) error {
		return s.dropRuns(tx, `runs.slot = $1`, run.Slot)
	})
}

// Crash keeps the run in play for diagnosis and refunds what it cost. A Rush that has
// had an ending keeps its score instead, and gets back only a continue that was cut short.
func (s *Store) Crash(ctx context.Context, id, cause string) error {
	return s.withRun(ctx, id, func(tx database.Session, run Save) error {
		if err := tx.Exec(`UPDATE runs SET state = $1, cause = $2 WHERE slot = $3`, crashed, cause, run.Slot); err != nil {
			return err
		}
		ending, err := s.keepEnding(tx, run)
		switch {
		case err != nil:
		case ending == Ending{}:
			err = refund(tx, id)
		case run.Ticks > ending.Ticks:
			err = refundContinue(tx, id)
		}
		if err != nil {
			return err
		}
		return s.trimRuns(tx)
	})
}

// Saves lists what can be resumed, the latest first.
func (s *Store) Saves(ctx context.Context) ([]Save, error) {
	return database.Rows[Save](s.read(ctx),
		selectSaves+`WHERE state NOT IN ('playing', 'crashed') ORDER BY time DESC, runs.slot DESC`)
}

// Crashes lists the runs kept for diagnosis, the latest first.
func (s *Store) Crashes(ctx context.Context) ([]Save, error) {
	return database.Rows[Save](s.read(ctx), selectSaves+`WHERE state = 'crashed' ORDER BY runs.slot DESC`)
}

// Load returns the run file so far of a save or a crashed run, and changes nothing.
func (s *Store) Load(ctx context.Context, slot int64) ([]byte, error) {
	return joinChunks(s.read(ctx), slot, everyChunk)
}

// Resume puts a save back in play, free of charge, and returns its run file so far.
// Only a snapshot is still a save afterwards.
func (s *Store) Resume(ctx context.Context, slot int64) (runFile []byte, err error) {
	err = s.write(ctx, func(tx database.Session) error {
		state, err := database.Row[string](tx,
			`SELECT state FROM runs WHERE slot = $1 AND state NOT IN ('playing', 'crashed')`, slot)
		if err != nil {
			return fmt.Errorf("save %d: %w", slot, err)
		}
		if runFile, err = joinChunks(tx, slot, everyChunk); err != nil {
			return err
		}
		if err := tx.Exec(`DELETE FROM runs WHERE state = 'playing' AND id = (SELECT id FROM runs WHERE slot = $1)`, slot); err != nil {
			return err
		}
		if state == snapshot {
			return copyRun(tx, slot, "playing")
		}
		if err := s.forkLog(tx, slot); err != nil {
			return err
		}
		return tx.Exec(`UPDATE runs SET state = 'playing' WHERE slot = $1`, slot)
	})
	return runFile, err
}

// Discard drops a save.
func (s *Store) Discard(ctx context.Context, slot int64) error {
	return s.write(ctx, func(tx database.Session) error {
		if err := s.dropRuns(tx, `runs.slot = $1 AND state NOT IN ('playing', 'crashed')`, slot); err != nil {
			return err
		}
		return tx.Exec(`DELETE FROM runs WHERE slot = $1 AND state <> 'playing'`, slot)
	})
}

// withRun books how long a run in play has lasted, and then works on it.
func (s *Store) withRun(ctx context.Context, id string, work func(database.Session, Save) error) error {
	return s.write(ctx, func(tx database.Session) error {
		run, err := inPlay(tx, id)
		if err == nil {
			err = bookTicks(tx, id, run.Ticks)
		}
		if err != nil {
			return err
		}
		return work(tx, run)
	})
}

// interruptRuns makes saves of the runs that were in play when the cabinet last stopped.
func interruptRuns(tx database.Session) error {
	playing, err := database.Rows[Save](tx, selectSaves+`WHERE state = 'playing'`)
	if err != nil {
		return err
	}
	for _, run := range playing {
		if err := bookTicks(tx, run.ID, run.Ticks); err != nil {
			return err
		}
	}
	if err := tx.Exec(`UPDATE runs SET state = $1 WHERE state = 'playing'`, interrupted); err != nil {
		return err
	}
	if err := reviveNewerSaves(tx); err != nil {
		return err
	}
	return noteChunks(tx)
}

// noteChunks notes the length of each run that has left play, so that a repair can tell if its end is missing.
func noteChunks(tx database.Session) error {
	const length = `coalesce((SELECT max(seq) + 1 FROM chunks WHERE slot = runs.slot), 0)`
	return tx.Exec(`UPDATE runs SET chunks = ` + length + ` WHERE state <> 'playing' AND chunks < ` + length)
}

// reviveNewerSaves makes saves again of those that the first release, after a rollback, took for crashes.
func reviveNewerSaves(tx database.Session) error {
	return tx.Exec(`UPDATE runs SET state = $1, cause = '' WHERE state = $2 AND cause LIKE 'the run needs a newer release%'`, suspended, crashed)
}

func inPlay(tx database.Session, id string) (Save, error) {
	run, err := database.Row[Save](tx, selectSaves+`WHERE id = $1 AND state = 'playing'`, id)
	if err != nil {
		err = fmt.Errorf("run %s in play: %w", id, err)
	}
	return run, err
}

// everyChunk lies beyond the last chunk of any run.
const everyChunk = math.MaxInt64

// joinChunks returns a run's file up to and including a chunk.
func joinChunks(tx database.Session, slot, last int64) ([]byte, error) {
	chunks, err := database.Rows[[]byte](tx, `SELECT data FROM chunks WHERE slot = $1 AND seq <= $2 ORDER BY seq`, slot, last)
	if err == nil && len(chunks) == 0 {
		err = fmt.Errorf("save %d: %w", slot, ErrNotFound)
	}
	return bytes.Join(chunks, nil), err
}

func copyRun(tx database.Session, slot int64, state string) error {
	copied, err := database.Value[int64](tx, `
		INSERT INTO runs (id, state, game, mode, difficulty, board, names, ranked)
		SELECT id, $2, game, mode, difficulty, board, names, ranked FROM runs WHERE slot = $1
		RETURNING slot`, slot, state)
	if err != nil {
		return err
	}
	return tx.Exec(`
		INSERT INTO chunks (slot, seq, points, ticks, time, data)
		SELECT $2, seq, points, ticks, time, data FROM chunks WHERE slot = $1`, slot, copied)
}

func (s *Store) trimRuns(tx database.Session) error {
	if err := noteChunks(tx); err != nil {
		return err
	}
	err := tx.Exec(`
		DELETE FROM runs WHERE slot IN (
			SELECT runs.slot FROM `+standingRuns+` WHERE state = 'crashed' ORDER BY time DESC, runs.slot DESC LIMIT -1 OFFSET $1)`, maxCrashes)
	if err != nil {
		return err
	}
	return s.dropRuns(tx, `state NOT IN ('playing', 'crashed') ORDER BY time DESC, runs.slot DESC LIMIT -1 OFFSET $1`, maxSaves)
}
