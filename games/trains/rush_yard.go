package trains

import (
	"math"
	"slices"

	"marquee/display"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules/network"
	"marquee/games/trains/rules/shift"
)

const (
	layingPace = 4   // ticks from one new piece of track to the next
	dropTicks  = 14  // in which a piece or a building lands
	worksTicks = 120 // by which all is built
)

// yard draws one railway of a Rush, as far as it is built. Its scene lends it the track, the stations and the smoke.
type yard struct {
	*scene
	game    *shift.Game
	network *network.Network

	year   year
	laid   []birth // per tile
	raised []birth // per node
	masts  []mast  // per signal
	lost   [shift.MaxTrains]loss
	age    int // of the season, in ticks
}

// birth is when something is built.
type birth struct {
	season int32
	delay  int // ticks into it
}

var unborn = birth{season: math.MaxInt32}

func newYard(game *shift.Game, l *layout) *yard {
	n := game.Network
	y := &yard{scene: newBareScene(railway.New(inColours(game)), l.turn, l.onScreen.Zoom()), game: game, network: n, age: worksTicks}
	y.laid, y.raised = slices.Repeat([]birth{unborn}, len(y.tiles)), slices.Repeat([]birth{unborn}, len(y.sites))
	for _, signal := range n.Signals {
		y.masts = append(y.masts, y.plantMast(&n.Level.Pieces[signal.Piece]))
	}
	for season, open := range game.Stages {
		for route := range open.All() {
			y.schedule(&n.Routes[route], int32(season))
		}
	}
	y.plantYear(l)
	y.follow(1)
	return y
}

// inColours returns the railway as a level, with this game's colours and with its forks as the controls that matter.
func inColours(game *shift.Game) *level.Level {
	l := *game.Network.Level
	l.Nodes = slices.Clone(l.Nodes)
	for id, station := range game.Network.Stations {
		l.Nodes[station.Node].Colour = game.Colour(id)
	}
	for i := range l.Nodes {
		l.Nodes[i].Matters = l.Nodes[i].Kind == level.Mouth
	}
	for _, fork := range game.Network.Forks {
		l.Nodes[fork.Node].Matters = true
	}
	return &l
}

// schedule has what a route still lacks built in a season, in the order in which a train meets it.
func (y *yard) schedule(route *network.Route, season int32) {
	next := birth{season: season}
	for _, leg := range route.Legs {
		if leg.Piece == nil {
			continue
		}
		tile := &y.laid[slices.Index(y.network.Level.Pieces, *leg.Piece)/2]
		if *tile != unborn {
			continue
		}
		*tile = next
		if leg.Piece.Node != level.None && y.raised[leg.Piece.Node] == unborn {
			y.raised[leg.Piece.Node] = next
		}
		next.delay += layingPace
	}
}

// takenIn returns the places that scenery must leave free in a season.
func (y *yard) takenIn(season int32) (taken []display.Vec) {
	for i, tile := range y.tiles {
		if y.laid[i].season <= season {
			taken = append(taken, tile.at)
		}
	}
	for _, station := range y.network.Stations {
		site := &y.sites[station.Node]
		if y.raised[station.Node].season <= season {
			along := site.facing.Normal().Scale(60)
			taken = append(taken, site.at.Add(site.facing.Scale(14)), site.at.Add(along), site.at.Sub(along))
		}
	}
	for _, mast := range y.masts {
		taken = append(taken, mast.foot())
	}
	return taken
}

// built is how far something has landed, from 0 to 1.
func (y *yard) built(b birth) float32 {
	switch {
	case b.season > y.game.Season:
		return 0
	case b.season < y.game.Season || y.age >= worksTicks:
		return 1
	}
	return display.Clamp(float32(y.age-b.delay)/dropTicks, 0, 1)
}

// update advances the picture by one tick.
func (y *yard) update() {
	y.ticks++
	y.age++
	y.follow(0.35)
	for i, b := range y.laid {
		if b.season == y.game.Season && y.age < worksTicks && y.age == b.delay+dropTicks {
			y.raiseDust(y.tiles[i].at, 3)
		}
	}
	for i := range y.lost {
		y.lost[i].ticks++
	}
	y.puffEngines()
	y.smoke.Update()
	y.walkers.update()
}

// follow moves the controls some share of the way to how they are set.
func (y *yard) follow(share float32) {
	y.year.follow(seasonOf(y.game))
	y.theme = y.year.lands[y.year.now].colours
	approach := func(shown *float32, set bool) { *shown = display.Approach(*shown, oneIf(set), share) }
	for id, fork := range y.network.Forks {
		way := y.game.Forks[id].Way
		approach(&y.sites[fork.Node].shown, way == 1 || fork.IsTunnel())
		if fork.IsTunnel() {
			approach(&y.sites[fork.Far[0]].shown, way == 0)
			approach(&y.sites[fork.Far[1]].shown, way == 1)
		}
	}
	for id := range y.masts {
		approach(&y.masts[id].shut, y.game.Signals[id].Red)
		y.masts[id].shown = display.Approach(y.masts[id].shown, oneIf(y.game.Worked.Has(id)), share/3)
	}
	for i := range y.sites {
		y.sites[i].pop = display.Approach(y.sites[i].pop, 0, 0.12)
	}
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
