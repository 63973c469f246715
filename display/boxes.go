package display

import "image"

// Fill draws a plain box.
func (c *Canvas) Fill(box Rect, colour Color) { c.Gradient(box, colour, colour) }

// Gradient draws a box shaded from top to bottom. It lands on whole pixels and never vanishes between two.
func (c *Canvas) Gradient(box Rect, top, bottom Color) {
	if box.W > 0 && box.H > 0 {
		c.upright(c.batch(), snap(c.boxToPixels(box)), c.atlas.solid, top, bottom)
		c.markSolid(box, top, bottom)
	}
}

func snap(box Rect) Rect {
	x, y := round(box.X), round(box.Y)
	return Rect{x, y, max(round(box.Right())-x, 1), max(round(box.Bottom())-y, 1)}
}

// Round draws a box with round corners; a radius of half its height or more makes a pill.
func (c *Canvas) Round(box Rect, radius float32, colour Color) {
	c.RoundGradient(box, radius, colour, colour)
}

// RoundGradient is Round, shaded from top to bottom.
func (c *Canvas) RoundGradient(box Rect, radius float32, top, bottom Color) {
	c.sliced(box, radius, 0, 0, top, bottom)
	c.markSolid(box, top, bottom)
}

// Outline draws a line just inside the edge of a rounded box.
func (c *Canvas) Outline(box Rect, radius, width float32, colour Color) {
	c.sliced(box, radius, width, 0, colour, colour)
}

// Glow draws a light round a rounded box, and nothing in its middle. Draw the box afterwards.
func (c *Canvas) Glow(box Rect, radius, reach float32, colour Color) {
	c.sliced(box, radius, 0, reach, colour, colour)
}

// cornerShape is the smallest box with certain corners, in pixels. Stretching its
// middle two rows and columns gives a box of any size.
type cornerShape struct{ radius, line, glow float32 }

func (s cornerShape) corner() float32 { return max(s.radius, s.line, 2) + s.glow + 1 }

// rim is how far a hollow shape's ink reaches in from the edge of its picture, and 0 for a filled one.
func (s cornerShape) rim() float32 {
	if s.line == 0 && s.glow == 0 {
		return 0
	}
	const smoothing = 3
	return min(s.line+s.glow+smoothing, s.corner())
}

func (s cornerShape) shade(p Vec, _ float32) Color {
	side := 2 * (s.corner() - s.glow)
	distance := ToBox(p, Around(Vec{}, side, side), s.radius)
	switch {
	case s.glow > 0:
		return White.Fade(Falloff(distance, s.glow) * Cover(-distance-1, 1))
	case s.line > 0:
		return White.Fade(Cover(distance, 1) * Cover(-distance-s.line, 1))
	}
	return White.Fade(Cover(distance, 1))
}

func (a *atlas) corner(shape cornerShape) Rect {
	uv, painted := a.corners[shape]
	if !painted {
		side := 2*shape.corner() + 2
		picture := a.blank(image.Pt(int(side), int(side)))
		shadePixels(picture, Vec{side, side}, shape.shade)
		uv = a.add(picture)
		a.corners[shape] = uv
	}
	return uv
}

func (c *Canvas) sliced(box Rect, radius, line, glow float32, top, bottom Color) {
	if box.W <= 0 || box.H <= 0 || !c.boxToPixels(box.Inset(-glow)).Overlaps(c.state.clip) {
		return
	}
	pixels := func(units float32) float32 {
		if units <= 0 {
			return 0
		}
		return max(round(units*c.scale), 1)
	}
	shape := cornerShape{pixels(min(radius, box.W/2, box.H/2)), pixels(line), pixels(glow)}
	uv := c.atlas.corner(shape)
	if uv.W == 0 {
		return
	}
	stretch := c.state.zoom / c.scale
	outer := snap(c.boxToPixels(box)).Inset(-(shape.glow + 1) * stretch)
	corner := min(shape.corner()*stretch, outer.W/2, outer.H/2)
	c.nineSlices(outer, uv, corner, shape.corner()/PageSize, shape.rim()/shape.corner(), top, bottom)
}

// nineSlices draws four corners, and stretches what lies between them. If rim is not 0
// the middle is left out, and so is all of each side but that outer share of it.
func (c *Canvas) nineSlices(box, uv Rect, corner, uvCorner, rim float32, top, bottom Color) {
	shades := [...]Color{top, top, bottom, bottom}
	if top != bottom {
		shades[1], shades[2] = top.Mix(bottom, corner/box.H), bottom.Mix(top, corner/box.H)
	}
	for row := range 3 {
		for column := range 3 {
			across, down := float32(1), float32(1)
			switch {
			case rim == 0:
			case row == 1 && column == 1:
				continue
			case row == 1:
				across = rim
			case column == 1:
				down = rim
			}
			c.upright(c.batch(), slice(box, column, row, corner*across, corner*down), slice(uv, column, row, uvCorner*across, uvCorner*down), shades[row], shades[row+1])
		}
	}
}

func slice(box Rect, column, row int, cornerWidth, cornerHeight float32) (part Rect) {
	part.X, part.W = third(box.X, box.W, cornerWidth, column)
	part.Y, part.H = third(box.Y, box.H, cornerHeight, row)
	return part
}

// third returns the first end, the middle or the last end of a span.
func third(start, length, end float32, which int) (from, size float32) {
	switch which {
	case 0:
		return start, end
	case 1:
		return start + end, length - 2*end
	}
	return start + length - end, end
}
