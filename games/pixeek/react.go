package pixeek

import (
	"fmt"

	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules"
)

// react answers an event with picture, sound and vibration.
func (v *view) react(event games.Event) {
	if v.game.Mode == rules.Fight && !v.here(int(event.Seat)) { // it happened on a board that is not shown
		return
	}
	t := v.tableOf(event.Seat)
	v.breeze.Stir()
	switch event.Kind {
	case rules.Found:
		v.found(t, int(event.A), event.B)
	case rules.Missed:
		v.missed(t, int(event.A), event.B)
	case rules.ComboFell:
		v.stage.PlayAt(&coolCue, games.Major.Semitones(heat(v.game.Players[event.Seat].Combo)), t.area.Centre().X)
	case rules.Cleared:
		v.cleared(t, event.B)
	case rules.Multiplied:
		v.stage.Summary = v.stage.Text("result.multiplied", "Points", v.game.Players[0].Score/int64(event.B), "Seconds", event.B)
		v.effects.announce(t, v.stage.Text("all.found"), v.stage.Summary, display.Green)
	case rules.TimedOut:
		v.stage.Play(&timeUpCue, 0)
		v.effects.announce(t, v.stage.Text("time.up"), "", display.Red)
		v.shake(t, 10)
	case rules.NextBoard:
		v.showBoards()
		v.stage.Play(&dealCue, 0)
	}
}

func (v *view) found(t *table, cell int, points int32) {
	heat, box, place := heat(points), t.box(cell), t.slots[cell]
	cue := &findCue
	if heat >= hotHeat {
		cue = &hotFindCue
		v.shake(t, float32(heat-1))
	}
	v.stage.PlayAt(cue, games.Major.Semitones(heat), t.area.Nearest(box.Centre()).X) // so that a streak plays a tune
	if v.stage.Watching {
		t.reveal(cell)
	}
	box = display.Around(t.area.Nearest(box.Centre()), box.W, box.H)
	v.effects.celebrate(t, place, box, points)
	if gain, _ := v.game.Stakes(); gain > 0 {
		v.effects.noteSeconds(v.clockPlace(v.seatAt(t)), v.effects.gainText, display.Green)
	}
	t.notice(cell, 1)
	v.coach.found(place.picture)

	t.cards[cell] = card{found: popTicks + flightTicks}
	t.hint, v.sinceFind = noCell, 0
	if v.game.Refills() {
		t.cards[cell].refill = refillTicks
		v.painter.replace(cell, t.board.Cells[cell])
	}
	if v.game.Mode == rules.Timer {
		v.handOver = handOverTicks
	}
}

// missed also names what was touched, so that a mistake teaches the picture.
func (v *view) missed(t *table, cell int, pointsLost int32) {
	v.stage.PlayAt(&missCue, 0, t.area.Nearest(t.box(cell).Centre()).X)
	t.notice(cell, -1)
	v.shake(t, 5)
	t.cards[cell].wrong = wrongTicks
	v.effects.name(t, t.box(cell), v.word(t.board.Cells[cell].Picture))
	if pointsLost > 0 {
		v.effects.losses[t.seat] = loss{tag{"", v.scorePlace(t.player), alarm, tagTicks}, pointsLost}
	}
	if _, cost := v.game.Stakes(); cost > 0 {
		v.effects.noteSeconds(v.clockPlace(v.seatAt(t)), v.effects.costText, alarm)
	}
}

func (v *view) cleared(t *table, bonus int32) {
	v.stage.PlayAt(&clearCue, 0, t.area.Centre().X)
	v.effects.throwConfetti(t.area)
	title, line := v.stage.Text("all.found"), ""
	if len(v.game.Boards) > 1 {
		title = v.stage.Text("board.cleared", "Board", v.game.Current+1, "Boards", len(v.game.Boards))
	}
	if bonus > 0 && v.game.Mode == rules.Fight {
		line = v.stage.Text("duel.first", "Points", bonus)
	} else if bonus > 0 {
		line = v.stage.Text("board.bonus", "Points", bonus)
	}
	v.effects.announce(t, title, line, display.Green)
}

// end leaves the results their line about the time.
func (v *view) end() {
	v.coach.leave()
	clock := func(seconds int) string { return string(display.AppendClock(nil, seconds)) }
	switch {
	case v.stage.Summary != "":
	case v.game.Mode == rules.Time:
		v.stage.Summary = v.stage.Text("result.left", "Time", clock(v.game.Seconds(0)))
	case v.game.Mode == rules.Timer:
		both := fmt.Sprintf("%s %s · %s %s", v.names[0], clock(v.game.Seconds(0)), v.names[1], clock(v.game.Seconds(1)))
		v.stage.Summary = v.stage.Text("result.left", "Time", both)
	case v.game.Mode == rules.Fight:
		v.stage.Summary = v.stage.Text("result.used", "Time", clock(v.game.Ticks/second))
	default:
		v.stage.Summary = v.stage.Text("result.used", "Time", clock(v.game.Seconds(0)))
	}
}

func (v *view) shake(t *table, reach float32) { v.stage.Shake(&v.effects.shakes[t.seat], reach) }
