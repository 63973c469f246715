package pixeek

import (
	"marquee/display"
	"marquee/games/pixeek/rules"
	"marquee/games/scenery"
)

// place is where a board lies. The board hides the middle, so what there is to see stands at the sides.
type place struct {
	sky  [3]display.Color
	deep display.Color // its ground, and the word bar
	draw func(c *display.Canvas, box display.Rect, seconds float32)
}

var (
	fairGround, caveGround, reefGround = display.RGB(0x4A1740), display.RGB(0x1E2462), display.RGB(0x07415C)

	fair = place{[3]display.Color{display.RGB(0x8A2A78), display.RGB(0xE8593F), display.RGB(0xFFB23E)}, fairGround, drawFair}
	cave = place{[3]display.Color{display.RGB(0x2B2688), display.RGB(0x3E5FC4), display.RGB(0x58C4D0)}, caveGround, drawCrystals}
	reef = place{[3]display.Color{display.RGB(0x2FC2C9), display.RGB(0x128CB0), display.RGB(0x0B5F92)}, reefGround, drawReef}

	places = map[string]*place{rules.Rectangle: &fair, rules.Diamond: &cave, rules.Fish: &reef}

	flagColours = [...]display.Color{display.Yellow, display.RGB(0x35C9C0), display.RGB(0xFFE9C8), display.Pink}
)

// paint draws the place under a sky that has gone some share of the way to another colour.
func (p *place) paint(c *display.Canvas, box display.Rect, seconds float32, tint display.Color, tinted float32) {
	defer c.Restore(c.Save())
	c.Clip(box)
	sky, _ := box.CutTop(0.93 * box.H) // the ground hides the rest
	c.Sky(sky, p.sky[0].Mix(tint, tinted), p.sky[1].Mix(tint, tinted), p.sky[2].Mix(tint, tinted))
	bright := 1 - 4*tinted
	if p == &fair && bright > 0 { // behind a crowded board they would cost much and show little
		c.Rays(box.At(0.5, 0.74), 0.62*max(box.W, box.H), 12, 0.04*seconds, display.RGB(0xFFE9A0).Fade(0.4*bright))
	}
	p.draw(c, box, seconds)
}

// propSize is the measure of the things that stand in a place.
func propSize(box display.Rect) float32 { return min(box.H, 0.8*box.W) }

// drawHills draws a band of hills, between two shares of the box's height.
func drawHills(c *display.Canvas, box display.Rect, from, to, phase float32, top, bottom display.Color) {
	waves := 3.5 * box.W / propSize(box)
	c.Ridge(display.R(box.X, box.Y+from*box.H, box.W, (to-from)*box.H), 28, top, bottom, func(across float32) float32 {
		return 0.76 + 0.16*display.Sin(across*waves+phase) + 0.08*display.Sin(2.3*across*waves+2*phase)
	})
}

func drawFair(c *display.Canvas, box display.Rect, seconds float32) {
	size := propSize(box)
	drawHills(c, box, 0.66, 0.93, 1, display.RGB(0xD9584A), display.RGB(0xA5354F))
	drawWheel(c, display.V(box.X+0.27*size, box.Y+0.9*box.H-0.38*size), 0.22*size, seconds)
	drawTent(c, box.At(1, 0.9).Sub(display.V(0.5*size, 0)), 0.22*size, seconds+1)
	drawTent(c, box.At(1, 0.91).Sub(display.V(0.19*size, 0)), 0.38*size, seconds)
	drawHills(c, box, 0.84, 1, 4, display.RGB(0x7A2550), fairGround)
	drawBunting(c, box, size/15, seconds)
}

func drawWheel(c *display.Canvas, hub display.Vec, radius, seconds float32) {
	const cabins = 10
	steel := display.RGB(0x7A2558)
	c.Stroke([]display.Vec{hub.Add(display.V(-0.55, 1.72).Scale(radius)), hub, hub.Add(display.V(0.55, 1.72).Scale(radius))}, false, radius/14, steel)
	c.Ring(hub, radius, radius/22, steel)
	c.Ring(hub, 0.6*radius, radius/40, steel)
	for i := range cabins {
		pivot, side := hub.Add(display.Polar(display.Turn*float32(i)/cabins+0.14*seconds, radius)), radius/8
		c.Line(hub, pivot, radius/40, steel)
		c.Polygon([]display.Vec{
			pivot, pivot.Add(display.V(side, 0.7*side)), pivot.Add(display.V(0.7*side, 2*side)), pivot.Add(display.V(-0.7*side, 2*side)), pivot.Add(display.V(-side, 0.7*side)),
		}, flagColours[i%2].Mix(steel, 0.3))
	}
	c.Disc(hub, radius/9, display.Yellow.Mix(steel, 0.3))
}

func drawTent(c *display.Canvas, foot display.Vec, width, seconds float32) {
	const stripes = 7
	at := func(across, up float32) display.Vec { return foot.Add(display.V(across, -up).Scale(width)) }
	scenery.Flat(c, display.Yellow, at(0, 0.95), at(0, 1.12), at(0.2, 1.04+0.03*display.Sin(4*seconds)))
	for i := range stripes {
		from, to := float32(i)/stripes-0.5, float32(i+1)/stripes-0.5
		cloth := [...]display.Color{display.RGB(0xB82A4E), display.RGB(0xF2BE96)}[i%2]
		scenery.Flat(c, cloth.Mix(fairGround, 0.35), at(0.9*from, 0), at(0.9*to, 0), at(0.9*to, 0.48), at(0.9*from, 0.48))
		scenery.Flat(c, cloth, at(0, 1), at(from, 0.48), at((from+to)/2, 0.41), at(to, 0.48))
	}
	scenery.Spike(c, at(-0.13, 0), at(0.13, 0), at(0, 0.4), display.Yellow, display.Orange)
}

func drawBunting(c *display.Canvas, box display.Rect, flag, seconds float32) {
	const flagsInASwag = 9
	peg := func(i int) display.Vec {
		return display.V(box.X+float32(i)*flag, box.Y+flag*(0.1+1.1*display.Abs(display.Sin(float32(i)*display.Turn/2/flagsInASwag))))
	}
	for i := range int(box.W/flag) + 1 {
		from, to := peg(i), peg(i+1)
		tip := from.Lerp(to, 0.5).Add(display.V(0.16*display.Sin(2.4*seconds+float32(i)), 1.1).Scale(flag))
		scenery.Flat(c, flagColours[i%len(flagColours)].Mix(fairGround, 0.2), from, to, tip)
	}
}

func drawCrystals(c *display.Canvas, box display.Rect, seconds float32) {
	size := propSize(box)
	c.Stars(box, 40, seconds, display.V(-3, 5), display.White)
	drawAurora(c, box, seconds)
	peaks := 2.2 * box.W / size
	c.Ridge(display.R(box.X, box.Y+0.52*box.H, box.W, 0.41*box.H), 36, display.RGB(0x9CC4F2), display.RGB(0x3550A8), func(across float32) float32 {
		return 0.4 + 0.8*display.Abs(display.Fraction(across*peaks)-0.5) + 0.2*display.Scatter(int(across*36+0.5), 1)
	})
	for i := range 10 {
		side, rank := float32(i%2), float32(i/2)
		inward := 1 - 2*side
		foot := box.At(side, 0.95).Add(display.V(inward*size*(0.03+0.075*rank), 0))
		tilt := inward * (0.13*rank - 0.1)
		drawCrystal(c, foot, display.Polar(tilt-display.Turn/4, size*(0.62-0.09*rank-0.12*display.Scatter(i, 2))), display.Pulse(seconds+float32(i), 0.3))
	}
	drawHills(c, box, 0.86, 1, 2, display.RGB(0x34409A), caveGround)
}

func drawAurora(c *display.Canvas, box display.Rect, seconds float32) {
	const folds = 24
	green := display.RGB(0x5CFFB8)
	hem := func(i int) (low, high display.Corner) {
		across := float32(i) / folds
		at := box.At(across, 0.33+0.08*display.Sin(7*across+0.5*seconds))
		return display.Corner{At: at, Color: green.Fade(0.35 + 0.2*display.Sin(19*across-seconds))}, display.Corner{At: at.Sub(display.V(0, 0.26*box.H)), Color: green.Fade(0)}
	}
	for i := range folds {
		lowLeft, highLeft := hem(i)
		lowRight, highRight := hem(i + 1)
		c.Facet(lowLeft, lowRight, highRight, highLeft)
	}
}

// drawCrystal draws a prism with a lit face and a shaded one.
func drawCrystal(c *display.Canvas, foot, length display.Vec, gleam float32) {
	tip, shoulder := foot.Add(length), foot.Add(length.Scale(0.82))
	for face, colour := range [...]display.Color{display.RGB(0xC9A2FF).Mix(display.White, 0.35*gleam), display.RGB(0x7B57D9)} {
		out := length.Normal().Scale(0.2*float32(face) - 0.1)
		c.Facet(display.Corner{At: foot, Color: caveGround}, display.Corner{At: foot.Add(out.Scale(0.6)), Color: caveGround},
			display.Corner{At: shoulder.Add(out), Color: colour}, display.Corner{At: tip, Color: colour})
	}
}

func drawReef(c *display.Canvas, box display.Rect, seconds float32) {
	size, foam := propSize(box), display.RGB(0xD8FFF6)
	for i := range 5 {
		across := 0.05 + 0.23*float32(i) + 0.02*display.Sin(0.6*seconds+float32(2*i))
		scenery.Spike(c, box.At(across, 0), box.At(across+0.11, 0), box.At(across-0.1, 0.85), foam.Fade(0.3), foam.Fade(0))
	}
	drawHills(c, box, 0.68, 0.93, 3, display.RGB(0x0F74A0), display.RGB(0x0A5A86))
	for i := range 14 {
		way := 1 - 2*float32(i%2)
		across := 1.2*display.Fraction(display.Scatter(i, 0)+way*seconds*(0.012+0.015*display.Scatter(i, 1))) - 0.1
		drawFish(c, box.At(across, 0.06+0.72*display.Scatter(i, 2)), way*size*(0.025+0.03*display.Scatter(i, 3)), seconds+float32(i), flagColours[i%len(flagColours)])
	}
	for i := range 12 {
		side := float32(i % 2)
		foot := box.At(side, 0.96).Add(display.V((1-2*side)*size*(0.02+0.06*float32(i/2)), 0))
		colour := [...]display.Color{display.RGB(0x1FB57A), display.RGB(0x148F6E), display.RGB(0xE8668A)}[i%3]
		drawWeed(c, foot, size*(0.6-0.07*float32(i/2)-0.15*display.Scatter(i, 4)), seconds+1.7*float32(i), colour)
	}
	for i := range 14 {
		radius := size * (0.007 + 0.012*display.Scatter(i, 5))
		c.Ring(box.Inset(2*radius).At(display.Scatter(i, 6), 1-display.Fraction(display.Scatter(i, 7)+0.07*seconds)), radius, 2, foam.Fade(0.45))
	}
	drawHills(c, box, 0.87, 1, 5, display.RGB(0xB8A878), reefGround)
}

// drawFish draws one that swims to the right, or to the left if its size is negative.
func drawFish(c *display.Canvas, centre display.Vec, size, seconds float32, colour display.Color) {
	at := func(x, y float32) display.Vec { return centre.Add(display.V(x, y).Scale(size)) }
	colour, tail := colour.Mix(display.RGB(0x128CB0), 0.45), -1.45+0.15*display.Sin(6*seconds)
	scenery.Flat(c, colour, at(1, 0), at(0.6, 0.38), at(0, 0.48), at(-0.9, 0.05), at(-0.9, -0.05), at(0, -0.48), at(0.6, -0.38))
	scenery.Flat(c, colour, at(-0.75, 0), at(tail, 0.45), at(tail, -0.45))
	scenery.Flat(c, reefGround, at(0.5, 0), at(0.58, 0.08), at(0.66, 0), at(0.58, -0.08))
}

func drawWeed(c *display.Canvas, foot display.Vec, height, seconds float32, colour display.Color) {
	const joints = 10
	edges := func(joint int) (left, right display.Corner) {
		up := float32(joint) / joints
		spine := foot.Add(display.V(0.09*up*display.Sin(6*up-1.4*seconds), -up).Scale(height))
		half, shade := display.V(0.05*height*(1-up*up*up), 0), reefGround.Mix(colour, 0.3+up)
		return display.Corner{At: spine.Sub(half), Color: shade}, display.Corner{At: spine.Add(half), Color: shade}
	}
	for joint := range joints {
		lowLeft, lowRight := edges(joint)
		highLeft, highRight := edges(joint + 1)
		c.Facet(lowLeft, lowRight, highRight, highLeft)
	}
}
