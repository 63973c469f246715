package store

import (
	"context"
	"time"

	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/run"
)

// scoreboardLength is how many lines Pixeek's scoreboard has.
const scoreboardLength = 10

// ScoreboardLine is a player's best on Pixeek's scoreboard.
type ScoreboardLine struct {
	Player string
	Points int64
	Played time.Time
}

// AddOpenScore takes an unverified score from anybody. It shows on Scoreboard and nowhere else.
func (s *Store) AddOpenScore(ctx context.Context, board run.BoardKey, player string, points int64) error {
	return s.write(ctx, func(tx database.Session) error {
		err := tx.Exec(`
			INSERT INTO open_scores (board, digest, player, points, played) VALUES ($1, $2, $3, $4, $5) ON CONFLICT (board, digest)
			DO UPDATE SET player = excluded.player, points = excluded.points, played = excluded.played WHERE excluded.points > open_scores.points`,
			board, names.Digest(player), player, points, s.Now().UnixMilli())
		if err != nil {
			return err
		}
		// Skipping what another replica has locked keeps a score that it is raising.
		return tx.Exec(`
			DELETE FROM open_scores WHERE board = $1 AND digest IN (
				SELECT digest FROM open_scores o WHERE board = $1 AND $2 <= (
					SELECT count(*) FROM open_scores WHERE board = $1 AND (-points, played, digest) < (-o.points, o.played, o.digest))`+s.skipLocked+`)`,
			board, scoreboardLength)
	})
}

// Scoreboard returns the leaders of a world board and of its open scores together; the earlier wins a tie.
func (s *Store) Scoreboard(ctx context.Context, board run.BoardKey) ([]ScoreboardLine, error) {
	return database.Rows[ScoreboardLine](s.read(ctx), `
		SELECT player, b.points AS points, b.played AS played
		FROM (SELECT points, played, score FROM bests WHERE scope = $1 AND board = $2 AND points > 0 ORDER BY points DESC, played, score LIMIT $3) b JOIN scores ON seq = score
		UNION ALL SELECT player, points, played FROM open_scores WHERE board = $2 AND points > 0
		ORDER BY points DESC, played, player LIMIT $3`, World, board, scoreboardLength)
}
