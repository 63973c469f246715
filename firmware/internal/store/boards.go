package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/ranks"
	"marquee/internal/run"
	"marquee/internal/wire"
)

const topSize = 10

// shown is the condition on a score that the operator has not struck off.
const shown = `NOT hidden AND digest NOT IN (SELECT digest FROM bans)`

// Top returns a board's top ten: each player's best run, the earlier first in a tie. A score of zero takes no place.
func (s *Store) Top(ctx context.Context, board run.BoardKey) ([]wire.Entry, error) {
	return database.Rows[wire.Entry](s.read(ctx), `
		SELECT id, player, b.points FROM bests b JOIN scores ON seq = score
		WHERE b.board = $1 AND b.points > 0 ORDER BY b.points DESC, score LIMIT $2`, board, topSize)
}

// TopSince is Top of the runs that ended at or after a time, as for today's board.
func (s *Store) TopSince(ctx context.Context, board run.BoardKey, since time.Time) ([]wire.Entry, error) {
	venue, err := presentVenue(s.read(ctx))
	if err != nil {
		return nil, err
	}
	return database.Rows[wire.Entry](s.read(ctx), `
		SELECT id, player, points FROM (
			SELECT id, player, points, seq, row_number() OVER (PARTITION BY digest ORDER BY points DESC, seq) AS nth
			FROM scores INDEXED BY scores_by_time WHERE board = $1 AND time >= $2 AND venue = $4 AND ranked AND named AND `+shown+`)
		WHERE nth = 1 AND points > 0 ORDER BY points DESC, seq LIMIT $3`, board, since.UnixMilli(), topSize, venue)
}

// Best returns a player's best score on a board, or 0.
func (s *Store) Best(ctx context.Context, board run.BoardKey, player string) (int64, error) {
	return database.Value[int64](s.read(ctx), `SELECT points FROM bests WHERE board = $1 AND digest = $2`, board, names.Digest(player))
}

// Standing returns where a finished score stands. Until it is named, it is
// ranked as a new player's.
func (s *Store) Standing(ctx context.Context, id string) (Standing, error) {
	return standingOf(s.read(ctx), id)
}

// placed is a score as a board sees it.
type placed struct {
	Seq, Points int64
	Board       run.BoardKey
	Digest      string
}

func (p *placed) beats(other placed) bool {
	return p.Points > other.Points || p.Points == other.Points && p.Seq < other.Seq
}

func standingOf(tx database.Session, id string) (Standing, error) {
	score, err := database.Row[placed](tx, `SELECT seq, points, board, iif(named, digest, '') AS digest FROM scores WHERE id = $1`, id)
	if err != nil {
		return Standing{}, fmt.Errorf("score %s: %w", id, err)
	}
	best, err := database.Row[placed](tx,
		`SELECT score AS seq, points, board, digest FROM bests WHERE board = $1 AND digest = $2`, score.Board, score.Digest)
	if errors.Is(err, ErrNotFound) {
		best, err = score, nil
	}
	if err != nil {
		return Standing{}, err
	}
	own, err := placeOf(tx, score)
	if err != nil {
		return Standing{}, err
	}
	standing := Standing{Rank: own.Place, Best: best.Points, PersonalBest: score.Points > 0 && !best.beats(score)}
	if own.Rival.Points > 0 {
		standing.Gap = own.Rival.Points - score.Points + 1
	}
	if best.beats(score) {
		standing.Rank = max(standing.Rank-1, 0) // the player is not their own rival
		own, err = placeOf(tx, best)
	}
	standing.Place, standing.Rival = own.Place, own.Rival
	return standing, err
}

// placeOf finds a score's Place, and its Rival: the nearest of the other players above it.
func placeOf(tx database.Session, score placed) (standing Standing, err error) {
	standing.Rival, err = database.Value[wire.Entry](tx, `
		SELECT id, player, b.points FROM bests b JOIN scores ON seq = score
		WHERE b.board = $1 AND b.points >= max($2, 1) AND (b.points > $2 OR score < $3) AND b.digest <> $4 ORDER BY b.points, score DESC LIMIT 1`,
		score.Board, score.Points, score.Seq, score.Digest)
	if err != nil || score.Points <= 0 {
		return standing, err
	}
	bucket, highest := ranks.Bucket(score.Points)
	standing.Place, err = database.Value[int](tx, `
		SELECT 1 + (SELECT coalesce(sum(players), 0) FROM buckets WHERE board = $1 AND bucket > $2)
			+ (SELECT count(*) FROM bests WHERE board = $1 AND points > $3 AND points <= $4)
			+ (SELECT count(*) FROM bests WHERE board = $1 AND points = $3 AND score < $5)`,
		score.Board, bucket, score.Points, highest, score.Seq)
	return standing, err
}

// refreshBest makes a player's line on a board agree with their scores in the present venue.
func refreshBest(tx database.Session, board run.BoardKey, digest string) error {
	venue, err := presentVenue(tx)
	if err != nil {
		return err
	}
	if err := tx.Exec(`DELETE FROM bests WHERE board = $1 AND digest = $2`, board, digest); err != nil {
		return err
	}
	best, err := database.Row[placed](tx, `
		SELECT seq, points, board, digest FROM scores
		WHERE board = $1 AND digest = $2 AND venue = $3 AND ranked AND named AND `+shown+` ORDER BY points DESC, seq LIMIT 1`, board, digest, venue)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	return addBest(tx, best)
}

func addBest(tx database.Session, best placed) error {
	bucket, _ := ranks.Bucket(best.Points)
	return tx.Exec(`INSERT INTO bests (board, digest, points, bucket, score) VALUES ($1, $2, $3, $4, $5)`, best.Board, best.Digest, best.Points, bucket, best.Seq)
}

// rebuildBests makes every board afresh from the present venue's scores.
func rebuildBests(tx database.Session) error {
	venue, err := presentVenue(tx)
	if err == nil {
		err = tx.ExecAll([]string{`DELETE FROM bests`, `DELETE FROM buckets`})
	}
	if err != nil {
		return err
	}
	bests, err := database.Rows[placed](tx, `
		SELECT seq, points, board, digest FROM (
			SELECT seq, points, board, digest, row_number() OVER (PARTITION BY digest, board ORDER BY points DESC, seq) AS nth
			FROM scores WHERE venue = $1 AND ranked AND named AND `+shown+`)
		WHERE nth = 1`, venue)
	for _, best := range bests {
		if err == nil {
			err = addBest(tx, best)
		}
	}
	return err
}

// refreshPlayer is refreshBest on every board that the player is or was on.
func refreshPlayer(tx database.Session, digest string) error {
	boards, err := database.Rows[run.BoardKey](tx,
		`SELECT board FROM bests WHERE digest = $1 UNION SELECT board FROM scores WHERE digest = $1`, digest)
	if err != nil {
		return err
	}
	for _, board := range boards {
		if err := refreshBest(tx, board, digest); err != nil {
			return err
		}
	}
	return nil
}
