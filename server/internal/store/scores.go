package store

import (
	"context"
	"time"

	"marquee/internal/database"
	"marquee/internal/run"
	"marquee/internal/wire"
)

// Status is how far the server believes a score.
type Status string

// The statuses. Only a Verified score ranks.
const (
	Pending    Status = "pending"
	Verified   Status = "verified"
	Rejected   Status = "rejected"
	Unverified Status = "unverified"
)

// exportPage is how many scores an export holds at a time.
const exportPage = 1000

// Score is what a cabinet claimed, and what became of it.
type Score struct {
	Seq                        int64
	ID, Venue, Cabinet, Player string
	Game, Mode, Difficulty     string
	Board                      run.BoardKey
	Points, Ticks              int64
	StateHash                  string
	Status                     Status
	Reason                     string
	Hidden, Banned, HasRunFile bool
	// Seeded says that a verified run had the seed that a cabinet deals.
	Seeded bool
	// Resumed says that a verified run was taken up again from a save while its score could still change.
	Resumed bool
	// Continues is how often a verified run was continued. Its Points are those of its first ending.
	Continues        int
	Played, Received time.Time
	// Estimated says that the cabinet did not know the time.
	Estimated bool
	// Earliest and Latest bound when it can have been played.
	Earliest, Latest time.Time
}

const (
	banned       = `EXISTS (SELECT 1 FROM bans WHERE bans.venue = s.venue AND bans.digest = s.digest)`
	ranking      = `status = 'verified' AND s.points > 0 AND NOT hidden AND NOT ` + banned
	selectScores = `
		SELECT s.seq, s.id, s.venue, (SELECT name FROM cabinets WHERE id = s.cabinet) AS cabinet, player, game, mode, difficulty, board,
			points, ticks, state_hash, status, reason, hidden, ` + banned + ` AS banned, EXISTS (SELECT 1 FROM films WHERE score = s.seq) AS has_run_file,
			seeded, resumed, continues, played, received, earliest < latest AS estimated, earliest, latest
		FROM scores s `
)

// Public reports whether anybody may see the score. It counts on the boards unless it is zero.
func (s Score) Public() bool { return s.Status == Verified && !s.Hidden && !s.Banned }

// Recheckable reports whether verifying the score again could change anything.
func (s Score) Recheckable() bool {
	return s.HasRunFile && (s.Status == Rejected || s.Status == Unverified)
}

// EachScore visits all that Scores would page through. It holds one page at a
// time, and no connection while it visits.
func (s *Store) EachScore(ctx context.Context, venue string, filter Filter, visit func(Score) error) error {
	for {
		page, err := s.Scores(ctx, venue, filter, exportPage)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, score := range page {
			if err := visit(score); err != nil {
				return err
			}
		}
		filter.After = page[len(page)-1]
	}
}

// Score finds a score of any venue by its id.
func (s *Store) Score(ctx context.Context, id string) (Score, error) {
	return database.Row[Score](s.read(ctx), selectScores+`WHERE s.id = $1`, id)
}

// SharedScore finds a score by its share code, or by its id.
func (s *Store) SharedScore(ctx context.Context, code string) (Score, error) {
	if len(code) != wire.ShareCodeLength {
		return s.Score(ctx, code)
	}
	return database.Row[Score](s.read(ctx), selectScores+`WHERE share = $1`, code)
}

// Erased reports whether the score with a share code, or an id, has been erased, or deleted with its venue.
func (s *Store) Erased(ctx context.Context, code string) (bool, error) {
	return database.Value[bool](s.read(ctx), `
		SELECT TRUE FROM erased_scores WHERE share IN ($1, $2) UNION SELECT TRUE FROM dead_links WHERE share IN ($1, $2)`, code, wire.ShareCode(code))
}

// RunFile returns a score's run.
func (s *Store) RunFile(ctx context.Context, score Score) ([]byte, error) {
	return database.Row[[]byte](s.read(ctx), `SELECT data FROM films WHERE score = $1`, score.Seq)
}

// RejectedSince counts a venue's rejected scores that were played since a time.
func (s *Store) RejectedSince(ctx context.Context, venue string, since time.Time) (int, error) {
	var args arguments
	where := Filter{Status: Rejected, From: since}.where(venue, &args, false)
	return database.Value[int](s.read(ctx), `SELECT count(*) FROM scores s`+where, args...)
}
