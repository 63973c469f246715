package player

import (
	"context"
	"image"

	"marquee/display"
	"marquee/games"
)

// Slide loads one of the owner's pictures, off the frame loop. It is opaque and at most 1920 pixels
// each way, which leaves room on the picture page for the margins of its strips.
type Slide func(context.Context) (*image.NRGBA, error)

// stripRows is what one tick sends to the texture: at most a megabyte, and all of a slide by the time that the wipe has left.
const stripRows = 128

// slide is a picture on its way to the picture page. Games use that page too, so it is sent anew for each showing.
type slide struct {
	picture *image.NRGBA
	sent    int // strips
}

func slideAct(picture *image.NRGBA) *act {
	return &act{name: "act.slide", ticks: 8 * games.TicksPerSecond, slide: &slide{picture: picture}}
}

// strip returns a part of the picture and its place on the page, where each has a pixel all round.
func (s *slide) strip(index int) (part, onPage image.Rectangle) {
	part = image.Rect(0, index*stripRows, s.picture.Rect.Dx(), (index+1)*stripRows).Intersect(s.picture.Rect)
	return part, part.Add(image.Pt(1, 1+2*index))
}

func (s *slide) upload(c *display.Canvas) {
	part, onPage := s.strip(s.sent)
	if !part.Empty() {
		c.Pictures().Put(onPage.Min, s.picture.SubImage(part).(*image.NRGBA))
		s.sent++
	}
}

// draw shows all of the picture, as large as fits. One that leaves much of the screen free is framed, over the band.
func (s *slide) draw(c *display.Canvas, arcade *Arcade) (framed bool) {
	size, whole := display.V(float32(s.picture.Rect.Dx()), float32(s.picture.Rect.Dy())), c.Whole()
	box := whole.Fitted(size)
	framed = box.W*box.H < 0.85*whole.W*whole.H
	if framed {
		_, room := placeBand(whole, false)
		box = room.Inset(28).Fitted(size)
		drawBurst(c, room, room.Centre(), arcade.Brand.Accent, arcade.Seconds())
		c.On(display.Front)
		drawFrame(c, box.Inset(-10), arcade.Brand.Accent, true, arcade.Seconds())
	}
	c.Mark("slide", 0, box)
	zoom := box.H / size.Y
	for i := range s.sent {
		part, onPage := s.strip(i)
		c.Picture(onPage, display.R(box.X, box.Y+float32(part.Min.Y)*zoom, box.W, float32(part.Dy())*zoom), 0, display.White)
	}
	return framed
}
