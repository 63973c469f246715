package ui

import (
	"marquee/display"
	"marquee/input"
)

const noticeSize = 28

// noticeList tells whoever set the cabinet up what is wrong with it, as many notices to a page as fit.
type noticeList struct {
	Page
	first int
	shown []placedNotice
	known int // the NoticeChanges laid out
}

type placedNotice struct {
	Notice
	panel, text, detail display.Rect
}

// NewNoticeList returns the list of the cabinet's notices.
func NewNoticeList(shell *Shell) Scene {
	return &noticeList{Page: NewPage(shell, "notices", display.Amber)}
}

// ListsNotices reports whether that list is showing.
func (s *Shell) ListsNotices() bool {
	_, listing := s.Top().(*noticeList)
	return listing
}

func (s *noticeList) Enter() {
	all := s.Posted()
	s.known, s.shown = s.NoticeChanges, nil
	s.Clear(s.Text("notices.title"))
	button := display.Button{Box: s.TakeFooter(1)[0], Label: s.Text("dialog.ok"), Primary: true, Action: s.Pop}
	room := s.Content
	for _, notice := range all[min(s.first, len(all)):] {
		placed := s.place(notice, room)
		if placed.panel.H > room.H && len(s.shown) > 0 {
			button.Label, button.Action = s.Text("page.next"), func() {
				s.first += len(s.shown)
				s.Enter()
			}
			break
		}
		s.shown = append(s.shown, placed)
		_, room = room.CutTop(placed.panel.H + Gap)
	}
	s.AddFocused(button)
}

// place puts a notice at the top of some room.
func (s *noticeList) place(notice Notice, room display.Rect) placedNotice {
	const icon, padding, lowest = 96, 20, 150
	width := room.W - icon - padding
	text, detail := s.Canvas.TextHeight(s.Word(notice), width, noticeSize), s.Canvas.TextHeight(notice.Detail, width, display.SmallestText)
	detail = min(detail, s.Content.H-text-2*padding)
	panel, _ := room.CutTop(max(text+detail+2*padding, lowest))
	textBox, detailBox := display.R(panel.X+icon, panel.Centre().Y-(text+detail)/2, width, text+detail).CutTop(text)
	return placedNotice{notice, panel, textBox, detailBox}
}

func (s *noticeList) Update(frame *input.Frame) {
	if s.known != s.NoticeChanges {
		s.Enter()
	}
	s.Page.Update(frame)
}

func (s *noticeList) Draw(c *display.Canvas, between float32) {
	for _, notice := range s.shown {
		s.DrawPanel(c, notice.panel)
		c.Sprite(WarningIcon, display.Around(display.V(notice.panel.X+48, notice.panel.Centre().Y), 44, 44), 0, display.Amber)
		c.Text(s.Word(notice.Notice), notice.text, display.Style{Size: noticeSize, Align: display.Left, Wrap: true})
		c.Text(notice.Detail, notice.detail, display.Style{Size: display.SmallestText, Color: display.Dim, Align: display.Left, Wrap: true})
	}
	s.Page.Draw(c, between)
}
