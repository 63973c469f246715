package display

import "image"

// Pictures is the texture page that a game fills itself, PageSize pixels each way.
// Paint in the background and Put on the frame loop, a few hundred kilobytes a tick.
type Pictures struct {
	canvas  *Canvas
	pending patchQueue
}

// Pictures returns the canvas's picture page.
func (c *Canvas) Pictures() *Pictures {
	c.pictures.canvas = c
	return &c.pictures
}

// Scale returns the screen's pixels to a unit, for painting pictures at the size shown.
func (p *Pictures) Scale() float32 { return p.canvas.scale }

// Put copies a picture onto the page, with its top left corner at a pixel.
// It also takes one pixel all round, which must lie on the page too.
func (p *Pictures) Put(at image.Point, picture *image.NRGBA) {
	p.pending.add(PicturePage, at.Sub(image.Pt(1, 1)), picture)
}

// Picture draws a part of the picture page into a box, turned about its centre.
// It always draws on the Photos layer.
func (c *Canvas) Picture(source image.Rectangle, box Rect, angle float32, tint Color) {
	c.textured(&c.batches[Photos], textureBox(source), box, angle, tint)
}

func (c *Canvas) textured(batch *Batch, uv, box Rect, angle float32, tint Color) {
	if angle == 0 {
		c.upright(batch, c.boxToPixels(box), uv, tint, tint)
		return
	}
	c.turned(batch, box.Centre(), Vec{box.W, box.H}, Polar(angle, 1), uv, tint)
}
