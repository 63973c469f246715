package store

import (
	"context"
	"fmt"

	"marquee/internal/run"
	"marquee/internal/wire"
)

// What a cabinet is told of its venue.
const (
	sentBoards      = 100
	sentTournaments = 20
	sentPlaces      = 10
)

// Snapshot returns what a cabinet is to know of its venue, or nil if it has
// that revision already.
func (s *Store) Snapshot(ctx context.Context, venue Venue, cabinetID, known string) (*wire.Venue, error) {
	today := venue.Day(s.Now())
	revision := fmt.Sprint(venue.ID, venue.Revision, today.Unix())
	if revision == known {
		return nil, nil
	}
	// Read after the revision, so that a change in between is sent again and not missed.
	cabinet, err := s.Cabinet(ctx, venue.ID, cabinetID)
	if err != nil {
		return nil, err
	}
	snapshot := &wire.Venue{Revision: revision, Name: venue.Name, TimeZone: venue.Zone.String(), DayStart: venue.DayStart, Remote: cabinet.Remote}
	if snapshot.Boards, err = s.snapshotBoards(ctx, venue); err != nil {
		return nil, err
	}
	snapshot.Tournaments, err = s.snapshotTournaments(ctx, venue)
	return snapshot, err
}

func (s *Store) snapshotBoards(ctx context.Context, venue Venue) (map[run.BoardKey]wire.Board, error) {
	keys, err := s.Boards(ctx, venue.ID, sentBoards)
	if err != nil {
		return nil, err
	}
	boards, day := make(map[run.BoardKey]wire.Board, len(keys)), venue.Day(s.Now())
	for _, key := range keys {
		allTime, err := s.Top(ctx, venue.ID, key, sentPlaces)
		if err != nil {
			return nil, err
		}
		today, err := s.TopSince(ctx, venue.ID, key, day, sentPlaces)
		if err != nil {
			return nil, err
		}
		boards[key] = wire.Board{AllTime: onWire(allTime), Today: onWire(today), Until: venue.On(day, 1)}
	}
	return boards, nil
}

func (s *Store) snapshotTournaments(ctx context.Context, venue Venue) ([]wire.Tournament, error) {
	tournaments, err := s.NextTournaments(ctx, venue.ID, s.Now(), sentTournaments)
	if err != nil {
		return nil, err
	}
	var briefed []wire.Tournament
	for _, t := range tournaments {
		standings, err := s.Standings(ctx, t, sentPlaces)
		if err != nil {
			return nil, err
		}
		board, _ := run.ParseBoard(t.Board)
		briefed = append(briefed, wire.Tournament{
			Name: t.Name, Game: board.Game, Version: board.Version, Mode: board.Mode, Difficulty: board.Easiest(),
			Starts: t.Starts, Ends: t.Ends, BestOf: t.BestOf, Standings: onWire(standings),
		})
	}
	return briefed, nil
}

func onWire(entries []Entry) []wire.Entry {
	lines := make([]wire.Entry, len(entries))
	for i, entry := range entries {
		lines[i] = wire.Entry{ID: entry.Score, Player: entry.Player, Points: entry.Points}
	}
	return lines
}
