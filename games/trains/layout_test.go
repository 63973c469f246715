package trains

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/messages"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules"
	"marquee/internal/testenv"
)

func hintOn(table *gametest.Table) display.Rect {
	return table.Stage.Hint(table.Canvas, table.Stage.HintAt, "controls.touch", "controls.buttons")
}

func TestTheWholeRailwayShowsAndTheHintHidesNoControl(t *testing.T) {
	eachTable(t, "mk", func(t *testing.T, table *gametest.Table) {
		t.Helper()
		for _, mark := range table.Named("switch", "place", "mouth", "station", "arrival") {
			if !table.Stage.Field.Inset(12).Contains(mark.Box.Centre()) {
				t.Errorf("%+v is out of view", mark)
			}
			if mark.Name != "station" && hintOn(table).Overlaps(mark.Box.Inset(14)) {
				t.Errorf("at %v the hint hides %+v", hintOn(table), mark)
			}
		}
	})
}

func TestTheRailwayIsAsLargeAsFitsOnEveryShape(t *testing.T) {
	for width := float32(720); width < 3000; width += 37 {
		screen, _ := display.Shape(width, 1280)
		l := newLayout(games.Layout{Field: display.R(0, 120, screen.X, screen.Y-120)})
		box := l.onScreen.To
		shown := box.Intersect(l.land)
		if shown.W*shown.H < 0.999*box.W*box.H || box.W < l.Field.W-1 && box.H < l.Field.H-9 || l.onScreen.Zoom() < 0.75 {
			t.Errorf("on %v it lies at %v", screen, box)
		}
	}
}

func TestAChangeOfShapeInMidGameGivesThePictureOfThatShape(t *testing.T) {
	const number, ticks = 20, 700
	moving := setTable(t, number, display.NewCanvas(1), "en")
	moving.Canvas.Inspect()
	for range ticks {
		moving.Advance()
	}
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		steady := setTable(t, number, canvas, "en")
		for range ticks {
			steady.Advance()
		}
		steady.Redraw()
		moving.Canvas.Resize(canvas.Whole().Size())
		moving.Redraw()
		names := []string{"switch", "place", "mouth", "station", "engine", "hurry"}
		alike := func(a, b display.Mark) bool { return a.Box.Centre().Sub(b.Box.Centre()).Length() < 0.1 }
		got, want := moving.Named(names...), steady.Named(names...)
		if len(steady.Named("engine")) == 0 || !slices.EqualFunc(got, want, alike) {
			t.Errorf("it shows %+v, want %+v", got, want)
		}
	})
}

// watchCaptions follows a game for as long as its hint may show, and reports whether it said something.
func watchCaptions(t *testing.T, table *gametest.Table, id string) (said bool) {
	t.Helper()
	table.StartCountdown()
	for tick := range games.HintTicks - 2 {
		table.Advance()
		if tick%7 != 0 {
			continue
		}
		table.Redraw()
		faults := table.Collisions(hintOn(table), "sign", "bonus", "hurry", "warning")
		if len(faults) > 0 {
			t.Fatalf("in tick %d: %q", tick, faults)
		}
		said = said || table.Says(id)
	}
	return said
}

func TestAGameResumedAtAWinShowsItsBonusClearOfTheHintAndTheCountdown(t *testing.T) {
	won := func(r games.Rules) bool { return r.(*rules.Rules).Railway.State == railway.Won }
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		for _, setup := range []games.Setup{{Mode: rules.Arcade}, practice(3)} {
			if !watchCaptions(t, gametest.SetTable(t, Game, setup, canvas, "hu", won), "won.clean") {
				t.Errorf("%s shows no bonus", setup.Mode)
			}
		}
	})
}

func TestCaptionsNeverCoverEachOtherHoweverThePlayerFumbles(t *testing.T) {
	random, languages := games.NewRand(5, 5), messages.Languages()
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		for range testenv.Count(5, 100) {
			number, clock := 1+random.Below(20), random.Between(0, 600)
			table := gametest.SetTable(t, Game, practice(number), canvas, languages[random.Below(len(languages))].Tag, func(r games.Rules) bool {
				return r.(*rules.Rules).Railway.Clock >= clock
			})
			table.Bot = func(in *games.Input) {
				in.Held[0] = rules.Hurry
				if random.Chance(1, 8) {
					in.Add(games.Move{Kind: rules.Activate, A: int32(random.Below(len(railwayOn(table).Level.Nodes)))})
				}
			}
			watchCaptions(t, table, "title")
		}
	})
}

func TestSteadyPlayAllocatesNothingAndTakesFourDrawCallsAtMost(t *testing.T) {
	canvas := display.NewCanvas(1)
	canvas.Resize(display.V(1175, 881)) // with a horizon
	for table := setTable(t, 20, canvas, "en"); running(table); {
		table.Tick() // paints the glyphs and sprites
	}
	table := setTable(t, 20, canvas, "en")
	for range games.HintTicks {
		table.Tick()
	}
	allocations := testenv.Allocations(1, func() {
		for range 600 {
			table.Tick()
		}
	})
	calls, _ := canvas.Cost()
	if allocations > 0 || calls > 4 || !running(table) {
		t.Errorf("%v allocations in ten seconds, %d draw calls", allocations, calls)
	}
}

func TestThePosterKeepsToItsBox(t *testing.T) { gametest.KeepsToItsBox(t, Game.Poster) }
