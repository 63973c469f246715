package store

import (
	"context"
	"fmt"
	"strings"
	"time"

	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/ranks"
	"marquee/internal/run"
)

// World is the scope of the boards across venues. Any other scope is a venue's id.
const World = "*"

// Entry is a player's line on a board.
type Entry struct {
	// Score is the id of their best score.
	Score, Player, Venue string
	Points               int64
}

// Boards lists the keys of a scope's boards that have players, the last played first.
// A daily challenge's is left out two days after its last run.
func (s *Store) Boards(ctx context.Context, scope string, limit int) ([]run.BoardKey, error) {
	type listed struct {
		Key    run.BoardKey `db:"board"`
		Recent bool
	}
	boards, err := database.Rows[listed](s.read(ctx), `
		SELECT board, played > $2 AS recent FROM boards b
		WHERE scope = $1 AND (NOT daily OR played > $2)
			AND (SELECT points FROM bests WHERE scope = b.scope AND board = b.board ORDER BY points DESC LIMIT 1) > 0
		ORDER BY played DESC, board`, scope, s.Now().AddDate(0, 0, -2).UnixMilli())
	var keys []run.BoardKey
	for _, board := range boards {
		if len(keys) < limit && (board.Recent || !isDaily(board.Key)) { // a release that was rolled back to does not mark its rows
			keys = append(keys, board.Key)
		}
	}
	return keys, err
}

func isDaily(key run.BoardKey) bool {
	board, _ := run.ParseBoard(key)
	return board.Daily() != ""
}

// Top returns a board's leaders of all time; the earlier wins a tie. The first release seated scores of zero, which take no place.
func (s *Store) Top(ctx context.Context, scope string, board run.BoardKey, limit int) ([]Entry, error) {
	return database.Rows[Entry](s.read(ctx), `
		SELECT s.id AS score, player, v.name AS venue, b.points
		FROM (SELECT venue, points, played, score FROM bests WHERE scope = $1 AND board = $2 AND points > 0 ORDER BY points DESC, played, score LIMIT $3) b
		JOIN scores s ON seq = score JOIN venues v ON v.id = b.venue
		ORDER BY b.points DESC, b.played, b.score`, scope, board, limit)
}

// A run's day, as the index scores_of_day has it.
const (
	dayOfRun  = `played / 86400000`
	dayMillis = 86_400_000
)

// runsPerLeader is how many of a period's best runs TopSince first reads for each
// place, and by how much it widens that if a few players made them all.
const runsPerLeader = 4

// TopSince is Top of a venue's runs from a time on, which should be days ago and not months.
func (s *Store) TopSince(ctx context.Context, venue string, board run.BoardKey, since time.Time, limit int) ([]Entry, error) {
	type candidate struct {
		Entry
		Digest string
		Ranks  bool
	}
	for count := limit * runsPerLeader; ; count *= runsPerLeader {
		runs, err := database.Rows[candidate](s.read(ctx), `
			SELECT id AS score, player, points, digest, `+ranking+` AS ranks FROM scores s
			WHERE seq IN (SELECT seq FROM (`+bestRunsOfDays(since, s.Now())+`) days ORDER BY points DESC, played, seq LIMIT $4)
			ORDER BY points DESC, played, seq`, venue, board, since.UnixMilli(), count)
		var leaders []Entry
		placed := map[string]bool{}
		for _, run := range runs {
			if run.Ranks && !placed[run.Digest] && len(leaders) < limit {
				leaders, placed[run.Digest] = append(leaders, run.Entry), true
			}
		}
		if err != nil || len(leaders) == limit || len(runs) < count {
			return leaders, err
		}
	}
}

// bestRunsOfDays reads the first few index entries of each day in a period, so
// that its cost does not grow with the period's runs.
func bestRunsOfDays(from, to time.Time) string {
	days := make([]string, 1+max(to.UnixMilli()/dayMillis-from.UnixMilli()/dayMillis, 0))
	for later := range days {
		days[later] = fmt.Sprintf(`SELECT seq, points, played FROM (
			SELECT seq, points, played FROM scores
			WHERE venue = $1 AND board = $2 AND status = 'verified' AND played >= $3 AND %s = $3 / %d + %d
			ORDER BY points DESC, played, seq LIMIT $4) one_day`, dayOfRun, dayMillis, later)
	}
	return strings.Join(days, " UNION ALL ")
}

// Rank returns a score's place among the other players' bests, from 1, or 0 for a score of zero.
func (s *Store) Rank(ctx context.Context, scope string, score Score) (int, error) {
	if score.Points <= 0 {
		return 0, nil
	}
	bucket, highest := ranks.Bucket(score.Points)
	return database.Value[int](s.read(ctx), `
		SELECT 1 + (SELECT coalesce(sum(players), 0) FROM buckets WHERE scope = $1 AND board = $2 AND bucket > $3)
			+ (SELECT count(*) FROM bests WHERE scope = $1 AND board = $2 AND points > $4 AND points <= $5)
			+ (SELECT count(*) FROM bests WHERE scope = $1 AND board = $2 AND points = $4 AND (played, score) < ($6, $7))
			- (SELECT count(*) FROM bests WHERE scope = $1 AND board = $2 AND venue = $8 AND digest = $9
				AND (-points, played, score) < (-$4, $6, $7))`,
		scope, score.Board, bucket, score.Points, highest, score.Played.UnixMilli(), score.Seq, score.Venue, names.Digest(score.Player))
}
