package rules

import (
	"cmp"
	"fmt"
	"slices"

	"marquee/games"
)

// The options of a games.Setup.
const (
	ThemeOption  = "theme"
	LayoutOption = "layout"
)

// Config is a game's set-up in Pixeek's own terms.
type Config struct {
	Mode, Difficulty string
	Version          int // of the mode
	Seed             uint64
	Theme            Theme
	Layout           string // of a timer or a fight

	// SplitScreen makes a fight's boards small enough to lie side by side.
	SplitScreen bool

	// Online is games.Setup's.
	Online bool
}

// Configure reads a game's set-up.
func Configure(setup games.Setup) (Config, error) {
	config := Config{
		Mode: setup.Mode, Version: setup.Version, Difficulty: setup.Difficulty, Seed: setup.Seed,
		Layout: setup.Options[LayoutOption], SplitScreen: setup.Mode == Fight && !setup.Online, Online: setup.Online,
	}
	var err error
	if len(setup.Level) > 0 {
		config.Theme, err = ParseOwnTheme(setup.Options[ThemeOption], setup.Level)
	} else {
		config.Theme, err = BuiltInTheme(setup.Options[ThemeOption])
	}
	return config, err
}

// New deals a game. All its boards are dealt at once, so that a view can paint them ahead.
func New(config Config) (*Rules, error) {
	terms, knownMode := modeTerms[config.Mode]
	level, knownLevel := levels[config.Difficulty]
	config.Layout = cmp.Or(config.Layout, Rectangle)
	switch {
	case !knownMode:
		return nil, fmt.Errorf("there is no mode %.40q", config.Mode)
	case !knownLevel:
		return nil, fmt.Errorf("there is no difficulty %.40q", config.Difficulty)
	case !slices.Contains(Layouts(), config.Layout):
		return nil, fmt.Errorf("there is no layout %.40q", config.Layout)
	case len(config.Theme.ids) == 0:
		return nil, fmt.Errorf("the %s game has no theme", config.Mode)
	}
	r := &Rules{Config: config, terms: terms, random: games.NewRand(config.Seed, 0), Seats: 1}
	r.dealBoards(level)
	for seat := range r.Players {
		r.Players[seat] = Player{Board: r.Boards[0], Combo: 1, Clock: terms.clock}
	}
	switch config.Mode {
	case Timer:
		r.Seats, r.Turn = 2, int32(r.random.Below(2))
	case Fight:
		r.Seats, r.Players[1].Board = 2, r.Boards[0].clone()
		if config.SplitScreen {
			r.duel = duelVersions[config.Version]
		}
		if r.duel.ownOrder {
			r.Players[1].Board.shuffle(&r.random)
		}
	}
	return r, nil
}

func (r *Rules) dealBoards(level level) {
	add := func(shape Shape) {
		finds, doubles := min(level.finds, BarWords), 0
		if !r.terms.refills {
			finds, doubles = level.finds, r.random.Below(level.finds/findsPerDouble+1)
		}
		r.Boards = append(r.Boards, deal(shape, r.Theme, finds, doubles, &r.random))
	}
	switch r.Mode {
	case Normal, Time:
		for _, layout := range Layouts() {
			add(level.shape(layout, false))
		}
	case Endless:
		add(level.endless.filled())
	default:
		add(level.shape(r.Layout, r.SplitScreen))
	}
}
