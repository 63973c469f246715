package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/screens/player"
	"marquee/games"
	"marquee/games/catalog"
	"marquee/games/messages"
	"marquee/games/rush/rushtest"
	"marquee/input"
	"marquee/internal/run"
	"marquee/internal/wire"
)

func TestEveryGameIsTwoTapsFromAttractMode(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		for _, game := range catalog.All() {
			r.WaitFor("attract", 200)
			r.Back()
			r.ChooseGame(game.ID)
			r.WaitFor("play", 1)
			r.MustSay(r.Words(game).Text(map[rig.Hands]string{rig.Touch: "controls.touch", rig.Stick: "controls.buttons"}[r.Hands]))
			save := leave(t, r)
			if save.Game != game.ID || save.Mode != game.Featured().ID || save.Difficulty != games.Easy || !save.Ranked {
				t.Errorf("two taps on %s started %+v", game.ID, save)
			}
		}
	})
}

// awaitAct waits for attract mode to come to an act, and until that has been built up.
func awaitAct(r *rig.Rig, act string) {
	r.Until("the act "+act, 60, func() bool {
		r.Tick(oneSecond / 2)
		return len(r.Named("act."+act)) > 0
	})
	r.Tick(7 * oneSecond / 2)
}

func TestAttractModeShowsBotsUntilThereIsARealRunAndKeepsQuiet(t *testing.T) {
	bricks := gameByID("bricks")
	r := rig.Start(t, rig.Options{Games: []*games.Game{bricks}})
	awaitAct(r, "title")
	r.MustSay("MARQUEE", "Come and play!", "FREE PLAY")
	awaitAct(r, "cut")
	r.MustSay("Knock down the wall", "Come and play!")
	best := storeBotsScore(t, r, "BOT", run.Header{Setup: games.Setup{Mode: bricks.Featured().ID}})
	awaitAct(r, "challenge")
	awaitAct(r, "cut")
	r.MustSay("BOT", "Final score: "+shown(best))
	awaitAct(r, "champions")
	r.MustSay("CHAMPIONS", "BOT", shown(best), "YOU?")
	if levels := r.Motor.Levels(); len(levels) > 1 || r.Visitor.Sound || r.Visitor.Music {
		t.Errorf("the motor went %v, and the sound is %+v", levels, r.Visitor)
	}
}

func TestAttractModeInvitesByTheControlThatWasUsedLast(t *testing.T) {
	eachHands(t, rig.Options{Games: taps()}, func(_ *testing.T, r *rig.Rig) {
		r.OpenOptions("taps")
		r.Back()
		r.WaitFor("attract", 200)
		r.MustSay(map[rig.Hands]string{rig.Touch: "Touch to play", rig.Stick: "Press any button"}[r.Hands])
	})
}

func TestAttractModeLeadsToTheGameThatItShows(t *testing.T) {
	now := time.Date(2031, 6, 1, 20, 0, 0, 0, time.UTC)
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			r := startInVenue(t, rig.Options{Hands: hands, Machine: clockAt(&now, true)}, crowdedVenue(now))
			for _, act := range []string{"cut", "champions", "challenge", "cut", "champions"} {
				awaitAct(r, act)
				game := catalog.All()[slices.IndexFunc(catalog.All(), func(game *games.Game) bool { return len(r.Named(game.ID)) > 0 })]
				r.Back() // as any touch or press
				r.WaitFor("carousel", 1)
				r.ChooseAt(r.Named("focus")[0].Box.Centre())
				save := leave(t, r)
				if save.Game != game.ID || strings.Contains(string(save.Board), "daily") != (act == "challenge") {
					t.Errorf("the %s of %s led to %+v", act, game.ID, save)
				}
			}
		})
	}
}

// withBlankViews is our games with nothing to see in play. Their views have tests of their own, and a bot's game is new each time.
func withBlankViews() (all []*games.Game) {
	for _, game := range catalog.All() {
		blank := *game
		blank.View = func(rules games.Rules, stage *games.Stage) games.View {
			stage.Bar.Hidden = true
			return rushtest.Game.View(rules, stage)
		}
		all = append(all, &blank)
	}
	return all
}

func TestEveryActFitsInEveryShapeAndLanguage(t *testing.T) {
	now := time.Date(2031, 6, 1, 20, 0, 0, 0, time.UTC)
	options := rig.Options{Machine: clockAt(&now, true), Settings: twoCoinsAGame + "\n[cabinet]\ntimezone = UTC\nname = The Hungry Badger Public House and Grill"}
	options.Games = withBlankViews()
	r := startInVenue(t, options, crowdedVenue(now))
	storeBotsScore(t, r, "WWWWWWWWWW", run.Header{Setup: games.Setup{Mode: gameByID("bricks").Featured().ID}})
	for _, language := range messages.Languages() {
		set(t, r, "cabinet.language", language.Tag)
		for i, act := range []string{"title", "cut", "champions", "challenge", "message", "cut", "price"} {
			awaitAct(r, act)
			r.ShotInEveryShape(fmt.Sprintf("%s-attract-%d-%s", language.Tag, i, act))
		}
	}
}

func TestTheLongestMessageIsShownWholeInEveryShape(t *testing.T) {
	for name, message := range map[string]string{
		"words":      "Quiz night is every Thursday at eight, and the winning table drinks for nothing until we close. Ask at the bar to enter!",
		"an address": "Book: https://example.org/" + strings.Repeat("W", 94),
	} {
		t.Run(name, func(t *testing.T) {
			r := startInVenue(t, rig.Options{Games: []*games.Game{rushtest.Game}}, wire.Venue{Remote: wire.Remote{Message: message}})
			awaitAct(r, "message")
			r.InEveryShape(func(shape string) {
				r.Shot("message-" + name + shape)
				got := strings.Join(r.Texts(), "")
				if !strings.Contains(strings.ReplaceAll(got, " ", ""), strings.ReplaceAll(message, " ", "")) {
					t.Errorf("at %s the screen says %q", shape, r.Texts())
				}
			})
		})
	}
}

func TestTheDemoAndAttractModesBotsPlayTheFeaturedMode(t *testing.T) {
	game := withClassic()
	game.Modes[0].New = func(games.Setup) (games.Rules, error) { return nil, errors.New("this is not the Rush") }
	r := rig.Start(t, rig.Options{Games: []*games.Game{game}})
	awaitAct(r, "cut")
	if err := player.Demo(r.Arcade, game); err != nil {
		t.Fatal(err)
	}
	r.WaitFor("watch", 1)
}

func TestADamagedRunGivesWayToABot(t *testing.T) {
	r := rig.Start(t, rig.Options{Games: []*games.Game{gameByID("bricks")}})
	storeBotsScore(t, r, "BOT", run.Header{Setup: games.Setup{Mode: gameByID("bricks").Featured().ID}})
	r.Arcade.Boards = tornRuns{r.Arcade.Boards}
	awaitAct(r, "cut")
	r.MustSay("Knock down the wall")
	awaitAct(r, "champions")
	r.MustSay("BOT")
}

// tornRuns is a store whose runs cannot be read.
type tornRuns struct{ player.Boards }

func (tornRuns) RunFile(context.Context, string) ([]byte, error) { return []byte("torn"), nil }

func TestAVisitorWhoWalksAwayLeavesAScoreAndNoSettings(t *testing.T) {
	eachHands(t, rig.Options{Settings: "[cabinet]\nlanguage = it\ndifficulty = normal"}, func(t *testing.T, r *rig.Rig) {
		owners := r.Visitor
		r.Choose("Italiano")
		r.MustSay("Македонски", "БЕСПЛАТНА ИГРА")
		say(r, "preferences.title", "preferences.sound", "preferences.music", "preferences.vibration")
		if on := r.Named("on"); len(on) != 1 {
			t.Errorf("%d switches are still on", len(on))
		}
		r.Back()
		r.OpenOptions("bricks")
		r.Choose(r.Words(gameByID("bricks")).Text("mode.classic"))
		say(r, "difficulty.hard", "setup.play")
		r.WaitFor("name", 600)
		r.WaitFor("attract", 60)
		r.Back()
		r.WaitFor("carousel", 1)
		r.MustSay("GIOCO GRATIS")
		if r.Visitor != owners {
			t.Errorf("the next visitor finds %+v", r.Visitor)
		}
		if scores := storedScores(t, r); len(scores) != 1 || scores[0].Player != "Guest" || scores[0].Difficulty != games.Hard {
			t.Errorf("stored %+v", scores)
		}
	})
}

func TestAnAbandonedPauseOrGameBecomesASave(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		playCard(r, "bricks")
		r.WaitForPlay()
		r.Pause()
		r.WaitFor("attract", 130)
		r.Back()
		r.OpenOptions("trax")
		r.Choose("Practice")
		say(r, "setup.play", "setup.play")
		r.WaitForPlay()
		r.WaitFor("attract", 190)
		if len(storedSaves(t, r)) != 2 {
			t.Errorf("the saves are %+v", storedSaves(t, r))
		}
	})
}

func TestTheScreenIsBlankOutsideOpeningHoursIfTheClockCanBeTrusted(t *testing.T) {
	for name, trusted := range map[string]bool{"set": true, "unset": false} {
		t.Run(name, func(t *testing.T) {
			now := time.Date(2031, 6, 1, 23, 30, 0, 0, time.UTC) // 01:30 in Rome
			r := rig.Start(t, rig.Options{Settings: "[cabinet]\nhours = 18:00-02:00\ntimezone = Europe/Rome", Machine: clockAt(&now, trusted)})
			r.WaitFor("attract", 60)
			for _, step := range []struct {
				later time.Duration
				open  bool
			}{{0, true}, {time.Hour, false}, {15 * time.Hour, false}, {time.Hour, true}} {
				now = now.Add(step.later)
				r.Tick(30 * games.TicksPerSecond)
				if lit := len(r.Marks()) > 0; lit != (step.open || !trusted) {
					t.Errorf("at %v the screen is lit: %v", now, lit)
				}
			}
		})
	}
}

func TestTheDailyChallengeIsTheSameEverywhereAndSecretUntilTomorrow(t *testing.T) {
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			now := time.Date(2031, 6, 2, 3, 0, 0, 0, time.UTC) // the venue's day is still the 1st
			r := rig.Start(t, rig.Options{Hands: hands, Settings: "[cabinet]\ntimezone = UTC", Machine: clockAt(&now, true)})
			r.OpenOptions("bricks")
			say(r, "daily.title", "setup.play")
			r.WaitFor("name", 600)
			r.Type("D1")
			say(r, "keyboard.done")
			if recorded := verifiedRun(t, r); recorded.Setup.Seed != run.DailySeed("bricks", "2031-06-01") || !strings.HasSuffix(string(storedScores(t, r)[0].Board), "daily=2031-06-01") {
				t.Errorf("played %+v", recorded.Header)
			}
			say(r, "scores.title")
			r.Choose("D1")
			r.MustSay("can be watched tomorrow")
			r.Back()
			now = now.Add(3 * time.Hour)
			say(r, "scores.title")
			r.Choose("D1")
			r.WaitFor("watch", 1)
		})
	}
}

func TestEveryRushAndGeometryFightHaveADailyChallenge(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	for _, game := range catalog.All() {
		r.OpenOptions(game.ID)
		if has := r.Says("Daily challenge"); has != (game.Featured().Rush || game.ID == "geofight") {
			t.Errorf("%s offers one: %v", game.ID, has)
		}
		r.Press(input.B)
	}
}
