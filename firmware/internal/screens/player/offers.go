package player

import (
	"slices"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/games/messages"
)

const pillMargin, hintsWidth = 5, 400

// extra is a quiet button at the foot of the home screen.
type extra struct {
	icon   *display.Sprite
	label  string
	colour display.Color // the usual one if left out
	action func()
}

// offers lists what the home screen has besides the games. There are three tickets at most, since
// a challenger from another cabinet takes the place of the friends' one.
func (s *home) offers() (tickets []ticket, extras []extra) {
	a := s.arcade
	today, has := todaysChallenge(a)
	if has {
		tickets = append(tickets, ticket{
			colour: display.RGB(0xF2661B), icon: flameIcon, heading: s.Text("daily.today"), text: s.Words(today.game).Text("title") + " · " + twistText(a, today),
			contest: true, leader: s.leaders[today.board()], daily: true, action: func() { start(a, today) },
		})
	}
	contest, running := runningTournament(a)
	if running {
		tickets = append(tickets, contest.ticket())
	}
	meet := func() { s.Push(newFriends(a)) }
	open := challenges(a)
	switch {
	case len(open) > 0:
		tickets, extras = append(tickets, open[0].ticket()), append(extras, extra{icon: friendsIcon, label: s.Text("friends.title"), action: meet})
	case len(gamesForTwo(a)) > 0:
		tickets = append(tickets, ticket{colour: display.RGB(0x1487E8), icon: friendsIcon, heading: s.Text("friends.title"), text: friendsText(a), action: meet})
	}
	return tickets, compact(s.Canvas, append(extras, s.extras()...))
}

func (s *home) extras() (extras []extra) {
	a := s.arcade
	if s.saves > 0 {
		extras = append(extras, extra{icon: display.PauseIcon, label: s.Text("saves.title"), action: func() { s.Push(newSaves(a)) }})
	}
	taught := slices.IndexFunc(s.tiles, func(t tile) bool { return t.game.Tutorial })
	notices := len(s.Posted())
	if notices > 0 {
		extras = append(extras, extra{ui.WarningIcon, s.Text("notices.count", "Count", notices), display.Amber, func() { s.Push(ui.NewNoticeList(s.Shell)) }})
	} else if taught >= 0 && !s.Visitor.Taught {
		extras = append(extras, s.tutorialOffer(s.tiles[taught].game))
	}
	if s.Windowed {
		extras = append(extras, extra{icon: display.CrossIcon, label: s.Text("home.exit"), action: func() { s.Exiting = true }})
	}
	return append(extras,
		extra{icon: optionsIcon, label: s.Text("preferences.title"), action: func() { s.Push(newPreferences(a)) }},
		extra{icon: globeIcon, label: messages.Languages()[languageIndex(s.Visitor.Language)].Name, action: s.nextLanguage})
}

func (s *home) tutorialOffer(game *games.Game) extra {
	return extra{display.StarIcon, s.Text("tutorial.offer", "Game", s.Words(game).Text("title")), game.Accent, func() { s.Push(newTour(s.arcade, game)) }}
}

func languageIndex(tag string) int {
	return max(slices.IndexFunc(messages.Languages(), func(language messages.Language) bool { return language.Tag == tag }), 0)
}

func (s *home) nextLanguage() {
	languages := messages.Languages()
	s.Visitor.Language = languages[(languageIndex(s.Visitor.Language)+1)%len(languages)].Tag
	s.layOut()
}

// width is the same in every language for the button that changes it, which so stays under the finger.
func (e extra) width(c *display.Canvas) float32 {
	width := c.TextWidth(e.label, display.SmallestText)
	switch e.icon {
	case nil:
		return width + 44
	case globeIcon:
		for _, language := range messages.Languages() {
			width = max(width, c.TextWidth(language.Name, display.SmallestText))
		}
	}
	return width + 80
}

// compact leaves the icons out where that saves a row, but for the globe, by which a stranger finds their language.
func compact(c *display.Canvas, extras []extra) []extra {
	bare := slices.Clone(extras)
	for i := range bare {
		if bare[i].icon != globeIcon {
			bare[i].icon = nil
		}
	}
	if extraRows(c, bare) < extraRows(c, extras) {
		return bare
	}
	return extras
}

// fitting counts the extras at the end of a list that share a row.
func fitting(c *display.Canvas, extras []extra) (count int) {
	room := c.Whole().W - 2*(homeMargin-pillMargin)
	for _, e := range slices.Backward(extras) {
		room -= e.width(c)
		if room < 0 {
			break
		}
		count++
	}
	return max(count, 1)
}

func extraRows(c *display.Canvas, extras []extra) (rows int) {
	for ; len(extras) > 0; rows++ {
		extras = extras[:len(extras)-fitting(c, extras)]
	}
	return rows
}

// addExtras fills rows from the bottom right, so that the last ones keep their places. The hints have what the top row leaves.
func (s *home) addExtras(extras []extra) {
	boxes, rows := make([]display.Rect, len(extras)), s.places.extras.Pad(-pillMargin, 0)
	for left := len(extras); left > 0; {
		s.Hints, rows = rows.CutBottom(display.Finger)
		count := fitting(s.Canvas, extras[:left])
		spare := s.spareWidth(extras[left-count : left])
		for range count {
			left--
			width := extras[left].width(s.Canvas)
			if extras[left].icon != globeIcon {
				width += spare
			}
			boxes[left], s.Hints = s.Hints.CutRight(width)
		}
	}
	_, s.Hints = s.Hints.CutLeft(homeMargin)
	s.NoHints = s.Hints.W < hintsWidth
	for i, e := range extras {
		s.Add(display.Button{Box: boxes[i], Action: e.action, Paint: e.draw})
	}
}

// spareWidth is what each extra of a row but the globe grows by, to fill a row that has no room for the hints.
func (s *home) spareWidth(row []extra) float32 {
	spare, growing := s.places.extras.W+2*pillMargin, float32(0)
	for _, e := range row {
		spare -= e.width(s.Canvas)
		if e.icon != globeIcon {
			growing++
		}
	}
	if spare >= hintsWidth+homeMargin {
		return 0
	}
	return spare / max(growing, 1)
}

func (e extra) draw(c *display.Canvas, box display.Rect, focused bool) {
	pill, fill, ink := box.Pad(pillMargin, 13), ui.Night.Fade(0.8), display.RGB(0xDDD2FF)
	if e.colour != (display.Color{}) {
		ink = e.colour
	}
	if focused {
		fill, ink = ui.Cream, ui.Night
		c.Glow(pill, 24, 20, ui.Gold)
	}
	c.Round(pill, 24, fill)
	c.Outline(pill, 24, 2, ink.Fade(0.35))
	c.Label(e.icon, e.label, pill.Pad(8, 0), display.Style{Size: display.SmallestText, Color: ink})
}
