package wire

import (
	"time"

	"marquee/games"
)

// The routes of online play. Both are GET, with the cabinet's key as a bearer
// token; docs/reference/protocols.md explains the conversation.
const (
	MatchPath = "/api/v1/match" // a WebSocket
	LobbyPath = "/api/v1/lobby"
)

// The pace of a match's connection.
const (
	PingEvery = 2 * time.Second
	// Silence is how long a cabinet and the server go without a word before they hang up.
	Silence = 6 * time.Second
	// Grace is how long a cabinet then has to come back.
	Grace = 15 * time.Second
)

// MaxMatchMoves limits one seat's moves in a match.
const MaxMatchMoves = 2000

// Hello opens a connection. Its first four keys are those of Pixeek's own protocol.
type Hello struct {
	Name       string `json:"name"`
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
	Layout     string `json:"layout,omitempty"`

	// A cabinet names a Game, and then gets a seed and numbered moves in place of pictures.
	Game    string            `json:"game,omitempty"`
	Version int               `json:"version,omitempty"`
	Options map[string]string `json:"options,omitempty"`

	// Resume is the id of a match to come back to, of whose moves the cabinet has Heard so many.
	Resume string `json:"resume,omitempty"`
	Heard  int    `json:"heard,omitempty"`
}

// Purpose says what a MatchMessage is for.
type Purpose string

// The purposes.
const (
	Ping     Purpose = "ping"
	Starting Purpose = "start"
	Moving   Purpose = "move"
	Ending   Purpose = "result"
	Refusing Purpose = "refused"
)

// MatchMessage is what follows a cabinet's Hello, in both directions.
type MatchMessage struct {
	Purpose Purpose `json:"purpose"`

	// Number counts from 1: a cabinet its own moves, and the server all of the match's.
	Number int      `json:"number,omitempty"`
	Move   Move     `json:"move,omitzero"`
	Clocks [2]int32 `json:"clocks,omitzero"` // each seat's ticks left after the move

	Start  *MatchStart  `json:"start,omitempty"`
	Result *MatchResult `json:"result,omitempty"`
	Cause  string       `json:"cause,omitempty"` // of a refusal
}

// Move is a games.Move as it is sent.
type Move struct {
	Seat int32 `json:"seat"`
	Kind int32 `json:"kind"`
	A    int32 `json:"a"`
	B    int32 `json:"b"`
	C    int32 `json:"c"`
}

// MatchStart says that an opponent has come.
type MatchStart struct {
	ID     string    `json:"id"`
	Seat   int       `json:"seat"`
	Seed   uint64    `json:"seed,string"`
	Names  [2]string `json:"names"`
	Clocks [2]int32  `json:"clocks"`
}

// MatchResult is the referee's last word. Its zero value is a void match, which is refunded.
type MatchResult struct {
	Outcome games.Outcome `json:"outcome"` // for seat 0
	Scores  [2]int64      `json:"scores"`
	Left    bool          `json:"left,omitempty"` // the loser left, or did not come back
}

// Void reports whether the server broke the match.
func (r MatchResult) Void() bool { return r.Outcome == games.Playing }

// Winner returns the seat that won, if one did.
func (r MatchResult) Winner() (seat int, decided bool) {
	if r.Outcome == games.Lost {
		return 1, true
	}
	return 0, r.Outcome == games.Won
}

// Lobby lists who waits for an opponent at other cabinets, the earliest first.
// Sending one's Hello under another name takes the challenge up.
type Lobby struct {
	Waiting []Hello `json:"waiting"`
}
