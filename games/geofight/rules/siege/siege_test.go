package siege

import (
	"slices"
	"testing"

	"marquee/games"
	"marquee/games/geofight/rules"
	"marquee/internal/testenv"
)

// table steps a game by hand.
type table struct {
	*Game
	in     games.Input
	events games.Events // of the last tick
}

func seat(setup games.Setup, ships int) *table { return &table{Game: New(setup, ships)} }

// quiet is a fight on an open floor, past the time of grace, to which no squad comes.
func quiet(ships int) *table {
	t := seat(games.Setup{Twist: openTwist}, ships)
	t.Ticks = graceTicks
	t.beginFight()
	t.pressure.squads, t.wave.wait = 1, 1<<30
	for range 4 { // so many keep the next squad waiting, and these never hatch
		t.hatch(Hive, games.Vec{}).Age = -1 << 30
	}
	return t
}

func (t *table) step(players ...func(*games.Input)) {
	t.in.Reset()
	t.events = t.events[:0]
	for _, play := range players {
		play(&t.in)
	}
	t.Play(&t.in, &t.events)
}

func (t *table) run(ticks int, players ...func(*games.Input)) {
	for ; ticks > 0 && t.Phase != Out; ticks-- {
		t.step(players...)
	}
}

func (t *table) saw(kind int32) bool {
	return slices.ContainsFunc(t.events, func(e games.Event) bool { return e.Kind == kind })
}

// put hatches an enemy at an offset from the first ship, and returns a way to ask whether it still lives.
func (t *table) put(kind Kind, x, y int) (lives func() bool) {
	e := t.hatch(kind, t.Ships[0].At.Add(games.Vec{X: games.Whole(x), Y: games.Whole(y)}))
	e.Age, e.Heading = HatchTicks, t.Ships[0].At.Sub(e.At).WithLength(unit)
	id := e.ID
	return func() bool { return slices.ContainsFunc(t.Enemies, func(e Enemy) bool { return e.ID == id }) }
}

func obey(o rules.Orders) func(*games.Input) { return func(in *games.Input) { o.Write(in, 0) } }

func dash(in *games.Input) { in.Add(games.Move{Kind: Dash}) }

var (
	holdFire  = obey(rules.Orders{Firing: true})
	rightward = obey(rules.Orders{Walk: games.Vec{X: unit}})
)

func TestAShipThatStandsAnywhereAndHoldsFireIsOutWithinAMinute(t *testing.T) {
	var longest int32
	for tile := 0; tile < columns*rows; tile += testenv.Count(7, 1) {
		table := seat(games.Setup{Seed: uint64(tile)}, 1)
		table.Ships[0].At = onFloor(table.Arena.Centre(tile))
		table.run(2*60*second, holdFire)
		longest = max(longest, table.Ticks)
		if table.Ticks > 60*second {
			t.Errorf("on tile %d it lasts %d s, into wave %d", tile, table.Ticks/second, table.Stage+1)
		}
	}
	t.Logf("the best place lasts %d s", longest/second)
}

func TestAShieldStopsShotsFromTheFrontOnlyAndNoDash(t *testing.T) {
	front := quiet(1)
	lives := front.put(Shield, 300, 0)
	front.run(2*second, holdFire)
	if !lives() {
		t.Error("it was shot from the front")
	}

	behind := quiet(1)
	lives = behind.put(Shield, 200, 0)
	behind.Enemies[len(behind.Enemies)-1].Heading = games.Vec{X: unit}
	behind.run(second, holdFire)
	if lives() {
		t.Error("it was not shot from behind")
	}

	rammed := quiet(1)
	lives = rammed.put(Shield, 100, 0)
	rammed.step(rightward, dash)
	rammed.run(dashTicks)
	if lives() || rammed.Ships[0].Hearts != startHearts {
		t.Errorf("after a dash it lives: %t, and the ship has %d hearts", lives(), rammed.Ships[0].Hearts)
	}
}

func TestThePressesThatPauseTheGameSpendNoDash(t *testing.T) {
	table := quiet(1)
	table.run(3, dash)
	if s := table.Ships[0]; s.Recharge > 0 || s.At != s.Was {
		t.Errorf("the ship is %+v", s)
	}
}

func TestOnlyGemsRaiseTheMultiplierAndAHitHalvesIt(t *testing.T) {
	table := quiet(1)
	for range 6 {
		table.put(Mortar, 300, 0)
		last := &table.Enemies[len(table.Enemies)-1]
		table.damage(last, last.Health)
	}
	table.run(second)
	if table.Score == 0 || table.Multiplier != 1 {
		t.Fatalf("far kills made %d points and ×%d", table.Score, table.Multiplier)
	}
	table.run(3*second/2, rightward)
	if table.Multiplier == 1 {
		t.Fatal("their gems did not raise the multiplier")
	}
	table.Multiplier = 20
	table.put(Dart, 0, 5)
	table.step()
	if table.Multiplier != 10 || table.Ships[0].Hearts != startHearts-1 || table.Culprit != Dart {
		t.Errorf("a hit left ×%d and %d hearts, and is blamed on kind %d", table.Multiplier, table.Ships[0].Hearts, table.Culprit)
	}
}

func TestAThiefsLootComesBackOnlyIfItIsShot(t *testing.T) {
	for want, play := range map[int32]func(*games.Input){ChestHealth: holdFire, ChestHealth - thiefLoot: obey(rules.Orders{})} {
		table := quiet(1)
		lives := table.put(Thief, 0, -200)
		table.run(second)
		if table.Chest != ChestHealth-thiefLoot {
			t.Fatalf("the robbed chest has %d", table.Chest)
		}
		table.run(12*second, play)
		if lives() || table.Chest != want {
			t.Errorf("the thief lives: %t, and the chest has %d, want %d", lives(), table.Chest, want)
		}
	}
}

func TestOneShipRaisesTheOtherAndTheGameEndsWhenBothAreDown(t *testing.T) {
	table := quiet(2)
	wreck := &table.Ships[1]
	wreck.Hearts = 0
	table.run(2 * rescueTicks)
	if table.Phase == Out || !wreck.Down() {
		t.Fatalf("with help out of reach the phase is %d, and the wreck has %d hearts", table.Phase, wreck.Hearts)
	}
	table.run(10, rightward)
	table.run(rescueTicks)
	if wreck.Hearts != 2 {
		t.Fatalf("with help beside it the wreck has %d hearts", wreck.Hearts)
	}
	table.Ships[0].Hearts, wreck.Hearts = 0, 0
	table.step()
	if !table.Standing().Out {
		t.Error("the game goes on with two wrecks")
	}
}

func TestEveryArenaIsConnectedAndLeavesRoomAtTheChest(t *testing.T) {
	all := slices.Clone(bossArenas[:])
	for _, arenas := range waveArenas {
		all = append(all, arenas[:]...)
	}
	for i, a := range all {
		chest := a.TileAt(Centre)
		field := rules.NewField(a, chest)
		for tile, holds := range a.Tiles {
			if holds == rules.Wall && a.Centre(tile).Sub(Centre).Within(3*rules.TileSize) {
				t.Errorf("arena %d has a wall beside the chest", i)
			}
			if holds != rules.Wall && tile != chest && field.Next(tile) == tile {
				t.Errorf("in arena %d, tile %d is walled off", i, tile)
			}
		}
	}
}

// mustBeFair takes the number of the newest enemy of the tick before.
func (t *table) mustBeFair(tb testing.TB, newest int32) {
	tb.Helper()
	const leastWarning = second * 2 / 5
	for _, e := range t.Enemies {
		early, sudden := t.Stage < breeds[e.Kind].debut, e.ID > newest && e.Age > HatchTicks-leastWarning
		if early || sudden || e.Kind != Boss && e.Kind != Thief && t.inWall(e.At) {
			tb.Fatalf("seed %d, stage %d: %+v", t.seed, t.Stage, e)
		}
	}
	if slices.ContainsFunc(t.Strikes, func(k Strike) bool { return k.Warning < 2*leastWarning }) || t.inWall(t.Ships[0].At) {
		tb.Fatalf("seed %d: the ship is at %v among %+v", t.seed, t.Ships[0].At, t.Strikes)
	}
}

// Two experts who cannot lose play the whole first lap.
func TestKindsComeOneAtATimeAndEveryDangerIsAnnouncedAndNoBodyEntersAWall(t *testing.T) {
	for seed := range uint64(testenv.Count(2, 40)) {
		table := seat(games.Setup{Seed: seed}, 2)
		first, other := NewPilot(table.Game, 0, games.Expert), NewPilot(table.Game, 1, games.Expert)
		var met [Kinds]bool
		var newest int32
		var phases [Worlds]int32
		for table.Stage < StagesInLap {
			table.Chest, table.Ships[0].Hearts = ChestHealth, startHearts
			table.step(first.Play, other.Play)
			table.mustBeFair(t, newest)
			for _, e := range table.Enemies {
				met[e.Kind], newest = true, max(newest, e.ID)
			}
			if table.saw(BossEnraged) {
				phases[table.World()]++
			}
		}
		if slices.Contains(met[:Sky], false) || phases != [...]int32{2, 2, 2, 2} {
			t.Errorf("seed %d: the kinds met are %t, and the bosses changed phase %d times", seed, met, phases)
		}
	}
}

func TestAContinueBeginsTheSameStageWithAllMended(t *testing.T) {
	table := seat(games.Setup{Difficulty: games.Normal}, 1)
	table.run(2 * 60 * second)
	stage, upgrades := table.Stage, table.Upgrades
	table.Revive(&table.events)
	if table.Standing().Out || table.Stage != stage || table.Upgrades != upgrades || table.Chest != ChestHealth || len(table.Enemies) > 0 || table.Ships[0].Hearts < startHearts {
		t.Errorf("it stands as %+v in stage %d, with %d enemies", table.Standing(), table.Stage, len(table.Enemies))
	}
}

func TestEveryTwistAndUpgradeChangesTheGame(t *testing.T) {
	play := func(twist string, change func(*Game)) [4]int64 {
		table := seat(games.Setup{Twist: twist, Difficulty: games.Normal}, 1)
		table.Upgrades[Hull], table.Chest = 0, ChestHealth/2
		change(table.Game)
		pilot, chest, recharge := NewPilot(table.Game, 0, games.Expert), int64(0), int64(0)
		for range 25 * second {
			table.step(pilot.Play, dash)
			chest, recharge = chest+int64(table.Chest), recharge+int64(table.Ships[0].Recharge)
		}
		return [...]int64{table.Score, chest, recharge, int64(table.MostHearts())}
	}
	plain := play("", func(*Game) {})
	for _, twist := range Modes[0].Twists {
		if play(twist, func(*Game) {}) == plain {
			t.Errorf("the twist %s changes nothing", twist)
		}
	}
	for upgrade := range UpgradeKinds {
		if play("", func(g *Game) { g.Upgrades[upgrade]++ }) == plain {
			t.Errorf("upgrade %d changes nothing", upgrade)
		}
	}
}

// The best runs are the top fifth.
func TestNoUpgradeIsAMustOrAWaste(t *testing.T) {
	if testenv.Count(0, 1) == 0 {
		t.Skip("it takes 400 whole games; set LONG_TESTS")
	}
	runs := make([]*Game, 400)
	for seed := range runs {
		table := seat(games.Setup{Seed: uint64(seed + 1)}, 1)
		table.run(20*60*second, NewPilot(table.Game, 0, games.Expert).Play)
		runs[seed] = table.Game
	}
	slices.SortFunc(runs, func(a, b *Game) int { return int(b.Score - a.Score) })
	best := runs[:len(runs)/5]
	var shares [UpgradeKinds]int
	for upgrade := range shares {
		for _, g := range best {
			shares[upgrade] += 100 * int(min(g.Upgrades[upgrade], 1))
		}
		shares[upgrade] /= len(best)
	}
	t.Logf("the upgrades are in %d per cent of the best runs", shares)
	if slices.Min(shares[:]) < 5 || slices.Max(shares[:]) > 70 {
		t.Error("one is in under 5% of them, or in over 70%")
	}
}
