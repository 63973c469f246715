package show

import (
	"marquee/display"
	"marquee/games"
)

const (
	barMargin = 28
	mostLives = 5 // more are shown as a number
)

// bar is the top bar's own motion.
type bar struct {
	best   int64
	score  int64 // counts up to the real one
	health float32
	badge  string
	pop    float32 // of a badge that changed, from 1 to 0
	ticks  int
}

func (b *bar) update(status games.Status, wanted games.Bar) {
	b.score = display.CountUp(b.score, status.Shown())
	b.health = display.Approach(b.health, wanted.Health, 0.2)
	b.pop = display.Approach(b.pop, 0, 0.15)
	if wanted.Badge != b.badge {
		b.badge, b.pop = wanted.Badge, 1
	}
	b.ticks++
}

func (s *Show) drawBar(c *display.Canvas) {
	if !s.Stage.Bar.Hidden {
		width, height := s.Stage.Screen.W, s.Stage.Field.Y
		c.FillAbove(display.R(0, 0, width, height-2), display.Panel)
		c.Fill(display.R(0, height-2, width, 2), s.Match.Game.Accent)
		middle, best := s.barPlaces()
		s.drawStanding(c)
		s.drawMiddle(c, middle)
		s.drawBest(c, best)
	}
	if !s.Stage.Watching {
		c.Mark("pause", 0, s.Stage.Pause)
		c.Sprite(display.PauseIcon, display.Around(s.Stage.Pause.Centre(), 44, 44), 0, display.Ink)
	}
}

// barPlaces returns the boxes of the title and of the best score.
func (s *Show) barPlaces() (middle, best display.Rect) {
	const middleWidth, gap = 340, 8
	width := s.Stage.Screen.W
	if width < narrowestBar {
		return display.R(barMargin, display.BarHeight-gap, width-2*barMargin, secondRow).CutLeft(width * 0.55)
	}
	middle = display.R(max(width, display.Width)/2-middleWidth/2, 0, middleWidth, display.BarHeight-2)
	return middle, display.R(middle.Right()+gap, 0, s.Stage.Pause.X-middle.Right()-2*gap, middle.H)
}

// drawStanding draws the score, and after it whichever of badge, lives and health the game has.
func (s *Show) drawStanding(c *display.Canvas) {
	const middle, gap = display.BarHeight/2 - 1, 16
	accent := s.Match.Game.Accent
	c.Number("", s.bar.score, display.R(barMargin, 0, 176, 2*middle), display.Style{Size: 44, Align: display.Left})
	x := float32(barMargin + 176 + gap)
	if s.bar.badge != "" {
		pill := display.R(x, middle-22, max(c.TextWidth(s.bar.badge, 28)+32, 76), 44)
		state := c.Save()
		c.Zoom(pill.Centre(), 1+0.3*s.bar.pop)
		c.Round(pill, 22, accent)
		c.Text(s.bar.badge, pill, display.Style{Size: 28, Color: display.Ground})
		c.Restore(state)
		x = pill.Right() + gap
	}
	lives := int(s.Match.Rules.Status().Lives)
	hearts := lives
	if lives > mostLives {
		hearts = 1
		c.Number("×", int64(lives), display.R(x+38, 0, 80, 2*middle), display.Style{Size: 28, Color: accent, Align: display.Left})
	}
	for i := range hearts {
		box := display.R(x+float32(i)*38, middle-17, 34, 34)
		c.Mark("life", i, box)
		c.Sprite(display.HeartIcon, box, 0, accent)
	}
	if s.Stage.Bar.Health > 0 {
		meter := display.R(x, middle-10, 140, 20)
		c.Round(meter, 10, display.Raised)
		meter.W = max(meter.W*min(s.bar.health, 1), meter.H)
		c.Round(meter, 10, display.Red.Mix(display.Green, display.EaseInOut(s.bar.health*2.5-0.6)))
	}
}

func (s *Show) drawMiddle(c *display.Canvas, box display.Rect) {
	defer c.Restore(c.Save())
	wanted := &s.Stage.Bar
	style := display.Style{Size: 36, Color: s.Match.Game.Accent}
	if s.Stage.Screen.W < narrowestBar {
		style.Align = display.Left
	}
	if wanted.Urgent {
		style.Color = display.Red
		c.Zoom(box.Centre(), 1+0.15*display.Pulse(games.Seconds(s.bar.ticks), 2))
	}
	if wanted.Title != "" {
		c.Text(wanted.Title, box, style)
	} else {
		c.Clock(wanted.Clock, box, style)
	}
}

func (s *Show) drawBest(c *display.Canvas, box display.Rect) {
	if s.bar.best <= 0 {
		return
	}
	style := display.Style{Size: display.SmallestText, Color: display.Dim, Align: display.Right}
	ranked := min(s.bar.score, s.Match.Rules.Status().Scores[0]) // points beyond a continue beat nothing
	if ranked > s.bar.best {
		style.Color = display.Amber
	}
	var buffer [64]byte
	text := append(append(buffer[:0], s.Words.Text("bar.best")...), ' ')
	text = display.AppendNumber(text, max(s.bar.best, ranked))
	c.Text(string(text), box, style)
}
