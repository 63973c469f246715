package session

import (
	"context"
	"errors"

	"marquee/firmware/internal/stored"
)

// Close says that the player has gone. An unfinished game is Suspended, or Abandoned
// if it is online. One that is Down ends, and a score that waits for a name gets the one given before the game.
func (s *Session) Close() {
	s.Decline()
	switch {
	case s.state.Over():
		s.Name(s.order.Names[0])
	case s.online != nil:
		s.Abandon()
	default:
		s.stop(Suspended, nil, s.manager.Runs.Suspend)
	}
}

// Abandon gives an unfinished game up. An online match that the server has broken is Refunded instead.
func (s *Session) Abandon() {
	if s.online != nil && s.online.link.State().void() {
		s.stop(Refunded, ErrVoid, s.refundAndDrop)
		return
	}
	s.stop(Abandoned, nil, s.manager.Runs.Abandon)
}

// Crash says that the game or its view has failed. An unfinished game is Refunded,
// and its run is kept for diagnosis. A finished one's score stands, and so does that of a Rush
// which has been Down: it has back only a continue that was cut short.
func (s *Session) Crash(cause error) {
	if s.state == Playing {
		s.journal.flushInputs() // the rules are not to be asked anything more
	}
	s.leave(Refunded, cause, func(ctx context.Context, id string) error { return s.manager.Runs.Crash(ctx, id, cause.Error()) })
}

// fail gives up on a game that cannot be built or replayed.
func (s *Session) fail(err error) {
	s.logFailure(err)
	s.Crash(err)
}

// refuse notes that the store did not take the run into play, whatever has been asked of the session since.
func (s *Session) refuse(err error) {
	s.logFailure(err)
	if s.price > 0 && !errors.Is(err, stored.ErrNoCredit) {
		s.manager.Disk.StorageFailed(err)
	}
	s.price = 0
	s.halt(Cancelled, err)
}

func (s *Session) logFailure(err error) {
	s.manager.Log.Error("a game could not start", "game", s.order.Game.ID, "error", err)
}

// putBack leaves a later release's save as it was, to wait for that release.
func (s *Session) putBack(save stored.Save, err error) {
	change := s.manager.Runs.Suspend
	if save.Snapshot {
		change = s.manager.Runs.Abandon // it is a copy that was put in play
	}
	s.stop(Suspended, err, change)
}

// refundAndDrop refunds first: if the power goes between the two, Recover drops what is left.
func (s *Session) refundAndDrop(ctx context.Context, id string) error {
	if err := s.manager.Runs.Refund(ctx, id); err != nil {
		return err
	}
	return s.manager.Runs.Abandon(ctx, id)
}

// stop is leave, once the last ticks and the score so far are on their way.
func (s *Session) stop(next State, why error, change change) {
	if s.state == Playing {
		s.journal.flush(s.match)
	}
	s.leave(next, why, change)
}

// leave is the one way out of play short of the game's end, so that a run leaves it once.
func (s *Session) leave(next State, why error, change change) {
	switch {
	case s.state.unpaid():
		s.halt(Cancelled, why)
	case s.state.inPlay():
		s.halt(next, why)
		s.manager.Disk.Write(func(ctx context.Context) error { return s.journal.writeThen(ctx, change) })
		if next == Refunded {
			s.manager.Credits.Recount()
		}
	}
}

func (s *Session) halt(next State, why error) {
	s.state, s.err = next, why
	s.jobs.Cancel()
	if s.online != nil {
		s.online.link.Leave()
	}
}
