package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games/messages"
	"marquee/games/pixeek/pixeektest"
	"marquee/input"
)

func pixeekPictures(r *rig.Rig, part display.Rect, asked bool) []display.Mark {
	return pixeektest.Pictures(r.Marks(), part, asked)
}

// pixeekPick picks a picture by finger, or by steering the cursor onto it.
func pixeekPick(r *rig.Rig, picture display.Mark) {
	if r.Hands == rig.Touch {
		r.Tap(picture.Box.Centre())
		return
	}
	r.Until("the cursor to reach the "+picture.Name, 5, func() bool {
		focus := r.Named("focus")[0]
		switch way := picture.Box.Centre().Sub(focus.Box.Centre()); {
		case focus.Index == picture.Index:
			return true
		case way.X < -focus.Box.W/2:
			r.Press(input.Left)
		case way.X > focus.Box.W/2:
			r.Press(input.Right)
		case way.Y < 0:
			r.Press(input.Up)
		default:
			r.Press(input.Down)
		}
		r.Tick(5)
		return false
	})
	r.Press(input.A)
}

const pixeekGlance = 40 // ticks for a board to turn over, or a find to land

func pixeekBegin(r *rig.Rig, choices ...string) {
	r.OpenOptions("pixeek")
	r.Choose(choices...)
	r.WaitForPlay()
	r.Tick(pixeekGlance)
}

func pixeekFinish(r *rig.Rig) {
	r.Until("the game to end", 120, func() bool {
		if asked := pixeekPictures(r, display.Whole, true); len(asked) > 0 {
			pixeekPick(r, asked[0])
		}
		r.Tick(pixeekGlance)
		return r.Scene() != "play"
	})
}

func TestPixeekTutorialLeadsANewVisitorThroughTheSetUpAndIntoAGame(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		r.WaitFor("carousel", 1)
		r.Shot("pixeek-offer")
		r.Choose("New here? Learn Pixeek")
		for i, stop := range []struct{ says, tries string }{
			{"Welcome to Pixeek!", "Duel"}, {"The harder the game", "Easy"}, {"The theme decides", "Mixed"},
			{"Pick its shape", "Fish"}, {"hear and feel", "Vibration"},
		} {
			r.Choose(stop.tries)
			r.Tick(20)
			r.MustSay(stop.says)
			r.Shot(fmt.Sprintf("pixeek-tour-%s-%d", r.Hands, i))
			if r.Hands == rig.Touch {
				r.Tap(display.V(20, 20))
			} else {
				r.Choose("Next")
			}
		}
		r.MustSay("a real game")
		r.Choose("Play")
		r.WaitForPlay()
		r.Tick(10 * 60)
		r.MustSay("Pick this picture: ", "0:10")
		r.Shot("pixeek-lesson-" + string(r.Hands))
		asked := pixeekPictures(r, display.Whole, true)
		_, word, _ := strings.Cut(strings.Join(r.Texts(), "|"), "Pick this picture: ")
		named := slices.IndexFunc(asked, func(picture display.Mark) bool { return strings.HasPrefix(word, picture.Name+"|") })
		pixeekPick(r, pixeekPictures(r, display.Whole, false)[0])
		r.Tick(pixeekGlance)
		r.MustSay("Pick this picture: ")
		pixeekPick(r, asked[named])
		r.MustSay("Well spotted!")
		r.Tick(6 * 60)
		r.MustSay("Have fun!")
		if r.Visitor.Vibration {
			t.Error("the switch in the spotlight did not work")
		}
		r.Pause()
		r.Choose("Leave")
		r.WaitFor("carousel", 1)
		if r.Says("New here?") {
			t.Error("the tutorial is offered again to the same visitor")
		}
		r.WaitFor("attract", 60)
		r.Press(input.A)
		r.WaitFor("carousel", 1)
		r.MustSay("New here?")
	})
}

func TestPixeekTutorialIsInTheMenuInEveryLanguageAndCanBeLeft(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		for i, language := range messages.Languages() {
			r.OpenOptions("pixeek")
			r.Choose(r.Words(r.Arcade.Games[0]).Text("mode.timer"))
			say(r, "tutorial.title")
			for range 5 {
				say(r, "page.next")
			}
			r.Tick(20)
			r.Shot("pixeek-tour-" + language.Tag)
			if i%2 == 0 || r.Hands == rig.Touch {
				say(r, "tutorial.leave")
			} else {
				r.Back()
			}
			if r.Scene() != "setup" || len(r.Named("spotlight")) > 0 {
				t.Fatalf("%s: leaving the tutorial led to %q, which says %q", language.Tag, r.Scene(), r.Texts())
			}
			r.Back()
			r.Choose(language.Name)
		}
	})
}

func TestPixeekIsSavedResumedWonAndRanked(t *testing.T) {
	first := rig.Start(t, rig.Options{})
	pixeekBegin(first, "Classic", "Easy", "Play")
	pixeekPick(first, pixeekPictures(first, display.Whole, true)[0])
	first.Tick(8)
	first.Shot("pixeek-pop")
	first.Tick(10)
	first.Shot("pixeek-flight")
	first.Tick(pixeekGlance)
	left := pixeekPictures(first, display.Whole, true)
	first.Pause()
	first.Choose("Leave")
	first.Stop()
	if ranked := first.Logged("score ranked"); len(ranked) > 0 {
		t.Errorf("leaving posted a score: %s", ranked)
	}

	r := rig.Start(t, rig.Options{Data: first.Data})
	r.WaitFor("carousel", 1)
	r.Choose("Saved games")
	r.WaitFor("saves", 1)
	r.Tap(r.Named("save")[0].Box.Centre())
	r.WaitForPlay()
	r.Tick(pixeekGlance)
	if resumed := pixeekPictures(r, display.Whole, true); !slices.Equal(resumed, left) {
		t.Fatalf("left %+v, resumed %+v", left, resumed)
	}
	pixeekFinish(r)
	r.WaitFor("name", 1)
	r.Type("ZOE")
	say(r, "keyboard.done")
	r.WaitFor("results", 1)
	r.Tick(60)
	r.MustSay("New record!", "Time used: 0:", "#1 on this cabinet", "ZOE")
	r.Shot("pixeek-results")
}

func TestPixeekCountsTwoFingersAtOnceInADuelAndNamesTheWinner(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	r.OpenOptions("pixeek")
	r.Choose("Duel", "Easy", "Play", "Player 2")
	r.Type("KIM")
	say(r, "keyboard.done", "setup.play")
	r.WaitForPlay()
	halves := [2]display.Rect{display.Whole.Column(0, 2, 0), display.Whole.Column(1, 2, 0)}
	for find := range 5 {
		r.Tick(pixeekGlance)
		if find == 4 {
			r.Tap(pixeekPictures(r, halves[0], false)[0].Box.Centre())
			r.Tick(10)
			r.Shot("pixeek-duel")
		}
		var places [2]display.Vec
		for seat, half := range halves {
			places[seat] = pixeekPictures(r, half, true)[0].Box.Centre()
		}
		r.FingerDown(0, places[0])
		r.FingerDown(1, places[1])
		r.Tick(1)
		r.FingerUp(0, places[0])
		r.FingerUp(1, places[1])
	}
	r.WaitFor("results", 5)
	r.MustSay("KIM wins!")
	if texts := r.Texts(); !slices.Contains(texts, "26") || !slices.Contains(texts, "62") {
		t.Errorf("want 15-2, and nothing for a find just after a wrong touch, against 31 points, both doubled in a dead heat, among %q", texts)
	}
}

func TestPixeekGivesATurnsMatchToThePlayerWithTimeLeft(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	pixeekBegin(r, "Take turns", "Diamond", "Play", "Play")
	starter := r.Named("turn")[0].Index
	pixeekPick(r, pixeekPictures(r, display.Whole, true)[0])
	r.Tick(55 * 60)
	r.Shot("pixeek-turns")
	r.WaitFor("results", 10)
	r.MustSay(fmt.Sprintf("Player %d wins!", starter+1), "Time left: ", " 0:00")
	r.Shot("pixeek-turns-results")
}

func TestPixeekNeverTakesADragForATouch(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	pixeekBegin(r, "Endless", "Play")
	before := pixeekPictures(r, display.Whole, false)
	from := display.V(640, 300)
	r.FingerDown(0, from)
	for step := range 10 {
		r.Tick(1)
		r.FingerMove(0, from.Add(display.V(-12*float32(step), 0)))
	}
	r.Tick(20)
	r.FingerUp(0, from.Add(display.V(-108, 0)))
	r.Tick(5)
	after := pixeekPictures(r, display.Whole, false)
	touched := slices.ContainsFunc(after, func(picture display.Mark) bool { return slices.Contains(r.Texts(), picture.Name) })
	if slices.Equal(before, after) || touched || r.Says("×2") {
		t.Errorf("the board moved: %t; the screen says %q", !slices.Equal(before, after), r.Texts())
	}
	r.Tick(16 * 60)
	r.Shot("pixeek-endless")
}

func TestPixeekRanksARunOnAnOperatorsThemeAndNamesWhatItSkipped(t *testing.T) {
	card := map[string][]byte{"pixeek/Our staff/.DS_Store": {0}, "pixeek/Our staff/torn.jpg": {0xFF, 0xD8, 0xFF}}
	for i, name := range strings.Fields("Anna Béla Cili Dani Edit Feri Gabi Hugó Ilka Jani Kata Марко") {
		photo := image.NewRGBA(image.Rect(0, 0, 80, 60))
		draw.Draw(photo, photo.Rect, image.NewUniform(color.RGBA{uint8(20 * i), 140, uint8(255 - 20*i), 255}), image.Point{}, draw.Src)
		var file bytes.Buffer
		if err := jpeg.Encode(&file, photo, nil); err != nil {
			t.Fatal(err)
		}
		card["pixeek/Our staff/"+name+".JPG"] = file.Bytes()
	}
	r := rig.Start(t, rig.Options{Card: card})
	r.OpenOptions("pixeek")
	r.Choose("Classic")
	r.Shot("pixeek-own-setup")
	for _, theme := range []string{"Mixed", "Food", "Animals", "Travel", "Things", "Playtime"} {
		r.Tap(r.Find(theme)) // which steps to the next
	}
	r.MustSay("Our staff")
	r.Choose("Time attack", "Easy", "Play")
	r.WaitForPlay()
	r.Tick(pixeekGlance)
	r.Shot("pixeek-own")
	pixeekFinish(r)
	r.WaitFor("name", 1)
	say(r, "keyboard.done")
	r.WaitFor("results", 1)
	r.MustSay("Time attack · Our staff", "#1 on this cabinet", " points × ")
	r.Back()
	r.Choose("1 note for the owner")
	r.MustSay("Our staff/torn.jpg: it is damaged")
}
