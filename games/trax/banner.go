package trax

import (
	"image"

	"marquee/display"
	"marquee/games"
	"marquee/games/trax/board"
)

var faultMessages = map[board.Fault]string{
	board.BadOpening: "refusal.opening",
	board.OffBoard:   "refusal.edge",
	board.TooWide:    "refusal.wide",
	board.Taken:      "refusal.taken",
	board.Detached:   "refusal.detached",
	board.Mismatch:   "refusal.mismatch",
	board.Overfull:   "refusal.overfull",
}

// hintRoom is what the cabinet's hint on controls takes of the table's lower end.
const hintRoom = 96

// placeHint keeps that hint over the table, and so off the buttons, as far as the screen has room for it.
func (v *view) placeHint(c *display.Canvas) {
	at := v.layout.table.At(0.5, 1).Sub(display.V(0, hintRoom/2))
	half := v.stage.Hint(c, at, "controls.touch", "controls.buttons").W / 2
	v.stage.HintAt = v.layout.Screen.Pad(half+gap, 0).Nearest(at)
}

// drawBanner shows the result, or why a move is refused, on the half of the table that it does not concern.
func (v *view) drawBanner(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	switch fault := v.choice.preview.Fault; {
	case v.finale.named > 0:
		v.drawResult(c)
	case v.refusal.ticks > 0:
		c.Fade(float32(v.refusal.ticks) / 12)
		v.drawRefusal(c, v.refusal.fault, v.refusal.cell)
	case v.mayChoose() && (fault == board.Mismatch || fault == board.Overfull):
		v.drawRefusal(c, fault, v.choice.Point)
	}
}

func (v *view) bannerBox(awayFrom, height float32) display.Rect {
	const margin = 14
	table := v.layout.table
	box := display.R(table.X+margin, table.Y+margin, table.W-2*margin, height)
	if awayFrom < table.Centre().Y {
		box.Y = table.Bottom() - margin - height
		if v.ticks < games.HintTicks && !v.stage.Watching {
			box.Y -= hintRoom
		}
	}
	return box
}

func (v *view) drawRefusal(c *display.Canvas, fault board.Fault, cell image.Point) {
	box := v.bannerBox(v.camera.now.grid().box(cell).Centre().Y, 96)
	c.Round(box.Inset(-4), display.ButtonRadius+4, night)
	c.Round(box, display.ButtonRadius, alarmColour)
	c.Text(v.stage.Text(faultMessages[fault]), box.Pad(16, 4), display.Style{Size: 28, Color: display.Ground, Wrap: true})
}

func (v *view) drawResult(c *display.Canvas) {
	f, level := &v.finale, float32(0)
	for _, stretch := range f.track {
		level += v.camera.goal.grid().box(stretch.Point).Centre().Y / float32(len(f.track))
	}
	f.banner.Draw(c, v.bannerBox(level, 116))
}
