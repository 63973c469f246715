package siege

import (
	"marquee/games"
	"marquee/games/geofight/rules"
)

// limits make a bot stand for a person. They are not for tuning.
type limits struct {
	reaction  int32       // ticks from seeing to acting
	glance    int32       // ticks from one decision to the next
	attention int         // the nearest dangers that it minds
	blur      int32       // units by which it may misjudge each
	lapses    int         // decisions in a hundred that it fails to make
	dashes    int         // times in a hundred that it thinks of the dash when it is cornered
	aims      bool        // by hand, at what matters most
	gemSight  games.Fixed // how far it goes for a gem
	reading   int32       // ticks that it takes over an offer
}

var skills = map[games.Skill]limits{
	games.Novice: {reaction: 24, glance: 12, attention: 4, blur: 14, lapses: 12, dashes: 15, gemSight: 150 * unit, reading: 3 * second},
	games.Expert: {reaction: 12, glance: 6, attention: mostMinded, blur: 5, lapses: 3, dashes: 80, aims: true, gemSight: 300 * unit, reading: second},
}

// aimError is the most degrees by which a thumb misses.
const aimError = 4

// Decision is what a pilot does in one tick.
type Decision struct {
	rules.Orders
	Dash bool
}

// Pilot flies a ship by what is on the screen. It chooses upgrades by lot.
type Pilot struct {
	limits
	Stick bool // it has eight directions, and cannot aim

	game    *Game
	ship    *Ship
	random  games.Rand
	ticks   int32
	planned [64]Decision // by tick, round and round
	card    int
	dangers []danger
	arena   *rules.Arena // that field is for
	field   *rules.Field
}

// NewPilot seats a novice or an expert.
func NewPilot(g *Game, seat int, skill games.Skill) *Pilot {
	return &Pilot{limits: skills[skill], game: g, ship: &g.Ships[seat], random: games.NewRand(g.seed, botStream+uint64(seat)), dangers: make([]danger, 0, mostMinded+1)}
}

// Play adds the pilot's part to a tick's input.
func (p *Pilot) Play(in *games.Input) {
	decision := p.Decide()
	decision.Write(in, int(p.ship.Seat))
	if decision.Dash {
		in.Add(games.Move{Seat: p.ship.Seat, Kind: Dash})
	}
}

// Decide returns what the pilot does now, which it settled on a reaction time ago. Call it once a tick.
func (p *Pilot) Decide() Decision {
	if p.ticks%p.glance == 0 {
		decision := *p.plan(p.reaction - 1)
		if !p.random.Chance(p.lapses, 100) {
			decision = p.think()
		}
		for i := range p.glance {
			*p.plan(p.reaction + i) = decision
			decision.Dash = false
		}
	}
	now := *p.plan(0)
	p.ticks++
	return now
}

func (p *Pilot) plan(ahead int32) *Decision { return &p.planned[int(p.ticks+ahead)%len(p.planned)] }

func (p *Pilot) think() Decision {
	g, at := p.game, p.ship.At
	for ahead := int32(0); ahead < p.reaction; ahead += 2 {
		at = g.Arena.Slide(at, p.plan(ahead).Walk.Scale(2*shipSpeed), shipHull)
	}
	if g.Phase == Choosing {
		return Decision{Orders: rules.Orders{Walk: p.wayToCard(at)}}
	}
	p.card = p.random.Below(len(g.Offer))
	if p.arena != g.Arena {
		p.arena, p.field = g.Arena, rules.NewField(g.Arena, g.Arena.TileAt(Centre))
	}
	quarry := p.quarry(at)
	p.notice(at)
	walk, cornered := p.safestWay(at, g.wayTo(at, g.openNear(p.goal(at, quarry), shipHull), p.field))
	decision := Decision{Orders: rules.Orders{Walk: walk, Firing: len(g.Enemies) > 0}}
	decision.Dash = cornered && walk != games.Vec{} && p.ship.Recharge <= p.reaction && p.random.Chance(p.dashes, 100)
	if p.aims && !p.Stick && quarry != nil && p.atLeisure() && p.canHit(at, quarry) {
		ahead := *quarry
		ahead.At = ahead.At.Add(times(ahead.Velocity, p.reaction))
		decision.Aim, decision.Aiming = lead(at.Add(walk.Scale(3*shipSpeed)), &ahead)+games.Degrees(p.random.Between(-aimError, aimError)), true
	}
	return decision
}

func (p *Pilot) canHit(at games.Vec, e *Enemy) bool {
	return p.game.Arena.InSight(at, e.At) && (!p.game.Shielded(e) || !e.blocks(e.At.Sub(at)))
}

// wayToCard goes along the cards first, so as to cross no other.
func (p *Pilot) wayToCard(at games.Vec) games.Vec {
	way := CardAt(p.card).Sub(at)
	switch {
	case p.game.PhaseTicks < p.reading || way.Within(CardReach.Y/2):
		return games.Vec{}
	case way.X.Abs() > CardReach.X/2:
		way.Y = 0
	default:
		way.X = 0
	}
	return way.WithLength(unit)
}

// quarry is the enemy that matters most: what is at the chest, and else what is near.
func (p *Pilot) quarry(at games.Vec) (quarry *Enemy) {
	var least int64
	for i := range p.game.Enemies {
		e := &p.game.Enemies[i]
		way, toChest := e.At.Sub(at), e.At.Sub(Centre)
		distance := way.Dot(way)
		switch e.Kind {
		case Biter, Shield, Mine, Thief:
			distance = distance/8 + toChest.Dot(toChest)/2
		case Gunner, Mortar, Lancer, Well, Hive, Boss:
			distance /= 2
		}
		if e.Hatched() && (quarry == nil || distance < least) {
			quarry, least = e, distance
		}
	}
	return quarry
}

// goal is a friend's wreck, a prize, a gem while the chest can wait, or else a place on a circle round the quarry.
func (p *Pilot) goal(at games.Vec, quarry *Enemy) games.Vec {
	g := p.game
	friend := &g.Ships[len(g.Ships)-1-int(p.ship.Seat)]
	if friend.Down() || p.ship.Down() {
		return friend.At
	}
	urgent := quarry != nil && quarry.At.Sub(Centre).Within(110*unit) && (breeds[quarry.Kind].bite > 0 || quarry.Loot > 0)
	if treasure, found := p.treasure(at); found && !urgent {
		return treasure
	}
	middle, radius := Centre, 130*unit
	if quarry != nil {
		middle, radius = quarry.At, 200*unit
		if urgent || !p.canHit(at, quarry) {
			radius = quarry.Radius() + 80*unit
		}
	}
	return middle.Add((at.Sub(middle).Angle() + games.QuarterTurn/2).Vec(radius))
}

func (p *Pilot) treasure(at games.Vec) (place games.Vec, found bool) {
	if prize := p.game.Prize; prize.Left > 0 && prize.At.Sub(at).Within(2*p.gemSight) {
		return prize.At, true
	}
	least := int64(p.gemSight) * int64(p.gemSight)
	for _, gem := range p.game.Gems {
		if way := gem.At.Sub(at); way.Dot(way) < least && !way.Within(gemPull) {
			place, least, found = gem.At, way.Dot(way), true
		}
	}
	return place, found
}
