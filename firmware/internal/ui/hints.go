package ui

import (
	"cmp"

	"marquee/display"
	"marquee/input"
)

const hintGap = 16

// drawHints says what A and B do or, to somebody at a desktop, what the keys do: there, A steers left.
func (p *Page) drawHints(c *display.Canvas) {
	at := p.Hints.At(0, 0.5)
	desktop := p.Device == input.Keyboard && p.DesktopKeys
	hint := func(button input.Button, key, message string) {
		if desktop {
			at.X += drawKeyHint(c, at, key, p.Text(message)) + hintGap
		} else {
			at.X += c.Hint(at, button, p.Text(message)) + hintGap
		}
	}
	if onlyBack := p.Back != nil && len(p.Menu.Buttons) == 1; !onlyBack {
		hint(input.A, "Enter", "hint.choose")
	}
	switch {
	case desktop && p.Back != nil:
		hint(input.B, "Esc", "hint.back")
	case p.BackHint != "":
		hint(input.B, "X", p.BackHint)
	}
}

// hintsWidth is the most that drawHints takes, whichever device is used next.
func (p *Page) hintsWidth() float32 {
	const twoKeys = 2 * (16 + 10 + hintGap)
	if p.NoHints {
		return 0
	}
	width := func(text string) float32 { return p.Canvas.TextWidth(text, display.SmallestText) }
	back := max(width(p.Text("hint.back")), width(p.Text(cmp.Or(p.BackHint, "hint.back"))))
	return twoKeys + width("EnterEsc") + width(p.Text("hint.choose")) + back
}

// drawKeyHint is Canvas.Hint with a key's cap, and returns its width.
func drawKeyHint(c *display.Canvas, at display.Vec, key, text string) float32 {
	const size = display.SmallestText
	keycap := display.R(at.X, at.Y-18, c.TextWidth(key, size)+16, 36)
	label := display.R(keycap.Right()+10, keycap.Y, c.TextWidth(text, size), keycap.H)
	c.Outline(keycap, 8, 2, display.Dim)
	c.Text(key, keycap, display.Style{Size: size})
	c.Text(text, label, display.Style{Size: size, Color: display.Dim, Align: display.Left})
	return label.Right() - at.X
}
