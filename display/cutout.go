package display

import "image"

// cutout is what the atlas holds of a sprite: all but its clear margins, which would cost as much to fill as its ink.
type cutout struct {
	uv   Rect
	part Rect // of the sprite, in shares of its size
}

func (a *atlas) addTrimmed(picture *image.NRGBA) cutout {
	whole := picture.Rect
	kept := inked(picture).Inset(-1).Intersect(whole) // a clear rim keeps the edge smooth when turned
	w, h := float32(whole.Dx()), float32(whole.Dy())
	return cutout{
		a.add(picture.SubImage(kept).(*image.NRGBA)),
		Rect{float32(kept.Min.X) / w, float32(kept.Min.Y) / h, float32(kept.Dx()) / w, float32(kept.Dy()) / h},
	}
}

// inked returns the box round every pixel that can be seen.
func inked(picture *image.NRGBA) (box image.Rectangle) {
	const faintest = 4 // of 255
	for y := range picture.Rect.Dy() {
		row, left, right := picture.Pix[y*picture.Stride:], 0, picture.Rect.Dx()
		for left < right && row[4*left+3] < faintest {
			left++
		}
		for left < right && row[4*right-1] < faintest {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	return box
}

// cutoutAlong draws a cutout as if the whole sprite had some centre and size.
func (c *Canvas) cutoutAlong(cut *cutout, centre, size, along Vec, tint Color) {
	if cut.uv.W > 0 {
		off := cut.part.Centre().Sub(Vec{0.5, 0.5})
		centre = centre.Add(along.Scale(off.X * size.X)).Add(along.Normal().Scale(off.Y * size.Y))
		c.turned(c.batch(), centre, Vec{size.X * cut.part.W, size.Y * cut.part.H}, along, cut.uv, tint)
	}
}

func (c *Canvas) cutoutUpright(cut *cutout, box Rect, tint Color) {
	if cut.uv.W > 0 {
		corner := box.At(cut.part.X, cut.part.Y)
		c.textured(c.batch(), cut.uv, Rect{corner.X, corner.Y, box.W * cut.part.W, box.H * cut.part.H}, 0, tint)
	}
}
