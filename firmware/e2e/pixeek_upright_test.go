package e2e

import (
	"image"
	"testing"

	"marquee/firmware/internal/rig"
)

func TestPixeekIsPlayedToAScoreOnAnUprightScreen(t *testing.T) {
	eachHands(t, rig.Options{Panel: image.Pt(720, 1280)}, func(t *testing.T, r *rig.Rig) {
		playCard(r, "pixeek")
		r.WaitForPlay()
		r.Until("the game to end", 300, func() bool {
			asked := pixeekPictures(r, r.Canvas.Whole(), true)
			if len(asked) > 0 {
				pixeekPick(r, asked[0])
			}
			r.Tick(pixeekGlance)
			return r.Scene() != "play"
		})
		if r.Scene() == "name" {
			say(r, "keyboard.done")
		}
		r.WaitFor("results", 1)
		scores := storedScores(t, r)
		if len(scores) != 1 || scores[0].Points == 0 {
			t.Errorf("it stored %+v", scores)
		}
		verifiedRun(t, r)
	})
}
