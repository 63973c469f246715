package shift

import (
	"cmp"
	"slices"

	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
)

const (
	leastAllowance = 36             // ticks for each action: half a second, and a little to spare
	holdWindow     = 5 * second / 4 // in which a booked signal can be touched, at least
)

// visit is a train's coming to a control.
type visit struct {
	control int // a fork, or after all forks a signal
	ticks   int32
	setting int // that it needs: a way, green, red or any
}

const (
	green = iota
	red
	anyWay
)

// mostVisits allows each train four forks and signals.
const mostVisits = 4 * MaxTrains

// leavesTime reports whether, with a newcomer, the player can still do all that is needed, one thing after another.
func (t *Traffic) leavesTime(newcomer *Train, allowance int32) bool {
	var room [mostVisits]visit
	visits := t.appendVisits(room[:0], level.None, newcomer)
	first := visits[0].ticks
	for _, own := range visits {
		first = min(first, own.ticks)
	}
	for index := range t.running.All() {
		visits = t.appendVisits(visits, index, &t.Trains[index])
	}
	slices.SortFunc(visits, func(a, b visit) int {
		return cmp.Or(cmp.Compare(a.ticks, b.ticks), a.control-b.control, a.setting-b.setting)
	})

	var last [network.MaxForks + network.MaxSignals]visit
	for id, fork := range t.Forks {
		last[id] = visit{ticks: -holdWindow, setting: fork.Coming()}
	}
	for id := range t.Signals {
		last[network.MaxForks+id].ticks = -holdWindow
	}
	var done int32
	for _, now := range visits {
		before, isSignal := last[now.control], now.control >= network.MaxForks
		last[now.control] = now
		if isSignal && now.setting == red {
			last[now.control].ticks += HoldTicks
		}
		if isSignal && now.setting == green || !isSignal && now.setting == before.setting && now.setting != anyWay {
			continue
		}
		done = max(done, before.ticks) + allowance
		if now.ticks < first { // a player who leaves things late does not slow the timetable
			done = min(done, now.ticks)
		} else if done > now.ticks || isSignal && now.ticks-before.ticks < holdWindow {
			return false
		}
	}
	return true
}

func (t *Traffic) appendVisits(visits []visit, index int, train *Train) []visit {
	route, cares := t.wanted(train)
	for _, post := range route.Forks[train.forks:] {
		way := post.Way
		if !cares {
			way = anyWay
		}
		visits = append(visits, visit{post.ID, t.ticksTo(index, train, post.At), way})
	}
	for _, post := range route.Signals {
		at, setting := post.At-halfCar+1, green // just past it, and so after any hold
		if train.booked == post.ID {
			at, setting = at-1-brakingTicks*train.cruise, red
		}
		if train.nose() <= post.At {
			visits = append(visits, visit{network.MaxForks + post.ID, t.ticksTo(index, train, at), setting})
		}
	}
	return visits
}
