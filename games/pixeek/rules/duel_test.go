package rules_test

import (
	"slices"
	"testing"

	"marquee/games"
	"marquee/games/pixeek/rules"
)

func duel(t *testing.T, version int, difficulty string, seed uint64) *table {
	t.Helper()
	return sit(t, rules.Config{Mode: rules.Fight, Version: version, Difficulty: difficulty, Seed: seed, SplitScreen: true})
}

// copierWins lets seat 1 wait until a novice is done, and then touch the cells that were ticked off, three a second.
func copierWins(game *table) bool {
	looker, dealt := rules.NewBot(game.Rules, 0, games.Novice), slices.Clone(game.Players[0].Board.Cells)
	for !game.Players[0].Done {
		var in games.Input
		looker(&in)
		game.step(in.Moves...)
	}
	for cell, was := range dealt {
		if was.Active && !game.Players[0].Board.Cells[cell].Active && game.MayTouch(1) {
			game.step(game.TouchMove(1, cell))
			game.wait(second / 3)
		}
	}
	for !game.Status().Over() {
		game.wait(1)
	}
	return game.Status().Outcome == games.Lost
}

func TestWaitingAndCopyingWinsTheFirstVersionOfTheDuelAndNeverTheSecond(t *testing.T) {
	const duels = 100
	for _, difficulty := range games.Difficulties() {
		var wins [3]int
		for i := range 2 * duels {
			version := 1 + i%2
			if copierWins(duel(t, version, difficulty, uint64(i/2))) {
				wins[version]++
			}
		}
		t.Logf("%s: the copier wins %d and %d of %d", difficulty, wins[1], wins[2], duels)
		if difficulty == games.Easy && wins[1] < duels/2 || wins[2] > 0 {
			t.Errorf("%s: the copier wins %d duels of version 1 and %d of version 2", difficulty, wins[1], wins[2])
		}
	}
}

func TestBothSidesOfADuelHaveTheSamePicturesAndWordsInAnotherOrderOfCells(t *testing.T) {
	game := duel(t, 2, games.Normal, 1)
	first, other := game.Players[0].Board, game.Players[1].Board
	lacking := slices.ContainsFunc(first.Cells, func(cell rules.Cell) bool { return !slices.Contains(other.Cells, cell) })
	if lacking || slices.Equal(first.Cells, other.Cells) || !slices.Equal(first.Bar, other.Bar) {
		t.Errorf("the boards are %+v and %+v", first, other)
	}
}

func TestFinishingADuelFirstDoublesThePointsAndSoDoesADeadHeat(t *testing.T) {
	for lag, want := range [][2]int64{{62, 62}, {62, 31}} {
		game := duel(t, 2, games.Easy, 1)
		for range 4 {
			game.find(0)
			game.find(1)
		}
		last := []games.Move{game.TouchMove(0, game.cell(0, true)), game.TouchMove(1, game.cell(1, true))}
		game.step(last[:2-lag]...)
		game.step(last[2-lag:]...)
		expect(t, "scores", game.Status().Scores, want)
	}
}

func TestAnOnlineDuelIsTheSameInBothVersions(t *testing.T) {
	var states [2][]byte
	for i := range states {
		game := sit(t, rules.Config{Mode: rules.Fight, Version: 1 + i, Difficulty: games.Easy, Seed: 1, Online: true})
		for !game.Players[0].Done {
			game.find(0)
		}
		states[i] = game.AppendState(nil)
	}
	if !slices.Equal(states[0], states[1]) {
		t.Error("the versions differ")
	}
}
