package store

import (
	"context"
	"slices"

	"marquee/internal/database"
	"marquee/internal/wire"
)

// EraseSubject applies a tombstone as if a cabinet had handed it back after a restore.
func (s *Store) EraseSubject(ctx context.Context, by Hand, subject string) error {
	return s.change(ctx, by, func(tx database.Session, venue Venue) (Deed, error) {
		return Deed{}, s.erase(tx, venue, s.ruling(wire.Erase, subject, ""))
	})
}

// Tables lists those that CopyTo copies.
func Tables() []string { return slices.Clone(tables) }
