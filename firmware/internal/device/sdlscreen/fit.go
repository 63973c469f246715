package sdlscreen

import (
	"image"

	"marquee/display"
)

// fit is where the canvas lies on a panel.
type fit struct {
	rotate  int
	panel   image.Point
	picture image.Rectangle // on the panel
	size    display.Vec     // of the canvas
	scale   float32
}

func (f *fit) resize(panel image.Point) {
	const smallest = 36 // a minimised window has no size at all
	upright := display.V(float32(max(panel.X, smallest)), float32(max(panel.Y, smallest)))
	if f.rotate%180 != 0 {
		upright = display.V(upright.Y, upright.X)
	}
	f.panel = panel
	f.size, f.scale = display.Shape(upright.X, upright.Y)
	canvas := f.size
	if f.rotate%180 != 0 {
		canvas = display.V(canvas.Y, canvas.X)
	}
	size := image.Pt(int(canvas.X*f.scale+0.5), int(canvas.Y*f.scale+0.5))
	f.picture = image.Rectangle{Max: size}.Add(panel.Sub(size).Div(2))
}

// turn takes a pixel of the upright picture to the picture as it lies on the panel.
func (f *fit) turn(p display.Vec) display.Vec {
	width, height := float32(f.picture.Dx()), float32(f.picture.Dy())
	switch f.rotate {
	case 90:
		return display.V(width-p.Y, p.X)
	case 180:
		return display.V(width-p.X, height-p.Y)
	case 270:
		return display.V(p.Y, height-p.X)
	}
	return p
}

func (f *fit) toCanvas(x, y float32) display.Vec {
	p := display.V(x*float32(f.panel.X)-float32(f.picture.Min.X), y*float32(f.panel.Y)-float32(f.picture.Min.Y))
	width, height := float32(f.picture.Dx()), float32(f.picture.Dy())
	switch f.rotate {
	case 90:
		p = display.V(p.Y, width-p.X)
	case 180:
		p = display.V(width-p.X, height-p.Y)
	case 270:
		p = display.V(height-p.Y, p.X)
	}
	return p.Scale(1 / f.scale)
}
