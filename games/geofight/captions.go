package geofight

import "marquee/display"

// captions are the points and words that float up from places in the arena.
type captions struct {
	floaters display.Floaters
	kills    display.Tally
}

func newCaptions() captions { return captions{kills: display.Tally{Gap: 3 * second / 4}} }

// above converts a place to the floaters' own units, which are the screen's, so that letters stay sharp.
func above(at display.Vec) display.Vec { return at.Add(xy(0, -28)).Scale(zoom) }

func (c *captions) say(at display.Vec, text string, colour display.Color) {
	c.floaters.Text(above(at), text, colour)
}

func (c *captions) points(at display.Vec, points int32, colour display.Color) {
	c.floaters.Points(above(at), int64(points), colour)
}

func (c *captions) kill(at display.Vec, points int32) {
	c.kills.Add(above(at), int64(points), display.Ink.Fade(0.85))
}

func (c *captions) update() {
	c.floaters.Update()
	c.kills.Update(&c.floaters)
}

// draw takes a canvas that is set up for the arena's units.
func (c *captions) draw(canvas *display.Canvas) {
	defer canvas.Restore(canvas.Save())
	canvas.Zoom(origin, 1/zoom)
	c.floaters.Draw(canvas)
}
