package player

import (
	"marquee/display"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/names"
)

// lastPressesSeconds is how long the screen after a game ignores a player who is still hammering away.
const lastPressesSeconds = 0.3

// nameEntry is the keyboard after a game.
type nameEntry struct {
	*ui.Keyboard
	game    *games.Game
	session *session.Session
}

func newNameEntry(arcade *Arcade, ended ending) *nameEntry {
	score := ended.session.Score()
	title := arcade.Text("name.title", "Score", numberText(score.Result.Score()), "Rank", score.Standing.Rank)
	question := nameQuestion(arcade, title, ended.choice.game.Accent, score.RecentNames)
	question.Text, question.Guess = arcade.Visitor.Names[0], true
	question.Done = func(name string) {
		arcade.Visitor.Names[0] = names.Line(name, names.MaxLength)
		ended.session.Name(name)
		arcade.Open(newResults(arcade, ended))
	}
	question.Cancel = func(string) { question.Done("") }
	return &nameEntry{ui.NewKeyboard(arcade.Shell, question), ended.choice.game, ended.session}
}

// Close leaves the score of a player who has walked away as Guest's.
func (s *nameEntry) Close() { s.session.Close() }

func (s *nameEntry) Update(frame *input.Frame) {
	if s.Seconds() > lastPressesSeconds {
		s.Keyboard.Update(frame)
	}
}

func (s *nameEntry) DrawBackdrop(c *display.Canvas) { drawWorld(c, s.game, s.Lively(), 0.55, 0.8) }

func (s *nameEntry) Draw(c *display.Canvas, between float32) {
	c.On(display.Front)
	s.Keyboard.Draw(c, between)
}
