// Package sticker paints the things of Pixeek's Rush: a picture or a prop, with a dark line round it that sets it off from any scene.
package sticker

import (
	"image"

	"marquee/games/pixeek/disguise"
	"marquee/games/pixeek/pictures"
)

// Sticker is a thing in the middle of a clear square.
type Sticker struct {
	Image *image.NRGBA
	Drop  float32 // the share of its side by which it must sink to stand on the square's bottom
}

var ink = [3]int{0x2A, 0x12, 0x26}

// Paint makes the sticker of a picture or a prop, so many pixels each way.
func Paint(id pictures.ID, side int) (Sticker, error) {
	line := max((side+28)/56, 1)
	inner := side - 2*line
	var body *image.RGBA
	if int(id) < pictures.Count {
		picture, err := id.Image()
		if err != nil {
			return Sticker{}, err
		}
		body = disguise.Disguise{}.Apply(picture, inner)
	} else {
		body = props[id].paint(inner)
	}
	outlined := outline(body, line)
	return Sticker{outlined, float32(clearBelow(outlined)) / float32(side)}, nil
}

// outline lays a square picture on a dark copy of itself that has grown by so many pixels.
func outline(body *image.RGBA, line int) *image.NRGBA {
	inner := body.Rect.Dx()
	side := inner + 2*line
	grown, slant := make([]uint8, side*side), (line*7+5)/10
	for _, by := range [...]image.Point{{line, 0}, {-line, 0}, {0, line}, {0, -line}, {slant, slant}, {-slant, slant}, {slant, -slant}, {-slant, -slant}} {
		for y := range inner {
			from, to := body.Pix[y*body.Stride:], grown[(y+line+by.Y)*side+line+by.X:][:inner]
			for x := range to {
				to[x] = max(to[x], from[4*x+3])
			}
		}
	}
	result := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i, edge := range grown {
		over := body.RGBAAt(i%side-line, i/side-line)
		under := int(edge) * (255 - int(over.A)) / 255
		opacity, pixel := int(over.A)+under, result.Pix[4*i:]
		for channel, light := range [...]uint8{over.R, over.G, over.B} {
			pixel[channel] = uint8(ink[channel]) // also where it is clear, since smoothing reads that
			if opacity > 0 {
				pixel[channel] = uint8(min((255*int(light)+ink[channel]*under)/opacity, 255))
			}
		}
		pixel[3] = uint8(opacity)
	}
	return result
}

// clearBelow counts the empty rows at the bottom.
func clearBelow(picture *image.NRGBA) int {
	last := len(picture.Pix) - 1
	for last > 3 && picture.Pix[last] < 128 {
		last -= 4
	}
	return picture.Rect.Dy() - 1 - last/picture.Stride
}
