package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
)

// MaxTrains is how many trains can be announced or under way at once.
const MaxTrains = 16

const (
	headway       = 40 * games.One // which a driver keeps behind another train
	brakingTicks  = 8              // a driver brakes for what lies this near at full speed
	startingTicks = 16
	crawl         = games.One / 4
	junctionReach = 16 * games.One // to each side of its middle
)

// Traffic is all that moves on a railway. It is a plain value, so a copy runs on by itself.
type Traffic struct {
	Network *network.Network
	Open    network.Set // routes
	Worked  network.Set // the signals in use
	Clock   int32
	Trains  [MaxTrains]Train
	Forks   [network.MaxForks]Fork
	Signals [network.MaxSignals]Signal

	running   network.Set // trains
	junctions [network.MaxJunctions]passage
	changes   int32 // counts what a forecast cannot know of

	patient  bool // drivers wait before a fork that is set wrongly
	trusting bool // every fork is taken to be set rightly in time
}

// passage is the last train at a junction.
type passage struct {
	train, way int
	clock      int32
}

// Running returns the places in Trains of those that are announced or under way.
func (t *Traffic) Running() network.Set { return t.running }

func (t *Traffic) step(out *games.Events) {
	t.Clock++
	t.countDown(out)
	var locked network.Set
	for i := range t.Trains {
		switch train := &t.Trains[i]; train.State {
		case Running:
			t.drive(i, out)
			locked |= train.forksUnder()
		case Wrecked, Missed:
			train.fade()
		case Absent:
		}
	}
	t.settleForks(locked, out)
}

func (t *Traffic) drive(index int, out *games.Events) {
	train := &t.Trains[index]
	room := min(t.roomBehindOthers(index), t.roomBeforeSignal(index, out), t.roomBeforeFork(train))
	train.Speed = max(min(train.cruise, train.Speed+train.cruise/startingTicks, room/brakingTicks+crawl, room), 0)
	train.At += train.Speed
	if train.passed(0, 0) {
		out.Emit(games.Event{Kind: Entered, A: int32(index), At: t.Network.Place(train.Route.Entry)})
	}
	if train.Car(train.count) >= train.Route.Length {
		t.withdraw(index, Absent)
		return
	}
	for train.tail() >= train.Route.Legs[train.tailLeg].End {
		train.tailLeg++
	}
	t.takeFork(index, out)
	for i := range train.Route.Junctions {
		post := &train.Route.Junctions[i]
		if train.State == Running && train.nose() > post.At-junctionReach && train.tail() < post.At+junctionReach {
			t.occupy(index, post, out)
		}
	}
}

// allClear is more room than any driver brakes for.
const allClear = 1000 * games.One

// roomBehindOthers makes trains queue. A driver sees only what is on the same line, and nothing that comes from the side.
func (t *Traffic) roomBehindOthers(index int) games.Fixed {
	const alongside = -8 * games.One
	train, room := &t.Trains[index], allClear
	for others := t.running &^ network.Only(index); others != 0; others &= others - 1 {
		other := &t.Trains[others.First()]
		block := other.Route.Legs[other.tailLeg].Block
		gap := train.Route.Find(block) + other.tail() - other.Route.Find(block) - train.nose()
		if gap > alongside {
			room = min(room, gap-headway)
		}
	}
	return room
}

// occupy puts a train on a junction, which another may be on or may just have left.
func (t *Traffic) occupy(index int, post *network.Post, out *games.Events) {
	last := t.junctions[post.ID]
	t.junctions[post.ID] = passage{index, post.Way, t.Clock}
	if last.way == post.Way || last.clock == 0 || t.Trains[last.train].State != Running {
		return
	}
	at, since := t.Network.Place(t.Network.Junctions[post.ID].Node), t.Clock-last.clock
	switch {
	case since <= 1:
		t.withdraw(index, Wrecked)
		t.withdraw(last.train, Wrecked)
		out.Emit(games.Event{Kind: Crashed, At: at, A: int32(index), B: int32(last.train)})
	case since <= tuning.closeTicks:
		out.Emit(games.Event{Kind: PassedNear, At: at, A: int32(index), B: since})
	}
}

// admit announces a train, and returns its place in Trains.
func (t *Traffic) admit(train *Train) int {
	index := t.vacancy()
	t.Trains[index] = *train
	t.running |= network.Only(index)
	t.steer(&t.Trains[index])
	t.changes++
	return index
}

func (t *Traffic) vacancy() int {
	for i := range t.Trains {
		if t.Trains[i].State == Absent {
			return i
		}
	}
	return level.None
}

func (t *Traffic) withdraw(index int, state State) {
	t.Trains[index].State = state
	t.running &^= network.Only(index)
}

func (t *Train) fade() {
	if t.State == Wrecked {
		t.Speed = 0
	}
	t.At += t.Speed
	t.Fading++
	if t.Fading >= FadeTicks {
		t.State = Absent
	}
}
