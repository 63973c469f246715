package scenery_test

import (
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek"
	"marquee/games/scenery"
	"marquee/games/trax"
	"marquee/internal/testenv"
)

func TestABreezeSlowsToAStopAndGoesOnFromThere(t *testing.T) {
	var breeze scenery.Breeze
	for range 2 {
		breeze.Stir()
		from, pace := breeze.Seconds, games.Seconds(1)
		for range scenery.BreezeTicks {
			before := breeze.Seconds
			breeze.Update()
			step := breeze.Seconds - before
			if step < 0 || step > pace+1e-6 {
				t.Fatalf("a step of %v follows one of %v", step, pace)
			}
			pace = step
		}
		if pace != 0 || breeze.Seconds < from+2 {
			t.Errorf("it went from %v to %v, and its last step was %v", from, breeze.Seconds, pace)
		}
	}
}

// The clip does not cut an Oval, so the pictures that are made of them must keep to their boxes by themselves.
func TestPostersAndLogosKeepToABoxOfAnyShapeAndAllocateNothing(t *testing.T) {
	canvas := display.NewCanvas(1)
	for name, picture := range map[string]games.Illustration{
		"Pixeek's poster": pixeek.Game.Poster, "Pixeek's logo": pixeek.Game.Logo.Titled("Pixeek"),
		"Trax's poster": trax.Game.Poster, "Trax's logo": trax.Game.Logo.Titled("Trax"),
	} {
		for _, size := range []display.Vec{{X: 200, Y: 400}, {X: 200, Y: 200}, {X: 400, Y: 460}, {X: 640, Y: 480}, {X: 1100, Y: 600}, {X: 600, Y: 200}} {
			box, beyond := display.Around(canvas.Whole().Centre(), size.X, size.Y), float32(0)
			allocations := testenv.Allocations(1, func() {
				for seconds := float32(0); seconds < 60; seconds += 0.61 {
					canvas.Begin(1)
					picture(canvas, box, seconds)
					canvas.Patches(func(display.Patch) {})
					for _, vertex := range canvas.Batch(display.Back).Vertices {
						beyond = max(beyond, vertex.At.Sub(box.Nearest(vertex.At)).Length())
					}
				}
			})
			if beyond > 2 || allocations > 0 {
				t.Errorf("%s in %v reaches %.1f units beyond it, and allocates %v times", name, size, beyond, allocations)
			}
		}
	}
}
