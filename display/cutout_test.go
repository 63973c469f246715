package display_test

import (
	"testing"

	"marquee/display"
)

func TestASpriteCoversOnlyItsInkHoweverItIsTurned(t *testing.T) {
	sprite := display.Stencil(100, 60, func(p display.Vec) float32 { return display.ToBox(p, display.R(10, -20, 30, 10), 0) })
	centre := display.V(200, 200)
	for want, draw := range map[display.Rect]func(*display.Canvas){
		display.R(218, 158, 64, 24): func(c *display.Canvas) { c.Stamp(sprite, centre, 2, display.Ink) },
		display.R(209, 209, 12, 32): func(c *display.Canvas) {
			c.Sprite(sprite, display.Around(centre, 100, 60), display.Turn/4, display.Ink)
		},
		display.R(159, 179, 32, 12): func(c *display.Canvas) {
			c.SpriteAlong(sprite, centre, display.V(-100, 60), display.V(1, 0), display.Ink)
		},
	} {
		c := display.NewCanvas(1)
		draw(c)
		corners := c.Batch(display.Back).Vertices
		middle, across := corners[0].At.Lerp(corners[2].At, 0.5), corners[2].At.Sub(corners[0].At)
		if middle.Sub(want.Centre()).Length()+display.V(display.Abs(across.X)-want.W, display.Abs(across.Y)-want.H).Length() > 0.01 {
			t.Errorf("the quad is %v, want %v", corners, want)
		}
	}
}
