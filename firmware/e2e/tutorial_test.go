package e2e

import (
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games/catalog"
	"marquee/input"
	"marquee/internal/tutorial/moles"
)

func TestTheTutorialsGameIsPlayedAndRankedAsASixth(t *testing.T) {
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Games: append(catalog.All()[:5], moles.Game), Hands: hands})
			r.Tick(30)
			r.Shot("moles-carousel")
			cards := r.Named("options")
			if len(cards) != 6 || cards[0].Box.X < 0 || cards[5].Box.Right() > display.Width {
				t.Errorf("the screen does not hold six cards: %v", cards)
			}
			r.Choose("Moles")
			r.WaitForPlay()
			for range 17 {
				if mole := r.Named("mole")[0]; hands == rig.Touch {
					r.Tap(mole.Box.Centre())
				} else {
					r.Press([]input.Button{input.Left, input.A, input.Right}[mole.Index])
				}
			}
			r.Shot("moles-play")
			r.WaitFor("name", 40)
			r.Back()
			r.WaitFor("results", 5)
			r.Until("the score to be counted up", 5, func() bool { return r.Says("17") })
			r.Shot("moles-results")
		})
	}
}
