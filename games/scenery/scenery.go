// Package scenery helps a game of thought to draw its backdrop and figures from plain triangles, and to let them come to rest.
package scenery

import (
	"marquee/display"
	"marquee/games"
)

// Oval fills an ellipse with a smooth edge, turned clockwise about its centre. The clip does not cut it.
func Oval(c *display.Canvas, centre display.Vec, width, height, angle float32, colour display.Color) {
	var rim [len(spokes)]display.Vec
	along := display.Polar(angle, 1)
	for i, spoke := range spokes {
		rim[i] = centre.Add(along.Scale(spoke.X * width)).Add(along.Normal().Scale(spoke.Y * height))
	}
	c.Polygon(rim[:], colour)
}

var spokes = func() (all [32]display.Vec) {
	for i := range all {
		all[i] = display.Polar(display.Turn*float32(i)/float32(len(all)), 0.5)
	}
	return all
}()

// Flat is Canvas.Facet in one colour.
func Flat(c *display.Canvas, colour display.Color, points ...display.Vec) {
	var corners [8]display.Corner
	for i, point := range points {
		corners[i] = display.Corner{At: point, Color: colour}
	}
	c.Facet(corners[:len(points)]...)
}

// Spike is a triangle whose colour changes from its base to its tip.
func Spike(c *display.Canvas, left, right, tip display.Vec, base, top display.Color) {
	c.Facet(display.Corner{At: left, Color: base}, display.Corner{At: right, Color: base}, display.Corner{At: tip, Color: top})
}

// PosterScene parts a poster into what its figures may fill and the calm rest. A tall poster
// leaves more, since it has buttons under its logo.
func PosterScene(box display.Rect) (scene, rest display.Rect) {
	return box.CutTop(box.H * display.Lerp(0.71, 0.57, display.Clamp(2*box.H/box.W-1.3, 0, 1)))
}

// BreezeTicks is how long scenery moves after it was last stirred.
const BreezeTicks = 4 * games.TicksPerSecond

// Breeze is the clock of scenery. It runs while things happen and then slows to a stop, so that
// no frames are drawn while a player thinks. The zero value stands still.
type Breeze struct {
	Seconds float32
	left    int
}

// Stir sets the scenery going.
func (b *Breeze) Stir() { b.left = BreezeTicks }

// Update advances one tick.
func (b *Breeze) Update() {
	b.left = max(b.left-1, 0)
	b.Seconds += games.Seconds(1) * display.EaseInOut(games.Seconds(b.left)/2)
}
