package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules/network"
)

// A train is announced only if its way is free at every moment that it needs it, and if the player has time
// for it. So the timetable is fair by construction.

const (
	blockMargin    = 4          // ticks between two trains on one piece of track, beyond their braking distance
	junctionMargin = 12         // and at a junction
	longestLead    = 2 * second // from a booked signal to the crash that it prevents, so that the warning comes before both
)

// span is a stretch of time, in ticks from now.
type span struct{ from, to int32 }

func (s span) meets(other span, margin int32) bool {
	return s.from < other.to+margin && other.from < s.to+margin
}

// during returns when any part of a train is between two distances.
func (t *Traffic) during(index int, train *Train, from, to games.Fixed) span {
	return span{t.ticksTo(index, train, from-halfCar), t.ticksTo(index, train, to+train.At-train.tail())}
}

// book reports whether a newcomer can be announced now.
func (t *Traffic) book(newcomer *Train, allowance int32) bool {
	if t.vacancy() == level.None {
		return false
	}
	for index := range t.running.All() {
		if !t.keepsClear(newcomer, index) {
			return false
		}
	}
	return t.leavesTime(newcomer, allowance)
}

// keepsClear tries every way that the player may rightly send either train.
func (t *Traffic) keepsClear(newcomer *Train, index int) bool {
	other := &t.Trains[index]
	if other.Route.Entry == newcomer.Route.Entry && other.tail()-newcomer.nose() < headway+brakingTicks*newcomer.cruise {
		return false
	}
	for mine := range (newcomer.ways() & t.Open).All() {
		for theirs := range (other.ways() & t.Open).All() {
			one, two := *newcomer, *other
			one.Route, two.Route = &t.Network.Routes[mine], &t.Network.Routes[theirs]
			if t.sharesTrack(&one, index, &two) || t.sharesJunction(&one, index, &two) {
				return false
			}
		}
	}
	return true
}

func (t *Traffic) sharesTrack(newcomer *Train, index int, other *Train) bool {
	for _, theirs := range other.Route.Legs[other.tailLeg:] {
		mine := newcomer.Route.LegIn(theirs.Block)
		if mine == nil {
			continue
		}
		needed := t.during(level.None, newcomer, mine.Start-brakingTicks*newcomer.cruise, mine.End)
		if needed.meets(t.during(index, other, theirs.Start-brakingTicks*other.cruise, theirs.End), blockMargin) {
			return true
		}
	}
	return false
}

func (t *Traffic) sharesJunction(newcomer *Train, index int, other *Train) bool {
	for _, mine := range newcomer.Route.Junctions {
		theirs := network.PostOf(other.Route.Junctions, mine.ID)
		if theirs != nil && theirs.Way != mine.Way && t.atJunction(level.None, newcomer, mine.At, 0).meets(t.atJunction(index, other, theirs.At, 0), junctionMargin) {
			return true
		}
	}
	return false
}

// atJunction leaves out some length of the train's tail.
func (t *Traffic) atJunction(index int, train *Train, at, less games.Fixed) span {
	return t.during(index, train, at-junctionReach, at+junctionReach-less)
}

// holdIsBooked keeps clashes apart, since the warning of one could hide another.
func (t *Traffic) holdIsBooked() bool {
	for index := range t.running.All() {
		if t.Trains[index].booked != level.None {
			return true
		}
	}
	return false
}

// signalAgainstCrash returns the signal before a junction where a newcomer would surely crash, or None.
func (t *Traffic) signalAgainstCrash(newcomer *Train) int {
	for _, mine := range newcomer.Route.Junctions {
		signal, needed := newcomer.Route.SignalBefore(mine.At), t.atJunction(level.None, newcomer, mine.At, railway.CarPitch)
		for index := range t.running.All() {
			other := &t.Trains[index]
			theirs := network.PostOf(other.Route.Junctions, mine.ID)
			if theirs == nil || theirs.Way == mine.Way || other.Kind == Shuttle {
				continue
			}
			taken := t.atJunction(index, other, theirs.At, railway.CarPitch)
			if needed.meets(taken, -blockMargin) && max(needed.from, taken.from)-newcomer.TicksTo(signal.At) <= longestLead {
				return signal.ID
			}
		}
	}
	return level.None
}
