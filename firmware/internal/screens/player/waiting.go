package player

import (
	"marquee/display"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/wire"
)

// nobodySeconds is how long a player waits before being offered something else to play.
const nobodySeconds = 12

// waiting queues for an online opponent. The game is paid for only once one has come.
type waiting struct {
	page
	choice  choice
	session *session.Session
	lobby   *wire.Lobby
	status  waitStatus
	clock   display.Rect
}

// waitStatus is how the wait is going. Its value is the id of the message that says so.
type waitStatus string

const (
	searching   waitStatus = "online.waiting"
	nobodyCame  waitStatus = "online.nobody"
	unreachable waitStatus = "online.unreachable"
	refused     waitStatus = "online.refused"
)

func newWaiting(arcade *Arcade, chosen choice) *waiting {
	return &waiting{page: arcade.newPage("waiting", chosen.game.Accent), choice: chosen, session: arcade.Sessions.Queue(chosen.order(), arcade.Online), status: searching}
}

func (s *waiting) Patience() int { return 2 * 60 * games.TicksPerSecond }

func (s *waiting) Close() {
	if s.session.State() == session.Queued { // else the game has taken it over
		s.session.Close()
	}
}

func (s *waiting) Enter() {
	const listed = 3
	s.lobby = s.arcade.Online.Lobby()
	s.Clear(s.Words(s.choice.game).Text("title"))
	s.clock, s.TitleBox = s.TitleBox.CutRight(110)
	if s.status != searching {
		s.addAlternatives()
	}
	others := challenges(s.arcade)
	others = others[:min(len(others), listed)]
	pitch := float32(100)
	if s.Content.W < 900 { // each line may break in two
		pitch = 156
	}
	var list display.Rect
	list, s.Content = s.Content.CutBottom(pitch * float32(len(others)))
	for i, other := range others {
		_, box := list.Row(i, len(others), 0).CutTop(ui.Gap)
		s.Add(other.button(box))
	}
}

func (s *waiting) addAlternatives() {
	here, alone := s.choice, quickChoice(s.arcade, s.choice.game)
	here.online, alone.names[0] = false, s.choice.names[0]
	label := s.Text("online.alone")
	if alone.mode.Computer {
		label = s.Text("online.computer")
	}
	footer := s.TakeFooter(2)
	s.AddFocused(display.Button{Box: footer[0], Label: label, Primary: true, Action: func() { start(s.arcade, alone) }})
	if playable(s.arcade, here.mode) {
		s.Add(display.Button{Box: footer[1], Label: s.Text("online.here"), Action: func() { s.Open(newPlayers(s.arcade, here)) }})
	}
}

func (s *waiting) Update(frame *input.Frame) {
	s.session.Update()
	state, status := s.session.Link(), searching
	switch {
	case state.Start != nil:
		s.choice.names[1] = strangersName(s.arcade, state.Start.Names[1-state.Start.Seat])
		s.session.Join(s.choice.names[1])
		s.Open(newPlay(s.arcade, s.choice, s.session))
		return
	case state.Refused:
		status = refused
	case state.Cut:
		status = unreachable
	case s.Seconds() > nobodySeconds:
		status = nobodyCame
	}
	if status != s.status || s.lobby != s.arcade.Online.Lobby() {
		s.status = status
		s.Enter()
	}
	s.Page.Update(frame)
}

func (s *waiting) Draw(c *display.Canvas, between float32) {
	radar, words := beside(s.Content, 0.42)
	if s.Content.Tall() {
		radar, words = beside(s.Content, 0.64)
	}
	drawRadar(c, radar, s.Lively(), s.Menu.Accent)
	c.Clock(int(s.Seconds()), s.clock, display.Style{Size: 36, Color: s.SoftInk(), Align: display.Right})
	words = display.Around(words.Centre(), words.W, min(words.H, 300))
	s.DrawPanel(c, words)
	status, title := words.Pad(24, 12).CutTop(words.H * 0.58)
	c.Text(s.Text(string(s.status)), status, display.Style{Size: 48, Wrap: true})
	c.Text(s.choice.fullTitle(s.arcade), title, display.Style{Size: 30, Color: s.Menu.Accent, Wrap: true})
	s.Page.Draw(c, between)
}

// drawRadar sweeps round the world, and lights what it passes.
func drawRadar(c *display.Canvas, box display.Rect, seconds float32, accent display.Color) {
	const rings, blips = 3, 7
	centre, radius, sweep := box.Centre(), min(box.W, box.H)/2-4, seconds/2
	c.Disc(centre, radius, display.Ground.Mix(accent, 0.1))
	for ring := range rings {
		c.Ring(centre, radius*float32(ring+1)/rings, 3, accent.Fade(0.5))
	}
	on := func(turns, strength float32) display.Corner {
		return display.Corner{At: centre.Add(display.Polar(turns*display.Turn, radius)), Color: accent.Fade(strength)}
	}
	for step := range 8 {
		behind := float32(step) / 8
		c.Facet(display.Corner{At: centre, Color: accent.Fade(0.5 * (1 - behind))}, on(sweep-behind/5, 0.5*(1-behind)), on(sweep-(behind+0.125)/5, 0.5*(0.875-behind)))
	}
	for blip := range blips {
		turns := display.Scatter(blip, 0)
		at := centre.Add(display.Polar(turns*display.Turn, radius*(0.45+0.45*display.Scatter(blip, 1))))
		c.Disc(at, radius/28, display.Ink.Fade(1-display.Fraction(sweep-turns)))
	}
	c.Sprite(worldIcon, display.Around(centre, radius*0.6, radius*0.6), 0, display.Ink)
}
