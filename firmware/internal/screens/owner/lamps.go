package owner

import (
	"slices"
	"strconv"
	"strings"

	"marquee/display"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
)

// The pins of a Pi's header. 0 and 1 belong to a HAT's memory.
const firstHeaderPin, lastHeaderPin = 2, 27

// lampsPage gives each lamp its pin, and lights only the one that has the focus, which tests the wiring.
type lampsPage struct {
	form
	first int // the first lamp's button
}

func (o *Owner) setUpLamps() {
	s := &lampsPage{}
	s.form = form{page: o.newPage("owner.lamps"), fill: func(*form) { s.addRows() }}
	o.Push(s)
}

func (s *lampsPage) addRows() {
	const perPlayer = len(settings.Lamps) / len(players)
	s.note(s.Text("owner.lamps.note"))
	s.first = len(s.Menu.Buttons)
	columns := perPlayer
	if s.stacked() {
		columns = 2
	}
	var box display.Rect
	for i, lamp := range settings.Lamps {
		if i%perPlayer == 0 {
			s.write(s.Text("owner.player", "Number", lamp.Pad+1), s.take(labelHeight), labelStyle)
			box = s.take(ui.HeightOf(ui.RowsFor(perPlayer, columns), ui.RowHeight))
		}
		name, own := s.Text("owner.control."+strings.TrimSuffix(lamp.Name, "2")), s.owner.Settings.Lamps[i]
		s.AddFocused(display.Button{
			Box: ui.Cell(box, i%perPlayer, perPlayer, columns), Label: name + ": " + s.pinName(own), Selected: own.Set,
			Action: func() { s.pickPin(i) },
		})
	}
	s.warnOfLamps()
}

// warnOfLamps says why a lamp stays dark, which a change of preset can bring about too.
func (f *form) warnOfLamps() {
	if clashes := f.owner.Live.ClashingLamps(); len(clashes) > 0 {
		f.warning = f.Text("owner.lamps.clash", "Text", clashes[0].Text)
	}
}

func (s *lampsPage) pinName(pin settings.Pin) string {
	if !pin.Set {
		return s.Text("owner.lamps.none")
	}
	return "GPIO " + strconv.Itoa(pin.Number)
}

// pickPin offers only the pins that nothing else has.
func (s *lampsPage) pickPin(lamp int) {
	o := s.owner
	pins, labels := []settings.Pin{{}}, []string{s.pinName(settings.Pin{})}
	for number := firstHeaderPin; number <= lastHeaderPin; number++ {
		if pin := (settings.Pin{Number: number, Set: true}); o.Settings.FreeForLamp(lamp, number) {
			pins, labels = append(pins, pin), append(labels, s.pinName(pin))
		}
	}
	o.pick("owner.lamps.pin", labels, slices.Index(pins, o.Settings.Lamps[lamp]), func(i int) { o.change(settings.LampKey(lamp).To(pins[i])) })
}

func (s *lampsPage) Lamps(int) (lit ui.Lit) {
	if at := s.Menu.Focus - s.first; at >= 0 {
		lit[settings.Lamps[at].Pad] = settings.Lamps[at].Button
	}
	return lit
}
