package owner

import (
	"math/bits"

	"marquee/display"
	"marquee/firmware/internal/device/gpio"
	"marquee/firmware/internal/device/mapping"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

// players gives each player's title, and how many of mapping.Names each has.
var players = [2]struct {
	title    string
	controls int
}{{"owner.map.first", 10}, {"owner.map.second", 8}}

const (
	// essential controls are the stick, A and B. A mapping without them could lock the owner out.
	essential = 6
	skipTicks = 8 * second
	// quietTicks lets a stick come back through its neighbours before the next press counts.
	quietTicks = second / 4
)

// wizard asks for each control in turn, and takes whatever is pressed: a key, a joystick's
// switch, or a switch on one of the pins already in use. It never probes other pins.
type wizard struct {
	page
	pad    int
	step   int
	waited int
	usb    mapping.Mapping
	pins   map[int]int // from a control's bit to its pin
}

func (o *Owner) mapButtons(pad int) {
	w := &wizard{page: o.newPage(players[pad].title), pad: pad, pins: map[int]int{}}
	w.NoHints = true
	o.hardware.Capture(w.pressed)
	o.coins.testing.Store(true)
	o.Push(w)
}

func (w *wizard) Close() {
	w.owner.hardware.Capture(nil)
	w.owner.coins.testing.Store(false)
}

func (w *wizard) Enter() {
	w.Clear(w.Text(w.Name()))
	w.Add(display.Button{Box: w.TakeFooter(1)[0], Label: w.Text("owner.skip"), Disabled: w.step < essential, Action: w.next})
}

func (w *wizard) pressed(joystick mapping.Joystick, s mapping.Switch) {
	isKey, first := s.Kind == mapping.Key, w.usb.Joystick == mapping.Joystick{}
	if !isKey && !first && joystick != w.usb.Joystick {
		return
	}
	w.take(w.usb.Button(s) != 0, func() {
		w.usb.Switches[w.step] = s
		if !isKey {
			w.usb.Joystick = joystick
		}
	})
}

// pressedOnPin finds the pin by the control that it stands for at present.
func (w *wizard) pressedOnPin(button input.Button) {
	for pin, control := range w.owner.Settings.Controls.Wiring().Controls() {
		// The bonnet's pins are fixed, so they can only be confirmed.
		movable := settings.PinKey(0, 0).To(settings.Pin{Number: pin, Set: true}).Check() == nil
		if control == (gpio.Control{Pad: w.pad, Button: button}) && (movable || bits.TrailingZeros16(uint16(button)) == w.step) {
			w.take(w.usesPin(pin), func() { w.pins[w.step] = pin })
		}
	}
}

func (w *wizard) usesPin(pin int) bool {
	for _, used := range w.pins {
		if used == pin {
			return true
		}
	}
	return false
}

// take gives a switch to the present control. One that is in use already skips an optional control.
func (w *wizard) take(inUse bool, assign func()) {
	switch {
	case w.waited < quietTicks:
	case !inUse:
		assign()
		w.Play(ui.ChooseCue)
		w.next()
	case w.step >= essential:
		w.next()
	}
}

func (w *wizard) next() {
	w.step, w.waited = w.step+1, 0
	w.Enter()
}

func (w *wizard) Update(frame *input.Frame) {
	w.waited++
	pressed := frame.Pads[w.pad].Pressed
	pulses := w.owner.coins.tested.Swap(0)
	if pulses > 0 {
		pressed |= input.Coin
	}
	if pressed != 0 {
		w.pressedOnPin(pressed)
	}
	if w.waited >= skipTicks && w.step >= essential {
		w.next()
	}
	switch {
	case w.step >= players[w.pad].controls:
		w.finish()
	case w.waited >= skipTicks:
		w.Pop()
		w.Toast(w.Text("owner.unchanged"))
	default:
		w.Page.Update(&input.Frame{Pointers: frame.Pointers})
	}
}

func (w *wizard) finish() {
	controls := w.owner.Settings.Controls
	edits := []settings.Edit{settings.USBKey(w.pad).To(w.usb)}
	for bit := range players[w.pad].controls {
		pin, pressed := w.pins[bit]
		own := controls.Pins[w.pad][bit]
		if pressed && controls.Wiring().Controls()[pin].Button != 1<<bit {
			edits = append(edits, settings.PinKey(w.pad, bit).To(settings.Pin{Number: pin, Set: true}))
		} else if !pressed && own.Set && w.usesPin(own.Number) {
			edits = append(edits, settings.PinKey(w.pad, bit).To(settings.Pin{}))
		}
	}
	w.owner.change(edits...)
	w.Pop()
	w.Toast(w.Text("owner.saved"))
}

func (w *wizard) Draw(c *display.Canvas, between float32) {
	step := min(w.step, players[w.pad].controls-1)
	done := input.Button(1)<<step - 1
	words, panel := w.Content.CutBottom(max(w.Content.H*0.36, 190))
	drawPanel(c, w.Shell, panel, players[w.pad].controls, 1<<step, done)
	c.Text(w.Text("owner.map.press", "Control", w.Text("owner.control."+mapping.Names[step])), display.Around(words.At(0.5, 0.3), words.W, 80), display.Style{Size: 52})
	ui.DrawTimeLeft(c, display.Around(words.At(0.5, 0.58), 400, 10), 1-float32(w.waited)/skipTicks, accent)
	hint := "owner.map.wait_to_leave"
	if step >= essential {
		hint = "owner.map.wait_to_skip"
	}
	c.Text(w.Text(hint), display.Around(words.At(0.5, 0.82), words.W, 68), display.Style{Size: 26, Color: display.Dim, Wrap: true})
	w.Page.Draw(c, between)
}
