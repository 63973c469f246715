package rules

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
	g.add(Shooter, 200, 0).speed = 0
	g.run(4*second, firingAt(0))
	if g.count(ShotStopped) == 0 || g.count(BoltFired) > 0 || len(g.Enemies) != 1 {
		t.Errorf("%d shots stopped, %d bolts fired, %d enemies left", g.count(ShotStopped), g.count(BoltFired), len(g.Enemies))
	}
}

func TestShotsFlyOverTheChestAndBoltsThroughEnemies(t *testing.T) {
	g := quiet(t, "p.c......", "l........")
	g.dummy(160, 0, 5)
	g.run(second, firingAt(0))
	if g.ChestHealth != ChestHealth || len(g.Enemies) != 0 {
		t.Errorf("the chest has %d health, and %d enemies are left", g.ChestHealth, len(g.Enemies))
	}

	g = hall(t)
	g.dummy(100, 0, 5)
	g.add(Shooter, 200, 0)
	g.run(2*second, Orders{})
	if g.Player.Health != PlayerHealth-linearDamage || g.Enemies[0].Health != 5 {
		t.Errorf("the player has %d health, and the enemy in the way %d", g.Player.Health, g.Enemies[0].Health)
	}
}

func TestOnlyABoltMeantForTheChestHurtsIt(t *testing.T) {
	for _, huntsChest := range []bool{false, true} {
		g := hall(t)
		e := g.add(Shooter, 0, -80)
		e.HuntsChest, e.Reload = huntsChest, second
		g.loose(e, offset(0, -4))
		g.run(second/3, Orders{})
		if hurt := g.ChestHealth < ChestHealth; hurt != huntsChest || len(g.Bolts) > 0 {
			t.Errorf("hunting the chest %t: hurt %t, %d bolts fly on", huntsChest, hurt, len(g.Bolts))
		}
	}
}

func TestAShooterStopsAtADistanceAndARunnerClosesIn(t *testing.T) {
	g := hall(t)
	g.add(Shooter, 380, 0)
	g.add(Runner, -380, 0)
	g.run(6*second, Orders{})
	sniper, biter := g.Enemies[0].At.Sub(g.Player.At), g.Enemies[1].At.Sub(g.Player.At)
	if sniper.Within(shooterRange-TileSize) || !sniper.Within(shooterRange) || g.count(BoltFired) == 0 || !biter.Within(TileSize) {
		t.Errorf("the shooter is at %v after %d bolts, the runner at %v", sniper.Float(), g.count(BoltFired), biter.Float())
	}
}

func TestAChargerMissesAPlayerWhoStepsAside(t *testing.T) {
	for _, dodges := range []bool{false, true} {
		g := hall(t)
		g.add(Charger, 230, 0)
		g.run(lookEvery+ChargeWindUp/2, Orders{})
		var o Orders
		if dodges {
			o.Walk = offset(0, 1)
		}
		g.run(ChargeWindUp/2+ChargeDash, o)
		if hit := g.count(PlayerHurt) > 0; hit == dodges || g.count(ChargeBegun) != 1 {
			t.Errorf("dodging %t: hit %t after %d charges", dodges, hit, g.count(ChargeBegun))
		}
	}
}

func TestASplitterBreaksIntoShards(t *testing.T) {
	g := hall(t)
	g.add(Splitter, 200, 0).Health = 0
	g.run(1, Orders{})
	if len(g.Enemies) != ShardCount || g.Enemies[0].Kind != Shard {
		t.Errorf("left %+v", g.Enemies)
	}
}

func TestABossRepeatsItsPattern(t *testing.T) {
	g := hall(t)
	e := g.add(Boss, 300, 0)
	e.speed, e.wave = 0, firstBossWave
	cycle := func() (fired []int) {
		for range bossCycle {
			g.Bolts = g.Bolts[:0]
			g.run(1, Orders{})
			fired = append(fired, len(g.Bolts))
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
	g.run(1, Orders{Firing: true})
	if g.Player.Aim != games.HalfTurn {
		t.Fatalf("aims at %d", g.Player.Aim)
	}
	g.dummy(60, 0, 500)
	g.run(1, Orders{Firing: true, Hold: true, Walk: offset(0, 1)})
	if g.Player.Aim != games.HalfTurn {
		t.Errorf("holding the aim, it turned to %d", g.Player.Aim)
	}
}

func TestNoInputIsFasterThanFullSpeed(t *testing.T) {
	g := hall(t)
	g.step(func(in *games.Input) { in.Axes[0] = [4]int16{32767, -32768} })
	if step := g.Player.At.Sub(g.Player.Was); !step.Within(playerSpeed+2) || step.Within(playerSpeed*9/10) {
		t.Errorf("moved by %v", step.Float())
	}
}

func TestKillsRaiseTheMultiplierAndDamageResetsIt(t *testing.T) {
	g := hall(t)
	for range KillsPerStep + 1 {
		g.dummy(200, 0, 0)
	}
	g.run(1, Orders{})
	if want := int64(breeds[Runner].points) * (KillsPerStep + 2); g.score != want || g.Multiplier() != 2 {
		t.Errorf("score %d at ×%d, want %d at ×2", g.score, g.Multiplier(), want)
	}
	g.add(Runner, 28, 0)
	g.run(1, Orders{})
	if g.Multiplier() != 1 {
		t.Errorf("×%d after a bite", g.Multiplier())
	}
}

func TestEverySecondSurvivedScores(t *testing.T) {
	g := hall(t)
	g.run(3*second, Orders{})
	if g.score != 3*secondPoints {
		t.Errorf("score %d", g.score)
	}
}

func TestPowersChangeTheGunForAWhile(t *testing.T) {
	shotsFired := func(g *game) int {
		g.Shots = g.Shots[:0]
		g.run(3*gunReload, firingAt(0))
		return len(g.Shots)
	}
	for kind, want := range map[PickupKind]int{Spread: 9, Rapid: 6, Pierce: 3} {
		g := hall(t)
		g.give(kind)
		if got := shotsFired(g); got != want {
			t.Errorf("power %d: %d shots, want %d", kind, got, want)
		}
		g.Player.Powers[kind] = 1
		g.run(gunReload, Orders{})
		if shotsFired(g) != 3 {
			t.Errorf("power %d does not wear off", kind)
		}
	}
}

func TestAPiercingShotHurtsEachEnemyInARowOnce(t *testing.T) {
	g := hall(t)
	g.give(Pierce)
	for i := range pierceCount + 2 {
		g.dummy(60+60*i, 0, 20)
	}
	g.run(1, firingAt(0))
	g.run(second, Orders{})
	var healths []int32
	for _, e := range g.Enemies {
		healths = append(healths, e.Health)
	}
	if want := []int32{15, 15, 15, 15, 20}; !slices.Equal(healths, want) {
		t.Errorf("healths %v, want %v", healths, want)
	}
}

func TestRepairMendsBothUpToFull(t *testing.T) {
	g := hall(t)
	g.Player.Health, g.ChestHealth = 10, ChestHealth-1
	g.give(Repair)
	if g.Player.Health != 10+playerRepair || g.ChestHealth != ChestHealth {
		t.Errorf("player %d, chest %d", g.Player.Health, g.ChestHealth)
	}
}

func TestABombHitsEverythingInReachOnce(t *testing.T) {
	g := hall(t)
	g.Player.At.X = 2 * TileSize
	g.dummy(200, 0, blastDamage)
	g.dummy(300, 0, 3*blastDamage)
	g.dummy(600, 0, 1)
	g.loose(&g.Enemies[1], games.Vec{})
	g.give(Bomb)
	g.run(second, Orders{})
	if len(g.Enemies) != 2 || g.Enemies[0].Health != 2*blastDamage || len(g.Bolts) > 0 {
		t.Errorf("left %+v and %d bolts", g.Enemies, len(g.Bolts))
	}
}

func TestPickupsLandAwayFromTheChestAndFade(t *testing.T) {
	g := newGame(builtInArena(t, "crossroads"), 1)
	g.silence()
	g.run(10*pickupEvery, Orders{})
	for _, event := range g.events {
		if event.Kind == PickupPlaced && g.toChest.steps[g.Arena.TileAt(event.At)] < pickupNearest {
			t.Errorf("one landed at %v", event.At.Float())
		}
	}
	if g.count(PickupPlaced) != 10 || len(g.Supply.Pickups) != 2 {
		t.Errorf("%d landed and %d are left", g.count(PickupPlaced), len(g.Supply.Pickups))
	}
}

func TestTheGameEndsWithThePlayerTheChestOrTheClock(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*game)
		want    games.Outcome
	}{
		"player": {func(g *game) { g.Player.Health = 1; g.add(Runner, 28, 0); g.dropPickup(Repair, g.Arena.start) }, games.Lost},
		"chest":  {func(g *game) { g.ChestHealth = 1; g.add(Runner, 0, -126).HuntsChest = true }, games.Lost},
		"clock":  {func(g *game) { g.Ticks = longestGame - 1 }, games.Won},
	} {
		g := hall(t)
		c.arrange(g)
		g.run(1, Orders{})
		if g.Status().Outcome != c.want || g.count(GameEnded) != 1 {
			t.Errorf("%s: %+v", name, g.Status())
		}
	}
}
