package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
)

const (
	searchEvery = 3          // ticks between tries to book a train that is due
	choosyTicks = second     // after which the timetable takes any route that fits, and after twice that any kind
	firstNotice = second / 2 // of the shift's first train, for which the countdown was notice enough
)

// timetable is what the next train should be.
type timetable struct {
	due      int32
	kind     Kind
	clashDue int32
	unused   network.Set // routes, so that all take their turns
	trains   int32       // so far
	debuted  network.Set // kinds
}

// dispatch announces the next train, once it is due and can be booked.
func (g *Game) dispatch(out *games.Events) {
	next := &g.timetable
	if g.Clock%searchEvery != 0 || g.Clock >= next.clashDue && g.dispatchClash(out) || g.Clock < next.due {
		return
	}
	kind, routes := next.kind, g.uncrowded()
	late := g.Clock - next.due
	if late < choosyTicks && routes&next.unused != 0 {
		routes &= next.unused
	}
	if late > 2*choosyTicks && kind != Royal && next.debuted.Has(int(kind)) {
		kind = Local
	}
	train := g.makeUp(kind, routes.Pick(&g.random))
	if g.book(&train, g.allowance()) {
		g.announce(&train, out)
		next.kind = g.chooseKind()
	}
}

// dispatchClash looks for a train that would run into another, and that a signal can save. It comes out of turn.
func (g *Game) dispatchClash(out *games.Events) bool {
	if g.Worked == 0 || g.Clock < g.mercyEnds || g.holdIsBooked() {
		return false
	}
	train := g.makeUp(Local, g.uncrowded().Pick(&g.random))
	train.At += train.cruise * games.Fixed(g.random.Below(second)) // at shorter notice, to meet more
	train.booked = g.signalAgainstCrash(&train)
	if train.booked == level.None || !g.book(&train, g.allowance()) {
		return false
	}
	g.announce(&train, out)
	gap := tuning.clashGaps * g.gap()
	if g.twist == twistClose {
		gap /= 2
	}
	g.timetable.clashDue = g.Clock + gap
	return true
}

// gap is the ticks from one train to the next, where there is room.
func (g *Game) gap() int32 {
	return tuning.firstGap * tuning.gapHalved / (tuning.gapHalved + g.seasons())
}

// allowance is the ticks that the timetable leaves for each action.
func (g *Game) allowance() int32 {
	return max(tuning.firstAllowance-tuning.allowanceStep*g.seasons(), leastAllowance)
}

// uncrowded returns the routes of ordinary trains, which leave a station with a crowd to its shuttle.
func (g *Game) uncrowded() network.Set {
	routes := g.Open
	for id, station := range g.Network.Stations {
		if g.Crowds[id].Left > 0 && routes&^station.Routes != 0 {
			routes &^= station.Routes
		}
	}
	return routes
}

// makeUp couples a train that has business at every station of a route.
func (g *Game) makeUp(kind Kind, plan int) Train {
	route, notice := &g.Network.Routes[plan], games.Fixed(Notice)
	if g.timetable.trains == 0 {
		notice = firstNotice
	}
	cruise := games.PerSecond((tuning.firstSpeed + tuning.speedStep*g.seasons()) * tuning.speeds[kind] / 100)
	train := Train{
		State: Running, Kind: kind, Number: g.timetable.trains, Route: route, At: -cruise * notice, Speed: cruise,
		cruise: cruise, plan: plan, booked: level.None,
	}
	g.couple(&train)
	for number := range g.Network.Routes {
		other := &g.Network.Routes[number]
		if other.Entry == route.Entry {
			train.along |= network.Only(number)
		}
		if g.serves(other, train) {
			train.serving |= network.Only(number)
		}
	}
	return train
}

func (g *Game) couple(train *Train) {
	stations := train.Route.Stations
	length := [...]int{Local: 1 + g.random.Below(2), Shuttle: 1, Express: 1, Goods: maxWagons, Royal: 3}[train.Kind]
	for _, post := range stations {
		train.couple(Wagon{g.Colour(post.ID), Full})
	}
	spare := train.wagons[train.count-1]
	if train.Kind == Goods {
		spare = Wagon{level.Coal, Empty}
	}
	for train.count < length {
		train.couple(spare)
	}
	if train.Kind == Shuttle {
		train.wagons[0].Load, train.count = Empty, 1
	}
}

// serves reports whether every wagon of a train would empty on a route.
func (g *Game) serves(route *network.Route, train Train) bool {
	for _, post := range route.Stations {
		for next := train.Next(); next != level.None && train.wagons[next].Colour == g.Colour(post.ID); next = train.Next() {
			train.wagons[next].Load = Empty
		}
	}
	return train.Next() == level.None
}

func (g *Game) announce(train *Train, out *games.Events) {
	next := &g.timetable
	out.Emit(games.Event{Kind: Announced, A: int32(g.admit(train)), At: g.Network.Place(train.Route.Entry)})
	if train.Kind == Shuttle {
		g.gather(train, out)
	}
	next.trains++
	next.debuted |= network.Only(int(train.Kind))
	next.unused &^= network.Only(train.plan)
	if next.unused == 0 {
		next.unused = g.Open &^ network.Only(train.plan)
	}
	next.due = min(max(next.due+g.gap(), g.Clock+g.gap()/3), g.Clock+3*g.gap()/2)
}

func (g *Game) chooseKind() Kind {
	favourite := Local
	switch g.twist {
	case twistExpress:
		favourite = Express
	case twistGoods:
		favourite = Goods
	case twistCrowds:
		favourite = Shuttle
	}
	roll := g.random.Between(0, 99)
	for kind := Shuttle; kind < Royal; kind++ {
		share, first := tuning.share[kind], tuning.firstSeason[kind]
		if kind == favourite {
			share, first = 3*share, 1
		}
		roll -= share
		if g.seasons() >= first && (!g.timetable.debuted.Has(int(kind)) || roll < 0 && roll >= -share) {
			return kind
		}
	}
	return Local
}
