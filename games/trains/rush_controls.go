package trains

import (
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
	"marquee/games/trains/rules/shift"
	"marquee/input"
)

// offerForks lets the stick reach those that have been built.
func (v *rushView) offerForks() {
	for _, fork := range v.yard.network.Forks {
		if fork.InUse(v.game.Open) && !slices.Contains(v.cursor.nodes, fork.Node) {
			v.cursor.nodes = append(v.cursor.nodes, fork.Node)
		}
	}
}

// Control acts as a finger comes down. The stick goes only to forks, so that it is quick, and B works the signal that matters most.
func (v *rushView) Control(frame *input.Frame, in *games.Input) {
	for _, pointer := range frame.Pointers {
		at := display.Vec(pointer.Start)
		if pointer.Pressed && v.layout.Field.Contains(at) && !v.layout.Pause.Contains(at) {
			v.touch(v.layout.onScreen.Back().Point(at), in)
		}
	}
	pad := frame.Pad()
	if v.cursor.moveFocus(v.yard.scene, pad) {
		v.stage.Play(cursorCue, 0)
	}
	if pad.Pressed.Has(input.A) {
		in.Add(games.Move{Kind: shift.Throw, A: int32(v.focusedFork())})
	}
	if pad.Pressed.Has(input.B) && v.signalForB() != level.None {
		in.Add(games.Move{Kind: shift.Wave, A: int32(v.signalForB())})
	}
}

func (v *rushView) focusedFork() int {
	return slices.IndexFunc(v.yard.network.Forks, func(fork network.Fork) bool { return fork.Node == v.cursor.nodes[v.cursor.focus] })
}

// touch works the nearest control in reach. Every mouth and place of the tunnel moves its far end.
func (v *rushView) touch(at display.Vec, in *games.Input) {
	y := v.yard
	var move games.Move
	reach, found := fingerReach/y.zoom, false
	try := func(place display.Vec, kind int32, id int) {
		distance := place.Sub(at).Length()
		if distance <= reach {
			move, reach, found = games.Move{Kind: kind, A: int32(id)}, distance, true
		}
	}
	for id, fork := range y.network.Forks {
		for _, node := range [...]int{fork.Node, fork.Far[0], fork.Far[1]} {
			if node != level.None && fork.InUse(v.game.Open) {
				try(y.sites[node].at, shift.Throw, id)
			}
		}
	}
	for id := range v.game.Worked.All() {
		try(y.masts[id].at, shift.Wave, id)
	}
	if !found { // the lamps beside a signal take a touch that nothing else wants
		for id := range v.game.Worked.All() {
			try(y.masts[id].foot(), shift.Wave, id)
		}
	}
	if found {
		in.Add(move)
	}
}

// remedy returns the signal that would prevent a coming crash, or None.
func (v *rushView) remedy() int {
	for _, danger := range v.dangers {
		signal, _ := v.game.Remedy(danger)
		if signal != level.None {
			return signal
		}
	}
	return level.None
}

// signalForB is the remedy, or else a signal that is red, or else the one that a train comes to next; or None.
func (v *rushView) signalForB() int {
	signal, soonest := v.remedy(), int32(shift.Foresight)
	if signal != level.None {
		return signal
	}
	for id := range v.game.Worked.All() {
		train, ticks := v.game.Approaching(id)
		if v.game.Signals[id].Red {
			return id
		}
		if train != level.None && ticks < soonest {
			signal, soonest = id, ticks
		}
	}
	return signal
}
