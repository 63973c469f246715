// Package siege is the rules of Geometry Fight's Rush, for one ship or two. The whole arena is always in view,
// so the shape of a screen makes no difference.
package siege

import (
	"marquee/games"
	"marquee/games/rush"
)

// The twists of the daily challenge.
const (
	swarmTwist    = "swarm"    // a cloud of mites comes with every other squad
	glassTwist    = "glass"    // two hearts, and double points
	armedTwist    = "armed"    // three upgrades by lot
	openTwist     = "open"     // no walls
	cometTwist    = "comet"    // every upgrade of the dash
	fortressTwist = "fortress" // the chest fights back
)

// Modes lists the Rush for one and for two.
var Modes = []games.Mode{
	withCountdown(rush.Mode(func(setup games.Setup) *Game { return New(setup, 1) },
		swarmTwist, glassTwist, armedTwist, openTwist, cometTwist, fortressTwist)),
	withCountdown(rush.Coop(func(setup games.Setup) *Game { return New(setup, 2) })),
}

// Rules runs a Game.
type Rules = rush.Rules[*Game]

func withCountdown(mode games.Mode) games.Mode {
	mode.Countdown = true
	return mode
}

// equip gives a game what its twist and its first stage are due.
func (g *Game) equip() {
	lots := g.Stage / stagesToUpgrade
	switch g.twist {
	case armedTwist:
		lots += 3
	case cometTwist:
		g.Upgrades[Afterburner], g.Upgrades[Nova], g.Upgrades[Reflex] = 1, 1, 1
	case fortressTwist:
		g.Upgrades[Turret], g.Upgrades[Frost], g.Upgrades[Tether] = 1, 1, 1
	}
	for turn := range lots {
		g.deal(turn)
		g.Upgrades[g.Offer[0]]++
	}
}
