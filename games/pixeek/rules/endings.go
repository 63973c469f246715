package rules

import "marquee/games"

func (r *Rules) clearBoard(seat int32, out *games.Events) {
	player := &r.Players[seat]
	var bonus int32
	if r.Mode == Normal {
		bonus = max(0, (player.Board.Finds*parPerFind-r.boardTicksUsed())/second)
	}
	if r.duel.firstDoubles && (r.finishedAt == 0 || r.finishedAt == r.Ticks) {
		bonus, r.finishedAt = int32(player.Score), r.Ticks
	}
	player.Score += int64(bonus)
	out.Emit(games.Event{Kind: Cleared, Seat: seat, B: bonus})
	if r.Mode == Fight {
		r.finishFight(seat)
		return
	}
	r.cleared++
	r.endBoard()
	if r.Mode == Time && r.outcome == games.Won {
		factor := r.Seconds(0)
		player.Score *= int64(factor)
		out.Emit(games.Event{Kind: Multiplied, B: int32(factor)})
	}
}

func (r *Rules) timeOut(seat int32, out *games.Events) {
	out.Emit(games.Event{Kind: TimedOut, Seat: seat})
	switch r.Mode {
	case Normal:
		r.endBoard()
	case Fight:
		r.finishFight(seat)
	default:
		r.defeat(seat)
	}
}

// endBoard leads to a solo game's next board, or to its end.
func (r *Rules) endBoard() {
	switch {
	case r.Current < len(r.Boards)-1:
		r.Rest = RestTicks
	case int(r.cleared) == len(r.Boards):
		r.outcome = games.Won
	default:
		r.outcome = games.Lost
	}
}

func (r *Rules) rest(out *games.Events) {
	r.Rest--
	if r.Rest == 0 {
		r.Current++
		r.Players[0].Board, r.boardStart = r.Boards[r.Current], r.Players[0].Clock
		out.Emit(games.Event{Kind: NextBoard})
	}
}

func (r *Rules) finishFight(seat int32) {
	player, opponent := &r.Players[seat], &r.Players[1-seat]
	player.Done = true
	switch {
	case !opponent.Done:
		opponent.Clock = min(opponent.Clock, lastChanceTicks)
	case player.Score == opponent.Score:
		r.outcome = games.Drawn
	case player.Score < opponent.Score:
		r.defeat(seat)
	default:
		r.defeat(1 - seat)
	}
}

func (r *Rules) defeat(seat int32) {
	r.outcome = games.Won
	if seat == 0 {
		r.outcome = games.Lost
	}
}
