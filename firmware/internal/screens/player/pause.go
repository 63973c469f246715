package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

// pause hides the game, so that it gives no time to think.
type pause struct {
	page
	play    *play
	credits int          // when laid out
	device  input.Device // whose controls were measured

	logo, about, controls display.Rect
}

func newPause(paused *play) *pause {
	return &pause{page: paused.arcade.newPage("pause", paused.choice.game.Accent), play: paused}
}

func (s *pause) Patience() int { return 2 * 60 * games.TicksPerSecond }

func (s *pause) Enter() {
	const resumeHeight, rowHeight = 120, 88
	s.credits, s.device = s.arcade.Credits.Held(), s.Device
	s.Feedback.Music(nil)
	s.Clear(s.Text("pause.title"))
	rows := s.choices()
	height := resumeHeight + ui.Gap + ui.HeightOf(len(rows), rowHeight)
	var menu, title display.Rect
	if s.Whole.Tall() {
		menu, title = s.Content.CutBottom(height + 2*ui.Gap)
	} else {
		menu, title = display.Around(s.Content.Centre(), min(s.Content.W, 1300), s.Content.H).CutRight(min(s.Content.W*0.56, 680))
		title.W -= 32
	}
	menu = display.Around(menu.Centre(), menu.W, height)
	controls := s.Canvas.TextHeight(controlsText(s.arcade, s.play.choice.game), title.W-40, 28) + 32
	s.controls, title = display.Around(title.Centre(), title.W, min(title.H, controls+420)).CutBottom(controls)
	s.about, s.logo = title.CutBottom(76)

	resume, menu := menu.CutTop(resumeHeight)
	s.AddFocused(display.Button{Box: resume, Label: s.Text("pause.resume"), Icon: display.PlayIcon, Primary: true, Action: s.Pop})
	_, menu = menu.CutTop(ui.Gap)
	for i, row := range rows {
		for j, button := range row {
			button.Box = menu.Row(i, len(rows), ui.Gap).Column(j, len(row), ui.Gap)
			s.Add(button)
		}
	}
}

// choices returns the buttons under Resume, in rows.
func (s *pause) choices() [][]display.Button {
	game, mode := s.play.choice.game, s.play.choice.mode
	help := display.Button{Label: s.Text("help.title"), Action: func() { s.Push(newHelp(s.arcade, game)) }}
	preferences := display.Button{Label: s.Text("preferences.title"), Action: func() { s.Push(newPreferences(s.arcade)) }}
	if mode.Rush { // where a restart would throw a score away, and the results offer another go
		return [][]display.Button{
			{help, preferences},
			{{Label: s.Text("pause.later"), Action: s.leave}},
			{{Label: s.Text("pause.retire"), Icon: display.StarIcon, Action: s.retire}},
		}
	}
	rows := [][]display.Button{
		{{Label: s.Text("pause.restart"), Action: s.restart, Disabled: !s.arcade.Credits.Enough()}, help},
		{preferences, {Label: s.Text("pause.leave"), Action: s.leave}},
	}
	if !mode.Ranked && !mode.Forfeit {
		// A copy can be resumed again and again, which would make one credit last for ever.
		save := display.Button{Label: s.Text("pause.save"), Action: s.save, Disabled: s.arcade.Credits.Price() > 0}
		rows = append(rows, []display.Button{save, {Label: s.Text("pause.end"), Action: s.end}})
	}
	return rows
}

func (s *pause) retire() {
	s.play.show.Follow(s.play.session.Retire())
	s.Pop()
}

func (s *pause) Update(frame *input.Frame) {
	if s.credits != s.arcade.Credits.Held() || s.device != s.Device {
		s.Enter()
	}
	s.Page.Update(frame)
}

func (s *pause) restart() {
	s.play.session.Abandon()
	start(s.arcade, s.play.choice.renewed())
}

func (s *pause) save() {
	s.play.session.Snapshot(func() { s.Toast(s.Text("pause.saved")) })
}

func (s *pause) end() {
	discard := func() {
		s.play.session.Abandon()
		s.GoHome()
	}
	s.Push(ui.NewDialog(s.Shell, "end", s.Text("pause.end"), s.Text("pause.end.text"),
		ui.Answer{Label: s.Text("dialog.cancel")}, ui.Answer{Label: s.Text("pause.end"), Action: discard}))
}

func (s *pause) leave() {
	if !s.play.choice.mode.Forfeit {
		s.GoHome()
		s.Toast(s.Text("pause.kept"))
		return
	}
	var answers []ui.Answer
	for seat, name := range s.play.show.Stage.Names {
		answers = append(answers, ui.Answer{Label: name, Action: func() {
			s.play.in.Reset()
			s.play.in.Add(games.Move{Seat: int32(seat), Kind: games.Resign})
			s.play.step()
			s.Pop()
		}})
	}
	s.Push(ui.NewDialog(s.Shell, "forfeit", s.Text("pause.forfeit"), s.Text("pause.forfeit.text"), answers...))
}

func (s *pause) DrawBackdrop(c *display.Canvas) { drawDusk(c, s.play.choice.game, s.Lively()) }

func (s *pause) Draw(c *display.Canvas, between float32) {
	paused := s.play.choice
	if s.logo.H >= 180 {
		drawShowcase(c, s.arcade, paused.game, s.logo, s.Lively())
	} else {
		drawGameLogo(c, s.arcade, paused.game, s.logo.Inset(12), s.Lively())
	}
	c.On(display.Front)
	c.Text(paused.fullTitle(s.arcade), s.about, display.Style{Size: 30, Wrap: true})
	c.Text(controlsText(s.arcade, paused.game), s.controls.Pad(20, 8), display.Style{Size: 28, Color: s.SoftInk(), Wrap: true})
	if price := s.arcade.Credits.Price(); price > 0 && !paused.mode.Rush {
		s.DrawRemark(c, s.Text("pause.price", "Count", price))
	}
	s.Page.Draw(c, between)
}
