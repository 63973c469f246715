package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules"
	"marquee/input"
)

// Control implements games.View.
func (v *view) Control(frame *input.Frame, in *games.Input) {
	if !v.controlled {
		v.controlled, v.pointed = true, [2]bool{frame.Device.Points(), frame.Device.Points()}
	}
	v.coach.control(frame)
	for i := range v.tables {
		v.point(&v.tables[i], frame, in)
	}
	v.secondPad = v.secondPad || frame.Pads[1].Pressed != 0
	switch {
	case v.game.SplitScreen:
		v.steer(&v.tables[0], frame.Pads[0], in)
		v.steer(&v.tables[1], frame.Pads[1], in)
	case v.game.Mode == rules.Timer && v.secondPad && !v.game.Online:
		v.steer(&v.tables[0], frame.Pads[v.game.Turn], in)
	default: // with one pad, two players pass it between them
		v.steer(&v.tables[0], frame.Pad(), in)
	}
}

// point counts a finger as it comes down, for speed; on a board that can be dragged, only as it lifts.
func (v *view) point(t *table, frame *input.Frame, in *games.Input) {
	if t.camera != nil {
		if at, tapped := t.camera.Control(frame, t.area); tapped {
			v.touchAt(t, at, in)
		}
		return
	}
	for _, pointer := range frame.Pointers {
		if pointer.Pressed {
			v.touchAt(t, display.Vec(pointer.Start), in)
		}
	}
}

func (v *view) touchAt(t *table, at display.Vec, in *games.Input) {
	cell := t.cellAt(at)
	if cell == noCell {
		return
	}
	v.pointed[t.seat], t.cursor = true, cell
	v.touch(t, cell, in)
}

func (v *view) steer(t *table, pad input.Pad, in *games.Input) {
	if pad.Repeated.Has(input.Directions) {
		v.pointed[t.seat] = false
		v.moveCursor(t, t.nextCell(pad.Repeated))
	} else if pad.Turn != 0 {
		v.pointed[t.seat] = false
		v.moveCursor(t, display.Along(t.box(t.cursor), pad.Turn, len(t.cards), func(cell int) (display.Rect, bool) {
			return t.box(cell), t.board.Inside[cell]
		}))
	}
	if pad.Pressed.Has(input.A) {
		if !v.pointed[t.seat] { // a cursor that is not shown picks nothing
			v.touch(t, t.cursor, in)
		}
		v.pointed[t.seat] = false
	}
}

func (v *view) moveCursor(t *table, next int) {
	if next == noCell {
		return
	}
	t.cursor = next
	v.stage.PlayAt(&stepCue, 0, t.box(next).Centre().X)
	t.reveal(next)
}

func (v *view) touch(t *table, cell int, in *games.Input) {
	if seat := v.seatAt(t); t.touchable(cell) && v.handOver == 0 && v.game.MayTouch(seat) && v.here(seat) {
		in.Add(v.game.TouchMove(seat, cell))
	}
}

func (v *view) showsCursor(t *table) bool {
	return !v.stage.Watching && !v.pointed[t.seat] && v.game.MayTouch(v.seatAt(t)) && v.here(v.seatAt(t))
}
