package owner

import (
	"strings"

	"marquee/display"
	"marquee/firmware/internal/checkup"
	"marquee/firmware/internal/ui"
)

// offerLacks adds a button that says what this board cannot do, if there is anything. That is no
// fault and never goes away, so it stays off the home screen.
func (s *status) offerLacks() {
	var sentences []string
	for _, lack := range checkup.ReadLacks(s.owner.host.Sys) {
		sentences = append(sentences, s.Text("owner.lacks."+string(lack)))
	}
	if len(sentences) == 0 {
		return
	}
	heading := s.Text("owner.lacks")
	box, rest := s.TitleBox.CutRight(min(s.TitleBox.W*0.55, 500))
	s.TitleBox = rest
	s.Add(display.Button{Box: box, Label: heading, Action: func() {
		body := strings.Join(append(sentences, s.Text("owner.lacks.way_out")), " ")
		s.Push(ui.NewDialog(s.Shell, "owner.lacks", heading, body, ui.Answer{Label: s.Text("dialog.ok")}))
	}})
}
