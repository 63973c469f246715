package playback

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"marquee/games"
	"marquee/internal/run"
)

// ticksBetweenChecks keeps a replay quick to cancel without slowing it.
const ticksBetweenChecks = 1024

// Replay plays a run to its last tick, trusting the computer's moves in it.
// The match can go on from there: this is how a save resumes.
func Replay(ctx context.Context, game *games.Game, recorded *run.Run) (*Match, error) {
	match, err := Start(game, recorded.Header)
	if err != nil {
		return nil, err
	}
	return match, match.follow(ctx, recorded, false)
}

// Verify plays a whole run from an untrusted source, computer's moves and all, and returns its true
// result. Its work is bounded by the mode's greatest length. An error is the reason to reject the run,
// unless it is run.ErrNewer or the context's. A panic in the rules is the caller's to recover.
func Verify(ctx context.Context, game *games.Game, recorded *run.Run) (Result, error) {
	match, err := Start(game, recorded.Header)
	if err != nil {
		return Result{}, err
	}
	// Left-out parts would play as their defaults and yet name another board.
	if given, played := recorded.Setup, match.Header.Setup; given.Version != played.Version ||
		given.Mode != played.Mode || given.Difficulty != played.Difficulty || !maps.Equal(given.Options, played.Options) {
		return Result{}, errors.New("the run's set-up is incomplete")
	}
	if err := match.follow(ctx, recorded, match.Mode.Computer); err != nil {
		return Result{}, err
	}
	if !match.Over() && !match.Down() { // a power cut or a crash may have ended a Rush there
		return Result{}, fmt.Errorf("the run stops at tick %d, before the game is over", match.Ticks)
	}
	return match.Result(), nil
}

func (m *Match) follow(ctx context.Context, recorded *run.Run, checkComputer bool) error {
	if limit := m.Mode.MaxTicks; limit > 0 && recorded.Ticks > limit {
		return fmt.Errorf("the run has %d ticks, and no %s game lasts more than %d", recorded.Ticks, m.Mode.ID, limit)
	}
	inputs := recorded.Inputs()
	for in := inputs.Next(); in != nil; in = inputs.Next() {
		if m.Over() {
			return fmt.Errorf("the run goes on after the game ended at tick %d", m.Ticks)
		}
		if m.Ticks%ticksBetweenChecks == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if checkComputer {
			if err := m.checkComputer(ctx, in); err != nil {
				return err
			}
		}
		m.Step(in)
	}
	return nil
}

// checkComputer searches again for the computer's move in a tick. That move must be the
// tick's only one, so that it is played in the very position that was searched.
func (m *Match) checkComputer(ctx context.Context, in *games.Input) error {
	for _, move := range in.Moves {
		if move.Seat != ComputerSeat {
			continue
		}
		search := m.Game.Think(m.Rules)
		if search != nil && len(in.Moves) == 1 && search(ctx) == move {
			return nil
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return fmt.Errorf("the move at tick %d is not the computer's own", m.Ticks)
	}
	return nil
}
