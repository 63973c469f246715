package store

import (
	"cmp"
	"context"
	"errors"
	"time"

	"marquee/firmware/internal/stored"
	"marquee/internal/database"
	"marquee/internal/wire"
)

// Credits returns the credits that the cabinet holds.
func (s *Store) Credits(ctx context.Context) (int, error) {
	return kept[int](s.read(ctx), creditsKey)
}

// AddCoins books coins and the credits that they buy, and returns the credits now held.
func (s *Store) AddCoins(ctx context.Context, coins, credits int) (held int, err error) {
	err = s.write(ctx, func(tx database.Session) error {
		if held, err = addCredits(tx, credits); err != nil {
			return err
		}
		stamp, err := s.stamp(tx)
		if err != nil {
			return err
		}
		return book(tx, wire.NewID(), stamp, wire.Record{Coin: &wire.Coin{Count: coins}})
	})
	return held, err
}

// Refund gives back what a run cost, at most once.
func (s *Store) Refund(ctx context.Context, id string) error {
	return s.write(ctx, func(tx database.Session) error { return refund(tx, id) })
}

// Takings is one line of the books.
type Takings struct {
	// Game is empty on the line that counts the coins.
	Game string
	// Credits were spent on the Plays and on their Continues.
	Plays, Continues, Credits, Coins int
	Ticks                            int64
	// Estimated says that some of it may belong outside the period, as the cabinet did not know the time.
	Estimated bool
}

// Books adds up each game's plays from one time up to another.
func (s *Store) Books(ctx context.Context, from, to time.Time) ([]Takings, error) {
	return database.Rows[Takings](s.read(ctx), `
		SELECT game, sum(game <> '' AND NOT continued) AS plays, sum(continued) AS continues, sum(credits) AS credits, sum(coins) AS coins, sum(ticks) AS ticks,
			max(coalesce(NOT trusted AND NOT (latest AND earliest + books.uptime >= $1 AND latest + books.uptime < $2), TRUE)) AS estimated
		FROM books LEFT JOIN boots ON boots.id = boot
		WHERE time >= $1 AND time < $2 GROUP BY game ORDER BY game`, from.UnixMilli(), to.UnixMilli())
}

// book enters a play, a continue or coins in the books and the outbox.
func book(tx database.Session, id string, stamp wire.Stamp, record wire.Record) error {
	play, coins := cmp.Or(record.Play, &wire.Play{}), cmp.Or(record.Coin, &wire.Coin{})
	venue, err := presentVenue(tx)
	if err == nil {
		err = tx.Exec(`INSERT INTO books (id, game, credits, coins, boot, uptime, time, venue, continued) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			id, play.Game, play.Credits, coins.Count, stamp.Boot, stamp.Uptime, stamp.Time, venue, play.Continue)
	}
	if err != nil {
		return err
	}
	return postTo(tx, venue, wire.NewID(), stamp, record)
}

// bookTicks notes how long a game has lasted. The books hear of it only when it leaves play, to spare the card.
func bookTicks(tx database.Session, id string, ticks int64) error {
	return tx.Exec(`UPDATE books SET ticks = $1 WHERE id = $2 AND ticks < $1`, ticks, id)
}

func addCredits(tx database.Session, credits int) (int, error) {
	held, err := kept[int](tx, creditsKey)
	if err != nil || credits == 0 {
		return held, err
	}
	if held+credits < 0 {
		return held, stored.ErrNoCredit
	}
	return held + credits, keep(tx, creditsKey, held+credits)
}

func refund(tx database.Session, id string) error {
	type payment struct {
		wire.Play
		wire.Stamp
		Venue VenueNumber
	}
	paid, err := database.Row[payment](tx, `SELECT game, credits, boot, uptime, venue FROM books WHERE id = $1 AND credits > 0`, id)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err == nil {
		_, err = addCredits(tx, paid.Credits)
	}
	if err == nil {
		err = postTo(tx, paid.Venue, wire.NewID(), paid.Stamp, wire.Record{Refund: &paid.Play})
	}
	if err != nil {
		return err
	}
	return tx.Exec(`UPDATE books SET credits = 0 WHERE id = $1`, id)
}
