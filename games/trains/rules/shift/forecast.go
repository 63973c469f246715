package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
)

// Danger is a crash that is coming.
type Danger struct {
	At     games.Vec
	Clock  int32
	Trains [2]int // the one that runs into the other comes first
}

// Forecast runs a copy of the traffic ahead of it, as if the player set every fork rightly and touched no signal.
// Views and bots keep one; the rules do not.
type Forecast struct {
	twin    Traffic
	changes int32
	events  games.Events
	dangers []Danger
}

// Dangers returns the crashes within Foresight, the soonest first.
func (f *Forecast) Dangers(t *Traffic) []Danger {
	if t.Worked == 0 { // no two ways meet
		return nil
	}
	if f.twin.Network != t.Network || f.changes != t.changes || t.patient {
		f.twin, f.changes, f.dangers = *t, t.changes, f.dangers[:0]
		f.twin.patient, f.twin.trusting = false, true
	}
	if f.events == nil {
		f.events, f.dangers = make(games.Events, 0, 4*MaxTrains), make([]Danger, 0, MaxTrains)
	}
	for f.twin.Clock < t.Clock+Foresight {
		f.events = f.events[:0]
		f.twin.step(&f.events)
		for _, event := range f.events {
			if event.Kind == Crashed {
				f.dangers = append(f.dangers, Danger{event.At, f.twin.Clock, [2]int{int(event.A), int(event.B)}})
			}
		}
	}
	coming := f.dangers
	for len(coming) > 0 && coming[0].Clock <= t.Clock {
		coming = coming[1:]
	}
	return coming
}

// Remedy returns the signal to touch now against a danger, or None, and the ticks that are left for that.
func (t *Traffic) Remedy(danger Danger) (signal int, ticks int32) {
	for _, index := range danger.Trains {
		booked := t.Trains[index].booked
		if booked != level.None {
			return t.wouldHold(booked, index)
		}
	}
	for _, index := range danger.Trains {
		for _, post := range t.Trains[index].Route.Signals {
			signal, ticks = t.wouldHold(post.ID, index)
			if signal != level.None && t.Clock+ticks <= danger.Clock {
				return signal, ticks
			}
		}
	}
	return level.None, 0
}

func (t *Traffic) wouldHold(id, index int) (signal int, ticks int32) {
	next, ticks := t.Approaching(id)
	if next != index || t.Signals[id].Red || !t.Worked.Has(id) {
		return level.None, 0
	}
	return id, ticks
}
