package bricks

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/rules/worlds"
	"marquee/input"
)

// Control gives one player every control. Of two, each has a pad and the fingers that come down on their
// half of the screen; a spinner or trackball is the first's, and the mouse the second's.
func (v *rushView) Control(frame *input.Frame, in *games.Input) {
	const easySpeed = 8 // units a tick; beyond it a stick keeps up with the ball, as a finger would
	last, haste := len(v.game.Paddles)-1, display.Clamp(v.game.Speed().Float()/easySpeed-1, 0, 1)
	for seat, paddle := range v.game.Paddles {
		hand := hand{pad: frame.Pad(), area: v.stage.Screen, spinner: seat == 0, mouse: seat == last, haste: haste}
		if last > 0 {
			hand.pad, hand.area = frame.Pads[seat], hand.area.Column(seat, 2, 0)
		}
		in.Axes[seat][0] = v.steering[seat].shift(frame, hand, v.field, paddle.X)
		if hand.pad.Pressed.Has(input.A) {
			in.Add(games.Move{Seat: int32(seat), Kind: worlds.Fire})
		}
	}
	for _, pointer := range frame.Pointers {
		if move, made := v.moveOf(pointer); made {
			in.Add(move)
		}
	}
}

// moveOf fires at a tap anywhere. The meteor's button and the mouse do not wait for the release.
func (v *rushView) moveOf(pointer input.Pointer) (move games.Move, made bool) {
	start := display.Vec(pointer.Start)
	made = pointer.Tapped()
	if pointer.Mouse || v.hud.meteor.Contains(start) {
		made = pointer.Pressed
	}
	for place := range v.game.Offer {
		if v.game.Phase == worlds.Choosing && v.field.Box(perkCard(place)).Contains(start) {
			return games.Move{Kind: worlds.Choose, A: int32(place)}, made
		}
	}
	if len(v.game.Paddles) > 1 && start.X > v.stage.Screen.W/2 {
		move.Seat = 1
	}
	move.Kind = worlds.Fire
	return move, made
}
