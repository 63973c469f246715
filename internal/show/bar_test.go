package show_test

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/display/audit"
	"marquee/games"
	"marquee/games/rush/rushtest"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/testenv/must"
)

// standing is rules that only have a status.
type standing struct {
	games.Rules
	status games.Status
}

func (s standing) Status() games.Status { return s.status }

// drawBar returns a canvas that holds the top bar alone.
func drawBar(t *testing.T, size display.Vec, lives int32, bar games.Bar) *display.Canvas {
	t.Helper()
	canvas := display.NewCanvas(0.5)
	canvas.Inspect()
	canvas.Resize(size)
	game := *rushtest.Game
	game.View = func(_ games.Rules, stage *games.Stage) games.View {
		stage.Bar = bar
		return blank{}
	}
	match := must.Get(playback.Start(&game, run.Header{ID: run.NewID(), Game: game.ID}))
	match.Rules = standing{match.Rules, games.Status{Scores: [2]int64{12_345_678}, Lives: lives}}
	shown := must.Get(show.New(match, canvas, show.Options{Language: "mk", Best: 23_456_789}))
	defer shown.Close()
	canvas.Begin(0.5)
	shown.Draw(canvas, 1)
	return canvas
}

type blank struct{ games.View }

func (blank) Update([]games.Event)          {}
func (blank) Draw(*display.Canvas, float32) {}

func TestAFullTopBarKeepsItsPartsApartOnAnyShape(t *testing.T) {
	for _, size := range []display.Vec{{X: 720, Y: 1280}, {X: 1099, Y: 974}, {X: 1100, Y: 973}, {X: 1280, Y: 720}, {X: 1707, Y: 720}} {
		for lives := range int32(12) {
			for _, health := range []float32{0, 0.2} {
				canvas := drawBar(t, size, lives, games.Bar{Title: "Stage 12 · The Foundry", Badge: "×12", Health: health})
				marks := canvas.Marks()
				for i, mark := range marks {
					if slices.ContainsFunc(marks[:i], func(other display.Mark) bool { return other.Seen.Overlaps(mark.Seen) }) {
						t.Errorf("%v with %d lives: %+v overlaps another part", size, lives, mark)
					}
				}
				if faults := audit.Faults(canvas, audit.Options{}); len(faults) > 0 {
					t.Errorf("%v with %d lives: %q", size, lives, faults)
				}
			}
		}
	}
}

func TestHealthCanBeReadWithoutItsColour(t *testing.T) {
	for health, want := range map[float32]int{1: 10, 0.5: 5, 0.3: 3, 0.01: 1} {
		pips, alarm := 0, false
		for _, mark := range drawBar(t, display.Whole.Size(), 0, games.Bar{Health: health}).Marks() {
			if mark.Name == "health" {
				pips++
			}
			alarm = alarm || mark.Text == "!"
		}
		if pips != want || alarm != (want <= 3) {
			t.Errorf("a health of %v has %d pips, and an alarm: %v", health, pips, alarm)
		}
	}
}
