package siege

import "marquee/games"

// The kinds of move.
const (
	Dash   int32 = iota // the way that the ship is steered
	Choose              // A: a place in the offer
)

// The kinds of event. At is where each happened.
const (
	Fired        int32 = iota // A: the aim
	ShotStopped               // by a wall
	ShotBlocked               // by a shield
	EnemyHit                  // A: its kind
	EnemyKilled               // A: its kind; B: the points
	EnemyRammed               // by a dash, for twice the gems
	SquadCalled               // A: its kind
	BoltFired                 //
	ChargeBegun               //
	GroundMarked              //
	GroundStruck              // A: the radius
	BeamFired                 //
	Blasted                   // by the players; A: the radius
	Arced                     // A, B: where the lightning ends, as Fixed
	Dashed                    //
	DashRefused               //
	DashReady                 //
	ShipHurt                  // A: the multiplier before
	ShipDown                  //
	ShipRaised                // by the other
	ChestHurt                 //
	ChestRobbed               //
	ChestMended               // by a thief's loot
	GemTaken                  // A: how many this step of the multiplier has
	Multiplied                // A: the new multiplier
	PrizePlaced               //
	PrizeTaken                // A: its kind
	StageBegun                //
	WallsRose                 //
	StageCleared              // A: above 0 if no ship was hurt; B: the points
	BossWarned                // of its next attack
	BossEnraged               //
	Upgraded                  // A: the upgrade
	Lost                      // at what was destroyed
)

func (g *Game) emit(kind int32, at games.Vec, a, b int32) {
	g.out.Emit(games.Event{Kind: kind, At: at, A: a, B: b})
}

func (g *Game) emitFor(s *Ship, kind, a int32) {
	g.out.Emit(games.Event{Kind: kind, Seat: s.Seat, At: s.At, A: a})
}
