// Package gametest holds a game, of this module or another, to the contract of package games:
//
//	func TestContract(t *testing.T)   { gametest.Contract(t, moles.Game) }
//	func TestGoldenRuns(t *testing.T) { gametest.Golden(t, moles.Game, "testdata/golden") }
//
// It takes a seeded sample of set-ups, and a larger one if LONG_TESTS is set.
package gametest

import (
	"testing"

	"marquee/games"
)

type check[T any] struct {
	name string
	run  func(*testing.T, T)
}

var gameChecks = []check[*games.Game]{
	{"EachModeListsItsVersionsInOrder", eachModeListsItsVersionsInOrder},
	{"IllustrationsDraw", illustrationsDraw},
	{"EveryTuneCanBePlayed", everyTuneCanBePlayed},
	{"EveryLanguageHasTheMessagesThatTheSharedScreensNeed", everyLanguageHasTheMessagesThatTheSharedScreensNeed},
}

var modeChecks = []check[*subject]{
	{"AReplayGivesTheSameState", aReplayGivesTheSameState},
	{"ABotsRankedGameVerifies", aBotsRankedGameVerifies},
	{"ARunCutAtAnyTickResumesToTheSameEnd", aRunCutAtAnyTickResumesToTheSameEnd},
	{"RandomInputNeverPanicsOrOutlastsTheMode", randomInputNeverPanicsOrOutlastsTheMode},
	{"AnIdleRankedGameEndsByItself", anIdleRankedGameEndsByItself},
	{"AnOnlineMatchEndsByTheRefereesClockAndNoOther", anOnlineMatchEndsByTheRefereesClockAndNoOther},
	{"LeavingAMatchGivesItToTheOpponent", leavingAMatchGivesItToTheOpponent},
	{"TheVeryNextFrameShowsAnInput", theVeryNextFrameShowsAnInput},
	{"AViewShowsAWholeGameInEveryLanguageAndShapeAndChangesNothing", aViewShowsAWholeGameInEveryLanguageAndShapeAndChangesNothing},
	{"AViewTakesRandomControlsFromAnyTickAndItsRunReplays", aViewTakesRandomControlsFromAnyTickAndItsRunReplays},
}

// Contract checks the game as a whole, and then every version of every mode, as the subtests MODE.vVERSION.
func Contract(t *testing.T, game *games.Game) {
	runChecks(t, gameChecks, game)
	for _, s := range subjects(game) {
		t.Run(s.name(), func(t *testing.T) { runChecks(t, modeChecks, s) })
	}
}

func runChecks[T any](t *testing.T, checks []check[T], of T) {
	for _, c := range checks {
		t.Run(c.name, func(t *testing.T) { c.run(t, of) })
	}
}
