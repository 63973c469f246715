package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
)

// Fork is how a switch or the tunnel is set.
type Fork struct {
	Way      int
	Locked   bool // by a train
	Deferred bool // it was thrown while locked, and moves as soon as it is free
}

// Coming is the way that the next train will take.
func (f Fork) Coming() int {
	if f.Deferred {
		return 1 - f.Way
	}
	return f.Way
}

// throw takes any number for the fork.
func (t *Traffic) throw(id int, out *games.Events) {
	if id < 0 || id >= len(t.Network.Forks) || !t.Network.Forks[id].InUse(t.Open) {
		return
	}
	fork, kind := &t.Forks[id], Thrown
	if fork.Locked {
		fork.Deferred, kind = !fork.Deferred, Deferred
	} else {
		fork.Way = 1 - fork.Way
	}
	t.emitAtFork(out, kind, id)
	for index := range t.running.All() {
		t.steer(&t.Trains[index])
	}
	t.changes++
}

func (t *Traffic) emitAtFork(out *games.Events, kind int32, id int) {
	out.Emit(games.Event{Kind: kind, A: int32(id), At: t.Network.Place(t.Network.Forks[id].Node)})
}

// forksUnder returns those that a train locks.
func (t *Train) forksUnder() (forks network.Set) {
	for i := range t.Route.Forks[:t.forks] {
		post := &t.Route.Forks[i]
		if t.State == Running && t.Car(t.count) < post.End {
			forks |= network.Only(post.ID)
		}
	}
	return forks
}

func (t *Traffic) settleForks(locked network.Set, out *games.Events) {
	for id := range t.Network.Forks {
		fork := &t.Forks[id]
		fork.Locked = locked.Has(id)
		if fork.Deferred && !fork.Locked {
			fork.Way, fork.Deferred = 1-fork.Way, false
			t.emitAtFork(out, Thrown, id)
		}
	}
}

// open lets trains take some routes, and sets each fork that has only one way to that.
func (t *Traffic) open(routes network.Set) {
	t.Open, t.Worked = routes, t.Network.SignalsInUse(routes)
	for id, fork := range t.Network.Forks {
		way := &t.Forks[id].Way
		if fork.Ways[*way]&routes == 0 {
			*way = 1 - *way
		}
	}
}

// roomBeforeFork has a driver wait for a fork that is about to move, so that a throw made in time always counts.
func (t *Traffic) roomBeforeFork(train *Train) games.Fixed {
	if train.forks == len(train.Route.Forks) {
		return allClear
	}
	post := &train.Route.Forks[train.forks]
	switch fork := t.Forks[post.ID]; {
	case t.patient && fork.Coming() != post.Way:
		return post.At - train.nose()
	case fork.Deferred:
		return post.At - train.At - 1
	}
	return allClear
}

// takeFork sends a train that has reached a fork the way that is set.
func (t *Traffic) takeFork(index int, out *games.Events) {
	train := &t.Trains[index]
	if train.forks == len(train.Route.Forks) || train.At < train.Route.Forks[train.forks].At {
		return
	}
	post := &train.Route.Forks[train.forks]
	train.forks++
	if t.trusting {
		return
	}
	train.along &= t.Network.Forks[post.ID].Ways[t.Forks[post.ID].Way]
	if train.ways() == 0 {
		train.serving = train.along
		t.withdraw(index, Missed)
		t.changes++
		out.Emit(games.Event{Kind: Strayed, A: int32(index), At: t.Network.Place(t.Network.Forks[post.ID].Node)})
	}
	t.steer(train)
}

// steer chooses a train's Route.
func (t *Traffic) steer(train *Train) {
	ways := t.follow(train.ways()&t.Open, train.forks)
	train.Route = &t.Network.Routes[ways.First()]
}

// follow narrows some routes that agree up to one of their forks to one, by the forks from there on as far as they can.
func (t *Traffic) follow(ways network.Set, fork int) network.Set {
	for ; ways.Count() > 1; fork++ {
		id := t.Network.Routes[ways.First()].Forks[fork].ID
		asSet := ways & t.Network.Forks[id].Ways[t.Forks[id].Coming()]
		if asSet != 0 {
			ways = asSet
		}
	}
	return ways
}

// Heading returns the route that a train takes if nothing is thrown.
func (t *Traffic) Heading(train *Train) *network.Route {
	return &t.Network.Routes[t.follow(train.along&t.Open, train.forks).First()]
}

// wanted is the route that a train is here for. A shuttle that has left it wants no other.
func (t *Traffic) wanted(train *Train) (route *network.Route, cares bool) {
	if !train.along.Has(train.plan) {
		return train.Route, false
	}
	return &t.Network.Routes[train.plan], true
}

// Misled returns the next train at a fork if that is set wrongly for it, or None, and the ticks that it has to go.
func (t *Traffic) Misled(id int) (index int, ticks int32) {
	index, wrong := level.None, false
	for i := range t.running.All() {
		train := &t.Trains[i]
		route, cares := t.wanted(train)
		post := network.PostOf(route.Forks[train.forks:], id)
		if post == nil {
			continue
		}
		due := t.ticksTo(i, train, post.At)
		if index == level.None || due < ticks {
			index, ticks, wrong = i, due, cares && post.Way != t.Forks[id].Coming()
		}
	}
	if !wrong {
		return level.None, 0
	}
	return index, ticks
}
