package player

import (
	"context"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/show"
	"marquee/internal/wire"
)

// act is a part of the attract mode's programme. Each game has one of each in turn.
type act int

const (
	replayAct act = iota
	boardAct
	helpAct
	actCount
)

var actTicks = [actCount]int{25 * games.TicksPerSecond, 7 * games.TicksPerSecond, 8 * games.TicksPerSecond}

// attract draws a crowd while nobody plays, and is blank outside opening hours.
type attract struct {
	*ui.Shell
	arcade  *Arcade
	turn    int // acts so far
	ticks   int // of this act
	credits int // when it came on
	asleep  bool

	choice  choice
	top     []wire.Entry
	replay  *show.Replay
	caption string
}

func newAttract(arcade *Arcade) *attract {
	return &attract{Shell: arcade.Shell, arcade: arcade, credits: arcade.Credits.Held()}
}

func (s *attract) Name() string  { return "attract" }
func (s *attract) Patience() int { return 0 }
func (s *attract) act() act      { return act(s.turn % int(actCount)) }

func (s *attract) Enter() {
	s.hush()
	s.startAct()
}

// hush is needed on every tick, since any change of settings brings the owner's sound back.
func (s *attract) hush() {
	heard := s.arcade.Settings.AttractIsHeard()
	s.Visitor.Sound, s.Visitor.Music, s.Visitor.Vibration = heard, heard, false
}

func (s *attract) Close() {
	s.stopAct()
	s.turn = -1 // so that a replay still being looked up is not wanted
	s.ForgetVisitor()
}

func (s *attract) Settle() {
	if s.replay != nil {
		s.replay.Settle()
	}
}

func (s *attract) stopAct() {
	if s.replay != nil {
		s.replay.Close()
	}
	s.replay, s.ticks = nil, 0
}

func (s *attract) startAct() {
	offered := s.arcade.Offered()
	s.asleep = len(offered) == 0 || s.arcade.Settings.AfterHours()
	if s.asleep {
		s.Feedback.Music(nil)
		s.turn += int(actCount - s.act() - 1) // the programme wakes with a replay
		return
	}
	if s.act() == replayAct {
		game := offered[s.turn/int(actCount)%len(offered)]
		s.choice, s.top = quickChoice(s.arcade, game), nil
		s.findBest()
	}
}

// findBest finds the hardest board that anybody has played on, and shows its best run.
func (s *attract) findBest() {
	turn, chosen := s.turn, s.choice
	disk.Ask(s.arcade.Disk, func(ctx context.Context) (top []wire.Entry, err error) {
		for _, chosen.difficulty = range []string{games.Hard, games.Normal, games.Easy} {
			top, err = s.arcade.Boards.Top(ctx, chosen.board())
			if err != nil || len(top) > 0 && top[0].Points > 0 {
				return top, err
			}
		}
		return nil, nil
	}, func(top []wire.Entry) {
		if s.turn != turn {
			return
		}
		s.choice, s.top = chosen, top
		if len(top) == 0 {
			s.showReplay(turn, &watch{})
			return
		}
		findReplay(s.arcade, chosen.game, top[0], func(found *watch) { s.showReplay(turn, found) })
	})
}

func (s *attract) showReplay(turn int, found *watch) {
	if s.turn != turn {
		found.Close()
		return
	}
	s.replay, s.caption = found.replay, found.caption
	if s.replay == nil {
		var err error
		s.replay, err = newDemo(s.arcade, s.choice.game)
		if err != nil {
			s.Log.Error("a demo could not start", "game", s.choice.game.ID, "error", err)
		}
		s.caption = s.Text("name.demo")
	}
}

func (s *attract) Update(frame *input.Frame) {
	if interrupts(frame) || s.arcade.Credits.Held() > s.credits {
		s.GoHome()
		s.Play(ui.ChooseCue)
		return
	}
	s.hush()
	if s.replay != nil {
		s.replay.Tick()
	}
	s.ticks++
	if s.ticks >= actTicks[s.act()] || s.replay != nil && s.replay.Ended() || s.act() == boardAct && len(s.top) == 0 {
		s.stopAct()
		s.turn++
		s.startAct()
	}
}

func (s *attract) Draw(c *display.Canvas, between float32) {
	if s.asleep {
		c.Backdrop(display.Black)
		return
	}
	defer c.Restore(c.Save())
	game, seconds := s.choice.game, games.Seconds(s.ticks)
	state := c.Save()
	c.Fade(seconds * 5)
	switch {
	case s.replay != nil:
		s.replay.Draw(c, between)
		drawCaption(c, s.caption, game.Accent)
	case s.act() == boardAct:
		s.drawHeading(c, s.choice.fullTitle(s.arcade))
		for place := range topTen {
			box := twoColumns(ui.Content.Pad(0, 12), place).Moved(display.V(60*(1-display.EaseOut(seconds*3-float32(place)*0.15)), 0))
			c.Round(box, display.ButtonRadius, display.Panel)
			drawEntry(c, s.arcade, box.Pad(8, 0), s.top, place)
		}
	case s.act() == helpAct:
		s.drawHeading(c, s.Text("help.title"))
		drawHelpPage(c, s.arcade, game, 0, seconds)
	}
	c.Restore(state)
	s.drawInvitation(c, game.Accent)
}

func (s *attract) drawHeading(c *display.Canvas, subject string) {
	game := s.choice.game
	c.Text(s.Words(game).Text("title"), ui.Header.Column(0, 2, 0), display.Style{Size: 56, Color: game.Accent, Align: display.Left})
	if message := s.arcade.Server.Status().Venue.Remote.Message; message != "" && s.act() == helpAct {
		subject = message
	}
	c.Text(subject, ui.Header.Column(1, 2, 0), display.Style{Size: 28, Color: display.Dim, Align: display.Right, Wrap: true})
}

func (s *attract) drawInvitation(c *display.Canvas, accent display.Color) {
	text := s.Text("attract.play")
	if !s.arcade.Credits.Enough() {
		text = s.Text("coins.insert")
	}
	if open := challenges(s.arcade); len(open) > 0 {
		text, accent = open[0].headline(), open[0].choice.game.Accent
	} else if s.replay != nil { // nothing else on a replay names the game
		text = s.Words(s.choice.game).Text("title") + " · " + text
	}
	box := display.Around(ui.Footer.Centre(), c.TextWidth(text, 34)+96, 68)
	if s.replay != nil {
		box.Y = 500 // clear of what games keep along the bottom
	}
	c.On(display.Front)
	c.Glow(box, 34, 26, accent.Fade(0.3+0.6*display.Pulse(s.Seconds(), 0.7)))
	c.Round(box, 34, accent)
	c.Text(text, box, display.Style{Size: 34, Color: display.Ground})
}
