package lobby

import (
	"context"
	"slices"

	"marquee/display"
	"marquee/firmware/internal/decency"
	"marquee/firmware/internal/scene"
	"marquee/internal/names"
)

const nameLength = 10 // letters; the widest still fit every board

var nameKeys = []scene.Keys{
	{Label: "ABC", Letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!"},
	{Label: "ÁÉÖ", Letters: "ÁÀÉÈÍÌÓÒÖŐÚÙÜŰ'"},
	{Label: "АБВ", Letters: "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ"},
}

// nameQuestion asks for a player's name, starting with the letters of the visitor's language.
func nameQuestion(cabinet *scene.Cabinet, title string, accent display.Color, recent []string) scene.Question {
	pages := nameKeys
	if cabinet.Visitor.Language == "mk" {
		pages = slices.Concat(nameKeys[2:], nameKeys[:2])
	}
	return scene.Question{
		Name: "name", Title: title, Accent: accent, Pages: pages, Limit: nameLength, Capitals: true,
		Placeholder: cabinet.Text("name.placeholder"), Suggestions: recent,
		Refuse: func(name string) string {
			if decency.Offensive(name) {
				return cabinet.Text("name.refused")
			}
			return ""
		},
	}
}

func recentNames(ctx context.Context, cabinet *scene.Cabinet) ([]string, error) {
	return cabinet.Store.RecentNames(ctx, 5)
}

// players takes the names before a game that shows them.
type players struct {
	scene.Page
	choice choice
	recent []string
}

func newPlayers(cabinet *scene.Cabinet, chosen choice) *players {
	s := &players{Page: scene.NewPage(cabinet, "players", chosen.game.Accent), choice: chosen}
	s.choice.names = cabinet.Visitor.Names
	scene.Ask(cabinet, func(ctx context.Context) ([]string, error) { return recentNames(ctx, cabinet) }, func(recent []string) { s.recent = recent })
	return s
}

var seatsRow = display.R(scene.Margin, 200, scene.Content.W, 260)

func (s *players) Enter() {
	s.Clear(s.Text("players.title"))
	for seat, name := range s.choice.shownNames(s.Cabinet) {
		person := seat < s.choice.mode.Players
		s.Add(display.Button{Box: seatsRow.Column(seat, 2, 140), Disabled: !person, Action: func() { s.ask(seat) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			c.Plate(box, display.Raised, s.Menu.Accent, focused)
			c.Text(name, box.Pad(20, 80), display.Style{Size: 56})
			if person {
				c.Text(s.Text("players.change"), display.R(box.X, box.Bottom()-76, box.W, 48), display.Style{Size: 26, Color: display.Dim})
			}
		}})
	}
	s.AddFocused(display.Button{Box: footerSlot(0), Label: s.Text("setup.play"), Icon: display.PlayIcon, Primary: true, Action: func() { start(s.Cabinet, s.choice) }})
}

func (s *players) ask(seat int) {
	question := nameQuestion(s.Cabinet, s.Text("name.player", "Number", seat+1), s.Menu.Accent, s.recent)
	question.Cancel = func(string) { s.Pop() }
	question.Done = func(name string) {
		s.choice.names[seat] = names.Line(name, names.MaxLength)
		s.Visitor.Names = s.choice.names
		s.Pop()
	}
	s.Push(scene.NewKeyboard(s.Cabinet, question))
}

func (s *players) Draw(c *display.Canvas, between float32) {
	c.Text(s.Text("players.versus"), display.Around(seatsRow.Centre(), 130, 80), display.Style{Size: 44, Color: s.Menu.Accent})
	s.Page.Draw(c, between)
}
