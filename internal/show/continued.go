package show

import "marquee/display"

// drawContinued tells whoever watches why a game goes on after its ending, and past its score on the board.
func (s *Show) drawContinued(c *display.Canvas) {
	if !s.Stage.Watching || s.countdown == 0 || s.revivedAt == 0 || s.revivedAt != s.Match.Ticks {
		return
	}
	text := s.Words.Text("countdown.continued")
	pill := display.Around(s.Stage.Countdown().At(0.5, 0).Sub(display.V(0, 44)), c.TextWidth(text, 32)+56, 56)
	c.Round(pill, 28, s.Match.Game.Accent)
	c.Text(text, pill, display.Style{Size: 32, Color: display.Ground})
}
