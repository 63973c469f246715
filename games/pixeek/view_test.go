package pixeek_test

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/messages"
	"marquee/games/pixeek/rules"
	"marquee/games/scenery"
	"marquee/input"
	"marquee/internal/show"
)

func game(mode, difficulty string) games.Setup {
	return games.Setup{Mode: mode, Difficulty: difficulty, Seed: 7}
}

func TestAGameIsWonByReadingTheBarAndTouching(t *testing.T) {
	s := open(t, game("time", games.Easy), show.Options{Language: "mk"})
	for !s.Match.Over() {
		if len(s.pictures(whole, true)) == 0 {
			s.wait(second) // between boards
			continue
		}
		s.tap(s.picture(whole, true))
	}
	if status := s.Match.Rules.Status(); status.Outcome != games.Won || !strings.HasPrefix(s.Stage.Summary, "351 поени × ") {
		t.Errorf("it ended as %+v, with %q", status, s.Stage.Summary)
	}
}

func TestAGameIsWonByStickAndButtonAlone(t *testing.T) {
	s := open(t, game("normal", games.Easy), show.Options{})
	for !s.Match.Over() {
		s.wait(3 * second / 4)
		if len(s.pictures(whole, true)) > 0 {
			s.steerTo(0, whole, s.picture(whole, true))
			s.press(0, input.A)
		}
	}
	if status := s.Match.Rules.Status(); status.Outcome != games.Won || !strings.HasPrefix(s.Stage.Summary, "Time used: 0:") {
		t.Errorf("it ended as %+v, with %q", status, s.Stage.Summary)
	}
}

func TestTheStickReachesEveryCellOfEveryShape(t *testing.T) {
	for _, layout := range rules.Layouts() {
		for i := range 2 * len(panels) {
			mode, panel := [...]string{"timer", "fight"}[i%2], panels[i/2]
			setup := game(mode, games.Hard)
			setup.Options = map[string]string{"layout": layout}
			s := openAt(t, 0.2, setup, show.Options{})
			s.turnTo(panel)
			shape := s.Match.Rules.(*rules.Rules).Boards[0].Shape
			random, reached := games.NewRand(1, 1), map[int]bool{}
			var in games.Input
			for tries := 0; tries < 50000 && len(reached) < shape.Area(); tries++ {
				stick := input.Up << random.Below(4)
				s.Control(&input.Frame{Device: input.Buttons, Pads: [2]input.Pad{{Repeated: stick, Pressed: input.A}}}, &in)
				for _, move := range in.Moves {
					reached[int(move.A)*shape.Columns+int(move.B)] = true
				}
				in.Reset()
			}
			if len(reached) != shape.Area() {
				t.Errorf("%s, %s on %v: reached %d of %d cells", mode, layout, panel, len(reached), shape.Area())
			}
		}
	}
}

func TestAComboIsSeenHeardAndFelt(t *testing.T) {
	s := open(t, game("normal", games.Hard), show.Options{})
	var finds []played
	for _, badge := range []string{"×2", "×4", "×8", "×16", "×32", "×32"} {
		s.cues = nil
		s.tap(s.picture(whole, true))
		finds = append(finds, s.cues[0])
		if s.Stage.Bar.Badge != badge {
			t.Errorf("the badge is %q, want %q", s.Stage.Bar.Badge, badge)
		}
	}
	for i := 1; i < len(finds); i++ {
		if finds[i].semitones <= finds[i-1].semitones {
			t.Errorf("the pitch does not rise: %v", finds)
		}
	}
	s.cues = nil
	s.tap(s.picture(whole, false))
	if buzzes := [3]games.Buzz{finds[0].cue.Buzz, finds[5].cue.Buzz, s.cues[0].cue.Buzz}; buzzes != [3]games.Buzz{games.Tick, games.Thud, games.Stutter} {
		t.Errorf("a find, a hot find and a mistake buzz as %v", buzzes)
	}
}

func TestAWrongTouchNamesWhatWasTouched(t *testing.T) {
	s := open(t, game("normal", games.Easy), show.Options{})
	wrong := s.pictures(whole, false)[0]
	s.tap(wrong.Box.Centre())
	if _, named := s.says(wrong.Name); !named {
		t.Errorf("nothing says what the %s is", wrong.Name)
	}
}

func TestTheLastTenSecondsAreCountedAloud(t *testing.T) {
	s := open(t, game("time", games.Easy), show.Options{})
	s.wait(19 * second)
	if s.Stage.Bar.Urgent || len(s.cues) > 0 {
		t.Fatalf("with %d s left, urgent is %t and %d cues have played", s.Stage.Bar.Clock, s.Stage.Bar.Urgent, len(s.cues))
	}
	s.wait(10 * second)
	if !s.Stage.Bar.Urgent || len(s.cues) < 10 || s.cues[len(s.cues)-1].semitones <= s.cues[0].semitones {
		t.Errorf("with %d s left, urgent is %t and the cues were %v", s.Stage.Bar.Clock, s.Stage.Bar.Urgent, s.cues)
	}
}

func TestACountdownHidesTheBoardAndTheWords(t *testing.T) {
	s := open(t, game("normal", games.Easy), show.Options{})
	before := len(s.pictures(whole, false))
	s.StartCountdown()
	s.wait(1)
	if hidden := slices.ContainsFunc(s.look(), func(m display.Mark) bool { return m.Name == "word" }); hidden || len(s.pictures(whole, false)) > 0 {
		t.Error("a countdown gives free time to look")
	}
	s.wait(4 * second)
	if before == 0 || len(s.pictures(whole, false)) != before {
		t.Errorf("%d pictures came back, of %d", len(s.pictures(whole, false)), before)
	}
}

func TestTwoFingersAtOnceBothCountInAFight(t *testing.T) {
	s := open(t, game("fight", games.Normal), show.Options{})
	s.finger(input.PointerDown, 1, s.picture(left, true))
	s.finger(input.PointerDown, 2, s.picture(right, true))
	s.wait(1)
	if s.scores() != [2]int64{1, 1} {
		t.Errorf("the scores are %v", s.scores())
	}
}

func TestEachPadPlaysItsOwnHalfOfAFight(t *testing.T) {
	s := open(t, game("fight", games.Easy), show.Options{})
	s.steerTo(1, right, s.picture(right, true))
	s.press(1, input.A)
	if s.scores() != [2]int64{0, 1} {
		t.Errorf("after the second pad's find the scores are %v", s.scores())
	}
	s.steerTo(0, left, s.picture(left, true))
	s.press(0, input.A)
	if s.scores() != [2]int64{1, 1} {
		t.Errorf("after the first pad's find the scores are %v", s.scores())
	}
}

func TestADoubleTapIsNotTheOpponentsMistake(t *testing.T) {
	s := open(t, game("timer", games.Easy), show.Options{})
	timer := s.Match.Rules.(*rules.Rules)
	opponent, places := 1-timer.Turn, []display.Vec{s.picture(whole, true), s.picture(whole, false)}
	for finger, place := range places {
		s.finger(input.PointerDown, int64(finger), place)
		s.wait(6)
	}
	if timer.Turn != opponent || timer.Seconds(int(opponent)) != 60 {
		t.Errorf("seat %d is on turn, and the opponent has %d s", timer.Turn, timer.Seconds(int(opponent)))
	}
}

func TestWithTwoPadsOnlyTheOneOnTurnPicks(t *testing.T) {
	s := open(t, game("timer", games.Easy), show.Options{})
	turn := int(s.Match.Rules.Status().Turn)
	s.press(1, input.Up)
	s.steerTo(turn, whole, s.picture(whole, true))
	s.press(1-turn, input.A)
	if s.scores() != [2]int64{} {
		t.Fatalf("the waiting pad scored: %v", s.scores())
	}
	s.press(turn, input.A)
	if s.scores()[turn] != 1 {
		t.Errorf("the pad on turn did not score: %v", s.scores())
	}
}

func TestADragOnAnEndlessBoardPansAndNeverCounts(t *testing.T) {
	for name, path := range map[string][]display.Vec{
		"a long drag":          {{X: -40}, {X: -120, Y: -30}},
		"a short one":          {{X: 20}},
		"there and back again": {{X: 60}, {}},
	} {
		s := open(t, game("endless", games.Easy), show.Options{})
		from, before := s.picture(whole, true), s.pictures(whole, false)[0]
		s.finger(input.PointerDown, 1, from)
		moved := false
		for _, offset := range path {
			s.wait(2)
			s.finger(input.PointerMove, 1, from.Add(offset))
			s.wait(1)
			moved = moved || s.pictures(whole, false)[0] != before
		}
		s.finger(input.PointerUp, 1, from.Add(path[len(path)-1]))
		s.wait(2 * second)
		if !moved || len(s.cues) > 0 || s.scores()[0] != 0 {
			t.Errorf("%s: the board moved: %t; %d cues played, and the score is %d", name, moved, len(s.cues), s.scores()[0])
		}
	}
}

func TestATapOnAnEndlessBoardCountsUnlessItStopsAFling(t *testing.T) {
	s := open(t, game("endless", games.Easy), show.Options{})
	s.tap(s.picture(whole, true))
	if s.scores()[0] != 1 {
		t.Fatalf("after a tap the score is %d", s.scores()[0])
	}
	at := whole.Centre()
	s.finger(input.PointerDown, 1, at)
	for range 3 {
		at.X -= 20
		s.finger(input.PointerMove, 1, at)
		s.wait(1)
	}
	s.finger(input.PointerUp, 1, at)
	s.wait(2)
	s.cues = nil
	s.tap(at)
	if len(s.cues) > 0 {
		t.Error("stopping the board counted as a touch")
	}
}

func TestTheMostPicturesFitTheTextureOnA4KScreen(t *testing.T) {
	for mode, pictures := range map[string]int{"normal": 136 + 96 + 79, "endless": 24 * 12} {
		s := openAt(t, 3840/display.Width, game(mode, games.Hard), show.Options{})
		s.wait(second)
		var places []image.Rectangle
		s.canvas.Patches(func(patch display.Patch) {
			if patch.Page != display.PicturePage {
				return
			}
			if !patch.Bounds.In(image.Rect(0, 0, 2048, 2048)) || slices.ContainsFunc(places, patch.Bounds.Overlaps) {
				t.Fatalf("%s: a picture lies at %v", mode, patch.Bounds)
			}
			places = append(places, patch.Bounds)
		})
		if len(places) != pictures {
			t.Errorf("%s: %d pictures were painted in the first second, want %d", mode, len(places), pictures)
		}
	}
}

// BenchmarkHardBoard deals and paints the largest hard board, 17x8, until it is on the texture.
// Run it with -cpu 1.
func BenchmarkHardBoard(b *testing.B) {
	for _, width := range []float32{800, 1280, 1920} {
		b.Run(fmt.Sprint(width), func(b *testing.B) {
			for b.Loop() {
				s := openAt(b, width/display.Width, game("timer", games.Hard), show.Options{})
				for ; s.Stage.Busy; runtime.Gosched() {
					s.Rest()
					s.canvas.Patches(func(display.Patch) {})
				}
			}
		})
	}
}

func TestABoardAtRestDrawsTheSameFrameAgain(t *testing.T) {
	for _, mode := range []string{"normal", "timer", "fight"} {
		s := open(t, game(mode, games.Normal), show.Options{})
		s.wait(second) // the cards have turned over
		before := s.frame()
		s.wait(10)
		if slices.Equal(s.frame(), before) {
			t.Errorf("%s: the scenery stands still from the start", mode)
		}
		s.press(0, input.Left)
		s.wait(scenery.BreezeTicks - second/2) // just past a second of the clock, and well short of the next
		before = s.frame()
		s.wait(10)
		if !slices.Equal(s.frame(), before) {
			t.Errorf("%s: the picture moves while nothing happens", mode)
		}
	}
}

func TestTimeUpsHeadlineLeavesTheMissedPicturesInSight(t *testing.T) {
	for seed := range uint64(5) {
		s := open(t, games.Setup{Mode: "time", Difficulty: games.Normal, Seed: seed}, show.Options{})
		s.wait(30 * second)
		headline, shown := s.says("Time’s up!")
		hidden := slices.DeleteFunc(s.pictures(whole, true), func(m display.Mark) bool { return !m.Box.Overlaps(headline.Box) })
		if !shown || len(hidden) > 0 {
			t.Errorf("seed %d: the headline %+v hides %+v", seed, headline, hidden)
		}
	}
}

func TestTheFirstToFinishADuelIsToldToWait(t *testing.T) {
	for _, language := range messages.Languages() {
		s := open(t, game("fight", games.Easy), show.Options{Language: language.Tag})
		for range 5 {
			if _, early := s.says(s.Words.Text("waiting")); early {
				t.Fatal("a player with pictures to find is told to wait")
			}
			s.tap(s.picture(left, true))
		}
		if note, shown := s.says(s.Words.Text("waiting")); !shown || note.Overflows || !left.Contains(note.Box.Centre()) || len(s.Words.Missing()) > 0 {
			t.Errorf("%s: the note is %+v, and %q is missing", language.Tag, note, s.Words.Missing())
		}
	}
}

func TestAnEndlessBoardSaysAtFirstThatItCanBeDragged(t *testing.T) {
	s := open(t, game("endless", games.Easy), show.Options{})
	for _, want := range []bool{true, false} {
		s.wait(3 * second)
		if _, shown := s.says("Drag the board"); shown != want {
			t.Errorf("after %d s the tip shows: %t", s.Stage.Bar.Clock, shown)
		}
	}
}
