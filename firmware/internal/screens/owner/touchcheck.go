package owner

import (
	"marquee/display"
	"marquee/input"
)

// touchTest leaves a trail under each finger, which shows up dead patches and an offset.
type touchTest struct {
	page
	trail   [512]display.Vec
	dots    int
	fingers []input.Pointer
	idle    int
}

func (o *Owner) testTouch() { o.Push(&touchTest{page: o.newPage("owner.touch_test")}) }

func (s *touchTest) Enter() { s.Clear(s.Text(s.Name())) }

func (s *touchTest) Update(frame *input.Frame) {
	s.fingers = append(s.fingers[:0], frame.Pointers...)
	for _, finger := range frame.Pointers {
		if finger.Pressed || finger.Delta != (input.Point{}) {
			s.trail[s.dots%len(s.trail)] = display.Vec(finger.At)
			s.dots++
		}
	}
	s.idle = countWhile(s.idle, !frame.Active)
	if s.idle > giveUp {
		s.Pop()
		return
	}
	s.Page.Update(frame)
}

func (s *touchTest) Draw(c *display.Canvas, between float32) {
	const cell = 80
	for x := float32(cell); x < s.Whole.W; x += cell {
		c.Fill(display.R(x, 0, 2, s.Whole.H), display.Panel)
	}
	for y := float32(cell); y < s.Whole.H; y += cell {
		c.Fill(display.R(0, y, s.Whole.W, 2), display.Panel)
	}
	c.Text(s.Text("owner.touch_test.draw"), s.Content, display.Style{Size: 36, Color: display.Dim, Wrap: true})
	for _, dot := range s.trail[:min(s.dots, len(s.trail))] {
		c.Disc(dot, 5, accent)
	}
	for i, finger := range s.fingers {
		c.Mark("finger", i, display.Around(display.Vec(finger.At), 2, 2))
		c.Ring(display.Vec(finger.At), 60, 5, display.Amber)
	}
	s.Page.Draw(c, between)
}
