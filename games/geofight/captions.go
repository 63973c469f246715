package geofight

import "marquee/display"

// captions are the points and words that float up from places in the arena.
// Kills in quick succession add up to one figure, so that figures do not bury the fight.
type captions struct {
	floaters display.Floaters
	at       display.Vec // of the latest kill
	sum      int32
	wait     int // ticks until the sum is shown
}

// above converts a place to the floaters' own units, which are the screen's, so that letters stay sharp.
func above(at display.Vec) display.Vec { return at.Add(xy(0, -28)).Scale(zoom) }

func (c *captions) say(at display.Vec, text string, colour display.Color) {
	c.floaters.Text(above(at), text, colour)
}

func (c *captions) points(at display.Vec, points int32, colour display.Color) {
	c.floaters.Points(above(at), int64(points), colour)
}

func (c *captions) tally(at display.Vec, points int32) { c.at, c.sum = at, c.sum+points }

func (c *captions) update() {
	const pause = second / 2
	c.floaters.Update()
	if c.wait = max(c.wait-1, 0); c.wait == 0 && c.sum > 0 {
		c.points(c.at, c.sum, display.Ink.Fade(0.85))
		c.sum, c.wait = 0, pause
	}
}

// draw takes a canvas that is set up for the arena's units.
func (c *captions) draw(canvas *display.Canvas) {
	defer canvas.Restore(canvas.Save())
	canvas.Zoom(origin, 1/zoom)
	c.floaters.Draw(canvas)
}
