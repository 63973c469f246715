package store

import (
	"context"
	"errors"
	"time"

	"marquee/internal/database"
	"marquee/internal/wire"
)

// heldSeq selects the number of the last record that the server holds.
const heldSeq = `coalesce((SELECT value ->> 'seq' FROM kept WHERE key = '` + heldKey + `'), 0)`

// batchBytes is the films that one request aims at, so that it gets through a
// slow link in good time. A single larger film goes alone.
const batchBytes = 1 << 20

// Backlog is what the server does not hold yet.
type Backlog struct{ Records, Scores int }

// Backlog counts what waits in the outbox.
func (s *Store) Backlog(ctx context.Context) (Backlog, error) {
	return database.One(s.read(ctx), func(v *Backlog) []any { return []any{&v.Records, &v.Scores} },
		`SELECT count(*), count(*) - count(body) FROM outbox WHERE seq > `+heldSeq)
}

func post(tx database.Session, id string, stamp wire.Stamp, record wire.Record) error {
	return tx.Exec(`INSERT OR IGNORE INTO outbox (id, body, boot, uptime) VALUES ($1, $2, $3, $4)`,
		id, database.JSON{Of: record}, stamp.Boot, stamp.Uptime)
}

// NextSync returns the request that carries the next stretch of the outbox.
func (s *Store) NextSync(ctx context.Context) (request wire.Sync, err error) {
	venue, err := s.Venue(ctx)
	if err != nil {
		return request, err
	}
	request.Revision = venue.Revision
	err = s.write(ctx, func(tx database.Session) error {
		if request.After, err = kept[wire.Mark](tx, heldKey); err != nil {
			return err
		}
		if request.Ruled, err = kept[wire.Mark](tx, ruledKey); err != nil {
			return err
		}
		if request.Records, err = recordsAfter(tx, request.After.Seq); err != nil {
			return err
		}
		request.Waiting, err = database.Value[int](tx, `SELECT count(*) FROM outbox WHERE seq > $1 AND body IS NULL`,
			request.After.Seq+int64(len(request.Records)))
		return err
	})
	request.Now = s.stampNow()
	return request, err
}

func recordsAfter(tx database.Session, seq int64) ([]wire.Record, error) {
	type row struct {
		body    wire.Record
		mark    wire.Mark
		isScore bool
		stamp   wire.Stamp
		boot    boot
	}
	rows, err := database.All(tx, func(v *row) []any {
		return append(v.boot.columns(), &v.mark.Seq, &v.mark.ID, &v.isScore, database.JSON{Of: &v.body}, &v.stamp.Boot, &v.stamp.Uptime)
	}, `SELECT started, earliest, trusted, seq, o.id, body IS NULL, coalesce(body, '{}'), boot, o.uptime
		FROM outbox o JOIN boots b ON b.id = boot WHERE seq > $1 ORDER BY seq LIMIT $2`, seq, wire.MaxRecords)
	if err != nil {
		return nil, err
	}
	var records []wire.Record
	size := 0
	for _, row := range rows {
		record := row.body
		record.Seq, record.ID, record.Stamp = row.mark.Seq, row.mark.ID, row.boot.stamp(row.stamp.Boot, row.stamp.Uptime)
		if row.isScore {
			if record.Score, err = claim(tx, record.ID); err != nil {
				return nil, err
			}
		}
		if record.Score != nil {
			if size += len(record.Score.Film); size > batchBytes && len(records) > 0 {
				break
			}
		}
		records = append(records, record)
	}
	return records, nil
}

// claim returns a score as it is sent, or nil if it has been erased.
func claim(tx database.Session, id string) (*wire.Score, error) {
	scores, err := database.All(tx, func(v *wire.Score) []any {
		return []any{&v.Player, &v.Game, &v.Mode, &v.Difficulty, &v.Board, &v.Points, &v.Ticks, &v.StateHash, &v.Film, &v.Oversize}
	}, `SELECT player, game, mode, difficulty, board, points, ticks, state_hash,
			iif(length(data) > $2, NULL, data), coalesce(length(data) > $2, FALSE)
		FROM scores LEFT JOIN films ON score = seq WHERE id = $1`, id, wire.MaxFilmBytes)
	if err != nil || len(scores) == 0 {
		return nil, err
	}
	return &scores[0], nil
}

// Apply takes in the server's reply: how far it holds the outbox, its time, its
// rulings and the venue's boards.
func (s *Store) Apply(ctx context.Context, reply wire.Synced) error {
	venue, due := s.hear(reply)
	err := s.write(ctx, func(tx database.Session) error {
		if err := s.trust(tx, time.UnixMilli(reply.Time)); err != nil {
			return err
		}
		if err := hold(tx, reply.Held); err != nil {
			return err
		}
		if err := s.obeyAll(tx, reply.Rulings); err != nil || !due {
			return err
		}
		return keep(tx, venueKey, venue.Venue)
	})
	if err == nil {
		s.venue.Store(venue)
	}
	return err
}

// hold notes how far the server has got. If that is not a place in this log,
// as after the cabinet was restored from a backup, everything is sent again.
func hold(tx database.Session, held wire.Mark) error {
	_, err := database.One(tx, database.Column[int], `SELECT 1 FROM outbox WHERE seq = $1 AND id = $2`, held.Seq, held.ID)
	if errors.Is(err, ErrNotFound) {
		held, err = wire.Mark{}, nil
	}
	if err != nil {
		return err
	}
	// An idle cabinet must not wear its card out.
	if known, err := kept[wire.Mark](tx, heldKey); err != nil || known == held {
		return err
	}
	return keep(tx, heldKey, held)
}
