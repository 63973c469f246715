package store

import (
	"marquee/games"
	"marquee/internal/playback"
)

// RunOf describes a match, all but its players' names.
func RunOf(match *playback.Match) Run {
	header := match.Header
	return Run{
		ID: string(header.ID), Game: header.Game, Mode: header.Setup.Mode, Difficulty: header.Setup.Difficulty,
		Board: header.Board(match.Game).Key(), Ranked: match.Mode.Ranked,
	}
}

// EndingOf is a result as the store keeps it.
func EndingOf(result playback.Result) Ending {
	return Ending{
		Points: result.Score(), Ticks: int64(result.Ticks), StateHash: result.StateHash,
		Won: result.Outcome == games.Won, Progress: int64(result.Progress),
	}
}
