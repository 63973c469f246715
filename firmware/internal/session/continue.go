package session

import (
	"context"
	"errors"

	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/internal/run"
)

func continueMove() *games.Input { return &games.Input{Moves: []games.Move{{Kind: games.Continue}}} }

// Continue pays the price of a game for a Rush that is Down. The rules hear of it only once it is
// on disk, and if the store refuses, the game is Down again.
func (s *Session) Continue() {
	if s.state != Down {
		return
	}
	s.state, s.err = Continuing, nil
	recorder, price := run.NewRecorder(s.match.Ticks), s.manager.Credits.Price()
	recorder.Record(continueMove())
	chunk := recorder.Flush(nil)
	s.manager.Disk.Do(func(ctx context.Context) func() {
		err := s.journal.payToContinue(ctx, chunk, price)
		return func() {
			if err != nil && !errors.Is(err, stored.ErrNoCredit) {
				s.manager.Disk.StorageFailed(err)
			}
			switch {
			case s.state != Continuing: // the player has gone
			case err != nil:
				s.state, s.err = Down, err
			default:
				s.state, s.journal.recorder = Continued, recorder
			}
		}
	})
	s.manager.Credits.Recount()
}

// Decline ends a Rush that is Down, with one empty tick.
func (s *Session) Decline() {
	if s.state == Down {
		s.step(&games.Input{})
		s.noteEnding()
	}
}

// Retire ends a Rush that is being played, and keeps its score. It returns that tick's events.
func (s *Session) Retire() []games.Event {
	if s.state != Playing || !s.match.Mode.Rush {
		return nil
	}
	return s.Step(&games.Input{Moves: []games.Move{{Kind: games.Retire}}})
}
