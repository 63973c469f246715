package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/internal/messages"
)

// The rig fails any frame that it looks at on a missing string, a missing glyph or an overflow.
// Both tours also see to it that each menu comes to rest.
func TestEveryPlayersScreenFitsInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Settings: "[cabinet]\nlanguage = " + language.Tag + "\n[server]\nurl = " + deadServer(t)})
			look := func(scene, name string) {
				t.Helper()
				r.WaitFor(scene, 120)
				r.Shot(language.Tag + "-" + name)
				if language.Tag == "en" {
					mustRest(t, r)
				}
			}
			look("carousel", "carousel")
			for _, game := range r.Games {
				tourGame(r, game, look)
			}
			tourPlay(r, look)
		})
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
	for _, button := range r.Named("button") {
		if at := button.Box.Centre(); at.Y > 100 && at.Y < 190 { // each mode
			r.Tap(at)
			r.Marks()
		}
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
	look("attract", "attract")
	for act := range 3 * len(r.Games) {
		r.Tick(13 * games.TicksPerSecond)
		r.Shot(fmt.Sprintf("%s-attract-%d", r.Visitor.Language, act))
	}
}
