package trax

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/display/audit"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/messages"
	"marquee/games/trax/board"
	"marquee/games/trax/rules"
	"marquee/input"
)

var panels = []display.Vec{{X: 720, Y: 1280}, {X: 768, Y: 1024}, {X: 1000, Y: 1000}, {X: 1024, Y: 768}, {X: 800, Y: 480}, {X: 2560, Y: 1080}}

// turnTo changes the screen in the middle of a game.
func (s *sitting) turnTo(panel display.Vec, leftHanded bool) {
	size, _ := display.Shape(panel.X, panel.Y)
	s.canvas.Resize(size)
	s.show.Stage.LeftHanded = leftHanded
	s.wait(1)
}

func TestOnEveryShapeNothingOverlapsAndTheBoardSuitsAFinger(t *testing.T) {
	for _, variant := range []string{"fixed", "unlimited"} {
		s := versus(t, variant, "")
		for width := float32(540); width <= 2400; width += 15 {
			s.turnTo(display.V(width, 1000), int(width)%2 == 1)
			l := layOut(s.show.Stage.Layout, variant != "fixed")
			parts := []display.Rect{l.table.Inset(-frameWidth), l.cards[0], l.cards[1], l.goal, l.advice, l.hints, l.tray, l.place, l.tools, l.zoom, l.Pause}
			for i, part := range parts {
				inner := part.Inset(0.1)
				if part.W > 0 && (slices.ContainsFunc(parts[:i], inner.Overlaps) || !l.Screen.Contains(inner.At(0, 0)) || !l.Screen.Contains(inner.At(1, 1))) {
					t.Errorf("on %v part %d lies at %v", l.Screen, i, part)
				}
			}
			side := min(l.table.W, l.table.H) / board.LineLength
			if side < audit.Cell {
				t.Errorf("on %v a cell is %.1f units", l.Screen, side)
			}
		}
	}
}

func TestEveryNoteFitsOnEveryShapeInEveryLanguage(t *testing.T) {
	const advice = "start wide cell place forced hint hinting stick ready only tools.left tools.right tools.down aside far"
	for _, language := range messages.Languages() {
		s := sitDown(t, start(t, rules.PracticeMode, games.Easy, "loop"), language.Tag)
		s.press(input.B)
		for width := float32(540); width <= 2400; width += 60 {
			s.turnTo(display.V(width, 1000), false)
			l := layOut(s.show.Stage.Layout, true)
			notes := map[string]display.Rect{"goal.any": l.goal, "goal.loop": l.goal}
			for id := range strings.FieldsSeq(advice) {
				notes["advice."+id] = l.advice
			}
			for id, box := range notes {
				if !s.canvas.Text(s.word(id), noteText(box), display.Style{Size: display.SmallestText, Wrap: true}) {
					t.Errorf("%s on %v: %s is too long", language.Tag, l.Screen, id)
				}
			}
		}
		missing := s.show.Words.Missing()
		if len(missing) > 0 {
			t.Errorf("%s lacks %q", language.Tag, missing)
		}
	}
}

// Each frame that a sitting draws is audited.
func TestEveryModeIsPlayedOnEveryPanelInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		for i, mode := range rules.Modes {
			match := start(t, mode.ID, games.Easy, [...]string{"fixed", "unlimited", "8x8"}[i])
			s := sitDown(t, match, language.Tag)
			for j, panel := range panels {
				s.turnTo(panel, j%2 == i%2)
				s.press(input.B)
				s.tap("tray", 2)
			}
			s.press(input.A)
			if s.board().Turns() == 0 {
				t.Errorf("%s in %s: no tile was laid", mode.ID, language.Tag)
			}
		}
	}
}

func TestAMoveBegunOnOneShapeIsFinishedOnAnother(t *testing.T) {
	s := versus(t, "8x8", "@0+")
	for i, panel := range panels {
		s.tapCell(i+1, 0)
		s.turnTo(panel, false)
		s.tapTile(s.board().At(image.Pt(0, 0)))
		s.tap("Place", 0)
		if s.board().At(image.Pt(i+1, 0)) == 0 {
			t.Fatalf("on %v no tile was laid", panel)
		}
	}
}

func TestTheStickLeavesTheBoardTowardsTheButtonsAndComesBack(t *testing.T) {
	for _, want := range []struct {
		panel       display.Vec
		leftHanded  bool
		there, back input.Button
		advice      string
	}{
		{display.V(1280, 720), false, input.Right, input.Left, "right edge"},
		{display.V(1280, 720), true, input.Left, input.Right, "left edge"},
		{display.V(1024, 768), true, input.Left, input.Right, "left edge"},
		{display.V(720, 1280), false, input.Down, input.Up, "bottom edge"},
	} {
		t.Run(fmt.Sprint(want.panel, want.leftHanded), func(t *testing.T) {
			s := versus(t, "8x8", `@0+ B1+`)
			s.turnTo(want.panel, want.leftHanded)
			s.press(slices.Repeat([]input.Button{want.back}, 4)...)
			if !slices.ContainsFunc(s.canvas.Marks(), func(m display.Mark) bool { return strings.Contains(m.Text, want.advice) }) {
				t.Errorf("nothing speaks of the %s", want.advice)
			}
			for pushes := 0; pushes < 4 && !s.shows("focus"); pushes++ {
				s.press(want.there)
			}
			x, y := want.there.Direction()
			way := s.see("focus", undoButton).Centre().Sub(s.table().Centre())
			if way.Dot(display.V(float32(x), float32(y))) < s.table().W/2 {
				t.Errorf("the buttons lie at %v from the table", way)
			}
			s.press(want.back, want.back, want.back)
			if s.shows("focus") {
				t.Error("the stick is still among the buttons")
			}
		})
	}
}

func (s *sitting) shows(name string) bool {
	return slices.ContainsFunc(s.canvas.Marks(), func(m display.Mark) bool { return m.Name == name })
}

func TestPlaceLiesUnderThePlayersHand(t *testing.T) {
	s := versus(t, "unlimited", "")
	for _, panel := range panels {
		for _, leftHanded := range []bool{false, true} {
			s.turnTo(panel, leftHanded)
			onLeft := s.see("Place", 0).Centre().X < s.canvas.Whole().W/2
			if onLeft != leftHanded {
				t.Errorf("on %v, left-handed is %t and Place on the left is %t", panel, leftHanded, onLeft)
			}
		}
	}
}

func TestATileIsHeardFromWhereItLands(t *testing.T) {
	s := versus(t, "fixed", "")
	s.turnTo(display.V(720, 1280), false)
	s.tapCell(3, 3)
	s.tap("Place", 0)
	for _, x := range []int{2, 4} {
		s.tapCell(x, 3)
		s.tap("Place", 0)
		want := s.see("cell", cellNumber(image.Pt(x, 3))).Centre().X/360 - 1
		if display.Abs(s.pan-want) > 0.01 {
			t.Errorf("column %d is heard from %.2f, want %.2f", x, s.pan, want)
		}
	}
}

func TestTheMusicFollowsTheOpponentTheClockAndForcedTiles(t *testing.T) {
	s := sitDown(t, start(t, rules.ComputerMode, games.Hard, "fixed"), "en")
	for _, step := range []struct {
		seconds int
		mood    games.Mood
	}{{45, games.Boss}, {7, games.Boss | games.Danger}, {5, games.Boss | games.Danger | games.LastLife}, {5, 0}} {
		s.wait(step.seconds * games.TicksPerSecond)
		if s.show.Stage.Mood != step.mood {
			t.Errorf("at tick %d the mood is %b, want %b", s.show.Match.Ticks, s.show.Stage.Mood, step.mood)
		}
	}
	for moves, want := range map[string]games.Mood{`@0+ A0\ A0\ A0+`: 0, `@0+ A0\ A0\ A0+ @1/`: games.Flow} {
		got := versus(t, "8x8", moves).show.Stage.Mood
		if got != want {
			t.Errorf("after %s the mood is %b, want %b", moves, got, want)
		}
	}
}

func TestTracksAndMarksAreDistinctWithEveryKindOfColourBlindness(t *testing.T) {
	plain := func(name string, colour display.Color) gametest.Look { return gametest.Look{Name: name, Color: colour} }
	for _, body := range []display.Color{bodyLight, bodyDark} {
		gametest.Distinct(t, plain("white", trackColours[board.White]), plain("red", trackColours[board.Red]), plain("a tile", body))
		gametest.Distinct(t, plain("the last turn's frame", lastTurnColour), plain("a tile", body))
	}
	for _, wood := range []display.Color{paleWood, deepWood} {
		for name, colour := range map[string]display.Color{"a tile": bodyLight, "a dot": spotColour, "the cursor's edge": night} {
			gametest.Distinct(t, plain("the board", wood), plain(name, colour))
		}
	}
	gametest.Distinct(t, plain("Place for a legal move", lampLight), plain("for another", buttonColour))
	gametest.Distinct(t, gametest.Look{Name: "a hint", Color: display.Green, Shape: hintIcon},
		gametest.Look{Name: "a fault", Color: alarmColour, Shape: display.CrossIcon}, gametest.Look{Name: "a forced tile", Color: display.Violet, Shape: dot})
}
