package store

import (
	"context"
	"fmt"
	"time"

	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/run"
	"marquee/internal/wire"
)

// seenInterval spares an idle cabinet's poll a write.
const seenInterval = time.Minute

// Limits on what a record may say. Text beyond them is cut, so that no record
// can be refused and block those behind it.
const (
	maxWordLength = 40
	maxLineLength = 200
	maxCoins      = 10_000
)

// Accept durably stores a cabinet's records, each id once, and returns how far
// the server now holds its outbox. Records that do not follow on from there are
// left for the cabinet to send in their turn.
func (s *Store) Accept(ctx context.Context, cabinet Cabinet, request wire.Sync) (held wire.Mark, err error) {
	request.Release = names.Line(request.Release, maxWordLength)
	if len(request.Records) == 0 && request.After == cabinet.held && s.Now().Sub(cabinet.Seen) < seenInterval &&
		request.Release == cabinet.Release && request.Waiting == cabinet.Waiting {
		return cabinet.held, nil
	}
	batch := &upload{store: s, now: request.Now, called: cabinet.called.UnixMilli(), received: s.Now().UnixMilli()}
	err = s.write(ctx, func(tx database.Session) error {
		if batch.venue, err = s.lockVenue(tx, cabinet.Venue); err != nil {
			return err
		}
		if batch.cabinet, err = cabinetOf(tx, cabinet.Venue, cabinet.ID); err != nil {
			return err
		}
		if held = batch.cabinet.held; request.After == held || request.After.Seq == 0 {
			held = request.After
			if count := len(request.Records); count > 0 {
				held = request.Records[count-1].Mark()
			}
			if err := batch.take(tx, request.Records); err != nil {
				return err
			}
		}
		return tx.Exec(`
			UPDATE cabinets SET seen = $2, alerted = FALSE, software = $3, waiting = $4, held_seq = $5, held_id = $6, health = $7 WHERE id = $1`,
			cabinet.ID, batch.received, request.Release, request.Waiting, held.Seq, names.Line(held.ID, maxWordLength), database.JSON{Of: batch.cabinet.Health})
	})
	if err == nil && len(batch.films) > 0 {
		s.announce(ctx, JobsTopic)
	}
	return held, err
}

// upload is one request's records on their way into the tables.
type upload struct {
	store   *Store
	venue   Venue
	cabinet Cabinet
	now     wire.Stamp
	// called is when the request began, and so the server's time of now.
	called, received int64

	scores, takings [][]any
	films           map[string][]byte
}

func (u *upload) take(tx database.Session, records []wire.Record) error {
	for _, record := range records {
		if record.Erasure != nil {
			if err := u.store.reinstateErasure(tx, u.venue, *record.Erasure); err != nil {
				return err
			}
		}
	}
	erased, err := tombstones(tx, u.venue.ID)
	if err != nil {
		return err
	}
	u.films = map[string][]byte{}
	for _, record := range records {
		u.sort(record, erased)
	}
	err = u.store.insertAll(tx, `INSERT INTO takings (id, venue, cabinet, game, mode, plays, credits, coins, made)`, u.takings, `ON CONFLICT DO NOTHING`)
	if err != nil {
		return err
	}
	return u.insertScores(tx)
}

func (u *upload) sort(record wire.Record, erased map[string]int64) {
	when, id := date(record.Stamp, u.now, u.called), word(record.ID)
	book := func(of wire.Play, plays, spent, putIn int) {
		u.takings = append(u.takings, []any{id, u.venue.ID, u.cabinet.ID, word(of.Game), word(of.Mode), plays, spent, putIn, when.played})
	}
	switch {
	case record.Score != nil:
		if player := names.Clean(record.Score.Player); when.earliest > erased[names.Digest(player)] && erased[id] == 0 {
			u.addScore(id, player, record.Score, when)
		}
	case record.Play != nil:
		book(*record.Play, 1, coins(record.Play.Credits), 0)
	case record.Refund != nil:
		book(*record.Refund, 0, -coins(record.Refund.Credits), 0)
	case record.Coin != nil:
		book(wire.Play{}, 0, 0, coins(record.Coin.Count))
	case record.Health != nil:
		health := *record.Health
		health.Faults = nil
		for _, fault := range record.Health.Faults {
			health.Faults = append(health.Faults, wire.Fault{Part: wire.Part(word(string(fault.Part))), Detail: line(fault.Detail)})
		}
		u.cabinet.Health = &health
	}
}

func word(text string) string { return names.Line(text, maxWordLength) }
func line(text string) string { return names.Line(text, maxLineLength) }
func coins(count int) int     { return min(max(count, 0), maxCoins) }

func (u *upload) addScore(id, player string, score *wire.Score, when dating) {
	status, reason := Pending, ""
	switch {
	case score.Oversize || len(score.Film) > run.MaxBytes:
		status, reason = Rejected, fmt.Sprintf("the run is larger than the limit of %d MiB", run.MaxBytes>>20)
	case len(score.Film) == 0:
		status, reason = Unverified, "the cabinet no longer has the run"
	case u.films[id] == nil:
		u.films[id] = score.Film
	}
	u.scores = append(u.scores, []any{
		id, wire.ShareCode(id), u.venue.ID, u.cabinet.ID, player, names.Key(player), names.Digest(player),
		word(score.Game), word(score.Mode), word(score.Difficulty), line(score.Board), score.Points, score.Ticks, word(score.StateHash),
		string(status), reason, when.played, when.earliest, when.latest, u.received,
	})
}

func (u *upload) insertScores(tx database.Session) error {
	added, err := insertRows(u.store, tx, `
		INSERT INTO scores (id, share, venue, cabinet, player, folded, digest, game, mode, difficulty, board, points, ticks, state_hash,
			status, reason, played, earliest, latest, received)`,
		u.scores, `ON CONFLICT DO NOTHING RETURNING seq, id, status`, func(s *Score) []any { return []any{&s.Seq, &s.ID, &s.Status} })
	if err != nil || len(added) == 0 {
		return err
	}
	turn, err := u.store.nextTurn(tx, u.cabinet.ID)
	if err != nil {
		return err
	}
	var films, jobs [][]any
	for _, score := range added {
		if score.Status == Pending {
			films = append(films, []any{score.Seq, u.films[score.ID]})
			jobs = append(jobs, []any{score.Seq, u.cabinet.ID, int(laneOf(turn, u.received)), turn})
			turn += turnSpacing
		}
	}
	if err := u.store.insertAll(tx, `INSERT INTO films (score, data)`, films, ""); err != nil {
		return err
	}
	return u.store.insertAll(tx, `INSERT INTO jobs (score, cabinet, lane, turn)`, jobs, "")
}
