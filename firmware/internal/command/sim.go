package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"marquee/firmware/internal/store"
	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/games/textfile"
	"marquee/internal/playback"
	"marquee/internal/run"
)

type simCommand struct {
	Game       string            `arg:"" help:"One of ${games}."`
	Mode       string            `placeholder:"MODE" help:"One of those that 'marquee games' lists; if left out, the first that is ranked or takes the --level."`
	Difficulty string            `default:"normal" help:"easy, normal or hard."`
	Option     map[string]string `placeholder:"KEY=VALUE" help:"An option of the mode."`
	Level      string            `placeholder:"FILE" help:"A level file of your own."`
	Seed       uint64            `default:"1" help:"The first run's seed; the others count up."`
	Count      uint              `default:"1" help:"How many runs to play."`
	Skill      string            `default:"expert" enum:"idle,novice,expert" help:"idle, novice or expert."`
	Record     string            `placeholder:"FILE" help:"Write the run to this file."`
	Data       string            `placeholder:"DIR" help:"Store each run in this cabinet's data folder, as a played score."`
	Player     string            `placeholder:"NAME" help:"The name to store the scores under; Guest if left out."`

	store *store.Store
}

var skills = map[string]games.Skill{"idle": games.Idle, "novice": games.Novice, "expert": games.Expert}

func (c *simCommand) Run(ctx context.Context, installed games.List, streams Streams) error {
	game, err := findGame(installed, c.Game)
	if err != nil {
		return err
	}
	if c.Record != "" && c.Count != 1 {
		return errors.New("--record holds one run; leave out --count")
	}
	if c.Player != "" && c.Data == "" {
		return errors.New("--player names stored scores; say where to store them with --data")
	}
	setup, err := c.setup(game)
	if err != nil {
		return err
	}
	if c.Data != "" {
		c.store, err = store.Open(ctx, c.Data)
		if err != nil {
			return err
		}
		defer c.store.Close()
	}
	for range c.Count {
		match, err := c.play(ctx, game, setup)
		if err != nil {
			return err
		}
		if err := streams.print(newRunLine(match)); err != nil {
			return err
		}
		setup.Seed++
	}
	return nil
}

// setup tries the set-up out, so that a bad one leaves no data folder behind and a bad level is named.
func (c *simCommand) setup(game *games.Game) (setup games.Setup, err error) {
	setup = games.Setup{Mode: strings.ToLower(c.Mode), Difficulty: strings.ToLower(c.Difficulty), Options: c.Option, Seed: c.Seed}
	if c.Level == "" {
		return game.Complete(setup)
	}
	setup.Mode = cmp.Or(setup.Mode, modeForOwnLevels(game))
	setup.Level, err = textfile.ReadPath(c.Level, games.MaxLevelBytes)
	if err != nil {
		return setup, err
	}
	if len(setup.Level) == 0 { // which a set-up would take for "no level of your own"
		return setup, fmt.Errorf("%s: the file is empty", c.Level)
	}
	if _, err := playback.Start(game, run.Header{Setup: setup}); err != nil {
		return setup, fmt.Errorf("%s: %w", c.Level, err)
	}
	return setup, nil
}

func modeForOwnLevels(game *games.Game) string {
	for _, mode := range game.Modes {
		if slices.ContainsFunc(mode.Options, func(option games.Option) bool { return option.Custom }) {
			return mode.ID
		}
	}
	return ""
}

func (c *simCommand) play(ctx context.Context, game *games.Game, setup games.Setup) (*playback.Match, error) {
	match, err := playback.Start(game, run.Header{ID: run.NewID(), Setup: setup})
	if err != nil {
		return nil, err
	}
	file, err := match.Simulate(ctx, match.Bots(skills[c.Skill]))
	if err == nil && c.Record != "" {
		err = os.WriteFile(c.Record, file, 0o666)
	}
	if err == nil && c.store != nil {
		err = c.store.Add(ctx, stored.RunOf(match), file, stored.EndingOf(match.Result()), c.Player)
	}
	return match, err
}

// runLine is what sim and replay print.
type runLine struct {
	ID         run.ID `json:"id"`
	Game       string `json:"game"`
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
	Seed       uint64 `json:"seed"`
	Score      int64  `json:"score"`
	Ticks      int    `json:"ticks"`
	Won        bool   `json:"won"`
	Over       bool   `json:"over"`
	Progress   int32  `json:"progress"`
	StateHash  string `json:"state_hash"`

	// These are for a Rush that was continued. Its score and progress are those of its first ending.
	Continues int32 `json:"continues,omitempty"`
	Beyond    int64 `json:"beyond,omitempty"`
}

func newRunLine(match *playback.Match) runLine {
	setup, result := match.Header.Setup, match.Result()
	return runLine{
		ID: match.Header.ID, Game: match.Game.ID, Mode: setup.Mode, Difficulty: setup.Difficulty, Seed: setup.Seed,
		Score: result.Score(), Ticks: result.Ticks, Won: result.Outcome == games.Won, Over: result.Over() || result.Down,
		Progress: result.Progress, StateHash: result.StateHash, Continues: result.Continues, Beyond: result.Beyond,
	}
}
