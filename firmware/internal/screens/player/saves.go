package player

import (
	"slices"
	"strings"
	"time"

	"marquee/display"
	"marquee/firmware/internal/stored"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/internal/run"
)

// saves lists the games that can be resumed.
type saves struct {
	page
	all   []stored.Save
	first int
}

func newSaves(arcade *Arcade) *saves {
	return &saves{page: arcade.newPage("saves", arcade.Brand.Accent)}
}

// findSaves passes on the saves that may be taken up now.
func findSaves(arcade *Arcade, found func([]stored.Save)) {
	arcade.Sessions.Saves(func(all []stored.Save) {
		found(slices.DeleteFunc(all, func(save stored.Save) bool { return !resumable(arcade, save) }))
	})
}

// resumable refuses a snapshot in paid play, where it would be endless play for
// one credit, and a past day's challenge, which has had its winners shown.
func resumable(arcade *Arcade, save stored.Save) bool {
	game := findGame(arcade, save.Game)
	if game == nil || save.Snapshot && arcade.Credits.Price() > 0 {
		return false
	}
	board, _ := run.ParseBoard(save.Board)
	mode, err := game.Resolve(save.Mode, board.Version)
	today := arcade.Settings.DayStart().Format(time.DateOnly)
	return err == nil && playable(arcade, mode) && (board.Daily() == "" || board.Daily() == today)
}

func (s *saves) Enter() {
	s.layOut()
	findSaves(s.arcade, func(all []stored.Save) {
		s.all = all
		s.turnTo(s.first)
	})
}

func (s *saves) turnTo(first int) {
	s.first = first
	if first >= len(s.all) {
		s.first = 0
	}
	s.layOut()
}

// layOut gives a few saves more room each.
func (s *saves) layOut() {
	const fewest = 2
	s.Clear(s.Text("saves.title"))
	lowest := float32(100)
	if s.Narrow {
		lowest = 156
	}
	rows := min(int((s.Content.H+ui.Gap)/lowest), max(len(s.all), fewest))
	for i, save := range s.all[s.first:min(s.first+rows, len(s.all))] {
		remove, row := s.Content.Row(i, rows, ui.Gap).CutRight(88)
		row.W -= ui.Gap
		game := findGame(s.arcade, save.Game)
		title, details := describeSave(s.arcade, save)
		s.AddFocused(display.Button{Box: row, Action: func() { resume(s.arcade, save) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			c.Plate(box, s.Menu.Body, game.Accent, focused)
			c.Mark("save", i, box)
			s.drawSave(c, game, title, details, box)
		}})
		s.Add(display.Button{Box: remove, Icon: display.CrossIcon, Quiet: true, Action: func() { s.discard(save) }})
	}
	if s.first > 0 || len(s.all) > rows {
		s.Add(display.Button{Box: s.TakeFooter(1)[0], Label: s.Text("page.next"), Action: func() {
			s.turnTo(s.first + rows)
			s.Menu.Focus = len(s.Menu.Buttons) - 1
		}})
	}
}

func (s *saves) drawSave(c *display.Canvas, game *games.Game, title, details string, box display.Rect) {
	picture, text := box.Pad(10, 10).Moved(display.V(0, -2)).CutLeft(min(box.H*1.5, box.W*0.26))
	drawFramedPoster(c, game, picture, 1)
	if !s.Narrow {
		var arrow display.Rect
		arrow, text = text.CutRight(56)
		c.Sprite(display.PlayIcon, display.Around(arrow.Centre(), 48, 48), 0, game.Accent)
	}
	text = display.Around(text.Centre(), text.W-32, min(text.H+8, 200))
	c.Text(title, text.Row(0, 2, 0), display.Style{Size: 38, Align: display.Left, Wrap: true})
	c.Text(details, text.Row(1, 2, 0), display.Style{Size: 26, Color: s.SoftInk(), Align: display.Left, Wrap: true})
}

func describeSave(arcade *Arcade, save stored.Save) (title, details string) {
	game := findGame(arcade, save.Game)
	words := arcade.Words(game)
	parts := []string{words.Text("title")}
	if given := slices.DeleteFunc(slices.Clone(save.Names), func(name string) bool { return name == "" }); len(given) > 0 {
		parts = append(parts, strings.Join(given, " – "))
	}
	if save.Points > 0 {
		parts = append(parts, arcade.Text("saves.points", "Score", numberText(save.Points)))
	}
	facts := append(savedChoice(arcade, game, save), lengthText(save.Ticks), dateText(arcade, save.Time))
	return strings.Join(parts, " · "), strings.Join(facts, " · ")
}

// savedChoice names what a save is a game of. A daily challenge and a Rush have no difficulty to tell of.
func savedChoice(arcade *Arcade, game *games.Game, save stored.Save) []string {
	board, _ := run.ParseBoard(save.Board)
	mode, _ := game.Resolve(save.Mode, board.Version)
	facts := []string{arcade.Words(game).Text("mode." + save.Mode)}
	if board.Daily() != "" {
		facts[0] = arcade.Text("daily.title")
	}
	if game.Outdated(save.Mode, board.Version) {
		facts = append(facts, arcade.Text("rules.version", "Version", board.Version))
	}
	if !mode.Even && !mode.Rush && board.Daily() == "" {
		facts = append(facts, arcade.Text("difficulty."+save.Difficulty))
	}
	return facts
}

func (s *saves) discard(save stored.Save) {
	title, details := describeSave(s.arcade, save)
	s.Push(aboutGame(findGame(s.arcade, save.Game), ui.NewDialog(s.Shell, "discard", s.Text("saves.discard"), title+"\n"+details,
		ui.Answer{Label: s.Text("dialog.cancel")},
		ui.Answer{Label: s.Text("keyboard.delete"), Action: func() {
			s.arcade.Sessions.Discard(save)
			s.Enter()
		}})))
}

// aboutGame gives a dialog a game's colour and picture.
func aboutGame(game *games.Game, dialog *ui.Dialog) *ui.Dialog {
	dialog.Menu.Accent, dialog.Picture = game.Accent, game.Poster
	return dialog
}

func (s *saves) Draw(c *display.Canvas, between float32) {
	if len(s.all) == 0 {
		c.Text(s.Text("saves.none"), s.Content, display.Style{Size: 44, Color: s.SoftInk(), Wrap: true})
	}
	s.Page.Draw(c, between)
}
