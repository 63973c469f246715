package trains

import (
	"slices"
	"testing"
	"time"

	"marquee/display"
	"marquee/display/audit"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/messages"
	"marquee/games/trains/level"
	"marquee/games/trains/rules"
	"marquee/games/trains/rules/network"
	"marquee/games/trains/rules/shift"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv"
)

func TestRushClearsTheBar(t *testing.T) { gametest.RushBar(t, Game) }

func rushSetup(seed uint64) games.Setup {
	return games.Setup{Mode: games.RushID, Difficulty: games.Easy, Seed: seed}
}

func shiftOf(r games.Rules) *shift.Game { return r.(*rules.Rush).Game }

// atItsFullest plays a shift, with lives to spare, up to the last season of one of its railways.
func atItsFullest(tb testing.TB, seed uint64, railway int32, canvas *display.Canvas) *gametest.Table {
	tb.Helper()
	return gametest.SetTable(tb, Game, rushSetup(seed), canvas, "en", func(r games.Rules) bool {
		g := shiftOf(r)
		g.Lives = shift.MostLives
		return g.Railway == railway && g.Season == shift.Seasons-1
	})
}

func TestEveryRailwayAtItsFullestHasFingerSizedTargetsOfTheirOwnOnEveryShape(t *testing.T) {
	canvas := display.NewCanvas(0.25)
	canvas.Inspect()
	seen := map[string]bool{}
	for railway := range int32(len(slices.Concat(network.Tiers[:]...))) {
		table := atItsFullest(t, 1, railway, canvas)
		seen[shiftOf(table.Match.Rules).Network.Name] = true
		gametest.EachShape(t, func(t *testing.T, shaped *display.Canvas) {
			t.Helper()
			canvas.Resize(shaped.Whole().Size())
			table.Redraw()
			checkTargets(t, table)
		})
	}
	if len(seen) != len(lands) {
		t.Errorf("the railways are %v", seen)
	}
}

func checkTargets(t *testing.T, table *gametest.Table) {
	t.Helper()
	g, targets := shiftOf(table.Match.Rules), table.Named("switch", "place", "mouth", "signal")
	if len(targets) < len(g.Network.Forks)+len(g.Network.Signals) {
		t.Fatalf("%s shows only %+v", g.Network.Name, targets)
	}
	for i, target := range targets {
		apart := !slices.ContainsFunc(targets[:i], func(other display.Mark) bool { return target.Box.Overlaps(other.Box) })
		if !apart || min(target.Box.W, target.Box.H) < display.Finger || !table.Stage.Field.Contains(target.Box.Centre()) {
			t.Errorf("on %s, %+v is no target for a finger", g.Network.Name, target)
		}
		want := games.Move{Kind: shift.Wave, A: int32(target.Index)}
		if target.Name != "signal" {
			want = games.Move{Kind: shift.Throw, A: int32(slices.IndexFunc(g.Network.Forks, func(fork network.Fork) bool {
				return fork.Node == target.Index || slices.Contains(fork.Far[:], target.Index)
			}))}
		}
		for _, corner := range []display.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
			at := input.Point(target.Box.Centre().Add(corner.Scale(display.Finger / 2)))
			var in games.Input
			table.Control(&input.Frame{Pointers: []input.Pointer{{Start: at, At: at, Pressed: true}}}, &in)
			if !slices.Equal(in.Moves, []games.Move{want}) && table.Stage.Field.Contains(display.Vec(at)) {
				t.Errorf("on %s, a touch at %v on %+v makes %v", g.Network.Name, at, target, in.Moves)
			}
		}
	}
}

func TestTheStickReachesEveryForkOfEveryRailway(t *testing.T) {
	for _, plan := range slices.Concat(network.Tiers[:]...) {
		for variant := range 2 * network.Mirrors {
			n := plan.Network(variant / 2)
			s := &scene{zoom: 1, turn: display.Quarter{Size: mapSize, Turned: variant%2 == 1}}
			for _, node := range n.Level.Nodes {
				s.sites = append(s.sites, site{at: s.point(node.Cell.Centre())})
			}
			var k cursor
			for _, fork := range n.Forks {
				k.nodes = append(k.nodes, fork.Node)
			}
			for start := range k.nodes {
				reached := reachByStick(s, k, start, 3)
				if reached.Count() != len(k.nodes) {
					t.Errorf("%s: three pushes from fork %d reach only %b", n.Name, start, reached)
				}
			}
		}
	}
}

func reachByStick(s *scene, k cursor, from, pushes int) network.Set {
	reached := network.Only(from)
	for _, push := range []input.Button{input.Up, input.Down, input.Left, input.Right} {
		k.focus = from
		if pushes > 0 && k.moveFocus(s, input.Pad{Repeated: push}) {
			reached |= reachByStick(s, k, k.focus, pushes-1)
		}
	}
	return reached
}

func TestARushHasRoomForItsWordsOnEveryShapeAndInEveryLanguage(t *testing.T) {
	screens := []display.Vec{{X: 1280, Y: 720}, {X: 720, Y: 1280}, {X: 1024, Y: 768}, {X: 800, Y: 480}, {X: 2560, Y: 1080}, {X: 900, Y: 900}, {X: 768, Y: 1024}}
	for i, language := range messages.Languages() {
		canvas := display.NewCanvas(0.25)
		canvas.Inspect()
		table := gametest.SetTable(t, Game, rushSetup(uint64(i)), canvas, language.Tag, nil)
		table.Stage.Device = []input.Device{input.Touch, input.Buttons}[i%2]
		for look := 0; !table.Match.Down() && look < testenv.Count(130, 400); look++ {
			screen := screens[look/3%len(screens)]
			size, _ := display.Shape(screen.X, screen.Y)
			canvas.Resize(size)
			for tick := 0; tick < 71 && !table.Match.Down(); tick++ {
				table.Advance()
			}
			table.Redraw()
			faults := slices.Concat(audit.Faults(canvas, audit.Options{World: true}), table.Collisions(display.Rect{}, "sign"))
			if len(faults) > 0 {
				t.Fatalf("%s at %v, tick %d: %q", language.Tag, screen, table.Match.Ticks, faults)
			}
		}
		for name := range lands {
			table.Words.Text("railway." + name)
		}
		missing := table.Words.Missing()
		if len(missing) > 0 {
			t.Errorf("%s lacks %q", language.Tag, missing)
		}
	}
}

// The same game is shown twice on one canvas. Allocations measures only the second, whose sprites are painted.
func TestTheBusiestSeasonAllocatesNothingAndTakesFourDrawCallsAtMost(t *testing.T) {
	canvas := display.NewCanvas(0.5)
	tables := []*gametest.Table{atItsFullest(t, 1, 4, canvas), atItsFullest(t, 1, 4, canvas)}
	for _, table := range tables {
		for range 2 * games.TicksPerSecond {
			table.Tick()
		}
	}
	allocations := testenv.Allocations(1, func() {
		for range 10 * games.TicksPerSecond {
			tables[0].Tick()
		}
		tables = tables[1:]
	})
	calls, _ := canvas.Cost()
	if allocations > 0 || calls > 4 {
		t.Errorf("%v allocations in ten seconds, %d draw calls", allocations, calls)
	}
}

func TestEveryLevelGivesThreeStarsToItsSolutionAndFewerAfterACrash(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		for crashes, want := range []uint8{3, 2} {
			match, err := playback.Start(Game, run.Header{Setup: practice(number)})
			if err != nil {
				t.Fatal(err)
			}
			game, bot := match.Rules.(*rules.Rules), match.Bots(games.Expert)
			for game.Status().Progress == 0 {
				var in games.Input
				bot(&in)
				if game.Attempts <= crashes {
					in.Add(games.Move{Kind: rules.Explode})
				}
				match.Step(&in)
			}
			stars := make([]uint8, level.Count)
			stars[number-1] = want
			got := Game.Map.Stars(match.Rules)
			if !slices.Equal(got, stars) {
				t.Errorf("level %d after %d crashes: %v", number, crashes, got)
			}
		}
	}
}

func TestASlowWinAfterACrashGivesOneStar(t *testing.T) {
	match, err := playback.Start(Game, run.Header{Setup: practice(1)})
	if err != nil {
		t.Fatal(err)
	}
	for game := match.Rules.(*rules.Rules); game.Status().Progress == 0; {
		var in games.Input
		r, fork := game.Railway, game.Railway.Level.Solution[0].Node
		if game.Attempts == 1 {
			in.Add(games.Move{Kind: rules.Explode})
		} else if r.Clock > r.Level.Par && !r.Active(fork) {
			in.Add(games.Move{Kind: rules.Activate, A: int32(fork)})
		}
		match.Step(&in)
	}
	got := Game.Map.Stars(match.Rules)[0]
	if got != 1 {
		t.Errorf("it gives %d", got)
	}
}

// BenchmarkBusiestSeason times every frame of the last season of a hard railway. A first game has painted the sprites.
func BenchmarkBusiestSeason(b *testing.B) {
	const ticks = 14 * games.TicksPerSecond
	canvas := display.NewCanvas(1)
	var times []time.Duration
	play := func() {
		table := atItsFullest(b, 1, 7, canvas)
		for range ticks {
			shiftOf(table.Match.Rules).Lives = shift.MostLives
			started := time.Now()
			table.Tick()
			times = append(times, time.Since(started))
		}
	}
	play()
	times = nil
	for b.Loop() {
		play()
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
