package display

import (
	"cmp"
	"math"

	"marquee/input"
)

// Button is something in a Menu that can be chosen. Make it at least a Finger each way.
type Button struct {
	Box    Rect
	Label  string
	Icon   *Sprite
	Action func()

	Primary  bool // the likely choice: filled with the accent
	Selected bool // the current one of several values: coloured and underlined
	Quiet    bool // a side matter: darker, so that it stands back
	Disabled bool

	// Paint, if set, draws the button in place of the usual look.
	Paint func(c *Canvas, box Rect, focused bool)
}

// Reaction is what a Menu made of a frame.
type Reaction uint8

// The reactions.
const (
	Unmoved Reaction = iota
	Moved            // the focus went to another button
	Chosen           // the focused button's Action ran
)

// Menu is buttons that work by touch, by mouse, and by stick, spinner or trackball with A.
type Menu struct {
	Buttons []Button
	Focus   int
	Accent  Color
	Body    Color // of an ordinary button; Raised if left out

	pressed float32 // how far the focused button is pushed in
}

// Update handles one tick. A touch chooses on lifting inside the button where it came down.
func (m *Menu) Update(frame *input.Frame) Reaction {
	m.pressed = Approach(m.pressed, 0, 0.25)
	if len(m.Buttons) == 0 {
		return Unmoved
	}
	m.Focus = min(m.Focus, len(m.Buttons)-1)
	if hovered := m.buttonAt(frame.Hover); frame.Hovered && hovered >= 0 {
		m.Focus = hovered
	}
	for _, pointer := range frame.Pointers {
		if touched := m.buttonAt(pointer.Start); touched >= 0 && touched == m.buttonAt(pointer.At) {
			m.Focus, m.pressed = touched, 1
			if pointer.Released {
				return m.choose()
			}
		}
	}
	pad := frame.Pad()
	if pad.Pressed.Has(input.A|input.Start) && !m.Buttons[m.Focus].Disabled {
		return m.choose()
	}
	box := func(i int) (Rect, bool) { return m.Buttons[i].Box, !m.Buttons[i].Disabled }
	next := m.nextInRow(pad.Repeated)
	if next < 0 {
		next = Toward(m.Buttons[m.Focus].Box, pad.Repeated, len(m.Buttons), box)
	}
	if next < 0 {
		next = Along(m.Buttons[m.Focus].Box, pad.Turn, len(m.Buttons), box)
	}
	if next < 0 {
		return Unmoved
	}
	m.Focus = next
	return Moved
}

// nextInRow returns the button level with the focus that a push to one side leads to, or -1.
// The eye expects that one, though another row may have a nearer.
func (m *Menu) nextInRow(stick input.Button) int {
	_, y := stick.Direction()
	if y != 0 {
		return -1
	}
	from := m.Buttons[m.Focus].Box
	return Toward(from, stick, len(m.Buttons), func(i int) (Rect, bool) {
		to := m.Buttons[i].Box
		return to, !m.Buttons[i].Disabled && Abs(to.Centre().Y-from.Centre().Y) < max(from.H, to.H)/2
	})
}

func (m *Menu) choose() Reaction {
	m.pressed = 1
	if action := m.Buttons[m.Focus].Action; action != nil {
		action()
	}
	return Chosen
}

func (m *Menu) buttonAt(p input.Point) int {
	for i := range m.Buttons {
		if m.Buttons[i].Box.Contains(Vec(p)) && !m.Buttons[i].Disabled {
			return i
		}
	}
	return -1
}

// Toward moves a focus cursor: it returns which of count boxes comes next from one
// box in the stick's direction, or -1. box also says whether each may take the focus.
func Toward(from Rect, stick input.Button, count int, box func(int) (Rect, bool)) int {
	x, y := stick.Direction()
	if x == 0 && y == 0 {
		return -1
	}
	direction := Vec{float32(x), float32(y)}.Unit()
	across := Vec{Abs(direction.Y), Abs(direction.X)}
	best, lowest := -1, float32(math.MaxFloat32)
	for i := range count {
		to, allowed := box(i)
		way := to.Centre().Sub(from.Centre())
		ahead, aside := way.Dot(direction), Abs(way.Dot(direction.Normal()))
		if !allowed || ahead < 1 {
			continue
		}
		// What lies squarely in the way beats what is nearer but off to a side.
		missedBy := max(aside-across.Dot(Vec{from.W + to.W, from.H + to.H})/2+1, 0)
		if cost := ahead + aside/8 + 3*missedBy; cost < lowest && !beside(from, to, direction) {
			best, lowest = i, cost
		}
	}
	return best
}

// beside reports whether a box lies level with another, across the way of travel, and so not ahead of it.
func beside(from, to Rect, direction Vec) bool {
	return direction.Y == 0 && Abs(to.Centre().X-from.Centre().X) < max(from.W, to.W)/2 ||
		direction.X == 0 && Abs(to.Centre().Y-from.Centre().Y) < max(from.H, to.H)/2
}

// Draw draws the buttons on the current layer. Each is marked "button", and one "focus" too.
func (m *Menu) Draw(c *Canvas) {
	for i := range m.Buttons {
		c.Mark("button", i, m.Buttons[i].Box)
		if i != m.Focus {
			m.drawButton(c, &m.Buttons[i], false)
		}
	}
	if m.Focus < len(m.Buttons) {
		defer c.Restore(c.Save())
		focused := &m.Buttons[m.Focus]
		c.Mark("focus", m.Focus, focused.Box)
		c.Zoom(focused.Box.Centre(), 1-m.pressed*8/max(focused.Box.W, focused.Box.H))
		m.drawButton(c, focused, true)
	}
}

// ButtonRadius rounds the corners of buttons and panels.
const ButtonRadius = 18

const (
	lip        = 6  // the edge under a button's face
	tallButton = 92 // from this height its label is larger
)

func (m *Menu) drawButton(c *Canvas, button *Button, focused bool) {
	defer c.Restore(c.Save())
	if button.Disabled {
		c.Fade(0.35)
	}
	if button.Paint != nil {
		button.Paint(c, button.Box, focused)
		return
	}
	accent, body := cmp.Or(m.Accent, Pink), cmp.Or(m.Body, Raised)
	box, style := button.Box, Style{Size: 30, Color: Ink}
	face := Rect{box.X, box.Y, box.W, box.H - lip}
	if box.H >= tallButton {
		style.Size = 36
	}
	switch {
	case button.Primary:
		style.Size, style.Color = style.Size+6, Ground
		c.Plate(box, accent, accent, focused)
	case button.Selected:
		c.Plate(box, accent.Mix(Ground, 0.56), accent, focused)
		c.Round(Around(Vec{box.Centre().X, face.Bottom() - 5}, 44, 4), 2, Ink)
		if !focused {
			c.Outline(box, ButtonRadius, 3, accent)
		}
	case button.Quiet:
		style.Size = 28
		c.Plate(box, m.QuietBody(), accent, focused)
	default:
		c.Plate(box, body, accent, focused)
	}
	c.Label(button.Icon, button.Label, face.Pad(12, 0), style)
}

// QuietBody is the colour of a Quiet button.
func (m *Menu) QuietBody() Color { return cmp.Or(m.Body, Raised).Mix(Ground, 0.45) }

// Plate draws the body of a button, lit from above and standing on a darker lip,
// with the focus cursor round it if it has the focus.
func (c *Canvas) Plate(box Rect, fill, accent Color, focused bool) {
	if focused {
		c.Glow(box, ButtonRadius, 22, accent.Fade(0.7))
	}
	shade := func(by float32) Color {
		scale := func(part uint8) uint8 { return uint8(min(float32(part)*by+max(by-1, 0)*40, 255)) }
		return Color{scale(fill.R), scale(fill.G), scale(fill.B), fill.A}
	}
	base, _ := box.CutBottom(min(2*ButtonRadius, box.H))
	c.sliced(base, ButtonRadius, 0, 0, shade(0.52), shade(0.52))
	c.sliced(Rect{box.X, box.Y, box.W, box.H - lip}, ButtonRadius, 0, 0, shade(1.25), shade(0.92))
	c.markSolid(box, fill, fill)
	if focused {
		c.Outline(box, ButtonRadius, 4, Ink)
	}
}

// Label draws an icon and a text after it, centred together. Either may be left out.
// A text that no size fits on one line is wrapped.
func (c *Canvas) Label(icon *Sprite, text string, box Rect, style Style) {
	if icon == nil {
		style.Wrap = style.Wrap || c.TextWidth(text, SmallestText) > box.W
		c.Text(text, box, style)
		return
	}
	side, gap := style.Size*1.2, style.Size*0.3
	if text == "" {
		c.Sprite(icon, Around(box.Centre(), side*1.15, side*1.15), 0, cmp.Or(style.Color, Ink))
		return
	}
	width := min(c.TextWidth(text, style.Size), box.W-side-gap)
	style.Wrap = style.Wrap || c.TextWidth(text, SmallestText) > width+0.01
	whole := Around(box.Centre(), side+gap+width, box.H)
	c.Sprite(icon, Around(Vec{whole.X + side/2, whole.Centre().Y}, side, side), 0, cmp.Or(style.Color, Ink))
	c.Text(text, Rect{whole.X + side + gap, box.Y, width, box.H}, style)
}

// Hint draws what button A or B does, from a point on its left, and returns its width.
func (c *Canvas) Hint(at Vec, button input.Button, text string) float32 {
	letter, colour := "A", Green
	if button == input.B {
		letter, colour = "B", Pink
	}
	badge := Rect{at.X, at.Y - 18, 36, 36}
	c.Round(badge, 18, colour)
	c.Text(letter, badge, Style{Size: SmallestText, Color: Ground})
	width := c.TextWidth(text, SmallestText)
	c.Text(text, Rect{badge.Right() + 10, badge.Y, width, badge.H}, Style{Size: SmallestText, Color: Dim, Align: Left})
	return badge.W + 10 + width
}
