package e2e

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/input"
)

// moving lists the screens that are no still menus: games, replays, the home screen, and those that count something down.
var moving = []string{"carousel", "play", "attract", "watch", "waiting", "owner.map.second", "owner.preset.keep"}

func vertices(r *rig.Rig) (all []display.Vertex) {
	r.Marks()
	for layer := display.Back; layer <= display.Front; layer++ {
		all = append(all, r.Canvas.Batch(layer).Vertices...)
	}
	return all
}

// repaints counts the ticks of the next second whose picture would have to be presented.
func repaints(r *rig.Rig) (count int) {
	shown := vertices(r)
	for range oneSecond {
		r.Tick(1)
		if now := vertices(r); !slices.Equal(now, shown) {
			shown, count = now, count+1
		}
	}
	return count
}

// mustRest fails the test if a menu's picture still changes six seconds after the last input.
func mustRest(t *testing.T, r *rig.Rig) {
	t.Helper()
	if slices.Contains(moving, r.Scene()) {
		return
	}
	r.Tick(6 * oneSecond)
	if count := repaints(r); count > 0 {
		t.Errorf("left alone, %s repaints %d times a second", r.Scene(), count)
	}
}

func TestTheHomeScreenNeverStandsStillButTheTillComesToRest(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: twoCoinsAGame})
	r.Tick(30 * oneSecond)
	if repaints(r) == 0 {
		t.Error("the home screen stands still")
	}
	r.Press(input.A)
	r.WaitFor("till", 1)
	mustRest(t, r)
}

// filled counts the screens that a frame's triangles cover, and those with no texture as the third that they cost.
func filled(r *rig.Rig) (screens float32) {
	r.Marks()
	whole := r.Canvas.Whole().Size().Scale(r.Canvas.Scale())
	for layer := display.Back; layer <= display.Front; layer++ {
		batch, plain := r.Canvas.Batch(layer), 0
		if layer == display.Back {
			plain = r.Canvas.Plain()
		}
		for i := 0; i < len(batch.Indices); i += 3 {
			a, b, c := batch.Vertices[batch.Indices[i]].At, batch.Vertices[batch.Indices[i+1]].At, batch.Vertices[batch.Indices[i+2]].At
			share := display.Abs(b.Sub(a).Normal().Dot(c.Sub(a))) / 2 / (whole.X * whole.Y)
			if i < plain {
				share /= 3
			}
			screens += share
		}
	}
	return screens
}

// Fill rate is what a Pi lacks, and the first frame is what a start is timed by.
func TestTheFirstFrameIsTheWholeHomeScreenAndIsLittleOverdrawn(t *testing.T) {
	const mostASecond, frames = 69, 30 // screens
	r := rig.Start(t, rig.Options{})
	sign, screens := r.Find("MARQUEE"), filled(r)
	t.Logf("it fills %.2f screens", screens)
	if screens*frames > mostASecond {
		t.Error("that is too much")
	}
	r.Tick(oneSecond)
	if r.Find("MARQUEE") != sign {
		t.Error("the first frame was still sliding in")
	}
}

func BenchmarkHomeDrawList(b *testing.B) {
	r := rig.Start(b, rig.Options{})
	r.Tick(7 * oneSecond)
	r.Canvas = display.NewCanvas(1) // which keeps no marks
	for b.Loop() {
		r.Draw(1)
	}
}

// BenchmarkHomeFirstDrawList also paints every glyph and sprite.
func BenchmarkHomeFirstDrawList(b *testing.B) {
	r := rig.Start(b, rig.Options{})
	for b.Loop() {
		r.Canvas.Repaint()
		r.Draw(1)
	}
}
