package owner

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/input"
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
	s := &buttonTest{page: o.newPage("owner.button_test")}
	s.NoHints = true
	o.Push(s)
}

func (s *buttonTest) Close() { s.owner.coins.testing.Store(false) }
func (s *buttonTest) Enter() { s.Clear(s.Text(s.Name())) }

func (s *buttonTest) Update(frame *input.Frame) {
	s.coinLit--
	if s.owner.coins.tested.Load() != s.pulses {
		s.pulses, s.coinLit = s.owner.coins.tested.Load(), second/6
	}
	for i, pad := range frame.Pads {
		s.held[i] = pad.Held
		if i == 0 && s.coinLit > 0 {
			s.held[i] |= input.Coin
		}
		s.tried[i] |= s.held[i]
	}
	s.leaving = countWhile(s.leaving, frame.Pad().Held == input.B)
	if s.leaving == leaveTicks {
		s.Pop()
		return
	}
	s.Page.Update(&input.Frame{Pointers: frame.Pointers})
}

func (s *buttonTest) Draw(c *display.Canvas, between float32) {
	pulses, rest := s.Content.CutRight(200)
	caption, count := display.Around(pulses.Centre(), pulses.W-ui.Gap, 190).CutTop(110)
	if s.Content.W < 1180 {
		rest, count = s.Content, display.Around(s.Footer.At(0.9, 0.5), 120, ui.RowHeight)
		caption, _ = s.Footer.CutLeft(s.Footer.W * 0.8)
	}
	for pad, player := range players {
		name, box := rest.Row(pad, len(players), ui.Gap).CutLeft(170)
		if s.Narrow {
			name, box = rest.Row(pad, len(players), ui.Gap).CutTop(labelHeight)
		}
		c.Text(s.Text("owner.player", "Number", pad+1), name, labelStyle)
		drawPanel(c, s.Shell, box, player.controls, s.held[pad], s.tried[pad])
	}
	c.Text(s.Text("owner.button_test.pulses"), caption, display.Style{Size: 26, Color: display.Dim, Align: display.Right, Wrap: true})
	c.Number("", s.pulses, count, display.Style{Size: 56, Align: display.Right})
	c.Hint(s.Hints.At(0, 0.5), input.B, s.Text("owner.button_test.leave"))
	s.Page.Draw(c, between)
}
