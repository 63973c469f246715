package player

import (
	"context"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/wire"
)

// watch plays a replay until it ends or somebody does anything.
type watch struct {
	*ui.Shell
	arcade  *Arcade
	replay  *show.Replay
	caption string
	done    func()
}

// findReplay looks up the run of a leaderboard's entry. What it hands over has no replay if there is none to be had.
func findReplay(arcade *Arcade, game *games.Game, entry wire.Entry, found func(*watch)) {
	arcade.Disk.Do(func(ctx context.Context) func() {
		file, err := arcade.Boards.RunFile(ctx, entry.ID)
		return openReplay(arcade, game, entry, file, err, found)
	})
}

// openReplay decodes a run off the frame loop, and returns what hands its replay over on it.
func openReplay(arcade *Arcade, game *games.Game, entry wire.Entry, file []byte, err error, found func(*watch)) func() {
	var recorded *run.Run
	if err == nil {
		recorded, err = run.Decode(file)
	}
	return func() {
		s := &watch{Shell: arcade.Shell, arcade: arcade, done: arcade.Pop, caption: arcade.PlayerName(entry.Player) + " · " + numberText(entry.Points)}
		if err == nil {
			s.replay, err = show.NewReplay(game, recorded, arcade.Canvas, replayOptions(arcade, game, recorded.Header, entry.Player))
		}
		if err != nil {
			arcade.Log.Debug("no replay", "id", entry.ID, "error", err)
		}
		found(s)
	}
}

func showOptions(arcade *Arcade, game *games.Game) show.Options {
	return show.Options{
		Language: arcade.Visitor.Language, Folder: gameFolder(arcade, game), Calm: !arcade.Visitor.Shake, LeftHanded: arcade.Visitor.LeftHanded,
		Play: arcade.Feedback.PlayPanned, Music: arcade.Feedback.MusicInMood, // the show then keeps its own music going
	}
}

func replayOptions(arcade *Arcade, game *games.Game, header run.Header, player string) show.Options {
	chosen := recordedChoice(game, header)
	chosen.names[0] = player
	options := showOptions(arcade, game)
	options.Names = chosen.shownNames(arcade)
	return options
}

// demoChoice is what a bot plays to show a game off.
func demoChoice(arcade *Arcade, game *games.Game) choice {
	chosen := quickChoice(arcade, game)
	chosen.difficulty = games.Normal
	return chosen
}

// newDemo returns a replay of a bot's game.
func newDemo(arcade *Arcade, game *games.Game) (*show.Replay, error) {
	header := demoChoice(arcade, game).header(run.NewID())
	return show.NewDemo(game, header.Setup, arcade.Canvas, replayOptions(arcade, game, header, arcade.Text("name.demo")))
}

// Watch shows a run, and then ends the program.
func Watch(arcade *Arcade, game *games.Game, recorded *run.Run) error {
	replay, err := show.NewReplay(game, recorded, arcade.Canvas, replayOptions(arcade, game, recorded.Header, ""))
	if err == nil {
		arcade.Open(&watch{Shell: arcade.Shell, arcade: arcade, replay: replay, done: func() { arcade.Exiting = true }})
	}
	return err
}

// Demo has a bot play a game again and again, until somebody wants a turn.
func Demo(arcade *Arcade, game *games.Game) error {
	replay, err := newDemo(arcade, game)
	if err == nil {
		arcade.Open(&watch{Shell: arcade.Shell, arcade: arcade, replay: replay, done: func() {
			if !replay.Ended() {
				arcade.GoHome()
			} else if err := Demo(arcade, game); err != nil {
				arcade.GoHome()
			}
		}})
	}
	return err
}

func (s *watch) Name() string  { return "watch" }
func (s *watch) Patience() int { return 0 }
func (s *watch) Enter()        {}
func (s *watch) Settle()       { s.replay.Settle() }

func (s *watch) Close() {
	if s.replay != nil {
		s.replay.Close()
	}
}

func (s *watch) Update(frame *input.Frame) {
	s.replay.Tick()
	if s.replay.Ended() || interrupts(frame) {
		s.done()
	}
}

// interrupts reports a touch or a press, but not a nudged mouse or a drifting stick.
func interrupts(frame *input.Frame) bool {
	for _, pointer := range frame.Pointers {
		if pointer.Pressed {
			return true
		}
	}
	return frame.Pad().Pushed() != 0 || frame.Pad().Turn != 0 || len(frame.Typed) > 0
}

func (s *watch) Draw(c *display.Canvas, between float32) {
	s.replay.SetCaption(s.caption)
	s.replay.Draw(c, between)
}
