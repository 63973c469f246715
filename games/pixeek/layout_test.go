package pixeek_test

import (
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/display/audit"
	"marquee/games"
	"marquee/games/messages"
	"marquee/games/pixeek"
	"marquee/games/pixeek/pictures"
	"marquee/games/pixeek/rules"
	"marquee/input"
	"marquee/internal/show"
)

var panels = []display.Vec{{X: 720, Y: 1280}, {X: 768, Y: 1024}, {X: 1024, Y: 768}, {X: 800, Y: 480}, {X: 1280, Y: 720}, {X: 2560, Y: 1080}}

// turnTo changes the screen's shape in the middle of a game.
func (s *screen) turnTo(panel display.Vec) {
	size, _ := display.Shape(panel.X, panel.Y)
	s.canvas.Resize(size)
	s.wait(1)
}

func (s *screen) named(name string) []display.Mark {
	return slices.DeleteFunc(s.look(), func(m display.Mark) bool { return m.Name != name })
}

func (s *screen) audit() {
	s.tb.Helper()
	s.look()
	faults := audit.Faults(s.canvas, audit.Options{World: true})
	if len(faults) > 0 {
		s.tb.Fatalf("%s on %v: %q", s.Stage.Language, s.canvas.Whole(), faults)
	}
}

// sweep takes a screen through the shapes from 9:16 to 21:9.
func (s *screen) sweep(step float32, check func()) {
	for width := float32(560); width <= 2400; width *= step {
		s.turnTo(display.V(width, 1000))
		check()
	}
}

func TestOnEveryShapeEveryCardShowsByItselfAndSuitsAFinger(t *testing.T) {
	for _, difficulty := range []string{games.Easy, games.Normal, games.Hard} {
		for i := range 2 * len(rules.Layouts()) {
			setup := game([...]string{"timer", "fight"}[i%2], difficulty)
			setup.Options = map[string]string{"layout": rules.Layouts()[i/2]}
			s := openAt(t, 0.2, setup, show.Options{})
			s.wait(second / 2)
			want := s.Match.Rules.(*rules.Rules).Boards[0].Area() * (1 + i%2)
			s.sweep(1.03, func() {
				cards := s.named("card")
				others := slices.Concat(s.named("word"), s.named("mascot"), s.named("pause"), cards)
				for j, card := range cards {
					inner := card.Box.Inset(0.1)
					covered := slices.ContainsFunc(others[:len(others)-len(cards)+j], func(m display.Mark) bool { return m.Box.Overlaps(inner) })
					if covered || card.Box.W < audit.Cell-0.01 || !s.canvas.Whole().Contains(inner.At(0, 0)) || !s.canvas.Whole().Contains(inner.At(1, 1)) {
						t.Fatalf("%+v on %v: a card lies at %v", setup, s.canvas.Whole(), card.Box)
					}
				}
				if len(cards) != want {
					t.Fatalf("%+v on %v: %d of %d cards show", setup, s.canvas.Whole(), len(cards), want)
				}
			})
		}
	}
}

func TestEveryWordFitsTheBarOnEveryShapeInEveryLanguage(t *testing.T) {
	narrowest := display.R(0, 0, 1e4, 1e4)
	for _, mode := range []string{"normal", "fight"} {
		s := openAt(t, 0.2, game(mode, games.Hard), show.Options{})
		s.wait(second / 2)
		s.sweep(1.01, func() {
			marks := s.look()
			box := marks[slices.IndexFunc(marks, func(m display.Mark) bool { return m.Name == "word" })+1].Box
			narrowest.W, narrowest.H = min(narrowest.W, box.W), min(narrowest.H, box.H)
		})
	}
	canvas := display.NewCanvas(0.25)
	for _, id := range pictures.InTheme(pictures.Mixed) {
		for _, language := range pictures.Languages {
			canvas.Begin(canvas.Scale())
			label := id.Word(language) + " ×2"
			if !canvas.Text(label, narrowest, display.Style{Size: display.SmallestText, Wrap: true}) {
				t.Errorf("%q does not fit %v", label, narrowest)
			}
		}
	}
}

func TestEveryModeIsPlayedAcrossEveryPanelInEveryLanguageWithNoFaultOfLayout(t *testing.T) {
	for i, language := range messages.Languages() {
		for _, mode := range pixeek.Game.Modes {
			if mode.Rush { // it has a test of its own
				continue
			}
			s := openAt(t, 0.2, game(mode.ID, games.Normal), show.Options{
				Language: language.Tag, Names: [2]string{"WWWWWWWWWW", "ШШШШШШШШШШ"}, Tutorial: mode.ID == "normal", LeftHanded: i%2 == 1,
			})
			s.wait(second / 2)
			played := s.Match.Rules.(*rules.Rules)
			for _, panel := range panels {
				s.turnTo(panel)
				finds := played.Players[0].Finds + played.Players[1].Finds
				for _, asked := range []bool{true, false} {
					s.touchAudited(asked)
				}
				if mode.ID != "endless" && played.Players[0].Finds+played.Players[1].Finds != finds+1 {
					t.Errorf("%s on %v: the touch found nothing", mode.ID, panel)
				}
			}
		}
	}
}

// touchAudited touches one of the first player's pictures, if one is in sight, and audits what follows.
func (s *screen) touchAudited(asked bool) {
	s.tb.Helper()
	part := s.canvas.Whole()
	if s.Match.Rules.(*rules.Rules).SplitScreen {
		words := s.named("word")
		part.W /= 2
		if words[0].Box.Y < part.H/2 {
			part = s.canvas.Whole()
			part.H = part.H/2 + display.Finger/2
		}
	}
	found := s.pictures(part, asked)
	if len(found) > 0 {
		s.finger(input.PointerDown, 1, found[0].Box.Centre())
		s.finger(input.PointerUp, 1, found[0].Box.Centre())
	}
	for range 3 {
		s.wait(12)
		s.audit()
	}
}

func TestAnUprightDuelPutsOneBoardAboveTheOther(t *testing.T) {
	s := open(t, game("fight", games.Normal), show.Options{})
	s.turnTo(display.V(720, 1280))
	upper, lower := s.canvas.Whole().CutTop(640 + display.Finger/2)
	s.tap(s.picture(upper, true))
	s.steerTo(1, lower, s.picture(lower, true))
	s.press(1, input.A)
	if s.scores() != [2]int64{1, 1} {
		t.Errorf("the scores are %v", s.scores())
	}
}

func TestTheOwlAndTheTutorialsButtonChangeSidesForALeftHand(t *testing.T) {
	for _, leftHanded := range []bool{false, true} {
		s := open(t, game("normal", games.Easy), show.Options{Tutorial: true, LeftHanded: leftHanded})
		button, _ := s.says("End tutorial")
		owl := s.named("mascot")[0]
		if left.Contains(button.Box.Centre()) != leftHanded || left.Contains(owl.Box.Centre()) == leftHanded {
			t.Errorf("left-handed is %t; the button is at %v and the owl at %v", leftHanded, button.Box, owl.Box)
		}
	}
}

func TestAFindIsHeardFromItsSideOfTheScreen(t *testing.T) {
	s := open(t, game("fight", games.Easy), show.Options{})
	for side, half := range map[float32]display.Rect{-1: left, 1: right} {
		s.cues = nil
		s.tap(s.picture(half, true))
		if s.cues[0].pan*side <= 0 {
			t.Errorf("a find in %v is heard from %.2f", half, s.cues[0].pan)
		}
	}
}

func TestTheMusicFollowsTheComboTheLastBoardAndTheClock(t *testing.T) {
	s := open(t, game("time", games.Easy), show.Options{})
	var moods []games.Mood
	for played := s.Match.Rules.(*rules.Rules); !s.Match.Over(); moods = slices.Compact(append(moods, s.Stage.Mood)) {
		if played.Current < 2 && len(s.pictures(whole, true)) > 0 {
			s.tap(s.picture(whole, true))
		} else {
			s.wait(second / 2)
		}
	}
	const late = games.Boss | games.Danger
	want := []games.Mood{0, games.Flow, games.Flow | games.Boss, games.Boss, late, late | games.LastLife, 0}
	if !slices.Equal(moods, want) {
		t.Errorf("the moods were %b, want %b", moods, want)
	}
}

// The clock's beeps are the one cue that comes with no touch and no move of a card.
func TestWithTheSoundOffTheLastSecondsShowInEveryModeWithAClock(t *testing.T) {
	for mode, limit := range map[string]int{"normal": 180, "time": 30, "timer": 60, "fight": 180} {
		s := openAt(t, 0.2, game(mode, games.Easy), show.Options{})
		s.turnTo(panels[0])
		sizes := func() int { // of the clocks
			seen := map[int]bool{}
			for range 4 {
				s.wait(second / 6)
				for _, mark := range s.look() {
					if strings.Contains(mark.Text, ":") {
						seen[int(10*mark.Box.W)] = true
					}
				}
				s.audit()
			}
			return len(seen)
		}
		s.wait((limit - 12) * second)
		calm := sizes()
		s.wait(4 * second)
		late := sizes()
		if calm != 1 || late < 2 {
			t.Errorf("%s: the clock has %d sizes before the last seconds, and %d in them", mode, calm, late)
		}
	}
}
