package lobby

import (
	"marquee/display"
	"marquee/firmware/internal/scene"
	"marquee/games"
	"marquee/input"
)

// help turns through a game's help pages.
type help struct {
	scene.Page
	game *games.Game
	page int
}

func newHelp(cabinet *scene.Cabinet, game *games.Game) *help {
	return &help{Page: scene.NewPage(cabinet, "help", game.Accent), game: game}
}

func (s *help) Patience() int { return 90 * games.TicksPerSecond }

func (s *help) Enter() {
	s.Clear(s.Words(s.game).Text("title"))
	turn := func(by int) func() {
		return func() {
			s.page += by
			s.Enter()
		}
	}
	s.Add(display.Button{Box: footerSlot(1), Label: s.Text("page.previous"), Disabled: s.page == 0, Action: turn(-1)})
	next := display.Button{Box: footerSlot(0), Label: s.Text("page.next"), Primary: true, Action: turn(1)}
	if s.page == len(s.game.Help)-1 {
		next.Label, next.Action = s.Text("dialog.ok"), s.Pop
	}
	s.AddFocused(next)
	if s.page == 0 {
		s.Menu.Focus = len(s.Menu.Buttons) - 1
	}
}

func (s *help) Draw(c *display.Canvas, between float32) {
	drawHelpPage(c, s.Cabinet, s.game, s.page, s.Seconds())
	for i := range s.game.Help {
		dot := display.Around(scene.Header.At(1, 0.5).Add(display.V(float32(i-len(s.game.Help))*28+14, 0)), 16, 16)
		if i == s.page {
			c.Round(dot, 8, s.game.Accent)
		} else {
			c.Outline(dot, 8, 2, display.Dim)
		}
	}
	s.Page.Draw(c, between)
}

func drawHelpPage(c *display.Canvas, cabinet *scene.Cabinet, game *games.Game, index int, seconds float32) {
	page, words := game.Help[index], cabinet.Words(game)
	picture := display.R(scene.Content.X, scene.Content.Y, 560, scene.Content.H)
	c.Round(picture, 22, display.Panel)
	illustrate(c, page.Picture, picture.Inset(20), seconds)
	text := display.R(picture.Right()+40, picture.Y, scene.Content.Right()-picture.Right()-40, picture.H)
	c.Text(words.Text("help."+page.ID+".title"), display.R(text.X, text.Y, text.W, 72), display.Style{Size: 42, Align: display.Left})
	style := display.Style{Size: 30, Color: display.Ink.Mix(display.Dim, 0.3), Align: display.Left, Wrap: true, Top: true}
	c.Text(words.Text("help."+page.ID+".text"), display.R(text.X, text.Y+84, text.W, text.H-84), style)
}

// controlsText says how a game is played with the device that was used last.
func controlsText(cabinet *scene.Cabinet, game *games.Game) string {
	words := cabinet.Words(game)
	own, nearest := "controls.buttons", "controls.buttons"
	switch cabinet.Device {
	case input.Touch:
		own = "controls.touch"
	case input.Mouse:
		own, nearest = "controls.keyboard", "controls.touch"
	case input.Keyboard:
		own = "controls.keyboard"
	case input.Gamepad:
		own = "controls.gamepad"
	case input.Buttons:
	}
	if words.Has(own) {
		return words.Text(own)
	}
	return words.Text(nearest)
}
