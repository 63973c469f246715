package owner

import (
	"marquee/display"
	"marquee/firmware/internal/device/mapping"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

// panelPlaces are the controls' places on a panel of 800 by 240, in the order of mapping.Names.
var panelPlaces = [len(mapping.Names)]display.Rect{
	{X: 94, Y: 20, W: 64, H: 64}, {X: 94, Y: 156, W: 64, H: 64}, {X: 26, Y: 88, W: 64, H: 64}, {X: 162, Y: 88, W: 64, H: 64},
	{X: 268, Y: 76, W: 88, H: 88}, {X: 372, Y: 76, W: 88, H: 88},
	{X: 492, Y: 48, W: 140, H: 64}, {X: 644, Y: 48, W: 140, H: 64}, {X: 492, Y: 128, W: 140, H: 64}, {X: 644, Y: 128, W: 140, H: 64},
}

// placeOnPanel fits a control into a box. In one too narrow for the panel, the last four go in a row under the rest.
func placeOnPanel(box display.Rect, bit int) display.Rect {
	const lower = 4
	place, panel := panelPlaces[bit], display.R(0, 0, 800, 240)
	if box.W < panel.W {
		panel = display.R(-77, 0, 640, 320)
		if column := bit - (len(panelPlaces) - lower); column >= 0 {
			place = display.R(panel.X+16, 238, panel.W-32, 64).Column(column, lower, 8)
		}
	}
	return display.Mapping{From: panel, To: box.Fitted(panel.Size())}.Box(place)
}

var arrowTurns = [...]float32{-0.25, 0.25, 0.5, 0}

// drawPanel draws the first so many controls: filled if lit, and ticked if done.
func drawPanel(c *display.Canvas, words *ui.Shell, box display.Rect, controls int, lit, done input.Button) {
	c.Round(box, 28, display.Panel)
	for bit := range controls {
		place := placeOnPanel(box, bit)
		fill, ink := display.Raised, display.Ink
		if lit.Has(1 << bit) {
			fill, ink = accent, display.Ground
			c.Glow(place, place.H/2, 20, accent.Fade(0.7))
			c.Mark("lit", bit, place)
		}
		c.Round(place, place.H/2, fill)
		if bit < len(arrowTurns) {
			c.Sprite(display.RightIcon, display.Around(place.Centre(), 40, 40), arrowTurns[bit]*display.Turn, ink)
		} else {
			c.Text(words.Text("owner.control."+mapping.Names[bit]), place.Pad(8, 0), display.Style{Size: 28, Color: ink})
		}
		if done.Has(1 << bit) {
			corner := display.V(place.Right()-8, place.Y+8)
			c.Disc(corner, 13, display.Green)
			c.Sprite(display.CheckIcon, display.Around(corner, 20, 20), 0, display.Ground)
		}
	}
}
