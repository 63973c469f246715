package wire

import (
	"time"

	"marquee/internal/run"
)

// Format counts the releases that have added to what a record can say. A server acknowledges
// whatever it is sent, so a cabinet sends a record again once its server has that record's format.
type Format int

// The formats.
const (
	FirstFormat Format = 1 + iota
	// BoundedFormat brought adjustments, continues, and the bounds of an estimated time.
	BoundedFormat

	// LatestFormat is what this release reads whole.
	LatestFormat = BoundedFormat
)

// Dawn precedes every cabinet, in Unix milliseconds; an earlier time is that of a clock never set.
var Dawn = time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli()

// Record is one entry of a cabinet's outbox. Exactly one of its pointers is
// set, or none if it was an erased player's score.
type Record struct {
	Seq int64 `json:"seq"`
	// ID is random, and for a score it is the run's. The server stores an id once.
	ID    string `json:"id"`
	Stamp Stamp  `json:"stamp"`

	Score  *Score  `json:"score,omitempty"`
	Play   *Play   `json:"play,omitempty"`
	Coin   *Coin   `json:"coin,omitempty"`
	Health *Health `json:"health,omitempty"`
	// Refund takes back the credits of a play, and bears that play's stamp.
	Refund *Play `json:"refund,omitempty"`
	// Erasure hands the server's own ruling back, so that a server restored
	// from an older copy learns of it again.
	Erasure    *Ruling     `json:"erasure,omitempty"`
	Adjustment *Adjustment `json:"adjustment,omitempty"`
}

// Format returns the earliest format that holds all of the record.
func (r Record) Format() Format {
	if r.Adjustment != nil || r.Stamp.Latest != 0 || r.Play != nil && r.Play.Continue {
		return BoundedFormat
	}
	return FirstFormat
}

// Mark returns the record's place in the outbox.
func (r Record) Mark() Mark { return Mark{Seq: r.Seq, ID: r.ID} }

// Stamp dates an event on a machine that may not know the time. All its
// numbers are milliseconds.
type Stamp struct {
	Boot   string `json:"boot"`
	Uptime int64  `json:"uptime"`
	// Time is Unix time, and only an estimate unless it is Trusted: vouched for by NTP or a server.
	Time    int64 `json:"time"`
	Trusted bool  `json:"trusted"`
	// Earliest is a Unix time that the event certainly did not precede.
	Earliest int64 `json:"earliest"`
	// Latest is a Unix time that it certainly did not follow. An estimate has one once a later boot has learnt the time.
	Latest int64 `json:"latest,omitempty"`
}

// Score is what a cabinet claims of a finished ranked run.
type Score struct {
	Player     string       `json:"player"`
	Game       string       `json:"game"`
	Mode       string       `json:"mode"`
	Difficulty string       `json:"difficulty"`
	Board      run.BoardKey `json:"board"`
	Points     int64        `json:"points"`
	Ticks      int64        `json:"ticks"`
	StateHash  string       `json:"state_hash"`
	// RunFile is the encoded run. It is left out if the cabinet has dropped it
	// for space, or if it is Oversize: beyond MaxRunBytes.
	RunFile  []byte `json:"film,omitempty"`
	Oversize bool   `json:"oversize,omitempty"`
}

// Play says that a game was started, or continued.
type Play struct {
	Game    string `json:"game"`
	Mode    string `json:"mode"`
	Credits int    `json:"credits"`
	// Continue says that the credits took a Rush on, and so bought no new game.
	Continue bool `json:"continue,omitempty"`
}

// Coin says that coins were put in.
type Coin struct {
	Count int `json:"count"`
}

// Adjustment is something that lets games be played for no coins. It is booked apart from the takings.
type Adjustment struct {
	// Credits were added in the owner's menu, or taken away if they are negative.
	Credits int `json:"credits,omitempty"`
	// FreePlay is set if that was switched on or off.
	FreePlay *bool `json:"free_play,omitempty"`
}

// Health is a cabinet's condition. It stands until the next report.
type Health struct {
	UnderVoltage bool    `json:"under_voltage"`
	Celsius      int     `json:"celsius"`
	FreeBytes    int64   `json:"free_bytes"`
	Faults       []Fault `json:"faults,omitempty"`
}

// Fault is something wrong with a part of a cabinet.
type Fault struct {
	Part   Part   `json:"part"`
	Detail string `json:"detail"`
}

// Part is where a fault lies. The server knows what to advise for each.
type Part string

// The parts of a cabinet.
const (
	Buttons  Part = "buttons"
	Touch    Part = "touch"
	Motor    Part = "motor"
	Lamps    Part = "lamps"
	Sound    Part = "sound"
	Settings Part = "settings"
	Storage  Part = "storage"
	Game     Part = "game"
	Updater  Part = "update"
)
