package games

import "encoding/binary"

// TicksPerSecond is how often rules step, whatever the screen's rate.
const TicksPerSecond = 60

// Rules is one game in play.
type Rules interface {
	// Step advances the game by one tick; it is not called once the game is over.
	// The input is untrusted: any value may arrive, and a bad move is refused by an event.
	Step(in *Input, out *Events)

	Status() Status

	// AppendState appends everything that decides the game's future, for the state hash.
	AppendState(state []byte) []byte
}

// MaxMoves limits the moves in one tick.
const MaxMoves = 16

// Input is one recorded tick, in the game's terms and never in the screen's.
// Every tick starts from zero. A run grows only when Axes or Held change, or with a move.
type Input struct {
	Axes  [2][4]int16 // per seat: paddle, walk, aim
	Held  [2]uint8    // per seat: the game's own bits
	Moves []Move      // from a person, the computer or the network
}

// Reset empties the input and keeps its memory.
func (in *Input) Reset() { *in = Input{Moves: in.Moves[:0]} }

// Add appends a move, unless the tick is full.
func (in *Input) Add(move Move) {
	if len(in.Moves) < MaxMoves {
		in.Moves = append(in.Moves, move)
	}
}

// Move is a find, a tile, a switch, an undo or a resignation. Seat is always 0 or 1.
// A game numbers its own kinds from 0.
type Move struct{ Seat, Kind, A, B, C int32 }

// The kinds of move that games share.
const (
	// Resign is how a seat leaves a Forfeit mode or an online match.
	Resign int32 = -1

	// SetClock is the referee's word, in an online match only, that a seat has A ticks left.
	// Rules that have had one are a cabinet's copy: their clocks run on, but never end anything.
	SetClock int32 = -2

	// Continue takes up a Rush whose Status is Down. It has cost a credit.
	Continue int32 = -3

	// Retire ends a Rush, and keeps its score.
	Retire int32 = -4
)

// Event is something that happened in a tick. A game numbers its own kinds from 0.
type Event struct {
	Kind, Seat int32
	At         Vec
	A, B       int32
}

// Breather is the kind of event that asks for a countdown before the next tick,
// as after a lost life. No game time passes during it.
const Breather int32 = -1

// Revived is the kind of event that says that a Rush has been continued.
const Revived int32 = -2

// Events collects one tick's events.
type Events []Event

// Emit adds an event.
func (e *Events) Emit(event Event) { *e = append(*e, event) }

// Outcome is how a game stands for seat 0; with two seats, Lost means that seat 1 won.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
	Drawn
)

// Status is what the shared screens and the server know of a game.
type Status struct {
	Outcome  Outcome
	Scores   [2]int64 // seat 0's is the one that ranks
	Lives    int32    // shown in the top bar when above 0
	Progress int32    // walls, waves or levels cleared
	Turn     int32    // the seat to move, in games with turns
	Clocks   [2]int32 // in an online match, the ticks that each seat has left

	// These are a Rush's. Its score and Progress stay what they were at its first ending.
	Down      bool  // the player is out: the next tick has a Continue, or ends the game
	Continues int32 // taken so far
	Beyond    int64 // points made since the first ending, which are shown but do not rank
}

// Over reports whether the game has ended.
func (s Status) Over() bool { return s.Outcome != Playing }

// Shown is the score that the player sees.
func (s Status) Shown() int64 { return s.Scores[0] + s.Beyond }

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// AppendInts helps to write Rules.AppendState.
func AppendInts[T integer](state []byte, values ...T) []byte {
	for _, value := range values {
		state = binary.AppendVarint(state, int64(value))
	}
	return state
}

// AppendBools helps to write Rules.AppendState.
func AppendBools(state []byte, values ...bool) []byte {
	for _, value := range values {
		var bit byte
		if value {
			bit = 1
		}
		state = append(state, bit)
	}
	return state
}
