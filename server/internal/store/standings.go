package store

import (
	"context"

	"marquee/internal/database"
	"marquee/internal/names"
)

// Standings ranks players by the sum of their best runs; who reached it first wins a tie.
// A player is a name in one venue, which an entry names if the tournament has several. In a closed result,
// a player whose run has since been hidden, banned or erased keeps only their place and points.
func (s *Store) Standings(ctx context.Context, t Tournament, limit int) ([]Entry, error) {
	var args arguments
	var counted string
	if t.Frozen {
		counted = `SELECT place, nth, score, points FROM results WHERE tournament = ` + args.add(t.ID)
	} else {
		counted = t.countedRuns(&args)
	}
	query := `
		SELECT coalesce(s.id, '') AS score, coalesce(player, '') AS player, coalesce(v.name, '') AS venue, total AS points
		FROM (
			SELECT place, sum(run.points) AS total, CASE WHEN count(seq) = count(*) THEN max(CASE WHEN nth = 1 THEN seq END) END AS best
			FROM (` + counted + `) run LEFT JOIN scores s ON seq = score AND ` + ranking + `
			WHERE run.points > 0 AND place <= ` + args.add(limit) + ` GROUP BY place) places
		LEFT JOIN scores s ON seq = best LEFT JOIN venues v ON v.id = s.venue
			AND (SELECT count(*) FROM entrants WHERE tournament = ` + args.add(t.ID) + `) > 1
		ORDER BY place`
	return database.Rows[Entry](s.read(ctx), query, args...)
}

// entries is the condition for a score to be a named player's, on the tournament's board and certainly in time.
func (t Tournament) entries(args *arguments) string {
	starts, ends := t.Starts.UnixMilli(), t.Ends.UnixMilli()
	where := `venue IN (SELECT venue FROM entrants WHERE tournament = ` + args.add(t.ID) + `) AND board = ` + args.add(t.Board) +
		` AND ` + dayOfRun + ` BETWEEN ` + args.add(starts/dayMillis) + ` AND ` + args.add(ends/dayMillis) +
		` AND earliest >= ` + args.add(starts) + ` AND latest <= ` + args.add(ends) + ` AND digest <> ` + args.add(names.Digest(names.Guest))
	if !t.Closed.IsZero() {
		where += ` AND received <= ` + args.add(t.Closed.UnixMilli())
	}
	return where
}

// countedRuns selects the runs that count, as the table of results holds them. Such a
// run was dealt its seed by a cabinet, and was never resumed.
func (t Tournament) countedRuns(args *arguments) string {
	return `
		SELECT dense_rank() OVER (ORDER BY total DESC, reached, digest, venue) AS place, nth, seq AS score, points
		FROM (
			SELECT runs.*, sum(points) OVER player AS total, max(played) OVER player AS reached
			FROM (
				SELECT seq, venue, digest, points, played, row_number() OVER (PARTITION BY venue, digest ORDER BY points DESC, played, seq) AS nth
				FROM scores s WHERE ` + t.entries(args) + ` AND seeded AND NOT resumed AND ` + ranking + `) runs
			WHERE nth <= ` + args.add(t.BestOf) + `
			WINDOW player AS (PARTITION BY venue, digest)) counted`
}
