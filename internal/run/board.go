package run

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"marquee/games"
)

// Board names a leaderboard. It is comparable.
type Board struct {
	Game, Mode, Difficulty string
	Version                int // of the mode

	// Variant is whatever else sets boards apart, as NAME=VALUE, sorted and joined by commas. Parts reads it.
	Variant string
}

// The names in a Variant, besides those of the options that change scoring.
const (
	CustomPart   = "custom"   // the hash of a player's own level
	DailyPart    = "daily"    // the day of a daily challenge
	OpponentPart = "opponent" // "online", for a match between cabinets
)

const onlineOpponent = "online"

// AnyDifficulty stands for the difficulty on the board of a Rush, which all of them share.
const AnyDifficulty = "any"

// Board returns the leaderboard that the run belongs on.
func (h Header) Board(game *games.Game) Board {
	parts := map[string]string{}
	mode, _ := game.Resolve(h.Setup.Mode, h.Setup.Version)
	for _, option := range mode.Options {
		if option.Scored && (!option.Custom || !h.Custom()) {
			parts[option.ID] = h.Setup.Options[option.ID]
		}
	}
	if h.Custom() {
		sum := sha256.Sum256(h.Setup.Level)
		parts[CustomPart] = hex.EncodeToString(sum[:6])
	}
	if h.Setup.Online {
		parts[OpponentPart] = onlineOpponent
	}
	if h.Daily != "" {
		parts[DailyPart] = h.Daily
	}
	pairs := slices.Sorted(maps.Keys(parts))
	for i, name := range pairs {
		pairs[i] = name + "=" + parts[name]
	}
	board := Board{h.Game, h.Setup.Mode, h.Setup.Difficulty, h.Setup.Version, strings.Join(pairs, ",")}
	if mode.Rush {
		board.Difficulty = AnyDifficulty
	}
	return board
}

// Easiest returns the easiest difficulty whose runs go on the board.
func (b Board) Easiest() string {
	if b.Difficulty == AnyDifficulty {
		return games.Easy
	}
	return b.Difficulty
}

// Parts yields each name in the Variant with its value.
func (b Board) Parts() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for part := range strings.SplitSeq(b.Variant, ",") {
			if name, value, _ := strings.Cut(part, "="); name != "" && !yield(name, value) {
				return
			}
		}
	}
}

// Daily is the day of a daily challenge's board, and else empty.
func (b Board) Daily() string { return b.part(DailyPart) }

// Online reports whether the board is for matches between cabinets.
func (b Board) Online() bool { return b.part(OpponentPart) == onlineOpponent }

func (b Board) part(wanted string) string {
	for name, value := range b.Parts() {
		if name == wanted {
			return value
		}
	}
	return ""
}

// BoardKey is a board as it is stored and sent, such as "trax/computer/hard/1/variant=8x8".
// One from outside may be any text; ParseBoard reads it.
type BoardKey string

// Key is the board's key.
func (b Board) Key() BoardKey {
	key := fmt.Sprintf("%s/%s/%s/%d", b.Game, b.Mode, b.Difficulty, b.Version)
	if b.Variant != "" {
		key += "/" + b.Variant
	}
	return BoardKey(key)
}

// ParseBoard reads a board's Key back, and reports whether it is one.
func ParseBoard(key BoardKey) (Board, bool) {
	parts := append(strings.SplitN(string(key), "/", 5), "")
	if len(parts) < 5 {
		return Board{}, false
	}
	version, err := strconv.Atoi(parts[3])
	return Board{parts[0], parts[1], parts[2], version, parts[4]}, err == nil
}
