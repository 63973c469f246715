package input_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"marquee/input"
)

func down(button input.Button) input.Event {
	return input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: button}
}

func up(button input.Button) input.Event {
	return input.Event{Kind: input.ButtonUp, Device: input.Buttons, Button: button}
}

func finger(kind input.Kind, id int64, x float32) input.Event {
	return input.Event{Kind: kind, Source: id, At: input.Point{X: x, Y: 100}}
}

func next(queue *input.Queue, events ...input.Event) *input.Frame {
	for _, event := range events {
		queue.Push(event)
	}
	return queue.Next()
}

func TestAPressShorterThanATickIsHeldForOne(t *testing.T) {
	var queue input.Queue
	if pad := next(&queue, down(input.A), up(input.A)).Pad(); pad.Held != input.A || pad.Pressed != input.A {
		t.Errorf("the first tick has %+v", pad)
	}
	if pad := next(&queue).Pad(); pad != (input.Pad{}) {
		t.Errorf("the second tick has %+v", pad)
	}
}

func TestQuickPressesKeepTheirOrderAndCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		presses := rapid.SliceOf(rapid.SampledFrom([]input.Button{input.Up, input.Left, input.A, input.B})).Draw(t, "presses")
		var queue input.Queue
		for _, button := range presses {
			queue.Push(down(button))
			queue.Push(up(button))
		}
		var got []input.Button
		for pad := queue.Next().Pad(); pad.Pressed != 0; pad = queue.Next().Pad() {
			got = append(got, pad.Pressed)
		}
		if !slices.Equal(got, presses) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestTypingSharesNoTickWithATapOrAPress(t *testing.T) {
	var queue input.Queue
	letter := input.Event{Kind: input.Typed, Rune: 'o'}
	tap := next(&queue, finger(input.PointerDown, 1, 5), finger(input.PointerUp, 1, 5), letter, letter, down(input.A))
	if len(tap.Pointers) != 1 || len(tap.Typed) != 0 {
		t.Errorf("the first tick has %+v", tap)
	}
	if typing := next(&queue); string(typing.Typed) != "oo" || typing.Pad().Pressed != 0 {
		t.Errorf("the second has %+v", typing)
	}
	if enter := next(&queue); enter.Pad().Pressed != input.A {
		t.Errorf("the third has %+v", enter)
	}
}

func TestAButtonIsHeldUntilEverySourceLetsGo(t *testing.T) {
	var queue input.Queue
	key := input.Event{Kind: input.ButtonDown, Device: input.Keyboard, Source: 7, Button: input.Left}
	next(&queue, down(input.Left))
	if pad := next(&queue, key, up(input.Left)).Pad(); pad.Held != input.Left || pad.Pressed != 0 {
		t.Errorf("with one source left: %+v", pad)
	}
	key.Kind = input.ButtonUp
	if pad := next(&queue, key).Pad(); pad.Held != 0 {
		t.Errorf("with none: %+v", pad)
	}
}

func TestAHeldDirectionRepeatsAndAHeldButtonDoesNot(t *testing.T) {
	var queue input.Queue
	queue.Push(down(input.Right))
	queue.Push(down(input.A))
	var rights, as []int
	for tick := range 35 {
		repeated := queue.Next().Pad().Repeated
		if repeated.Has(input.Right) {
			rights = append(rights, tick)
		}
		if repeated.Has(input.A) {
			as = append(as, tick)
		}
	}
	if !slices.Equal(rights, []int{0, 20, 26, 32}) || !slices.Equal(as, []int{0}) {
		t.Errorf("Right at %v, A at %v", rights, as)
	}
}

func TestADragThatComesBackIsNoTap(t *testing.T) {
	var queue input.Queue
	next(&queue, finger(input.PointerDown, 1, 100), finger(input.PointerDown, 2, 500))
	if moved := next(&queue, finger(input.PointerMove, 1, 130), finger(input.PointerMove, 1, 160)).Pointers[0]; moved.Delta.X != 60 || moved.Pressed {
		t.Errorf("the moving finger is %+v", moved)
	}
	lifted := next(&queue, finger(input.PointerUp, 1, 100), finger(input.PointerUp, 2, 508)).Pointers
	if len(lifted) != 2 || lifted[0].Tapped() || !lifted[1].Tapped() {
		t.Errorf("the lifted fingers are %+v", lifted)
	}
	if left := next(&queue).Pointers; len(left) != 0 {
		t.Errorf("%+v stayed", left)
	}
}

func TestLosingFocusLetsGoOfKeysAndTapsNothing(t *testing.T) {
	var queue input.Queue
	next(&queue, input.Event{Kind: input.ButtonDown, Device: input.Keyboard, Button: input.Up}, down(input.B), finger(input.PointerDown, 1, 5))
	if frame := next(&queue, input.Event{Kind: input.FocusLost}); !frame.FocusLost || frame.Pointers[0].Tapped() {
		t.Errorf("got %+v", frame)
	}
	if frame := next(&queue); frame.Pad().Held != input.B || len(frame.Pointers) != 0 {
		t.Errorf("afterwards: %+v", frame)
	}
}

func TestAFloodLeavesNoButtonOrStickStuck(t *testing.T) {
	var queue input.Queue
	queue.Push(down(input.A))
	queue.Push(input.Event{Kind: input.MoveStick, At: input.Point{X: 1}})
	for range 100_000 {
		queue.Push(finger(input.PointerMove, 1, 5))
	}
	next(&queue, up(input.A), input.Event{Kind: input.MoveStick})
	if pad := next(&queue).Pad(); pad != (input.Pad{}) {
		t.Errorf("%+v is stuck", pad)
	}
}
