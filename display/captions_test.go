package display_test

import (
	"testing"

	"marquee/display"
)

func nothing(display.Rect) float32 { return 0 }

func TestCaptionsStayInTheirAreaAndNeverCoverEachOther(t *testing.T) {
	var captions display.Captions
	area := display.R(10, 80, 700, 500)
	for round := range 40 {
		captions.Clear(area)
		var placed []display.Rect
		for i := 20 * round; i < 20*(round+1); i++ {
			var box display.Rect
			wanted := display.Around(area.Inset(-50).At(display.Scatter(i, 0), display.Scatter(i, 1)), 60+700*display.Scatter(i, 2), 48)
			if !captions.Place(&box, wanted, nothing) {
				continue
			}
			inside := box.Intersect(area)
			if inside.W < wanted.W-1 || inside.H < wanted.H-1 {
				t.Fatalf("%v is placed at %v", wanted, box)
			}
			for _, other := range placed {
				if other.Overlaps(box) {
					t.Fatalf("%v covers %v", box, other)
				}
			}
			placed = append(placed, box)
		}
		if len(placed) < 7 {
			t.Errorf("round %d has room for only %d", round, len(placed))
		}
	}
}

func TestACaptionAvoidsThePlayAndThenStaysPut(t *testing.T) {
	var captions display.Captions
	var box display.Rect
	wanted := display.R(300, 300, 200, 40)
	captions.Clear(display.Whole)
	captions.Place(&box, wanted, func(box display.Rect) float32 {
		if box.Overlaps(wanted) {
			return 1000
		}
		return 0
	})
	first := box
	captions.Clear(display.Whole)
	captions.Place(&box, wanted, nothing)
	if first != wanted.Moved(display.V(0, -48)) || box != first {
		t.Errorf("it went to %v, and then to %v", first, box)
	}
}

func TestFloatersFromOnePlaceAreAllReadable(t *testing.T) {
	var floaters display.Floaters
	c := display.NewCanvas(1)
	c.Inspect()
	for tick := range 60 {
		if tick < 20 && tick%5 == 0 {
			floaters.Text(c.Whole().Centre(), "Wide paddle", display.Ink)
		}
		floaters.Update()
		c.Begin(1)
		floaters.Draw(c)
		marks := c.Marks()
		if tick == 30 && len(marks) != 4 {
			t.Errorf("%d of 4 are shown", len(marks))
		}
		for i, mark := range marks {
			for _, other := range marks[:i] {
				if mark.Box.Overlaps(other.Box) {
					t.Fatalf("in tick %d %v covers %v", tick, mark.Box, other.Box)
				}
			}
		}
	}
}

func TestAQuarterTurnKeepsPlacesAndDirectionsInStep(t *testing.T) {
	for turned, corner := range map[bool]display.Vec{false: {}, true: {X: 100}} {
		q, from, way := display.Quarter{Size: display.V(300, 100), Turned: turned}, display.V(250, 20), display.V(3, 4)
		if q.Point(display.Vec{}) != corner || !q.Bounds().Contains(q.Point(from)) || q.Point(from.Add(way)) != q.Point(from).Add(q.Way(way)) || q.WayBack(q.Way(way)) != way {
			t.Errorf("turned %t: %v goes to %v, and %v to %v", turned, from, q.Point(from), way, q.Way(way))
		}
	}
}
