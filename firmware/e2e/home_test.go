package e2e

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/store"
	"marquee/games"
	"marquee/games/catalog"
	"marquee/games/messages"
	"marquee/games/rush/rushtest"
	"marquee/input"
	"marquee/internal/run"
	"marquee/internal/testenv/programs"
	"marquee/internal/wire"
)

var portrait = image.Pt(720, 1280)

// startInVenue starts a cabinet that has heard of a venue, from a server that has since gone.
func startInVenue(t *testing.T, options rig.Options, venue wire.Venue) *rig.Rig {
	t.Helper()
	options.Data, venue.Revision = t.TempDir(), "1"
	options.Settings += "\n[server]\nurl = " + deadServer(t)
	r := rig.Start(t, options)
	now, _ := r.Now()
	if err := r.Store.Apply(t.Context(), store.Request{}, wire.Synced{Time: now.UnixMilli(), Venue: &venue}); err != nil {
		t.Fatal(err)
	}
	r.Stop()
	r = rig.Start(t, options)
	programs.Await(t, "what the server last said", func() bool { return r.Sync.State().Venue.Revision != "" })
	r.WaitFor("carousel", 1)
	return r
}

// leave puts the game in play away, and returns its save.
func leave(t *testing.T, r *rig.Rig) store.Save {
	t.Helper()
	r.WaitForPlay()
	r.Pause()
	if r.Says(r.Text("pause.later")) { // as a Rush has it
		say(r, "pause.later")
	} else {
		say(r, "pause.leave")
	}
	return storedSaves(t, r)[0]
}

// startedAt chooses something that starts a game, and returns that game's set-up as it is stored.
func startedAt(t *testing.T, r *rig.Rig, choose func()) run.Header {
	t.Helper()
	choose()
	r.WaitForPlay()
	r.WaitFor("attract", 300)
	r.Back()
	scores := storedScores(t, r)
	latest := slices.MaxFunc(scores, func(a, b store.Score) int { return a.Time.Compare(b.Time) })
	file, err := r.Store.RunFile(t.Context(), latest.ID)
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := run.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return recorded.Header
}

// withMessages adds to a game's English messages, or replaces some.
func withMessages(files fs.FS, more string) fs.FS {
	const name = "messages/en.json"
	old, _ := fs.ReadFile(files, name)
	return fstest.MapFS{name: {Data: []byte(strings.TrimSuffix(string(old), "}") + ", " + more + "}")}}
}

// withClassic is the smallest game with a Rush, behind a classic mode that has a daily challenge too.
func withClassic() *games.Game {
	game, classic := *rushtest.Game, rushtest.Game.Modes[0]
	classic.ID, classic.Rush, classic.Twists = "classic", false, nil
	game.Modes = []games.Mode{classic, game.Modes[0]}
	game.Files = withMessages(game.Files, `"mode.classic": "Classic", "mode.classic.about": "As it was."`)
	return &game
}

func TestATapStartsARushAtItsFirstStageUnlessTheVisitorChoseAnother(t *testing.T) {
	options := rig.Options{Settings: "[cabinet]\ndifficulty = hard", Games: []*games.Game{withClassic()}}
	eachHands(t, options, func(t *testing.T, r *rig.Rig) {
		expect := func(mode, difficulty string, choose func()) {
			t.Helper()
			got := startedAt(t, r, choose).Setup
			if got.Mode != mode || got.Difficulty != difficulty {
				t.Errorf("started %s on %s, want %s on %s", got.Mode, got.Difficulty, mode, difficulty)
			}
		}
		expect("rush", games.Normal, func() {
			r.OpenOptions("taps")
			r.Choose("Classic")
			say(r, "difficulty.normal")
			r.Back()
			r.ChooseGame("taps")
		})
		expect("rush", games.Easy, func() { r.ChooseGame("taps") })
		expect("classic", games.Hard, func() { r.ChooseMode("taps", "classic") })
	})
}

func TestTodaysChallengeShowsItsTwistAndLeaderAndPlaysTheRushInOneTap(t *testing.T) {
	now := time.Date(2031, 6, 1, 20, 0, 0, 0, time.UTC)
	game := withClassic()
	board := run.Header{Game: "taps", Daily: "2031-06-01", Setup: games.Setup{Mode: "rush", Version: 1, Difficulty: games.Easy}}.Board(game).Key()
	venue := wire.Venue{Boards: map[run.BoardKey]wire.Board{board: {AllTime: []wire.Entry{{Player: "ELSE", Points: 4200}}}}}
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			r := startInVenue(t, rig.Options{Hands: hands, Games: []*games.Game{game}, Machine: clockAt(&now, true), Settings: "[cabinet]\ntimezone = UTC"}, venue)
			r.MustSay("Today's challenge", "Taps · Nothing special", "ELSE", "4 200")
			r.OpenOptions("taps")
			offered := slices.DeleteFunc(r.Texts(), func(text string) bool { return text != r.Text("daily.title") })
			if len(offered) != 1 {
				t.Errorf("the set-up offers %q", offered)
			}
			r.Back()
			played := startedAt(t, r, func() { say(r, "daily.today") })
			if played.Board(game).Key() != board || !played.Seeded() || played.Setup.Difficulty != games.Easy {
				t.Errorf("played %+v", played)
			}
			now = now.Add(24 * time.Hour)
			r.Tick(2)
			r.MustSay("Set the score to beat!")
			now = now.Add(-24 * time.Hour)
		})
	}
}

func TestTheGamesTakeTurnsAtTodaysChallenge(t *testing.T) {
	now := time.Date(2031, 6, 1, 20, 0, 0, 0, time.UTC)
	r := rig.Start(t, rig.Options{Machine: clockAt(&now, true)})
	seen := map[string]bool{}
	for range catalog.All() {
		now = now.Add(24 * time.Hour)
		r.Tick(2)
		for _, game := range catalog.All() {
			seen[game.ID] = seen[game.ID] || r.Says(r.Words(game).Text("title")+" · ")
		}
	}
	for _, game := range catalog.All() {
		has := slices.ContainsFunc(game.Modes, func(mode games.Mode) bool { return mode.Daily })
		if seen[game.ID] != has {
			t.Errorf("%s has a challenge: %v, and was put forward: %v", game.ID, has, seen[game.ID])
		}
	}
}

func TestEveryModeForTwoIsOneTapFromHome(t *testing.T) {
	eachHands(t, rig.Options{Panel: portrait}, func(_ *testing.T, r *rig.Rig) {
		say(r, "friends.title")
		r.WaitFor("friends", 1)
		for _, game := range catalog.All() {
			for _, mode := range game.Modes {
				name := r.Words(game).Text("mode." + mode.ID)
				if mode.Players == 2 {
					r.MustSay(name)
				}
			}
		}
		r.Choose("Duel")
		say(r, "setup.play")
		r.WaitForPlay()
		r.MustSay("Player 1", "Player 2")
	})
}

func TestAllOfAGamesPictureStartsItButForOneCorner(t *testing.T) {
	for _, panel := range []image.Point{{1280, 720}, portrait} {
		t.Run(fmt.Sprint(panel), func(t *testing.T) {
			r := rig.Start(t, rig.Options{Panel: panel})
			r.WaitFor("carousel", 1)
			game, more := r.Named("focus")[0].Box, r.Named("options")[0].Box // both of the first game
			for _, at := range []display.Vec{game.At(0.05, 0.05), {X: more.Centre().X, Y: game.Y + 20}, {X: game.X + 20, Y: more.Centre().Y}} {
				r.Tap(at)
				if r.Scene() != "play" {
					t.Errorf("a tap at %v leads to %s", at, r.Scene())
				}
				r.GoHome()
				r.WaitFor("carousel", 1)
			}
		})
	}
}

func TestEveryGameSaysWhatItIsAndHowToStartInEveryShapeAndLanguage(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	r.WaitFor("carousel", 1)
	for _, language := range messages.Languages() {
		r.Visitor.Language = language.Tag
		r.Top().Enter()
		r.Tick(1)
		r.InEveryShape(func(shape string) {
			all := strings.Join(r.Texts(), " ")
			for _, game := range catalog.All() {
				clause, _, _ := strings.Cut(r.Words(game).Text("tagline"), ",")
				if !strings.Contains(all, clause) {
					t.Errorf("in %s%s nothing says %q", language.Tag, shape, clause)
				}
			}
			if strings.Count(all, r.Text("home.play")+" "+r.Text("home.modes")) != len(catalog.All()) {
				t.Errorf("in %s%s some game lacks its buttons: %s", language.Tag, shape, all)
			}
		})
		r.MustSay(strings.ToUpper(r.Words(gameByID("trains")).Text("title")))
	}
}

// manyGames is ours, and then as many small ones with long titles as make up a count.
func manyGames(count int) []*games.Game {
	all := slices.Clone(catalog.All())
	for len(all) < count {
		more := *rushtest.Game
		more.ID, more.Files = fmt.Sprint("taps", len(all)), withMessages(more.Files, `"title": "The Longest Title So Far"`)
		all = append(all, &more)
	}
	return all[:count]
}

// crowdedVenue has all that a server can put on the home screen and in attract mode, at its longest.
func crowdedVenue(now time.Time) wire.Venue {
	best := []wire.Entry{{Player: "WWWWWWWWWW", Points: 98_765_432}, {Player: "Ж", Points: 2}}
	venue := wire.Venue{Boards: map[run.BoardKey]wire.Board{}, Remote: wire.Remote{Message: strings.Repeat("Ш", 120)}, Tournaments: []wire.Tournament{{
		Name: "The Grand Midwinter Championship of 2031", Game: "bricks", Version: 1, Mode: "classic", Difficulty: games.Hard,
		Starts: now.Add(-time.Hour), Ends: now.Add(time.Hour), Standings: best,
	}}}
	for _, game := range catalog.All() {
		setup, _ := game.Complete(games.Setup{Mode: game.Featured().ID, Difficulty: games.Easy})
		header := run.Header{Game: game.ID, Setup: setup}
		venue.Boards[header.Board(game).Key()] = wire.Board{AllTime: best}
		header.Daily = now.Format(time.DateOnly)
		if !game.Featured().Rush {
			header.Setup.Difficulty = games.Normal
		}
		venue.Boards[header.Board(game).Key()] = wire.Board{AllTime: best}
	}
	return venue
}

func TestTheHomeScreenFitsOneToEightGamesInEveryShapeWithAllElseOnIt(t *testing.T) {
	now := time.Date(2031, 6, 1, 20, 0, 0, 0, time.UTC)
	settings := "[cabinet]\ntimezone = UTC\nfree_play = no\nname = The Hungry Badger Public House and Grill\n[coins]\nprice = 12"
	r := startInVenue(t, rig.Options{Games: manyGames(8), Machine: clockAt(&now, true), Settings: settings}, crowdedVenue(now))
	r.Windowed = true
	r.GoHome()
	r.WaitFor("carousel", 1)
	ids := r.Arcade.Games.IDs()
	for count := 8; count > 0; count-- {
		set(t, r, "cabinet.games_off", strings.Join(append(ids[count:], "none")[:max(8-count, 1)], ","))
		shown := len(r.Named("game"))
		if shown != count {
			t.Fatalf("%d games of %d are shown", shown, count)
		}
		if count == 5 {
			lookInEveryLanguage(r, "home-crowded")
		}
		r.ShotInEveryShape(fmt.Sprint("home-", count))
	}
}

func TestTheStickReachesEveryButtonOfTheHomeScreenInEveryShape(t *testing.T) {
	for _, panel := range append(rig.Shapes(), image.Pt(900, 900)) {
		t.Run(fmt.Sprint(panel), func(t *testing.T) {
			r := rig.Start(t, rig.Options{Panel: panel, Hands: rig.Stick, Games: manyGames(8)[panel.X%3:]})
			r.WaitFor("carousel", 1)
			for i := range r.Named("button") {
				r.Tick(20) // for the pictures to come to rest
				r.SteerTo(r.Named("button")[i].Box.Centre())
			}
			r.Press(input.A)
			r.MustSay("Magyar")
		})
	}
}
