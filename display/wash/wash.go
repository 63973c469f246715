// Package wash covers a box with soft, uneven colour, such as a nebula or rolling ground.
// It is one layer of plain triangles, and needs no texture.
package wash

import (
	"math"

	"marquee/display"
)

const (
	mostColumns = 40
	hair        = 0.002 // of a pixel, so that a corner is not rounded down to the one before
)

// Draw fills a box with the colours of an endless plane, whose point from lies at the box's top left corner.
// The colours are sampled every so many units, at places that stay put on the plane, so it scrolls without swimming.
func Draw(c *display.Canvas, box display.Rect, from display.Vec, pitch float32, colour func(display.Vec) display.Color) {
	defer c.Restore(c.Save())
	c.Clip(box)
	pitch = max(pitch, box.W/(mostColumns-5))
	first := display.V(floor(from.X/pitch), floor(from.Y/pitch)).Scale(pitch)
	spare := 2 / c.Scale() // for the rounding to pixels
	columns, rows := int((box.W+spare)/pitch)+3, int((box.H+spare)/pitch)+3
	shift := box.At(0, 0).Sub(from)
	var above, below [mostColumns]display.Corner
	for y := range rows {
		for x := range columns {
			at := first.Add(display.V(float32(x), float32(y)).Scale(pitch))
			pixel := at.Add(shift).Scale(c.Scale()) // whole ones, or a software renderer leaves seams
			below[x] = display.Corner{At: display.V(floor(pixel.X)+hair, floor(pixel.Y)+hair).Scale(1 / c.Scale()), Color: colour(at)}
			if x > 0 && y > 0 {
				c.Facet(above[x-1], above[x], below[x], below[x-1])
			}
		}
		above = below
	}
}

// Noise rises and falls smoothly between 0 and 1, about once in each unit. Each seed gives another pattern.
func Noise(p display.Vec, seed int) float32 {
	const row = 7919
	left, top := floor(p.X), floor(p.Y)
	across, down, cell := display.EaseInOut(p.X-left), display.EaseInOut(p.Y-top), int(left)+row*int(top)
	return display.Lerp(
		display.Lerp(display.Scatter(cell, seed), display.Scatter(cell+1, seed), across),
		display.Lerp(display.Scatter(cell+row, seed), display.Scatter(cell+row+1, seed), across), down)
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }
