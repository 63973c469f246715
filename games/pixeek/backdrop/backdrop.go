// Package backdrop paints the places of Pixeek's Rush from plain triangles: a shelf, a roof or a shore under every zone of the rules.
// Nothing here looks like a picture that may be asked for in that place.
package backdrop

import (
	"marquee/display"
	"marquee/games/pixeek/rules/hunt"
)

// Light is a colour that everything in a place takes on, by some share.
type Light struct {
	Colour display.Color
	Share  float32
}

// Scene is one page of a place at one moment.
type Scene struct {
	Place   hunt.Place
	Side    int32
	Light   Light
	Seconds float32
	Sway    float32 // how far all that roams has gone, which conveyor belts follow
}

var painters = [hunt.Places]func(brush){
	hunt.Kitchen: kitchen, hunt.Reef: reef, hunt.Market: market, hunt.NightSky: nightSky,
	hunt.Savanna: savanna, hunt.ToyWorks: toyWorks, hunt.Snow: snow, hunt.Attic: attic,
}

// Draw paints in the page's units, and fills a frame that may be larger than the page on any side.
func (s Scene) Draw(c *display.Canvas, frame display.Rect) {
	defer c.Restore(c.Save())
	c.Clip(frame)
	painters[s.Place](brush{c, s, frame, 1})
}
