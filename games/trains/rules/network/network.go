// Package network holds the railways of Trains' Rush. It reads each as a list of routes, every way from an entry
// to an exit, so that a train's place is one distance and its future is arithmetic.
package network

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"marquee/games"
	"marquee/games/trains/level"
)

// The most that a railway has of each.
const (
	MaxForks     = 6
	MaxSignals   = 5
	MaxJunctions = 4
	MaxStations  = 6
)

// Set is some numbers below 32, such as those of routes.
type Set uint32

// Only returns the set of one number.
func Only(number int) Set { return 1 << number }

// Has reports whether a number is in the set.
func (s Set) Has(number int) bool { return s&Only(number) != 0 }

// First returns the least number of a set that has any.
func (s Set) First() int { return bits.TrailingZeros32(uint32(s)) }

// Count is the size of the set.
func (s Set) Count() int { return bits.OnesCount32(uint32(s)) }

// All yields the numbers in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1
		}
	}
}

// Pick returns any number of a set that has some.
func (s Set) Pick(random *games.Rand) int {
	for range random.Below(s.Count()) {
		s &= s - 1
	}
	return s.First()
}

// Network is a whole railway, with all that will be built. It never changes once read.
type Network struct {
	Name      string
	Level     *level.Level
	Routes    []Route
	Forks     []Fork
	Signals   []Signal
	Junctions []Junction
	Stations  []Station
	Works     [Works]Set // the routes that need each
}

// Fork is where the player chooses between two ways: a switch, or a tunnel with two places for its far mouth.
type Fork struct {
	Node int
	Far  [2]int // a tunnel's places; None for a switch
	Ways [2]Set
}

// Junction is where two ways cross or join, and so where trains can crash.
type Junction struct {
	Node int
	Ways [2]Set
}

// Signal stands in the middle of a piece.
type Signal struct {
	Piece int
}

// Station is a node, with the routes that call there.
type Station struct {
	Node   int
	Routes Set
}

// Mirror is a way to show a plan, so that its entries are not always on the same sides.
type Mirror uint8

// The bits of a Mirror, and how many Mirrors there are.
const (
	Across Mirror = 1 << iota
	UpsideDown
	Mirrors
)

type variant struct {
	plan   *Plan
	mirror Mirror
}

var networks = func() map[variant]func() *Network {
	all := map[variant]func() *Network{}
	for _, plan := range slices.Concat(Tiers[:]...) {
		for mirror := range Mirrors {
			all[variant{plan, mirror}] = sync.OnceValue(func() *Network { return plan.read(mirror) })
		}
	}
	return all
}()

// Network returns the plan's railway.
func (p *Plan) Network(mirror Mirror) *Network { return networks[variant{p, mirror}]() }

func (p *Plan) read(mirror Mirror) *Network {
	rows := strings.Fields(p.drawing)
	if mirror&Across != 0 {
		rows = flip(rows)
	}
	if mirror&UpsideDown != 0 {
		rows = turnOver(rows)
	}
	plain := strings.NewReplacer("!", "-", "i", "|").Replace(strings.Join(rows, " "))
	track, err := level.ParseMap(strings.Fields(plain))
	if err != nil {
		panic(fmt.Sprintf("railway %s: %v", p.Name, err)) // the tests read every one
	}
	survey := surveyor{Network: &Network{Name: p.Name, Level: track}, plan: p, rows: rows}
	survey.findRoutes()
	return survey.Network
}

var otherSlant = strings.NewReplacer("/", `\`, `\`, "/")

func flip(rows []string) (flipped []string) {
	for _, row := range rows {
		symbols := []byte(otherSlant.Replace(row))
		slices.Reverse(symbols)
		flipped = append(flipped, string(symbols))
	}
	return flipped
}

func turnOver(rows []string) (turned []string) {
	for _, row := range slices.Backward(rows) {
		turned = append(turned, otherSlant.Replace(row))
	}
	return turned
}

// Open returns the routes that can be used once some of the works are built.
func (n *Network) Open(built Set) Set {
	open := Only(len(n.Routes)) - 1
	for work, routes := range n.Works {
		if !built.Has(work) {
			open &^= routes
		}
	}
	return open
}

// Place returns the middle of a node.
func (n *Network) Place(node int) games.Vec { return n.Level.Nodes[node].Cell.Centre() }

// IsTunnel tells a tunnel from a switch.
func (f *Fork) IsTunnel() bool { return f.Far[0] != level.None }

// InUse reports whether the fork offers a choice, with some routes open.
func (f *Fork) InUse(open Set) bool { return f.Ways[0]&open != 0 && f.Ways[1]&open != 0 }

// InUse reports whether trains come to the junction both ways, with some routes open.
func (j *Junction) InUse(open Set) bool { return j.Ways[0]&open != 0 && j.Ways[1]&open != 0 }

// SignalsInUse returns those that stand before a junction in use, with some routes open.
func (n *Network) SignalsInUse(open Set) (signals Set) {
	for number := range open.All() {
		route := &n.Routes[number]
		for _, post := range route.Junctions {
			if n.Junctions[post.ID].InUse(open) {
				signals |= Only(route.SignalBefore(post.At).ID)
			}
		}
	}
	return signals
}
