// Package shift is the rules of Trains' Rush: one shift in the signal box, from railway to railway. Each grows
// through four seasons while trains keep coming, faster and closer together, until three are lost.
package shift

import (
	"cmp"
	"slices"

	"marquee/games"
	"marquee/games/rush"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
)

// Seasons is how many a railway lasts. Each after the first builds something.
const Seasons = network.Works + 1

// Phase is how far the work on a railway has got.
type Phase uint8

// The phases.
const (
	Working Phase = iota
	Closing       // no more trains are announced
	Done
)

// Game is a shift in play. Its fields are for reading.
type Game struct {
	Traffic
	Crowds [network.MaxStations]Crowd // by station

	Seed          uint64
	Score         int64
	Lives, Streak int32
	Railway       int32 // counts from 0, with those that the difficulty skipped
	Season        int32
	Phase         Phase
	Stages        [Seasons]network.Set // the routes that are open in each season of this railway

	twist     string
	start     start
	random    games.Rand
	tour      []*network.Plan
	colours   [level.Coal]level.Colour // in place of those that the plan has
	timetable timetable
	phaseEnds int32 // or the season
	mercyEnds int32
}

// New starts a shift from a complete set-up.
func New(setup games.Setup) *Game {
	g := &Game{Seed: setup.Seed, Lives: MostLives, twist: setup.Twist, start: tuning.starts[setup.Difficulty], mercyEnds: LessonTicks}
	g.Railway = g.start.railway
	g.planTour()
	g.openRailway()
	return g
}

// planTour shuffles the railways within their tiers.
func (g *Game) planTour() {
	random := games.NewRand(g.Seed, 2)
	for _, tier := range network.Tiers {
		g.tour = append(g.tour, tier...)
		games.Shuffle(&random, g.tour[len(g.tour)-len(tier):])
	}
	if g.twist == twistBackwards {
		slices.Reverse(g.tour)
	}
}

// Plan returns the railway that has some number. After the last, the shift goes round all but the gentle ones.
func (g *Game) Plan(railway int32) *network.Plan {
	number, gentle := int(railway), len(network.Tiers[0])
	if number >= len(g.tour) {
		number = gentle + (number-gentle)%(len(g.tour)-gentle)
	}
	return g.tour[number]
}

// openRailway draws on a stream of its own, so that a seed gives the same railways however they are played.
func (g *Game) openRailway() {
	const firstStream = 16
	g.random = games.NewRand(g.Seed, firstStream+uint64(g.Railway))
	g.Traffic = Traffic{Network: g.Plan(g.Railway).Network(network.Mirror(g.random.Below(int(network.Mirrors)))), Clock: g.Clock, changes: g.changes + 1}
	for i := range g.colours {
		g.colours[i] = level.Colour(i)
	}
	games.Shuffle(&g.random, g.colours[:])
	g.planWorks()
	clear(g.Crowds[:])
	g.Phase, g.timetable.due, g.timetable.kind = Working, g.Clock, Local
	g.beginSeason(0)
	g.timetable.unused &^= g.follow(g.Open, 0) // the first train needs the player
}

// planWorks builds in any order in which each work opens a route.
func (g *Game) planWorks() {
	junctionBy := max(2-int(g.Railway)/2, 1) // the season in which trains begin to cross each other's way
	var built network.Set
	g.Stages[0] = g.Network.Open(built)
	for season := 1; season < Seasons; season++ {
		var useful network.Set
		for work := range network.Works {
			if g.Network.Open(built|network.Only(work)) != g.Stages[season-1] {
				useful |= network.Only(work)
			}
		}
		switch crossing := g.bringingSignals(built, useful); {
		case season >= junctionBy:
			useful = cmp.Or(crossing, useful)
		case g.Railway == 0: // nothing is to run into the trains that wait for a beginner
			useful = cmp.Or(useful&^crossing, useful)
		}
		built |= network.Only(useful.Pick(&g.random))
		g.Stages[season] = g.Network.Open(built)
	}
}

// bringingSignals narrows some works to those after which signals are in use.
func (g *Game) bringingSignals(built, works network.Set) (found network.Set) {
	for work := range works.All() {
		if g.Network.SignalsInUse(g.Network.Open(built|network.Only(work))) != 0 {
			found |= network.Only(work)
		}
	}
	return found
}

func (g *Game) beginSeason(season int32) {
	g.Season, g.phaseEnds = season, g.Clock+tuning.seasonTicks[season]
	g.timetable.unused = g.Stages[season] &^ g.Open
	g.open(g.Stages[season])
	if season == Seasons-1 && g.seasons() >= tuning.firstSeason[Royal] || g.twist == twistRoyal && season%2 == 1 {
		g.timetable.kind = Royal
	}
}

// seasons counts those of the whole shift, and so measures its pace.
func (g *Game) seasons() int32 { return g.Railway*Seasons + g.Season }

// Play implements rush.Game.
func (g *Game) Play(in *games.Input, out *games.Events) {
	for _, move := range in.Moves {
		switch move.Kind {
		case Throw:
			g.throw(int(move.A), out)
		case Wave:
			g.wave(int(move.A), out)
		}
	}
	if g.patient != (g.Clock < LessonTicks) {
		g.patient = !g.patient
		g.changes++
	}
	first := len(*out)
	g.step(out)
	for index := range g.running.All() {
		g.call(index, out)
	}
	for _, event := range (*out)[first:] {
		g.judge(event, out)
	}
	g.wearPatience(out)
	g.keepTime(out)
}

func (g *Game) keepTime(out *games.Events) {
	switch over := g.Clock >= g.phaseEnds; {
	case g.Lives == 0:
	case g.Phase == Working && !over:
		g.dispatch(out)
	case g.Phase == Working && g.Season < Seasons-1:
		g.beginSeason(g.Season + 1)
		out.Emit(games.Event{Kind: Built, A: int32(g.timetable.unused)})
	case g.Phase == Working:
		g.Phase = Closing
	case g.Phase == Closing && g.settled():
		g.clearRailway(out)
	case g.Phase == Done && over:
		g.Railway++
		g.openRailway()
		out.Emit(games.Event{Kind: Opened})
	}
}

// settled reports whether nothing is left to win or to lose on this railway.
func (g *Game) settled() bool {
	for index := range g.running.All() {
		train := &g.Trains[index]
		if train.Car(train.count) < train.Route.Stations[len(train.Route.Stations)-1].At {
			return false
		}
	}
	return true
}

func (g *Game) clearRailway(out *games.Events) {
	g.Phase, g.phaseEnds = Done, g.Clock+ClearedTicks
	g.mercyEnds = g.phaseEnds + 1
	points := int64(tuning.railway * (g.Railway + 1))
	if g.Railway == g.start.railway {
		points += g.start.bonus
	}
	g.Score += points
	out.Emit(games.Event{Kind: Cleared, A: int32(points)})
}

// Standing implements rush.Game.
func (g *Game) Standing() rush.Standing {
	return rush.Standing{Score: g.Score, Lives: g.Lives, Progress: g.Railway - g.start.railway + int32(g.Phase/Done), Out: g.Lives == 0}
}

// Revive implements rush.Game. The railway starts again from its first season.
func (g *Game) Revive(out *games.Events) {
	g.Lives = MostLives
	g.openRailway()
	out.Emit(games.Event{Kind: Opened})
}
