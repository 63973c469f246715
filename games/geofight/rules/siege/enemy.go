package siege

import "marquee/games"

// Kind is a kind of enemy.
type Kind uint8

// The kinds, in the order in which they come.
const (
	Mite     Kind = iota // swarms after a ship
	Biter                // gnaws the chest
	Dart                 // hunts a ship
	Gunner               // stops, aims and fires
	Shield               // marches on the chest, with its shield towards a ship
	Splitter             // bursts into mites
	Charger              // shows its lane, and then runs it
	Snake                // is a chain, each link of which can become its head
	Mortar               // marks the ground
	Mine                 // rolls at the chest, and blows up whatever is near
	Thief                // flies over walls, and off with a part of the chest
	Lancer               // marks a line across the arena
	Well                 // pulls ships in, and bursts
	Hive                 // breeds mites
	Boss

	Sky // is no enemy, but strikes those who camp
	Kinds
)

// thinkTicks is how often an enemy makes up its mind.
const thinkTicks = 4

// Enemy is one of them.
type Enemy struct {
	At, Was, Velocity games.Vec
	Heading           games.Vec // one unit long
	ID                int32
	Kind              Kind
	Health, Whole     int32
	Age               int32
	Clock             int32 // ticks until it acts
	HitAt             int32 // its age when it was last hurt
	Loot              int32 // that a thief carries
	Follows           bool  // a link of a snake that is not its head

	singed int32 // its age then
	gone   bool  // it left by itself, for no points
}

// Radius is its size.
func (e *Enemy) Radius() games.Fixed { return breeds[e.Kind].radius }

// Hatched reports whether it can hurt and be hurt.
func (e *Enemy) Hatched() bool { return e.Age >= HatchTicks }

// WindingUp reports whether a charger is showing its lane.
func (e *Enemy) WindingUp() bool { return e.Kind == Charger && e.Clock > ChargeRun+ChargeRest }

// Shielded reports whether an enemy stops the shots that meet its front.
func (g *Game) Shielded(e *Enemy) bool {
	return e.Kind == Shield || e.Kind == Boss && bosses[g.World()].shielded
}

// blocks reports whether something that comes some way meets the front third.
func (e *Enemy) blocks(way games.Vec) bool {
	return -2*way.Dot(e.Heading) > int64(way.Length())*int64(unit)
}

func (e *Enemy) hull() games.Fixed { return min(max(e.Radius(), 12*unit), 18*unit) }

// hatch returns nil if the arena is full.
func (g *Game) hatch(kind Kind, at games.Vec) *Enemy {
	if len(g.Enemies) == MostEnemies {
		return nil
	}
	g.born++
	health := breeds[kind].health * g.pressure.health / 100
	e := Enemy{ID: g.born, Kind: kind, Health: health, Whole: health}
	e.At = g.openNear(at, e.hull())
	e.Was, e.Heading = e.At, Centre.Sub(e.At).Angle().Vec(unit)
	if reload := breeds[kind].reload; reload > 0 {
		e.Clock = TellTicks + g.random.Between(0, reload/2)
	}
	g.Enemies = append(g.Enemies, e)
	return &g.Enemies[len(g.Enemies)-1]
}

// breedMites hatches them sooner than a squad, though they are still announced.
func (g *Game) breedMites(at games.Vec, radius games.Fixed, count int32) {
	for i := range count {
		if mite := g.hatch(Mite, at.Add(spoke(i, count).Vec(radius))); mite != nil {
			mite.Age = HatchTicks / 2
		}
	}
}

func (g *Game) moveEnemies() {
	g.crowd = crowd{}
	for i := range g.Enemies {
		e := &g.Enemies[i]
		e.Age++
		if e.Hatched() {
			g.move(e)
			g.crowd.add(i, e.At, e.Radius())
		}
	}
	for i := range g.Enemies {
		e := &g.Enemies[i]
		switch {
		case !e.Hatched():
		case e.Kind == Boss:
			g.runBoss(e)
		case (e.ID+g.Ticks)%thinkTicks == 0:
			g.think(i)
		}
	}
}

func (g *Game) move(e *Enemy) {
	e.Was, e.Clock = e.At, max(e.Clock-1, 0)
	switch e.Kind {
	case Boss, Thief:
		e.At = onFloor(e.At.Add(e.Velocity))
	case Well:
		g.drawIn(e)
	default:
		e.At = g.Arena.Slide(e.At, e.Velocity, e.hull())
	}
}

// jostle steers an enemy away from those that it overlaps.
func (g *Game) jostle(e *Enemy) {
	const most = 3 // neighbours that it minds
	minded := 0
	for i := range g.crowd.around(e.At) {
		other := &g.Enemies[i]
		if apart := e.At.Sub(other.At); other != e && apart.Within(min(e.Radius(), crowdReach)+other.Radius()) {
			apart.X += games.Fixed(e.ID - other.ID) // parts two in the very same place
			e.Velocity = e.Velocity.Add(apart.WithLength(unit * 6 / 10))
			minded++
		}
		if minded == most {
			return
		}
	}
}

func (g *Game) damage(e *Enemy, damage int32) {
	if g.Chilled(e) {
		damage += damage / 2
	}
	e.Health, e.HitAt = e.Health-damage, e.Age
	if e.Health > 0 {
		g.emit(EnemyHit, e.At, int32(e.Kind), 0)
	} else {
		g.burialDue = true
	}
}

// buryEnemies keeps the order, on which snakes depend. Those that a burial kills may have to wait a tick.
func (g *Game) buryEnemies() {
	if !g.burialDue {
		return
	}
	g.burialDue = false
	buried := false
	for i := range g.Enemies {
		e := &g.Enemies[i]
		if e.Health <= 0 && !e.gone {
			e.gone = true
			g.reward(e)
		}
		buried = buried || e.gone
	}
	if !buried {
		return
	}
	kept := g.Enemies[:0]
	for i := range g.Enemies {
		if !g.Enemies[i].gone {
			kept = append(kept, g.Enemies[i])
		}
	}
	g.Enemies = kept
}

func (g *Game) reward(e *Enemy) {
	var points int32
	if worth := breeds[e.Kind].points; !g.Overtime() || e.Kind == Boss {
		points = g.award(worth)
		g.dropGems(e.At, min(1+worth/40, 24))
	}
	g.emit(EnemyKilled, e.At, int32(e.Kind), points)
	switch e.Kind {
	case Splitter:
		g.breedMites(e.At, e.Radius(), 4)
	case Mine:
		g.lightFuse(e)
	case Boss:
		g.Frozen = 14
	}
	if e.Loot > 0 {
		g.mendChest(e.Loot)
		g.emit(ChestMended, e.At, 0, 0)
	}
	if level := g.Upgrades[Blast]; level > 0 {
		reach := games.Whole(16 + 10*level)
		g.blast(e.At, reach, 2*level+1)
		g.emit(Blasted, e.At, reach.Floor(), 0)
	}
}
