package e2e

import (
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/games/bricks"
	"marquee/internal/testenv/programs"
)

// laterBricks is Bricks as a later release might have it.
func laterBricks(change func(game *games.Game, classic, campaign games.Mode)) []*games.Game {
	later := *bricks.Game
	classic, _ := later.Mode("classic")
	campaign, _ := later.Mode("campaign")
	change(&later, classic, campaign)
	return []*games.Game{&later}
}

func TestAnOldSaveEndsOnItsOwnBoardAndTheNextGameHasTodaysRules(t *testing.T) {
	for nextBoard, later := range map[string][]*games.Game{
		"bricks/classic/easy/2": laterBricks(func(game *games.Game, classic, campaign games.Mode) {
			classic.Version, classic.Earlier = 2, []games.Mode{classic}
			game.Modes = []games.Mode{classic, campaign}
		}),
		"bricks/campaign/easy/1": laterBricks(func(game *games.Game, classic, campaign games.Mode) {
			game.Modes, game.Retired = []games.Mode{campaign}, []games.Mode{classic}
		}),
	} {
		t.Run(nextBoard, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Data: releasedData(t), Games: later})
			lookAtTheEarlierBoard(r)
			r.Choose("Saved games")
			r.MustSay("Classic · Rules 1")
			r.Choose("Bricks")
			r.WaitFor("name", 600)
			r.Type("ZOE")
			r.Choose("Done")
			r.WaitFor("results", 5)
			r.Tick(2 * games.TicksPerSecond)
			r.Shot("earlier-results")
			r.MustSay("Classic · Rules 1", "BOT")
			say(r, "results.again")
			r.WaitForPlay()
			r.Pause()
			say(r, "pause.leave")
			if scores, saves := storedScores(t, r), storedSaves(t, r); scores[1].Board != scores[0].Board || string(saves[0].Board) != nextBoard {
				t.Errorf("the scores are %+v, and the next game is %+v", scores, saves)
			}
		})
	}
}

// releasedData is a data folder with a score and a save in the first version of classic.
func releasedData(t *testing.T) string {
	t.Helper()
	data := t.TempDir()
	programs.Run(t, programs.Cabinet(t), "sim", "bricks", "--difficulty", "easy", "--data", data, "--player", "BOT")
	r := rig.Start(t, rig.Options{Data: data})
	r.OpenOptions("bricks")
	r.Choose("Classic")
	say(r, "difficulty.easy", "setup.play")
	r.WaitForPlay()
	r.Pause()
	say(r, "pause.leave")
	r.Stop()
	return data
}

func lookAtTheEarlierBoard(r *rig.Rig) {
	r.OpenOptions("bricks")
	say(r, "difficulty.easy", "scores.title")
	r.MustSay("Nobody yet")
	if r.Says("Rules 1") {
		r.Choose("Classic · Rules 1")
	} else { // there are too many to lie side by side, and the arrow before them leads to the last
		r.ChooseAt(display.V(560, wideLayout.Header.Centre().Y))
	}
	r.MustSay("Classic · Rules 1")
	r.Shot("earlier-board")
	r.Choose("BOT")
	r.WaitFor("watch", 1)
	for r.Scene() != "carousel" {
		r.Back()
	}
}
