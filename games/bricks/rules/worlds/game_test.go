package worlds

import (
	"slices"
	"testing"

	"marquee/games"
	"marquee/internal/testenv"
)

// step plays one tick with some moves, and returns the kinds of its events.
func step(g *Game, moves ...games.Move) (kinds []int32) {
	var out games.Events
	g.Play(&games.Input{Moves: moves}, &out)
	for _, event := range out {
		kinds = append(kinds, event.Kind)
	}
	return kinds
}

// await plays with no input until an event comes, and returns how many ticks that took.
func await(t *testing.T, g *Game, kind int32) (ticks int32) {
	t.Helper()
	for ; !slices.Contains(step(g), kind); ticks++ {
		if ticks > 10*second {
			t.Fatalf("no event %d came", kind)
		}
	}
	return ticks
}

// withBall is a stage in play with one ball.
func withBall(stage int32, ball Ball) *Game {
	g := at(1, stage)
	ball.Live = true
	g.Balls[0], g.Phase = ball, Playing
	return g
}

var missed = Ball{At: games.Vec{X: 40 * unit, Y: PaddleTop + PaddleHeight}, Course: games.Vec{Y: unit}}

func TestAMissedBallCostsALifeAndTheMultiplier(t *testing.T) {
	g := withBall(0, missed)
	g.Multiplier = 5
	await(t, g, LifeLost)
	if g.Lives != startingLives-1 || g.Multiplier != 1 {
		t.Errorf("%d lives and ×%d are left", g.Lives, g.Multiplier)
	}
}

func TestAMeteorSavesAMissedBallForACellAndTakesItBehindTheWall(t *testing.T) {
	g := withBall(0, missed)
	step(g, games.Move{Kind: Fire})
	await(t, g, WentBehind)
	if g.Meter != 0 || g.Lives != startingLives || !slices.Contains(step(g, games.Move{Kind: Fire}), Refused) {
		t.Errorf("the meter holds %d, with %d lives", g.Meter, g.Lives)
	}
}

func TestABrickIsWorthThreeTimesAsMuchFromBehind(t *testing.T) {
	worth := func(from, course games.Fixed) int64 {
		g := withBall(0, Ball{At: games.Vec{X: Width / 2, Y: from}, Course: games.Vec{Y: course}})
		b := g.newBuilder(&g.random)
		g.Wall.addPart(Part{home: games.Vec{X: Width / 2}})
		b.lay([]string{"111"}, wallTop, false)
		await(t, g, Broken)
		return g.Score
	}
	if front, back := worth(400*unit, -unit), worth(20*unit, unit); front != brickPoints || back != 3*front {
		t.Errorf("it is worth %d from the front and %d from behind", front, back)
	}
}

func TestNobodyLosesABallInTheFirstTwentySeconds(t *testing.T) {
	for seed := range uint64(testenv.Count(20, 1000)) {
		g := New(games.Setup{Seed: seed, Difficulty: games.Difficulties()[seed%3]}, 1)
		for g.Ticks < 20*second {
			if slices.Contains(step(g), BallLost) {
				t.Fatalf("seed %d loses one at tick %d", seed, g.Ticks)
			}
		}
	}
}

func TestEveryBossWarnsBeforeItStrikesAndLaysItsWeakPointOpen(t *testing.T) {
	for world := range Worlds {
		g := withBall(int32(world+1)*StagesInWorld-1, Ball{Held: 60 * second})
		await(t, g, Warned)
		if warning := await(t, g, Struck); warning < WarningTicks-2 || !g.Boss.Open {
			t.Errorf("boss %d warns for %d ticks; open: %t", world, warning, g.Boss.Open)
		}
		if g.Paddles[0].Scalded == 0 && world != Void || g.Lives != startingLives {
			t.Errorf("boss %d leaves a still paddle scalded for %d ticks, with %d lives", world, g.Paddles[0].Scalded, g.Lives)
		}
		g.Wall = Wall{}
		g.Balls[0] = Ball{Live: true, At: g.Boss.Weak.Add(games.Vec{Y: g.Boss.WeakRadius + 2*BallRadius}), Course: games.Vec{Y: -unit}}
		await(t, g, BossHurt)
		if g.Boss.Health != g.Boss.Whole-woundDamage {
			t.Errorf("boss %d has %d of %d left", world, g.Boss.Health, g.Boss.Whole)
		}
	}
}

func TestABossLeavesThreePerksOfWhichAStrayTapTakesNone(t *testing.T) {
	g := withBall(StagesInWorld-1, Ball{Held: second})
	g.Boss.Health = 0
	await(t, g, Offered)
	offer := g.Offer
	if step(g, games.Move{Kind: Fire}); g.Phase != Choosing || offer[0] == offer[1] || offer[1] == offer[2] || offer[0] == offer[2] {
		t.Fatalf("the offer is %v, in phase %d", offer, g.Phase)
	}
	for range ChoosingLock {
		step(g)
	}
	step(g, games.Move{Kind: Choose, A: 2})
	if g.Perks[offer[2]] != 1 || g.World() != Reef {
		t.Errorf("of %v it holds %v, in world %d", offer, g.Perks, g.World())
	}
}

// played lets bots play a game, and returns the walls that they met.
func played(setup games.Setup, paddles int, skill games.Skill) (g *Game, walls [][]Brick) {
	g = New(setup, paddles)
	var pilots []*Pilot
	for seat := range paddles {
		pilots = append(pilots, NewPilot(g, seat, skill))
	}
	for g.Lives > 0 && g.Stage < 2*StagesInWorld {
		var in games.Input
		for _, pilot := range pilots {
			pilot.Play(&in)
		}
		g.Play(&in, &games.Events{})
		if g.Phase == Arriving && int(g.Stage) == len(walls) {
			walls = append(walls, slices.Clone(g.Wall.Bricks()))
		}
	}
	return g, walls
}

func TestADailyChallengeHasTheSameWallsHoweverItIsPlayedAndEachTwistChangesIt(t *testing.T) {
	plain, _ := played(games.Setup{Seed: 5, Difficulty: games.Easy}, 1, games.Expert)
	for _, twist := range Twists {
		twisted, walls := played(games.Setup{Seed: 5, Difficulty: games.Hard, Twist: twist}, 1, games.Expert)
		_, others := played(games.Setup{Seed: 5, Difficulty: games.Easy, Twist: twist}, 1, games.Novice)
		both := min(len(walls), len(others))
		if both < 2 || !slices.EqualFunc(walls[:both], others[:both], slices.Equal) || twisted.Score == plain.Score {
			t.Errorf("%s: of %d walls some differ, or it scores %d as the plain game does", twist, both, twisted.Score)
		}
	}
}

func TestTwoPaddlesBothReturnBallsAndKeepToTheirSides(t *testing.T) {
	g := New(games.Setup{Seed: 2, Difficulty: games.Easy}, 2)
	pilots, returns := [...]*Pilot{NewPilot(g, 0, games.Expert), NewPilot(g, 1, games.Expert)}, [2]int{}
	for g.Ticks < 60*second {
		var in games.Input
		var out games.Events
		pilots[0].Play(&in)
		pilots[1].Play(&in)
		g.Play(&in, &out)
		for _, event := range out {
			if event.Kind == Returned {
				returns[event.Seat]++
			}
		}
	}
	g.Play(&games.Input{Axes: [2][4]int16{{1000}, {-1000}}}, &games.Events{})
	if left, right := g.Paddles[0], g.Paddles[1]; min(returns[0], returns[1]) < 10 || left.X+left.Half != Width/2+sharedGround || right.X-right.Half != Width/2-sharedGround {
		t.Errorf("they made %v returns, and stand at %+v", returns, g.Paddles)
	}
}
