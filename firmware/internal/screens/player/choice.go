package player

import (
	"maps"
	"slices"
	"strings"
	"time"

	"marquee/firmware/internal/session"
	"marquee/games"
	"marquee/internal/run"
)

// choice is what a player has picked to play.
type choice struct {
	game       *games.Game
	mode       games.Mode // with its Version
	difficulty string
	options    map[string]string
	level      []byte
	daily      string    // the day, for a daily challenge
	names      [2]string // empty until given
	tutorial   bool
	online     bool // the second player is at another cabinet
}

// quickChoice is the game that one tap on its picture starts.
func quickChoice(arcade *Arcade, game *games.Game) choice {
	mode := game.Featured()
	if !playable(arcade, mode) {
		mode, _ = game.Mode("")
	}
	return choice{game: game, difficulty: usualDifficulty(arcade, mode)}.withMode(mode)
}

// usualDifficulty is the visitor's. A Rush teaches itself in its first stage, so only the visitor's own choice skips that.
func usualDifficulty(arcade *Arcade, mode games.Mode) string {
	if mode.Rush && !arcade.Visitor.ChoseDifficulty {
		return games.Easy
	}
	return arcade.Visitor.Difficulty
}

// recordedChoice is the choice that a run was played with.
func recordedChoice(game *games.Game, header run.Header) choice {
	setup := header.Setup
	mode, _ := game.Resolve(setup.Mode, setup.Version)
	return choice{game: game, mode: mode, difficulty: setup.Difficulty, options: setup.Options, level: setup.Level, daily: header.Daily}
}

// withMode changes the mode, and keeps the options that the new one has too.
func (c choice) withMode(mode games.Mode) choice {
	mode, _ = c.game.Resolve(mode.ID, mode.Version)
	options, level := map[string]string{}, []byte(nil)
	for _, option := range mode.Options {
		if value, kept := c.options[option.ID]; kept && (option.Custom && c.level != nil || slices.Contains(option.Values, value)) {
			options[option.ID] = value
			if option.Custom {
				level = c.level
			}
		} else if len(option.Values) > 0 {
			options[option.ID] = option.Values[0]
		}
	}
	c.mode, c.options, c.level, c.daily, c.online = mode, options, level, "", false
	return c
}

// outdated reports whether the choice is of a mode that has been retired or changed, as an old save's may be.
func (c choice) outdated() bool { return c.game.Outdated(c.mode.ID, c.mode.Version) }

// renewed is the nearest choice that a new game may start with.
func (c choice) renewed() choice {
	if !c.outdated() {
		return c
	}
	mode, offered := c.game.Mode(c.mode.ID)
	if !offered {
		mode, _ = c.game.Mode("")
	}
	renewed := c.withMode(mode)
	if mode.Daily {
		renewed.daily = c.daily
	}
	return renewed
}

// withOption sets an option; level is its content if it is a player's own.
func (c choice) withOption(option games.Option, value string, level []byte) choice {
	c.options = maps.Clone(c.options)
	c.options[option.ID] = value
	if option.Custom {
		c.level = level
	}
	return c
}

// dailyChoice is the challenge of the day that starts at a time. It is the same on every cabinet.
func dailyChoice(game *games.Game, mode games.Mode, day time.Time) choice {
	daily := choice{game: game, difficulty: games.Normal}.withMode(mode)
	daily.daily = day.Format(time.DateOnly)
	if mode.Rush {
		daily.difficulty = games.Easy
	}
	return daily
}

// offersDaily reports whether a mode has a daily challenge. Where a game has a Rush, no other mode does.
func offersDaily(game *games.Game, mode games.Mode) bool {
	return mode.Daily && (mode.Rush || !game.Featured().Rush)
}

func (c choice) header(id run.ID) run.Header {
	setup := games.Setup{Version: c.mode.Version, Mode: c.mode.ID, Difficulty: c.difficulty, Seed: id.Seed(), Options: c.options, Level: c.level, Online: c.online}
	if c.daily != "" {
		setup.Seed = run.DailySeed(c.game.ID, c.daily)
	}
	return run.Header{ID: id, Game: c.game.ID, Setup: setup, Daily: c.daily}
}

// order asks for a new game of the choice.
func (c choice) order() session.Order {
	if c.online && c.mode.Even {
		c.difficulty = games.Normal // or players would wait in three queues for the same game
	}
	return session.Order{Game: c.game, Header: c.header(run.NewID()), Names: c.names}
}

func (c choice) board() run.BoardKey { return c.header("").Board(c.game).Key() }

// title names the mode, with whatever else sets its leaderboards apart but the difficulty.
func (c choice) title(arcade *Arcade) string {
	if c.outdated() {
		return c.modeTitle(arcade) + " · " + arcade.Text("rules.version", "Version", c.mode.Version)
	}
	return c.modeTitle(arcade)
}

func (c choice) modeTitle(arcade *Arcade) string {
	if c.daily != "" {
		return arcade.Text("daily.title") + " · " + c.daily
	}
	words := arcade.Words(c.game)
	parts := []string{words.Text("mode." + c.mode.ID)}
	for _, option := range c.mode.Options {
		if value := c.options[option.ID]; option.Custom && c.level != nil {
			parts = append(parts, value)
		} else if option.Scored {
			parts = append(parts, words.Text("option."+option.ID+"."+value))
		}
	}
	return strings.Join(parts, " · ")
}

func (c choice) fullTitle(arcade *Arcade) string {
	if c.mode.Even {
		return c.title(arcade)
	}
	if c.daily != "" && len(c.mode.Twists) > 0 {
		return arcade.Text("daily.title") + " · " + twistText(arcade, c)
	}
	if c.mode.Rush || c.daily != "" { // which have one leaderboard each
		return c.title(arcade)
	}
	return c.title(arcade) + " · " + arcade.Text("difficulty."+c.difficulty)
}

// shownNames are the names that a game shows: those given, or else stand-ins.
func (c choice) shownNames(arcade *Arcade) [2]string {
	shown := [2]string{arcade.PlayerName(c.names[0]), c.names[1]}
	if c.mode.Computer {
		shown[1] = arcade.Text("name.computer")
	}
	for seat := range c.mode.Players {
		if c.mode.Duel() && !c.online && c.names[seat] == "" {
			shown[seat] = arcade.Text("name.player", "Number", seat+1)
		}
	}
	return shown
}

// playable reports whether a mode can be had: one with no end needs free play.
func playable(arcade *Arcade, mode games.Mode) bool {
	return mode.MaxTicks > 0 || arcade.Credits.Price() == 0
}

func difficultyLabels(arcade *Arcade) (labels []string) {
	for _, difficulty := range games.Difficulties() {
		labels = append(labels, arcade.Text("difficulty."+difficulty))
	}
	return labels
}

func findGame(arcade *Arcade, id string) *games.Game {
	for _, game := range arcade.Offered() {
		if game.ID == id {
			return game
		}
	}
	return nil
}
