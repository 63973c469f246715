package display_test

import (
	"testing"

	"marquee/display"
)

func TestOnlyShapesBeforeTheFirstSpriteArePlain(t *testing.T) {
	c := display.NewCanvas(1)
	c.Fill(display.BelowBar, display.Panel)
	c.Line(display.V(0, 0), display.V(90, 90), 3, display.Ink)
	want := len(c.Batch(display.Back).Indices)
	c.Halo(display.V(50, 50), 20, display.Pink)
	c.Fill(display.PauseButton, display.Panel)
	if got := c.Plain(); got != want {
		t.Errorf("%d indices are plain, want %d", got, want)
	}
	if calls, _ := c.Cost(); calls != 2 {
		t.Errorf("the plain and the textured take %d draw calls", calls)
	}
}

func TestABarIsPlainDownToWhatStraysUnderIt(t *testing.T) {
	for stray, want := range map[float32][2]float32{200: {72, 0}, 50: {50, 22}, -5: {0, 72}} {
		c := display.NewCanvas(1)
		c.On(display.Light)
		c.Line(display.V(9, stray), display.V(9, 300), 4, display.Ink)
		c.On(display.Front)
		c.FillAbove(display.R(0, 0, display.Width, 72), display.Panel)
		var heights [2]float32
		for i, layer := range []display.Layer{display.Back, display.Front} {
			if corners := c.Batch(layer).Vertices; len(corners) > 0 {
				heights[i] = corners[2].At.Y - corners[0].At.Y
			}
		}
		if heights != want || c.Plain() != len(c.Batch(display.Back).Indices) {
			t.Errorf("with a line up to %v, the bar's parts are %v high, want %v", stray, heights, want)
		}
	}
}
