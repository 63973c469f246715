package siege

import "marquee/games"

// Upgrade is something that the ships or the chest gain for the rest of a game.
type Upgrade uint8

// The upgrades: of the gun, the dash, the ship and the chest. The turret's shots pierce and bounce as the ship's do.
const (
	Spread Upgrade = iota
	Rapid
	Pierce
	Ricochet
	Seeker
	Arc
	TailGun
	Blast

	Afterburner
	Nova
	Reflex

	Blades
	Magnet
	Hull
	Greed

	Turret
	Frost
	Tether
	Mender

	UpgradeKinds
)

const topLevel = 2

// The cards lie on the floor, and are taken by flying onto them or by a tap.
var (
	CardReach = games.Vec{X: 178 * unit, Y: 116 * unit} // from a card's middle to its corner
	cardPitch = 376 * unit
)

// CardAt is the middle of one of the three cards.
func CardAt(place int) games.Vec {
	return Centre.Add(games.Vec{X: games.Fixed(place-1) * cardPitch, Y: -174 * unit})
}

// deal offers upgrades of the gun in one turn and the others in the next, so that no choice leaves a ship too weak.
func (g *Game) deal(turn int32) {
	var all [UpgradeKinds]Upgrade
	for i := range all {
		all[i] = Upgrade(i)
	}
	deck := all[:Afterburner]
	if turn%2 == 1 {
		deck = all[Afterburner:]
	}
	games.Shuffle(&g.cards, deck)
	g.putLast(deck)
	copy(g.Offer[:], deck)
}

// putLast moves the upgrades that can rise no further to the end.
func (g *Game) putLast(deck []Upgrade) {
	kept := 0
	for i, upgrade := range deck {
		if g.Upgrades[upgrade] < topLevel {
			deck[kept], deck[i] = upgrade, deck[kept]
			kept++
		}
	}
}

func (g *Game) offer() {
	g.deal(g.Stage / stagesToUpgrade)
	g.Dwell, g.Shots, g.Prize = [3]int32{}, g.Shots[:0], Prize{}
	g.lineUp()
	g.enter(Choosing)
}

func (g *Game) runChoice(moves []games.Move) {
	const unread = second / 2 // a tap so early was meant for the fight
	for _, move := range moves {
		if move.Kind == Choose && move.A >= 0 && int(move.A) < len(g.Offer) && g.PhaseTicks > unread {
			g.take(int(move.A))
			return
		}
	}
	for place := range g.Offer {
		g.Dwell[place]++
		if !g.onCard(place) {
			g.Dwell[place] = max(g.Dwell[place]-4, 0)
		}
		if g.Dwell[place] >= DwellTicks {
			g.take(place)
			return
		}
	}
	if g.PhaseTicks >= ChoosingTicks {
		g.take(1)
	}
}

func (g *Game) onCard(place int) bool {
	for seat := range g.Ships {
		if off := g.Ships[seat].At.Sub(CardAt(place)); off.X.Abs() < CardReach.X && off.Y.Abs() < CardReach.Y {
			return true
		}
	}
	return false
}

func (g *Game) take(place int) {
	upgrade := g.Offer[place]
	g.Upgrades[upgrade] = min(g.Upgrades[upgrade]+1, topLevel)
	if upgrade == Hull {
		for seat := range g.Ships {
			g.heal(&g.Ships[seat], 1)
		}
	}
	g.emit(Upgraded, CardAt(place), int32(upgrade), 0)
	g.nextStage()
}
