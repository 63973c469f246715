package display_test

import (
	"testing"

	"marquee/display"
)

func TestABackdropIsFreeOnlyWhenItCanStandForTheWholeScreen(t *testing.T) {
	for name, before := range map[string]func(*display.Canvas){
		"first":   func(*display.Canvas) {},
		"moved":   func(c *display.Canvas) { c.Move(display.V(10, 0)) },
		"faded":   func(c *display.Canvas) { c.Fade(0.5) },
		"covered": func(c *display.Canvas) { c.Fill(display.R(0, 0, 9, 9), display.Red) },
	} {
		c := display.NewCanvas(1)
		before(c)
		drawn := len(c.Batch(display.Back).Indices)
		c.Backdrop(display.Green)
		cleared, filled := c.ClearColor() == display.Green, len(c.Batch(display.Back).Indices) > drawn
		if cleared != (name == "first") || filled == cleared {
			t.Errorf("%s: cleared %v, filled %v", name, cleared, filled)
		}
	}
}
