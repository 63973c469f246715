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
	rows    []question // the modes come first
	places  setupPlaces
	content []games.Content // the players' own, once it has been read
	reading int             // ticks for which that has gone on; 0 when it is over
	top     []wire.Entry
	jobs    *background.Jobs
	tour    *tour // nil unless the tutorial is on
}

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
	s.BackHint, s.NoHints = "hint.back", false
	if s.tour != nil {
		s.BackHint = "tutorial.leave"
	}
	s.Clear(s.Words(game).Text("title"))
	s.rows, s.places = nil, setupPlaces{}
	s.findLeaders()
	s.addHeaderButtons()
	footer := s.TakeFooter(3)
	s.addModes()
	if s.choice.daily == "" {
		if !s.choice.mode.Even {
			s.addDifficulties()
		}
		for _, option := range s.choice.mode.Options {
			s.addOption(option)
		}
	}
	s.layOutQuestions()
	s.places.play, s.places.feedback = footer[0], display.R(footer[2].X, footer[2].Y, footer[1].Right()-footer[2].X, footer[2].H)
	s.AddSwitch(footer[2], s.Text("preferences.sound"), &s.Visitor.Sound)
	s.AddSwitch(footer[1], s.Text("preferences.vibration"), &s.Visitor.Vibration)
	s.AddFocused(display.Button{Box: footer[0], Label: s.Text("setup.play"), Icon: display.PlayIcon, Primary: true, Action: s.play})
	if s.tour != nil {
		s.tour.layOut()
	}
}

func (s *setup) addHeaderButtons() {
	game := s.choice.game
	buttons := []display.Button{
		{Label: s.Text("help.title"), Action: func() { s.Push(newHelp(s.arcade, game)) }},
		{Label: s.Text("scores.title"), Action: func() { s.Push(newScores(s.arcade, s.choice)) }},
	}
	if game.Tutorial {
		buttons = append(buttons, s.tutorialButton())
	}
	for i, box := range s.TakeHeader(len(buttons)) {
		buttons[i].Box, buttons[i].Quiet = box, buttons[i].Icon == nil
		s.Add(buttons[i])
	}
}

func (s *setup) play() {
	s.choice.tutorial = s.tour != nil
	if s.choice.mode.Duel() || s.choice.mode.Computer {
		s.Push(newPlayers(s.arcade, s.choice))
		return
	}
	start(s.arcade, s.choice)
}

// addDifficulties offers a Rush's as the stage to start from, which says nothing of how hard the visitor likes other games.
func (s *setup) addDifficulties() {
	difficulties, caption, labels := games.Difficulties(), s.Text("setup.difficulty"), difficultyLabels(s.arcade)
	if s.choice.mode.Rush {
		caption = s.Text("setup.stage")
		for i, difficulty := range difficulties {
			labels[i] = s.Text("setup.stage." + difficulty)
		}
	}
	s.ask("difficulty", caption, labels, slices.Index(difficulties, s.choice.difficulty), func(i int) {
		s.choice.difficulty = difficulties[i]
		if !s.choice.mode.Rush {
			s.Visitor.Difficulty, s.Visitor.ChoseDifficulty = difficulties[i], true
		}
		s.choose(s.choice)
	})
}

func (s *setup) ask(id, caption string, labels []string, chosen int, choose func(int)) {
	s.rows = append(s.rows, question{id: id, caption: caption, labels: labels, chosen: max(chosen, 0), choose: choose})
}

func (s *setup) addModes() {
	game := s.choice.game
	var choices []choice
	var labels []string
	featured := game.Featured()
	others := slices.DeleteFunc(slices.Clone(game.Modes), func(mode games.Mode) bool { return mode.ID == featured.ID })
	for _, mode := range slices.Insert(others, 0, featured) {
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
	s.ask("mode", "", labels, chosen, func(i int) { s.choose(choices[i]) })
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
	s.ask(option.ID, words.Text("option."+option.ID), labels, chosen, func(i int) {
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

func (s *setup) findLeaders() {
	board := s.choice.board()
	disk.Ask(s.arcade.Disk, func(ctx context.Context) ([]wire.Entry, error) { return s.arcade.Boards.Top(ctx, board) }, func(top []wire.Entry) { s.top = top })
}
