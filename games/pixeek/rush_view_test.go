package pixeek

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/display/audit"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/messages"
	"marquee/games/pixeek/pictures"
	"marquee/games/pixeek/pixeektest"
	"marquee/games/pixeek/rules"
	"marquee/games/pixeek/rules/hunt"
	"marquee/input"
	"marquee/internal/testenv"
)

// rushTable is a Rush on a canvas, which an expert has played until a round opened.
type rushTable struct {
	*gametest.Table
	game *hunt.Game
}

func sitAtRound(t *testing.T, canvas *display.Canvas, language string, round int32) rushTable {
	t.Helper()
	table := gametest.SetTable(t, Game, fromTheStart, canvas, language, func(played games.Rules) bool {
		game := played.(*rules.Rush).Game
		return game.Round.Number == round && game.Phase == hunt.Seeking
	})
	table.Settle()
	return rushTable{table, table.Match.Rules.(*rules.Rush).Game}
}

// sitIdle is sitAtRound for a test that plays by itself.
func sitIdle(t *testing.T, round int32) rushTable {
	t.Helper()
	canvas := display.NewCanvas(0.25)
	canvas.Inspect()
	table := sitAtRound(t, canvas, "en", round)
	table.Bot = func(*games.Input) {}
	table.wait(second / 2)
	return table
}

func (r rushTable) wait(ticks int) {
	for range ticks {
		r.Advance()
	}
	r.Redraw()
}

func (r rushTable) control(frame input.Frame) {
	var in games.Input
	r.Control(&frame, &in)
	r.Step(&in)
	r.Redraw()
}

func (r rushTable) tap(at display.Vec) {
	r.control(input.Frame{Pointers: []input.Pointer{{Start: input.Point(at), Pressed: true}}})
}

func TestARushHasNoFaultOfLayoutOnAnyShapeInAnyLanguage(t *testing.T) {
	screens := []display.Vec{{X: 1280, Y: 720}, {X: 720, Y: 1280}, {X: 1024, Y: 768}, {X: 800, Y: 480}, {X: 2560, Y: 1080}, {X: 768, Y: 1024}, {X: 960, Y: 1100}}
	for _, language := range messages.Languages() {
		canvas := display.NewCanvas(0.2)
		canvas.Inspect()
		r := sitAtRound(t, canvas, language.Tag, 0)
		r.Stage.Best = 1234567
		for look := 0; !r.Match.Down(); look++ {
			screen := screens[look%len(screens)]
			size, _ := display.Shape(screen.X, screen.Y)
			canvas.Resize(size)
			r.Settle()
			r.wait(47)
			faults := audit.Faults(canvas, audit.Options{World: true})
			if len(faults) > 0 {
				t.Fatalf("%s at %v, tick %d: %q", language.Tag, screen, r.game.Ticks, faults)
			}
		}
		missing := r.Words.Missing()
		if len(missing) > 0 || r.game.Round.Stage() < hunt.Places-1 {
			t.Errorf("up to round %d, %s lacks %q", r.game.Round.Number, language.Tag, missing)
		}
	}
}

func TestEveryWordFitsItsCardOnEveryShape(t *testing.T) {
	game := hunt.New(games.Setup{})
	game.Round.Deal(1, "", 6, 0)
	gametest.EachShape(t, func(t *testing.T, c *display.Canvas) {
		card := blindView(game, c.Whole().Size()).cardBox(0)
		for _, language := range pictures.Languages {
			c.Begin(0.1)
			for id := range pictures.ID(pictures.Count) {
				if !drawWord(c, id.Word(language), card) {
					t.Errorf("%q does not fit %v", id.Word(language), card)
				}
			}
		}
	})
}

// One batch of stickers is finished in each tick of a title.
func TestTheNextRoundIsPaintedDuringThisOneAndSteadyPlayAllocatesNothing(t *testing.T) {
	canvas := display.NewCanvas(0.25)
	tables := [2]rushTable{sitAtRound(t, canvas, "en", 1), sitAtRound(t, canvas, "en", 1)}
	tick := func(r rushTable, draws bool) {
		r.Advance()
		if r.Stage.Busy {
			t.Fatalf("round %d had to wait for its pictures", r.game.Round.Number)
		}
		if draws {
			r.Redraw()
		}
	}
	for range second / 2 { // as the first title would have let them
		for _, r := range tables {
			tick(r, false)
			r.Settle()
		}
	}
	for range 5 * hunt.RoundsInStage {
		turn := 0
		allocations := testenv.Allocations(1, func() { // the same round twice; the first paints its glyphs, and is not counted
			r := tables[turn]
			for r.game.Phase != hunt.Cheering || r.game.Turn < len(r.game.Round.Puzzles())-1 || r.game.PhaseTicks < second/2 {
				tick(r, r.game.Ticks%8 == 0)
			}
			turn++
		})
		calls, _ := canvas.Cost()
		if allocations > 0 || calls > 4 {
			t.Errorf("round %d has %v allocations and %d draw calls", tables[0].game.Round.Number, allocations, calls)
		}
		for _, r := range tables {
			for r.game.Phase != hunt.Seeking {
				tick(r, false)
				r.Settle()
			}
		}
	}
}

func TestTheStickersOfAnyTwoRoundsFitThePicturePage(t *testing.T) {
	var now, next hunt.Round
	most := 0
	for i := range testenv.Count(100, 5000) {
		twist, number := hunt.Twists[i%len(hunt.Twists)], int32(24+i%47)
		now.Deal(uint64(i), twist, number, 0)
		next.Deal(uint64(i), twist, number+1, 0)
		most = max(most, len(appendPictures(appendPictures(nil, &now), &next)))
	}
	t.Logf("they need at most %d places", most)
	if most > stickersInARow*stickersInARow*4/5 {
		t.Error("that leaves too few to spare")
	}
}

func TestACountdownHidesTheThingsAndTheCardsOfARush(t *testing.T) {
	r := sitIdle(t, 0)
	before := len(r.Named("thing", "ask"))
	r.Rest()
	r.Redraw()
	during := len(r.Named("thing", "ask"))
	if before == 0 || during > 0 {
		t.Errorf("%d show in play and %d during a countdown", before, during)
	}
}

func TestAFirstPlayerWhoFindsNothingIsLedToTheFirstCardsThing(t *testing.T) {
	r := sitIdle(t, 0)
	early := r.Named("pointed")
	r.wait(3 * second)
	r.tap(r.Named("pointed")[0].Box.Centre())
	if len(early) > 0 || r.game.Score == 0 || r.game.Hints != hunt.Hints || len(r.Named("pointed")) > 0 {
		t.Errorf("it pointed at once: %t; there are %d points and %d hints", len(early) > 0, r.game.Score, r.game.Hints)
	}
}

func TestTheOwlPointsAnAnswerOutAndTheEndingAllThatWereLeft(t *testing.T) {
	r := sitIdle(t, 6)
	r.tap(r.Named("hint")[0].Box.Centre())
	pointed := r.Named("pointed")
	if len(pointed) != 1 || r.game.Puzzle().Things()[pointed[0].Index].Role != hunt.Answer {
		t.Fatalf("the hint points at %+v", pointed)
	}
	r.wait(int(r.game.TicksLeft()) + second)
	pointed = r.Named("pointed")
	if len(pointed) != r.game.Puzzle().Left() || !r.Says("time.up") {
		t.Errorf("the ending points at %d of %d", len(pointed), r.game.Puzzle().Left())
	}
}

func TestADoubleTapOnAFindIsNoMistake(t *testing.T) {
	r := sitIdle(t, 9)
	for range 3 {
		at, before := pixeektest.Answers(r.Canvas.Marks())[0].Box.Centre(), r.game.Multiplier
		r.tap(at)
		r.wait(8)
		r.tap(at)
		if r.game.Dazed > 0 || r.game.Multiplier < before {
			t.Fatalf("it left ×%d of ×%d", r.game.Multiplier, before)
		}
		r.wait(second)
	}
}

func TestPushesAloneReachEveryThingThatIsAskedFor(t *testing.T) {
	pushes := []input.Button{
		input.Up, input.Down, input.Left, input.Right, input.Up | input.Left, input.Up | input.Right, input.Down | input.Left, input.Down | input.Right,
	}
	for i := range testenv.Count(80, 4000) {
		game := hunt.New(games.Setup{})
		game.Round.Deal(uint64(i), "", int32(i%40), 0)
		v := blindView(game, [...]display.Vec{{X: 1280, Y: 720}, {X: 720, Y: 1280}}[i/40%2])
		reached := []int{v.nearestThing()}
		for next := 0; next < len(reached); next++ {
			for _, push := range pushes {
				to := v.nextThing(reached[next], push)
				if to != hunt.Nothing && !slices.Contains(reached, to) {
					reached = append(reached, to)
				}
			}
		}
		for _, index := range game.Puzzle().Asks() {
			if !slices.Contains(reached, reachable(v, int(index))) {
				t.Errorf("seed %d: thing %d is out of reach", i, index)
			}
		}
	}
}

func TestTheMusicOfARushFollowsThePlaceTheChaseAndTheClock(t *testing.T) {
	r := sitIdle(t, 5)
	if r.Stage.Tune != &lagoon || r.Stage.Mood&(games.Boss|games.LastLife) != games.Boss {
		t.Errorf("the reef's chase has the mood %b", r.Stage.Mood)
	}
	r.wait(int(r.game.TicksLeft()) - second)
	if r.Stage.Mood != games.Boss|games.Danger|games.LastLife {
		t.Errorf("its last second has the mood %b", r.Stage.Mood)
	}
}
