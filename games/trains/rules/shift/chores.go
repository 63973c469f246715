package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
)

// Chore is something that the player must do, as it can be read from the screen.
type Chore struct {
	Move  games.Move
	Train int   // that needs it
	Ticks int32 // left
}

// AppendChores lists what can be done now: the forks that are wrong for their next trains, and the signals against some dangers.
func (t *Traffic) AppendChores(chores []Chore, dangers []Danger) []Chore {
	for id := range t.Network.Forks {
		train, ticks := t.Misled(id)
		if train != level.None {
			chores = append(chores, Chore{games.Move{Kind: Throw, A: int32(id)}, train, ticks})
		}
	}
	for _, danger := range dangers {
		signal, ticks := t.Remedy(danger)
		if signal != level.None {
			train, _ := t.Approaching(signal)
			chores = append(chores, Chore{games.Move{Kind: Wave, A: int32(signal)}, train, ticks})
		}
	}
	return chores
}
