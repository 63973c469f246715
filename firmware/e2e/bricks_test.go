package e2e

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/input"
)

// bricksPlayer keeps the paddle under the lowest falling ball, seeing only the screen.
type bricksPlayer struct {
	*rig.Rig
	finger  display.Vec
	turns   int
	heights [8]float32 // of each ball, a turn ago
}

func (p *bricksPlayer) turn() {
	const finger = 1
	balls, paddles := p.Named("ball"), p.Named("paddle")
	if len(balls) == 0 || len(paddles) == 0 {
		return
	}
	lowest, urgency := balls[0].Box, float32(0)
	for _, ball := range balls {
		depth := ball.Box.Y
		if depth < p.heights[ball.Index] { // it is rising
			depth /= 4
		}
		if depth > urgency {
			lowest, urgency = ball.Box, depth
		}
		p.heights[ball.Index] = ball.Box.Y
	}
	p.turns++
	sway := 30 * display.Sin(float32(p.turns)/23) // so that the ball goes everywhere in time
	gap := lowest.Centre().X + sway - paddles[0].Box.Centre().X
	switch {
	case p.Hands == rig.Touch:
		if p.turns == 1 {
			p.finger = display.V(paddles[0].Box.Centre().X, 700)
			p.FingerDown(finger, p.finger)
		}
		p.finger.X = display.Clamp(p.finger.X+gap, 1, p.Canvas.Whole().W-1)
		p.FingerMove(finger, p.finger)
	case gap > 12:
		p.Hold(0, input.Right)
	case gap < -12:
		p.Hold(0, input.Left)
	default:
		p.Hold(0, 0)
	}
}

func playBricksUntil(r *rig.Rig, phrase string) {
	player := bricksPlayer{Rig: r}
	r.Until(phrase, 10*60, func() bool {
		if r.Says(phrase) {
			return true
		}
		player.turn()
		return false
	})
	r.Hold(0, 0)
	r.FingerUp(1, player.finger)
}

func TestBricksClassicWallIsClearedFromTheCarousel(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		r.WaitFor("carousel", 1)
		r.Shot("bricks-carousel")
		playCard(r, "bricks")
		r.Tick(70)
		r.Shot("bricks-countdown")
		r.WaitForPlay()
		if bricks := len(r.Named("brick")); bricks != 48 {
			t.Fatalf("the easy wall has %d bricks", bricks)
		}
		playBricksUntil(r, "Wall cleared!")
		r.Tick(40)
		r.Shot("bricks-cleared")
		r.WaitFor("name", 5)
		say(r, "keyboard.done")
		r.WaitFor("results", 2)
		r.Tick(90)
		r.Shot("bricks-results")
	})
}

func TestBricksPaddleStandsStillInEachCountdown(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	playCard(r, "bricks")
	r.WaitFor("play", 1)
	check := func(when string, direction input.Button) {
		t.Helper()
		r.Until("the countdown "+when, 120, func() bool { return r.Scene() == "play" && r.Seconds() > 0.35 && len(r.Named("countdown")) > 0 })
		before := r.Named("paddle")[0].Box.Centre()
		moved := func() bool { return r.Named("paddle")[0].Box.Centre().Sub(before).Length() > 1 } // more than it shakes
		r.Hold(0, direction)
		r.Tick(games.TicksPerSecond)
		if moved() {
			t.Errorf("the paddle moved in the countdown %s", when)
		}
		r.WaitForPlay()
		r.Tick(20)
		if !moved() {
			t.Errorf("the paddle did not move after the countdown %s", when)
		}
		r.Hold(0, 0)
	}
	check("at the start", input.Left)
	r.Pause()
	say(r, "pause.resume")
	check("after a pause", input.Right)
	check("after a lost life", input.Left)
}

func TestBricksCampaignGoesOnToItsSecondWall(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	r.OpenOptions("bricks")
	r.Choose("Campaign")
	say(r, "setup.play")
	r.Tick(60)
	r.MustSay("Rainbow", "/ 20")
	r.Shot("bricks-campaign")
	r.WaitForPlay()
	playBricksUntil(r, "Pyramid")
	r.Tick(50)
	r.Shot("bricks-second-wall")
}

func TestBricksPlaysASetFromTheCardAndNamesADamagedOne(t *testing.T) {
	set, err := os.ReadFile("../../games/bricks/testdata/Sampler")
	if err != nil {
		t.Fatal(err)
	}
	card := map[string][]byte{
		"bricks/Wanted": set,
		"bricks/Torn":   set[:200],
	}
	for i := range 30 {
		card[fmt.Sprintf("bricks/Set %02d", i)] = bytes.ReplaceAll(set, []byte("Every brick"), []byte("Another"))
	}
	eachHands(t, rig.Options{Card: card}, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		r.OpenOptions("bricks")
		if len(r.Logged("Torn: line 16")) == 0 {
			t.Error("the damaged set was not named with its line")
		}
		r.Choose("Level sets", "Set 00")
		r.WaitFor("picker", 1)
		r.Shot("bricks-sets")
		r.Choose("1 / 2", "Wanted")
		r.WaitFor("setup", 1)
		say(r, "setup.play")
		r.Tick(60)
		r.MustSay("Every brick", "Marquee", "/ 2")
		r.Shot("bricks-custom")
		r.WaitFor("name", 300)
		say(r, "keyboard.done")
		r.WaitFor("results", 2)
		r.MustSay("Wanted")
	})
}
