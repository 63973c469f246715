package bricks

// The kinds of event. Those about a brick hold its index in A.
const (
	launched int32 = iota
	returned       // the paddle met a ball
	railHit
	recalled
	ballLost
	lifeLost

	clanked // a brick took no harm
	dented
	broken // B: the points
	healed
	sprouted
	struck // by lightning

	caught // A: the reward; B: any points
	fired

	timeUp
	wallBuilt
	wallCleared // B: the bonus
)
