package trax

import (
	"marquee/display"
	"marquee/games/scenery"
	"marquee/games/trax/board"
)

// faceSheet is what every face is drawn on.
var faceSheet = display.R(-50, -56, 100, 100)

// expression is how a face takes the game.
type expression struct {
	gaze display.Vec // at most 1 long
	mood int         // 1 for a winner, -1 for a loser
}

// face draws a player's head on faceSheet.
type face func(c *display.Canvas, e expression)

var sides = [...]float32{-1, 1}

func (f face) draw(c *display.Canvas, box display.Rect, e expression) {
	defer c.Restore(c.Save())
	c.Fit(faceSheet, box)
	f(c, e)
}

// rabbit plays White.
func rabbit(c *display.Canvas, e expression) {
	fur, droop := trackColours[board.White], float32(max(-e.mood, 0))
	for _, side := range sides {
		ear, tilt := display.V(side*(16+10*droop), -28+9*droop), side*(0.18+0.65*droop)
		scenery.Oval(c, ear, 25, 55, tilt, night)
		scenery.Oval(c, ear, 20, 50, tilt, fur)
		scenery.Oval(c, ear, 9, 34, tilt, blossom)
	}
	scenery.Oval(c, display.V(0, 13), 77, 62, 0, night)
	scenery.Oval(c, display.V(0, 13), 72, 57, 0, fur)
	for _, side := range sides {
		scenery.Oval(c, display.V(side*24, 22), 12, 8, 0, blossom.Fade(0.7))
	}
	e.drawEyes(c, display.V(15, 8), night)
	c.Polygon([]display.Vec{{X: -4.5, Y: 17}, {X: 4.5, Y: 17}, {X: 0, Y: 23}}, display.Pink)
	e.drawMouth(c, 29, night)
}

// fox plays Red.
func fox(c *display.Canvas, e expression) {
	fur := trackColours[board.Red]
	for _, side := range sides {
		c.Polygon([]display.Vec{{X: side * 41, Y: 2}, {X: side * 41, Y: -50}, {X: side * 2, Y: -18}}, night)
		c.Polygon([]display.Vec{{X: side * 38, Y: 2}, {X: side * 38, Y: -44}, {X: side * 5, Y: -17}}, fur)
		c.Polygon([]display.Vec{{X: side * 33, Y: -8}, {X: side * 33, Y: -33}, {X: side * 16, Y: -18}}, night)
	}
	c.Polygon([]display.Vec{{X: -24, Y: -22}, {X: 24, Y: -22}, {X: 39, Y: -8}, {X: 50, Y: 16}, {X: 12, Y: 43}, {X: -12, Y: 43}, {X: -50, Y: 16}, {X: -39, Y: -8}}, night)
	c.Polygon([]display.Vec{{X: -23, Y: -21}, {X: 23, Y: -21}, {X: 37, Y: -7}, {X: 46, Y: 15}, {X: 11, Y: 40}, {X: -11, Y: 40}, {X: -46, Y: 15}, {X: -37, Y: -7}}, fur)
	for _, side := range sides {
		c.Polygon([]display.Vec{{X: side * 46, Y: 15}, {X: side * 18, Y: 12}, {X: -side, Y: 24}, {X: -side, Y: 40}, {X: side * 11, Y: 40}}, moonlight)
	}
	e.drawEyes(c, display.V(17, 1), night)
	scenery.Oval(c, display.V(0, 22), 12, 8, 0, night)
	e.drawMouth(c, 32, night)
}

// robot is the computer.
func robot(c *display.Canvas, e expression) {
	paint := trackColours[board.Red]
	rounded := func(half, top, bottom, cut float32, colour display.Color) {
		c.Polygon([]display.Vec{
			{X: cut - half, Y: top}, {X: half - cut, Y: top}, {X: half, Y: top + cut}, {X: half, Y: bottom - cut},
			{X: half - cut, Y: bottom}, {X: cut - half, Y: bottom}, {X: -half, Y: bottom - cut}, {X: -half, Y: top + cut},
		}, colour)
	}
	c.Line(display.V(0, -28), display.V(0, -44), 4, moonlight)
	c.Disc(display.V(0, -46), 7, lampLight)
	rounded(48, -6, 20, 4, lampLight)
	rounded(41, -31, 43, 13, night)
	rounded(38, -28, 40, 12, paint)
	rounded(30, -17, 31, 8, night)
	e.drawEyes(c, display.V(14, 0), display.Cyan)
	e.drawMouth(c, 19, display.Cyan)
}

// drawEyes draws the right eye at a place, and the left one opposite.
func (e expression) drawEyes(c *display.Canvas, right display.Vec, colour display.Color) {
	for _, side := range sides {
		eye := display.V(side*right.X, right.Y)
		if e.mood != 0 { // shut, in an arch or a sag
			c.Arc(eye, 6, float32(e.mood+1)*display.Turn/4, display.Turn/2, 3.5, colour)
			continue
		}
		eye = eye.Add(e.gaze.Scale(3.5))
		scenery.Oval(c, eye, 10, 14, 0, colour)
		c.Disc(eye.Add(display.V(-1.5, -3)), 2, display.White)
	}
}

func (e expression) drawMouth(c *display.Canvas, y float32, colour display.Color) {
	bend := 1.5 + 3.5*float32(e.mood)
	c.Stroke([]display.Vec{{X: -8, Y: y - bend/2}, {X: -3, Y: y + bend/2}, {X: 3, Y: y + bend/2}, {X: 8, Y: y - bend/2}}, false, 2.5, colour)
}
