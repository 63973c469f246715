package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/games/messages"
	"marquee/games/rush/rushtest"
	"marquee/input"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
)

// crowdedGame has Pixeek's five modes and their options, one more, a Rush that is listed last, and its daily challenge.
func crowdedGame() *games.Game {
	pixeek, files := gameByID("pixeek"), fstest.MapFS{}
	game := *pixeek
	game.Modes = slices.DeleteFunc(slices.Clone(pixeek.Modes), func(mode games.Mode) bool { return mode.Rush })[:5]
	extra := game.Modes[0]
	extra.ID = "extra"
	game.Modes, game.Files = append(game.Modes, extra, rushtest.Game.Modes[0]), files
	game.View = rushtest.Game.View
	for _, language := range messages.Languages() {
		var words map[string]any
		name := "messages/" + language.Tag + ".json"
		must.Do(json.Unmarshal(must.Get(fs.ReadFile(pixeek.Files, name)), &words))
		for id, text := range map[string]string{"mode.rush": "Rush", "mode.rush.about": "On and on.", "mode.extra": "Two together", "mode.extra.about": "More.", "twist.plain": "Plain"} {
			words[id] = text
		}
		files[name] = &fstest.MapFile{Data: must.Get(json.Marshal(words))}
	}
	return &game
}

func TestEightModesFitOnAnyShapeWithTheRushFirst(t *testing.T) {
	game := crowdedGame()
	r := rig.Start(t, rig.Options{Games: []*games.Game{game}})
	for _, language := range messages.Languages() {
		r.GoHome()
		r.Visitor.Language = language.Tag
		r.OpenOptions(game.ID)
		r.MustSay("On and on.", r.Text("setup.stage"))
		rush := r.Find("Rush")
		for _, mode := range game.Modes {
			label := r.Words(game).Text("mode." + mode.ID)
			if at := r.Find(label); at.Y < rush.Y || at.Y == rush.Y && at.X < rush.X {
				t.Errorf("%s comes before the Rush", label)
			}
			r.Choose(label)
			r.ShotInEveryShape(fmt.Sprintf("%s-crowded-%s", language.Tag, mode.ID))
		}
	}
}

func TestARushsStartingStageIsNotTheVisitorsDifficulty(t *testing.T) {
	r := rig.Start(t, rig.Options{Games: []*games.Game{rushtest.Game}, Settings: "[cabinet]\ndifficulty = normal"})
	r.OpenOptions("taps")
	say(r, "setup.stage.hard", "setup.play")
	r.WaitForPlay()
	r.GoHome()
	r.Tick(2)
	if saves := storedSaves(t, r); len(saves) != 1 || saves[0].Difficulty != games.Hard || r.Visitor.Difficulty != games.Normal {
		t.Errorf("the saves are %+v, and the visitor's difficulty is %s", saves, r.Visitor.Difficulty)
	}
}

func TestASavedDailyGameIsNamedAsOne(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	bricks := gameByID("bricks")
	r.OpenOptions(bricks.ID)
	say(r, "daily.title", "setup.play")
	r.WaitForPlay()
	r.GoHome()
	say(r, "saves.title")
	r.WaitFor("saves", 1)
	r.MustSay(r.Text("daily.title"))
	if r.Says(r.Words(bricks).Text("mode." + bricks.Featured().ID)) {
		t.Errorf("it says %q", r.Texts())
	}
}

// spied is Taps, which hands over the stage of each of its games.
func spied(stage **games.Stage) *games.Game {
	game := *rushtest.Game
	game.View = func(rules games.Rules, given *games.Stage) games.View {
		*stage = given
		return rushtest.Game.View(rules, given)
	}
	return &game
}

func TestLeftHandedPlayIsChosenInAPauseAndForgottenWithTheVisitor(t *testing.T) {
	var stage *games.Stage
	eachHands(t, rig.Options{Games: []*games.Game{spied(&stage)}}, func(t *testing.T, r *rig.Rig) {
		r.ChooseGame("taps")
		r.WaitForPlay()
		before := stage.LeftHanded
		r.Pause()
		say(r, "preferences.title", "preferences.left_handed")
		r.Back()
		say(r, "pause.resume")
		r.WaitForPlay()
		if before || !stage.LeftHanded {
			t.Errorf("left-handed before: %v, and after: %v", before, stage.LeftHanded)
		}
		r.GoHome()
		r.WaitFor("attract", 60)
		if r.Visitor.LeftHanded {
			t.Error("the next visitor is left-handed too")
		}
	})
}

func TestAGameGoesOnWithoutACountdownWhenTheScreenIsTurned(t *testing.T) {
	var stage *games.Stage
	game := spied(&stage)
	game.Modes = slices.Clone(game.Modes)
	game.Modes[0].Countdown = true
	r := rig.Start(t, rig.Options{Games: []*games.Game{game}})
	r.ChooseGame("taps")
	r.WaitForPlay()
	r.Screen.Rotate(90)
	r.Tick(1)
	if len(r.Named("countdown")) > 0 || stage.Screen != display.R(0, 0, 720, 1280) {
		t.Errorf("on a screen of %v, it shows %q", stage.Screen, r.Texts())
	}
}

func TestEachGamesStartAndItsHintOnControlsFitOnAnyShape(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	for _, game := range r.Arcade.Games {
		r.GoHome()
		r.ChooseGame(game.ID)
		if r.Scene() == "players" {
			say(r, "setup.play")
		}
		r.WaitFor("play", 5)
		r.Tick(20)
		r.InEveryShape(func(size string) {
			r.Shot("start-" + game.ID + size)
			defer func(visitor ui.Visitor, device input.Device) {
				r.Visitor, r.Device = visitor, device
				r.Tick(0)
			}(r.Visitor, r.Device)
			for _, language := range messages.Languages() {
				for _, device := range []input.Device{input.Touch, input.Buttons, input.Keyboard, input.Gamepad, input.Spinner, input.Trackball} {
					r.Visitor.Language, r.Device = language.Tag, device
					r.Tick(0)
					r.Marks()
				}
			}
		})
	}
}

func TestTheWidestNameFitsAmongTheScoresToBeatAndOverItsReplay(t *testing.T) {
	const name = "WWWWWWWWWW"
	r := rig.Start(t, rig.Options{})
	score := storeBotsScore(t, r, name, run.Header{Game: "bricks", Setup: games.Setup{Mode: "classic", Difficulty: games.Easy, Seed: 1}})
	r.OpenOptions("bricks")
	r.Choose("Classic", "Easy")
	r.MustSay(name[:4], shown(score))
	r.ShotInEveryShape("setup-leaders")
	say(r, "scores.title")
	r.Choose(name)
	r.WaitFor("watch", 1)
	r.MustSay(name)
	r.ShotInEveryShape("watch")
}
