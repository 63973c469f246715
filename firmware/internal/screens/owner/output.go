package owner

import (
	"slices"

	"marquee/display"
	"marquee/firmware/internal/device/sound"
	"marquee/firmware/internal/settings"
	"marquee/input"
	"marquee/internal/wire"
)

const (
	// toneDelay lets the new card open, and a television wake its loudspeakers, before the test tone.
	toneDelay = second / 2
	// mostOutputs fill the rows between the page's note and the line that says which is in use.
	mostOutputs = 12
)

// outputs chooses the sound card. It follows cards that come and go while it is open.
type outputs struct {
	form
	shown  sound.Route
	toneIn int // ticks
}

func (o *Owner) chooseOutput() {
	s := &outputs{form: form{page: o.newPage(labelOf(settings.OutputKey.Key))}}
	s.fill = func(*form) { s.addRows() }
	o.Push(s)
}

func (s *outputs) addRows() {
	s.shown = s.owner.hardware.SoundRoute()
	s.note(s.Text("owner.output.note"))
	choice := s.owner.Settings.Sound.Output
	s.addOutput(0, s.Text("owner.output.auto"), sound.Automatic, choice == sound.Automatic)
	var cards []sound.Card
	for _, card := range s.shown.Cards { // two screens are one choice
		if !slices.ContainsFunc(cards, func(listed sound.Card) bool { return listed.Choice() == card.Choice() }) {
			cards = append(cards, card)
		}
	}
	for i, card := range cards[:min(len(cards), mostOutputs-1)] {
		s.addOutput(i+1, s.nameOf(card), card.Choice(), choice != sound.Automatic && card.Suits(choice))
	}
	s.AddFocused(display.Button{Box: s.TakeFooter(1)[0], Label: s.Text("owner.sound.test"), Primary: true, Action: s.test})
	if playing := s.shown.Playing; playing.ID != "" {
		s.write(s.Text("owner.output.playing", "Name", s.nameOf(playing)), s.nextRow(), labelStyle)
	} else if len(cards) > 0 {
		style := labelStyle
		style.Color = display.Amber
		s.write(s.Text("owner.output.silent"), s.nextRow(), style)
	}
}

func (s *outputs) addOutput(index int, label, choice string, chosen bool) {
	add := s.Add
	if chosen {
		add = s.AddFocused
	}
	add(display.Button{Box: s.tile(index), Label: label, Selected: chosen, Action: func() {
		s.owner.change(settings.OutputKey.To(choice))
		s.toneIn = toneDelay
	}})
}

func (s *outputs) nameOf(card sound.Card) string {
	return s.Text("owner.output."+string(card.Kind), "Name", card.ID)
}

func (s *outputs) test() { s.owner.try(testChord, wire.Sound) }

func (s *outputs) Update(frame *input.Frame) {
	route := s.owner.hardware.SoundRoute()
	if route.Playing != s.shown.Playing || !slices.Equal(route.Cards, s.shown.Cards) {
		s.Enter()
	}
	s.form.Update(frame)
	if s.toneIn > 0 {
		s.toneIn--
		if s.toneIn == 0 {
			s.test()
		}
	}
}
