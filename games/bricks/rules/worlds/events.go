package worlds

// The kinds of event. Those about a brick hold its index in A, and any points are in B.
const (
	Launched int32 = iota
	Returned       // by the paddle of Seat
	RailHit        // A: the rail faces right (1), left (-1) or down (0)
	WentBehind
	Netted
	BallLost
	LifeLost // A: the multiplier that went with it

	Clanked
	Dented
	Broken
	Encore
	Regrown // the boss's guard

	Charged // A: the cells that are now full
	Refused // the meter is empty
	MeteorLaunched
	Multiplied // A: the new multiplier
	Caught     // A: the gift
	Fired

	DroneDowned
	Warned  // a strike is coming
	Struck  // it has come
	Scalded // it has met the paddle of Seat

	BossGrazed
	BossHurt
	BossEnraged

	Arrived
	Cleared
	Offered
	Chosen // A: the perk
)
