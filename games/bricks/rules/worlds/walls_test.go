package worlds

import (
	"slices"
	"testing"

	"marquee/games"
	"marquee/internal/testenv"
)

// at starts a game at some stage.
func at(seed uint64, stage int32) *Game {
	g := New(games.Setup{Seed: seed, Difficulty: games.Easy}, 1)
	g.Stage, g.Grace = stage, 0
	g.goOn(&games.Events{})
	return g
}

// wallStages are the sixteen of the first two laps that have no boss.
var wallStages = [...]int32{0, 1, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16, 18, 19, 21, 22}

func eachWall(count int, check func(g *Game)) {
	for i := range count {
		check(at(uint64(i), wallStages[i%len(wallStages)]))
	}
}

// keepUp plays a tick with a paddle that never misses and never fires, and returns each ball from anywhere on it.
func keepUp(g *Game, random *games.Rand, out *games.Events) {
	var lowest Ball
	for _, b := range g.Balls {
		if b.Live && b.Course.Y > 0 && b.At.Y > lowest.At.Y {
			lowest = b
		}
	}
	var in games.Input
	if lowest.Live {
		in.Axes[0][0] = int16((lowest.At.X - g.Paddles[0].X).Floor() + random.Between(-40, 40))
	}
	g.Net, *out = true, (*out)[:0]
	g.Play(&in, out)
}

// The wall's clock is held, since it would bring any wall down in the end.
func TestNoWallTrapsTheBallOrCannotBeCleared(t *testing.T) {
	const longestFruitless, longestWall = 8 * second, 300 * second
	var fruitless, slowest int32
	eachWall(testenv.Count(160, 10_000), func(g *Game) {
		var out games.Events
		random, stage := games.NewRand(g.Seed, 99), g.Stage
		for g.Phase != Falling {
			g.Wall.age = firmFor - 1
			keepUp(g, &random, &out)
			for _, b := range g.Balls {
				if b.Live {
					fruitless = max(fruitless, b.idle)
				}
			}
			if fruitless > longestFruitless || g.Ticks > longestWall {
				t.Fatalf("seed %d, stage %d (%s): after %d s, %d of %d bricks stand and a ball has done nothing for %d s",
					g.Seed, stage, g.Wall.Name, g.Ticks/second, g.Wall.Left, g.Wall.Total, fruitless/second)
			}
		}
		slowest = max(slowest, g.Ticks)
	})
	t.Logf("the longest fruitless flight took %.1f s, and the slowest wall %d s", games.Seconds(int(fruitless)), slowest/second)
}

func TestWallsAreOfLikeSizeAndNeverMeetTheRailsOrComeNearThePaddle(t *testing.T) {
	eachWall(testenv.Count(400, 10_000), func(g *Game) {
		if g.Wall.Total < 40 || g.Wall.Total > 84 {
			t.Fatalf("seed %d: %s has %d bricks", g.Seed, g.Wall.Name, g.Wall.Total)
		}
		for ; g.Wall.Ticks < givesUp; g.Wall.Ticks += second / 3 {
			g.Wall.move()
			for i := range g.Wall.Bricks() {
				if at, _ := g.Wall.Place(&g.Wall.bricks[i]); (at.X-Width/2).Abs() > Width/2-brickReach || at.Y < Loft-BrickHeight || at.Y > PaddleTop-200*unit {
					t.Fatalf("seed %d: %s has a brick at %d, %d", g.Seed, g.Wall.Name, at.X.Floor(), at.Y.Floor())
				}
			}
		}
	})
}

func TestAWallTakesTwentyToFortySeconds(t *testing.T) {
	for name, skill := range map[string]games.Skill{"novice": games.Novice, "expert": games.Expert} {
		var walls, bosses []int32
		for seed := range uint64(testenv.Count(12, 200)) {
			g := New(games.Setup{Seed: seed, Difficulty: games.Easy}, 1)
			pilot, began := NewPilot(g, 0, skill), int32(0)
			for g.Lives > 0 {
				var in games.Input
				var out games.Events
				stage, atBoss := g.Stage, g.AtBoss()
				pilot.Play(&in)
				g.Play(&in, &out)
				switch {
				case g.Phase == Choosing:
					began = g.Ticks
				case g.Stage != stage && !atBoss:
					walls, began = append(walls, (g.Ticks-began)/second), g.Ticks
				}
				if atBoss && g.Phase == Falling && g.PhaseTicks == 1 {
					bosses = append(bosses, (g.Ticks-began)/second)
				}
			}
		}
		slices.Sort(walls)
		slices.Sort(bosses)
		spread := func(s []int32) [5]int32 {
			return [...]int32{s[0], s[len(s)/20], s[len(s)/2], s[len(s)*19/20], s[len(s)-1]}
		}
		t.Logf("%s (least, 5th, median, 95th, most): walls %v s, bosses %v s", name, spread(walls), spread(bosses))
		if s := spread(walls); s[1] < 20 || s[3] > 40 {
			t.Errorf("nine in ten of the %s's walls take %d to %d s", name, s[1], s[3])
		}
	}
}
