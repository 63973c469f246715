package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

// coinPrompt waits for the coins that a game costs.
type coinPrompt struct {
	page
	choice choice
}

func newCoinPrompt(arcade *Arcade, chosen choice) *coinPrompt {
	return &coinPrompt{arcade.newPage("till", chosen.game.Accent), chosen}
}

func (s *coinPrompt) Enter() {
	s.Clear(s.Words(s.choice.game).Text("title"))
	s.DropFooter()
}

func (s *coinPrompt) Update(frame *input.Frame) {
	if s.arcade.Credits.Enough() {
		start(s.arcade, s.choice)
		return
	}
	s.Page.Update(frame)
}

func (s *coinPrompt) Draw(c *display.Canvas, between float32) {
	poster, prompt := beside(s.Content, 0.45)
	drawFramedPoster(c, s.choice.game, poster, s.Lively())
	s.DrawPanel(c, prompt)
	words, slot := prompt.Pad(24, 16).CutBottom(170)
	drawCoinSlot(c, slot, s.Lively())
	headline, needed := words.CutTop(90)
	c.Lettering(s.Text("coins.insert"), headline.Pad(0, 8), ui.Neon(display.Amber))
	c.Text(s.Text("coins.needed", "Count", s.arcade.Credits.Price()-s.arcade.Credits.Held()), needed, display.Style{Size: 36, Wrap: true})
	s.Page.Draw(c, between)
}

// drawCoinSlot shows a coin that bobs over a slot.
func drawCoinSlot(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Fit(display.R(-150, -130, 300, 280), box)
	c.RoundGradient(display.R(-130, 76, 260, 56), 16, display.RGB(0xB8BFD6), display.RGB(0x5C6485))
	c.Round(display.R(-100, 96, 200, 16), 8, display.Black)
	coin := display.V(0, -34+26*display.Pulse(seconds, 1))
	c.Halo(coin, 130, display.Amber.Fade(0.5))
	c.Disc(coin, 76, display.Amber)
	c.Ring(coin, 62, 4, display.Orange)
	c.Sprite(display.StarIcon, display.Around(coin, 76, 76), 0, display.Orange)
}
