package display_test

import (
	"testing"

	"marquee/display"
	"marquee/input"
)

// A wide button over a row of three, of which the middle one is disabled.
func newMenu(chosen *[]int) *display.Menu {
	menu := &display.Menu{}
	for i, box := range []display.Rect{display.R(0, 0, 300, 80), display.R(0, 100, 90, 80), display.R(105, 100, 90, 80), display.R(210, 100, 90, 80)} {
		menu.Buttons = append(menu.Buttons, display.Button{Box: box, Disabled: i == 2, Action: func() { *chosen = append(*chosen, i) }})
	}
	return menu
}

func TestTheStickStepsOverADisabledButtonAndStopsAtTheEdge(t *testing.T) {
	var chosen []int
	menu := newMenu(&chosen)
	for i, step := range []struct {
		push  input.Button
		focus int
	}{{input.Right, 0}, {input.Down, 1}, {input.Right, 3}, {input.Right, 3}, {input.Down, 3}, {input.Up, 0}} {
		menu.Update(&input.Frame{Pads: [2]input.Pad{1: {Repeated: step.push}}})
		if menu.Focus != step.focus {
			t.Fatalf("step %d: the focus is on %d, want %d", i, menu.Focus, step.focus)
		}
	}
	menu.Update(&input.Frame{Pads: [2]input.Pad{{Pressed: input.A}}})
	if len(chosen) != 1 || chosen[0] != 0 {
		t.Errorf("A chose %v", chosen)
	}
}

func TestATouchChoosesOnlyWhereItBothBeganAndEnded(t *testing.T) {
	var chosen []int
	menu := newMenu(&chosen)
	for _, xs := range [][2]float32{{10, 250}, {150, 150}, {220, 290}} {
		lifted := input.Pointer{Start: input.Point{X: xs[0], Y: 140}, At: input.Point{X: xs[1], Y: 140}, Released: true}
		menu.Update(&input.Frame{Pointers: []input.Pointer{lifted}})
	}
	if len(chosen) != 1 || chosen[0] != 3 {
		t.Errorf("chose %v", chosen)
	}
}

func TestTheStickKeepsToItsRowThoughTheRowAboveHasANearerButton(t *testing.T) {
	menu := display.Menu{Buttons: []display.Button{
		{Box: display.R(944, 108, 276, 82)}, {Box: display.R(768, 16, 220, 74)}, {Box: display.R(657, 108, 276, 82)},
	}}
	menu.Update(&input.Frame{Pads: [2]input.Pad{{Repeated: input.Left}}})
	if menu.Focus != 2 {
		t.Errorf("the focus went to %d", menu.Focus)
	}
}
