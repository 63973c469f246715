package store

import (
	"context"
	"crypto/hmac"
	"slices"

	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/wire"
)

// Erase deletes a player's name, scores and runs from a venue and its cabinets.
// A tombstone keeps what was played until now from coming back.
func (s *Store) Erase(ctx context.Context, by Hand, player string) error {
	return s.change(ctx, by, func(tx database.Session, venue Venue) (Deed, error) {
		return Deed{What: "Erased a player"}, s.erase(tx, venue, s.ruling(wire.Erase, names.Digest(player), ""))
	})
}

// Knows reports whether a venue has a score, a match or a ban under a player's name.
func (s *Store) Knows(ctx context.Context, venue, player string) (bool, error) {
	const theirs = ` WHERE venue = $1 AND digest = $2)`
	return database.Value[bool](s.read(ctx),
		`SELECT EXISTS (SELECT 1 FROM scores`+theirs+` OR EXISTS (SELECT 1 FROM bans`+theirs+` OR EXISTS (SELECT 1 FROM match_seats`+theirs,
		venue, names.Digest(player))
}

// reinstateErasure takes a tombstone back from a cabinet, if it is the venue's
// own and a restore has lost it.
func (s *Store) reinstateErasure(tx database.Session, venue Venue, erasure wire.Ruling) error {
	if !hmac.Equal([]byte(erasure.Seal), []byte(venue.seal(erasure))) {
		return nil
	}
	if known, err := database.Value[bool](tx, `SELECT TRUE FROM rulings WHERE id = $1`, erasure.ID); err != nil || known {
		return err
	}
	erasure.Action, erasure.Name = wire.Erase, ""
	if err := s.erase(tx, venue, erasure); err != nil {
		return err
	}
	return revise(tx, venue.ID)
}

func (s *Store) erase(tx database.Session, venue Venue, erasure wire.Ruling) error {
	digests, err := s.eraseScores(tx, venue, erasure)
	if err != nil {
		return err
	}
	for _, statement := range []string{
		`UPDATE match_seats SET player = '', digest = '' WHERE venue = $1 AND digest = $2 AND started <= $3`,
		`UPDATE audit SET detail = 'an erased player', digests = '' WHERE venue = $1 AND digests LIKE '%' || $2 || '%' AND made <= $3`,
	} {
		if err := tx.Exec(statement, venue.ID, erasure.Subject, erasure.Time); err != nil {
			return err
		}
	}
	// A ban holds the name too, so it goes.
	wasBanned, err := tx.Changed(`DELETE FROM bans WHERE venue = $1 AND digest = $2`, venue.ID, erasure.Subject)
	if err == nil && wasBanned {
		err = rule(tx, venue, s.ruling(wire.Unban, erasure.Subject, ""))
	}
	for _, digest := range digests {
		if err == nil {
			err = refreshPlayer(tx, venue, digest)
		}
	}
	if err != nil {
		return err
	}
	return rule(tx, venue, erasure)
}

// eraseScores deletes what an erasure covers, and returns whose it was. A backup or
// a cabinet may know a renamed score by its old name, so that gets a tombstone by id.
func (s *Store) eraseScores(tx database.Session, venue Venue, erasure wire.Ruling) (digests []string, err error) {
	const theirs = ` FROM scores WHERE venue = $1 AND (digest = $2 AND earliest <= $3 OR id = $2)`
	renamed, err := database.All(tx, database.Column[string],
		`DELETE FROM rulings WHERE venue = $1 AND action = 'rename' AND subject IN (SELECT id`+theirs+`) RETURNING subject`,
		venue.ID, erasure.Subject, erasure.Time)
	for _, id := range renamed {
		if err == nil && id != erasure.Subject {
			err = rule(tx, venue, s.ruling(wire.Erase, id, ""))
		}
	}
	if err == nil {
		digests, err = database.All(tx, database.Column[string], `DELETE`+theirs+` RETURNING digest`, venue.ID, erasure.Subject, erasure.Time)
	}
	return slices.Compact(slices.Sorted(slices.Values(digests))), err
}

// EraseOpenScores deletes a name's scores from Pixeek's REST clients, which belong to no venue.
func (s *Store) EraseOpenScores(ctx context.Context, player string) error {
	return s.exec(ctx, `DELETE FROM open_scores WHERE digest = $1`, names.Digest(player))
}

// FormerErasures returns the erasures of the venue that a cabinet has moved from.
// It must obey them before it sends anything to its new one.
func (s *Store) FormerErasures(ctx context.Context, key string) ([]wire.Ruling, error) {
	return database.All(s.read(ctx), func(r *wire.Ruling) []any { return []any{&r.Seq, &r.ID, &r.Action, &r.Subject, &r.Time} }, `
		SELECT seq, id, action, subject, made FROM rulings
		WHERE venue = (SELECT former FROM cabinets WHERE key_hash = $1) AND action = 'erase' ORDER BY seq`, hash(key))
}

// tombstones returns when each of a venue's erased players and scores was last erased.
func tombstones(tx database.Session, venue string) (map[string]int64, error) {
	erased := map[string]int64{}
	err := database.Each(tx, func(r *wire.Ruling) []any { return []any{&r.Subject, &r.Time} },
		func(r wire.Ruling) error { erased[r.Subject] = max(erased[r.Subject], r.Time); return nil },
		`SELECT subject, made FROM rulings WHERE venue = $1 AND action = 'erase'`, venue)
	return erased, err
}
