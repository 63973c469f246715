package lobby

import (
	"marquee/display"
	"marquee/firmware/internal/scene"
	"marquee/input"
)

const noticesOnAPage = 4

// notices tells whoever set the cabinet up what is wrong with it.
type notices struct {
	scene.Page
	first int
	shown []string
	known int // the NoticeChanges laid out
}

// NewNotices returns the list of the cabinet's notices.
func NewNotices(cabinet *scene.Cabinet) scene.Scene {
	return &notices{Page: scene.NewPage(cabinet, "notices", display.Amber)}
}

func (s *notices) Enter() {
	all := s.Notices()
	s.known = s.NoticeChanges
	s.shown = all[min(s.first, len(all)):min(s.first+noticesOnAPage, len(all))]
	s.Clear(s.Text("notices.title"))
	button := display.Button{Box: footerSlot(0), Label: s.Text("dialog.ok"), Primary: true, Action: s.Pop}
	if s.first+noticesOnAPage < len(all) {
		button.Label, button.Action = s.Text("page.next"), func() {
			s.first += noticesOnAPage
			s.Enter()
		}
	}
	s.AddFocused(button)
}

func (s *notices) Update(frame *input.Frame) {
	if s.known != s.NoticeChanges {
		s.Enter()
	}
	s.Page.Update(frame)
}

func (s *notices) Draw(c *display.Canvas, between float32) {
	for i, text := range s.shown {
		box := scene.Content.Row(i, noticesOnAPage, scene.Gap)
		c.Round(box, display.ButtonRadius, display.Panel)
		c.Sprite(warningIcon, display.Around(display.V(box.X+48, box.Centre().Y), 44, 44), 0, display.Amber)
		c.Text(text, display.R(box.X+96, box.Y+6, box.W-120, box.H-12), display.Style{Size: 28, Align: display.Left, Wrap: true})
	}
	s.Page.Draw(c, between)
}

// footerSlot is a place for a button along the bottom, counted from the right.
func footerSlot(index int) display.Rect {
	const width = 272
	return display.R(scene.Footer.Right()-width-float32(index)*(width+scene.Gap), scene.Footer.Y, width, scene.Footer.H)
}

// headerSlot is a place for a button beside the title, counted from the right.
func headerSlot(index int) display.Rect {
	const width = 220
	return display.R(scene.Header.Right()-width-float32(index)*(width+scene.Gap), scene.Header.Y, width, scene.Header.H)
}
