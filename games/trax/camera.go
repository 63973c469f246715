package trax

import (
	"image"
	"math"

	"marquee/display"
)

// The side of a cell, in units.
const (
	largestCell  = 96
	fingerCell   = 66 // the camera goes no smaller by itself, and a tap on anything smaller zooms in
	readableCell = 44 // anything smaller is drawn without its details
	smallestCell = 16

	cameraEase = 0.16
)

// shot is what the camera shows: the point of the board, in cells, that is in the middle of the table, and how large.
type shot struct {
	centre display.Vec
	side   float32
	table  display.Rect
}

func (s shot) grid() grid { return grid{s.table.Centre().Sub(s.centre.Scale(s.side)), s.side} }

// shown is the table's size in cells.
func (s shot) shown() display.Vec { return s.table.Size().Scale(1 / s.side) }

// under returns the point of the board at a place on the canvas.
func (s shot) under(at display.Vec) display.Vec {
	return s.centre.Add(at.Sub(s.table.Centre()).Scale(1 / s.side))
}

func (s shot) cellUnder(at display.Vec) image.Point {
	p := s.under(at)
	return image.Pt(int(math.Floor(float64(p.X))), int(math.Floor(float64(p.Y))))
}

// visible returns the cells that show at least in part.
func (s shot) visible() image.Rectangle {
	inside := s.table.Inset(0.5)
	return image.Rectangle{s.cellUnder(inside.At(0, 0)), s.cellUnder(inside.At(1, 1)).Add(image.Pt(1, 1))}
}

func middle(cells image.Rectangle) display.Vec {
	return display.V(float32(cells.Min.X+cells.Max.X)/2, float32(cells.Min.Y+cells.Max.Y)/2)
}

// camera shows all that is in play while that leaves the cells large enough, and beyond that follows the action.
type camera struct {
	now, goal shot
	area      image.Rectangle // the tiles and the cells next to them that have room
	zoom      float32         // the side that the player chose, or 0
}

// wholeSide returns the side at which the whole area shows.
func (c *camera) wholeSide() float32 {
	return display.Clamp(min(c.goal.table.W/float32(c.area.Dx()), c.goal.table.H/float32(c.area.Dy())), smallestCell, largestCell)
}

// outgrown reports whether the area is too large to show whole with cells that suit a finger.
func (c *camera) outgrown() bool { return c.wholeSide() < fingerCell }

// aim brings the goal within bounds: no nearer than need be, and with no gap beside an area that could fill the table.
func (c *camera) aim() {
	c.goal.side = max(c.wholeSide(), fingerCell)
	if c.zoom > 0 {
		c.goal.side = display.Clamp(c.zoom, c.wholeSide(), largestCell)
	}
	shown, centre := c.goal.shown(), middle(c.area)
	slackX, slackY := max(float32(c.area.Dx())-shown.X, 0)/2, max(float32(c.area.Dy())-shown.Y, 0)/2
	c.goal.centre = display.V(
		display.Clamp(c.goal.centre.X, centre.X-slackX, centre.X+slackX),
		display.Clamp(c.goal.centre.Y, centre.Y-slackY, centre.Y+slackY))
}

// reveal pans just far enough to show a cell and its neighbours.
func (c *camera) reveal(p image.Point) {
	const margin = 2 // cells, from the middle of the one revealed
	c.aim()
	reach, x, y := c.goal.shown().Scale(0.5).Sub(display.V(margin, margin)), float32(p.X)+0.5, float32(p.Y)+0.5
	c.goal.centre = display.V(display.Clamp(c.goal.centre.X, x-reach.X, x+reach.X), display.Clamp(c.goal.centre.Y, y-reach.Y, y+reach.Y))
	c.aim()
}

// drag moves the board with a finger.
func (c *camera) drag(by display.Vec) {
	c.goal.centre = c.goal.centre.Sub(by.Scale(1 / c.now.side))
	c.aim()
	c.now.centre = c.goal.centre
}

// zoomTo changes the cells' side, or with 0 leaves it to the camera, keeping what is at one place on the canvas there.
func (c *camera) zoomTo(side float32, about display.Vec) {
	held := c.goal.under(about)
	c.zoom = side
	c.aim()
	c.goal.centre = held.Sub(about.Sub(c.goal.table.Centre()).Scale(1 / c.goal.side))
	c.aim()
}

func (c *camera) zoomedOut() bool { return c.goal.side < fingerCell }

func (c *camera) update() {
	ease := func(from, to float32) float32 { return display.Approach(from, to, cameraEase) }
	c.now = shot{display.V(ease(c.now.centre.X, c.goal.centre.X), ease(c.now.centre.Y, c.goal.centre.Y)), ease(c.now.side, c.goal.side), c.goal.table}
}
