package bricks

import (
	"testing"

	"marquee/games"
)

func TestAboutOneClassicBrickInTenDropsAReward(t *testing.T) {
	const lots = 50000
	r, drawn := begin(t, games.Setup{}).Rules.(*rules), map[reward]int{}
	for range lots {
		drawn[r.drawLot()]++
	}
	for got, percent := range map[reward]int{noReward: 90, extraLife: 2, longer: 4, shorter: 4} {
		if share := (100*drawn[got] + lots/2) / lots; share != percent {
			t.Errorf("reward %d: %d in 100, want %d", got, share, percent)
		}
	}
}

func TestLengthChangesByAThirdForFiveSeconds(t *testing.T) {
	for got, width := range map[reward]games.Fixed{longer: 200 * games.One, shorter: 100 * games.One} {
		b := newBench(classicTuning, "d")
		b.catch(opposites[got])
		b.catch(got)
		if b.wait(5 * second); 2*b.paddle.half != width {
			t.Errorf("reward %d: after five seconds the paddle is %v wide", got, 2*b.paddle.half.Float())
		}
		if b.wait(second / 4); 2*b.paddle.half != 150*games.One {
			t.Errorf("reward %d: the paddle stays %v wide", got, 2*b.paddle.half.Float())
		}
	}
}

func TestARewardCountsOnlyWhenCaught(t *testing.T) {
	for index, lives := range []int32{3, 4, 3} {
		b := newBench(classicTuning, "LLL")
		b.knock(index)
		if b.wait(4 * second); b.lives != lives || len(b.drops) > 0 {
			t.Errorf("from brick %d: %d lives and the drops %v", index, b.lives, b.drops)
		}
	}
}

func TestGemsAndSpareLivesGivePoints(t *testing.T) {
	b := newBench(campaignTuning, "d")
	for _, letter := range []byte("lll05W") {
		b.catch(bonusFor(letter))
	}
	if b.lives != 5 || b.score != 1000+200+10000+200 {
		t.Errorf("%d lives and %d points", b.lives, b.score)
	}
}

func TestALifeIsLostOnlyWithTheLastBall(t *testing.T) {
	b := newBench(campaignTuning, "d", "E")
	b.throw(at(100, 500), facing{-1, 1}, 80)
	b.catch(multiBall)
	if b.until(t, lifeLost); b.events[ballLost] != 3 || b.lives != 2 {
		t.Errorf("%d balls and %d lives were lost", b.events[ballLost], 3-b.lives)
	}
}

func TestAStickyPaddleCarriesTheBallUntilAPressOrForTwoSeconds(t *testing.T) {
	for _, pressed := range []bool{true, false} {
		b := newBench(campaignTuning, "d")
		b.catch(sticky)
		thrown := b.throw(at(500, 550), facing{1, 1}, 80)
		b.until(t, returned)
		stuck := thrown.at
		b.step(games.Input{Axes: [2][4]int16{{100}}})
		if moved := thrown.at.Sub(stuck); moved != at(100, 0) {
			t.Errorf("the ball moved by %v", moved.Float())
		}
		if pressed {
			b.step(games.Input{Held: [2]uint8{releaseBit}})
		} else {
			b.wait(2*second - 1)
		}
		if b.events[launched] != 1 {
			t.Errorf("pressed %v: the ball is still held", pressed)
		}
	}
}

func TestSlowAndFastReplaceEachOther(t *testing.T) {
	b := newBench(campaignTuning, "d")
	for _, c := range []struct {
		got   reward
		speed int32
	}{{slow, 325}, {fast, 650}, {slow, 325}} {
		if b.catch(c.got); b.speed() != games.PerSecond(c.speed) {
			t.Errorf("reward %d: the speed is %v", c.got, b.speed().Float()*second)
		}
	}
}

func TestTheLaserFiresByItselfFromBothEndsAndStopsAtSteel(t *testing.T) {
	b := newBench(campaignTuning, "dddddddd", "...cE...")
	b.catch(laser)
	b.wait(3 * second)
	b.expect(t, "after three seconds", "111.1111/....1.../")
}

func TestASurpriseCanBeAnyPower(t *testing.T) {
	b, seen := newBench(campaignTuning, "d"), map[int32]bool{}
	for range 200 {
		var out games.Events
		b.grant(drop{reward: surprise}, &out)
		seen[out[0].A] = true
	}
	if len(seen) != int(multiBall) || seen[int32(surprise)] {
		t.Errorf("surprises turned into %v", seen)
	}
}
