package pixeek

import (
	"cmp"

	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules"
)

// head is the top bar of a game for two: a plate for each player, and the turn or the clock between them.
type head struct {
	box, middle display.Rect
	plates      [2]plate
}

type plate struct {
	box, name, combo, value display.Rect
}

const (
	widestName  = 272 // ten of the widest letters, at the smallest size
	valueWidth  = 84
	plateMargin = 12
)

func layHead(layout games.Layout, takingTurns bool) (h head) {
	const widestPlate, narrowGap = 520, 8
	h.box = display.R(0, 0, layout.Screen.W, display.Finger)
	row := display.R(6, 3, layout.Pause.X-6, display.Finger-6)
	middleWidth, comboWidth := float32(96), float32(78) // for the clock
	if takingTurns {
		middleWidth, comboWidth = 310, 0
	}
	width := min((row.W-middleWidth)/2, widestPlate)
	if width >= widestName+comboWidth+valueWidth+2*plateMargin {
		h.middle = row.Pad(width, 0)
		for seat := range h.plates {
			h.plates[seat] = plateOfOneLine(row.Column(seat, 2, h.middle.W), comboWidth)
		}
		return h
	}
	// Each name has a line of its own. The turn goes under the plates, and the clock between their second lines.
	h.middle, _ = display.Around(row.Centre(), middleWidth, row.H).CutBottom(38)
	if takingTurns {
		h.middle = display.Around(display.V(row.Centre().X, h.box.H+turnRow/2-2), middleWidth+40, turnRow)
		h.box.H += turnRow
	}
	for seat := range h.plates {
		p := &h.plates[seat]
		p.box = row.Column(seat, 2, narrowGap)
		p.name, p.value = p.box.Pad(plateMargin, 0).CutTop(30)
		if !takingTurns {
			p.value.X, p.value.W = p.value.X+float32(seat)*middleWidth/2, p.value.W-middleWidth/2
		}
		p.combo, p.value = p.value.CutLeft(comboWidth)
		p.combo = p.combo.Pad(0, 3)
		p.value, _ = p.value.CutRight(valueWidth)
	}
	return h
}

func plateOfOneLine(box display.Rect, comboWidth float32) plate {
	value, name := box.Pad(plateMargin, 0).CutRight(valueWidth)
	combo, name := name.CutRight(comboWidth)
	return plate{box, name, combo.Pad(2, 14), value}
}

func playerNames(stage *games.Stage) (names [2]string) {
	for seat := range names {
		names[seat] = cmp.Or(stage.Names[seat], stage.Text("player", "Number", seat+1))
	}
	return names
}

func (v *view) drawMatchHead(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	for seat := range v.head.plates {
		v.drawPlate(c, seat)
	}
	if v.game.Mode == rules.Timer {
		v.drawTurn(c)
		return
	}
	seat := 0
	if v.game.Players[0].Done {
		seat = 1
	}
	style := display.Style{Size: 36}
	if v.game.Players[1-seat].Done {
		style.Color = alarm
	}
	c.Round(v.head.middle, 14, ink)
	v.drawClock(c, seat, v.head.middle, style)
}

// drawClock beats in the last seconds, for those who neither hear the beeps nor see the red.
func (v *view) drawClock(c *display.Canvas, seat int, box display.Rect, style display.Style) {
	defer c.Restore(c.Save())
	if v.urgent(seat) {
		c.Zoom(box.Centre(), 1+0.22*share(int(v.game.TicksLeft(seat)%second), second))
	}
	c.Clock(v.game.Seconds(seat), box, style)
}

// drawPlate is filled with the seat's colour while it is that player's turn.
func (v *view) drawPlate(c *display.Canvas, seat int) {
	p, player, colour := &v.head.plates[seat], &v.game.Players[seat], seatColours[seat]
	fill, valueInk, nameInk := plateColour, display.Ink, colour
	if v.game.Mode == rules.Timer && int(v.game.Turn) == seat {
		fill, valueInk, nameInk = colour, ink, ink
		if v.urgent(seat) {
			fill = alarm
		}
	}
	c.Round(p.box, 16, fill)
	style := display.Style{Size: min(p.value.H, 42), Color: valueInk, Align: display.Right}
	if v.game.Mode == rules.Timer {
		v.drawClock(c, seat, p.value, style)
	} else {
		c.Number("", player.Score, p.value, style)
	}
	if heat := heat(player.Combo); heat > 0 && v.game.Mode == rules.Fight {
		c.Round(p.combo, 20, heatColours[heat])
		c.Text(badges[heat], p.combo, display.Style{Size: 28, Color: ink})
	}
	if v.stacked() { // whose board is the upper one
		c.Sprite(display.RightIcon, display.Around(p.combo.At(1.35, 0.5), 32, 32), display.Turn*(float32(seat)/2-0.25), colour)
	}
	c.Text(v.names[seat], p.name, display.Style{Size: min(p.name.H-4, 32), Color: nameInk, Align: display.Left})
}

// drawTurn points at the plate of the player on turn, with a nudge as the turn passes.
func (v *view) drawTurn(c *display.Canvas) {
	seat, between := v.game.Turn, v.head.middle
	whose := "your.turn"
	if !v.here(int(seat)) {
		whose = "their.turn"
	}
	c.Text(v.stage.Text(whose), between.Pad(60, 0), display.Style{Size: 32, Color: seatColours[seat]})
	icon, at := display.LeftIcon, display.V(between.X+36-24*display.Pulse(share(v.handOver, handOverTicks), 1), between.Centre().Y)
	if seat == 1 {
		icon, at.X = display.RightIcon, between.Right()-(at.X-between.X)
	}
	c.Mark("turn", int(seat), v.head.plates[seat].box)
	c.Sprite(icon, display.Around(at, 44, 44), 0, seatColours[seat])
}

// waits reports whether a table's player is done, and the other is not.
func (v *view) waits(t *table) bool { return v.game.Players[t.player].Done && !v.over() }
