package e2e

import (
	"image"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/input"
)

func TestBricksRushIsPlayedPastItsFirstBossOnAWideAndATallScreen(t *testing.T) {
	for shape, panel := range map[string]image.Point{"wide": image.Pt(1280, 720), "tall": image.Pt(720, 1280)} {
		t.Run(shape, func(t *testing.T) {
			eachHands(t, rig.Options{Panel: panel}, func(t *testing.T, r *rig.Rig) {
				shot := func(name string) { r.Shot("rush-" + shape + string(r.Hands) + "-" + name) }
				r.ChooseGame("bricks")
				r.Tick(70)
				shot("countdown")
				r.WaitForPlay()
				playBricksUntil(r, "meteor!")
				shot("coach")
				fireMeteor(t, r)
				playBricksUntil(r, "Choose your prize")
				r.Tick(games.TicksPerSecond)
				shot("perks")
				if r.Hands == rig.Touch {
					r.Tap(r.Named("perk")[0].Box.Centre())
				} else {
					r.Press(input.A)
				}
				r.Until("the next world", 2, func() bool { return r.Says("Coral Deep") })

				r.Pause()
				shot("pause")
				say(r, "pause.retire")
				r.WaitFor("name", 5)
				say(r, "keyboard.done")
				r.WaitFor("results", 2)
				r.Tick(4 * games.TicksPerSecond)
				r.MustSay("Reached Coral Deep")
				shot("results")
				if scores := storedScores(t, r); len(scores) != 1 || scores[0].Points == 0 {
					t.Errorf("the cabinet holds %+v", scores)
				}
			})
		})
	}
}

// fireMeteor waits for a ball under the wall, and fails the test unless it then flies straight up.
func fireMeteor(t *testing.T, r *rig.Rig) {
	t.Helper()
	ball := func() display.Vec { return r.Named("ball")[0].Box.Centre() }
	player, paddle := bricksPlayer{Rig: r}, r.Named("paddle")[0].Box
	r.Until("a low ball", 60, func() bool {
		player.turn()
		return len(r.Named("ball")) > 0 && ball().Y > paddle.Y-200 && ball().Y < paddle.Y-40
	})
	if r.Hands == rig.Touch {
		r.Tap(r.Named("meteor")[0].Box.Centre())
	} else {
		r.Press(input.A)
	}
	from := ball()
	r.Tick(12)
	if flown := ball().Sub(from); flown.Y > -120 || display.Abs(flown.X) > 20 { // no more than the field shakes
		t.Errorf("the ball went by %v", flown)
	}
	r.FingerUp(1, player.finger)
}

func TestTwoPlayBricksTogetherByFingersAndByPadsForOneScore(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: "[player2]\nleft = 18\nright = 19\n"})
	r.ChooseMode("bricks", "coop")
	r.WaitForPlay()
	apart := func() float32 { return r.Named("paddle")[1].Box.X - r.Named("paddle")[0].Box.X }
	before := apart()
	r.FingerDown(1, display.V(400, 600))
	r.FingerDown(2, display.V(900, 600))
	r.Tick(1)
	r.FingerMove(1, display.V(340, 600))
	r.FingerMove(2, display.V(960, 600))
	r.Tick(1)
	if gained := apart() - before; display.Abs(gained-120) > 4 {
		t.Errorf("two fingers moved the paddles %v apart", gained)
	}
	r.FingerUp(1, display.V(340, 600))
	r.FingerUp(2, display.V(960, 600))
	r.Hold(0, input.Right)
	r.Hold(1, input.Left)
	r.Tick(40)
	if apart() > 0 {
		t.Errorf("two pads left the paddles %v apart", apart())
	}
	r.Hold(0, 0)
	r.Hold(1, 0)
	r.Tick(10 * games.TicksPerSecond)
	r.Pause()
	say(r, "pause.retire")
	r.WaitFor("name", 5)
	say(r, "keyboard.done")
	r.WaitFor("results", 2)
	r.Tick(4 * games.TicksPerSecond)
	r.Shot("bricks-coop-results")
	if scores := storedScores(t, r); len(scores) != 1 || scores[0].Mode != "coop" || r.Says("Player 2") {
		t.Errorf("the cabinet holds %+v, and says %q", scores, r.Texts())
	}
}
