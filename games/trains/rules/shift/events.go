package shift

// The kinds of move.
const (
	Throw int32 = iota // A is a fork
	Wave               // A is a signal, which turns red or green
)

// The kinds of event.
const (
	Announced int32 = iota // in these A is a train
	Entered
	Held
	Strayed // it took a way on which it cannot be served
	Served
	Crashed    // B is the other train
	PassedNear // B is the ticks to spare

	Thrown // in these A is a fork
	Deferred

	TurnedRed // in these A is a signal
	TurnedGreen

	Emptied // in these A is a station; B is the wagon's colour
	Gathered
	Boarded
	GaveUp

	Paid   // A is the points, and B a Reason
	Raised // the multiplier
	LifeLost
	LifeWon
	Built // a new season has begun; A is the set of routes that it opens
	Cleared
	Opened // another railway, or the same after a continue
)

// Reason is what points are paid for.
type Reason int32

// The reasons.
const (
	ForWagon Reason = iota
	ForNonStop
	ForClosePass
	ForCrowd
	ForSalute
)
