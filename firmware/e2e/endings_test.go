package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/store"
	"marquee/games"
	"marquee/games/messages"
	"marquee/games/rush/rushtest"
	"marquee/input"
	"marquee/internal/testenv/must"
	"marquee/internal/wire"
)

// taps is the smallest Rush, in the world of Trains.
func taps() []*games.Game {
	game, world := *rushtest.Game, gameByID("trains")
	game.Poster, game.Accent = world.Poster, world.Accent
	return []*games.Game{&game}
}

func startTaps(t *testing.T, options rig.Options, credits int) *rig.Rig {
	t.Helper()
	options.Games = taps()
	r := startWithCoins(t, options)
	r.Credits.Grant(credits)
	r.ChooseGame("taps")
	return r
}

// tapOften scores so many times in a game that is starting or going on.
func tapOften(r *rig.Rig, times int) {
	r.WaitForPlay()
	r.Press(slices.Repeat([]input.Button{input.A}, times)...)
}

func offered(r *rig.Rig) bool { return len(r.Named("offer")) > 0 }

// awaitOffer waits until its buttons work.
func awaitOffer(r *rig.Rig) {
	r.Until("the offer", 10, func() bool { return offered(r) })
	r.Tick(oneSecond)
}

func secondsLeft(r *rig.Rig) int { return r.Named("seconds")[0].Index }

func addRival(t *testing.T, r *rig.Rig, player string, points int64) {
	t.Helper()
	played := store.Run{ID: wire.NewID(), Game: "taps", Mode: games.RushID, Difficulty: games.Hard, Board: "taps/rush/any/1", Ranked: true}
	must.Do(r.Store.Add(t.Context(), played, []byte("none"), store.Ending{Points: points, Ticks: 600, Progress: points / 100}, player))
}

func TestARushIsContinuedForACreditAndRanksItsFirstEnding(t *testing.T) {
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			r := startTaps(t, rig.Options{Hands: hands, Panel: image.Pt(720, 1280), Settings: fourLamps}, 2)
			addRival(t, r, "ZOE", 150)
			tapOften(r, 12)
			awaitOffer(r)
			r.MustSay("INSERT COIN", "stays 120")
			expectLamps(t, r, "with no credit", "AB")
			say(r, "continue.accept")
			before := secondsLeft(r)
			insertPulses(r, 2)
			r.Until("the credits", 2, r.Credits.Enough)
			r.Tick(1)
			if before > 8 || secondsLeft(r) != 10 {
				t.Errorf("a coin took the countdown from %d to %d", before, secondsLeft(r))
			}
			expectLamps(t, r, "with credit", "AB", "ABS")
			say(r, "continue.accept")
			tapOften(r, 7)
			r.Pause()
			say(r, "pause.retire")
			r.WaitFor("name", 3)
			say(r, "keyboard.done")
			r.WaitFor("results", 1)
			r.MustSay("120", "Hundreds: 1", "+70 after continuing", "#2 on this cabinet", "31 more to beat ZOE", "INSERT COIN")
			books := must.Get(r.Store.Books(t.Context(), time.Time{}, time.Now().AddDate(1, 0, 0)))
			line := books[len(books)-1]
			if line.Plays != 2 || line.Continues != 1 || line.Credits != 4 || r.Credits.Held() != 0 {
				t.Errorf("the books have %+v, with the rival's play", books)
			}
			r.Press(input.Service)
			say(r, "owner.books")
			r.MustSay("2 +1", "Continues")
		})
	}
}

func TestAPlayerWhoIsStillMashingOrDraggingNeitherPaysNorDeclines(t *testing.T) {
	for name, fidget := range map[string]func(*rig.Rig, display.Vec){
		"A":    func(r *rig.Rig, _ display.Vec) { r.Press(input.A); r.Tick(oneSecond / 2) },
		"B":    func(r *rig.Rig, _ display.Vec) { r.Press(input.B); r.Tick(oneSecond / 2) },
		"taps": func(r *rig.Rig, at display.Vec) { r.Tap(at); r.Tick(oneSecond / 2) },
		"drags": func(r *rig.Rig, at display.Vec) {
			r.FingerDown(1, at)
			r.Tick(oneSecond / 4)
			r.FingerMove(1, at.Add(display.V(30, 0)))
			r.Tick(oneSecond / 4)
			r.FingerUp(1, at)
			r.Tick(1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := startTaps(t, rig.Options{}, 4)
			tapOften(r, 1)
			accept := display.V(780, 580)
			for !offered(r) || secondsLeft(r) > 6 {
				fidget(r, accept)
				if r.Scene() != "play" || r.Credits.Held() != 2 {
					t.Fatalf("the screen is %s, and %d credits are held", r.Scene(), r.Credits.Held())
				}
			}
			r.MustSay(r.Text("continue.let_go"))
			r.Tick(oneSecond)
			r.Tap(accept)
			r.Until("the continue to be paid", 1, func() bool { return r.Credits.Held() == 0 })
		})
	}
}

func TestTheScoreOfARushOutlivesAnOfferThatIsDeclinedLeftOrCut(t *testing.T) {
	for name, happens := range map[string]func(*testing.T, *rig.Rig) *rig.Rig{
		"declined": func(_ *testing.T, r *rig.Rig) *rig.Rig {
			say(r, "continue.decline", "keyboard.done")
			return r
		},
		"left": func(_ *testing.T, r *rig.Rig) *rig.Rig {
			r.Tick(9 * oneSecond)
			r.MustSay(r.Text("continue.title"))
			r.WaitFor("name", 2)
			r.WaitFor("attract", 60)
			return r
		},
		"cut": func(t *testing.T, r *rig.Rig) *rig.Rig { return restartAfterPowerCut(t, r, rig.Options{Games: taps()}) },
	} {
		t.Run(name, func(t *testing.T) {
			r := startTaps(t, rig.Options{}, 4)
			tapOften(r, 3)
			awaitOffer(r)
			r = happens(t, r)
			r.Tick(2)
			top := must.Get(r.Store.Top(t.Context(), "taps/rush/any/1"))
			if len(top) != 1 || top[0].Points != 30 || r.Credits.Held() != 2 || len(storedSaves(t, r)) > 0 {
				t.Errorf("the board has %+v, and %d credits are held", top, r.Credits.Held())
			}
		})
	}
}

func TestResultsCountUpAndAPressOnlySkipsThat(t *testing.T) {
	r := startTaps(t, rig.Options{}, 4)
	tapOften(r, 90)
	r.Pause()
	say(r, "pause.retire")
	r.WaitFor("name", 3)
	say(r, "keyboard.done")
	r.Tick(oneSecond / 2)
	if r.Says("900") || r.Says(r.Text("results.record")) {
		t.Errorf("half a second in, the results say %q", r.Texts())
	}
	r.Press(slices.Repeat([]input.Button{input.A}, 14)...)
	r.MustSay("900", r.Text("results.record"), r.Text("results.leads"), "2 CREDITS")
	r.Tick(oneSecond / 2)
	r.Press(input.A)
	r.WaitForPlay()
}

func TestTheResultsShowTheWinnerTheRivalAndTheWayToOtherGames(t *testing.T) {
	for _, rivals := range []int64{5, 10, 13} {
		r := startTaps(t, rig.Options{}, 2)
		for i := range rivals {
			addRival(t, r, "RIVAL "+string(rune('A'+i)), 900-i)
		}
		tapOften(r, 3)
		r.Pause()
		say(r, "pause.retire")
		r.WaitFor("name", 3)
		say(r, "keyboard.done")
		r.WaitFor("results", 1)
		r.MustSay("RIVAL A", "900", shown(901-rivals), "30 / "+shown(902-rivals), "#"+shown(rivals+1)+" on this cabinet")
		say(r, "results.home")
		r.WaitFor("carousel", 1)
		r.Stop()
	}
}

func TestAScoreOfZeroTakesNoPlaceOnAnyScreen(t *testing.T) {
	r := startTaps(t, rig.Options{}, 2)
	awaitOffer(r)
	say(r, "continue.decline")
	r.WaitFor("results", 1)
	if !r.Says(r.Text("results.nothing")) || r.Says("#1") || r.Says("Guest") {
		t.Errorf("the results say %q", r.Texts())
	}
	say(r, "scores.title")
	r.MustSay(r.Text("scores.empty"))
	say(r, "scores.history")
	r.MustSay("Guest")
}

func TestTheEndingsOfARushFitInEveryShapeAndLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			r := startTaps(t, rig.Options{Hands: rig.Stick, Settings: "[cabinet]\nlanguage = " + language.Tag + "\n[server]\nurl = " + deadServer(t)}, 5)
			look := looker(t, r)
			for i := range int64(12) {
				addRival(t, r, strings.Repeat("W", 9)+string(rune('A'+i)), 1_234_567+i)
			}
			tapOften(r, 12)
			awaitOffer(r)
			r.ShotInEveryShape(language.Tag + "-offer")
			say(r, "continue.accept")
			tapOften(r, 5)
			awaitOffer(r)
			r.ShotInEveryShape(language.Tag + "-offer-short")
			r.Credits.Grant(1)
			r.Tick(1)
			say(r, "continue.accept")
			r.WaitForPlay()
			r.Pause()
			look("pause", "pause-rush")
			say(r, "pause.retire")
			r.WaitFor("name", 3)
			say(r, "keyboard.done")
			look("results", "results-rush")
			say(r, "results.scan")
			look("qr", "qr")
			say(r, "dialog.ok", "scores.title")
			look("scores", "scores-rush")
			say(r, "scores.history")
			look("history", "history-rush")
		})
	}
}

func TestAContinuedRushOfBricksVerifiesAndIsWatchedToItsEnd(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	r.ChooseGame("bricks")
	r.WaitForPlay()
	for !offered(r) && r.Scene() == "play" {
		r.Tick(oneSecond)
	}
	awaitOffer(r)
	r.Shot("bricks-offer")
	say(r, "continue.accept")
	r.WaitForPlay()
	r.Tick(oneSecond)
	r.Pause()
	r.Shot("bricks-rush-pause")
	say(r, "pause.retire")
	r.WaitFor("name", 10)
	say(r, "keyboard.done", "scores.title")
	verifiedRun(t, r)
	r.Choose("Guest")
	r.WaitFor("watch", 1)
	for !r.Says("Continued") && r.Scene() == "watch" {
		r.Tick(oneSecond)
	}
	r.MustSay("Continued")
	r.Shot("bricks-continued")
	r.WaitFor("scores", 15)
}
