package owner

import (
	"cmp"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

const shortestPIN, longestPIN = 4, 8

var (
	pinField = display.R(430, 108, 420, 84)
	pinKeys  = display.R(430, 208, 420, 404)
)

// keypad takes a PIN, and shows only how many digits it has.
type keypad struct {
	ui.Page
	done    func(pin string) (refusal string)
	digits  []rune
	refusal string
	remark  string // shown before any refusal
}

func (o *Owner) newKeypad(name string, done func(pin string) (refusal string)) *keypad {
	return &keypad{Page: ui.NewPage(o.Shell, name, accent), done: done}
}

func (*keypad) Sober() {}

func (k *keypad) Enter() {
	k.Clear(k.Text(k.Name()))
	for i, key := range []rune{'1', '2', '3', '4', '5', '6', '7', '8', '9', input.Backspace, '0'} {
		button := display.Button{Box: keyBox(i), Label: string(key), Action: func() { k.Type(key) }}
		if key == input.Backspace {
			button.Label, button.Icon = "", display.LeftIcon
		}
		k.AddFocused(button)
	}
	k.Add(display.Button{Box: keyBox(11), Label: k.Text("dialog.ok"), Primary: true, Action: k.finish})
}

func keyBox(index int) display.Rect {
	return pinKeys.Row(index/3, 4, ui.Gap).Column(index%3, 3, ui.Gap)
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
	c.Round(pinField, display.ButtonRadius, display.Panel)
	places := max(len(k.digits), shortestPIN)
	for i := range places {
		at := pinField.Centre().Add(display.V(44*(float32(i)-float32(places-1)/2), 0))
		if i < len(k.digits) {
			c.Disc(at, 12, display.Ink)
		} else {
			c.Ring(at, 11, 2, display.Dim)
		}
	}
	ui.DrawRemark(c, cmp.Or(k.remark, k.refusal))
	k.Page.Draw(c, between)
}
