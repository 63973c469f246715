// Package backdrop paints the places of Pixeek's Rush from plain triangles: a shelf, a roof or a shore under every zone of the rules.
// Nothing here looks like a picture that may be asked for in that place.
package backdrop

import (
	"marquee/display"
	"marquee/games/pixeek/rules/hunt"
)

// Light is the hour in a place.
type Light struct {
	Filter display.Color // white changes nothing
	Glare  float32       // the share by which all fades into a low sun
	Night  float32       // or into the dark
}

var lowSun, midnight = display.RGB(0xFFA646), display.RGB(0x2C38A8)

// Towards goes a share of the way to another light.
func (l Light) Towards(other Light, share float32) Light {
	return Light{l.Filter.Mix(other.Filter, share), display.Approach(l.Glare, other.Glare, share), display.Approach(l.Night, other.Night, share)}
}

func (l Light) on(colour display.Color) display.Color {
	dim := func(light, filter uint8) uint8 { return uint8(uint16(light) * uint16(filter) / 255) }
	colour = colour.Mix(lowSun, l.Glare).Mix(midnight, l.Night)
	return display.Color{R: dim(colour.R, l.Filter.R), G: dim(colour.G, l.Filter.G), B: dim(colour.B, l.Filter.B), A: colour.A}
}

// Scene is one page of a place at one moment.
type Scene struct {
	Place   hunt.Place
	Side    int32 // which of the place's two it is
	Column  int32 // 0 on the left and 1 on the right, so that hills and walls run on from one page to the next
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
	b := brush{c, s, frame, 1}
	painters[s.Place](b)
	if s.Light.Glare > 0.05 {
		b.faint(s.Light.Glare).glow(hunt.PageWidth*float32(1-s.Column), 200, 1300, 760, 0xFFFFFF)
	}
}
