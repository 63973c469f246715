package scene

import (
	"fmt"

	"marquee/display"
)

const (
	pickerColumns = 4
	pickerRows    = 6
	pickerPage    = pickerColumns * pickerRows

	// mostStepped is the most values that a choice offers by its arrows alone.
	mostStepped = 12
)

// picker shows a long choice a page at a time, such as a card full of level sets.
type picker struct {
	Page
	labels []string
	chosen int
	choose func(int)
	page   int
}

func newPicker(from *Page, labels []string, chosen int, choose func(int)) *picker {
	s := &picker{NewPage(from.Cabinet, "picker", from.Menu.Accent), labels, chosen, choose, chosen / pickerPage}
	s.Title = from.Title
	return s
}

func (s *picker) pages() int { return (len(s.labels) + pickerPage - 1) / pickerPage }

func (s *picker) Enter() {
	s.Clear(s.Title)
	// The arrows come first, so that the focus stays on them from a full page to a short one.
	if s.pages() > 1 {
		turn := func(by int) func() {
			return func() {
				s.page = (s.page + by + s.pages()) % s.pages()
				s.Enter()
			}
		}
		s.Add(display.Button{Box: Footer.Column(5, 8, Gap), Icon: display.LeftIcon, Action: turn(-1)})
		s.Add(display.Button{Box: Footer.Column(6, 8, Gap), Label: fmt.Sprintf("%d / %d", s.page+1, s.pages()), Action: turn(1)})
		s.Add(display.Button{Box: Footer.Column(7, 8, Gap), Icon: display.RightIcon, Action: turn(1)})
	}
	for i := s.page * pickerPage; i < min((s.page+1)*pickerPage, len(s.labels)); i++ {
		box := Content.Row(i%pickerPage/pickerColumns, pickerRows, Gap).Column(i%pickerColumns, pickerColumns, Gap)
		button := display.Button{Box: box, Label: s.labels[i], Selected: i == s.chosen, Action: func() {
			s.Pop()
			s.choose(i)
		}}
		if button.Selected {
			s.AddFocused(button)
		} else {
			s.Add(button)
		}
	}
	s.Menu.Focus = min(s.Menu.Focus, len(s.Menu.Buttons)-1)
}
