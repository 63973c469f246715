// Package stored describes what is kept of games: saves, scores and standings. It knows no
// database, so that the session and the players' screens can work with any store.
package stored

import (
	"errors"
	"time"

	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/wire"
)

// ErrNoCredit says that a game costs more credits than the cabinet holds.
var ErrNoCredit = errors.New("not enough credits")

// Run describes a run apart from its inputs.
type Run struct {
	ID                     string
	Game, Mode, Difficulty string
	// Board is the key of the board that it would rank on.
	Board  run.BoardKey
	Ranked bool
	// Names are those of the players, where they are given before the game.
	Names []string
}

// RunOf describes a match, all but its players' names.
func RunOf(match *playback.Match) Run {
	header := match.Header
	return Run{
		ID: string(header.ID), Game: header.Game, Mode: header.Setup.Mode, Difficulty: header.Setup.Difficulty,
		Board: header.Board(match.Game).Key(), Ranked: match.Mode.Ranked,
	}
}

// Save is a run that has not ended.
type Save struct {
	Slot int64
	Run
	Points, Ticks int64
	Time          time.Time
	// Interrupted says that the cabinet stopped in the middle of it.
	Interrupted bool
	// Snapshot says that resuming it does not use it up.
	Snapshot bool
	// Cause says why a run crashed.
	Cause string
}

// Ending is how a run ended.
type Ending struct {
	Points    int64  `json:"score"`
	Ticks     int64  `json:"ticks"`
	StateHash string `json:"state_hash"`
	Won       bool   `json:"won"`
	// Progress is the game's own measure, such as waves cleared.
	Progress int64 `json:"progress"`
}

// EndingOf is a result as it is kept.
func EndingOf(result playback.Result) Ending {
	return Ending{
		Points: result.Score(), Ticks: int64(result.Ticks), StateHash: result.StateHash,
		Won: result.Outcome == games.Won, Progress: int64(result.Progress),
	}
}

// Score is a run that has ended.
type Score struct {
	ID         string       `json:"id"`
	Player     string       `json:"player"`
	Game       string       `json:"game"`
	Mode       string       `json:"mode"`
	Difficulty string       `json:"difficulty"`
	Board      run.BoardKey `json:"board"`
	Ending
	Ranked bool      `json:"ranked"`
	Time   time.Time `json:"time"`
	// Synced says that the server holds it. Only ranked scores are sent.
	Synced bool `json:"synced"`
	// Seq numbers the cabinet's scores in the order of play.
	Seq int64 `json:"-"`
}

// Standing is where a score stands on this cabinet.
type Standing struct {
	// Rank is the place of this score among the other players' bests, from 1. A score of zero has none.
	Rank int
	// Gap is the points that would take the next place up; 0 in first place.
	Gap int64
	// Best is the player's best on this board, this score included.
	Best int64
	// PersonalBest says that this score is that best.
	PersonalBest bool
	// Place is that of the player's best, and Rival the line above it, if there is one.
	Place int
	Rival wire.Entry
}
