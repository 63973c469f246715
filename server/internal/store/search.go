package store

import (
	"context"
	"errors"
	"strings"
	"time"

	"marquee/internal/database"
	"marquee/internal/names"
)

// commonOneIn parts the two ways of searching. A part of a name that one score in so many has
// is found soonest among the latest scores, and a rarer one through the index of names.
const commonOneIn = 200

// Filter chooses among a venue's scores. Its zero value takes all.
type Filter struct {
	// Search is part of a player's name, in any case and with or without accents, or a whole id.
	Search        string
	Game, Cabinet string
	Status        Status
	// Ranking leaves out what is not verified, hidden, banned or zero.
	Ranking  bool
	From, To time.Time
	// After is the last score of the page before, by its Played and Seq.
	After Score
}

const latestFirst = ` ORDER BY s.played DESC, s.seq DESC LIMIT `

// where writes all of a filter but its Search. Only one column is left fit for an
// index, since a planner cannot know which of several is the narrowest. Where the
// caller has led with a column of its own, none is.
func (f Filter) where(venue string, args *arguments, led bool) string {
	where := ` WHERE s.venue = ` + args.add(venue)
	equal := func(column, value string) {
		if value == "" {
			return
		}
		if led {
			column += ` || ''`
		}
		where, led = where+` AND `+column+` = `+args.add(value), true
	}
	equal("cabinet", f.Cabinet)
	if f.Status == Verified {
		where += ` AND status || '' = 'verified'`
	} else if f.Status != "" {
		if !led {
			where += ` AND status <> 'verified'` // as the index says it
		}
		equal("status", string(f.Status))
	}
	equal("game", f.Game)
	if f.Ranking {
		where += ` AND ` + ranking
	}
	if !f.From.IsZero() {
		where += ` AND played >= ` + args.add(f.From.UnixMilli())
	}
	if !f.To.IsZero() {
		where += ` AND played < ` + args.add(f.To.UnixMilli())
	}
	if f.After.Seq != 0 {
		where += ` AND (played, s.seq) < (` + args.add(f.After.Played.UnixMilli(), f.After.Seq) + `)`
	}
	return where
}

// Scores returns a page of a venue's scores, the latest first.
func (s *Store) Scores(ctx context.Context, venue string, filter Filter, limit int) ([]Score, error) {
	var args arguments
	key := names.Key(filter.Search)
	if key == "" {
		// The page is chosen first, from an index alone where one has the filter's columns.
		page := `SELECT s.seq FROM scores s` + filter.where(venue, &args, false) + latestFirst + args.add(limit)
		return s.listScores(ctx, ` WHERE s.seq IN (`+page+`)`, &args, limit)
	}
	byID, err := s.listScores(ctx, filter.where(venue, &args, true)+` AND s.id = `+args.add(key), &args, limit)
	if err != nil || len(byID) > 0 {
		return byID, err
	}
	part := names.Plain(key)
	found, complete, err := s.searchLatest(ctx, venue, filter, part, limit)
	if err == nil && !complete {
		found, err = s.searchIndex(ctx, venue, filter, part, limit)
	}
	if err != nil || len(found) == 0 {
		return nil, err
	}
	args = nil
	return s.listScores(ctx, ` WHERE s.seq IN (`+args.add(found...)+`)`, &args, limit)
}

func (s *Store) listScores(ctx context.Context, where string, args *arguments, limit int) ([]Score, error) {
	query := selectScores + where + latestFirst + args.add(limit)
	return database.Rows[Score](s.read(ctx), query, *args...)
}

var errEnough = errors.New("the page is full")

// searchLatest looks through the latest scores alone. It returns the numbers of those
// that match, and whether they are the whole page.
func (s *Store) searchLatest(ctx context.Context, venue string, filter Filter, part string, limit int) (found []any, complete bool, err error) {
	var args arguments
	left := limit * commonOneIn
	query := `SELECT s.seq, folded FROM scores s` + filter.where(venue, &args, false) + latestFirst + args.add(left)
	type named struct {
		Seq    int64
		Folded string
	}
	err = database.EachRow(s.read(ctx), func(score named) error {
		left--
		if strings.Contains(names.Plain(score.Folded), part) {
			found = append(found, score.Seq)
		}
		if len(found) == limit {
			return errEnough
		}
		return nil
	}, query, args...)
	if errors.Is(err, errEnough) {
		return found, true, nil
	}
	return found, left > 0, err
}

var likeEscaper = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// searchIndex finds the players whose names match, and takes the page from the latest scores of each.
func (s *Store) searchIndex(ctx context.Context, venue string, filter Filter, part string, limit int) ([]any, error) {
	if err := s.IndexNames(ctx, venue); err != nil {
		return nil, err
	}
	var args arguments
	first, last := codeRange([]rune(part))
	players := `
		SELECT digest FROM players
		WHERE seq IN (SELECT player FROM name_endings WHERE venue = ` + args.add(venue) + ` AND code BETWEEN ` + args.add(first) + ` AND ` + args.add(last) + `)
			AND plain LIKE ` + args.add("%"+likeEscaper.Replace(part)+"%") + ` ESCAPE '\'`
	theirs := ` FROM scores s` + filter.where(venue, &args, true) + ` AND s.digest = p.digest` + latestFirst + args.add(limit)
	join := ` CROSS JOIN scores s ON s.seq IN (SELECT s.seq` + theirs + `)`
	if s.postgres != nil {
		join = ` CROSS JOIN LATERAL (SELECT s.seq, played` + theirs + `) s`
	}
	query := `SELECT s.seq FROM (` + players + `) p` + join + latestFirst + args.add(limit)
	return database.Rows[any](s.read(ctx), query, args...)
}
