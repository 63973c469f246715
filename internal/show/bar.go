package show

import (
	"strings"

	"marquee/display"
	"marquee/games"
)

const (
	barMargin  = 20
	barGap     = 12
	barMiddle  = display.BarHeight/2 - 1
	scoreWidth = 176
	heartPitch = 36
	mostLives  = 5 // more are shown as a number
	healthPips = 10
	lowHealth  = 0.3
)

// bar is the top bar's own motion.
type bar struct {
	best    int64
	score   int64 // counts up to the real one
	health  float32
	badge   string
	pop     float32 // of a badge that changed, from 1 to 0
	gain    float32 // of a score that counts up, from 1 to 0
	ticks   int
	caption string
}

func (b *bar) update(status games.Status, wanted games.Bar) {
	b.gain = display.Approach(b.gain, 0, 0.1)
	if b.score < status.Shown() {
		b.gain = 1
	}
	b.score = display.CountUp(b.score, status.Shown())
	b.health = display.Approach(b.health, wanted.Health, 0.2)
	b.pop = display.Approach(b.pop, 0, 0.15)
	if wanted.Badge != b.badge {
		b.badge, b.pop = wanted.Badge, 1
	}
	b.ticks++
}

// SetCaption names a replay's player where a live game has its best score and pause button.
// What follows a " · " is left out where there is no room.
func (s *Show) SetCaption(text string) { s.bar.caption = text }

var barNight = display.RGB(0x1E1450)

func (s *Show) drawBar(c *display.Canvas) {
	accent := s.Match.Game.Accent
	standing, middle, best := s.barPlaces()
	if !s.Stage.Bar.Hidden {
		const edge = 3
		line, band := display.R(0, 0, s.Stage.Screen.W, s.Stage.Field.Y).CutBottom(edge)
		c.GradientAbove(band, barNight.Mix(accent, 0.16), display.Ground.Mix(barNight, 0.3))
		c.Gradient(line, accent.Mix(display.White, 0.5), accent)
		s.drawStanding(c, standing)
		s.drawMiddle(c, middle)
		s.drawBest(c, best)
	}
	s.drawCaption(c, best)
	if !s.Stage.Watching {
		c.Mark("pause", 0, s.onCanvas.Back().Box(s.PauseButton()))
		centre := display.V(s.Stage.Pause.Centre().X, barMiddle)
		c.Sprite(pauseKey, display.Around(centre, 64, 56), 0, display.RGB(0x4A40B0).Mix(accent, 0.12))
		c.Sprite(display.PauseIcon, display.Around(centre.Sub(display.V(0, 2)), 34, 34), 0, display.Ink)
	}
}

// pauseKey is one picture with its lip, since the bar is drawn in every frame of every game.
var pauseKey = display.Shaded(64, 56, func(p display.Vec, pixel float32) display.Color {
	face := display.White.Mix(display.Black, (p.Y+28)/200).Fade(display.Cover(display.ToBox(p, display.R(-31, -27, 62, 49), 16), pixel))
	return face.Over(display.RGB(0x707070).Fade(display.Cover(display.ToBox(p, display.R(-31, -20, 62, 47), 16), pixel)))
})

// barPlaces returns the boxes of the score with the lives, of the title and of the best score.
func (s *Show) barPlaces() (standing, middle, best display.Rect) {
	const middleWidth, gap = 340, 8
	width, right := s.Stage.Screen.W, s.Stage.Pause.X-gap
	if s.Stage.Watching {
		right = width - barMargin
	}
	if width < narrowestBar {
		middle, best = display.R(barMargin, display.BarHeight-gap, width-2*barMargin, secondRow).CutLeft(width * 0.5)
		return display.R(barMargin, 0, right-barMargin, 2*barMiddle), middle, best
	}
	middle = display.R(max(width, display.Width)/2-middleWidth/2, 0, middleWidth, 2*barMiddle)
	return display.R(barMargin, 0, middle.X-barMargin, middle.H), middle, display.R(middle.Right()+gap, 0, right-middle.Right()-gap, middle.H)
}

// drawStanding draws the score, and after it whichever of badge, lives and health the game has.
func (s *Show) drawStanding(c *display.Canvas, room display.Rect) {
	const narrowestMeter = 110
	accent := s.Match.Game.Accent
	score, room := room.CutLeft(scoreWidth)
	c.Number("", s.bar.score, score, display.Style{Size: 48, Color: display.Ink.Mix(display.Yellow, s.bar.gain), Align: display.Left})
	_, room = room.CutLeft(barGap)
	if s.bar.badge != "" {
		var pill display.Rect
		pill, room = room.CutLeft(max(c.TextWidth(s.bar.badge, 28)+32, 76) + barGap)
		pill = display.R(pill.X, barMiddle-22, pill.W-barGap, 44)
		state := c.Save()
		c.Zoom(pill.Centre(), 1+0.3*s.bar.pop)
		c.RoundGradient(pill, 22, accent.Mix(display.White, 0.45), accent)
		c.Text(s.bar.badge, pill, display.Style{Size: 28, Color: display.Ground})
		c.Restore(state)
	}
	if s.Stage.Bar.Health <= 0 {
		s.drawLives(c, room)
		return
	}
	lives, _ := room.CutLeft(room.W - narrowestMeter)
	_, room = room.CutLeft(s.drawLives(c, lives))
	s.drawHealth(c, display.R(room.X, barMiddle-14, min(room.W, 220), 28))
}

// drawLives returns the width that it took. Lives that have no room side by side are a number.
func (s *Show) drawLives(c *display.Canvas, room display.Rect) float32 {
	lives, colour := int(s.Match.Rules.Status().Lives), display.Red.Mix(display.Pink, 0.5)
	hearts, width := lives, float32(lives)*heartPitch
	if lives > mostLives || lives > 2 && width > room.W {
		hearts, width = 1, heartPitch+56
		c.Number("×", int64(lives), display.R(room.X+heartPitch, 0, 56, room.H), display.Style{Size: 28, Align: display.Left})
	}
	for i := range hearts {
		box := display.R(room.X+float32(i)*heartPitch, barMiddle-17, 34, 34)
		c.Mark("life", i, box)
		c.Sprite(display.HeartIcon, box.Inset(-3), 0, display.Ink)
		c.Sprite(display.HeartIcon, box.Inset(1), 0, colour)
	}
	return width
}

// drawHealth tells by how many pips stand tall, and by a mark once they are few. Their colour only repeats that.
func (s *Show) drawHealth(c *display.Canvas, box display.Rect) {
	alarm, meter := box.CutRight(20)
	colour := display.Red.Mix(display.Green, display.EaseInOut(s.bar.health*2.5-0.6))
	for i := range healthPips {
		pip := meter.Column(i, healthPips, 3)
		if float32(i) < s.bar.health*healthPips-0.05 || i == 0 {
			c.Mark("health", i, pip)
			c.Gradient(pip, colour.Mix(display.White, 0.4), colour)
		} else {
			c.Fill(display.R(pip.X, pip.Bottom()-4, pip.W, 4), display.Dim)
		}
	}
	if s.Stage.Bar.Health <= lowHealth {
		c.Text("!", alarm, display.Style{Size: 40})
	}
}

func (s *Show) drawCaption(c *display.Canvas, room display.Rect) {
	if s.bar.caption == "" {
		return
	}
	const size, icon = 26, 64
	box, _ := display.Around(room.Centre(), room.W, 42).CutRight(min(c.TextWidth(s.bar.caption, size)+icon, room.W))
	c.Round(box, box.H/2, display.Ground)
	play, words := box.Pad(10, 0).CutLeft(icon - 28)
	c.Sprite(display.PlayIcon, display.Around(play.Centre(), 28, 28), 0, s.Match.Game.Accent)
	text := s.bar.caption
	if c.TextWidth(text, display.SmallestText) > words.W {
		text, _, _ = strings.Cut(text, " · ")
	}
	c.Text(text, words, display.Style{Size: size, Color: s.Match.Game.Accent})
}

func (s *Show) drawMiddle(c *display.Canvas, box display.Rect) {
	defer c.Restore(c.Save())
	wanted := &s.Stage.Bar
	style, anchor := display.Style{Size: 38, Color: s.Match.Game.Accent.Mix(display.White, 0.25)}, box.Centre()
	if s.Stage.Screen.W < narrowestBar {
		style.Align, anchor = display.Left, box.At(0, 0.5)
	}
	if wanted.Urgent {
		style.Color = display.Red
		c.Zoom(anchor, 1+0.15*display.Pulse(games.Seconds(s.bar.ticks), 2))
	}
	if wanted.Title != "" {
		c.Text(wanted.Title, box, style)
	} else {
		c.Clock(wanted.Clock, box, style)
	}
}

func (s *Show) drawBest(c *display.Canvas, box display.Rect) {
	if s.bar.best <= 0 || s.bar.caption != "" {
		return
	}
	style := display.Style{Size: 26, Color: display.Dim.Mix(display.Ink, 0.4), Align: display.Right}
	ranked := min(s.bar.score, s.Match.Rules.Status().Scores[0]) // points beyond a continue beat nothing
	if ranked > s.bar.best {
		style.Color = display.Amber
	}
	var buffer [64]byte
	text := append(append(buffer[:0], s.Words.Text("bar.best")...), ' ')
	word := len(text)
	text = display.AppendNumber(text, max(s.bar.best, ranked))
	if c.TextWidth(string(text), display.SmallestText) > box.W { // a star stands for the word
		text = text[word:]
		c.Sprite(display.StarIcon, display.Around(box.At(1, 0.5).Sub(display.V(c.TextWidth(string(text), style.Size)+18, 0)), 26, 26), 0, style.Color)
	}
	c.Text(string(text), box, style)
}
