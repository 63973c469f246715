package player

import (
	"context"
	"io/fs"
	"slices"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/background"
	"marquee/internal/wire"
)

// setup is built from a game's modes and their options.
type setup struct {
	page
	choice  choice
	rows    []setupRow
	content []games.Content // the players' own, once it has been read
	reading int             // ticks for which that has gone on; 0 when it is over
	top     []wire.Entry
	jobs    *background.Jobs
	tour    *tour // nil unless the tutorial is on
}

// setupRow is one question: its caption, and the box of its buttons.
type setupRow struct {
	id, caption string
	box         display.Rect
}

const (
	captionWidth = 188
	aboutHeight  = 68
)

func newSetup(arcade *Arcade, chosen choice) *setup {
	s := &setup{page: arcade.newPage("setup", chosen.game.Accent), choice: chosen, jobs: background.NewJobs()}
	if game := chosen.game; game.Custom != nil {
		folder := gameFolder(arcade, game)
		s.reading = 1
		s.jobs.Go(func(context.Context) func() {
			content, problems := game.Custom(folder)
			return func() { s.offer(content, problems) }
		})
	}
	return s
}

func gameFolder(arcade *Arcade, game *games.Game) fs.FS {
	folder, _ := fs.Sub(arcade.Card, game.ID) // fails only on an id that is no file name
	return folder
}

func (s *setup) offer(content []games.Content, problems []error) {
	var notices []ui.Notice
	for _, problem := range problems {
		s.Log.Warn("skipped a player's file", "game", s.choice.game.ID, "problem", problem)
		notices = append(notices, ui.Notice{Message: "notice.content", Arguments: []any{"Folder", s.choice.game.ID}, Detail: problem.Error()})
	}
	s.SetNotices(ui.Topic("content "+s.choice.game.ID), notices...)
	s.content, s.reading = content, 0
	s.choose(s.choice)
}

func (s *setup) Close()  { s.jobs.Cancel() }
func (s *setup) Settle() { s.jobs.Wait() }

// choose lays the page out anew, and keeps the focus where it was.
func (s *setup) choose(chosen choice) {
	at := s.Menu.Buttons[s.Menu.Focus].Box.Centre()
	s.choice = chosen
	s.Enter()
	s.Menu.Focus = slices.IndexFunc(s.Menu.Buttons, func(b display.Button) bool { return !b.Disabled && b.Box.Inset(-ui.Gap/2).Contains(at) })
	if s.Menu.Focus < 0 {
		s.Menu.Focus = len(s.Menu.Buttons) - 1
	}
}

func (s *setup) Enter() {
	game := s.choice.game
	s.Feedback.Music(menuTune)
	s.Clear(s.Words(game).Text("title"))
	s.rows = nil
	s.findLeaders()
	s.Add(display.Button{Box: ui.HeaderSlot(0), Label: s.Text("help.title"), Action: func() { s.Push(newHelp(s.arcade, game)) }})
	s.Add(display.Button{Box: ui.HeaderSlot(1), Label: s.Text("scores.title"), Action: func() { s.Push(newScores(s.arcade, s.choice)) }})
	s.addTutorialButton()
	s.addModes()
	if s.choice.daily == "" {
		if !s.choice.mode.Even {
			s.addDifficulties()
		}
		for _, option := range s.choice.mode.Options {
			s.addOption(option)
		}
	}
	s.AddSwitch(ui.FooterSlot(2), s.Text("preferences.sound"), &s.Visitor.Sound)
	s.AddSwitch(ui.FooterSlot(1), s.Text("preferences.vibration"), &s.Visitor.Vibration)
	s.AddFocused(display.Button{Box: ui.FooterSlot(0), Label: s.Text("setup.play"), Icon: display.PlayIcon, Primary: true, Action: s.play})
	if s.tour != nil {
		s.tour.layOut()
	}
}

func (s *setup) play() {
	s.choice.tutorial = s.tour != nil
	if s.choice.mode.Players == 2 || s.choice.mode.Computer {
		s.Push(newPlayers(s.arcade, s.choice))
		return
	}
	start(s.arcade, s.choice)
}

func (s *setup) addDifficulties() {
	difficulties := games.Difficulties()
	s.AddChoice(s.addRow("difficulty", s.Text("setup.difficulty")), difficultyLabels(s.arcade), slices.Index(difficulties, s.choice.difficulty), func(i int) {
		s.choice.difficulty, s.Visitor.Difficulty = difficulties[i], difficulties[i]
		s.choose(s.choice)
	})
}

func (s *setup) addRow(id, caption string) display.Rect {
	y := ui.Content.Y + float32(len(s.rows))*ui.RowPitch
	if len(s.rows) > 0 {
		y += aboutHeight
	}
	box := display.R(ui.Content.X+captionWidth, y, ui.Content.W-captionWidth, ui.RowHeight)
	s.rows = append(s.rows, setupRow{id, caption, box})
	return box
}

func (s *setup) addModes() {
	game := s.choice.game
	var choices []choice
	var labels []string
	for _, mode := range game.Modes {
		if chosen, possible := s.inMode(mode); possible {
			choices, labels = append(choices, chosen), append(labels, s.Words(game).Text("mode."+mode.ID))
		}
	}
	for _, mode := range game.Modes {
		if offersDaily(game, mode) {
			choices, labels = append(choices, dailyChoice(game, mode, s.arcade.Settings.DayStart())), append(labels, s.Text("daily.title"))
		}
	}
	chosen := slices.IndexFunc(choices, func(c choice) bool { return c.mode.ID == s.choice.mode.ID && (c.daily == "") == (s.choice.daily == "") })
	s.AddChoice(s.addRow("mode", s.Text("setup.mode")), labels, max(chosen, 0), func(i int) { s.choose(choices[i]) })
}

// inMode is the present choice in another mode, unless that is not on offer.
func (s *setup) inMode(mode games.Mode) (choice, bool) {
	chosen := s.choice.withMode(mode)
	chosen.difficulty = usualDifficulty(s.arcade, mode)
	for _, option := range mode.Options {
		if len(option.Values) == 0 && chosen.level == nil {
			if len(s.content) == 0 {
				return chosen, false
			}
			chosen = chosen.withOption(option, s.content[0].Name, s.content[0].Level)
		}
	}
	return chosen, playable(s.arcade, mode) || mode.Online && s.arcade.Online.Available()
}

func (s *setup) addOption(option games.Option) {
	words := s.Words(s.choice.game)
	var values []games.Content
	var labels []string
	for _, value := range option.Values {
		values, labels = append(values, games.Content{Name: value}), append(labels, words.Text("option."+option.ID+"."+value))
	}
	for _, own := range s.content {
		if option.Custom {
			values, labels = append(values, own), append(labels, own.Name)
		}
	}
	if len(values) == 0 {
		return
	}
	own := option.Custom && s.choice.level != nil
	chosen := slices.IndexFunc(values, func(v games.Content) bool { return v.Name == s.choice.options[option.ID] && (v.Level != nil) == own })
	s.AddChoice(s.addRow(option.ID, words.Text("option."+option.ID)), labels, max(chosen, 0), func(i int) {
		s.choose(s.choice.withOption(option, values[i].Name, values[i].Level))
	})
}

func (s *setup) Update(frame *input.Frame) {
	s.jobs.Finish()
	if s.reading > 0 {
		s.reading++
	}
	if s.tour != nil {
		s.tour.update(frame)
		return
	}
	s.Page.Update(frame)
}

func (s *setup) Draw(c *display.Canvas, between float32) {
	if s.tour != nil {
		s.tour.draw(c)
	}
	for _, row := range s.rows {
		caption := display.R(ui.Content.X, row.box.Y, captionWidth-ui.Gap, row.box.H)
		c.Text(row.caption, caption, display.Style{Size: 28, Color: display.Dim, Align: display.Left, Wrap: true})
	}
	about := s.Words(s.choice.game).Text("mode." + s.choice.mode.ID + ".about")
	if s.choice.daily != "" {
		about = s.Text("daily.about")
	}
	modes := s.rows[0].box
	c.Text(about, display.R(modes.X, modes.Bottom()+4, modes.W, aboutHeight+4), display.Style{Size: 26, Color: display.Ink.Mix(display.Dim, 0.5), Wrap: true})
	s.drawLeaders(c)
	s.Page.Draw(c, between)
	if s.reading > noticeableTicks {
		drawLoading(c, s.arcade, ui.Content.At(0.5, 0.91), "setup.reading", s.Menu.Accent)
	}
}

// drawLeaders fills the room under the questions with the scores to beat.
func (s *setup) drawLeaders(c *display.Canvas) {
	top := s.rows[len(s.rows)-1].box.Bottom() + 28
	if len(s.rows) == 1 {
		top += aboutHeight
	}
	box := display.R(ui.Content.X, top, ui.Content.W, ui.Content.Bottom()-top-8)
	if box.H < 92 {
		return
	}
	c.Round(box, 22, display.Panel)
	game := s.choice.game
	picture := display.R(box.X, box.Y, min(box.H*1.3, 340), box.H)
	illustrate(c, game.Poster, picture.Inset(14), 1)
	rest := display.R(picture.Right()+20, box.Y, box.Right()-picture.Right()-40, box.H)
	if len(s.top) == 0 {
		c.Text(s.Words(game).Text("tagline"), rest, display.Style{Size: 32, Color: game.Accent, Wrap: true})
		return
	}
	drawPodium(c, s.arcade, display.Around(rest.Centre(), rest.W, 92), s.top)
}

func (s *setup) findLeaders() {
	board := s.choice.board()
	disk.Ask(s.arcade.Disk, func(ctx context.Context) ([]wire.Entry, error) { return s.arcade.Boards.Top(ctx, board) }, func(top []wire.Entry) { s.top = top })
}
