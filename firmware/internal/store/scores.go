package store

import (
	"context"
	"errors"
	"fmt"

	"marquee/internal/database"
	"marquee/internal/names"
)

const selectScores = `
	SELECT s.seq, s.id, player, game, mode, difficulty, s.board, s.points, ticks, state_hash, won, progress, ranked, time,
		coalesce((SELECT ` + held + ` FROM outbox o WHERE id = s.id), FALSE) AS synced
	FROM scores s `

// Finish ends the run in play, whose last chunk has been appended, and returns its score's id. That is
// the run's, unless the run has ended otherwise before. A ranked score is safe from here on, but
// joins its board and the outbox only when Name is called or, failing that, at the next start.
func (s *Store) Finish(ctx context.Context, id string, ending Ending) (score string, err error) {
	err = s.write(ctx, func(tx database.Session) error {
		score, err = s.finish(tx, id, ending)
		return err
	})
	return score, err
}

func (s *Store) finish(tx database.Session, id string, ending Ending) (string, error) {
	run, err := inPlay(tx, id)
	if errors.Is(err, ErrNotFound) { // which is no fault if it has been finished already
		score, failure := scoreID(tx, id, ending)
		if failure != nil {
			return "", failure
		}
		return database.Row[string](tx, `SELECT id FROM scores WHERE id = $1`, score)
	}
	if err != nil {
		return "", err
	}
	score, err := s.scoreOnce(tx, run, everyChunk, ending)
	if err != nil {
		return "", err
	}
	return score, tx.Exec(`DELETE FROM runs WHERE slot = $1`, run.Slot)
}

// scoreOnce makes a score of a run up to one of its chunks, unless it is there already, and returns its id.
func (s *Store) scoreOnce(tx database.Session, run Save, lastChunk int64, ending Ending) (string, error) {
	score, err := scoreID(tx, run.ID, ending)
	if err != nil {
		return "", err
	}
	stored, err := database.Value[bool](tx, `SELECT TRUE FROM scores WHERE id = $1`, score)
	if err == nil && !stored {
		err = s.addScore(tx, run, lastChunk, score, ending)
	}
	return score, err
}

// playerOf returns the name that was given before a game, or else Guest.
func playerOf(run Save) string {
	if len(run.Names) == 0 {
		return names.Guest
	}
	return names.Clean(run.Names[0])
}

func (s *Store) addScore(tx database.Session, run Save, lastChunk int64, score string, ending Ending) error {
	stamp, err := s.stamp(tx)
	if err != nil {
		return err
	}
	venue, err := presentVenue(tx)
	if err != nil {
		return err
	}
	player := playerOf(run)
	seq, err := database.Value[int64](tx, `
		INSERT INTO scores (id, game, mode, difficulty, board, ranked, named, player, digest,
			points, ticks, state_hash, won, progress, boot, uptime, time, venue)
		VALUES ($1, $2, $3, $4, $5, $6, NOT $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17) RETURNING seq`,
		score, run.Game, run.Mode, run.Difficulty, run.Board, run.Ranked, player, names.Digest(player),
		ending.Points, ending.Ticks, ending.StateHash, ending.Won, ending.Progress, stamp.Boot, stamp.Uptime, stamp.Time, venue)
	if err != nil {
		return err
	}
	for _, name := range run.Names {
		if err := rememberName(tx, names.Clean(name), seq); err != nil {
			return err
		}
	}
	if err := bookTicks(tx, run.ID, ending.Ticks); err != nil || !run.Ranked {
		return err
	}
	runFile, err := joinChunks(tx, run.Slot, lastChunk)
	if err != nil {
		return err
	}
	return tx.Exec(`INSERT INTO films (score, data) VALUES ($1, $2)`, seq, runFile)
}

// Name gives a finished score its player, Guest if the name is empty, and puts
// it on its board and in the outbox. The first name stands.
func (s *Store) Name(ctx context.Context, id, player string) (standing Standing, err error) {
	err = s.write(ctx, func(tx database.Session) error {
		if err := name(tx, id, player); err != nil {
			return err
		}
		standing, err = standingOf(tx, id)
		return err
	})
	return standing, err
}

// Add stores a whole run at once, as Begin, Finish and Name would.
func (s *Store) Add(ctx context.Context, run Run, runFile []byte, ending Ending, player string) error {
	run.Names = []string{player}
	return s.write(ctx, func(tx database.Session) error {
		if stored, err := database.Value[bool](tx, `SELECT TRUE FROM scores WHERE id = $1`, run.ID); err != nil || stored {
			return err
		}
		if err := s.begin(tx, run, runFile, 0); err != nil {
			return err
		}
		if _, err := s.finish(tx, run.ID, ending); err != nil {
			return err
		}
		return name(tx, run.ID, player)
	})
}

func name(tx database.Session, id, player string) error {
	player = names.Clean(player)
	score, err := database.Row[Score](tx,
		`UPDATE scores SET player = $1, digest = $2, named = TRUE WHERE id = $3 AND NOT named RETURNING seq, board`,
		player, names.Digest(player), id)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := tx.Exec(`INSERT INTO outbox (id, boot, uptime, venue) SELECT id, boot, uptime, venue FROM scores WHERE id = $1`, id); err != nil {
		return err
	}
	if err := rememberName(tx, player, score.Seq); err != nil {
		return err
	}
	return refreshBest(tx, score.Board, names.Digest(player))
}

func queueUnnamed(tx database.Session) error {
	unnamed, err := database.Rows[Score](tx, selectScores+`WHERE NOT named ORDER BY s.seq`)
	if err != nil {
		return err
	}
	for _, score := range unnamed {
		if err := name(tx, score.ID, score.Player); err != nil {
			return err
		}
	}
	return nil
}

func rememberName(tx database.Session, player string, seq int64) error {
	if names.Key(player) == names.Key(names.Guest) {
		return nil
	}
	return tx.Exec(`INSERT OR REPLACE INTO players (digest, name, latest) VALUES ($1, $2, $3)`, names.Digest(player), player, seq)
}

// RecentNames returns the names last used, the latest first.
func (s *Store) RecentNames(ctx context.Context, limit int) ([]string, error) {
	return database.Rows[string](s.read(ctx),
		`SELECT name FROM players WHERE digest NOT IN (SELECT digest FROM bans) ORDER BY latest DESC LIMIT $1`, limit)
}

// History returns a game's latest scores in this venue, ranked or not, the latest first.
func (s *Store) History(ctx context.Context, game string, limit int) ([]Score, error) {
	venue, err := presentVenue(s.read(ctx))
	if err != nil {
		return nil, err
	}
	return database.Rows[Score](s.read(ctx),
		selectScores+`WHERE game = $1 AND venue = $3 AND `+shown+` ORDER BY s.seq DESC LIMIT $2`, game, limit, venue)
}

// EachScore visits every score, the oldest first. Visit must not use the store.
func (s *Store) EachScore(ctx context.Context, visit func(Score) error) error {
	return database.EachRow(s.read(ctx), visit, selectScores+`ORDER BY s.seq`)
}

// RunFile returns the whole run of a ranked score, or ErrNotFound if it was dropped.
func (s *Store) RunFile(ctx context.Context, id string) ([]byte, error) {
	runFile, err := database.Row[[]byte](s.read(ctx),
		`SELECT data FROM films JOIN scores ON seq = score WHERE id = $1`, id)
	if err != nil {
		err = fmt.Errorf("run file of %s: %w", id, err)
	}
	return runFile, err
}

// DropRunFiles makes room by dropping up to limit of the oldest run files that the
// server holds and no top ten shows, today's included. It reports whether it found any.
func (s *Store) DropRunFiles(ctx context.Context, limit int) (dropped bool, err error) {
	now, _ := s.Now()
	err = s.write(ctx, func(tx database.Session) error {
		dropped, err = tx.Changed(`
			DELETE FROM films WHERE score IN (
				SELECT score FROM films JOIN scores s ON s.seq = score JOIN outbox o ON o.id = s.id
				WHERE `+held+` AND NOT o.owed AND s.time < $3 AND score NOT IN (
					SELECT b.score FROM bests b WHERE b.board = s.board ORDER BY b.points DESC, b.score LIMIT $2)
				ORDER BY score LIMIT $1)`, limit, topSize, now.AddDate(0, 0, -1).UnixMilli())
		return err
	})
	return dropped, err
}
