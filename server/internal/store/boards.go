package store

import (
	"context"
	"time"

	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/ranks"
)

// World is the scope of the boards across venues. Any other scope is a venue's id.
const World = "*"

// Entry is a player's line on a board.
type Entry struct {
	// Score is the id of their best score.
	Score, Player, Venue string
	Points               int64
}

func (e *Entry) columns() []any { return []any{&e.Score, &e.Player, &e.Venue, &e.Points} }

// Boards lists the keys of a scope's boards that have players, the last played first.
// A daily challenge's is left out two days after its last run.
func (s *Store) Boards(ctx context.Context, scope string, limit int) ([]string, error) {
	return database.All(s.read(ctx), database.Column[string], `
		SELECT board FROM boards b
		WHERE scope = $1 AND (SELECT points FROM bests WHERE scope = b.scope AND board = b.board ORDER BY points DESC LIMIT 1) IS NOT NULL
			AND (board NOT LIKE '%daily=%' OR played > $3)
		ORDER BY played DESC, board LIMIT $2`, scope, limit, s.Now().AddDate(0, 0, -2).UnixMilli())
}

// Top returns a board's leaders of all time; the earlier wins a tie.
func (s *Store) Top(ctx context.Context, scope, board string, limit int) ([]Entry, error) {
	return database.All(s.read(ctx), (*Entry).columns, `
		SELECT s.id, player, v.name, b.points
		FROM (SELECT * FROM bests WHERE scope = $1 AND board = $2 ORDER BY points DESC, played, score LIMIT $3) b
		JOIN scores s ON seq = score JOIN venues v ON v.id = b.venue
		ORDER BY b.points DESC, b.played, score`, scope, board, limit)
}

// runsPerLeader is how many of a period's best runs TopSince first reads for each
// place, and by how much it widens that if a few players made them all.
const runsPerLeader = 10

// TopSince is Top of a venue's runs from a time on.
func (s *Store) TopSince(ctx context.Context, venue, board string, since time.Time, limit int) ([]Entry, error) {
	type candidate struct {
		Entry
		digest string
		ranks  bool
	}
	for count := limit * runsPerLeader; ; count *= runsPerLeader {
		// The inner query reads only an index, which is far cheaper than grouping every run by player.
		runs, err := database.All(s.read(ctx), func(c *candidate) []any { return append(c.columns(), &c.digest, &c.ranks) }, `
			SELECT id, player, '', points, digest, `+ranking+` FROM scores s WHERE seq IN (
				SELECT seq FROM scores WHERE venue = $1 AND board = $2 AND played >= $3 AND status = 'verified'
				ORDER BY points DESC, played, seq LIMIT $4)
			ORDER BY points DESC, played, seq`, venue, board, since.UnixMilli(), count)
		var leaders []Entry
		placed := map[string]bool{}
		for _, run := range runs {
			if run.ranks && !placed[run.digest] && len(leaders) < limit {
				leaders, placed[run.digest] = append(leaders, run.Entry), true
			}
		}
		if err != nil || len(leaders) == limit || len(runs) < count {
			return leaders, err
		}
	}
}

// Rank returns a score's place among the other players' bests, from 1.
func (s *Store) Rank(ctx context.Context, scope string, score Score) (int, error) {
	bucket, highest := ranks.Bucket(score.Points)
	return database.Value[int](s.read(ctx), `
		SELECT 1 + (SELECT coalesce(sum(players), 0) FROM buckets WHERE scope = $1 AND board = $2 AND bucket > $3)
			+ (SELECT count(*) FROM bests WHERE scope = $1 AND board = $2 AND points > $4 AND points <= $5)
			+ (SELECT count(*) FROM bests WHERE scope = $1 AND board = $2 AND points = $4 AND (played, score) < ($6, $7))
			- (SELECT count(*) FROM bests WHERE scope = $1 AND board = $2 AND venue = $8 AND digest = $9
				AND (-points, played, score) < (-$4, $6, $7))`,
		scope, score.Board, bucket, score.Points, highest, score.Played.UnixMilli(), score.Seq, score.Venue, names.Digest(score.Player))
}

// best is a row of bests; its zero value is none.
type best struct{ score, points, played int64 }

func (b *best) columns() []any { return []any{&b.score, &b.points, &b.played} }

// seat is where a best belongs.
type seat struct{ scope, board, venue, digest string }

// refreshBest makes a player's lines on a board agree with their scores.
func refreshBest(tx database.Session, venue Venue, board, digest string, played time.Time) error {
	if err := (seat{venue.ID, board, venue.ID, digest}).refresh(tx, ranking, played); err != nil || !venue.Public {
		return err
	}
	return seat{World, board, venue.ID, digest}.refresh(tx, ranking+` AND seeded`, played)
}

// refresh seats the player's best score that meets a condition.
func (at seat) refresh(tx database.Session, condition string, played time.Time) error {
	// This also locks the board, so that venues take turns at the world's buckets.
	err := tx.Exec(`
		INSERT INTO boards VALUES ($1, $2, $3) ON CONFLICT (scope, board)
		DO UPDATE SET played = CASE WHEN excluded.played > boards.played THEN excluded.played ELSE boards.played END`,
		at.scope, at.board, millis(&played))
	if err != nil {
		return err
	}
	now, err := database.One(tx, (*best).columns, `
		SELECT seq, points, played FROM scores s WHERE venue = $1 AND digest = $2 AND board = $3 AND `+condition+`
		ORDER BY points DESC, played, seq LIMIT 1`, at.venue, at.digest, at.board)
	if ignoreMissing(err) != nil {
		return err
	}
	const there = ` FROM bests WHERE scope = $1 AND board = $2 AND venue = $3 AND digest = $4`
	before, err := database.One(tx, (*best).columns, `SELECT score, points, played`+there, at.scope, at.board, at.venue, at.digest)
	if ignoreMissing(err) != nil || now == before {
		return ignoreMissing(err)
	}
	if before.score != 0 {
		if err := at.count(tx, before, -1, `DELETE`+there); err != nil {
			return err
		}
	}
	if now.score == 0 {
		return nil
	}
	return at.count(tx, now, 1, `INSERT INTO bests VALUES ($1, $2, $3, $4, $5, $6, $7)`, now.points, now.played, now.score)
}

// count runs a statement that seats or unseats a best, and keeps its bucket in step.
func (at seat) count(tx database.Session, b best, change int, statement string, args ...any) error {
	if err := tx.Exec(statement, append([]any{at.scope, at.board, at.venue, at.digest}, args...)...); err != nil {
		return err
	}
	bucket, _ := ranks.Bucket(b.points)
	return tx.Exec(`
		INSERT INTO buckets VALUES ($1, $2, $3, $4) ON CONFLICT (scope, board, bucket)
		DO UPDATE SET players = buckets.players + excluded.players`, at.scope, at.board, bucket, change)
}

// refreshPlayer is refreshBest on every board that a player is or was on. Going
// in order of board keeps two venues from waiting for each other.
func refreshPlayer(tx database.Session, venue Venue, digest string) error {
	boards, err := database.All(tx, database.Column[string], `
		SELECT board FROM bests WHERE venue = $1 AND digest = $2
		UNION SELECT board FROM scores WHERE venue = $1 AND digest = $2 AND status = 'verified' ORDER BY 1`, venue.ID, digest)
	if err != nil {
		return err
	}
	for _, board := range boards {
		if err := refreshBest(tx, venue, board, digest, time.Time{}); err != nil {
			return err
		}
	}
	return nil
}

// refreshWorld puts a venue's players on the world boards, or takes them off.
func refreshWorld(tx database.Session, venue Venue) error {
	type seated struct {
		seat
		played time.Time
	}
	seats, err := database.All(tx, func(s *seated) []any { return []any{&s.board, &s.digest, millis(&s.played)} },
		`SELECT board, digest, played FROM bests WHERE scope = $1 ORDER BY board`, venue.ID)
	if err != nil {
		return err
	}
	condition := `FALSE`
	if venue.Public {
		condition = ranking + ` AND seeded`
	}
	for _, at := range seats {
		at.scope, at.venue = World, venue.ID
		if err := at.refresh(tx, condition, at.played); err != nil {
			return err
		}
	}
	return nil
}
