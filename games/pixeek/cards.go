package pixeek

import (
	"math"

	"marquee/display"
)

// drawBoard draws a table's cards, and what points at them.
func (v *view) drawBoard(c *display.Canvas, t *table) {
	defer c.Restore(c.Save())
	if t.camera != nil {
		c.Clip(t.area)
	}
	c.Move(v.effects.shakes[t.seat].Offset())
	if v.waits(t) {
		c.Fade(0.35)
	}
	for cell, inside := range t.board.Inside {
		if box := t.box(cell); inside && box.Overlaps(t.area) {
			v.drawCard(c, t, cell, box)
		}
	}
	if t.faceUp == 0 || v.game.Rest > 0 && v.game.Rest < leavingTicks {
		return
	}
	c.On(display.Front)
	v.drawHints(c, t)
	if v.showsCursor(t) {
		box, colour := t.boxAt(t.glide), v.colourOf(t)
		c.Mark("focus", t.cursor, box)
		c.Outline(box.Inset(-12), t.pitch/4, 18, ink) // dark and light, to show on cards and on any sky
		c.Outline(box.Inset(-8), t.pitch/4-4, 10, colour)
	}
}

// leavingTicks is the end of a rest, in which the old board shrinks away.
const leavingTicks = flipTicks + waveTicks

func (v *view) drawCard(c *display.Canvas, t *table, cell int, box display.Rect) {
	place, card := t.spot(cell), t.cards[cell]
	delay := int((place.X + place.Y) * waveTicks / float32(t.grid.size.X+t.grid.size.Y))
	size := display.EaseBack(share(t.age-delay, flipTicks))
	if v.game.Rest > 0 {
		size = 1 - display.EaseInOut(share(leavingTicks-int(v.game.Rest)-delay, flipTicks))
	}
	if size <= 0.01 {
		return
	}
	if card.wrong > 0 && !v.stage.Calm {
		box.X += 7 * share(card.wrong, wrongTicks) * display.Sin(float32(card.wrong)*0.9)
	}
	box = box.Scaled(size)
	flip := share(t.faceUp-delay, flipTicks)
	width := display.Abs(2*flip - 1)
	face := narrowed(box.Scaled(cardShare), width)
	emptied := ink.Fade(0.3).Mix(accent, 0.8*share(card.found, popTicks+flightTicks))
	switch {
	case flip < 0.5:
		c.Sprite(cardFor(t.pitch), face, 0, cardBack)
		c.Sprite(lens, narrowed(box.Scaled(0.5), width), 0, accent)
	case !t.board.Cells[cell].Active:
		c.Sprite(cardFor(t.pitch), face, 0, emptied)
		c.Sprite(display.CheckIcon, narrowed(box.Scaled(0.42), width), 0, display.White.Fade(0.6))
	default:
		if card.refill > 0 {
			c.Sprite(cardFor(t.pitch), face, 0, emptied)
		}
		tint := display.White
		if v.sinceEnd > 0 && !t.board.Wants(cell) { // so that what was missed stands out
			tint = tint.Mix(cardBack, 0.65*share(v.sinceEnd, flipTicks))
		}
		v.drawFace(c, t.slots[cell], face.Scaled(display.EaseBack(1-share(card.refill, flipTicks))), 0, tint)
		v.markPicture(c, t, cell)
		drawMistake(c, face, card.wrong)
	}
}

// markPicture leaves two marks: "card", and then what it shows.
func (v *view) markPicture(c *display.Canvas, t *table, cell int) {
	box := t.box(cell)
	if t.area.Contains(box.Centre()) {
		c.Mark("card", cell, box)
		c.Mark(v.word(t.board.Cells[cell].Picture), cell, box)
	}
}

func narrowed(box display.Rect, by float32) display.Rect {
	return display.Around(box.Centre(), box.W*by, box.H)
}

// drawFace keeps a card that is at rest on whole pixels, where its picture is sharpest.
func (v *view) drawFace(c *display.Canvas, place *slot, box display.Rect, angle float32, tint display.Color) {
	switch scale, side := c.Scale(), float32(place.source.Dx()); {
	case place.state == unpainted || box.W < 1:
	case place.state == pictureless:
		v.drawStandIn(c, place, box)
	case box.W == box.H && box.W*scale >= side && box.W*scale < side+1:
		whole := func(units float32) float32 { return float32(math.Round(float64(units*scale))) / scale }
		c.Picture(place.source, display.R(whole(box.X), whole(box.Y), side/scale, side/scale), angle, tint)
	default:
		c.Picture(place.source, box, angle, tint)
	}
}

// drawStandIn writes a picture's word, so that a save or a replay outlives the pictures on the card.
func (v *view) drawStandIn(c *display.Canvas, place *slot, box display.Rect) {
	defer c.Restore(c.Save())
	c.Sprite(cardFor(box.H), box, 0, cardColour)
	sheet := display.R(0, 0, 170, 170)
	c.Fit(sheet, box)
	c.Text(v.word(place.picture), sheet.Inset(10), display.Style{Size: 36, Color: ink, Wrap: true})
}

func drawMistake(c *display.Canvas, face display.Rect, ticksLeft int) {
	if ticksLeft == 0 {
		return
	}
	defer c.Restore(c.Save())
	c.On(display.Front)
	c.Sprite(cardFor(face.H), face, 0, display.Red.Fade(0.45*share(ticksLeft, wrongTicks)))
	c.Fade(3 * share(ticksLeft, wrongTicks))
	cross := face.Scaled(0.85 * display.EaseBack(share(wrongTicks-ticksLeft, 8)))
	c.Sprite(display.CrossIcon, cross.Scaled(1.1).Moved(display.V(0, 2)), 0, ink)
	c.Sprite(display.CrossIcon, cross, 0, display.Red)
}

// drawHints points out the hinted cell, and once time is up, all that the player failed to find.
func (v *view) drawHints(c *display.Canvas, t *table) {
	pulse := display.Pulse(v.seconds(), 1.5)
	for cell := range t.board.Cells {
		if cell == t.hint || v.sinceEnd > 0 && t.board.Wants(cell) {
			// A ring, where the cursor is a square.
			centre := t.box(cell).Centre()
			radius := t.pitch * (0.58 + 0.08*pulse)
			c.Ring(centre, radius, 15, ink)
			c.Ring(centre, radius, 8, display.Green)
		}
	}
	if t.hint != noCell && t.camera != nil {
		drawPointer(c, t.area, t.box(t.hint).Centre(), pulse)
	}
}

// drawPointer shows, at the window's edge, the way to a point outside it.
func drawPointer(c *display.Canvas, window display.Rect, to display.Vec, pulse float32) {
	if window.Contains(to) {
		return
	}
	at := window.Inset(52).Nearest(to)
	way := to.Sub(at).Unit()
	at = at.Add(way.Scale(10 * pulse))
	c.Disc(at, 34, ink)
	c.Disc(at, 30, accent)
	c.SpriteAlong(display.RightIcon, at, display.V(44, 44), way, ink)
}
