package player

import (
	"slices"
	"time"

	"marquee/display"
	"marquee/firmware/internal/stored"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/run"
	"marquee/internal/wire"
)

// spotlightTicks is how long the other games stay dark after attract mode has led to one.
const spotlightTicks = 2 * games.TicksPerSecond

// home shows every game at once. Its first buttons are the games, and the next each game's other modes.
type home struct {
	page
	tiles     []tile
	lead      int // the game that is drawn larger
	spotlight int // ticks left
	wanted    wish

	places  homePlaces
	leaders map[run.BoardKey]wire.Entry
	saves   int
	daily   int // the button of today's challenge; 0 without one

	shown homeNews
}

// wish is what a passer-by was looking at when they touched the cabinet.
type wish struct {
	game  *games.Game // nil for nothing in particular
	daily bool
}

// homeNews is what the home screen follows without being told.
type homeNews struct {
	notices  int
	revision string
	lobby    *wire.Lobby
	day      time.Time
	free     bool
}

func newHome(arcade *Arcade) *home {
	s := &home{page: arcade.newPage("carousel", ui.Gold)}
	s.Back, s.BackHint = nil, "scores.title"
	return s
}

// Ambient implements ui.Ambient.
func (s *home) Ambient() bool { return true }

func (s *home) news() homeNews {
	a := s.arcade
	return homeNews{s.NoticeChanges, a.Server.Status().Venue.Revision, a.Online.Lobby(), a.Settings.DayStart(), a.Credits.Price() == 0}
}

func (s *home) Enter() {
	if s.Seconds() > 0 && !s.offerChanged() { // only the canvas has changed
		s.layOut()
		return
	}
	s.Feedback.Music(menuTune)
	offered := s.arcade.Offered()
	s.lead, s.spotlight = max(min(s.lead, len(offered)-1), 0), 0
	at := slices.Index(offered, s.wanted.game)
	if at >= 0 {
		s.lead, s.spotlight = at, spotlightTicks
	}
	s.tiles = make([]tile, len(offered))
	for i, game := range offered {
		s.tiles[i].game = game
		if i == s.lead {
			s.tiles[i].open = 1
		}
	}
	s.refresh()
	s.Menu.Focus = s.lead
	if s.wanted.daily && s.daily > 0 {
		s.Menu.Focus, s.spotlight = s.daily, 0
	}
	s.wanted = wish{}
}

// refresh lays the screen out now, and again as the disk answers.
func (s *home) refresh() {
	s.shown = s.news()
	s.layOut()
	var boards []run.BoardKey
	for _, game := range s.arcade.Offered() {
		boards = append(boards, quickChoice(s.arcade, game).board())
	}
	today, has := todaysChallenge(s.arcade)
	if has {
		boards = append(boards, today.board())
	}
	findLeaders(s.arcade, boards, func(leaders map[run.BoardKey]wire.Entry) {
		s.leaders = leaders
		s.layOut()
	})
	findSaves(s.arcade, func(all []stored.Save) {
		s.saves = len(all)
		s.layOut()
	})
}

func (s *home) layOut() {
	s.Clear("")
	for i := range s.tiles {
		t := &s.tiles[i]
		t.leader = s.leaders[quickChoice(s.arcade, t.game).board()]
		t.tagline = s.Words(t.game).Text("tagline")
		s.Add(display.Button{Action: func() { s.play(i) }, Paint: markOnly("game", i)})
	}
	anyRecord := slices.ContainsFunc(s.tiles, func(t tile) bool { return t.leader.Points > 0 })
	for i, t := range s.tiles {
		s.tiles[i].record = anyRecord
		s.Add(display.Button{Action: func() { s.Push(newSetup(s.arcade, quickChoice(s.arcade, t.game))) }, Paint: markOnly("options", i)})
	}
	tickets, extras := s.offers()
	s.places = placeHome(s.Canvas.Whole(), len(tickets), extraRows(s.Canvas, extras))
	s.daily = 0
	for i, offer := range tickets {
		if offer.daily {
			s.daily = len(s.Menu.Buttons)
		}
		s.Add(offer.button(s.arcade, s.places.ticket(i, len(tickets))))
	}
	s.addExtras(extras)
	s.placeTiles()
	makeRoomForTaglines(s.Canvas, s.tiles)
}

// markOnly paints a button that is drawn as a part of something else.
func markOnly(name string, index int) func(*display.Canvas, display.Rect, bool) {
	return func(c *display.Canvas, box display.Rect, _ bool) { c.Mark(name, index, box) }
}

func (s *home) play(index int) {
	s.lead = index
	start(s.arcade, quickChoice(s.arcade, s.tiles[index].game))
}

func (s *home) placeTiles() {
	placeTiles(s.places.games, s.tiles, tallTile-leastPicture+taglineHeight(1))
	for i, t := range s.tiles {
		s.Menu.Buttons[i].Box, s.Menu.Buttons[len(s.tiles)+i].Box = t.screen(), t.more()
	}
}

// offerChanged reports whether a game has been switched on or off since the tiles were made.
func (s *home) offerChanged() bool {
	return slices.ContainsFunc(s.arcade.Games, func(game *games.Game) bool {
		hasTile := slices.ContainsFunc(s.tiles, func(t tile) bool { return t.game == game })
		return hasTile != s.arcade.Settings.Offers(game.ID)
	})
}

func (s *home) Update(frame *input.Frame) {
	if s.offerChanged() {
		s.Enter()
	}
	if s.shown != s.news() {
		s.refresh()
	}
	if frame.Pad().Pressed.Has(input.B) && len(s.tiles) > 0 {
		s.Play(ui.ChooseCue)
		s.Push(newScores(s.arcade, quickChoice(s.arcade, s.tiles[s.lead].game)))
		return
	}
	if s.touchDeck(frame) {
		return
	}
	s.Page.Update(frame)
	s.moveTiles()
}

// touchDeck lets all of a tile start its game, though a button can be only a box and so leaves out the deck.
func (s *home) touchDeck(frame *input.Frame) (started bool) {
	for _, pointer := range frame.Pointers {
		for i, t := range s.tiles {
			if !t.starts(display.Vec(pointer.Start)) || !t.starts(display.Vec(pointer.At)) {
				continue
			}
			s.Menu.Focus = i
			if pointer.Released {
				s.Play(ui.ChooseCue)
				s.play(i)
				return true
			}
		}
	}
	return false
}

// moveTiles widens the game that the stick is on. Under a finger or a mouse nothing moves, or it would miss.
func (s *home) moveTiles() {
	s.spotlight = max(s.spotlight-1, 0)
	focus := s.Menu.Focus
	if focus < 2*len(s.tiles) && focus%len(s.tiles) != s.lead {
		s.lead, s.spotlight = focus%len(s.tiles), 0
	}
	if s.Device.Points() {
		return
	}
	for i := range s.tiles {
		target := float32(0)
		if i == s.lead {
			target = 1
		}
		s.tiles[i].open = display.Approach(s.tiles[i].open, target, 0.25)
	}
	s.placeTiles()
}

// DrawBackdrop implements ui.Backdropper with a glow behind the sign. The rest is plain, so that the games stand out.
func (s *home) DrawBackdrop(c *display.Canvas) {
	accent := s.Brand.Accent
	plain := deepened(accent).Mix(ui.Night, 0.55)
	sky, _ := c.Whole().CutTop(s.places.games.Y)
	c.Backdrop(plain)
	c.Sky(sky, deepened(accent), plain)
}

func (s *home) Draw(c *display.Canvas, between float32) {
	defer c.Restore(c.Save())
	for i := range s.tiles {
		s.tiles[i].drawPicture(c, s.Seconds())
	}
	c.On(display.Front)
	s.drawCanopy(c)
	for i := range s.tiles {
		look := tileLook{focused: s.Menu.Focus == i, moreFocused: s.Menu.Focus == len(s.tiles)+i}
		if i != s.lead {
			look.dark = display.EaseInOut(games.Seconds(s.spotlight))
		}
		s.tiles[i].drawFront(c, s.arcade, look)
	}
	if len(s.tiles) == 0 {
		c.Text(s.Text("home.none"), s.places.games, display.Style{Size: 36, Wrap: true})
	}
	s.Page.Draw(c, between)
}

// drawCanopy draws the sign, with the price on one side and the sync on the other.
func (s *home) drawCanopy(c *display.Canvas) {
	places := &s.places
	if places.winged {
		drawWings(c, places.sign, s.Brand.Accent)
	}
	s.Brand.DrawSign(c, places.sign, s.Seconds(), 0)
	drawPrice(c, s.arcade, places.price)
	if s.arcade.Server.Status().URL != "" {
		drawSync(c, s.arcade, places.remark)
		return
	}
	prompt := "home.prompt"
	if !s.Device.Points() {
		prompt = "home.prompt.stick"
	}
	if len(s.tiles) > 0 {
		ui.DrawTitle(c, s.Text(prompt), places.remark, ui.Neon(display.Cyan))
	}
}

// drawWings draws neon tubes from both sides of the sign to the edges, above and below what stands there.
func drawWings(c *display.Canvas, sign display.Rect, colour display.Color) {
	for _, side := range [...][2]float32{{sign.X, 0}, {sign.Right(), c.Whole().W}} {
		for _, down := range [...]float32{0.1, 0.9} {
			from, to := side[0], side[1]
			c.Fill(display.R(min(from, to), sign.At(0, down).Y-1, display.Abs(to-from), 2), colour.Fade(0.6))
		}
	}
}
