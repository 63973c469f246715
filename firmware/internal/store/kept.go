package store

import (
	"context"
	"crypto/rand"
	"errors"

	"marquee/internal/database"
)

// The keys of the store's own values.
const (
	identityKey = "identity"
	heldKey     = "held"
	ruledKey    = "ruled"
	venueKey    = "venue"
	healthKey   = "health"
	creditsKey  = "credits"
	// callerPrefix keeps the keys of Get and Put apart from those above.
	callerPrefix = "."
)

// Put keeps a value, as JSON, under a key: a setting made on screen, say.
func (s *Store) Put(ctx context.Context, key string, value any) error {
	return s.write(ctx, func(tx database.Session) error { return keep(tx, callerPrefix+key, value) })
}

// Get fills value from what Put kept, and leaves it alone if there is nothing.
func (s *Store) Get(ctx context.Context, key string, value any) error {
	_, err := database.One(s.read(ctx), func(*struct{}) []any { return []any{database.JSON{Of: value}} },
		`SELECT value FROM kept WHERE key = $1`, callerPrefix+key)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

func keep(tx database.Session, key string, value any) error {
	return tx.Exec(`INSERT OR REPLACE INTO kept (key, value) VALUES ($1, $2)`, key, database.JSON{Of: value})
}

// kept returns the value under a key, or zero.
func kept[T any](tx database.Session, key string) (T, error) {
	value, err := database.One(tx, func(value *T) []any { return []any{database.JSON{Of: value}} },
		`SELECT value FROM kept WHERE key = $1`, key)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return value, err
}

// Identity is who the cabinet is to its server.
type Identity struct {
	// Key is the cabinet's secret.
	Key string `json:"key"`
	// Serial is that of the board on which the key was made.
	Serial string `json:"serial"`
	// JoinCode is the code last joined with, and empty until then.
	JoinCode string `json:"join_code"`
	// Revoked is set once the server has refused the key for good.
	Revoked bool `json:"revoked"`
}

// Identity returns the cabinet's identity. It makes a new one at first, and
// when the card has been moved or cloned to another board.
func (s *Store) Identity(ctx context.Context) (identity Identity, err error) {
	err = s.write(ctx, func(tx database.Session) error {
		identity, err = kept[Identity](tx, identityKey)
		if err != nil || identity.Key != "" && identity.Serial == s.machine.Serial {
			return err
		}
		identity = Identity{Key: rand.Text(), Serial: s.machine.Serial}
		return keep(tx, identityKey, identity)
	})
	return identity, err
}

// SetIdentity replaces the cabinet's identity.
func (s *Store) SetIdentity(ctx context.Context, identity Identity) error {
	return s.write(ctx, func(tx database.Session) error { return keep(tx, identityKey, identity) })
}
