package games

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The difficulties, which every game has.
const (
	Easy   = "easy"
	Normal = "normal"
	Hard   = "hard"
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []string { return []string{Easy, Normal, Hard} }

// MaxLevelBytes limits Setup.Level.
const MaxLevelBytes = 1 << 20

// Setup heads a run. It holds no player's name and no language.
type Setup struct {
	Version          int // of the mode
	Mode, Difficulty string
	Seed             uint64
	Options          map[string]string
	Level            []byte // a custom level, or a custom theme's words

	// Twist is one of the mode's Twists in a daily challenge, and else empty. It follows from the seed, so no run stores it.
	Twist string

	// Online makes it a match between two cabinets. Each steps its own copy of the rules, with its
	// player's moves at once and the other's as they arrive, and the server steps a third as the
	// referee. So whether a move is taken, and what it scores, may depend on the moves before it
	// but not on its tick; and every seat that may move has a clock, so that the match ends.
	Online bool
}

// Complete fills in what a set-up leaves out, and refuses what its version of the mode does not offer.
func (g *Game) Complete(setup Setup) (Setup, error) {
	mode, err := g.Resolve(setup.Mode, setup.Version)
	if err != nil {
		return setup, err
	}
	setup.Difficulty = cmp.Or(setup.Difficulty, Normal)
	switch {
	case !slices.Contains(Difficulties(), setup.Difficulty):
		return setup, fmt.Errorf("there is no difficulty %.40q; use easy, normal or hard", setup.Difficulty)
	case setup.Online && (!mode.Online || len(setup.Level) > 0):
		return setup, fmt.Errorf("mode %s cannot be played online like this", mode.ID)
	case len(setup.Level) > MaxLevelBytes:
		return setup, fmt.Errorf("the level has %d bytes; the limit is %d", len(setup.Level), MaxLevelBytes)
	}
	options, err := mode.completeOptions(setup.Options, len(setup.Level) > 0)
	setup.Version, setup.Mode, setup.Options = mode.Version, mode.ID, options
	return setup, err
}

func (m Mode) completeOptions(chosen map[string]string, hasLevel bool) (map[string]string, error) {
	if hasLevel && !slices.ContainsFunc(m.Options, func(o Option) bool { return o.Custom }) {
		return nil, fmt.Errorf("mode %s takes no custom level", m.ID)
	}
	options := make(map[string]string, len(m.Options))
	for _, option := range m.Options {
		value := chosen[option.ID]
		switch {
		case option.Custom && hasLevel:
		case len(option.Values) == 0:
			return nil, fmt.Errorf("mode %s needs a custom level", m.ID)
		case value == "":
			value = option.Values[0]
		case !slices.Contains(option.Values, value):
			return nil, fmt.Errorf("option %s has no value %.40q; it has %s", option.ID, value, strings.Join(option.Values, ", "))
		}
		options[option.ID] = value
	}
	for id := range chosen {
		if _, known := options[id]; !known {
			return nil, fmt.Errorf("mode %s has no option %.40q", m.ID, id)
		}
	}
	return options, nil
}
