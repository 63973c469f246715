package rules

import "marquee/games"

// Touch is a player's one kind of move: A is the row and B the column.
// In an online fight, C is the total that the player claims if it is a find.
const Touch int32 = 0

// The kinds of event. Seat is the player concerned.
const (
	Found      int32 = iota // A is the cell, B the points won
	Missed                  // A is the cell, B the points lost
	Refused                 // out of turn, between boards, or on no active cell; it costs nothing
	ComboFell               // the combo halved
	Cleared                 // the player found all on a board; B is the bonus
	Multiplied              // the last board of a time game was cleared; B is the factor
	TimedOut                // the player's time, or a normal board's, ran out
	NextBoard               // the rest is over
)

// Player is one seat's standing.
type Player struct {
	Board     *Board // in a timer game, both seats' is the same
	Score     int64
	Combo     int32 // what the next find scores
	ComboLeft int32 // ticks until the combo halves
	Clock     int32 // ticks left, or ticks used where the clock counts up
	Finds     int32
	Guessing  int32 // ticks until a find scores again
	Done      bool  // in a fight
}

// Rules is one game of Pixeek. Its fields are for reading; only Step changes them.
type Rules struct {
	Config
	Boards  []*Board
	Current int // which of Boards is in play
	Players [2]Player
	Seats   int
	Turn    int32 // in a timer game
	Rest    int32 // ticks until the next board
	Ticks   int

	terms      terms
	duel       duelTerms
	finishedAt int // the tick in which a fight's first board was cleared, or 0
	random     games.Rand
	boardStart int32 // the clock when this board began
	cleared    int32
	outcome    games.Outcome
	refereed   bool // this is a cabinet's copy of an online match
}

// TouchMove is the move by which a seat touches a cell of its board.
func (r *Rules) TouchMove(seat, cell int) games.Move {
	player := &r.Players[seat]
	move := games.Move{Seat: int32(seat), Kind: Touch, A: int32(cell / player.Board.Columns), B: int32(cell % player.Board.Columns)}
	if r.takesClaims() {
		move.C = int32(player.Score) + player.worth()
	}
	return move
}

// MayTouch reports whether a seat's touches count now.
func (r *Rules) MayTouch(seat int) bool {
	return seat >= 0 && seat < r.Seats && r.outcome == games.Playing && r.Rest == 0 &&
		!r.Players[seat].Done && (r.Mode != Timer || int32(seat) == r.Turn)
}

// CountsDown reports whether the players' clocks show the time left.
func (r *Rules) CountsDown() bool { return r.terms.clock > 0 }

// Refills reports whether a found cell gets a new picture, so that the board is never cleared.
func (r *Rules) Refills() bool { return r.terms.refills }

// Seconds is a seat's clock as it is shown: it reads 0 only once the time is up.
func (r *Rules) Seconds(seat int) int {
	if r.CountsDown() {
		return (int(r.Players[seat].Clock) + second - 1) / second
	}
	return int(r.Players[seat].Clock) / second
}

// TicksLeft is how long a seat has until its game or its board ends, or -1 if there is no limit.
func (r *Rules) TicksLeft(seat int) int32 {
	switch {
	case r.CountsDown():
		return r.Players[seat].Clock
	case r.Mode == Normal:
		return max(0, boardTicks-r.boardTicksUsed())
	}
	return -1
}

// Stakes returns the seconds that a find gains and that a wrong touch costs.
func (r *Rules) Stakes() (gain, cost int) {
	return int(r.terms.findTicks / second), int(r.terms.missTicks / second)
}

func (r *Rules) boardTicksUsed() int32 { return r.Players[0].Clock - r.boardStart }

// Step advances the game by one tick. It never allocates.
func (r *Rules) Step(in *games.Input, out *games.Events) {
	r.Ticks++
	for _, move := range in.Moves {
		r.play(move, out)
	}
	if r.Rest > 0 {
		r.rest(out)
		return
	}
	// Who is on the clock is settled first, so that neither seat's end cuts the other's tick short.
	for seat, running := range [...]bool{r.MayTouch(0), r.MayTouch(1)} {
		if running {
			r.Players[seat].coolCombo(int32(seat), out)
			r.spend(int32(seat), 1, out)
		}
	}
}

func (r *Rules) play(move games.Move, out *games.Events) {
	if move.Kind == games.Resign && r.Seats == 2 && r.outcome == games.Playing {
		r.defeat(move.Seat)
		return
	}
	if r.Online && r.obeyReferee(move) {
		return
	}
	cell, allowed := r.target(move)
	switch {
	case !allowed:
		out.Emit(games.Event{Kind: Refused, Seat: move.Seat})
	case r.Players[move.Seat].Board.Wants(cell):
		r.find(move, cell, out)
	default:
		r.miss(move.Seat, cell, out)
	}
}

// target returns the active cell that a move touches, if it is such a move and allowed.
func (r *Rules) target(move games.Move) (cell int, allowed bool) {
	if move.Kind != Touch || !r.MayTouch(int(move.Seat)) {
		return 0, false
	}
	board, row, column := r.Players[move.Seat].Board, int(move.A), int(move.B)
	if row < 0 || row >= board.Rows || column < 0 || column >= board.Columns {
		return 0, false
	}
	cell = row*board.Columns + column
	return cell, board.Cells[cell].Active
}

// worth is what a find would score now.
func (p *Player) worth() int32 {
	if p.Guessing > 0 {
		return 0
	}
	return p.Combo
}

func (r *Rules) find(move games.Move, cell int, out *games.Events) {
	seat, player := move.Seat, &r.Players[move.Seat]
	points := player.worth()
	out.Emit(games.Event{Kind: Found, Seat: seat, A: int32(cell), B: points})
	player.Score += int64(points)
	player.Combo, player.ComboLeft = min(max(2*points, 1), MaxCombo), ComboTicks
	player.Clock += r.terms.findTicks
	player.Finds++
	if r.takesClaims() {
		player.Score = min(max(int64(move.C), 0), mostFor(player.Finds))
	}
	player.Board.take(cell)
	if r.terms.refills {
		player.Board.refill(cell, &r.random)
	} else if player.Board.Found == player.Board.Finds {
		r.clearBoard(seat, out)
	}
	if r.Mode == Timer {
		r.Turn = 1 - seat
	}
}

func (r *Rules) miss(seat int32, cell int, out *games.Events) {
	player := &r.Players[seat]
	lost := min(player.Score, r.terms.missPoints)
	out.Emit(games.Event{Kind: Missed, Seat: seat, A: int32(cell), B: int32(lost)})
	player.Score -= lost
	player.Combo, player.ComboLeft, player.Guessing = 1, 0, r.terms.guessTicks
	r.spend(seat, r.terms.missTicks, out)
}

func (p *Player) coolCombo(seat int32, out *games.Events) {
	p.Guessing = max(p.Guessing-1, 0)
	if p.Combo == 1 {
		return
	}
	p.ComboLeft--
	if p.ComboLeft == 0 {
		p.Combo, p.ComboLeft = p.Combo/2, ComboTicks
		out.Emit(games.Event{Kind: ComboFell, Seat: seat})
	}
}

// spend runs a seat's clock, and ends what is then out of time.
func (r *Rules) spend(seat, ticks int32, out *games.Events) {
	player := &r.Players[seat]
	switch {
	case r.refereed: // only the referee's clock runs out
		player.Clock = max(1, player.Clock-ticks)
	case r.CountsDown():
		player.Clock = max(0, player.Clock-ticks)
	default:
		player.Clock += ticks
	}
	if r.TicksLeft(int(seat)) == 0 {
		r.timeOut(seat, out)
	}
}

// Status implements games.Rules.
func (r *Rules) Status() games.Status {
	status := games.Status{Outcome: r.outcome, Progress: r.cleared, Turn: r.Turn}
	for seat := range r.Seats {
		status.Scores[seat] = r.Players[seat].Score
		if r.Online {
			status.Clocks[seat] = r.Players[seat].Clock
		}
	}
	return status
}

// AppendState implements games.Rules.
func (r *Rules) AppendState(state []byte) []byte {
	for _, board := range r.Boards[r.Current+1:] {
		state = board.appendState(state)
	}
	for _, player := range r.Players[:r.Seats] {
		state = games.AppendInts(player.Board.appendState(state), player.Score)
		state = games.AppendInts(state, player.Combo, player.ComboLeft, player.Clock, player.Finds, player.Guessing)
		state = games.AppendBools(state, player.Done)
	}
	state = games.AppendInts(state, r.Turn, r.Rest, r.boardStart, r.cleared, int32(r.outcome))
	return r.random.AppendState(games.AppendBools(state, r.refereed))
}
