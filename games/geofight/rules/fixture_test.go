package rules

import (
	"strings"
	"testing"

	"marquee/games"
)

// game steps rules by hand, and keeps every event.
type game struct {
	*Rules
	events games.Events
}

func newGame(a *Arena, seed uint64) *game {
	return &game{Rules: newRules(a, difficulties[games.Normal], seed)}
}

// quiet takes away the spawners and pick-ups, so that a test places all there is.
func quiet(tb testing.TB, grid ...string) *game {
	tb.Helper()
	g := newGame(mustParse(tb, strings.Join(grid, "\n")), 1)
	g.silence()
	return g
}

func (g *game) silence() {
	g.Waves = Waves{Number: 1, Spawners: []Spawner{{Site: g.Arena.sites[0], Left: 1, Wait: longestGame}}}
	g.Supply.Pickups = g.Supply.Pickups[:0]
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

func (g *game) run(ticks int, o Orders) {
	for range ticks {
		g.step(func(in *games.Input) { o.Write(in, 0) })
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
func (g *game) add(kind EnemyKind, x, y int) *Enemy {
	e := g.Hatch(kind, g.Player.At.Add(offset(x, y)), linearStrength, 1)
	e.Age, e.Velocity, e.HuntsChest = HatchTicks, games.Vec{}, false
	return e
}

// dummy is a runner that stands still.
func (g *game) dummy(x, y int, health int32) {
	e := g.add(Runner, x, y)
	e.speed, e.Health, e.FullHealth = 0, health, health
}

func (g *game) give(kind PickupKind) {
	g.dropPickup(kind, g.Arena.TileAt(g.Player.At))
	g.run(1, Orders{})
}

func firingAt(degrees int32) Orders {
	return Orders{Aim: games.Degrees(degrees), Aiming: true, Firing: true}
}

func builtInArena(tb testing.TB, name string) *Arena {
	tb.Helper()
	file, err := arenaFiles.ReadFile("arenas/" + name + ".txt")
	if err != nil {
		tb.Fatal(err)
	}
	return mustParse(tb, string(file))
}
