package player

import (
	"cmp"
	"slices"
	"strings"

	"marquee/display"
	"marquee/firmware/internal/ui"
)

// question is a row of the set-up.
type question struct {
	id, caption string
	labels      []string
	chosen      int
	choose      func(int)

	box display.Rect // of its caption and its buttons
}

// setupPlaces is where the set-up's other parts lie. The poster and the leaders are zero where there is no room for them.
type setupPlaces struct {
	about, poster, leaders display.Rect
	feedback, play         display.Rect
}

const (
	captionWidth  = 164
	lowestAbout   = 76
	tallestMode   = 104
	tallestOption = 84
)

// layOutQuestions puts the modes first, so that they stay under the finger while the rest changes with them.
func (s *setup) layOutQuestions() {
	area, about := s.Content, float32(lowestAbout)
	if s.Narrow {
		about = 124
	} else {
		var showcase display.Rect
		showcase, area = area.CutLeft(min(area.W*0.28, area.H))
		showcase.W -= 2 * ui.Gap
		s.layOutShowcase(showcase)
	}
	area, rowHeight := s.layOutModes(area, about)
	others := s.rows[1:]
	lines, spare := make([]int, len(others)), int((area.H-about+0.5)/ui.RowPitch)-len(others)
	for i, row := range others {
		lines[i] = 1
		if needed := ui.RowsFor(len(row.labels), s.ColumnsFor(area.W-captionWidth, row.labels)); needed <= min(spare+1, 3) {
			lines[i], spare = needed, spare-(needed-1)
		}
	}
	count := float32(0)
	for _, line := range lines {
		count += float32(line)
	}
	rowHeight = display.Clamp((area.H-about)/max(count, 1)-ui.Gap, ui.RowHeight, min(rowHeight, tallestOption))
	left := area.H - count*(rowHeight+ui.Gap)
	if s.Narrow && left-about >= 150 {
		var showcase display.Rect
		showcase, area = area.CutBottom(left - about - ui.Gap)
		s.layOutShowcase(showcase)
		left = about
	}
	s.places.about, area = area.CutTop(left)
	for i := range others {
		area.Y += ui.Gap
		others[i].box, area = area.CutTop(ui.HeightOf(lines[i], rowHeight))
		_, buttons := others[i].box.CutLeft(captionWidth)
		s.AddChoice(buttons, others[i].labels, others[i].chosen, others[i].choose)
		s.leadToMap(others[i], buttons.Centre())
	}
}

func (s *setup) layOutShowcase(box display.Rect) {
	const leaders, lowestPoster = 132, 180
	if box.H < leaders+lowestPoster {
		s.places.poster, s.places.leaders = beside(box, 0.56)
		return
	}
	s.places.leaders, s.places.poster = box.CutBottom(leaders)
	s.places.poster.H -= ui.Gap
}

// layOutModes returns what it leaves, and the height of a row at which the mode with most questions fits.
func (s *setup) layOutModes(area display.Rect, about float32) (rest display.Rect, rowHeight float32) {
	modes, most := &s.rows[0], 0
	for _, mode := range s.choice.game.Modes {
		most = max(most, 1+len(mode.Options))
	}
	count := len(modes.labels)
	columns := s.ColumnsFor(area.W, modes.labels)
	if ui.RowsFor(count, columns) > 2 { // labels may break into two lines instead
		columns = s.ColumnsFor(area.W, s.longestWords(modes.labels))
	}
	columns = min(columns, max(ui.RowsFor(count, 2), 3))
	lines := ui.RowsFor(count, columns)
	rowHeight = display.Clamp((area.H-about)/float32(lines+most)-ui.Gap, ui.RowHeight, tallestMode)
	modes.box, rest = area.CutTop(ui.HeightOf(lines, rowHeight))
	for i, label := range modes.labels {
		s.Add(display.Button{Box: ui.Cell(modes.box, i, count, columns), Label: label, Selected: i == modes.chosen, Action: func() { modes.choose(i) }})
	}
	_, rest = rest.CutTop(ui.Gap)
	return rest, rowHeight
}

func (s *setup) longestWords(labels []string) (words []string) {
	byWidth := func(a, b string) int { return cmp.Compare(s.Canvas.TextWidth(a, 1), s.Canvas.TextWidth(b, 1)) }
	for _, label := range labels {
		words = append(words, slices.MaxFunc(strings.Split(label, " "), byWidth))
	}
	return words
}

func (s *setup) Draw(c *display.Canvas, between float32) {
	if s.tour != nil {
		s.tour.draw(c)
	}
	for _, row := range s.rows[1:] {
		caption, _ := row.box.CutLeft(captionWidth - 6)
		if s.shows(caption) {
			c.Round(caption, display.ButtonRadius, s.PanelColor())
			c.Text(row.caption, caption.Pad(4, 0), display.Style{Size: 26, Color: s.SoftInk(), Wrap: true})
		}
	}
	if s.shows(s.places.about) {
		s.drawAbout(c, s.places.about)
	}
	if s.shows(s.places.poster) {
		drawFramedPoster(c, s.choice.game, s.places.poster, s.Lively())
	}
	if s.shows(s.places.leaders) {
		s.drawLeaders(c, s.places.leaders)
	}
	s.Page.Draw(c, between)
}

// shows reports whether a part has a place, and the tour's panel is not on it.
func (s *setup) shows(part display.Rect) bool {
	return part.W > 0 && (s.tour == nil || !s.tour.panel().Overlaps(part))
}

// drawAbout explains the chosen mode, unless the card is keeping the player waiting.
func (s *setup) drawAbout(c *display.Canvas, box display.Rect) {
	s.DrawPanel(c, box)
	box = box.Pad(20, 4)
	about := s.Words(s.choice.game).Text("mode." + s.choice.mode.ID + ".about")
	if s.choice.daily != "" {
		about = s.Text("daily.about")
	}
	if s.reading > noticeableTicks {
		var spinner display.Rect
		spinner, box = box.CutLeft(56)
		ui.DrawSpinner(c, spinner.Centre(), 18, s.Seconds(), s.Menu.Accent)
		about = s.Text("setup.reading")
	} else if box.H >= 170 {
		var heading display.Rect
		heading, box = display.Around(box.Centre(), box.W, min(box.H-16, 240)).CutTop(min(box.H*0.36, 90))
		c.Lettering(s.rows[0].labels[s.rows[0].chosen], heading.Pad(0, 6), ui.Neon(s.Menu.Accent))
	}
	c.Text(about, box, display.Style{Size: 32, Wrap: true})
}

func (s *setup) drawLeaders(c *display.Canvas, box display.Rect) {
	s.DrawPanel(c, box)
	if len(s.top) == 0 {
		c.Text(s.Words(s.choice.game).Text("tagline"), box.Pad(16, 4), display.Style{Size: 34, Color: s.Menu.Accent, Wrap: true})
		return
	}
	s.drawScoresToBeat(c, box.Pad(16, 8), s.top)
}
