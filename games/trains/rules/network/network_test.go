package network

import (
	"slices"
	"strings"
	"testing"

	"marquee/games"
	"marquee/games/trains/level"
)

func eachRailway(t *testing.T, test func(*testing.T, *Network)) {
	t.Helper()
	for _, plan := range slices.Concat(Tiers[:]...) {
		t.Run(plan.Name, func(t *testing.T) {
			for mirror := range Mirrors {
				test(t, plan.Network(mirror))
			}
		})
	}
}

func TestEveryPlanFillsTheMap(t *testing.T) {
	for _, plan := range slices.Concat(Tiers[:]...) {
		rows := strings.Fields(plan.drawing)
		if len(rows) != level.Rows || slices.ContainsFunc(rows, func(row string) bool { return len(row) != level.Columns }) {
			t.Errorf("%s is drawn as %q", plan.Name, rows)
		}
	}
}

func TestEveryRailwayKeepsToTheLimitsAndOpensWithAChoice(t *testing.T) {
	eachRailway(t, func(t *testing.T, n *Network) {
		t.Helper()
		if len(n.Forks) > MaxForks || len(n.Signals) > MaxSignals || len(n.Junctions) > MaxJunctions || len(n.Stations) > MaxStations {
			t.Errorf("it has %d forks, %d signals, %d junctions and %d stations", len(n.Forks), len(n.Signals), len(n.Junctions), len(n.Stations))
		}
		if !slices.ContainsFunc(n.Forks, func(fork Fork) bool { return fork.InUse(n.Open(0)) }) {
			t.Error("it opens with nothing to throw")
		}
		for work := range Works {
			all := Only(Works) - 1
			if n.Open(all&^Only(work)) == n.Open(all) {
				t.Errorf("work %d adds nothing", work)
			}
		}
	})
}

func TestEveryRouteCallsAtAStationAfterItsLastForkHasSignalsAndEndsAtAnExit(t *testing.T) {
	eachRailway(t, func(t *testing.T, n *Network) {
		t.Helper()
		for i, route := range n.Routes {
			end := route.Legs[len(route.Legs)-1].Piece.Node
			if n.Level.Nodes[end].Kind != level.Buffer || len(route.Stations) == 0 {
				t.Fatalf("route %d ends at %s, after %d stations", i, n.Level.Nodes[end].Name, len(route.Stations))
			}
			for _, fork := range route.Forks {
				if fork.At > route.Stations[len(route.Stations)-1].At {
					t.Errorf("route %d forks after its last station", i)
				}
			}
			for _, junction := range route.Junctions {
				if route.SignalBefore(junction.At) == nil {
					t.Errorf("route %d has no signal before junction %d", i, junction.ID)
				}
			}
		}
	})
}

// The rules look for crashes only at junctions, and for queues only along a route.
func TestTwoRoutesComeNearOnlyWhereTheyShareANodeOrTheirTrack(t *testing.T) {
	const step, carWidth, nodeReach = 8 * games.One, 36 * games.One, 72 * games.One
	eachRailway(t, func(t *testing.T, n *Network) {
		t.Helper()
		var places []games.Vec
		var pieces []*level.Piece
		for i := 0; i < len(n.Level.Pieces); i += 2 {
			piece := &n.Level.Pieces[i]
			for at := games.Fixed(0); at < piece.Curve.Length; at += step {
				places, pieces = append(places, piece.Pose(at).At), append(pieces, piece)
			}
		}
		for i, place := range places {
			atNode := slices.ContainsFunc(n.Level.Nodes, func(node level.Node) bool {
				return (node.Kind == level.Switch || node.Kind == level.Crossing) && node.Cell.Centre().Sub(place).Within(nodeReach)
			})
			for j, other := range places[:i] {
				if !atNode && place.Sub(other).Within(carWidth) && !joined(n.Level, pieces[i], pieces[j]) {
					t.Fatalf("the track at %v is too near to that at %v", pieces[i].Cell, pieces[j].Cell)
				}
			}
		}
	})
}

func joined(l *level.Level, one, other *level.Piece) bool {
	return one.Cell == other.Cell || slices.ContainsFunc(l.Pieces, func(piece level.Piece) bool {
		return piece.Cell == one.Cell && piece.Next != level.None && l.Pieces[piece.Next].Cell == other.Cell
	})
}
