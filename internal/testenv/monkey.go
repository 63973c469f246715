package testenv

import "marquee/input"

// RandomEvent returns something that a passer-by might do: a touch, a push of a stick
// or of a player's button, a key. below returns a random number under its argument.
func RandomEvent(below func(int) int) input.Event {
	buttons := [...]input.Button{input.Up, input.Down, input.Left, input.Right, input.A, input.A, input.B, input.Start, input.Back}
	lean := func() float32 { return float32(below(3)-1) * float32(below(101)) / 100 }
	switch pad := below(2); below(16) {
	case 0:
		return input.Event{Kind: input.MoveStick + input.Kind(below(2)), Device: input.Gamepad, Pad: pad, At: input.Point{X: lean(), Y: lean()}}
	case 1:
		return input.Event{Kind: input.Typed, Device: input.Keyboard, Rune: []rune("aZ 9é\bЖ<")[below(8)]}
	case 2, 3, 4, 5, 6, 7, 8:
		return input.Event{Kind: input.ButtonDown + input.Kind(below(2)), Device: input.Buttons, Pad: pad, Button: buttons[below(len(buttons))]}
	}
	at := input.Point{X: float32(below(1360) - 40), Y: float32(below(800) - 40)}
	return input.Event{Kind: input.PointerDown + input.Kind(below(3)), Source: int64(below(3)), At: at}
}
