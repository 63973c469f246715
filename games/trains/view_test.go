package trains

import (
	"image"
	"slices"
	"strconv"
	"testing"
	"time"

	"marquee/display"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/messages"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
)

func practice(number int) games.Setup {
	return games.Setup{Mode: rules.Practice, Difficulty: games.Hard, Options: map[string]string{rules.LevelOption: strconv.Itoa(number)}}
}

func setTable(tb testing.TB, number int, canvas *display.Canvas, language string) *gametest.Table {
	tb.Helper()
	return gametest.SetTable(tb, Game, practice(number), canvas, language, nil)
}

func railwayOn(table *gametest.Table) *railway.Railway {
	return table.Match.Rules.(*rules.Rules).Railway
}

func running(table *gametest.Table) bool { return railwayOn(table).State == railway.Running }

// eachTable runs a test on every level at every shape.
func eachTable(t *testing.T, language string, test func(*testing.T, *gametest.Table)) {
	t.Helper()
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		for number := 1; number <= level.Count; number++ {
			t.Run(strconv.Itoa(number), func(t *testing.T) {
				table := setTable(t, number, canvas, language)
				table.Tick()
				test(t, table)
			})
		}
	})
}

func TestEveryControlIsAFingerSizedTargetOfItsOwnForEitherHand(t *testing.T) {
	eachTable(t, "en", func(t *testing.T, table *gametest.Table) {
		t.Helper()
		for _, table.Stage.LeftHanded = range []bool{false, true} {
			table.Tick()
			button := table.Named("hurry")[0].Box
			if button.Centre().X < table.Stage.Screen.W/2 != table.Stage.LeftHanded {
				t.Errorf("left-handed %t: the hurry button is at %v", table.Stage.LeftHanded, button)
			}
			targets := table.Named("switch", "place", "mouth", "hurry")
			for i, target := range targets {
				touchTarget(t, table, target)
				j := slices.IndexFunc(targets[:i], func(other display.Mark) bool { return target.Box.Overlaps(other.Box) })
				if j >= 0 {
					t.Errorf("%+v overlaps %+v", target, targets[j])
				}
			}
		}
	})
}

func touchTarget(t *testing.T, table *gametest.Table, target display.Mark) {
	t.Helper()
	box := target.Box.Intersect(table.Stage.Field)
	if min(box.W, box.H) < display.Finger {
		t.Errorf("%s %d has only %v", target.Name, target.Index, box)
	}
	for corner := range 4 {
		at := input.Point(box.Inset(3).At(float32(corner%2), float32(corner/2)))
		var in games.Input
		table.Control(&input.Frame{Pointers: []input.Pointer{{Start: at, At: at, Pressed: true}}}, &in)
		hurries := in.Held[0] == rules.Hurry
		if hurries != (target.Name == "hurry") || !hurries && (len(in.Moves) != 1 || int(in.Moves[0].A) != target.Index) {
			t.Errorf("a touch on corner %d of %s %d gave %+v", corner, target.Name, target.Index, in)
		}
	}
}

func TestAFourWayStickReachesEveryControlFromEveryOtherInFivePushes(t *testing.T) {
	eachTable(t, "en", func(t *testing.T, table *gametest.Table) {
		t.Helper()
		targets := table.Named("switch", "place", "mouth")
		for start := range targets {
			pushes := map[int]int{start: 0}
			for open := []int{start}; len(open) > 0; open = open[1:] {
				for _, push := range []input.Button{input.Up, input.Down, input.Left, input.Right} {
					next := display.Toward(targets[open[0]].Box, push, len(targets), func(i int) (display.Rect, bool) { return targets[i].Box, true })
					if _, seen := pushes[next]; next >= 0 && !seen && pushes[open[0]] < 5 {
						pushes[next], open = pushes[open[0]]+1, append(open, next)
					}
				}
			}
			if len(pushes) != len(targets) {
				t.Errorf("from node %d the stick reaches %d of %d controls", targets[start].Index, len(pushes), len(targets))
			}
		}
	})
}

func TestEveryLevelsNameAndTipFitInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		eachTable(t, language.Tag, func(t *testing.T, table *gametest.Table) {
			t.Helper()
			faults := table.Collisions(display.Rect{}, "sign", "hurry")
			if len(faults) > 0 {
				t.Errorf("%s: %q", language.Tag, faults)
			}
			tip, has := tips[table.Match.Rules.(*rules.Rules).Number]
			if has && !table.Says(tip) {
				t.Errorf("%s: there is no room for the tip", language.Tag)
			}
			if missing := table.Words.Missing(); len(missing) > 0 {
				t.Errorf("%s lacks %q", language.Tag, missing)
			}
		})
	}
}

func TestColoursDifferInShapeOnASmallPanel(t *testing.T) {
	const side = 16 // pixels, as on a wagon at 800x480
	var shapes [len(looks)]*image.NRGBA
	for colour, look := range looks {
		shapes[colour] = image.NewNRGBA(image.Rect(0, 0, side, side))
		look.symbol.Paint(shapes[colour])
		for other, shape := range shapes[:colour] {
			differing := 0
			for alpha := 3; alpha < len(shape.Pix); alpha += 4 {
				if shape.Pix[alpha] > 127 != (shapes[colour].Pix[alpha] > 127) {
					differing++
				}
			}
			if differing < side {
				t.Errorf("%s and %s differ in %d pixels", level.Colour(colour), level.Colour(other), differing)
			}
		}
	}
}

func TestEachIllustrationShowsItsPointAndStartsAgain(t *testing.T) {
	canvas, box := display.NewCanvas(0.5), display.R(0, 0, 400, 300)
	for id, picture := range dioramas {
		want := railway.Won
		if id == "crashes" {
			want = railway.Failed
		}
		end := float32(picture.seconds)
		picture.draw(canvas, box, end-1)
		if picture.scene.railway.State != want {
			t.Errorf("%s is in state %d a second before its end", id, picture.scene.railway.State)
		}
		picture.draw(canvas, box, end+0.5)
		if picture.scene.railway.State != railway.Running {
			t.Errorf("%s does not start again", id)
		}
	}
}

// BenchmarkBusiestLevel times every frame of the last level on hard, from its first train to its win.
// A first game has painted the glyphs and sprites.
func BenchmarkBusiestLevel(b *testing.B) {
	canvas := display.NewCanvas(1)
	for table := setTable(b, level.Count, canvas, "en"); running(table); {
		table.Tick()
	}
	var times []time.Duration
	drawCalls, triangles := 0, 0
	var table *gametest.Table
	b.ReportAllocs()
	for b.Loop() {
		if table == nil || !running(table) {
			b.StopTimer()
			table = setTable(b, level.Count, canvas, "en")
			times = slices.Grow(times, 5000)
			for range rules.Notice {
				table.Tick()
			}
			b.StartTimer()
		}
		started := time.Now()
		table.Tick()
		times = append(times, time.Since(started))
		calls, drawn := canvas.Cost()
		drawCalls, triangles = max(drawCalls, calls), max(triangles, drawn)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(drawCalls), "draw-calls")
	b.ReportMetric(float64(triangles), "triangles")
}

// BenchmarkBusiestReplay reports how many times faster than real time the last level replays on hard.
func BenchmarkBusiestReplay(b *testing.B) {
	match := setTable(b, level.Count, display.NewCanvas(1), "en").Match
	match.Header.ID = run.NewID()
	file, err := match.Simulate(b.Context(), match.Bots(games.Expert))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		recorded, err := run.Decode(file)
		if err == nil {
			_, err = playback.Replay(b.Context(), Game, recorded)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*match.Ticks)/games.TicksPerSecond/b.Elapsed().Seconds(), "x-real-time")
}

func TestACrashBringsTheTipBack(t *testing.T) {
	table := setTable(t, 4, display.NewCanvas(1), "en")
	table.Canvas.Inspect()
	shown := func() bool { return table.Says("tip.ends") }
	for range tipTicks + 1 {
		table.Tick()
	}
	if shown() {
		t.Fatal("the tip outstays its time")
	}
	table.Step(&games.Input{Moves: []games.Move{{Kind: rules.Explode}}})
	if running(table) {
		t.Fatal("the wreck is not left on show")
	}
	for !running(table) {
		table.Tick()
	}
	if !shown() {
		t.Errorf("the second attempt shows %+v", table.Named(""))
	}
}

func TestTheResultsNameTheLevelReached(t *testing.T) {
	replay, err := show.NewDemo(Game, games.Setup{}, display.NewCanvas(1), show.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer replay.Close()
	for !replay.Match.Over() {
		replay.Step(&games.Input{Held: [2]uint8{rules.Hurry}})
	}
	if want := "You reached level 1 · First stop"; replay.Stage.Summary != want {
		t.Errorf("the summary is %q, want %q", replay.Stage.Summary, want)
	}
}
