// Package disguise turns, mirrors, blurs and recolours Pixeek's pictures. It is
// pure Go, so that the cabinet and the server show the same thing.
package disguise

import (
	"image"
	"math"
	"math/rand/v2"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// Disguise is what is done to one picture. The zero value does nothing.
type Disguise struct {
	Turn   float64 // degrees clockwise
	Mirror bool
	Blur   float64 // the Gaussian's sigma, as a share of the tile's side
	Hue    float64 // degrees round the colour wheel
}

// recipe is one way of disguising a picture.
type recipe struct {
	greatestTurn float64
	blur         float64
	recolours    bool
}

// recipes holds each difficulty's equally likely recipes. No picture is
// blurred, recoloured and stood on its head at once: few survive that.
var recipes = map[string][]recipe{
	"easy":   {{greatestTurn: 45}},
	"normal": {{greatestTurn: 180}, {greatestTurn: 90}, {blur: 0.022}},
	"hard": {
		{greatestTurn: 180, recolours: true},
		{greatestTurn: 180, recolours: true},
		{greatestTurn: 180, blur: 0.018},
		{greatestTurn: 45, blur: 0.018, recolours: true},
	},
}

// Choose draws a disguise for a difficulty; the same seed gives the same one.
// With keepColours it never recolours: a blue tomato is no tomato.
func Choose(difficulty string, seed uint64, keepColours bool) Disguise {
	choices := recipes[difficulty]
	if len(choices) == 0 {
		return Disguise{}
	}
	random := rand.New(rand.NewPCG(seed, 0x9E3779B97F4A7C15))
	chosen := choices[random.IntN(len(choices))]
	d := Disguise{Turn: (2*random.Float64() - 1) * chosen.greatestTurn, Mirror: random.IntN(2) == 0, Blur: chosen.blur}
	if chosen.recolours && !keepColours {
		d.Hue = 60 + 240*random.Float64()
	}
	return d
}

// Apply returns the disguised picture, as large as fits a clear square tile of
// side pixels. A dark picture is lightened to stand out on a dark board.
func (d Disguise) Apply(picture image.Image, side int) *image.RGBA {
	source := withClearBorder(picture)
	tile := image.NewRGBA(image.Rect(0, 0, side, side))
	sigma := d.Blur * float64(side)
	place, scale := d.placement(source, float64(side), 1+sigma)
	// Bilinear sampling skips pixels when it shrinks by much more than half.
	for ; scale < 0.55; scale *= 2 {
		source = halve(source)
		for _, i := range [...]int{0, 1, 3, 4} {
			place[i] *= 2
		}
	}
	draw.ApproxBiLinear.Transform(tile, place, source, source.Rect, draw.Src, nil)
	recolour(tile, d.Hue, brightening(source))
	if sigma > 0 {
		blur(tile, sigma)
	}
	return tile
}

// placement maps the source onto the tile so that its visible pixels, once
// turned and mirrored, are centred and keep a margin.
func (d Disguise) placement(source *image.RGBA, side, margin float64) (place f64.Aff3, scale float64) {
	sin, cos := math.Sincos(d.Turn * math.Pi / 180)
	xx, xy, yx, yy := cos, -sin, sin, cos
	if d.Mirror {
		xx, yx = -xx, -yx
	}
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for point := range outline(source) {
		x, y := float64(point.X)+0.5, float64(point.Y)+0.5
		left, right = min(left, xx*x+xy*y), max(right, xx*x+xy*y)
		top, bottom = min(top, yx*x+yy*y), max(bottom, yx*x+yy*y)
	}
	if left > right {
		return f64.Aff3{1, 0, 0, 0, 1, 0}, 1 // nothing is visible
	}
	scale = max(1, side-2*margin) / (max(right-left, bottom-top) + 1)
	return f64.Aff3{
		scale * xx, scale * xy, (side - scale*(left+right)) / 2,
		scale * yx, scale * yy, (side - scale*(top+bottom)) / 2,
	}, scale
}
