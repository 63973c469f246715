package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"marquee/internal/testenv/must"
	"marquee/internal/testenv/programs"
)

// The screen is 800 pixels wide and the spinner slow, so a pointer that stopped at the edge would not get the paddle far.
func TestTheRealProgramsPaddleFollowsASpinnerPastTheScreensEdge(t *testing.T) {
	d := openDesktop(t)
	card := filepath.Join(d.folder, "marquee.txt")
	must.Do(os.WriteFile(card, []byte("[owner]\npin = 4711\n[cabinet]\ngames_off = pixeek, trains, geofight, trax\n[spinner]\ntype = spinner\nspeed = 10"), 0o600))
	d.launch("--data", t.TempDir(), "--settings", card)
	d.Do("click", "1")
	d.await("name=play")
	for _, wall := range []struct {
		counts string
		x      int
	}{{"-700", 175}, {"700", 625}} {
		programs.Await(t, "the paddle to reach a wall", func() bool {
			d.Do("mousemove_relative", "--", wall.counts, "0")
			colour := d.Pixel(wall.x, 448)
			return max(colour.R, colour.G, colour.B) > 0xa0
		})
	}
}
