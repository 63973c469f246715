package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/internal/wire"
)

// ticket is a bright offer under the games, such as today's challenge.
type ticket struct {
	colour        display.Color
	icon          *display.Sprite
	heading, text string
	action        func()

	contest bool       // it has a leader, or room for one
	leader  wire.Entry // zero while nobody has scored
	daily   bool
}

func (t ticket) button(arcade *Arcade, box display.Rect) display.Button {
	return display.Button{Box: box, Action: t.action, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
		t.drawBody(c, box, focused, arcade.Seconds())
		t.drawWords(c, arcade, box.Pad(20, 10))
	}}
}

func (t ticket) drawBody(c *display.Canvas, box display.Rect, focused bool, seconds float32) {
	defer c.Restore(c.Save())
	face, deep := box.Inset(tubeWidth-1), ui.Night.Mix(t.colour, 0.3)
	bright := ui.Night.Mix(t.colour, 0.8)
	c.Facet(display.Corner{At: face.At(0, 0), Color: t.colour}, display.Corner{At: face.At(1, 0), Color: bright.Mix(deep, 0.4)},
		display.Corner{At: face.At(1, 1), Color: deep}, display.Corner{At: face.At(0, 1), Color: bright.Mix(deep, 0.5)})
	state := c.Save()
	c.Clip(face)
	x, light := face.X+(display.Fraction(seconds/5-box.X/4000)*3-0.3)*face.W, display.White.Fade(0.25)
	c.Facet(display.Corner{At: display.V(x, face.Y), Color: light.Fade(0)}, display.Corner{At: display.V(x+90, face.Y), Color: light},
		display.Corner{At: display.V(x+50, face.Bottom()), Color: light}, display.Corner{At: display.V(x-40, face.Bottom()), Color: light.Fade(0)})
	c.Restore(state)
	drawQuietFrame(c, box, t.colour.Mix(display.White, 0.15), focused, seconds)
}

// drawWords puts the leader beside the words on a wide ticket, and under them on a narrow one.
func (t ticket) drawWords(c *display.Canvas, arcade *Arcade, room display.Rect) {
	const leaderWidth = 190
	wide := room.W >= 600
	needed := c.TextWidth(t.text, display.SmallestText)
	if t.contest && wide {
		needed += leaderWidth + ui.Gap
	}
	if room.W >= 440 && needed < room.W-72 {
		var badge display.Rect
		badge, room = room.CutLeft(72)
		c.Stamp(t.icon, badge.At(0.46, 0.55), 1.35, ui.Night.Fade(0.6))
		c.Stamp(t.icon, badge.At(0.46, 0.5), 1.35, ui.Cream)
	}
	heading, text := room.CutTop(room.H * 0.5)
	heading = heading.Moved(display.V(0, 3)).Pad(0, 2)
	switch {
	case t.contest && wide:
		var side display.Rect
		side, room = room.CutRight(leaderWidth)
		room.W -= ui.Gap
		t.drawLeader(c, arcade, side.Pad(0, 4))
		heading.W, text.W = room.W, room.W
	case t.leader.Points > 0:
		var line display.Rect
		heading, text = room.CutTop(room.H * 0.34)
		line, text = text.CutBottom(text.H / 2)
		drawRecord(c, arcade, line, t.leader)
	}
	if c.TextWidth(t.text, display.SmallestText) > text.W && text.H > 36 { // it takes two lines
		heading, text = room.CutTop(room.H * 0.33)
		text = text.Pad(0, -4)
	}
	c.Lettering(t.heading, display.Around(heading.Centre(), heading.W, min(heading.H, 33)), display.Letters{Top: display.White, Bottom: ui.Cream, Edge: ui.Night, Slant: 0.14, Depth: 0.07})
	style := display.Style{Size: display.SmallestText, Color: display.White, Wrap: text.H > 60}
	if !style.Wrap {
		t.text = shortened(c, t.text, text.W)
	}
	c.Text(t.text, text, style)
}

func (t ticket) drawLeader(c *display.Canvas, arcade *Arcade, box display.Rect) {
	c.Round(box, 14, ui.Night.Fade(0.75))
	box = box.Pad(10, 5)
	if t.leader.Points == 0 {
		c.Text(arcade.Text("home.first"), box, display.Style{Size: display.SmallestText, Color: ui.Gold, Wrap: true})
		return
	}
	c.Label(crownIcon, shortened(c, strangersName(arcade, t.leader.Player), box.W-38), box.Row(0, 2, 0), display.Style{Size: display.SmallestText, Color: display.White})
	c.Number("", t.leader.Points, box.Row(1, 2, 0), display.Style{Size: 30, Color: ui.Gold})
}
