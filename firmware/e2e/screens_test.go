package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/games/messages"
	"marquee/input"
)

// The rig fails any frame that it looks at on a missing string or a fault of layout.
// Both tours look at each screen in every shape, and see to it that each menu comes to rest.
func TestEveryPlayersScreenFitsInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Settings: "[cabinet]\nlanguage = " + language.Tag + "\n[server]\nurl = " + deadServer(t)})
			look := looker(t, r)
			look("carousel", "carousel")
			say(r, "friends.title")
			look("friends", "friends")
			r.Back()
			for _, game := range r.Arcade.Games {
				tourGame(r, game, look)
			}
			tourPlay(r, look)
		})
	}
}

// looker returns a function that waits for a screen and checks it.
func looker(t *testing.T, r *rig.Rig) func(scene, name string) {
	return func(scene, name string) {
		t.Helper()
		r.WaitFor(scene, 120)
		r.ShotInEveryShape(r.Visitor.Language + "-" + name)
		if r.Visitor.Language == "en" {
			mustRest(t, r)
		}
	}
}

func TestTheScreensOfCoinsMatchesAndMishapsFitInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			options := rig.Options{Hands: rig.Stick, Settings: "[owner]\npin = 4821\n[display]\nrotate = 45\n[cabinet]\nlanguage = " + language.Tag}
			r := startWithCoins(t, options)
			look := looker(t, r)
			look("notices", "notices")
			r.Back()
			look("carousel", "carousel-coins")
			playCard(r, "geofight")
			look("till", "till")
			insertPulses(r, 4)
			r.WaitForPlay()
			r.Pause()
			look("pause", "pause-coins")

			r = restartAfterPowerCut(t, r, options)
			look = looker(t, r)
			r.Until("the offer to resume", 5, func() bool {
				if r.Scene() == "notices" {
					r.Back()
				}
				return r.Scene() == "interrupted"
			})
			look("interrupted", "interrupted")
			say(r, "saves.later")
			r.Tick(1)
			if r.Scene() == "notices" {
				r.Back()
			}
			tourMatch(r, look)
			r.Press(input.Service)
			look("owner.door", "door")
			for range 3 {
				typePIN(r, "1111")
			}
			r.ShotInEveryShape(language.Tag + "-door-locked")
		})
	}
}

func tourMatch(r *rig.Rig, look func(scene, name string)) {
	r.OpenOptions("pixeek")
	r.Choose(r.Words(gameByID("pixeek")).Text("mode.fight"))
	say(r, "setup.play")
	look("players", "players")
	say(r, "setup.play")
	r.WaitForPlay()
	r.Pause()
	say(r, "pause.leave")
	look("forfeit", "forfeit")
	r.Press(input.A)
	look("results", "results-match")
}

// lookInEveryLanguage checks a screen that takes a server to reach, and that lays itself out anew on entering.
func lookInEveryLanguage(r *rig.Rig, name string) {
	for _, language := range slices.Backward(messages.Languages()) { // so that it ends in English
		r.Visitor.Language = language.Tag
		r.Top().Enter()
		r.Tick(1)
		r.ShotInEveryShape(language.Tag + "-" + name)
	}
}

func TestWhatIsSaidOfABrokenMatchFitsInEveryLanguage(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	for _, language := range messages.Languages() {
		r.Visitor.Language = language.Tag
		for body, heading := range map[string]string{
			"online.void.free": "online.void", "online.void.paid": "online.void", "online.lost.text": "online.lost", "pause.end.text": "pause.end",
		} {
			r.Open(ui.NewDialog(r.Shell, "broken", r.Text(heading), r.Text(body), ui.Answer{Label: r.Text("dialog.ok")}))
			r.WaitFor("broken", 1)
			r.ShotInEveryShape(language.Tag + "-" + body)
		}
	}
}

// deadServer is the address of a server that is out of order.
func deadServer(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	t.Cleanup(server.Close)
	return server.URL
}

func tourGame(r *rig.Rig, game *games.Game, look func(scene, name string)) {
	r.OpenOptions(game.ID)
	look("setup", game.ID+"-setup")
	labels := []string{r.Text("daily.title")}
	for _, mode := range game.Modes {
		labels = append(labels, r.Words(game).Text("mode."+mode.ID))
	}
	for i, label := range labels {
		if slices.Contains(r.Texts(), label) {
			r.Choose(label)
			r.ShotInEveryShape(fmt.Sprintf("%s-%s-setup-%d", r.Visitor.Language, game.ID, i))
		}
	}
	if game.Tutorial {
		tourTutorial(r, game)
	}
	say(r, "help.title")
	for i, page := range game.Help {
		r.Tick(40)
		look("help", game.ID+"-help-"+page.ID)
		if i < len(game.Help)-1 {
			say(r, "page.next")
		}
	}
	say(r, "dialog.ok", "scores.title")
	look("scores", game.ID+"-scores")
	r.Back()
	r.Back()
}

func tourTutorial(r *rig.Rig, game *games.Game) {
	say(r, "tutorial.title")
	for step := 0; ; step++ {
		r.Tick(20)
		r.ShotInEveryShape(fmt.Sprintf("%s-%s-tour-%d", r.Visitor.Language, game.ID, step))
		if r.Says(r.Words(game).Text("tour.play")) {
			break
		}
		say(r, "page.next")
	}
	say(r, "tutorial.leave")
}

func tourPlay(r *rig.Rig, look func(scene, name string)) {
	playCard(r, "bricks")
	look("play", "countdown")
	r.Pause()
	look("pause", "pause")
	say(r, "preferences.title")
	look("preferences", "preferences")
	r.Back()
	say(r, "pause.leave", "saves.title")
	look("saves", "saves")
	r.Tap(r.Named("save")[0].Box.At(1, 0.5).Add(display.V(50, 0)))
	look("discard", "discard")
	say(r, "dialog.cancel")
	r.WaitFor("saves", 1)
	r.Tap(r.Named("save")[0].Box.Centre())
	look("name", "name")
	say(r, "keyboard.done")
	r.Tick(50)
	look("results", "results")
	say(r, "scores.title")
	look("scores", "scores")
	say(r, "scores.history")
	look("history", "history")
	r.Back()
	r.Back()
	r.Back()
	look("carousel", "carousel-scored")
}
