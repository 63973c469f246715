package rules

import (
	"marquee/games"
	"marquee/games/pixeek/rules/hunt"
)

// knack is how a bot plays: the ticks it needs for a find, and how often in a hundred it errs.
type knack struct {
	quickest, slowest int32
	mistakes          int
}

var knacks = map[games.Skill]knack{
	games.Novice: {quickest: 100, slowest: 400, mistakes: 12},
	games.Expert: {quickest: 50, slowest: 165, mistakes: 2},
}

// NewBot is games.Game.Bot.
func NewBot(played games.Rules, seat int, skill games.Skill) func(*games.Input) {
	rush, is := played.(*Rush)
	if is {
		return hunt.NewBot(rush.Game, skill)
	}
	game := played.(*Rules)
	knack := knacks[skill]
	random := games.NewRand(game.Seed, uint64(1+seat))
	looking := random.Between(knack.quickest, knack.slowest)
	return func(in *games.Input) {
		if !game.MayTouch(seat) {
			return
		}
		looking--
		if looking > 0 {
			return
		}
		looking = random.Between(knack.quickest, knack.slowest)
		board, right := game.Players[seat].Board, !random.Chance(knack.mistakes, 100)
		start := random.Below(len(board.Cells))
		for offset := range board.Cells {
			cell := (start + offset) % len(board.Cells)
			if board.Cells[cell].Active && board.Wants(cell) == right {
				in.Add(game.TouchMove(seat, cell))
				return
			}
		}
	}
}
