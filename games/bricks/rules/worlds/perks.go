package worlds

import "marquee/games"

// Perk is a boss's prize, which lasts for the rest of the game.
type Perk uint8

// The perks.
const (
	Broad     Perk = iota // a longer paddle
	Twin                  // one more ball at each serve
	Dynamo                // the meter fills faster
	SafetyNet             // a net at the start of each world
	Heart                 // a life
	Magnet                // what falls drifts to the paddle
	Comet                 // a wider meteor
	Greed                 // a higher multiplier, and a faster ball
	Guns                  // each return fires the laser

	PerkKinds
)

// mostOfPerk is how often each can be taken. Those with no real limit keep three on offer to the end.
var mostOfPerk = [PerkKinds]int32{Broad: 3, Twin: 2, Dynamo: 99, SafetyNet: 1, Heart: 99, Magnet: 1, Comet: 2, Greed: 99, Guns: 1}

func (g *Game) offerPerks() {
	var all [PerkKinds]Perk
	for i := range all {
		all[i] = Perk(i)
	}
	random := games.NewRand(g.Seed+uint64(g.perksOwed), stageStream+2*uint64(g.Stage)+1)
	games.Shuffle(&random, all[:])
	offered := 0
	for _, perk := range all {
		if offered < len(g.Offer) && g.Perks[perk] < mostOfPerk[perk] {
			g.Offer[offered] = perk
			offered++
		}
	}
}

// PerkAbove returns the place in Offer that a seat's paddle stands under.
func (g *Game) PerkAbove(seat int) int {
	return min(int(g.Paddles[seat].X/(Width/games.Fixed(len(g.Offer)))), len(g.Offer)-1)
}

func (g *Game) choose(place int, out *games.Events) {
	perk := g.Offer[place]
	g.Perks[perk]++
	g.perksOwed--
	if perk == Heart {
		g.Lives = min(g.Lives+1, MostLives)
	}
	out.Emit(games.Event{Kind: Chosen, A: int32(perk), B: int32(place)})
	g.goOn(out)
}
