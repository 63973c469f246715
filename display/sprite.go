package display

import (
	"image"
	"image/color"
	"math"
)

// Sprite is a small picture that is painted once, at the screen's resolution, when first drawn.
// Sprites are package-level values: a canvas remembers each by its address.
// Paint in white and greys what should take a tint.
type Sprite struct {
	Size  Vec                       // in units, about as it is usually drawn
	Paint func(target *image.NRGBA) // fills a transparent picture of that size in pixels
}

// Shaded returns a sprite whose colour is a function of place. p is in units from the
// centre, and pixel is a pixel's width in units, for Cover.
func Shaded(w, h float32, shade func(p Vec, pixel float32) Color) *Sprite {
	return &Sprite{Vec{w, h}, func(target *image.NRGBA) { shadePixels(target, Vec{w, h}, shade) }}
}

// Stencil returns a white sprite of the shape inside which distance is negative.
func Stencil(w, h float32, distance func(p Vec) float32) *Sprite {
	return Shaded(w, h, func(p Vec, pixel float32) Color { return White.Fade(Cover(distance(p), pixel)) })
}

func shadePixels(target *image.NRGBA, size Vec, shade func(p Vec, pixel float32) Color) {
	width, height := target.Rect.Dx(), target.Rect.Dy()
	pixel := Vec{size.X / float32(width), size.Y / float32(height)}
	for y := range height {
		for x := range width {
			p := Vec{(float32(x)+0.5)*pixel.X - size.X/2, (float32(y)+0.5)*pixel.Y - size.Y/2}
			target.SetNRGBA(x, y, color.NRGBA(shade(p, pixel.X)))
		}
	}
}

// Cover is the share of a pixel that a shape covers, given the distance to its edge (negative inside).
func Cover(distance, pixel float32) float32 { return Clamp(0.5-distance/pixel, 0, 1) }

// Falloff is the strength of a glow at some distance outside an edge: 1 there, 0 at reach.
func Falloff(distance, reach float32) float32 {
	rest := 1 - Clamp(distance/reach, 0, 1)
	return rest * rest * (0.4 + 0.6*rest)
}

// ToBox is the distance from p to the edge of a rounded box, negative inside.
func ToBox(p Vec, box Rect, radius float32) float32 {
	p = p.Sub(box.Centre())
	x, y := Abs(p.X)-box.W/2+radius, Abs(p.Y)-box.H/2+radius
	return Vec{max(x, 0), max(y, 0)}.Length() + min(max(x, y), 0) - radius
}

// ToSegment is the distance from p to the line between two different points.
func ToSegment(p, from, to Vec) float32 {
	line := to.Sub(from)
	return p.Sub(from.Lerp(to, Clamp(p.Sub(from).Dot(line)/line.Dot(line), 0, 1))).Length()
}

// ToPolygon is the distance from p to the edge of any polygon, negative inside.
func ToPolygon(p Vec, corners ...Vec) float32 {
	nearest, side := float32(math.MaxFloat32), float32(1)
	from := corners[len(corners)-1]
	for _, to := range corners {
		nearest = min(nearest, ToSegment(p, from, to))
		if (from.Y > p.Y) != (to.Y > p.Y) && p.X < Lerp(from.X, to.X, (p.Y-from.Y)/(to.Y-from.Y)) {
			side = -side
		}
		from = to
	}
	return nearest * side
}

// Prepare paints sprites ahead of their first use, so that no later frame pays for it.
func (c *Canvas) Prepare(sprites ...*Sprite) {
	for _, sprite := range sprites {
		c.place(sprite)
	}
}

func (c *Canvas) place(sprite *Sprite) cutout {
	cut, painted := c.atlas.sprites[sprite]
	if !painted {
		size := sprite.Size.Scale(c.scale)
		picture := c.atlas.blank(image.Pt(max(int(round(size.X)), 1), max(int(round(size.Y)), 1)))
		sprite.Paint(picture)
		cut = c.atlas.addTrimmed(picture)
		c.atlas.sprites[sprite] = cut
	}
	return cut
}

// Sprite draws a sprite stretched into a box and turned about its centre, in radians clockwise.
func (c *Canvas) Sprite(sprite *Sprite, box Rect, angle float32, tint Color) {
	if cut := c.place(sprite); angle == 0 {
		c.cutoutUpright(&cut, box, tint)
	} else {
		c.cutoutAlong(&cut, box.Centre(), Vec{box.W, box.H}, Polar(angle, 1), tint)
	}
}

// SpriteAlong draws a sprite with its x axis along a unit vector, which needs no trigonometry.
// A negative size mirrors it.
func (c *Canvas) SpriteAlong(sprite *Sprite, centre, size, along Vec, tint Color) {
	cut := c.place(sprite)
	c.cutoutAlong(&cut, centre, size, along, tint)
}

var halo = Shaded(64, 64, func(p Vec, _ float32) Color { return White.Fade(Falloff(p.Length(), 32)) })

// Halo draws a round glow that fades to nothing at the radius.
func (c *Canvas) Halo(centre Vec, radius float32, colour Color) {
	c.Sprite(halo, Around(centre, 2*radius, 2*radius), 0, colour)
}
