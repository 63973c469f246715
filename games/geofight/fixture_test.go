package geofight

import (
	"strings"
	"testing"

	"marquee/games"
)

// game steps rules by hand, and keeps every event.
type game struct {
	*rules
	events games.Events
}

func newGame(a *arena, seed uint64) *game {
	return &game{rules: newRules(a, difficulties[games.Normal], seed)}
}

// quiet takes away the spawners and pick-ups, so that a test places all there is.
func quiet(tb testing.TB, grid ...string) *game {
	tb.Helper()
	g := newGame(mustParse(tb, strings.Join(grid, "\n")), 1)
	g.silence()
	return g
}

func (g *game) silence() {
	g.waves = waves{number: 1, spawners: []spawner{{site: g.arena.sites[0], left: 1, wait: longestGame}}}
	g.supply.pickups = g.supply.pickups[:0]
}

// hall is an open room with the player four tiles below the chest.
func hall(tb testing.TB) *game {
	tb.Helper()
	empty := strings.Repeat(".", 21)
	return quiet(tb, "l.........c..........", empty, empty, empty, "..........p..........", empty, empty, empty)
}

func (g *game) step(play func(*games.Input)) {
	var in games.Input
	play(&in)
	g.Step(&in, &g.events)
}

func (g *game) run(ticks int, o orders) {
	for range ticks {
		g.step(o.write)
	}
}

func (g *game) count(kind int32) (n int) {
	for _, event := range g.events {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

func offset(x, y int) games.Vec { return games.Vec{X: games.Whole(x), Y: games.Whole(y)} }

// add puts a hatched hunter of the player at an offset from the player.
func (g *game) add(kind enemyKind, x, y int) *enemy {
	e := g.hatch(kind, g.player.at.Add(offset(x, y)), linearStrength, 1)
	e.age, e.velocity, e.huntsChest = hatchTicks, games.Vec{}, false
	return e
}

// dummy is a runner that stands still.
func (g *game) dummy(x, y int, health int32) {
	e := g.add(runner, x, y)
	e.speed, e.health, e.fullHealth = 0, health, health
}

func (g *game) give(kind pickupKind) {
	g.dropPickup(kind, g.arena.tileAt(g.player.at))
	g.run(1, orders{})
}

func firingAt(degrees int32) orders {
	return orders{aim: games.Degrees(degrees), aiming: true, firing: true}
}

func builtInArena(tb testing.TB, name string) *arena {
	tb.Helper()
	file, err := files.ReadFile("arenas/" + name + ".txt")
	if err != nil {
		tb.Fatal(err)
	}
	return mustParse(tb, string(file))
}
