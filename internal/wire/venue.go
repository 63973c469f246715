package wire

import (
	"maps"
	"slices"
	"time"

	"marquee/internal/run"
)

// Venue is what the server tells a cabinet. The cabinet keeps it for offline use.
type Venue struct {
	// Revision changes with any of the rest, and begins with the venue's id.
	Revision string `json:"revision"`
	Name     string `json:"name"`
	TimeZone string `json:"time_zone"`
	// DayStart is the hour at which the venue's day begins.
	DayStart int `json:"day_start"`
	// Boards holds the venue's leaders by board key.
	Boards      map[run.BoardKey]Board `json:"boards,omitempty"`
	Tournaments []Tournament           `json:"tournaments,omitempty"`
	Remote      Remote                 `json:"remote"`
}

// VenueIDLength is short, since a venue's id is typed into a television.
const VenueIDLength = 6

// ID tells the venue from the others on its server.
func (v Venue) ID() string { return v.Revision[:min(len(v.Revision), VenueIDLength)] }

// WithoutZeros returns a copy in which no score of zero has a place, as one does with a server of the first release.
func (v Venue) WithoutZeros() Venue {
	placed := func(entries []Entry) []Entry {
		return slices.DeleteFunc(slices.Clone(entries), func(entry Entry) bool { return entry.Points <= 0 })
	}
	v.Boards, v.Tournaments = maps.Clone(v.Boards), slices.Clone(v.Tournaments)
	for key, board := range v.Boards {
		v.Boards[key] = Board{placed(board.AllTime), placed(board.Today), board.Until}
	}
	for i := range v.Tournaments {
		v.Tournaments[i].Standings = placed(v.Tournaments[i].Standings)
	}
	return v
}

// Board is the top ten of one board, of all time and of the day that ends at Until.
type Board struct {
	AllTime []Entry   `json:"all_time"`
	Today   []Entry   `json:"today,omitempty"`
	Until   time.Time `json:"until"`
}

// Entry is a player's line on a board. ID is that of their best score.
type Entry struct {
	ID     string `json:"id"`
	Player string `json:"player"`
	Points int64  `json:"points"`
}

// Tournament is a contest that is on, or will be. Every run of its game, rules version,
// mode and difficulty with the default options takes part; none needs entering.
type Tournament struct {
	Name       string    `json:"name"`
	Game       string    `json:"game"`
	Version    int       `json:"version"`
	Mode       string    `json:"mode"`
	Difficulty string    `json:"difficulty"`
	Starts     time.Time `json:"starts"`
	Ends       time.Time `json:"ends"`
	// BestOf is how many of a player's best runs are added up.
	BestOf    int     `json:"best_of"`
	Standings []Entry `json:"standings,omitempty"`
}

// Remote is what the operator has set for a cabinet from the server.
type Remote struct {
	// Changes are those that the cabinet has not yet reported as applied, the oldest first.
	Changes []Change `json:"changes,omitempty"`
	// Changed, Price and GamesOff stand in for Changes where either side is of the first release.
	// Changed lets the later change win, be it this or one made at the cabinet.
	// It is zero if the operator has set nothing.
	Changed time.Time `json:"changed,omitzero"`
	// Price is the coins that one game costs. Zero is free play, and nil
	// leaves it to the cabinet.
	Price    *int     `json:"price,omitempty"`
	GamesOff []string `json:"games_off,omitempty"`
	// Message is shown on the attract screen.
	Message string  `json:"message,omitempty"`
	Update  *Update `json:"update,omitempty"`
}

// Update offers a release. The cabinet checks the bundle's signature itself,
// so the server is not trusted with what a cabinet runs.
type Update struct {
	Release string `json:"release"`
	URL     string `json:"url"`
}

// Ruling is an operator's decision on a score or a player. Applying one twice
// changes nothing.
type Ruling struct {
	Seq    int64  `json:"seq"`
	ID     string `json:"id"`
	Action Action `json:"action"`
	// Subject is a score's id, or for Ban and Unban a names.Digest. Erase takes either.
	Subject string `json:"subject"`
	// Name is the new name, for Rename.
	Name string `json:"name,omitempty"`
	// Time is when it was made, in Unix milliseconds.
	Time int64 `json:"time"`
	// Seal proves to the server that an erasure is its own.
	Seal string `json:"seal,omitempty"`
	// Through names the last score from each cabinet that an erasure found on the server.
	// Whatever precedes one of them in an outbox came before the erasure, whatever the clocks say.
	Through []string `json:"through,omitempty"`
}

// Order is how a score lies in time to an erasure of its player's name.
type Order int

// The orders, from the one that spares the score to the one that deletes it.
const (
	// After means that the score is a later player's, and stays as it is.
	After Order = iota
	// Unordered means that nothing can tell. The score keeps its points and loses its name.
	Unordered
	// Before means that the score is the erased player's.
	Before
)

// Order places a score by the clocks, for when the logs cannot: it was played from one Unix millisecond to another.
func (r Ruling) Order(earliest, latest int64) Order {
	switch {
	case latest <= r.Time:
		return Before
	case earliest > r.Time:
		return After
	}
	return Unordered
}

// Action is what a ruling does.
type Action string

// The actions.
const (
	Hide   Action = "hide"
	Show   Action = "show"
	Rename Action = "rename"
	Ban    Action = "ban"
	Unban  Action = "unban"
	Erase  Action = "erase"
)
