package ui

import (
	"fmt"

	"marquee/display"
)

// mostStepped is the most values that a choice offers by its arrows alone.
const mostStepped = 12

// picker shows a long choice a page at a time, such as a card full of level sets.
type picker struct {
	Page
	labels        []string
	chosen        int
	choose        func(int)
	shown         int // a label on the page that is open
	columns, rows int
}

// NewPicker returns a list that leaves the stack and then calls choose. chosen may be -1.
// Long labels get fewer columns.
func NewPicker(shell *Shell, title string, accent display.Color, labels []string, chosen int, choose func(int)) Scene {
	s := &picker{Page: NewPage(shell, "picker", accent), labels: labels, chosen: chosen, choose: choose, shown: max(chosen, 0)}
	s.Title = title
	return s
}

func (s *picker) onAPage() int { return s.columns * s.rows }
func (s *picker) pages() int   { return RowsFor(len(s.labels), s.onAPage()) }

// measure gives a short list fewer and larger buttons.
func (s *picker) measure() {
	const narrowest, tallest = 280, 130
	s.columns = min(s.ColumnsFor(s.Content.W, s.labels), int(s.Content.W/narrowest))
	s.rows = RowsIn(s.Content.H)
	fewest := int(s.Content.H / tallest)
	for s.columns > 1 && RowsFor(len(s.labels), s.columns) < fewest && RowsFor(len(s.labels), s.columns-1) <= s.rows {
		s.columns--
	}
	s.rows = max(min(s.rows, RowsFor(len(s.labels), s.columns)), fewest)
}

func (s *picker) Enter() {
	s.Clear(s.Title)
	s.measure()
	page := s.shown / s.onAPage()
	// The arrows come first, so that the focus stays on them from a full page to a short one.
	if s.pages() > 1 {
		turn := func(by int) func() {
			return func() {
				s.shown = (page + by + s.pages()) % s.pages() * s.onAPage()
				s.Enter()
			}
		}
		row := s.Footer
		if !s.Narrow {
			row, _ = row.CutRight(450)
		}
		s.Add(display.Button{Box: row.Column(0, 3, Gap), Icon: display.LeftIcon, Action: turn(-1)})
		s.Add(display.Button{Box: row.Column(1, 3, Gap), Label: fmt.Sprintf("%d / %d", page+1, s.pages()), Action: turn(1)})
		s.Add(display.Button{Box: row.Column(2, 3, Gap), Icon: display.RightIcon, Action: turn(1)})
	}
	for i := page * s.onAPage(); i < min((page+1)*s.onAPage(), len(s.labels)); i++ {
		box := s.Content.Row(i%s.onAPage()/s.columns, s.rows, Gap).Column(i%s.columns, s.columns, Gap)
		button := display.Button{Box: box, Label: s.labels[i], Selected: i == s.chosen, Action: func() {
			s.Pop()
			s.choose(i)
		}}
		if i == max(s.chosen, 0) {
			s.AddFocused(button)
		} else {
			s.Add(button)
		}
	}
	s.Menu.Focus = min(s.Menu.Focus, len(s.Menu.Buttons)-1)
}
