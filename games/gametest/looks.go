package gametest

import (
	"image"
	"testing"

	"marquee/display"
	"marquee/display/vision"
)

// Look is how a thing that a player must know from others is drawn.
type Look struct {
	Name  string
	Color display.Color
	Shape *display.Sprite // its outline, or the sign on it; nil if colour is all that it has
}

const (
	leastColourGap = 0.15 // in Oklab: plain at a glance
	leastShapeGap  = 0.2  // of the ink of both
)

// Distinct fails unless each look can be told from every other, by its shape or else by its colour with every kind of colour blindness.
func Distinct(tb testing.TB, looks ...Look) {
	tb.Helper()
	for i, one := range looks {
		for _, other := range looks[:i] {
			if shapeGap(one.Shape, other.Shape) >= leastShapeGap {
				continue
			}
			for _, kind := range vision.Kinds {
				if gap := kind.Apart(one.Color, other.Color); gap < leastColourGap {
					tb.Errorf("with %s vision, %s and %s are alike in shape and only %.2f apart in colour", kind.Name, other.Name, one.Name, gap)
				}
			}
		}
	}
}

// shapeGap is the share of two sprites' light that they do not have in common.
func shapeGap(one, other *display.Sprite) float64 {
	a, b := lightOf(one), lightOf(other)
	var apart, both float64
	for i := range a {
		apart, both = apart+max(a[i]-b[i], b[i]-a[i]), both+max(a[i], b[i])
	}
	return apart / max(both, 1)
}

func lightOf(sprite *display.Sprite) []float64 {
	const side = 32
	picture, light := image.NewNRGBA(image.Rect(0, 0, side, side)), make([]float64, side*side)
	if sprite != nil {
		sprite.Paint(picture)
	}
	for i := range light {
		pixel := picture.Pix[4*i:]
		light[i] = (float64(pixel[0]) + float64(pixel[1]) + float64(pixel[2])) * float64(pixel[3]) / (3 * 255 * 255)
	}
	return light
}
