package pixeek

import (
	"image"
	"image/color"
	"slices"

	"marquee/display"
)

var cardColour = display.RGB(0xFFF6E2)

// shadeCard is a rounded square, a little lighter at the top.
func shadeCard(side float32, top display.Color, p display.Vec, pixel float32) display.Color {
	distance := display.ToBox(p, display.Around(display.Vec{}, side, side), side/6)
	return top.Mix(owlBrown, 0.14*(p.Y/side+0.5)).Fade(display.Cover(distance, pixel))
}

// The cards without a picture come in two sizes, so that neither is scaled by much.
var smallCard, largeCard = cardSprite(72), cardSprite(124)

func cardSprite(side float32) *display.Sprite {
	return display.Shaded(side, side, func(p display.Vec, pixel float32) display.Color { return shadeCard(side, display.White, p, pixel) })
}

func cardFor(side float32) *display.Sprite {
	if side > 90 {
		return largeCard
	}
	return smallCard
}

// blankFace paints a card of so many pixels each way.
func blankFace(side int) *image.NRGBA {
	blank, middle := image.NewNRGBA(image.Rect(0, 0, side, side)), float32(side-1)/2
	for y := range side {
		for x := range side {
			blank.SetNRGBA(x, y, color.NRGBA(shadeCard(float32(side), cardColour, display.V(float32(x)-middle, float32(y)-middle), 1)))
		}
	}
	return blank
}

// printFace returns a copy of a blank with a smaller picture in its middle.
// Card and picture are one texture, so that a board covers each pixel only once.
func printFace(blank *image.NRGBA, picture *image.RGBA) *image.NRGBA {
	face := &image.NRGBA{Pix: slices.Clone(blank.Pix), Stride: blank.Stride, Rect: blank.Rect}
	margin := (face.Rect.Dx() - picture.Rect.Dx()) / 2
	drawOutline(face, picture, margin)
	for y := range picture.Rect.Dy() {
		from, onto := picture.Pix[y*picture.Stride:], face.Pix[face.PixOffset(margin, margin+y):]
		for x := 0; x < 4*picture.Rect.Dx(); x += 4 {
			showing := 255 - uint32(from[x+3])
			for channel := x; channel < x+3 && showing < 255; channel++ {
				onto[channel] = uint8(min(uint32(from[channel])+uint32(onto[channel])*showing/255, 255))
			}
		}
	}
	return face
}

// drawOutline inks the card just round a picture, so that its shape shows whatever its colours are, and to whom.
func drawOutline(face *image.NRGBA, picture *image.RGBA, margin int) {
	const strength = 200 // of 256
	side := face.Rect.Dx()
	reach := max((side+40)/80, 1)
	width := side + 2*reach
	cover := make([]uint8, width*width)
	for y := range picture.Rect.Dy() {
		row := cover[(y+margin+reach)*width+margin+reach:]
		for x := range picture.Rect.Dx() {
			row[x] = picture.Pix[y*picture.Stride+4*x+3]
		}
	}
	for y := range side {
		for x := range side {
			at := (y+reach)*width + x + reach
			near := uint32(max(cover[at-reach], cover[at+reach], cover[at-reach*width], cover[at+reach*width]))
			if near == 0 || cover[at] == 255 {
				continue
			}
			inked, pixel := near*near*strength>>16, face.Pix[y*face.Stride+4*x:]
			for channel, level := range [...]uint8{ink.R, ink.G, ink.B} {
				pixel[channel] = uint8((uint32(pixel[channel])*(256-inked) + uint32(level)*inked) >> 8)
			}
		}
	}
}
