package pixeek

import (
	"marquee/display"
	"marquee/games/pixeek/rules"
)

const (
	narrowScreen = 1100 // under this width, what stood in one row takes two
	turnRow      = 44   // the second row of a narrow head
	tableGap     = 18
)

// layOut divides the screen between the head, the boards and their word bars.
func (v *view) layOut() {
	v.layout = v.stage.Layout
	field := v.layout.Field
	if v.game.Seats == 2 {
		v.head = layHead(v.layout, v.game.Mode == rules.Timer)
		_, field = v.layout.Screen.CutTop(v.head.box.H)
	}
	for seat := range v.tables {
		t, gap := &v.tables[seat], float32(8)
		room := field.Column(seat, len(v.tables), tableGap)
		if v.game.SplitScreen {
			gap = 5
		}
		if v.stacked() {
			room, gap = field.Row(seat, len(v.tables), 0), 3
		}
		t.scene = t.words.layOut(room, gap)
		t.area, t.leftHanded = t.scene, v.layout.LeftHanded != (seat == 1)
	}
	v.tables[0].area.H -= v.coach.room * v.coach.height()
	v.stage.HintAt = display.V(field.Centre().X, v.tables[len(v.tables)-1].area.Bottom()-60)
}

// stacked reports whether a duel's boards lie one above the other, since half the width would not hold two words.
func (v *view) stacked() bool {
	return v.game.SplitScreen && wordsInARow((v.layout.Screen.W-tableGap)/2) < 2
}

// followScreen lays everything out again when the screen has changed its shape, or the player their hand.
func (v *view) followScreen() {
	if v.layout == v.stage.Layout {
		return
	}
	v.layOut()
	for seat := range v.tables {
		t := &v.tables[seat]
		t.arrange()
		t.reveal(t.cursor)
		v.effects.banners[seat].band = t.clearestBand()
	}
	v.effects.dropTags()
}

// scorePlace is under a seat's score.
func (v *view) scorePlace(seat int) display.Vec {
	switch {
	case v.game.Seats == 1:
		return display.V(64, v.layout.Field.Y)
	case v.stacked():
		return v.tables[seat].area.At(0.05, 0)
	}
	return display.V(v.head.plates[seat].value.Centre().X, v.head.box.H)
}

// clockPlace is under a seat's clock, and clear of its score's place.
func (v *view) clockPlace(seat int) display.Vec {
	switch {
	case v.game.Seats == 2:
		return v.scorePlace(seat)
	case v.layout.Screen.W < narrowScreen:
		return display.V(160, v.layout.Field.Y)
	}
	return v.layout.Field.At(0.5, 0)
}
