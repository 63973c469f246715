package player

import (
	"github.com/skip2/go-qrcode"

	"marquee/display"
	"marquee/games"
)

// qrCode is rows of modules, true where dark.
type qrCode [][]bool

// newQRCode returns nil for an address that is too long for any code.
func newQRCode(address string) qrCode {
	code, err := qrcode.New(address, qrcode.Low)
	if err != nil {
		return nil
	}
	code.DisableBorder = true
	return code.Bitmap()
}

func (q qrCode) draw(c *display.Canvas, box display.Rect) {
	const quiet = 2 // modules of white all round
	c.Round(box, 10, display.White)
	c.Mark("qr", 0, box)
	side := box.W / float32(len(q)+2*quiet)
	for y, row := range q {
		for x, dark := range row {
			if dark {
				c.Fill(display.R(box.X+float32(x+quiet)*side, box.Y+float32(y+quiet)*side, side, side), display.Black)
			}
		}
	}
}

// button shows the code small, and when it is chosen as large as a phone across a table needs.
func (q qrCode) button(arcade *Arcade, game *games.Game, box display.Rect) display.Button {
	enlarge := func() { arcade.Push(&codePage{arcade.newPage("qr", game.Accent), game, q}) }
	return display.Button{Box: box, Action: enlarge, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
		drawGlass(c, game, box, display.ButtonRadius)
		code, words := box.CutLeft(box.H)
		q.draw(c, code.Inset(4))
		c.Text(arcade.Text("results.scan"), words.Pad(6, 0), display.Style{Size: 26, Wrap: true})
		if focused {
			c.Glow(box, display.ButtonRadius, 22, game.Accent.Fade(0.7))
			c.Outline(box, display.ButtonRadius, 4, display.Ink)
		}
	}}
}

// codePage is a code that fills the screen.
type codePage struct {
	page
	game *games.Game
	code qrCode
}

func (s *codePage) Enter() {
	s.Clear(s.Text("results.scan"))
	s.AddFocused(display.Button{Box: s.TakeFooter(1)[0], Label: s.Text("dialog.ok"), Primary: true, Action: s.Pop})
}

func (s *codePage) DrawBackdrop(c *display.Canvas) { drawWorld(c, s.game, s.Lively(), 0.4, 0.7) }

func (s *codePage) Draw(c *display.Canvas, between float32) {
	c.On(display.Front)
	s.code.draw(c, s.Content.Fitted(display.V(1, 1)))
	s.Page.Draw(c, between)
}
