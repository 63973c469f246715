package rules

import (
	"fmt"
	"testing"

	"marquee/games"
	"marquee/internal/testenv"
)

// rubble draws random walls until they make a legal arena, full of dead ends, narrow gaps and touching corners.
func rubble(seed uint64) *Arena {
	for random := games.NewRand(seed, 9); ; {
		columns, rows := 6+random.Below(14), 5+random.Below(10)
		cells := make([]byte, columns*rows)
		copy(cells, "cpllsb")
		for i := 6; i < len(cells); i++ {
			cells[i] = "..w"[random.Below(3)]
		}
		games.Shuffle(&random, cells)
		var file []byte
		for row := range rows {
			file = append(append(file, cells[row*columns:][:columns]...), '\n')
		}
		if a, err := ParseArena(file); err == nil {
			return a
		}
	}
}

func eachArena(t *testing.T, random int, test func(*testing.T, *Arena, uint64)) {
	t.Helper()
	for i, name := range ArenaNames {
		t.Run(name, func(t *testing.T) { test(t, builtInArena(t, name), uint64(i)) })
	}
	for seed := range uint64(random) {
		t.Run(fmt.Sprint("rubble ", seed), func(t *testing.T) { test(t, rubble(seed), seed) })
	}
}

func checkClearOfWalls(t *testing.T, r *Rules) {
	t.Helper()
	const rounding = unit / 100
	a := r.Arena
	checkBody := func(b *Body, hull games.Fixed) {
		tile := a.TileAt(b.At)
		if a.obstacle(b.Was, b.At, solid) != noTile {
			t.Fatalf("tick %d: a body went through a wall from %v to %v", r.Ticks, b.Was.Float(), b.At.Float())
		}
		for i := range 9 {
			if near := tile + (i/3-1)*a.Columns + i%3 - 1; !a.open(near) && a.touches(near, b.At, hull-rounding) {
				t.Fatalf("tick %d: a body at %v is in tile %d", r.Ticks, b.At.Float(), near)
			}
		}
	}
	// A bullet's last step is sampled, so that this does not lean on the code that it checks.
	checkBullet := func(b Bullet) {
		for part := range games.Fixed(8) {
			if at := b.At.Sub(b.Velocity.Scale(part * unit / 8)); a.touchesInside(at) {
				t.Fatalf("tick %d: a bullet was in a wall at %v", r.Ticks, at.Float())
			}
		}
	}
	checkBody(&r.Player.Body, PlayerRadius)
	for i := range r.Enemies {
		checkBody(&r.Enemies[i].Body, r.Enemies[i].hull())
	}
	for _, s := range r.Shots {
		checkBullet(s.Bullet)
	}
	for _, b := range r.Bolts {
		checkBullet(b.Bullet)
	}
}

// touchesInside allows for rounding at a wall's very face.
func (a *Arena) touchesInside(p games.Vec) bool {
	const hair = 4
	return a.Tiles[a.TileAt(p.Add(games.Vec{X: hair, Y: hair}))] == Wall && a.Tiles[a.TileAt(p.Sub(games.Vec{X: hair, Y: hair}))] == Wall
}

// The player cannot die here, so late waves pile up and press bodies into corners.
func TestNoBodyOrBulletEndsUpInOrBeyondAWall(t *testing.T) {
	eachArena(t, testenv.Count(6, 300), func(t *testing.T, a *Arena, seed uint64) {
		t.Helper()
		g, random := newGame(a, seed), games.NewRand(seed, 5)
		g.Waves.Number = 9
		var o Orders
		for range 30 * second {
			if random.Chance(1, 25) {
				o = firingAt(random.Between(0, 359))
				o.Walk = games.Degrees(45 * random.Between(0, 7)).Vec(unit)
			}
			g.Player.Health, g.ChestHealth, g.events = PlayerHealth, ChestHealth, g.events[:0]
			g.step(func(in *games.Input) { o.Write(in, 0) })
			checkClearOfWalls(t, g.Rules)
		}
	})
}

func TestEveryEnemyReachesItsTargetOrALineOfSight(t *testing.T) {
	eachArena(t, testenv.Count(20, 400), func(t *testing.T, a *Arena, seed uint64) {
		t.Helper()
		random := games.NewRand(seed, 6)
		for _, s := range a.sites {
			for kind := range EnemyKinds {
				for _, huntsChest := range []bool{false, kind != Boss} {
					g := newGame(a, seed)
					g.silence()
					floors := g.floorBetween(g.toChest, 1, unreached-1)
					stand := floors[random.Below(len(floors))]
					if huntsChest {
						stand = a.chest // the one place where the ship cannot plug the way
					}
					g.Player.At = a.Centre(stand)
					g.Hatch(kind, a.Centre(s.Tile), Strength{100, 1}, firstBossWave).HuntsChest = huntsChest
					if !arrives(g) {
						t.Errorf("an enemy of kind %d from tile %d (hunting the chest: %t) is stuck at %v, with the player at %v",
							kind, s.Tile, huntsChest, g.Enemies[0].At.Float(), g.Player.At.Float())
					}
				}
			}
		}
	})
}

// arrives allows half as long again as the shortest way takes, and a few seconds.
func arrives(g *game) bool {
	e := &g.Enemies[0]
	g.toPlayer.Lead(g.Arena.TileAt(g.Player.At))
	_, way := g.target(e)
	for range 4*second + int(way.steps[g.Arena.TileAt(e.At)])*int(TileSize/e.speed+1)*3/2 {
		g.Player.Health, g.events = PlayerHealth, g.events[:0]
		g.run(1, Orders{})
		target, _ := g.target(e)
		blocker := g.Arena.obstacle(e.At, target, Wall)
		switch {
		case e.Kind == Shooter || e.Kind == Boss:
			if blocker == noTile && target.Sub(e.At).Within(shooterRange) {
				return true
			}
		case e.HuntsChest && g.count(ChestHurt) > 0, !e.HuntsChest && g.count(PlayerHurt) > 0:
			return true
		}
	}
	return false
}

func TestTheShipSlidesAlongAWallAndRollsRoundACorner(t *testing.T) {
	g := quiet(t,
		"l.......c",
		"..www....",
		"..p......")
	g.run(second/4, Orders{Walk: games.Degrees(-45).Vec(unit)})
	if moved := g.Player.At.Sub(g.Arena.Centre(g.Arena.start)); moved.X < TileSize || moved.Y != PlayerRadius-TileSize/2 {
		t.Errorf("pressed into the wall, the ship moved by %v", moved.Float())
	}

	g.Player.At = g.Arena.Centre(g.Arena.start).Sub(offset(24, 0)) // its side overlaps the wall's end
	g.run(second, Orders{Walk: offset(0, -1)})
	if row := g.Player.At.Y / TileSize; row != 1 {
		t.Errorf("the ship stuck at %v", g.Player.At.Float())
	}
}

func TestBodiesPushEachOtherApart(t *testing.T) {
	g := hall(t)
	for range 5 {
		g.dummy(120, 0, 5)
	}
	g.run(second, Orders{})
	for i, e := range g.Enemies {
		for _, other := range g.Enemies[:i] {
			if e.At.Sub(other.At).Within(2*e.Radius() - unit) {
				t.Errorf("bodies at %v and %v overlap", e.At.Float(), other.At.Float())
			}
		}
	}
}
