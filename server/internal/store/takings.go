package store

import (
	"context"
	"time"

	"marquee/internal/database"
)

// Till is one cabinet's business in a period. Coins were put in, and Credits spent on Plays and Continues.
type Till struct {
	Cabinet, Name                    string `json:"-"`
	Plays, Continues, Credits, Coins int
}

const tillSums = `sum(plays) AS plays, sum(continues) AS continues, sum(credits) AS credits, sum(coins) AS coins`

// Tills returns, by name, each of a venue's cabinets that did business from one time up to another.
func (s *Store) Tills(ctx context.Context, venue string, from, to time.Time) ([]Till, error) {
	return database.Rows[Till](s.read(ctx), `
		SELECT c.id AS cabinet, c.name, `+tillSums+` FROM takings t JOIN cabinets c ON c.id = t.cabinet
		WHERE t.venue = $1 AND made >= $2 AND made < $3 GROUP BY c.id ORDER BY lower(c.name), c.id`, venue, from.UnixMilli(), to.UnixMilli())
}
