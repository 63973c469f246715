package pixeek

import "marquee/display"

const tagTicks = 60

// tag is a word on a pill, which stays legible over pictures.
type tag struct {
	word   string
	at     display.Vec
	colour display.Color
	left   int
}

func (t *tag) update() { t.left = max(t.left-1, 0) }

func (t *tag) draw(c *display.Canvas, area display.Rect) {
	if t.left == 0 {
		return
	}
	defer c.Restore(c.Save())
	c.Fade(5 * share(t.left, tagTicks))
	width := min(c.TextWidth(t.word, display.SmallestText)+28, area.W)
	box := display.Around(area.Pad(width/2, 21).Nearest(t.at), width, 36)
	c.Round(box.Inset(-3), 21, ink)
	c.Round(box, 18, t.colour)
	c.Text(t.word, box, display.Style{Size: display.SmallestText, Color: ink})
}

// loss is a tag whose word is a number of points.
type loss struct {
	tag
	points int32
}

func (l loss) draw(c *display.Canvas, area display.Rect) {
	var buffer [16]byte
	l.word = string(display.AppendNumber(buffer[:0], -int64(l.points)))
	l.tag.draw(c, area)
}
