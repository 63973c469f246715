package geofight

import (
	"fmt"
	"testing"

	"marquee/games"
	"marquee/internal/testenv"
)

// rubble draws random walls until they make a legal arena, full of dead ends, narrow gaps and touching corners.
func rubble(seed uint64) *arena {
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
		if a, err := parseArena(file); err == nil {
			return a
		}
	}
}

func eachArena(t *testing.T, random int, test func(*testing.T, *arena, uint64)) {
	t.Helper()
	for i, name := range arenaNames {
		t.Run(name, func(t *testing.T) { test(t, builtInArena(t, name), uint64(i)) })
	}
	for seed := range uint64(random) {
		t.Run(fmt.Sprint("rubble ", seed), func(t *testing.T) { test(t, rubble(seed), seed) })
	}
}

func checkClearOfWalls(t *testing.T, r *rules) {
	t.Helper()
	const rounding = unit / 100
	a := r.arena
	checkBody := func(b *body, hull games.Fixed) {
		tile := a.tileAt(b.at)
		if a.obstacle(b.was, b.at, solid) != noTile {
			t.Fatalf("tick %d: a body went through a wall from %v to %v", r.ticks, b.was.Float(), b.at.Float())
		}
		for i := range 9 {
			if near := tile + (i/3-1)*a.columns + i%3 - 1; !a.open(near) && a.touches(near, b.at, hull-rounding) {
				t.Fatalf("tick %d: a body at %v is in tile %d", r.ticks, b.at.Float(), near)
			}
		}
	}
	// A bullet's last step is sampled, so that this does not lean on the code that it checks.
	checkBullet := func(b bullet) {
		for part := range games.Fixed(8) {
			if at := b.at.Sub(b.velocity.Scale(part * unit / 8)); a.touchesInside(at) {
				t.Fatalf("tick %d: a bullet was in a wall at %v", r.ticks, at.Float())
			}
		}
	}
	checkBody(&r.player.body, playerRadius)
	for i := range r.enemies {
		checkBody(&r.enemies[i].body, r.enemies[i].hull())
	}
	for _, s := range r.shots {
		checkBullet(s.bullet)
	}
	for _, b := range r.bolts {
		checkBullet(b.bullet)
	}
}

// touchesInside allows for rounding at a wall's very face.
func (a *arena) touchesInside(p games.Vec) bool {
	const hair = 4
	return a.tiles[a.tileAt(p.Add(games.Vec{X: hair, Y: hair}))] == wall && a.tiles[a.tileAt(p.Sub(games.Vec{X: hair, Y: hair}))] == wall
}

// The player cannot die here, so late waves pile up and press bodies into corners.
func TestNoBodyOrBulletEndsUpInOrBeyondAWall(t *testing.T) {
	eachArena(t, testenv.Count(6, 300), func(t *testing.T, a *arena, seed uint64) {
		t.Helper()
		g, random := newGame(a, seed), games.NewRand(seed, 5)
		g.waves.number = 9
		var o orders
		for range 30 * second {
			if random.Chance(1, 25) {
				o = firingAt(random.Between(0, 359))
				o.walk = games.Degrees(45 * random.Between(0, 7)).Vec(unit)
			}
			g.player.health, g.chestHealth, g.events = playerHealth, chestHealth, g.events[:0]
			g.step(o.write)
			checkClearOfWalls(t, g.rules)
		}
	})
}

func TestEveryEnemyReachesItsTargetOrALineOfSight(t *testing.T) {
	eachArena(t, testenv.Count(20, 400), func(t *testing.T, a *arena, seed uint64) {
		t.Helper()
		random := games.NewRand(seed, 6)
		for _, s := range a.sites {
			for kind := range enemyKinds {
				for _, huntsChest := range []bool{false, kind != boss} {
					g := newGame(a, seed)
					g.silence()
					floors := g.floorBetween(g.toChest, 1, unreached-1)
					stand := floors[random.Below(len(floors))]
					if huntsChest {
						stand = a.chest // the one place where the ship cannot plug the way
					}
					g.player.at = a.centre(stand)
					g.hatch(kind, a.centre(s.tile), strength{100, 1}, firstBossWave).huntsChest = huntsChest
					if !arrives(g) {
						t.Errorf("a %s from tile %d (hunting the chest: %t) is stuck at %v, with the player at %v",
							enemyNames[kind], s.tile, huntsChest, g.enemies[0].at.Float(), g.player.at.Float())
					}
				}
			}
		}
	})
}

// arrives allows half as long again as the shortest way takes, and a few seconds.
func arrives(g *game) bool {
	e := &g.enemies[0]
	g.toPlayer.lead(g.arena.tileAt(g.player.at))
	_, way := g.target(e)
	for range 4*second + int(way.steps[g.arena.tileAt(e.at)])*int(tileSize/e.speed+1)*3/2 {
		g.player.health, g.events = playerHealth, g.events[:0]
		g.run(1, orders{})
		target, _ := g.target(e)
		blocker := g.arena.obstacle(e.at, target, wall)
		switch {
		case e.kind == shooter || e.kind == boss:
			if blocker == noTile && target.Sub(e.at).Within(shooterRange) {
				return true
			}
		case e.huntsChest && g.count(chestHurt) > 0, !e.huntsChest && g.count(playerHurt) > 0:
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
	g.run(second/4, orders{walk: games.Degrees(-45).Vec(unit)})
	if moved := g.player.at.Sub(g.arena.centre(g.arena.start)); moved.X < tileSize || moved.Y != playerRadius-tileSize/2 {
		t.Errorf("pressed into the wall, the ship moved by %v", moved.Float())
	}

	g.player.at = g.arena.centre(g.arena.start).Sub(offset(24, 0)) // its side overlaps the wall's end
	g.run(second, orders{walk: offset(0, -1)})
	if row := g.player.at.Y / tileSize; row != 1 {
		t.Errorf("the ship stuck at %v", g.player.at.Float())
	}
}

func TestBodiesPushEachOtherApart(t *testing.T) {
	g := hall(t)
	for range 5 {
		g.dummy(120, 0, 5)
	}
	g.run(second, orders{})
	for i, e := range g.enemies {
		for _, other := range g.enemies[:i] {
			if e.at.Sub(other.at).Within(2*e.radius() - unit) {
				t.Errorf("bodies at %v and %v overlap", e.at.Float(), other.at.Float())
			}
		}
	}
}
