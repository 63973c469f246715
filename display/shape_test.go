package display_test

import (
	"testing"

	"marquee/display"
)

func TestTheCanvasTakesTheScreensShape(t *testing.T) {
	for screen, want := range map[display.Vec]display.Vec{
		{1920, 1080}: {1280, 720},
		{720, 1280}:  {720, 1280},
		{800, 480}:   {1260, 756},
		{1024, 768}:  {1174.67, 881},
		{2560, 1080}: {1706.67, 720},
		{3840, 1080}: {1728, 720},
	} {
		size, scale := display.Shape(screen.X, screen.Y)
		if size.Sub(want).Length() > 0.01 || display.Abs(size.Y*scale-screen.Y) > 0.01 {
			t.Errorf("%v has a canvas of %v at %v, want %v", screen, size, scale, want)
		}
	}
}

func TestANestedCanvasLiesInTheMiddleOfItsBox(t *testing.T) {
	c := display.NewCanvas(1)
	c.Inspect()
	c.Resize(display.V(720, 1280))
	state := c.Save()
	c.Nest(display.V(1440, 720), c.Whole())
	c.Mark("nested", 0, c.Whole())
	c.Restore(state)
	if got, want := c.Marks()[0].Box, display.R(0, 460, 720, 360); got != want || c.Whole() != display.R(0, 0, 720, 1280) {
		t.Errorf("it lies at %v, want %v; afterwards the canvas is %v", got, want, c.Whole())
	}
}
