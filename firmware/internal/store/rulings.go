package store

import (
	"context"
	"slices"

	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/wire"
)

// Obey carries out rulings that came outside a sync's reply.
func (s *Store) Obey(ctx context.Context, rulings []wire.Ruling) error {
	return s.write(ctx, func(tx database.Session) error { return s.obeyAll(tx, rulings) })
}

func (s *Store) obeyAll(tx database.Session, rulings []wire.Ruling) error {
	for _, ruling := range rulings {
		if err := s.obey(tx, ruling); err != nil {
			return err
		}
	}
	return nil
}

// obey carries out an operator's ruling. One from a newer server is passed over.
func (s *Store) obey(tx database.Session, ruling wire.Ruling) error {
	var err error
	switch ruling.Action {
	case wire.Hide, wire.Show:
		err = amend(tx, ruling.Subject, `UPDATE scores SET hidden = $2 WHERE id = $1`, ruling.Action == wire.Hide)
	case wire.Rename:
		err = rename(tx, ruling.Subject, names.Clean(ruling.Name))
	case wire.Ban:
		err = amendPlayer(tx, ruling.Subject, `INSERT OR IGNORE INTO bans (digest) VALUES ($1)`)
	case wire.Unban:
		err = amendPlayer(tx, ruling.Subject, `DELETE FROM bans WHERE digest = $1`)
	case wire.Erase:
		err = s.erase(tx, ruling)
	}
	if err != nil {
		return err
	}
	return keep(tx, ruledKey, wire.Mark{Seq: ruling.Seq, ID: ruling.ID})
}

// amend changes a score, if it is this cabinet's, and mends its player's boards.
func amend(tx database.Session, id, change string, args ...any) error {
	digest, err := database.Value[string](tx, `SELECT digest FROM scores WHERE id = $1`, id)
	if err != nil || digest == "" {
		return err
	}
	if err := tx.Exec(change, append([]any{id}, args...)...); err != nil {
		return err
	}
	return refreshPlayer(tx, digest)
}

func amendPlayer(tx database.Session, digest, change string, args ...any) error {
	if err := tx.Exec(change, append([]any{digest}, args...)...); err != nil {
		return err
	}
	return refreshPlayer(tx, digest)
}

func rename(tx database.Session, id, player string) error {
	// The old name was struck off for a reason, so it is not offered again.
	if err := tx.Exec(`DELETE FROM players WHERE digest = (SELECT digest FROM scores WHERE id = $1)`, id); err != nil {
		return err
	}
	if err := amend(tx, id, `UPDATE scores SET player = $2, digest = $3 WHERE id = $1`, player, names.Digest(player)); err != nil {
		return err
	}
	return refreshPlayer(tx, names.Digest(player))
}

// erase forgets a player or a score, and posts the ruling as its own tombstone.
func (s *Store) erase(tx database.Session, ruling wire.Ruling) error {
	if obeyed, err := database.Value[bool](tx, `SELECT TRUE FROM outbox WHERE id = $1`, ruling.ID); err != nil || obeyed {
		return err
	}
	if err := amend(tx, ruling.Subject, `DELETE FROM scores WHERE id = $1`); err != nil {
		return err
	}
	// A time that is only an estimate counts as the earliest that it can be.
	err := amendPlayer(tx, ruling.Subject, `
		DELETE FROM scores WHERE digest = $1 AND named AND uptime + (SELECT earliest FROM boots WHERE id = boot) <= $2`, ruling.Time)
	if err != nil {
		return err
	}
	if err := tx.Exec(`DELETE FROM players WHERE digest = $1`, ruling.Subject); err != nil {
		return err
	}
	if err := discardSavesOf(tx, ruling.Subject); err != nil {
		return err
	}
	return post(tx, ruling.ID, s.stampNow(), wire.Record{Erasure: &ruling})
}

func discardSavesOf(tx database.Session, digest string) error {
	saves, err := database.All(tx, (*Save).columns, selectSaves+`WHERE state <> 'playing'`)
	if err != nil {
		return err
	}
	for _, save := range saves {
		if !slices.ContainsFunc(save.Names, func(name string) bool { return names.Digest(name) == digest }) {
			continue
		}
		if err := tx.Exec(`DELETE FROM runs WHERE slot = $1`, save.Slot); err != nil {
			return err
		}
	}
	return nil
}
