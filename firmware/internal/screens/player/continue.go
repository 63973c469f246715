package player

import (
	"marquee/display"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/games/rush"
	"marquee/input"
)

const (
	offerSeconds = 10
	offerTicks   = offerSeconds * games.TicksPerSecond

	// The buttons wait until the offer can have been seen, and the player has let go.
	offerSeenTicks  = 30
	offerQuietTicks = 45

	// The countdown waits for that too, but not for ever.
	longestLettingGo = 3 * games.TicksPerSecond
)

var (
	offerCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Square, From: 330, Length: 0.09, Volume: 0.22},
		{Wave: games.Sine, From: 110, To: 55, Length: 0.2, Volume: 0.5},
	}}
	continueCue = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Saw, From: 220, To: 880, Length: 0.3, Volume: 0.25},
		{Wave: games.Triangle, From: 880, Start: 0.22, Length: 0.45, Volume: 0.45},
	}}
)

// continueOffer lies over a Rush that is Down, and counts down to its end.
type continueOffer struct {
	page
	game    *games.Game
	session *session.Session
	guard   guard

	shown int // ticks since the finale
	left  int // ticks
	held  int // credits, to tell a coin by

	card, heading, clock, words display.Rect
}

func newContinueOffer(of *play) *continueOffer {
	game := of.choice.game
	s := &continueOffer{page: of.arcade.newPage("continue", game.Accent), game: game, session: of.session, left: offerTicks, held: of.arcade.Credits.Held()}
	s.Back, s.NoHints = nil, true
	s.Enter()
	return s
}

func (s *continueOffer) Enter() {
	const padding = 40
	s.Clear("")
	_, room := s.Whole.CutTop(display.BarHeight)
	tall := s.Whole.Tall()
	s.card = display.Around(room.Centre(), 940, 600)
	if tall {
		s.card = display.Around(room.Centre(), 672, 900)
	}
	var buttons, accept, decline display.Rect
	s.heading, room = s.card.Inset(padding).CutTop(110)
	if tall {
		buttons, room = room.CutBottom(140 + ui.RowPitch)
		accept, _ = buttons.CutTop(140)
		decline, _ = buttons.Pad(110, 0).CutBottom(ui.RowHeight)
		s.words, s.clock = room.CutBottom(200)
	} else {
		accept, room = room.CutBottom(140)
		decline, accept = accept.CutLeft(260)
		decline = display.R(decline.X, decline.Centre().Y-ui.RowHeight/2, decline.W-2*ui.Gap, ui.RowHeight)
		s.clock, s.words = room.CutLeft(260)
	}
	s.AddFocused(display.Button{Box: accept, Action: s.accept, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
		drawPriced(c, s.arcade, box, s.Text("continue.accept"), s.game.Accent, focused)
	}})
	s.Add(display.Button{Box: decline, Label: s.Text("continue.decline"), Action: s.session.Decline})
}

func (s *continueOffer) accept() {
	if !s.arcade.Credits.Enough() {
		s.Play(ui.RefuseCue)
		return
	}
	s.session.Continue()
}

// showing reports whether the finale is over.
func (s *continueOffer) showing() bool { return s.shown > 0 }

func (s *continueOffer) Update(frame *input.Frame) {
	s.shown++
	if s.session.State() != session.Down { // it is being paid for
		return
	}
	held := s.arcade.Credits.Held()
	if held > s.held {
		s.left = offerTicks
	}
	s.held = held
	if s.shown < offerSeenTicks {
		s.guard.watch(frame)
	} else {
		s.choose(s.guard.pass(frame, offerQuietTicks))
	}
	if s.guard.open || s.shown > longestLettingGo {
		s.countDown()
	}
}

func (s *continueOffer) choose(frame *input.Frame) {
	if frame == nil {
		return
	}
	pressed := frame.Pad().Pressed
	switch {
	case pressed.Has(input.Start): // whose lamp has said so
		s.accept()
	case pressed.Has(input.B | input.Back):
		s.Play(ui.BackCue)
		s.session.Decline()
	default:
		s.Page.Update(frame)
	}
}

func (s *continueOffer) countDown() {
	if s.left == 0 {
		s.session.Decline()
		return
	}
	if s.left%games.TicksPerSecond == 0 {
		s.Feedback.Play(offerCue, offerSeconds-s.left/games.TicksPerSecond)
	}
	s.left--
}

func (s *continueOffer) Draw(c *display.Canvas, between float32) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	shade, arrived := shadeOf(s.game), games.Seconds(s.shown)*4
	c.Fade(display.EaseOut(arrived))
	c.Fill(c.Whole(), shade.Fade(0.5))
	c.Mark("offer", 0, s.card)
	c.Glow(s.card, 28, 40, s.game.Accent.Fade(0.6))
	c.RoundGradient(s.card, 28, shade.Mix(s.game.Accent, 0.38).Fade(0.94), shade.Fade(0.94))
	ui.DrawBulbsRound(c, s.card.Inset(17), 6, games.Seconds(s.shown))
	c.Lettering(s.Text("continue.title"), s.heading.Pad(0, 6), inLights(ui.Gold))
	s.drawClock(c)
	s.drawWords(c)
	if !s.guard.open {
		c.Fade(0.35)
	}
	s.Page.Draw(c, between)
}

func (s *continueOffer) drawClock(c *display.Canvas) {
	const urgent = 3 // seconds
	defer c.Restore(c.Save())
	dial := s.clock.Inset(20).Fitted(display.V(1, 1))
	number, colour := (s.left+games.TicksPerSecond-1)/games.TicksPerSecond, s.game.Accent
	if number <= urgent {
		colour = display.Red
	}
	c.Disc(dial.Centre(), dial.W/2, shadeOf(s.game))
	c.Ring(dial.Centre(), dial.W/2-8, 16, colour.Fade(0.2))
	c.Arc(dial.Centre(), dial.W/2-8, -display.Turn/4, display.Turn*float32(s.left)/offerTicks, 16, colour)
	c.Mark("seconds", number, dial)
	c.Zoom(dial.Centre(), display.Lerp(1.25, 1, display.EaseOut(4*display.Fraction(games.Seconds(offerTicks-s.left)))))
	c.Lettering(numberText(int64(number)), display.Around(dial.Centre(), dial.W*0.56, dial.H*0.48), inLights(colour))
}

func (s *continueOffer) drawWords(c *display.Canvas) {
	status := s.session.Match().Rules.Status()
	promise := s.Text("continue.text", "Count", rush.MostContinues-int(status.Continues))
	switch {
	case !s.guard.open && s.shown > offerSeenTicks+1:
		promise = s.Text("continue.let_go")
	case s.session.Err() != nil:
		promise = s.Text("continue.failed")
	}
	words := display.Around(s.words.Centre(), s.words.W-24, 190)
	c.Text(promise, words.Row(0, 2, 0), display.Style{Size: 36, Wrap: true})
	c.Text(s.Text("continue.ranked", "Score", numberText(status.Scores[0])), words.Row(1, 2, 0), display.Style{Size: 28, Color: ui.Gold, Wrap: true})
}

// Lamps leaves the panel dark until its buttons do something.
func (s *continueOffer) Lamps(tick int) ui.Lit {
	if !s.guard.open {
		return ui.Lit{}
	}
	return s.page.Lamps(tick)
}
