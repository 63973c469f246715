package geofight

import (
	"slices"
	"testing"

	"marquee/games"
)

func TestAWallGivesCoverToBothSides(t *testing.T) {
	g := quiet(t,
		"l......c",
		"...w....",
		"p..w....",
		"...w....")
	g.add(shooter, 200, 0).speed = 0
	g.run(4*second, firingAt(0))
	if g.count(shotStopped) == 0 || g.count(boltFired) > 0 || len(g.enemies) != 1 {
		t.Errorf("%d shots stopped, %d bolts fired, %d enemies left", g.count(shotStopped), g.count(boltFired), len(g.enemies))
	}
}

func TestShotsFlyOverTheChestAndBoltsThroughEnemies(t *testing.T) {
	g := quiet(t, "p.c......", "l........")
	g.dummy(160, 0, 5)
	g.run(second, firingAt(0))
	if g.chestHealth != chestHealth || len(g.enemies) != 0 {
		t.Errorf("the chest has %d health, and %d enemies are left", g.chestHealth, len(g.enemies))
	}

	g = hall(t)
	g.dummy(100, 0, 5)
	g.add(shooter, 200, 0)
	g.run(2*second, orders{})
	if g.player.health != playerHealth-linearDamage || g.enemies[0].health != 5 {
		t.Errorf("the player has %d health, and the enemy in the way %d", g.player.health, g.enemies[0].health)
	}
}

func TestOnlyABoltMeantForTheChestHurtsIt(t *testing.T) {
	for _, huntsChest := range []bool{false, true} {
		g := hall(t)
		e := g.add(shooter, 0, -80)
		e.huntsChest, e.reload = huntsChest, second
		g.loose(e, offset(0, -4))
		g.run(second/3, orders{})
		if hurt := g.chestHealth < chestHealth; hurt != huntsChest || len(g.bolts) > 0 {
			t.Errorf("hunting the chest %t: hurt %t, %d bolts fly on", huntsChest, hurt, len(g.bolts))
		}
	}
}

func TestAShooterStopsAtADistanceAndARunnerClosesIn(t *testing.T) {
	g := hall(t)
	g.add(shooter, 380, 0)
	g.add(runner, -380, 0)
	g.run(6*second, orders{})
	sniper, biter := g.enemies[0].at.Sub(g.player.at), g.enemies[1].at.Sub(g.player.at)
	if sniper.Within(shooterRange-tileSize) || !sniper.Within(shooterRange) || g.count(boltFired) == 0 || !biter.Within(tileSize) {
		t.Errorf("the shooter is at %v after %d bolts, the runner at %v", sniper.Float(), g.count(boltFired), biter.Float())
	}
}

func TestAChargerMissesAPlayerWhoStepsAside(t *testing.T) {
	for _, dodges := range []bool{false, true} {
		g := hall(t)
		g.add(charger, 230, 0)
		g.run(lookEvery+chargeWindUp/2, orders{})
		var o orders
		if dodges {
			o.walk = offset(0, 1)
		}
		g.run(chargeWindUp/2+chargeDash, o)
		if hit := g.count(playerHurt) > 0; hit == dodges || g.count(chargeBegun) != 1 {
			t.Errorf("dodging %t: hit %t after %d charges", dodges, hit, g.count(chargeBegun))
		}
	}
}

func TestASplitterBreaksIntoShards(t *testing.T) {
	g := hall(t)
	g.add(splitter, 200, 0).health = 0
	g.run(1, orders{})
	if len(g.enemies) != shardCount || g.enemies[0].kind != shard {
		t.Errorf("left %+v", g.enemies)
	}
}

func TestABossRepeatsItsPattern(t *testing.T) {
	g := hall(t)
	e := g.add(boss, 300, 0)
	e.speed, e.wave = 0, firstBossWave
	cycle := func() (fired []int) {
		for range bossCycle {
			g.bolts = g.bolts[:0]
			g.run(1, orders{})
			fired = append(fired, len(g.bolts))
		}
		return fired
	}
	if first, next := cycle(), cycle(); !slices.Equal(first, next) || slices.Max(first) != int(bossPattern[1].bolts) {
		t.Errorf("first %v, then %v", first, next)
	}
}

func TestFiringWithoutAimTakesTheNearestEnemyInSight(t *testing.T) {
	g := quiet(t,
		"l.......c",
		"....w....",
		"....p....")
	g.dummy(0, -80, 500) // the nearest, behind the wall
	g.dummy(-120, 0, 500)
	g.dummy(160, 0, 500)
	g.run(1, orders{firing: true})
	if g.player.aim != games.HalfTurn {
		t.Fatalf("aims at %d", g.player.aim)
	}
	g.dummy(60, 0, 500)
	if g.run(1, orders{firing: true, hold: true, walk: offset(0, 1)}); g.player.aim != games.HalfTurn {
		t.Errorf("holding the aim, it turned to %d", g.player.aim)
	}
}

func TestNoInputIsFasterThanFullSpeed(t *testing.T) {
	g := hall(t)
	g.step(func(in *games.Input) { in.Axes[0] = [4]int16{32767, -32768} })
	if step := g.player.at.Sub(g.player.was); !step.Within(playerSpeed+2) || step.Within(playerSpeed*9/10) {
		t.Errorf("moved by %v", step.Float())
	}
}

func TestKillsRaiseTheMultiplierAndDamageResetsIt(t *testing.T) {
	g := hall(t)
	for range killsPerStep + 1 {
		g.dummy(200, 0, 0)
	}
	g.run(1, orders{})
	if want := int64(breeds[runner].points) * (killsPerStep + 2); g.score != want || g.multiplier() != 2 {
		t.Errorf("score %d at ×%d, want %d at ×2", g.score, g.multiplier(), want)
	}
	g.add(runner, 28, 0)
	if g.run(1, orders{}); g.multiplier() != 1 {
		t.Errorf("×%d after a bite", g.multiplier())
	}
}

func TestEverySecondSurvivedScores(t *testing.T) {
	g := hall(t)
	if g.run(3*second, orders{}); g.score != 3*secondPoints {
		t.Errorf("score %d", g.score)
	}
}

func TestPowersChangeTheGunForAWhile(t *testing.T) {
	shotsFired := func(g *game) int {
		g.shots = g.shots[:0]
		g.run(3*gunReload, firingAt(0))
		return len(g.shots)
	}
	for kind, want := range map[pickupKind]int{spread: 9, rapid: 6, pierce: 3} {
		g := hall(t)
		g.give(kind)
		if got := shotsFired(g); got != want {
			t.Errorf("%s: %d shots, want %d", pickupIDs[kind], got, want)
		}
		g.player.powers[kind] = 1
		if g.run(gunReload, orders{}); shotsFired(g) != 3 {
			t.Errorf("%s does not wear off", pickupIDs[kind])
		}
	}
}

func TestAPiercingShotHurtsEachEnemyInARowOnce(t *testing.T) {
	g := hall(t)
	g.give(pierce)
	for i := range pierceCount + 2 {
		g.dummy(60+60*i, 0, 20)
	}
	g.run(1, firingAt(0))
	g.run(second, orders{})
	var healths []int32
	for _, e := range g.enemies {
		healths = append(healths, e.health)
	}
	if want := []int32{15, 15, 15, 15, 20}; !slices.Equal(healths, want) {
		t.Errorf("healths %v, want %v", healths, want)
	}
}

func TestRepairMendsBothUpToFull(t *testing.T) {
	g := hall(t)
	g.player.health, g.chestHealth = 10, chestHealth-1
	if g.give(repair); g.player.health != 10+playerRepair || g.chestHealth != chestHealth {
		t.Errorf("player %d, chest %d", g.player.health, g.chestHealth)
	}
}

func TestABombHitsEverythingInReachOnce(t *testing.T) {
	g := hall(t)
	g.player.at.X = 2 * tileSize
	g.dummy(200, 0, blastDamage)
	g.dummy(300, 0, 3*blastDamage)
	g.dummy(600, 0, 1)
	g.loose(&g.enemies[1], games.Vec{})
	g.give(bomb)
	g.run(second, orders{})
	if len(g.enemies) != 2 || g.enemies[0].health != 2*blastDamage || len(g.bolts) > 0 {
		t.Errorf("left %+v and %d bolts", g.enemies, len(g.bolts))
	}
}

func TestPickupsLandAwayFromTheChestAndFade(t *testing.T) {
	g := newGame(builtInArena(t, "crossroads"), 1)
	g.silence()
	g.run(10*pickupEvery, orders{})
	for _, event := range g.events {
		if event.Kind == pickupPlaced && g.toChest.steps[g.arena.tileAt(event.At)] < pickupNearest {
			t.Errorf("one landed at %v", event.At.Float())
		}
	}
	if g.count(pickupPlaced) != 10 || len(g.supply.pickups) != 2 {
		t.Errorf("%d landed and %d are left", g.count(pickupPlaced), len(g.supply.pickups))
	}
}

func TestTheGameEndsWithThePlayerTheChestOrTheClock(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*game)
		want    games.Outcome
	}{
		"player": {func(g *game) { g.player.health = 1; g.add(runner, 28, 0); g.dropPickup(repair, g.arena.start) }, games.Lost},
		"chest":  {func(g *game) { g.chestHealth = 1; g.add(runner, 0, -126).huntsChest = true }, games.Lost},
		"clock":  {func(g *game) { g.ticks = longestGame - 1 }, games.Won},
	} {
		g := hall(t)
		c.arrange(g)
		if g.run(1, orders{}); g.Status().Outcome != c.want || g.count(gameEnded) != 1 {
			t.Errorf("%s: %+v", name, g.Status())
		}
	}
}
