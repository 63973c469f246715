package wash

import (
	"testing"

	"marquee/display"
)

func TestAWashCoversItsBoxOnceAndNothingElse(t *testing.T) {
	canvas := display.NewCanvas(1)
	for i := range 50 {
		box := display.R(40, 30, 20+1200*display.Scatter(i, 0), 20+600*display.Scatter(i, 1))
		from := display.V(display.Scatter(i, 2)-0.5, display.Scatter(i, 3)-0.5).Scale(5000)
		canvas.Begin(1)
		Draw(canvas, box, from, 10+100*display.Scatter(i, 4), func(display.Vec) display.Color { return display.Red })
		batch, area := canvas.Batch(display.Back), float32(0)
		for n := 0; n < len(batch.Indices); n += 3 {
			a, b, c := batch.Vertices[batch.Indices[n]].At, batch.Vertices[batch.Indices[n+1]].At, batch.Vertices[batch.Indices[n+2]].At
			area += display.Abs(b.Sub(a).Normal().Dot(c.Sub(a))) / 2
			outer := box.Inset(-0.01)
			if !outer.Contains(a) || !outer.Contains(b) || !outer.Contains(c) {
				t.Fatalf("a triangle at %v leaves %v", a, box)
			}
		}
		if display.Abs(area/(box.W*box.H)-1) > 0.001 {
			t.Errorf("%v is covered with an area of %v", box, area)
		}
	}
}

func TestNoiseIsSmoothAndUsesItsRange(t *testing.T) {
	low, high, last := float32(1), float32(0), Noise(display.V(-20, -14), 3)
	for along := float32(-20); along < 20; along += 0.01 {
		value := Noise(display.V(along, 0.7*along), 3)
		if display.Abs(value-last) > 0.03 {
			t.Fatalf("at %v it jumps from %v to %v", along, last, value)
		}
		low, high, last = min(low, value), max(high, value), value
	}
	if low < 0 || low > 0.2 || high < 0.8 || high > 1 {
		t.Errorf("it runs from %v to %v", low, high)
	}
}
