package e2e

import (
	"slices"
	"testing"

	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// loseBricks starts Bricks and lets the ball fall until the name is asked for. The first serve always breaks a brick.
func loseBricks(r *rig.Rig) {
	playCard(r, "bricks")
	r.WaitFor("name", 600)
}

func TestANameIsTypedOnceAndThenTakesOneTap(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		loseBricks(r)
		r.Type("ZX")
		say(r, "keyboard.delete")
		r.Choose("ÁÉÖ")
		r.Type("Ő")
		r.Choose("АБВ")
		r.Type("Ќ")
		say(r, "keyboard.done")
		r.WaitFor("results", 1)
		r.MustSay("ZŐЌ", "#1 on this cabinet", "New record!")

		r.WaitFor("attract", 60)
		r.Back()
		loseBricks(r)
		r.Choose("ZŐЌ")
		r.WaitFor("results", 1)
		if scores := storedScores(t, r); len(scores) != 2 || scores[0].Player != "ZŐЌ" || scores[1].Player != "ZŐЌ" {
			t.Errorf("stored %+v", scores)
		}
	})
}

func TestTheLastNameTakesOnePressAndAnyLetterReplacesIt(t *testing.T) {
	r := rig.Start(t, rig.Options{Hands: rig.Stick})
	loseBricks(r)
	r.Press(input.Left, input.A, input.Right, input.A) // round the end of the row to M, and back to A
	say(r, "keyboard.done", "results.again")
	r.WaitFor("name", 600)
	r.Press(input.A)
	say(r, "results.again")
	r.WaitFor("name", 600)
	r.Type("Z")
	say(r, "keyboard.done")
	if scores := storedScores(t, r); len(scores) != 3 || scores[0].Player != "MA" || scores[1].Player != "MA" || scores[2].Player != "Z" {
		t.Errorf("stored %+v", scores)
	}
}

func TestAnOffensiveNameIsRefusedAndASkippedOneIsGuest(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		loseBricks(r)
		r.Type("ASS")
		say(r, "keyboard.done")
		r.MustSay("Please pick another name.")
		r.Type("UNTA")
		say(r, "keyboard.done", "results.again")
		r.WaitFor("name", 600)
		for r.Scene() == "name" { // B rubs the name out first
			r.Back()
		}
		r.WaitFor("results", 1)
		if scores := storedScores(t, r); len(scores) != 2 || scores[0].Player != "ASSUNTA" || scores[1].Player != "Guest" {
			t.Errorf("stored %+v", scores)
		}
	})
}

func TestTheResultsShowTheGapToTheNextPlaceWhoseRunCanBeWatched(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		best := storeBotsScore(t, r, "BOT", run.Header{Setup: games.Setup{Difficulty: games.Easy}})
		loseBricks(r)
		say(r, "keyboard.done")
		r.WaitFor("results", 1)
		r.MustSay("#2 on this cabinet", shown(best-storedScores(t, r)[1].Points+1)+" more to beat BOT")
		say(r, "scores.title")
		r.Choose("BOT")
		r.WaitFor("watch", 1)
		r.MustSay("BOT · " + shown(best))
		r.Until("the replay's score to reach the board's", 600, func() bool { return r.Scene() != "watch" || slices.Contains(r.Texts(), shown(best)) })
		if r.Scene() != "watch" {
			t.Error("the replay ended without showing its score")
		}
	})
}

func TestPauseHidesTheGameAndLeavingKeepsASaveThatResumingConsumes(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		playCard(r, "bricks")
		r.WaitForPlay()
		r.Tick(70)
		r.Pause()
		if len(r.Named("ball"))+len(r.Named("brick")) > 0 {
			t.Error("the paused game can be studied")
		}
		say(r, "help.title")
		r.WaitFor("help", 1)
		r.Back()
		say(r, "pause.leave")
		if saves := storedSaves(t, r); len(saves) != 1 || saves[0].Ticks < 70 || len(storedScores(t, r)) != 0 {
			t.Fatalf("the saves are %+v", saves)
		}
		say(r, "saves.title")
		r.WaitFor("saves", 1)
		r.ChooseAt(r.Named("save")[0].Box.Centre())
		r.Until("the countdown", 1, func() bool { return len(r.Named("countdown")) > 0 })
		if saves := storedSaves(t, r); len(saves) != 0 {
			t.Errorf("%+v can be resumed twice", saves)
		}
		r.WaitFor("name", 600)
		say(r, "keyboard.done")
		if recorded := verifiedRun(t, r); recorded.Pauses != 1 || recorded.Resumes != 1 {
			t.Errorf("the run notes %d pauses and %d resumes", recorded.Pauses, recorded.Resumes)
		}
	})
}

// verifiedRun returns the run of the cabinet's only score, once it has been played again to the same end.
func verifiedRun(t *testing.T, r *rig.Rig) *run.Run {
	t.Helper()
	scores := storedScores(t, r)
	if len(scores) != 1 {
		t.Fatalf("stored %+v", scores)
	}
	runFile, err := r.Store.RunFile(t.Context(), scores[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := run.Decode(runFile)
	if err != nil {
		t.Fatal(err)
	}
	result, err := playback.Verify(t.Context(), gameByID(recorded.Game), recorded)
	if err != nil || result.Score() != scores[0].Points || result.StateHash != scores[0].StateHash || !recorded.Seeded() {
		t.Fatalf("stored %+v, verified %+v, %v", scores[0], result, err)
	}
	return recorded
}

func TestRestartDropsTheRunAndSetUpChoosesTheBoard(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		r.OpenOptions("bricks")
		r.Choose("Classic")
		say(r, "difficulty.hard", "setup.play")
		r.WaitForPlay()
		r.Pause()
		say(r, "pause.restart")
		r.WaitFor("name", 600)
		say(r, "keyboard.done")
		if recorded := verifiedRun(t, r); recorded.Setup.Difficulty != games.Hard || recorded.Pauses != 0 || len(storedSaves(t, r)) != 0 {
			t.Errorf("played %+v", recorded)
		}
	})
}

// faulty is Bricks with a bug in its rules.
type faulty struct {
	games.Rules
	ticks int
}

func (f *faulty) Step(in *games.Input, out *games.Events) {
	f.ticks++
	if f.ticks == 90 {
		panic("a bug")
	}
	f.Rules.Step(in, out)
}

func TestAPanicInAGameReturnsToTheMenuKeepsTheRunAndRefundsTheCredit(t *testing.T) {
	bricks := gameByID("bricks")
	broken := *bricks
	broken.New = func(setup games.Setup) (games.Rules, error) {
		rules, err := bricks.New(setup)
		return &faulty{Rules: rules}, err
	}
	broken.View = func(rules games.Rules, stage *games.Stage) games.View {
		return bricks.View(rules.(*faulty).Rules, stage)
	}
	r := rig.Start(t, rig.Options{Games: []*games.Game{&broken}, Settings: "[cabinet]\nfree_play = no"})
	if _, err := r.Store.AddCoins(t.Context(), 1, 1); err != nil {
		t.Fatal(err)
	}
	r.Credits.Recount()
	playCard(r, "bricks")
	r.WaitForPlay()
	r.WaitFor("carousel", 5)
	r.MustSay("Sorry, that went wrong", "1 CREDIT")
	crashes, err := r.Store.Crashes(t.Context())
	if err != nil || len(crashes) != 1 || len(r.Logged("crashed")) != 1 {
		t.Fatalf("kept %+v, %v", crashes, err)
	}
	runFile, _ := r.Store.Load(t.Context(), crashes[0].Slot)
	if recorded, err := run.Decode(runFile); err != nil || recorded.Ticks != 90 {
		t.Errorf("the run kept does not reach the fault: %+v, %v", recorded, err)
	}
}

func TestAGameWithNoPointsIsNotPraised(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	playCard(r, "trax")
	r.WaitFor("results", 170)
	lookInEveryLanguage(r, "results-nothing")
	if !r.Says("No points this time") || r.Says("Personal best") {
		t.Errorf("the results say %q", r.Texts())
	}
}
