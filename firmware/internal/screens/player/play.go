package player

import (
	"errors"

	"marquee/display"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/show"
)

const (
	hintTicks     = 4 * games.TicksPerSecond
	pausePresses  = 3
	pausePressGap = 13 // ticks at most between quick presses of B
)

// play shows a session from its first tick to its last, and feeds it the player's input.
type play struct {
	*ui.Shell
	arcade  *Arcade
	choice  choice
	session *session.Session
	show    *show.Show     // nil while the game is loading
	offer   *continueOffer // from the moment that a Rush is Down
	in      games.Input
	stars   starWatch

	resumed  bool // the choice is known only once the save has been read
	passedOn bool // the screen after this one has the session

	ticks      int // on this screen
	waited     int // ticks for which the game has been loading
	hint       float32
	presses    int // of B, in quick succession
	sincePress int
	leaving    int // ticks left to confirm giving an online match up
}

func newPlay(arcade *Arcade, chosen choice, game *session.Session) *play {
	return &play{Shell: arcade.Shell, arcade: arcade, choice: chosen, session: game}
}

func (s *play) Name() string { return "play" }

// Patience is long enough to think over a move. A game that has not ended by then is saved.
func (s *play) Patience() int { return 3 * 60 * games.TicksPerSecond }

func (s *play) Enter() {
	returned := s.Seconds() == 0 // else the canvas has only changed its shape
	if s.offer != nil {
		s.offer.Enter()
	} else if returned && s.show != nil && !s.show.Match.Over() {
		s.show.Stage.Calm, s.show.Stage.LeftHanded = !s.Visitor.Shake, s.Visitor.LeftHanded
		s.show.StartCountdown()
	}
}

func (s *play) Settle() {
	s.session.Settle()
	s.openShow()
	if s.show != nil {
		s.show.Settle()
	}
}

func (s *play) Crashed(cause error) { s.session.Crash(cause) }

func (s *play) Close() {
	if !s.passedOn {
		s.session.Close()
	}
	if s.show != nil {
		s.show.Close()
	}
}

func (s *play) Update(frame *input.Frame) {
	s.session.Update()
	s.openShow()
	s.waited++
	switch {
	case s.session.State().Stopped():
		s.tellWhyStopped()
	case s.show != nil:
		s.updateShow(frame)
	}
}

// openShow builds the view, once the session has a match to show.
func (s *play) openShow() {
	match := s.session.Match()
	if s.show != nil || match == nil || s.session.State().Stopped() {
		return
	}
	if s.resumed {
		s.choice = recordedChoice(match.Game, match.Header)
		s.choice.names = s.session.Names()
	}
	options := showOptions(s.arcade, match.Game)
	options.Names, options.Best, options.Tutorial = s.choice.shownNames(s.arcade), s.session.ScoreToBeat(), s.choice.tutorial
	if start := s.session.Link().Start; start != nil {
		options.Names, options.Seat = [2]string{options.Names[start.Seat], options.Names[1-start.Seat]}, start.Seat
	}
	opened, err := show.New(match, s.Canvas, options)
	if err != nil {
		panic(err) // the game's own messages are broken, which is refunded like any fault of its view
	}
	s.show = opened
	if !match.Down() {
		s.show.StartCountdown()
	}
}

func (s *play) tellWhyStopped() {
	switch err := s.session.Err(); {
	case errors.Is(err, session.ErrLost):
		s.tellOfBrokenMatch("online.lost", "online.lost.text")
	case errors.Is(err, session.ErrVoid) && s.session.Price() > 0:
		s.tellOfBrokenMatch("online.void", "online.void.paid")
	case errors.Is(err, session.ErrVoid):
		s.tellOfBrokenMatch("online.void", "online.void.free")
	case s.session.State() == session.Suspended:
		s.GoHome()
		s.Toast(s.Text("saves.newer"))
	default:
		s.GoHome()
		s.Toast(s.Text("play.failed"))
	}
}

func (s *play) updateShow(frame *input.Frame) {
	s.show.Stage.Device = frame.Device // for the hints of a countdown, when the view has no Control
	if !s.show.Stage.Busy {
		s.waited = 0
	}
	s.updateHint(frame)
	switch {
	case s.session.State().Over():
		s.offer = nil
		s.updateFinale()
	case s.session.State() == session.Continued:
		s.offer = nil
		s.Play(continueCue)
		s.step()
	case s.show.Match.Down():
		s.updateOffer(frame)
	case s.session.Online():
		s.updateOnline(frame)
	default:
		s.updateLocal(frame)
	}
}

func (s *play) updateLocal(frame *input.Frame) {
	pausing := s.asksToPause(frame)
	switch {
	case pausing:
		s.Play(ui.BackCue)
		s.session.Pause()
		s.Push(newPause(s))
	case s.show.Ready():
		s.in.Reset()
		s.show.Control(frame, &s.in)
		s.show.Think(&s.in)
		s.step()
	default:
		s.show.Rest()
	}
}

func (s *play) step() {
	s.show.Follow(s.session.Step(&s.in))
	s.stars.follow(s.arcade, s.show.Match)
}

// updateOffer plays the last moments of a Rush whose player is out, and then offers to continue.
func (s *play) updateOffer(frame *input.Frame) {
	if s.offer == nil {
		s.Canvas.MakeRoom() // for its large figure
		s.offer = newContinueOffer(s)
	}
	s.show.Rest()
	if s.show.Ready() || s.offering() {
		s.offer.Update(frame)
	} else {
		s.offer.guard.watch(frame)
	}
}

func (s *play) offering() bool { return s.offer != nil && s.offer.showing() }

// updateFinale plays the game's last moments while its score is stored, and moves on when both are done.
func (s *play) updateFinale() {
	s.show.Rest()
	if s.session.State() == session.Finishing || s.show.Match.Over() && !s.show.Finished() {
		return
	}
	ended := ending{choice: s.choice, session: s.session, summary: s.show.Stage.Summary}
	if result := s.session.Link().Result; result != nil && result.Left {
		ended.summary = s.Text("online.left")
	}
	s.passedOn = true
	s.Canvas.MakeRoom() // for the results' large figures
	if s.session.WantsName() {
		s.Open(newNameEntry(s.arcade, ended))
		return
	}
	s.session.Name(s.choice.names[0])
	s.Open(newResults(s.arcade, ended))
}

func (s *play) asksToPause(frame *input.Frame) bool {
	pad := frame.Pad()
	s.sincePress++
	if s.sincePress > pausePressGap || pad.Lean() != (input.Point{}) || frame.Roll != (input.Point{}) {
		s.presses = 0
	}
	if pad.Pressed.Has(input.B) {
		s.presses, s.sincePress = s.presses+1, 0
	}
	asked := s.presses >= pausePresses || pad.Pressed.Has(input.Start|input.Back) || frame.FocusLost
	for _, pointer := range frame.Pointers {
		asked = asked || pointer.Pressed && s.show.PauseButton().Contains(display.Vec(pointer.At))
	}
	if asked {
		s.presses = 0
	}
	return asked
}

// updateHint shows the controls over the first seconds, until the player has clearly got them or a clock runs.
func (s *play) updateHint(frame *input.Frame) {
	const lettingGo = games.TicksPerSecond // of the button that started the game
	s.ticks++
	if s.ticks > lettingGo && s.show.Ready() && (frame.Active || s.choice.mode.Countdown) {
		s.ticks = hintTicks
	}
	target := float32(0)
	if s.ticks < hintTicks && !s.choice.tutorial {
		target = 1
	}
	s.hint = display.Approach(s.hint, target, 0.2)
}

func (s *play) Draw(c *display.Canvas, between float32) {
	if s.offering() {
		marking := c.KeepMarks(false) // nothing in the game can be read or touched now
		s.show.Draw(c, between)
		c.KeepMarks(marking)
		s.offer.Draw(c, between)
		return
	}
	if s.show != nil {
		s.show.Draw(c, between)
	}
	if s.session.Link().Cut {
		s.drawReconnecting(c)
	}
	if s.waited > noticeableTicks {
		drawLoading(c, s.arcade, c.Whole().Centre(), "play.loading", s.choice.game.Accent)
	}
	if s.hint > 0 {
		s.drawHint(c)
	}
}

func (s *play) drawHint(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	c.Fade(s.hint)
	text := controlsText(s.arcade, s.choice.game)
	width := min(c.TextWidth(text, 28)+64, 1000, c.Whole().W-32)
	box := display.Around(c.Whole().Pad(width/2, 40).Nearest(s.show.HintAt()), width, 80) // a view may have placed a shorter one
	accent := s.choice.game.Accent
	c.RoundGradient(box, 26, display.Panel.Mix(accent, 0.22), display.Ground.Mix(accent, 0.06))
	c.Outline(box, 26, 3, accent)
	c.Text(text, box.Pad(28, 2), display.Style{Size: 28, Wrap: true})
}
