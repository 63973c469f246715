package shift

import (
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules/network"
)

// Kind is what a train asks for.
type Kind uint8

// The kinds, and their number.
const (
	Local   Kind = iota
	Shuttle      // comes empty, for a crowd
	Express      // is fast, and pays well only if it is never held
	Goods        // is long and slow, and too heavy to stop at a signal
	Royal        // wants other trains held in salute, and gives a life for that
	Kinds
)

// State is how a train stands.
type State uint8

// The states. A train that is Wrecked or Missed is in nobody's way.
const (
	Absent State = iota
	Running
	Wrecked
	Missed
)

// Load is what a wagon carries.
type Load uint8

// The loads.
const (
	Empty     Load = iota
	Full           // for the station of its colour
	Commuters      // who ride on to the exit
)

// Wagon is a wagon of a train.
type Wagon struct {
	Colour level.Colour
	Load   Load
}

const (
	maxWagons = 4
	halfCar   = railway.CarLength / 2
)

// Train is an engine and its wagons, from its announcement on.
type Train struct {
	State  State
	Kind   Kind
	Number int32 // in the shift

	// Route is the way that it has come. Ahead it is the way that serves it or, where several do, the way that is set.
	Route *network.Route
	At    games.Fixed // the middle of the engine; negative until it enters
	Speed games.Fixed // in the last tick

	WasHeld bool
	Salutes bool  // it stood for the royal train, or is that train and was saluted
	Fading  int32 // ticks since it was wrecked or missed

	wagons  [maxWagons]Wagon
	count   int
	cruise  games.Fixed
	along   network.Set // the routes that agree with its way so far
	serving network.Set // those on which every wagon empties
	plan    int         // the route for which it was booked
	booked  int         // the signal at which the timetable has it wait, or None
	forks   int         // passed
	tailLeg int
}

// Wagons returns the wagons from the front.
func (t *Train) Wagons() []Wagon { return t.wagons[:t.count] }

func (t *Train) couple(wagon Wagon) {
	t.wagons[t.count] = wagon
	t.count++
}

// Next returns the wagon that empties next, or None.
func (t *Train) Next() int {
	for i, wagon := range t.Wagons() {
		if wagon.Load == Full {
			return i
		}
	}
	return level.None
}

// Car returns the distance of a car's middle. The engine is car 0.
func (t *Train) Car(place int) games.Fixed { return t.At - games.Fixed(place)*railway.CarPitch }

func (t *Train) nose() games.Fixed { return t.At + halfCar }
func (t *Train) tail() games.Fixed { return t.Car(t.count) - halfCar }

// ways are the routes that it may still take and be served.
func (t *Train) ways() network.Set { return t.along & t.serving }

// passed reports whether a car's middle reached some distance in the last tick.
func (t *Train) passed(place int, at games.Fixed) bool {
	return t.Car(place) >= at && t.Car(place)-t.Speed < at
}

// TicksTo is how long the engine needs to get somewhere at full speed.
func (t *Train) TicksTo(at games.Fixed) int32 { return int32((at - t.At) / t.cruise) }

// place is where its engine is, or was last seen.
func (t *Train) place() games.Vec {
	for at := max(t.At, 0); ; at -= halfCar {
		pose, visible := t.Route.Pose(max(at, 0))
		if visible {
			return pose.At
		}
	}
}
