package bricks

import (
	"marquee/display"
	"marquee/games/bricks/rules"
)

var (
	wallField = display.R(0, 0, rules.FieldWidth.Float(), rules.FieldHeight.Float())

	// bannerArea lies between the wall and the paddle, in the field's units.
	bannerArea = display.R(0, 400, wallField.W, 116)
)

// panels is where the figures of a game of walls lie round its field.
type panels struct {
	wall, left, bonus display.Rect
	meter, timers     display.Rect
	names             display.Rect
}

func (v *view) layOut() {
	const column, counter, lamps, foot = 150, 84, 20, 40
	room := v.stage.Field
	_, upper := room.CutBottom(18)
	field, beside := fitField(wallField.Size(), upper, column, counter+lamps+16, foot)
	v.field = display.Mapping{From: wallField, To: field}
	p := &v.panels
	p.names = display.R(field.X+16, min(field.Bottom()+4, room.Bottom()-34), field.W-32, 32)
	if beside {
		width := min(field.X-24, 200)
		left, right := display.R(field.X-16-width, field.Y+8, width, field.H-16), display.R(field.Right()+16, field.Y+8, width, field.H-16)
		p.wall, left = left.CutTop(counter)
		p.left, left = left.Moved(display.V(0, 16)).CutTop(counter)
		p.meter = display.Around(left.Centre(), 36, left.H-32)
		p.bonus, p.timers = right.CutTop(counter)
		return
	}
	strip := display.R(field.X, field.Y-counter-lamps-12, field.W, counter)
	p.meter = display.R(field.X, strip.Bottom(), field.W, lamps-4)
	p.wall, p.left, p.bonus = strip.Column(0, 3, 8), strip.Column(1, 3, 8), strip.Column(2, 3, 8)
	p.timers = display.R(field.X, p.names.Bottom()+8, field.W, 84)
	if p.timers.Bottom() > room.Bottom() {
		counters, timers := strip.CutLeft(0.6 * strip.W)
		p.wall, p.left, p.bonus, p.timers = counters.Column(0, 3, 8), counters.Column(1, 3, 8), counters.Column(2, 3, 8), timers
	}
}

func (v *view) drawPanels(c *display.Canvas) {
	r, p := v.rules, &v.panels
	v.drawMeter(c, p.meter)
	var buffer [32]byte
	wall := display.AppendNumber(append(display.AppendNumber(buffer[:0], int64(r.WallNumber())), " / "...), int64(len(r.Layouts)))
	if len(r.Layouts) > 1 {
		c.Lettering(string(wall), v.drawCaption(c, p.wall, "panel.wall"), whiteLetters)
	}
	drawFigure(c, "", int64(r.Wall.Left), v.drawCaption(c, p.left, "panel.left"), whiteLetters)
	drawFigure(c, "", int64(r.Bonus()), v.drawCaption(c, p.bonus, "panel.bonus"), goldLetters)
	v.drawTimers(c)
	drawLabel(c, v.title, p.names.Column(0, 2, 16), display.Style{Size: 24, Align: display.Left})
	drawLabel(c, v.credit, p.names.Column(1, 2, 16), display.Style{Size: 24, Align: display.Right})
}

// drawCaption heads a counter, and returns the room for its figure.
func (v *view) drawCaption(c *display.Canvas, counter display.Rect, id string) display.Rect {
	caption, figure := counter.CutTop(32)
	drawLabel(c, v.stage.Text(id), caption, display.Style{Size: 24})
	return figure.Pad(4, 5)
}

// drawMeter lights a row of lamps, or a column from the foot up, as the wall comes down.
func (v *view) drawMeter(c *display.Canvas, box display.Rect) {
	const lamps = 21
	for i := range lamps {
		lamp := box.Column(i, lamps, 6)
		if box.Tall() {
			lamp = box.Row(lamps-1-i, lamps, 10)
		}
		colour := display.Ground.Fade(0.6).Mix(palette[(lamps-1-i)/3], v.progress*lamps-float32(i))
		c.Sky(lamp, colour, colour)
	}
}

// drawTimers shows each reward in force inside a ring that runs out with it.
func (v *view) drawTimers(c *display.Canvas) {
	r, row := v.rules, timerRow{box: v.panels.timers}
	for timed := rules.Longer; timed < rules.TimedRewards; timed++ {
		if r.Has(timed) {
			row.add(c, tokenOf(timed), float32(r.Timers[timed])/float32(r.RewardTicks()))
		}
	}
	const warning = 3 * second
	if wait := r.Patience() - r.Storm.Quiet; r.Wall.Left > 0 && wait < warning {
		row.add(c, &token{colour: display.Cyan, icon: boltIcon}, 1-float32(max(wait, 0))/warning)
	}
}

// timerRow lays rings out along a box.
type timerRow struct {
	box   display.Rect
	count float32
}

func (t *timerRow) add(c *display.Canvas, shown *token, share float32) {
	const radius, pitch = 30, 72
	along := (t.count + 0.6) * pitch
	at := display.V(t.box.X+along, t.box.Centre().Y)
	if t.box.Tall() {
		at = display.V(t.box.Centre().X, t.box.Y+along)
	}
	t.count++
	c.Disc(at, radius+5, display.Ground.Fade(0.75))
	c.Arc(at, radius, -display.Turn/4, display.Turn*share, 6, shown.colour)
	c.Stamp(shown.icon, at, 1.05, shown.colour)
}
