// Package playback steps a game's rules from a run or from bots. Live play, resuming,
// replays and the server's verifier all go through a Match, so they cannot disagree.
package playback

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"marquee/games"
	"marquee/internal/run"
)

// Match is one game being played.
type Match struct {
	Game   *games.Game
	Mode   games.Mode // in the version that is played
	Header run.Header
	Rules  games.Rules
	Ticks  int

	events    games.Events
	firstDown int // the tick at which a Rush could first be continued
}

// Start sets a game up, filling in what the header's set-up leaves out.
func Start(game *games.Game, header run.Header) (*Match, error) {
	mode, err := game.Resolve(header.Setup.Mode, header.Setup.Version)
	if errors.Is(err, games.ErrNoVersion) {
		return nil, fmt.Errorf("%w: its %s rules are version %d", run.ErrNewer, game.ID, header.Setup.Version)
	}
	setup, err := game.Complete(header.Setup)
	if err != nil {
		return nil, err
	}
	setup.Twist = ""
	if header.Daily != "" {
		setup.Twist = mode.TwistOf(setup.Seed)
	}
	rules, err := mode.New(setup)
	if err != nil {
		return nil, err
	}
	header.Game, header.Setup = game.ID, setup
	return &Match{Game: game, Mode: mode, Header: header, Rules: rules, events: make(games.Events, 0, 256)}, nil
}

// Step plays one tick and returns its events, valid until the next.
func (m *Match) Step(in *games.Input) []games.Event {
	m.events = m.events[:0]
	m.Rules.Step(in, &m.events)
	m.Ticks++
	if m.firstDown == 0 && m.Down() {
		m.firstDown = m.Ticks
	}
	return m.events
}

// Over reports whether the game has ended, or its run can hold no more.
func (m *Match) Over() bool { return m.Rules.Status().Over() || m.Ticks >= run.MaxTicks }

// Down reports whether the player of a Rush is out, and may yet continue.
func (m *Match) Down() bool { return m.Mode.Rush && m.Rules.Status().Down }

// Result is how a run stands at its last tick.
type Result struct {
	games.Status
	Ticks     int
	StateHash string // 16 hexadecimal digits

	// FirstDown is the tick from which the score of a Rush could not change, if that came before its end.
	FirstDown int
}

// Score is the score that ranks.
func (r Result) Score() int64 { return r.Scores[0] }

// Result sums the match up as it stands.
func (m *Match) Result() Result {
	sum := sha256.Sum256(m.Rules.AppendState(nil))
	return Result{m.Rules.Status(), m.Ticks, hex.EncodeToString(sum[:8]), m.firstDown}
}
