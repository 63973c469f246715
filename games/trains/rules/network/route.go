package network

import (
	"marquee/games"
	"marquee/games/trains/level"
)

// Route is one way from an entry to an exit. Distances are measured along it from the middle of the entry.
// Two routes from one entry agree in everything up to the fork where they part.
type Route struct {
	Entry  int // a node
	Length games.Fixed
	Legs   []Leg

	Forks, Signals, Junctions, Stations []Post

	legs  []*Leg        // by block
	datum []games.Fixed // by block; see Find
}

// Post is something that a route passes.
type Post struct {
	ID      int // in the network's list of its kind
	Way     int // of a fork or a junction
	At, End games.Fixed
}

// Leg is a route's way through one cell, or through the tunnel.
type Leg struct {
	Piece      *level.Piece // nil in the tunnel
	Start, End games.Fixed

	// Block names track that two trains cannot share: a piece, both branches of a switch, or the tunnel.
	Block int
}

// elsewhere lies far behind every train.
const elsewhere = -20000 * games.One

// Find returns the distance of the point in a block that all its legs share, or one far behind every train.
func (r *Route) Find(block int) games.Fixed { return r.datum[block] }

// LegIn returns the route's leg in a block, or nil.
func (r *Route) LegIn(block int) *Leg { return r.legs[block] }

// Pose returns the pose at some distance, and whether that is out of doors.
func (r *Route) Pose(at games.Fixed) (pose level.Pose, visible bool) {
	for i := range r.Legs {
		leg := &r.Legs[i]
		if at < leg.End {
			if leg.Piece == nil || at < 0 {
				break
			}
			return leg.Piece.Pose(at - leg.Start), true
		}
	}
	return level.Pose{}, false
}

// SignalBefore returns the last signal short of some distance, or nil.
func (r *Route) SignalBefore(at games.Fixed) (last *Post) {
	for i := range r.Signals {
		if r.Signals[i].At < at {
			last = &r.Signals[i]
		}
	}
	return last
}

// PostOf returns the post that has some id, or nil.
func PostOf(posts []Post, id int) *Post {
	for i := range posts {
		if posts[i].ID == id {
			return &posts[i]
		}
	}
	return nil
}
