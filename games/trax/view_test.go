package trax

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"marquee/display"
	"marquee/display/audit"
	"marquee/games"
	"marquee/games/messages"
	"marquee/games/scenery"
	"marquee/games/trax/board"
	"marquee/games/trax/rules"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/show"
	"marquee/internal/testenv"
)

// sitting is a game on an 800x480 panel, and a player who knows only what it shows.
type sitting struct {
	t      *testing.T
	show   *show.Show
	canvas *display.Canvas
	queue  input.Queue
	in     games.Input
	cues   []*games.Cue
	pan    float32 // of the last one
}

func sitDown(t *testing.T, match *playback.Match, language string) *sitting {
	t.Helper()
	s := &sitting{t: t, canvas: display.NewCanvas(800.0 / display.Width)}
	s.canvas.Inspect()
	live, err := show.New(match, s.canvas, show.Options{
		Language: language, Names: [2]string{"ZOE", "KIM"},
		Play: func(cue *games.Cue, _ int, pan float32) { s.cues, s.pan = append(s.cues, cue), pan },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(live.Close)
	s.show = live
	s.wait(1)
	return s
}

func versus(t *testing.T, variant, moves string) *sitting {
	t.Helper()
	match := start(t, rules.VersusMode, games.Easy, variant)
	play(t, match, moves)
	return sitDown(t, match, "en")
}

func (s *sitting) wait(ticks int) {
	for range ticks {
		s.show.Settle()
		if !s.show.Ready() {
			s.show.Rest()
			continue
		}
		s.in.Reset()
		s.show.Control(s.queue.Next(), &s.in)
		s.show.Think(&s.in)
		s.show.Step(&s.in)
	}
	s.canvas.Begin(s.canvas.Scale())
	s.show.Draw(s.canvas, 1)
	s.canvas.Patches(func(display.Patch) {})
	faults := audit.Faults(s.canvas, audit.Options{World: true})
	if len(faults) > 0 {
		s.t.Fatalf("on %v: %q", s.canvas.Whole(), faults)
	}
}

func (s *sitting) table() display.Rect {
	return layOut(s.show.Stage.Layout, s.board().Variant().Span() > board.LineLength).table
}

func (s *sitting) find(name string, index int) (box display.Rect, found bool) {
	for _, mark := range s.canvas.Marks() {
		if mark.Name == name && mark.Index == index || mark.Text == name {
			return mark.Box, true
		}
	}
	return box, false
}

func (s *sitting) see(name string, index int) display.Rect {
	s.t.Helper()
	box, found := s.find(name, index)
	if !found {
		s.t.Fatalf("the screen shows no %q %d", name, index)
	}
	return box
}

func (s *sitting) word(id string) string { return s.show.Words.Text(id) }

func (s *sitting) finger(kind input.Kind, id int64, at display.Vec) {
	s.queue.Push(input.Event{Kind: kind, Source: id, At: input.Point(at)})
	s.wait(1)
}

func (s *sitting) drag(from, to display.Vec) {
	s.finger(input.PointerDown, 1, from)
	s.finger(input.PointerMove, 1, to)
	s.finger(input.PointerUp, 1, to)
	s.wait(60)
}

func (s *sitting) tap(name string, index int) {
	s.t.Helper()
	at := s.see(name, index).Centre()
	s.drag(at, at)
}

func (s *sitting) tapCell(x, y int)     { s.t.Helper(); s.tap("cell", cellNumber(image.Pt(x, y))) }
func (s *sitting) tapTile(t board.Tile) { s.t.Helper(); s.tap("tray", slices.Index(board.Tiles[:], t)) }

func (s *sitting) press(buttons ...input.Button) {
	for _, button := range buttons {
		s.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: button})
		s.queue.Push(input.Event{Kind: input.ButtonUp, Device: input.Buttons, Button: button})
		s.wait(30)
	}
}

func (s *sitting) board() *board.Board { return boardOf(s.show.Match) }

func TestCellAndTileArePickedInEitherOrderOrDragged(t *testing.T) {
	s := versus(t, "fixed", "")
	s.tapCell(3, 3)
	s.tapTile(board.TopRight)
	s.tap("Place", 0)
	s.see("turn", 1)
	s.tapTile(board.Horizontal)
	s.tapCell(4, 3)
	s.tap("Place", 0)
	s.drag(s.see("tray", 1).Centre(), s.see("cell", cellNumber(image.Pt(5, 3))).Centre())
	s.tap("Place", 0)
	for x, want := range map[int]board.Tile{3: board.TopRight, 4: board.Horizontal, 5: board.Horizontal} {
		if got := s.board().At(image.Pt(x, 3)); got != want {
			t.Errorf("column %d holds tile %d, want %d", x, got, want)
		}
	}
}

func TestThePreviewNumbersForcedTilesAndTheyFallInTurn(t *testing.T) {
	s := versus(t, "8x8", `@0+ A0\ A0\ A0+`)
	move := s.board().Resolve(board.Notation{Column: 0, Row: 1, Shape: '/'})
	s.tapCell(move.X, move.Y)
	s.tapTile(move.Tile)
	for i, number := range []string{"1", "2", "3"} {
		if !s.see("cell", cellNumber(move.Add(image.Pt(0, i+1)))).Contains(s.see(number, 0).Centre()) {
			t.Errorf("forced tile %s is shown in the wrong cell", number)
		}
	}
	s.cues = nil
	s.tap("Place", 0)
	s.wait(30)
	if want := []*games.Cue{&landCue, &forcedCue, &forcedCue, &forcedCue}; !slices.Equal(s.cues, want) {
		t.Errorf("heard %v, want %v", s.cues, want)
	}
}

func TestRefusalsShowTheirReasonOnTheBoardInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		match := start(t, rules.VersusMode, games.Easy, "8x8")
		play(t, match, `@0/ @1+ C1+ @1/ A0\ D1/ D0+ A1\`)
		s := sitDown(t, match, language.Tag)
		forbidden, tiles := s.board().Resolve(board.Notation{Column: 3, Row: 1, Shape: '\\'}), s.board().TileCount()
		refused := func(id string) {
			t.Helper()
			if !s.table().Overlaps(s.see(s.word(id), 0)) || s.board().TileCount() != tiles || !slices.Contains(s.cues, &refusalCue) {
				t.Errorf("%s: %s was not refused on the board", language.Tag, id)
			}
			s.cues = nil
		}
		s.tapCell(0, 0)
		refused("refusal.taken")
		s.tapCell(2, 1)
		refused("refusal.detached")
		s.tapCell(forbidden.X, forbidden.Y)
		s.tapTile(forbidden.Tile)
		s.tap(s.word("button.place"), 0)
		refused("refusal.overfull")
		s.tapTile(forbidden.Tile ^ 0b1111)
		s.tap(s.word("button.place"), 0)
		refused("refusal.mismatch")
	}
}

func TestTheHintFindsTheWinAndTheResultNamesTheWinner(t *testing.T) {
	s := versus(t, "8x8", `@0/ @1\`)
	s.tap("Hint", 0)
	s.tap("Place", 0)
	s.wait(lightTicks)
	s.see("ZOE wins", 0)
	s.see("The loop is closed", 0)
	if s.show.Finished() {
		t.Error("the results came before the winner could be read")
	}
}

func TestUndoAndHintAreReachedByStickButNotOfferedWhenRanked(t *testing.T) {
	s := versus(t, "8x8", `@0+ B1+`)
	s.press(input.Right, input.Right)
	s.see("focus", undoButton)
	s.press(input.A)
	if s.board().Turns() != 1 {
		t.Errorf("%d turns are left", s.board().Turns())
	}
	ranked := sitDown(t, start(t, rules.ComputerMode, games.Easy, "fixed"), "en")
	for _, label := range []string{"Undo", "Hint"} {
		if _, shown := ranked.find(label, 0); shown {
			t.Errorf("a ranked game offers %s", label)
		}
	}
}

func TestAGameWiderThanTheScreenKeepsFingerSizedCellsWithinReach(t *testing.T) {
	const width = 24
	s := versus(t, "loop", "@0+"+strings.Repeat(" @1+", width-1))
	farEnd, nearEnd := cellNumber(image.Pt(1, 0)), cellNumber(image.Pt(-width, 0))
	table := s.table()
	fingerSized := func(cell int) {
		t.Helper()
		if box := s.see("cell", cell); box.W < fingerCell-0.01 || !table.Contains(box.Centre()) {
			t.Fatalf("cell %d shows at %v", cell, box)
		}
	}
	fingerSized(nearEnd)
	s.drag(table.At(0.95, 0.2), table.At(0.05, 0.2))
	s.drag(table.At(0.95, 0.2), table.At(0.05, 0.2))
	fingerSized(farEnd)

	s.tap("See all", 0)
	s.see("far cell", farEnd)
	s.tap("far cell", nearEnd)
	fingerSized(nearEnd)
	s.see("cursor", nearEnd)

	s.finger(input.PointerDown, 1, table.At(0.1, 0.5))
	s.finger(input.PointerDown, 2, table.At(0.9, 0.5))
	s.finger(input.PointerMove, 2, table.At(0.3, 0.5))
	s.finger(input.PointerUp, 2, table.At(0.3, 0.5))
	s.finger(input.PointerUp, 1, table.At(0.1, 0.5))
	s.see("far cell", farEnd)
	s.see("cursor", nearEnd)

	s.tap("Zoom in", 0)
	s.press(slices.Repeat([]input.Button{input.Right}, width+1)...)
	fingerSized(farEnd)
	s.press(input.A)
	if s.board().Bounds().Dx() != width+1 {
		t.Errorf("the tiles span %v", s.board().Bounds())
	}
}

func TestHelpPicturesShowWhatTheirPagesSay(t *testing.T) {
	if l := loopDiagram().lighting; !l.isLoop || l.colour != board.White {
		t.Errorf("the loop is %+v", l)
	}
	if l := lineDiagram().lighting; l.isLoop || len(l.track) < board.LineLength {
		t.Errorf("the line is %+v", l)
	}
	if d := forcedDiagram(); len(d.tiles)-d.lastTurn < 3 {
		t.Error("the forced tiles make no chain")
	}
	if fault := forbiddenDiagram().refusal.Fault; fault != board.Overfull {
		t.Errorf("the forbidden move's fault is %q", fault)
	}
}

func TestChoosingAMoveDoesNotAllocate(t *testing.T) {
	s := versus(t, "unlimited", `@0+ A0\ A0\ A0+`)
	canvas, turn := display.NewCanvas(1), 0
	frame := func() {
		turn++
		button := [...]input.Button{input.Left, input.B, input.Down, input.Right, input.Up}[turn%5]
		s.cues = s.cues[:0]
		s.queue.Push(input.Event{Kind: input.ButtonDown, Device: input.Buttons, Button: button})
		s.queue.Push(input.Event{Kind: input.ButtonUp, Device: input.Buttons, Button: button})
		s.show.Control(s.queue.Next(), &s.in)
		s.show.Step(&s.in)
		canvas.Begin(1)
		s.show.Draw(canvas, 1)
		canvas.Patches(func(display.Patch) {})
	}
	for range 20 {
		frame()
	}
	if allocations := testenv.Allocations(50, frame); allocations != 0 {
		t.Errorf("%v allocations in 50 frames", allocations)
	}
}

// BenchmarkFrameWhileHardThinks measures the frames between a move and hard's answer, at 60 a second: step and draw list.
func BenchmarkFrameWhileHardThinks(b *testing.B) {
	var times []time.Duration
	canvas := display.NewCanvas(1)
	for b.Loop() {
		match := start(b, rules.ComputerMode, games.Hard, "unlimited")
		play(b, match, `@0+ B1+ A0+ C2/ A3+ D2+ A0+ C2/ @2/`)
		live, err := show.New(match, canvas, show.Options{})
		if err != nil {
			b.Fatal(err)
		}
		var in games.Input
		for boardOf(match).Mover() == rules.ComputerColour {
			thinking, started := match.Search() != nil, time.Now()
			in.Reset()
			live.Think(&in)
			live.Step(&in)
			canvas.Begin(1)
			live.Draw(canvas, 1)
			canvas.Patches(func(display.Patch) {})
			if thinking {
				times = append(times, time.Since(started))
				time.Sleep(time.Second / games.TicksPerSecond)
			}
		}
		live.Close()
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

func TestTheTableRestsBetweenTheClocksSecondsWhileAPlayerThinks(t *testing.T) {
	s := sitDown(t, start(t, rules.ComputerMode, games.Easy, "fixed"), "en")
	atFirst := slices.Clone(s.canvas.Batch(display.Back).Vertices[:1000])
	s.wait(10)
	if slices.Equal(s.canvas.Batch(display.Back).Vertices[:1000], atFirst) {
		t.Error("the garden stands still from the start")
	}
	s.wait(scenery.BreezeTicks)
	s.press(input.Left, input.B)
	before := slices.Clone(s.canvas.Batch(display.Back).Vertices)
	s.wait(10)
	if !slices.Equal(s.canvas.Batch(display.Back).Vertices, before) {
		t.Error("the picture moves while nothing happens")
	}
}

func TestTheAdviceFollowsTheStick(t *testing.T) {
	s := versus(t, "unlimited", "")
	s.press(input.B)
	s.see(s.word("advice.only"), 0)
	s.press(input.A)
	s.see(s.word("advice.tools.right"), 0)
	s.press(input.Right, input.Right, input.Right)
	s.see(s.word("advice.aside"), 0)
}
