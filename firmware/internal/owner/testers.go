package owner

import (
	"marquee/display"
	"marquee/firmware/internal/scene"
	"marquee/input"
	"marquee/input/mapping"
)

// leaveTicks is how long B is held to leave the test of the buttons, in which a press is only shown.
const leaveTicks = 3 * second / 2

// buttonTest lights each control as it is pressed, and counts coin pulses without booking them.
type buttonTest struct {
	page
	held, tried [2]input.Button
	pulses      int64
	coinLit     int
	leaving     int
}

func (o *Owner) testButtons() {
	o.coins.tested.Store(0)
	o.coins.testing.Store(true)
	o.Push(&buttonTest{page: o.newPage("owner.button_test")})
}

func (s *buttonTest) Close() { s.owner.coins.testing.Store(false) }
func (s *buttonTest) Enter() { s.Clear(s.Text(s.Name())) }

func (s *buttonTest) Update(frame *input.Frame) {
	if s.coinLit--; s.owner.coins.tested.Load() != s.pulses {
		s.pulses, s.coinLit = s.owner.coins.tested.Load(), second/6
	}
	for i, pad := range frame.Pads {
		if s.held[i] = pad.Held; i == 0 && s.coinLit > 0 {
			s.held[i] |= input.Coin
		}
		s.tried[i] |= s.held[i]
	}
	if s.leaving = countWhile(s.leaving, frame.Pad().Held == input.B); s.leaving == leaveTicks {
		s.Pop()
		return
	}
	s.Page.Update(&input.Frame{Pointers: frame.Pointers})
}

func (s *buttonTest) Draw(c *display.Canvas, between float32) {
	for pad, player := range players {
		box := display.R(240, 108+float32(pad)*256, 800, 244)
		c.Text(s.Text("owner.player", "Number", pad+1), display.R(scene.Margin, box.Y, 190, box.H), labelStyle)
		drawPanel(c, s.Cabinet, box, player.controls, s.held[pad], s.tried[pad])
	}
	c.Text(s.Text("owner.button_test.pulses"), display.R(1052, 140, 188, 100), display.Style{Size: 24, Color: display.Dim, Wrap: true})
	c.Number("", s.pulses, display.R(1052, 240, 188, 70), display.Style{Size: 56})
	c.Hint(scene.Footer.At(0, 0.5), input.B, s.Text("owner.button_test.leave"))
	s.drawWithoutHints(c, between)
}

// drawWithoutHints is for a page on which A and B do not choose and go back.
func (p *page) drawWithoutHints(c *display.Canvas, between float32) {
	device := p.Device
	p.Device = input.Touch
	p.Draw(c, between)
	p.Device = device
}

// panelPlaces are the controls' places on a panel of 800 by 240, in the order of mapping.Names.
var panelPlaces = [len(mapping.Names)]display.Rect{
	{X: 94, Y: 20, W: 64, H: 64}, {X: 94, Y: 156, W: 64, H: 64}, {X: 26, Y: 88, W: 64, H: 64}, {X: 162, Y: 88, W: 64, H: 64},
	{X: 268, Y: 76, W: 88, H: 88}, {X: 372, Y: 76, W: 88, H: 88},
	{X: 492, Y: 48, W: 140, H: 64}, {X: 644, Y: 48, W: 140, H: 64}, {X: 492, Y: 128, W: 140, H: 64}, {X: 644, Y: 128, W: 140, H: 64},
}

var arrowTurns = [...]float32{-0.25, 0.25, 0.5, 0}

// drawPanel draws the first so many controls: filled if lit, and ticked if done.
func drawPanel(c *display.Canvas, words *scene.Cabinet, box display.Rect, controls int, lit, done input.Button) {
	c.Round(box, 28, display.Panel)
	for bit, place := range panelPlaces[:controls] {
		place = place.Moved(display.V(box.X, box.Centre().Y-120))
		fill, ink := display.Raised, display.Ink
		if lit.Has(1 << bit) {
			fill, ink = accent, display.Ground
			c.Glow(place, place.H/2, 20, accent.Fade(0.7))
			c.Mark("lit", bit, place)
		}
		c.Round(place, place.H/2, fill)
		if bit < len(arrowTurns) {
			c.Sprite(display.RightIcon, display.Around(place.Centre(), 40, 40), arrowTurns[bit]*display.Turn, ink)
		} else {
			c.Text(words.Text("owner.control."+mapping.Names[bit]), place.Pad(8, 0), display.Style{Size: 28, Color: ink})
		}
		if done.Has(1 << bit) {
			corner := display.V(place.Right()-8, place.Y+8)
			c.Disc(corner, 13, display.Green)
			c.Sprite(display.CheckIcon, display.Around(corner, 20, 20), 0, display.Ground)
		}
	}
}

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
	if s.idle = countWhile(s.idle, !frame.Active); s.idle > giveUp {
		s.Pop()
		return
	}
	s.Page.Update(frame)
}

func (s *touchTest) Draw(c *display.Canvas, between float32) {
	const cell = 80
	for x := float32(cell); x < display.Width; x += cell {
		c.Fill(display.R(x, 0, 2, display.Height), display.Panel)
		c.Fill(display.R(0, min(x, display.Height-cell), display.Width, 2), display.Panel)
	}
	c.Text(s.Text("owner.touch_test.draw"), scene.Content, display.Style{Size: 36, Color: display.Dim, Wrap: true})
	for _, dot := range s.trail[:min(s.dots, len(s.trail))] {
		c.Disc(dot, 5, accent)
	}
	for i, finger := range s.fingers {
		c.Mark("finger", i, display.Around(display.Vec(finger.At), 120, 120))
		c.Ring(display.Vec(finger.At), 60, 5, display.Amber)
	}
	s.Page.Draw(c, between)
}
