package e2e

import (
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/internal/messages"
)

// eachHands runs a flow once by touch alone, and once by stick, A and B alone.
func eachHands(t *testing.T, options rig.Options, flow func(*testing.T, *rig.Rig)) {
	t.Helper()
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			options.Hands = hands
			flow(t, rig.Start(t, options))
		})
	}
}

// say chooses buttons by the ids of the cabinet's messages.
func say(r *rig.Rig, ids ...string) {
	for _, id := range ids {
		r.Choose(r.Text(id))
	}
}

// The rig fails any frame that it looks at on a missing string, a missing glyph or an overflow.
func TestEveryPlayersScreenFitsInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Settings: "[server]\nurl = http://127.0.0.1:1\n"})
			for r.Visitor.Language != language.Tag {
				r.Choose(languageName(r.Visitor.Language))
			}
			look := func(scene, name string) {
				t.Helper()
				r.WaitFor(scene, 120)
				r.Shot(language.Tag + "-" + name)
			}
			look("carousel", "carousel")
			for _, game := range r.Games {
				tourGame(r, game, look)
			}
			tourPlay(r, look)
		})
	}
}

func languageName(tag string) string {
	for _, language := range messages.Languages() {
		if language.Tag == tag {
			return language.Name
		}
	}
	return ""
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
	r.Choose(bricksTitle(r))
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

func bricksTitle(r *rig.Rig) string {
	for _, game := range r.Games {
		if game.ID == "bricks" {
			return r.Words(game).Text("title")
		}
	}
	return ""
}
