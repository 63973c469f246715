package player

import (
	"context"
	"slices"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/stored"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/games/messages"
	"marquee/input"
	"marquee/internal/wire"
)

// carousel is the home screen. Its first buttons are the cards, and then each card's options.
type carousel struct {
	page
	cards    []card
	selected int
	leaders  leaders
	saves    int
	notices  int // the NoticeChanges laid out
	revision string
	lobby    *wire.Lobby
	prompt   display.Rect // what the footer's buttons leave free
}

// leaders is the strip under the cards: the best three on the selected game's board.
type leaders struct {
	heading string // a message id
	entries []wire.Entry
}

func newCarousel(arcade *Arcade) *carousel {
	s := &carousel{page: arcade.newPage("carousel", display.Pink)}
	s.Back, s.BackHint = nil, "scores.title"
	return s
}

var (
	leadersStrip = display.R(ui.Margin, 520, ui.Content.W, 92)
	noticeButton = display.R(400, 16, 560, ui.RowHeight)
)

func (s *carousel) Enter() {
	s.Feedback.Music(menuTune)
	offered := s.arcade.Offered()
	s.selected = max(min(s.selected, len(offered)-1), 0)
	s.cards = make([]card, len(offered))
	for i, game := range offered {
		s.cards[i].game = game
	}
	if len(s.cards) > 0 {
		s.cards[s.selected].open = 1
	}
	s.layOut()
	s.Menu.Focus = s.selected
	s.findLeaders()
	findSaves(s.arcade, func(all []stored.Save) {
		s.saves = len(all)
		s.layOut()
	})
}

func (s *carousel) layOut() {
	s.notices, s.revision, s.lobby = s.NoticeChanges, s.arcade.Server.Status().Venue.Revision, s.arcade.Online.Lobby()
	s.Clear("")
	for i := range s.cards {
		game := s.cards[i].game
		s.Add(display.Button{Action: func() { start(s.arcade, quickChoice(s.arcade, game)) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			c.Mark("game", i, box)
			s.cards[i].draw(c, box, focused, s.Words(game))
		}})
	}
	for i := range s.cards {
		game := s.cards[i].game
		s.Add(display.Button{Action: func() { s.Push(newSetup(s.arcade, quickChoice(s.arcade, game))) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			c.Plate(box, display.Panel, game.Accent, focused)
			c.Mark("options", i, box)
			c.Label(optionsIcon, s.Text("carousel.options"), box.Pad(12, 0), display.Style{Size: 26, Color: display.Dim.Mix(display.Ink, s.cards[i].open)})
		}})
	}
	s.placeCards()
	s.addStrip()
	s.addFooter()
	if notices := len(s.Posted()); notices > 0 {
		label := s.Text("notices.count", "Count", notices)
		s.Add(display.Button{Box: noticeButton, Action: func() { s.Push(ui.NewNoticeList(s.Shell)) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			c.Plate(box, display.Panel.Mix(display.Amber, 0.2), display.Amber, focused)
			c.Label(ui.WarningIcon, label, box.Pad(16, 0), display.Style{Size: 26, Color: display.Amber})
		}})
	} else {
		s.offerTutorial()
	}
}

func (s *carousel) addStrip() {
	if open := challenges(s.arcade); len(open) > 0 {
		s.Add(open[0].button(leadersStrip))
	} else if contest, running := runningTournament(s.arcade); running {
		s.Add(display.Button{Box: leadersStrip, Action: func() { start(s.arcade, contest.choice) }, Paint: contest.draw})
	} else if len(s.cards) > 0 {
		s.Add(display.Button{Box: leadersStrip, Action: s.showScores, Paint: s.drawLeaders})
	}
}

func (s *carousel) addFooter() {
	language := messages.Languages()[languageIndex(s.Visitor.Language)]
	buttons := []display.Button{
		{Label: s.Text("preferences.title"), Action: func() { s.Push(newPreferences(s.arcade)) }},
		{Label: language.Name, Icon: globeIcon, Action: s.nextLanguage},
	}
	if s.saves > 0 {
		buttons = append(buttons, display.Button{Label: s.Text("saves.title"), Action: func() { s.Push(newSaves(s.arcade)) }})
	}
	right := ui.Footer.Right()
	if s.Windowed {
		s.Add(display.Button{Box: display.R(right-120, ui.Footer.Y, 120, ui.Footer.H), Label: s.Text("carousel.exit"), Action: func() { s.Exiting = true }})
		right -= 120 + ui.Gap
	}
	for _, button := range buttons {
		const width = 232
		button.Box = display.R(right-width, ui.Footer.Y, width, ui.Footer.H)
		s.Add(button)
		right -= width + ui.Gap
	}
	s.prompt = display.R(ui.Footer.X, ui.Footer.Y, right-ui.Footer.X, ui.Footer.H)
}

func languageIndex(tag string) int {
	return max(slices.IndexFunc(messages.Languages(), func(language messages.Language) bool { return language.Tag == tag }), 0)
}

func (s *carousel) nextLanguage() {
	languages := messages.Languages()
	s.Visitor.Language = languages[(languageIndex(s.Visitor.Language)+1)%len(languages)].Tag
	s.layOut()
}

func (s *carousel) showScores() {
	s.Push(newScores(s.arcade, quickChoice(s.arcade, s.cards[s.selected].game)))
}

func (s *carousel) findLeaders() {
	if len(s.cards) == 0 {
		return
	}
	board, today := quickChoice(s.arcade, s.cards[s.selected].game).board(), s.arcade.Settings.DayStart()
	disk.Ask(s.arcade.Disk, func(ctx context.Context) (leaders, error) {
		entries, err := s.arcade.Boards.TopSince(ctx, board, today)
		if err != nil || len(entries) > 0 {
			return leaders{"carousel.today", entries}, err
		}
		entries, err = s.arcade.Boards.Top(ctx, board)
		return leaders{"carousel.ever", entries}, err
	}, func(found leaders) { s.leaders = found })
}

// offerChanged reports whether a game has been switched on or off since the cards were made.
func (s *carousel) offerChanged() bool {
	return slices.ContainsFunc(s.arcade.Games, func(game *games.Game) bool {
		hasCard := slices.ContainsFunc(s.cards, func(k card) bool { return k.game == game })
		return hasCard != s.arcade.Settings.Offers(game.ID)
	})
}

func (s *carousel) Update(frame *input.Frame) {
	if s.offerChanged() {
		s.Enter()
	}
	if s.notices != s.NoticeChanges || s.revision != s.arcade.Server.Status().Venue.Revision || s.lobby != s.arcade.Online.Lobby() {
		s.layOut()
	}
	if frame.Pad().Pressed.Has(input.B) && len(s.cards) > 0 {
		s.Play(ui.ChooseCue)
		s.showScores()
		return
	}
	s.Page.Update(frame)
	if focus := s.Menu.Focus; focus < 2*len(s.cards) && focus%len(s.cards) != s.selected {
		s.selected = focus % len(s.cards)
		s.findLeaders()
	}
	for i := range s.cards {
		s.cards[i].update(i == s.selected, s.LivelyStep())
	}
	s.placeCards()
}

func (s *carousel) placeCards() {
	const narrow, extra, gap = 196, 156, 16
	width := float32(-gap)
	for i := range s.cards {
		width += narrow + extra*s.cards[i].open + gap
	}
	squeeze := min(ui.Content.W/width, 1) // five cards fill the screen
	x := (display.Width - squeeze*width) / 2
	for i := range s.cards {
		open := s.cards[i].open
		box := display.R(x, display.Lerp(140, 104, open), squeeze*(narrow+extra*open), 0)
		box.H = 424 - box.Y
		s.Menu.Buttons[i].Box = box
		s.Menu.Buttons[len(s.cards)+i].Box = display.R(x, 434, box.W, ui.RowHeight)
		x += box.W + squeeze*gap
	}
}

func (s *carousel) Draw(c *display.Canvas, between float32) {
	ui.DrawLogo(c, display.R(ui.Margin, 12, 340, 80))
	drawSigns(c, s.arcade)
	if len(s.cards) == 0 {
		c.Text(s.Text("carousel.none"), ui.Content, display.Style{Size: 36, Color: display.Dim})
	} else if s.Device.Points() {
		c.Text(s.Text("carousel.prompt"), s.prompt, display.Style{Size: 26, Color: display.Dim, Align: display.Left, Wrap: true})
	}
	s.Page.Draw(c, between)
}

func (s *carousel) drawLeaders(c *display.Canvas, box display.Rect, focused bool) {
	game := s.cards[s.selected].game
	c.Plate(box, display.Panel, game.Accent, focused)
	if s.Toasting() { // it lies on the strip, whose words would stick out from behind it
		return
	}
	if len(s.leaders.entries) == 0 {
		c.Text(s.Words(game).Text("tagline"), box.Pad(24, 0), display.Style{Size: 30, Color: game.Accent})
		return
	}
	heading := display.R(box.X+24, box.Y, 220, box.H)
	c.Text(s.Text(s.leaders.heading), heading, display.Style{Size: 26, Color: game.Accent, Align: display.Left, Wrap: true})
	drawPodium(c, s.arcade, display.R(heading.Right()+12, box.Y, box.Right()-heading.Right()-24, box.H), s.leaders.entries)
}
