package ui_test

import (
	"testing"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

func TestABulbLightsAtMostThreeTimesASecond(t *testing.T) {
	const seconds = 10
	c := display.NewCanvas(1)
	flashes, was, rising := 0, uint8(255), false
	for tick := range seconds * games.TicksPerSecond {
		c.Begin(1)
		ui.DrawBulbs(c, display.V(50, 50), display.V(51, 50), 0, 5, games.Seconds(tick))
		drawn := c.Batch(display.Back).Vertices
		light := drawn[len(drawn)-1].Color.G
		if light > was && !rising {
			flashes++
		}
		was, rising = light, light > was
	}
	if flashes == 0 || flashes > 3*seconds {
		t.Errorf("it lit %d times in %d s", flashes, seconds)
	}
}
