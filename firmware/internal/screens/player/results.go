package player

import (
	"marquee/display"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/wire"
)

// resultsQuietTicks is how long a player must leave the controls alone before the results' buttons work.
const resultsQuietTicks = 15

// ending is a game that is over, as the screens after it see it.
type ending struct {
	choice  choice
	session *session.Session
	summary string // the view's last word
}

// results celebrates a game: it counts up what was achieved, shows the place won and who is next to beat, and offers another go.
type results struct {
	page
	ending
	score *session.Score
	feats []feat
	tally tally
	guard guard
	code  qrCode // of the score's page on the server

	confetti *display.Particles
	flashing int // ticks left of a record's pattern on the lamps

	logo, about, hero, ladder display.Rect
}

func newResults(arcade *Arcade, ended ending) *results {
	s := &results{page: arcade.newPage("results", ended.choice.game.Accent), ending: ended, score: ended.session.Score(), confetti: display.NewParticles(240)}
	s.Back = s.GoHome
	server := arcade.Server.Status().URL
	if server != "" && s.hasBoard() && s.score.Result.Score() > 0 {
		s.code = newQRCode(wire.ScoreURL(server, s.score.ID))
	}
	s.feats = s.listFeats()
	s.tally = newTally(s.score.Result.Scores != [2]int64{}, len(s.feats))
	return s
}

// hasBoard reports whether the score is on a leaderboard, or on its way there.
func (s *results) hasBoard() bool { return s.session.State() == session.Named || s.ranked() }

func (s *results) ranked() bool { return s.session.State() == session.Ranked }

func (s *results) isRecord() bool {
	return s.ranked() && s.score.Standing.Rank == 1 && s.score.Standing.PersonalBest
}

// winner returns the seat that has won a game for two, or against the computer.
func (s *results) winner() (seat int, decided bool) {
	outcome := s.score.Result.Outcome
	if outcome == games.Lost {
		seat = 1
	}
	return seat, (s.choice.mode.Duel() || s.choice.mode.Computer) && (outcome == games.Won || outcome == games.Lost)
}

func (s *results) hasWinnerHere() bool {
	seat, decided := s.winner()
	return decided && (seat == 0 || !s.choice.online && !s.choice.mode.Computer)
}

func (s *results) Enter() {
	const widest, hintsHeight = 1360, 44
	s.Feedback.Music(menuTune)
	s.Clear("")
	s.layOutHeader()
	s.Hints.Y, s.Hints.H = s.Whole.H-hintsHeight, hintsHeight-4
	top := s.about.Bottom() + ui.Gap
	room := display.R(s.Content.X, top, s.Content.W, s.Hints.Y-top-4)
	room = s.addButtons(display.Around(room.Centre(), min(room.W, widest), room.H))
	room.H -= 20
	switch {
	case !s.hasBoard():
		s.hero = room
	case s.Whole.Tall():
		s.ladder, s.hero = room.CutBottom(max(room.H*0.46, leastLadder))
		s.hero.H -= ui.Gap
	default:
		s.ladder, s.hero = room.CutRight(min(room.W*0.46, 560))
		s.hero.W -= 24
	}
}

// layOutHeader widens the way back, which is the first button, to say where it leads.
func (s *results) layOutHeader() {
	back, rest := s.Header.CutLeft(270)
	s.Menu.Buttons[0] = display.Button{Box: back, Icon: display.LeftIcon, Label: s.Text("results.home"), Action: s.Back}
	s.logo, s.about = rest.CutRight(260)
	s.about = s.about.Pad(16, 0)
	if s.Narrow {
		s.about = display.R(s.Header.X, s.Header.Bottom()+4, s.Header.W, 34)
	}
}

// addButtons lays the buttons out along the bottom of a box, and returns the rest.
func (s *results) addButtons(room display.Rect) display.Rect {
	const height = 2*ui.RowHeight + ui.Gap
	again := s.choice.renewed()
	again.tutorial = false
	if again.online {
		again.names[1] = ""
	}
	var main, others display.Rect
	if s.Whole.Tall() && s.code == nil {
		others, room = room.CutBottom(ui.RowHeight)
	} else {
		others, room = room.CutBottom(height)
	}
	if s.Whole.Tall() {
		main, room = room.CutBottom(height + 8)
		main.H -= 20
	} else {
		main, others = others.CutRight(min(others.W*0.46, 560))
		others.W -= 24
	}
	s.AddFocused(display.Button{Box: main, Action: func() { start(s.arcade, again) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
		if s.tally.done() {
			c.Glow(box, display.ButtonRadius, 30, s.Menu.Accent.Fade(0.7*display.Pulse(s.Lively(), 1)))
		}
		drawPriced(c, s.arcade, box, s.Text("results.again"), s.Menu.Accent, focused)
	}})
	scores := display.Button{Label: s.Text("scores.title"), Action: func() { s.Push(newScores(s.arcade, s.choice)) }}
	options := display.Button{Label: s.Text("carousel.options"), Action: func() { s.Open(newSetup(s.arcade, again)) }}
	if s.code == nil {
		others, _ = others.CutBottom(ui.RowHeight)
		scores.Box, options.Box = others.Column(0, 2, ui.Gap), others.Column(1, 2, ui.Gap)
	} else {
		code, rest := others.CutLeft(others.H + 170)
		_, rest = rest.CutLeft(ui.Gap)
		s.Add(s.code.button(s.arcade, s.choice.game, code))
		scores.Box, options.Box = rest.Row(0, 2, ui.Gap), rest.Row(1, 2, ui.Gap)
	}
	s.Add(scores)
	s.Add(options)
	return room
}

// Ambient implements ui.Ambient.
func (s *results) Ambient() bool { return s.tally.done() && s.confetti.Len() == 0 }

func (s *results) Update(frame *input.Frame) {
	s.confetti.Update()
	s.flashing = max(s.flashing-1, 0)
	s.session.Update()
	if s.tally.done() {
		fresh := s.guard.pass(frame, resultsQuietTicks)
		if fresh != nil {
			s.Page.Update(fresh)
		}
		return
	}
	s.guard.watch(frame)
	if s.session.State() == session.Named && s.session.Err() == nil && s.tally.atVerdict() && s.Seconds() < longestTally {
		return // the place is still on its way from the disk
	}
	if s.tally.advance(s.Feedback, interrupts(frame) && s.Seconds() > lastPressesSeconds) {
		s.celebrate()
	}
}

func (s *results) celebrate() {
	if !s.isRecord() && !s.hasWinnerHere() && (!s.ranked() || !s.score.Standing.PersonalBest) {
		s.Play(verdictCue)
		return
	}
	if s.isRecord() {
		s.flashing = recordLampTicks
	}
	s.Play(recordCue)
	for _, colour := range []display.Color{display.Pink, display.Yellow, display.Green, display.Cyan, display.Violet} {
		for _, side := range []float32{-1, 1} { // from both bottom corners, so that the score stays clear
			s.confetti.Add(display.Burst{
				At: s.Whole.At((1+side)/2, 1), Count: 22, Color: colour, Sprite: confetti,
				Speed: 15, Drift: display.V(-side*s.Whole.W/85, -s.Whole.H/28), Life: 190, Size: 20, Gravity: 0.16, Drag: 0.04, Streak: 0.2,
			})
		}
	}
}

func (s *results) DrawBackdrop(c *display.Canvas) { drawDusk(c, s.choice.game, s.Lively()) }

func (s *results) Draw(c *display.Canvas, between float32) {
	c.On(display.Front)
	s.drawSpotlight(c)
	s.confetti.Draw(c) // under the words, so that they can be read
	if s.hasBoard() {
		drawGlass(c, s.choice.game, s.ladder, 28)
	}
	drawGameLogo(c, s.arcade, s.choice.game, s.logo, s.Lively())
	c.Label(nil, s.choice.fullTitle(s.arcade), s.about, display.Style{Size: 28, Color: s.SoftInk(), Align: display.Right})
	s.drawHero(c)
	if s.ranked() {
		s.drawLadder(c)
	}
	if !s.tally.done() || !s.guard.open {
		c.Mark("counting", 0, s.hero)
	}
	s.Page.Draw(c, between)
}
