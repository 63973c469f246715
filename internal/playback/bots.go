package playback

import (
	"context"

	"marquee/games"
	"marquee/internal/run"
)

// ComputerSeat is the seat that Game.Think plays.
const ComputerSeat = 1

// endlessTicks is how long bots play a mode that has no end.
const endlessTicks = 5 * 60 * games.TicksPerSecond

// Bots returns a function that plays every person's seat for the coming tick.
func (m *Match) Bots(skill games.Skill) func(*games.Input) {
	var seats []func(*games.Input)
	if skill != games.Idle {
		for seat := range m.Mode.Players {
			seats = append(seats, m.Game.Bot(m.Rules, seat, skill))
		}
	}
	return func(in *games.Input) {
		for _, play := range seats {
			play(in)
		}
	}
}

// Search returns the computer's search if the rules wait for its move, and else nil.
func (m *Match) Search() func(context.Context) games.Move {
	if !m.Mode.Computer {
		return nil
	}
	return m.Game.Think(m.Rules)
}

// Simulate plays a new match to its end, or to the mode's greatest length, as fast
// as it can, and returns its run. play fills in each tick's input, as Bots does.
func (m *Match) Simulate(ctx context.Context, play func(*games.Input)) ([]byte, error) {
	limit := m.Mode.MaxTicks
	if limit == 0 {
		limit = endlessTicks
	}
	recorder := run.NewRecorder(0)
	var in games.Input
	for !m.Over() && m.Ticks < limit {
		in.Reset()
		search := m.Search()
		if search != nil {
			in.Add(search(ctx))
		} else {
			play(&in)
		}
		if (search != nil || m.Ticks%ticksBetweenChecks == 0) && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		recorder.Record(&in)
		m.Step(&in)
	}
	return recorder.Flush(m.Header.Bytes()), nil
}
