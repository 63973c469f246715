package pixeek_test

import (
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/input"
	"marquee/internal/show"
)

const asking = "Pick this picture: "

func TestTheTutorialGoesOnOnlyWhenItsPictureIsFound(t *testing.T) {
	s := open(t, game("normal", games.Easy), show.Options{Tutorial: true})
	lesson, _ := s.says(asking)
	_, word, _ := strings.Cut(lesson.Text, asking)
	isNamed := func(m display.Mark) bool { return m.Name == word }
	s.tap(slices.DeleteFunc(s.pictures(whole, true), isNamed)[0].Box.Centre())
	s.tap(s.picture(whole, false))
	s.wait(20 * second)
	if _, still := s.says(asking + word); !still || s.Stage.Bar.Clock < 20 {
		t.Fatalf("still asking: %t, and the clock reads %d", still, s.Stage.Bar.Clock)
	}
	asked := s.pictures(whole, true)
	s.tap(asked[slices.IndexFunc(asked, isNamed)].Box.Centre())
	for _, text := range []string{"Well spotted!", "Have fun!"} {
		if _, said := s.says(text); !said {
			t.Errorf("it does not say %q", text)
		}
		s.wait(6 * second)
	}
	if _, stays := s.says("End tutorial"); stays || s.Match.Over() {
		t.Error("the game should go on without the tutorial")
	}
}

func TestTheTutorialIsLeftByTouchOrByButton(t *testing.T) {
	for name, leave := range map[string]func(*screen, display.Mark){
		"touch":  func(s *screen, button display.Mark) { s.tap(button.Box.Centre()) },
		"button": func(s *screen, _ display.Mark) { s.press(0, input.B) },
	} {
		s := open(t, game("normal", games.Hard), show.Options{Tutorial: true})
		button, offered := s.says("End tutorial")
		leave(s, button)
		if _, stays := s.says(asking); !offered || stays || len(s.cues) > 0 {
			t.Errorf("%s: offered %t, stays %t, and %d cues played", name, offered, stays, len(s.cues))
		}
	}
}

func TestTheTutorialFitsInEveryLanguage(t *testing.T) {
	for _, language := range []string{"en", "hu", "it", "mk"} {
		s := open(t, game("normal", games.Easy), show.Options{Tutorial: true, Language: language})
		for range 12 {
			for _, mark := range s.look() {
				if mark.Overflows || mark.Missing {
					t.Fatalf("%s: %+v", language, mark)
				}
			}
			if asked := s.pictures(whole, true); len(asked) > 0 {
				s.tap(asked[0].Box.Centre())
			}
			s.wait(second)
		}
	}
}
