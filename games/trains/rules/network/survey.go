package network

import (
	"slices"
	"strings"

	"marquee/games"
	"marquee/games/trains/level"
)

const (
	underground = level.None // in a list of pieces, the tunnel

	// Two branches are a car's width apart about this far before they are one.
	mergeReach = 36 * games.One
)

// surveyor walks a map from its entries, and notes what each route passes.
type surveyor struct {
	*Network
	plan *Plan
	rows []string
}

func (s *surveyor) findRoutes() {
	for _, node := range s.Level.Nodes {
		if node.Kind == level.Entry {
			s.walk([]int{node.Ways[0]})
		}
	}
}

// walk follows every way on from the last of some pieces.
func (s *surveyor) walk(pieces []int) {
	l := s.Level
	last := &l.Pieces[pieces[len(pieces)-1]]
	goOn := func(next ...int) { s.walk(slices.Concat(pieces, next)) }
	switch {
	case last.Next != level.None && l.Forks(last.Next):
		for _, branch := range l.Nodes[l.Pieces[last.Next].Node].Ways {
			goOn(branch)
		}
	case last.Next != level.None:
		goOn(last.Next)
	case l.Nodes[last.Node].Kind == level.Mouth:
		for _, far := range s.farMouths(last.Node) {
			goOn(underground, l.Nodes[far].Ways[0])
		}
	default:
		s.addRoute(pieces)
	}
}

func (s *surveyor) farMouths(near int) (far []int) {
	for i, node := range s.Level.Nodes {
		if node.Kind == level.Mouth && i != near {
			far = append(far, i)
		}
	}
	return far
}

func (s *surveyor) addRoute(pieces []int) {
	l, blocks := s.Level, len(s.Level.Pieces)+1
	route := Route{Entry: l.Pieces[pieces[0]].Node, Legs: make([]Leg, len(pieces)), legs: make([]*Leg, blocks), datum: slices.Repeat([]games.Fixed{elsewhere}, blocks)}
	for i, piece := range pieces {
		leg := &route.Legs[i]
		leg.Start = route.Length
		shared := leg.Start
		if piece == underground {
			s.layTunnel(&route, leg, l.Pieces[pieces[i-1]].Node, l.Pieces[pieces[i+1]].Node)
		} else {
			shared = s.layPiece(&route, leg, piece)
		}
		route.Length, route.legs[leg.Block], route.datum[leg.Block] = leg.End, leg, shared
	}
	s.Routes = append(s.Routes, route)
}

// this is the route that is being laid.
func (s *surveyor) this() Set { return Only(len(s.Routes)) }

func (s *surveyor) layTunnel(route *Route, leg *Leg, near, far int) {
	leg.Block, leg.End = len(s.Level.Pieces), leg.Start+s.Place(far).Sub(s.Place(near)).Length()
	places := [2]int(s.farMouths(near))
	s.passFork(route, leg, Fork{Node: near, Far: places}, slices.Index(places[:], far))
}

// layPiece returns the distance at which the leg meets the others of its block.
func (s *surveyor) layPiece(route *Route, leg *Leg, index int) (shared games.Fixed) {
	piece := &s.Level.Pieces[index]
	leg.Piece, leg.Block, leg.End = piece, index, leg.Start+piece.Curve.Length
	middle, symbol := leg.Start+piece.Landmark(), s.rows[piece.Cell.Y][piece.Cell.X]
	for work, symbols := range s.plan.works {
		if strings.IndexByte(symbols, symbol) >= 0 {
			s.Works[work] |= s.this()
		}
	}
	if symbol == '!' || symbol == 'i' {
		id := enlist(&s.Signals, Signal{Piece: index}, func(signal Signal) int { return signal.Piece })
		route.Signals = append(route.Signals, Post{ID: id, At: middle})
	}
	if piece.Node == level.None {
		return leg.Start
	}
	node := &s.Level.Nodes[piece.Node]
	way := (index - node.Ways[0]) / 2 // pieces come in pairs, one for each direction
	switch {
	case node.Kind == level.Station:
		id := enlist(&s.Stations, Station{Node: piece.Node}, func(station Station) int { return station.Node })
		s.Stations[id].Routes |= s.this()
		route.Stations = append(route.Stations, Post{ID: id, At: middle})
	case node.Kind == level.Crossing:
		s.passJunction(route, piece.Node, way, middle)
	case s.Level.Forks(index):
		leg.Block = node.Ways[0]
		s.passFork(route, leg, Fork{Node: piece.Node, Far: [2]int{level.None, level.None}}, way)
	case node.Kind == level.Switch:
		leg.Block = node.Ways[0]
		s.passJunction(route, piece.Node, way, leg.End-mergeReach)
		return leg.End
	}
	return leg.Start
}

func (s *surveyor) passFork(route *Route, leg *Leg, fork Fork, way int) {
	id := enlist(&s.Forks, fork, func(fork Fork) int { return fork.Node })
	s.Forks[id].Ways[way] |= s.this()
	route.Forks = append(route.Forks, Post{ID: id, Way: way, At: leg.Start, End: leg.End})
}

func (s *surveyor) passJunction(route *Route, node, way int, at games.Fixed) {
	id := enlist(&s.Junctions, Junction{Node: node}, func(junction Junction) int { return junction.Node })
	s.Junctions[id].Ways[way] |= s.this()
	route.Junctions = append(route.Junctions, Post{ID: id, Way: way, At: at})
}

// enlist returns an item's place in a list, to which it is added unless another has its key.
func enlist[T any](list *[]T, item T, key func(T) int) int {
	place := slices.IndexFunc(*list, func(other T) bool { return key(other) == key(item) })
	if place < 0 {
		place, *list = len(*list), append(*list, item)
	}
	return place
}
