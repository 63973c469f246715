package trains

import (
	"image"

	"marquee/display"
)

func centred(w, h float32) display.Rect { return display.Around(display.Vec{}, w, h) }

func grey(lightness float32) display.Color { return display.Black.Mix(display.White, lightness) }

// brush paints one pixel of a sprite, shape over shape.
type brush struct {
	colour display.Color
	pixel  float32
}

// fill paints the inside of a shape, given the distance to its edge.
func (b *brush) fill(distance float32, colour display.Color) {
	if cover := display.Cover(distance, b.pixel); cover > 0 {
		b.colour = colour.Fade(cover).Over(b.colour)
	}
}

// shadow darkens the inside of a shape, with a soft edge.
func (b *brush) shadow(distance float32) {
	b.colour = display.Black.Fade(0.32 * display.Cover(distance, 4)).Over(b.colour)
}

// painted returns a sprite whose paint function is called for every pixel, with a clean brush.
func painted(w, h float32, paint func(b *brush, p display.Vec)) *display.Sprite {
	return &display.Sprite{Size: display.V(w, h), Paint: func(target *image.NRGBA) {
		var b brush
		display.Shaded(w, h, func(p display.Vec, pixel float32) display.Color {
			b = brush{pixel: pixel}
			paint(&b, p)
			return b.colour
		}).Paint(target)
	}}
}
