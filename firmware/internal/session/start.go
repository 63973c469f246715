package session

import (
	"context"
	"errors"
	"fmt"

	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// Start builds a new game, and then pays for it.
func (m *Manager) Start(order Order) *Session {
	s := m.newSession(order, Loading)
	s.load()
	return s
}

func (s *Session) load() {
	order := s.order
	s.jobs.Go(func(context.Context) func() {
		match, err := playback.Start(order.Game, order.Header)
		if err != nil {
			return func() { s.fail(err) }
		}
		return func() { s.pay(match) }
	})
}

func (s *Session) pay(match *playback.Match) {
	s.state, s.price = Paying, s.manager.Credits.Price()
	described, header, price := stored.RunOf(match), match.Header.Bytes(), s.price
	described.Names = s.order.Names[:match.Mode.Players]
	s.manager.Disk.Do(func(ctx context.Context) func() {
		if err := s.journal.begin(ctx, described, header, price); err != nil {
			return func() { s.refuse(err) }
		}
		return s.prepare(ctx, match)
	})
	s.manager.Credits.Recount()
}

// Resume takes up a save of a game, free of charge. One that a later release
// made is Suspended again, with an Err that is run.ErrNewer.
func (m *Manager) Resume(game *games.Game, save stored.Save) *Session {
	order := Order{Game: game}
	copy(order.Names[:], save.Names)
	s := m.newSession(order, Resuming)
	m.Disk.Do(func(ctx context.Context) func() {
		file, err := s.journal.resume(ctx, save)
		if err != nil {
			return func() { s.refuse(err) }
		}
		return func() { s.catchUp(save, file) }
	})
	return s
}

func (s *Session) catchUp(save stored.Save, file []byte) {
	if s.state != Resuming {
		return
	}
	game := s.order.Game
	s.jobs.Go(func(ctx context.Context) func() {
		match, err := replay(ctx, game, file)
		switch {
		case errors.Is(err, run.ErrNewer):
			return func() { s.putBack(save, err) }
		case err != nil:
			return func() { s.fail(err) }
		}
		return func() {
			s.journal.continueAfter(match.Ticks)
			s.manager.Disk.Do(func(ctx context.Context) func() { return s.prepare(ctx, match) })
		}
	})
}

func replay(ctx context.Context, game *games.Game, file []byte) (*playback.Match, error) {
	recorded, err := run.Decode(file)
	if err != nil {
		return nil, err
	}
	if _, err := game.Complete(recorded.Setup); err != nil && !recorded.Custom() {
		return nil, fmt.Errorf("%w: %w", run.ErrNewer, err) // it has an option or a choice that was added since
	}
	return playback.Replay(ctx, game, recorded)
}

// prepare runs on the disk's goroutine. It looks up the score to beat, and returns what starts the play.
func (s *Session) prepare(ctx context.Context, match *playback.Match) (finish func()) {
	top, _ := s.manager.Scores.Top(ctx, match.Header.Board(match.Game).Key()) // a game plays as well without
	return func() {
		if !s.state.inPlay() {
			return
		}
		s.state, s.match = Playing, match
		if len(top) > 0 {
			s.best = top[0].Points
		}
		s.manager.Log.Info("playing", "game", match.Game.ID, "id", match.Header.ID, "tick", match.Ticks)
		s.noteEnding() // the power may have gone between its last tick and its score
	}
}
