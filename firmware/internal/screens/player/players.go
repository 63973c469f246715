package player

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/namefilter"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/ui"
	"marquee/games/messages"
	"marquee/internal/names"
)

const nameLength = 10 // letters; the widest still fit every board

var nameKeys = []ui.Keys{
	{Label: "ABC", Letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!"},
	{Label: "ÁÉÖ", Letters: "ÁÀÉÈÍÌÓÒÖŐÚÙÜŰ'"},
	{Label: "АБВ", Letters: "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ"},
}

// nameQuestion asks for a player's name, starting with the letters that the visitor's language writes its own name in.
func nameQuestion(arcade *Arcade, title string, accent display.Color, recent []string) ui.Question {
	initial, _ := utf8.DecodeRuneInString(messages.Languages()[languageIndex(arcade.Visitor.Language)].Name)
	own := max(slices.IndexFunc(nameKeys, func(keys ui.Keys) bool { return strings.ContainsRune(keys.Letters, unicode.ToUpper(initial)) }), 0)
	pages := slices.Concat(nameKeys[own:], nameKeys[:own])
	return ui.Question{
		Name: "name", Title: title, Accent: accent, Pages: pages, Limit: nameLength, Capitals: true,
		Placeholder: arcade.Text("name.placeholder"), Suggestions: recent,
		Refuse: func(name string) string {
			if namefilter.Offensive(name) {
				return arcade.Text("name.refused")
			}
			return ""
		},
	}
}

const versusWidth = 170

// players takes the names before a game that shows them.
type players struct {
	page
	choice choice
	recent []string
	seats  [2]display.Rect

	offersOnline bool
}

func newPlayers(arcade *Arcade, chosen choice) *players {
	s := &players{page: arcade.newPage("players", chosen.game.Accent), choice: chosen}
	s.choice.names = arcade.Visitor.Names
	s.offersOnline = chosen.mode.Online && chosen.level == nil && arcade.Online.Available()
	disk.Ask(arcade.Disk, func(ctx context.Context) ([]string, error) {
		return arcade.Boards.RecentNames(ctx, session.SuggestedNames)
	}, func(recent []string) { s.recent = recent })
	return s
}

func (s *players) Enter() {
	s.Clear(s.Text("players.title"))
	play := s.TakeFooter(1)[0]
	s.addOpponents()
	for seat := range s.seats {
		s.seats[seat] = s.Content.Column(seat, 2, versusWidth)
		if s.Content.Tall() {
			s.seats[seat] = s.Content.Row(seat, 2, versusWidth/2+ui.Gap)
		}
		if s.isHere(seat) {
			s.Add(display.Button{Box: s.seats[seat], Action: func() { s.ask(seat) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
				c.Plate(box, s.Menu.Body, s.Menu.Accent, focused)
				s.drawSeat(c, seat)
			}})
		}
	}
	s.AddFocused(display.Button{Box: play, Label: s.Text("setup.play"), Icon: display.PlayIcon, Primary: true, Action: func() { start(s.arcade, s.choice) }})
}

// isHere reports whether a person at this cabinet has a seat.
func (s *players) isHere(seat int) bool {
	return seat == 0 || s.choice.mode.Players == 2 && !s.choice.online
}

// addOpponents offers an online opponent where there can be one. A mode with no end has only that, unless play is free.
func (s *players) addOpponents() {
	local := playable(s.arcade, s.choice.mode)
	s.choice.online = s.choice.online || !local
	if local && !s.offersOnline {
		return
	}
	var row display.Rect
	row, s.Content = s.Content.CutBottom(ui.RowPitch)
	_, row = row.CutTop(ui.Gap)
	for i, label := range []string{s.Text("online.here"), s.Text("online.title")} {
		online := i == 1
		s.Add(display.Button{
			Box: row.Column(i, 2, ui.Gap), Label: label, Selected: s.choice.online == online, Disabled: !online && !local,
			Action: func() {
				s.choice.online = online
				s.Enter()
			},
		})
	}
}

func (s *players) ask(seat int) {
	question := nameQuestion(s.arcade, s.Text("name.player", "Number", seat+1), s.Menu.Accent, s.recent)
	question.Text, question.Guess = s.choice.names[seat], true
	question.Cancel = func(string) { s.Pop() }
	question.Done = func(name string) {
		s.choice.names[seat] = names.Line(name, names.MaxLength)
		s.Visitor.Names = s.choice.names
		s.Pop()
	}
	s.Push(ui.NewKeyboard(s.Shell, question))
}

func (s *players) Draw(c *display.Canvas, between float32) {
	if !s.isHere(1) {
		s.DrawPanel(c, s.seats[1])
		s.drawSeat(c, 1)
	}
	look := ui.Neon(display.Amber)
	look.Bounce, look.Seconds = 0.06, s.Lively()
	c.Lettering(s.Text("players.versus"), display.Around(s.Content.Centre(), versusWidth-24, 76), look)
	s.Page.Draw(c, between)
}

func (s *players) drawSeat(c *display.Canvas, seat int) {
	name, face, colour := s.choice.shownNames(s.arcade)[seat], personIcon, [...]display.Color{display.Cyan, display.Orange}[seat]
	switch {
	case s.isHere(seat):
	case s.choice.online:
		name, face = "?", worldIcon
	default:
		face = robotIcon
	}
	words, picture := s.seats[seat].Pad(20, 16).CutBottom(126)
	radius := min(picture.W, picture.H)/2 - 8
	c.Disc(picture.Centre(), radius, display.Ground.Mix(colour, 0.25))
	c.Ring(picture.Centre(), radius, 6, colour)
	c.Sprite(face, display.Around(picture.Centre(), radius*1.35, radius*1.35), 0, colour.Mix(display.White, 0.6))
	line, hint := words.CutTop(80)
	c.Text(name, line, display.Style{Size: 60})
	if s.isHere(seat) {
		c.Text(s.Text("players.change"), hint, display.Style{Size: 26, Color: s.SoftInk()})
	}
}
