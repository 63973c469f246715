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

// Awaits reports whether a request's records follow on from what the server holds, or start the outbox over.
func (c Cabinet) Awaits(request wire.Sync) bool {
	return request.After == c.Held || request.After.Seq == 0
}

// Accept durably stores a cabinet's records, each id once, and returns how far the server now
// holds its outbox. Records that it does not await are left for the cabinet to send in their turn.
func (s *Store) Accept(ctx context.Context, cabinet Cabinet, request wire.Sync) (held wire.Mark, err error) {
	request.Release = names.Line(request.Release, maxWordLength)
	if len(request.Records) == 0 && request.After == cabinet.Held && s.Now().Sub(cabinet.Seen) < seenInterval &&
		request.Release == cabinet.Release && request.Waiting == cabinet.Waiting && request.Moved == cabinet.Moved {
		return cabinet.Held, nil
	}
	batch := &upload{store: s, request: request, clocks: clocks{request.Now, cabinet.called.UnixMilli()}, received: s.Now().UnixMilli()}
	err = s.write(ctx, func(tx database.Session) error {
		if batch.venue, err = s.lockVenue(tx, cabinet.Venue); err != nil {
			return err
		}
		if batch.cabinet, err = cabinetOf(tx, cabinet.Venue, cabinet.ID); err != nil {
			return err
		}
		now := &batch.cabinet
		if now.Awaits(request) {
			if err := batch.take(tx); err != nil {
				return err
			}
		}
		held = now.Held
		return tx.Exec(`
			UPDATE cabinets SET seen = $2, alerted = FALSE, software = $3, waiting = $4, held_seq = $5, held_id = $6, health = $7, moved = $8, ruled = $9, dated = $10
			WHERE id = $1`,
			cabinet.ID, batch.received, request.Release, request.Waiting, now.Held.Seq, word(now.Held.ID), database.JSON{Of: now.Health}, request.Moved, now.Ruled, now.Dated)
	})
	if err == nil && len(batch.runFiles) > 0 {
		s.announce(ctx, JobsTopic)
	}
	return held, err
}

// upload is one request's records on their way into the tables.
type upload struct {
	store   *Store
	request wire.Sync
	venue   Venue
	cabinet Cabinet
	clocks
	received int64

	erasures                     erasures
	scores, takings, adjustments [][]any
	runFiles                     map[string][]byte
	// erased lists the ids of the scores that an erasure has caught on their way in.
	erased []string
	// copies holds the ids of the scores that end another cabinet's run.
	copies map[string]bool
}

func (u *upload) take(tx database.Session) (err error) {
	if err := u.follow(tx); err != nil {
		return err
	}
	for _, record := range u.request.Records {
		if record.Erasure != nil {
			if err := u.store.reinstateErasure(tx, u.venue, *record.Erasure); err != nil {
				return err
			}
		}
	}
	if err := u.noteOrigin(tx); err != nil {
		return err
	}
	records, err := u.withEndingIDs(tx)
	if err != nil {
		return err
	}
	if u.erasures, err = erasuresOf(tx, u.cabinet, records); err != nil {
		return err
	}
	u.runFiles = map[string][]byte{}
	for _, record := range records {
		u.sort(record)
	}
	if err := u.insertBooks(tx); err != nil {
		return err
	}
	if err := u.store.bury(tx, u.venue.ID, u.erased); err != nil {
		return err
	}
	return u.insertScores(tx)
}

// follow moves the cabinet's places in both logs on. What the server knew of an outbox is void once that starts
// over, and a ruling that a restore has taken from the server says nothing of those that it still has.
func (u *upload) follow(tx database.Session) error {
	u.cabinet.Held = u.request.Reach()
	if u.request.After.Seq == 0 {
		u.cabinet.Ruled, u.cabinet.Dated = 0, 0
	}
	ruled := u.request.Ruled
	if ruled.Seq == u.cabinet.Ruled {
		return nil
	}
	known, err := database.Value[bool](tx, `SELECT TRUE FROM rulings WHERE venue = $1 AND seq = $2 AND id = $3`, u.venue.ID, ruled.Seq, word(ruled.ID))
	if known || ruled.Seq == 0 {
		u.cabinet.Ruled = ruled.Seq
	}
	return err
}

func (u *upload) sort(record wire.Record) {
	when, id := u.dateOf(record), word(record.ID)
	book := func(of wire.Play, plays, continues, spent, putIn int) {
		u.takings = append(u.takings, []any{id, u.venue.ID, u.cabinet.ID, word(of.Game), word(of.Mode), plays, continues, spent, putIn, when.played, when.earliest, when.latest})
	}
	switch {
	case record.Score != nil:
		u.sortScore(id, record, when)
	case record.Play != nil && record.Play.Continue:
		book(*record.Play, 0, 1, coins(record.Play.Credits), 0)
	case record.Play != nil:
		book(*record.Play, 1, 0, coins(record.Play.Credits), 0)
	case record.Refund != nil:
		book(*record.Refund, 0, 0, -coins(record.Refund.Credits), 0)
	case record.Coin != nil:
		book(wire.Play{}, 0, 0, 0, coins(record.Coin.Count))
	case record.Adjustment != nil:
		credits := min(max(record.Adjustment.Credits, -maxCoins), maxCoins)
		u.adjustments = append(u.adjustments, []any{id, u.venue.ID, u.cabinet.ID, credits, string(switchOf(record.Adjustment.FreePlay)), when.played, when.earliest, when.latest})
	case record.Health != nil && record.Seq > u.request.After.Seq:
		health := *record.Health
		health.Faults = nil
		for _, fault := range record.Health.Faults {
			health.Faults = append(health.Faults, wire.Fault{Part: wire.Part(word(string(fault.Part))), Detail: line(fault.Detail)})
		}
		u.cabinet.Health = &health
	}
}

// dateOf holds coins and plays to the order of the outbox, which shows up a clock that was set back.
// Other records may enter it well after their time.
func (u *upload) dateOf(record wire.Record) dating {
	if record.Coin == nil && record.Play == nil || record.Seq <= u.request.After.Seq {
		return u.date(record.Stamp, 0)
	}
	when := u.date(record.Stamp, u.cabinet.Dated)
	if record.Stamp.Boot == u.now.Boot {
		u.cabinet.Dated = when.played
	}
	return when
}

func (u *upload) sortScore(id string, record wire.Record, when dating) {
	switch order, banned := u.erasures.order(record, when); order {
	case wire.Before:
		u.erased = append(u.erased, id)
	case wire.Unordered:
		// A banned player's score must not come onto the boards as Guest's.
		u.addScore(id, names.Guest, banned, record.Score, when)
	case wire.After:
		u.addScore(id, names.Clean(record.Score.Player), false, record.Score, when)
	}
}

func (u *upload) insertBooks(tx database.Session) error {
	err := u.store.insertAll(tx, `INSERT INTO takings (id, venue, cabinet, game, mode, plays, continues, credits, coins, made, earliest, latest)`, u.takings, `ON CONFLICT DO NOTHING`)
	for _, record := range u.request.Records {
		if err == nil && record.Seq <= u.request.After.Seq {
			err = u.completeTaking(tx, record)
		}
	}
	if err != nil {
		return err
	}
	return u.store.insertAll(tx, `INSERT INTO adjustments (id, venue, cabinet, credits, free_play, made, earliest, latest)`, u.adjustments, `ON CONFLICT DO NOTHING`)
}

// completeTaking takes from a record that is sent again what the first release passed over: it stored no bounds, and took a continue for a play.
func (u *upload) completeTaking(tx database.Session, record wire.Record) error {
	if record.Play != nil && record.Play.Continue {
		if err := tx.Exec(`UPDATE takings SET plays = 0, continues = 1 WHERE id = $1 AND venue = $2 AND plays = 1`, word(record.ID), u.venue.ID); err != nil {
			return err
		}
	}
	if record.Stamp.Latest == 0 {
		return nil
	}
	when := u.date(record.Stamp, 0)
	return tx.Exec(`UPDATE takings SET earliest = $3, latest = $4 WHERE id = $1 AND venue = $2 AND latest = 0`, word(record.ID), u.venue.ID, when.earliest, when.latest)
}

func word(text string) string { return names.Line(text, maxWordLength) }
func line(text string) string { return names.Line(text, maxLineLength) }
func coins(count int) int     { return min(max(count, 0), maxCoins) }

func (u *upload) addScore(id, player string, hidden bool, score *wire.Score, when dating) {
	status, reason := Pending, ""
	switch {
	case u.copies[id]:
		status, reason = Rejected, CopiedRun
	case score.Oversize || len(score.RunFile) > run.MaxBytes:
		status, reason = Rejected, fmt.Sprintf("the run is larger than the limit of %d MiB", run.MaxBytes>>20)
	case len(score.RunFile) == 0:
		status, reason = Unverified, "the cabinet no longer has the run"
	case u.runFiles[id] == nil:
		u.runFiles[id] = score.RunFile
	}
	u.scores = append(u.scores, []any{
		id, wire.ShareCode(id), u.venue.ID, u.cabinet.ID, player, names.Key(player), names.Digest(player),
		word(score.Game), word(score.Mode), word(score.Difficulty), line(string(score.Board)), score.Points, score.Ticks, word(score.StateHash),
		string(status), reason, when.played, when.earliest, when.latest, u.received, hidden,
	})
}

func (u *upload) insertScores(tx database.Session) error {
	type inserted struct {
		Seq    int64
		ID     string
		Status Status
	}
	added, err := insertRows[inserted](u.store, tx, `
		INSERT INTO scores (id, share, venue, cabinet, player, folded, digest, game, mode, difficulty, board, points, ticks, state_hash,
			status, reason, played, earliest, latest, received, hidden)`,
		u.scores, `ON CONFLICT DO NOTHING RETURNING seq, id, status`)
	if err != nil || len(added) == 0 {
		return err
	}
	turn, err := u.store.nextTurn(tx, u.cabinet.ID)
	if err != nil {
		return err
	}
	var runFiles, jobs [][]any
	for _, score := range added {
		if score.Status == Pending {
			runFiles = append(runFiles, []any{score.Seq, u.runFiles[score.ID]})
			jobs = append(jobs, []any{score.Seq, u.cabinet.ID, int(laneOf(turn, u.received)), turn})
			turn += turnSpacing
		}
	}
	if err := u.store.insertAll(tx, `INSERT INTO films (score, data)`, runFiles, ""); err != nil {
		return err
	}
	return u.store.insertAll(tx, `INSERT INTO jobs (score, cabinet, lane, turn)`, jobs, "")
}
