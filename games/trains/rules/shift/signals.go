package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
)

// Signal is red from a touch until it has held one train for a while, or is touched again.
type Signal struct {
	Red  bool
	Left int32 // ticks, once a train brakes for it

	train int
}

// wave takes any number for the signal.
func (t *Traffic) wave(id int, out *games.Events) {
	if id < 0 || id >= len(t.Network.Signals) || !t.Worked.Has(id) {
		return
	}
	t.turn(id, !t.Signals[id].Red, out)
	t.changes++
}

func (t *Traffic) turn(id int, red bool, out *games.Events) {
	t.Signals[id] = Signal{Red: red}
	kind := TurnedGreen
	if red {
		kind = TurnedRed
	}
	out.Emit(games.Event{Kind: kind, A: int32(id), At: t.Network.Level.Pieces[t.Network.Signals[id].Piece].Cell.Centre()})
}

func (t *Traffic) countDown(out *games.Events) {
	for id := range t.Network.Signals {
		switch signal := &t.Signals[id]; {
		case signal.Left == 1:
			t.turn(id, false, out)
		case signal.Left > 1:
			signal.Left--
		}
	}
}

// roomBeforeSignal also starts a hold. That counts from where braking begins, so it always costs the same time.
func (t *Traffic) roomBeforeSignal(index int, out *games.Events) games.Fixed {
	train := &t.Trains[index]
	for i := range train.Route.Signals {
		post := &train.Route.Signals[i]
		signal, room := &t.Signals[post.ID], post.At-train.nose()
		if room < 0 && train.booked == post.ID {
			train.booked = level.None
		}
		if room < 0 || !signal.Red || train.Kind == Goods || room > brakingTicks*train.cruise {
			continue
		}
		if signal.Left == 0 {
			signal.Left, signal.train, train.booked = HoldTicks, index, level.None
			out.Emit(games.Event{Kind: Held, A: int32(index), At: train.place()})
		}
		return room
	}
	return allClear
}

// ticksTo is how long a train's engine needs to get somewhere, with a hold that has begun or is booked.
func (t *Traffic) ticksTo(index int, train *Train, at games.Fixed) int32 {
	ticks := train.TicksTo(at)
	for i := range train.Route.Signals {
		post := &train.Route.Signals[i]
		switch signal := &t.Signals[post.ID]; {
		case at <= post.At-halfCar:
		case train.booked == post.ID:
			ticks += HoldTicks
		case signal.train == index:
			ticks += signal.Left
		}
	}
	return ticks
}

// Approaching returns the train that a signal might hold if it were red, or None, and the ticks that it has to go.
func (t *Traffic) Approaching(id int) (index int, ticks int32) {
	index = level.None
	for i := range t.running.All() {
		train := &t.Trains[i]
		post := t.signalOnAnyWay(train, id)
		if post == nil || train.nose() > post.At || train.Kind == Goods {
			continue
		}
		if index == level.None || train.At > t.Trains[index].At {
			index, ticks = i, train.TicksTo(post.At-halfCar)
		}
	}
	return index, ticks
}

// signalOnAnyWay counts on a shuttle being sent anywhere.
func (t *Traffic) signalOnAnyWay(train *Train, id int) *network.Post {
	for number := range (train.ways() & t.Open).All() {
		post := network.PostOf(t.Network.Routes[number].Signals, id)
		if post != nil {
			return post
		}
	}
	return nil
}
