package owner

import (
	"cmp"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

const shortestPIN, longestPIN = 4, 8

// keypad takes a PIN, and shows only how many digits it has.
type keypad struct {
	ui.Page
	done    func(pin string) (refusal string)
	digits  []rune
	field   display.Rect
	refusal string
	remark  string // shown before any refusal
}

func (o *Owner) newKeypad(name string, done func(pin string) (refusal string)) *keypad {
	return &keypad{Page: ui.NewPage(o.Shell, name, accent), done: done}
}

func (*keypad) Sober() {}

func (k *keypad) Enter() {
	k.Clear(k.Text(k.Name()))
	var keys display.Rect
	if k.Narrow {
		k.field, keys = k.Content.CutTop(k.Content.H * 0.3)
		k.field.H -= ui.Gap
	} else {
		k.field, keys = k.Content.CutLeft(k.Content.W * 0.42)
		k.field.W -= 2 * ui.Gap
	}
	keyBox := func(index int) display.Rect { return ui.Cell(keys, index, 12, 3) }
	for i, key := range []rune{'1', '2', '3', '4', '5', '6', '7', '8', '9', input.Backspace, '0'} {
		button := display.Button{Box: keyBox(i), Label: string(key), Action: func() { k.Type(key) }}
		if key == input.Backspace {
			button.Label, button.Icon = "", display.LeftIcon
		}
		k.AddFocused(button)
	}
	k.Add(display.Button{Box: keyBox(11), Label: k.Text("dialog.ok"), Primary: true, Action: k.finish})
}

func (k *keypad) Type(key rune) {
	k.refusal = ""
	if key == input.Backspace {
		k.digits = k.digits[:max(len(k.digits)-1, 0)]
	} else if key >= '0' && key <= '9' && len(k.digits) < longestPIN {
		k.digits = append(k.digits, key)
	}
}

func (k *keypad) finish() {
	if len(k.digits) < shortestPIN {
		k.refusal = k.Text("owner.pin.short")
	} else {
		k.refusal, k.digits = k.done(string(k.digits)), nil
	}
	if k.refusal != "" {
		k.Play(ui.RefuseCue)
	}
}

func (k *keypad) Update(frame *input.Frame) {
	if len(frame.Typed) == 0 {
		k.Page.Update(frame)
		return
	}
	for _, key := range frame.Typed {
		k.Type(key)
	}
	k.Menu.Focus = len(k.Menu.Buttons) - 1 // so that Enter finishes
}

func (k *keypad) Draw(c *display.Canvas, between float32) {
	k.DrawPanel(c, k.field)
	dots, picture := k.field.CutBottom(k.field.H * 0.35)
	drawPadlock(c, picture.Moved(display.V(0, ui.Gap)), 0)
	places := max(len(k.digits), shortestPIN)
	for i := range places {
		at := dots.Centre().Add(display.V(50*(float32(i)-float32(places-1)/2), 0))
		if i < len(k.digits) {
			c.Disc(at, 16, display.Ink)
		} else {
			c.Ring(at, 15, 3, display.Dim)
		}
	}
	k.DrawRemark(c, cmp.Or(k.remark, k.refusal))
	k.Page.Draw(c, between)
}
