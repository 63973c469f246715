package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
)

// Crowd is commuters at a station, who board any coach that is empty.
type Crowd struct {
	Left, Patience int32 // ticks; Left is 0 where nobody waits
}

// Size grows as the crowd gathers.
func (c Crowd) Size() int32 {
	if c.Left == 0 {
		return 0
	}
	return min(1+(c.Patience-c.Left)/second, level.MaxWaiting)
}

// Colour returns a station's, in this game.
func (g *Game) Colour(station int) level.Colour {
	return g.colours[g.Network.Level.Nodes[g.Network.Stations[station].Node].Colour]
}

func (g *Game) emitAtStation(out *games.Events, kind int32, station int, colour level.Colour) {
	out.Emit(games.Event{Kind: kind, A: int32(station), B: int32(colour), At: g.stationPlace(station)})
}

func (g *Game) stationPlace(station int) games.Vec {
	return g.Network.Place(g.Network.Stations[station].Node)
}

// gather brings a crowd to the last station on a shuttle's way, with patience enough for it to get there.
func (g *Game) gather(shuttle *Train, out *games.Events) {
	post := shuttle.Route.Stations[len(shuttle.Route.Stations)-1]
	patience := shuttle.TicksTo(post.At) + tuning.patience
	g.Crowds[post.ID] = Crowd{patience, patience}
	g.emitAtStation(out, Gathered, post.ID, g.Colour(post.ID))
}

func (g *Game) wearPatience(out *games.Events) {
	for id := range g.Network.Stations {
		crowd := &g.Crowds[id]
		if crowd.Left == 1 {
			g.emitAtStation(out, GaveUp, id, g.Colour(id))
			g.setStreak(g.Streak-StreakStep, out)
		}
		crowd.Left = max(crowd.Left-1, 0)
	}
}

// call lets passengers off and on, as each wagon passes a station.
func (g *Game) call(index int, out *games.Events) {
	train := &g.Trains[index]
	for _, post := range train.Route.Stations {
		if train.At < post.At || train.tail() > post.At {
			continue
		}
		for i := range train.count {
			if train.passed(i+1, post.At) {
				g.alight(index, i, post.ID, out)
				g.board(train, &train.wagons[i], post.ID, out)
			}
		}
	}
}

func (g *Game) alight(index, wagon, station int, out *games.Events) {
	train, at := &g.Trains[index], g.stationPlace(station)
	if train.Next() != wagon || train.wagons[wagon].Colour != g.Colour(station) {
		return
	}
	train.wagons[wagon].Load = Empty
	g.emitAtStation(out, Emptied, station, g.Colour(station))
	g.pay(tuning.wagon, ForWagon, at, out)
	if train.Next() == level.None {
		g.serve(index, at, out)
	}
}

func (g *Game) board(train *Train, wagon *Wagon, station int, out *games.Events) {
	crowd := g.Crowds[station]
	if crowd.Left == 0 || wagon.Load != Empty || train.Kind == Goods {
		return
	}
	wagon.Load, g.Crowds[station] = Commuters, Crowd{}
	g.emitAtStation(out, Boarded, station, g.Colour(station))
	g.pay(tuning.commuter*crowd.Size()+tuning.commuter*crowd.Left/crowd.Patience, ForCrowd, g.stationPlace(station), out)
	g.setStreak(g.Streak+1, out)
}
