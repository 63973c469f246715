package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

// wipeTicks is how long the wipe between two acts takes to cover the screen, and again to leave it.
const wipeTicks = 14

// attract draws a crowd while nobody plays, and is blank outside opening hours.
type attract struct {
	*ui.Shell
	arcade  *Arcade
	home    *home
	credits int // when it came on
	asleep  bool

	programme *programme // nil while asleep
	rota      *rota
	act       *act
	ticks     int // of this act
	leaving   int // ticks for which the wipe has been coming in
}

// act is a part of the show. It has a picture, a cut or a slide.
type act struct {
	name  string
	about wish
	ticks int

	picture func(c *display.Canvas, room display.Rect, seconds float32)
	cut     *cut
	slide   *slide
}

func newAttract(arcade *Arcade, home *home, rota *rota) *attract {
	return &attract{Shell: arcade.Shell, arcade: arcade, home: home, rota: rota, credits: arcade.Credits.Held(), asleep: true}
}

func (s *attract) Name() string  { return "attract" }
func (s *attract) Patience() int { return 0 }

// Ambient implements ui.Ambient.
func (s *attract) Ambient() bool { return s.asleep || s.act.cut == nil }

func (s *attract) Enter() {
	s.hush()
	s.followHours()
	if s.asleep {
		s.Feedback.Music(nil)
	} else {
		s.placeAct()
	}
}

// hush is needed on every tick, since any change of settings brings the owner's sound back.
func (s *attract) hush() {
	heard := s.arcade.Settings.AttractIsHeard()
	s.Visitor.Sound, s.Visitor.Music, s.Visitor.Vibration = heard, heard, false
}

func (s *attract) Close() {
	s.stop()
	s.ForgetVisitor()
}

func (s *attract) Settle() {
	if s.asleep {
		return
	}
	s.programme.jobs.Wait()
	if s.act.cut != nil {
		s.act.cut.replay.Settle()
	}
}

// followHours ends the show at closing time, and starts it from the top at opening time.
func (s *attract) followHours() {
	closed := s.arcade.Settings.AfterHours() || len(s.arcade.Offered()) == 0
	switch {
	case closed && !s.asleep:
		s.stop()
		s.Feedback.Music(nil)
	case !closed && s.asleep:
		s.asleep, s.programme = false, newProgramme(s.arcade, s.rota)
		s.begin(titleAct(s.arcade))
		s.ticks = wipeTicks
	}
}

func (s *attract) stop() {
	if !s.asleep {
		s.endAct()
		s.programme.jobs.Cancel()
	}
	s.asleep, s.programme, s.act = true, nil, nil
}

func (s *attract) endAct() {
	if s.act.cut != nil {
		s.act.cut.replay.Close()
	}
}

// begin puts an act on, or the title in place of one that can no longer be shown.
func (s *attract) begin(next *act) {
	game := next.about.game
	if game != nil && !s.arcade.Settings.Offers(game.ID) || next.cut != nil && !next.cut.open(s.arcade, game) {
		next = titleAct(s.arcade)
	}
	s.act, s.ticks, s.leaving = next, 0, 0
	s.placeAct()
	s.programme.prepare()
}

func (s *attract) placeAct() {
	if s.act.cut == nil {
		s.Feedback.Music(menuTune)
		return
	}
	_, room := placeBand(s.Canvas.Whole(), true)
	s.act.cut.replay.Place(room)
}

func (s *attract) Update(frame *input.Frame) {
	if interrupts(frame) || s.arcade.Credits.Held() > s.credits {
		if !s.asleep {
			s.home.wanted = s.act.about
		}
		s.GoHome()
		s.Play(ui.ChooseCue)
		return
	}
	s.hush()
	s.ticks++
	if s.ticks%games.TicksPerSecond == 0 {
		s.followHours()
	}
	if !s.asleep {
		s.play()
	}
}

// play goes on with an act that is over until the next is ready, so that nothing waits in view.
func (s *attract) play() {
	s.programme.update()
	over := s.ticks >= s.act.ticks-wipeTicks
	cut := s.act.cut
	if cut != nil {
		cut.replay.Tick()
		over = over || cut.replay.Ended()
	}
	slide := s.act.slide
	if slide != nil {
		slide.upload(s.Canvas)
	}
	if over && s.programme.next != nil {
		s.leaving++
	}
	if s.leaving > wipeTicks {
		s.endAct()
		s.Canvas.MakeRoom() // behind the wipe, where nobody sees the letters painted again
		s.begin(s.programme.next)
	}
}

func (s *attract) Draw(c *display.Canvas, between float32) {
	if s.asleep {
		c.Backdrop(display.Black)
		return
	}
	defer c.Restore(c.Save())
	if s.act.cut == nil {
		c.Backdrop(ui.Night)
	}
	band, room := placeBand(c.Whole(), s.act.cut != nil)
	c.Mark(s.act.name, 0, room)
	state := c.Save()
	switch {
	case s.act.cut != nil:
		s.act.cut.replay.Draw(c, between)
		drawBand(c, s.arcade, band, s.act, games.Seconds(s.ticks))
	case s.act.slide != nil:
		framed := s.act.slide.draw(c, s.arcade)
		if framed {
			drawBand(c, s.arcade, band, s.act, games.Seconds(s.ticks))
		}
	default:
		s.act.picture(c, room, games.Seconds(s.ticks))
		c.Restore(state)
		drawBand(c, s.arcade, band, s.act, games.Seconds(s.ticks))
	}
	c.On(display.Front)
	switch {
	case s.leaving > 0:
		s.drawWipe(c, float32(s.leaving)/wipeTicks-1)
	case s.ticks < wipeTicks:
		s.drawWipe(c, float32(s.ticks)/wipeTicks)
	}
}

// drawWipe draws a slanted curtain, which covers the screen at 0 and is off its sides at -1 and 1.
// It is dark, so that it is no flash, and only fades for a visitor who wants no motion.
func (s *attract) drawWipe(c *display.Canvas, place float32) {
	whole, dark := c.Whole(), ui.Night.Mix(s.Brand.Accent, 0.15)
	if !s.Visitor.Shake {
		c.Fill(whole, dark.Fade(1-display.Abs(place)))
		return
	}
	const edge = 70
	lean := whole.H * 0.3
	width := whole.W + lean
	stripe := func(left, right float32, from, to display.Color) {
		c.Facet(display.Corner{At: display.V(left, 0), Color: from}, display.Corner{At: display.V(right, 0), Color: to},
			display.Corner{At: display.V(right-lean, whole.H), Color: to}, display.Corner{At: display.V(left-lean, whole.H), Color: from})
	}
	left := place * (width + edge)
	stripe(left, left+width, dark, dark)
	stripe(left-edge, left, ui.Gold, s.Brand.Accent)
	stripe(left+width, left+width+edge, s.Brand.Accent, ui.Gold)
}
