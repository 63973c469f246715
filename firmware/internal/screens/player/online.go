package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

// secondThoughts is the ticks in which a second pause gives a match up.
const secondThoughts = 3 * games.TicksPerSecond

// updateOnline is a tick of a match against another cabinet, which cannot be paused.
func (s *play) updateOnline(frame *input.Frame) {
	if !s.show.Ready() {
		s.show.Rest()
		return
	}
	s.confirmLeaving(frame)
	s.in.Reset()
	if s.session.Link().Result == nil {
		s.show.Control(frame, &s.in)
	}
	s.step()
}

func (s *play) confirmLeaving(frame *input.Frame) {
	s.leaving = max(s.leaving-1, 0)
	asked := s.asksToPause(frame)
	switch {
	case !asked || frame.FocusLost:
	case s.leaving > 0:
		s.session.Concede()
	default:
		s.leaving = secondThoughts
		s.Toast(s.Text("online.leave"))
	}
}

// tellOfBrokenMatch takes the ids of two messages.
func (s *play) tellOfBrokenMatch(heading, body string) {
	s.Open(ui.NewDialog(s.Shell, "broken", s.Text(heading), s.Text(body), ui.Answer{Label: s.Text("dialog.ok")}))
}

func (s *play) drawReconnecting(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	box := display.Around(c.Whole().Centre(), 420, 52)
	if s.show != nil {
		box.Y = s.show.PauseButton().Bottom() + ui.RowHeight
	}
	c.Round(box, 26, display.Amber)
	c.Label(ui.WarningIcon, s.Text("online.reconnecting"), box.Pad(16, 0), display.Style{Size: 28, Color: display.Ground})
}
