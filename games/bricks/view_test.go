package bricks

import (
	"os"
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/rules"
	"marquee/games/messages"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/testenv"
	"marquee/internal/testenv/must"
)

func begin(t *testing.T, setup games.Setup) *playback.Match {
	t.Helper()
	match, err := playback.Start(Game, run.Header{Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// wide is a screen on which the classic field has its own size, so that a unit is a unit.
var wide = games.Layout{Screen: display.R(0, 0, 1280, 726), Field: display.R(0, 72, 1280, 654)}

// shifts plays some events in each tick, and returns how far the paddle moved in each.
func shifts(t *testing.T, ticks ...[]input.Event) (moved []int32) {
	t.Helper()
	match := begin(t, games.Setup{})
	r, v := match.Rules.(*rules.Rules), newView(match.Rules, &games.Stage{Layout: wide})
	var queue input.Queue
	for _, events := range ticks {
		for _, event := range events {
			queue.Push(event)
		}
		var in games.Input
		before := r.Paddle.X
		v.Control(queue.Next(), &in)
		match.Step(&in)
		moved = append(moved, (r.Paddle.X - before).Floor())
	}
	return moved
}

func finger(kind input.Kind, id int64, x float32) []input.Event {
	return []input.Event{{Kind: kind, Device: input.Touch, Source: id, At: input.Point{X: x, Y: 300}}}
}

func TestThePaddleMovesAsFarAsAFingerAnywhere(t *testing.T) {
	got := shifts(t,
		finger(input.PointerDown, 1, 20), finger(input.PointerMove, 1, 120), finger(input.PointerDown, 2, 1200),
		finger(input.PointerMove, 2, 1150), finger(input.PointerMove, 1, 120.5), finger(input.PointerMove, 1, 121))
	if want := []int32{0, 100, 0, -50, 0, 1}; !slices.Equal(got, want) {
		t.Errorf("the paddle moved by %v, want %v", got, want)
	}
}

func TestThePaddleGoesToTheMouse(t *testing.T) {
	got := shifts(t, []input.Event{{Kind: input.PointerMove, Device: input.Mouse, At: input.Point{X: 400}}}, nil)
	if want := []int32{400 - display.Width/2, 0}; !slices.Equal(got, want) {
		t.Errorf("the paddle moved by %v, want %v", got, want)
	}
}

func TestAHeldButtonStartsThePaddleGentlyAndLettingGoStopsIt(t *testing.T) {
	ticks := make([][]input.Event, 12)
	ticks[0] = []input.Event{{Kind: input.ButtonDown, Button: input.Left}}
	ticks[11] = []input.Event{{Kind: input.ButtonUp, Button: input.Left}}
	if got := shifts(t, ticks...); got[0] != -6 || got[10] != -18 || got[11] != 0 {
		t.Errorf("the paddle moved by %v", got)
	}
}

func TestEveryWallAndRewardHasAName(t *testing.T) {
	words, err := messages.Load("en", Game.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, wall := range begin(t, games.Setup{Mode: rules.CampaignMode}).Rules.(*rules.Rules).Layouts {
		words.Text("wall." + wall.Name)
	}
	for got := rules.Longer; got < rules.RewardKinds; got++ {
		words.Text(tokenOf(got).name)
	}
	if missing := words.Missing(); len(missing) > 0 {
		t.Errorf("there are no messages %q", missing)
	}
}

func demo(t *testing.T, setup games.Setup, canvas *display.Canvas) *show.Replay {
	t.Helper()
	replay, err := show.NewDemo(Game, setup, canvas, show.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(replay.Close)
	return replay
}

func drawFrame(replay *show.Replay, canvas *display.Canvas) {
	canvas.Begin(1)
	replay.Draw(canvas, 0.5)
	canvas.Patches(func(display.Patch) {})
}

func TestASetOfOnesOwnIsShownToItsEndWithItsNames(t *testing.T) {
	canvas := display.NewCanvas(1)
	replay := demo(t, games.Setup{Mode: rules.CustomMode, Level: must.Get(os.ReadFile("testdata/Sampler"))}, canvas)
	canvas.Inspect()
	read := map[string]bool{}
	for tick := 0; !replay.Ended(); tick++ {
		replay.Tick()
		if tick%20 == 0 {
			drawFrame(replay, canvas)
			for _, mark := range canvas.Marks() {
				read[mark.Text] = true
			}
		}
	}
	if !read["Walled in"] || !read["Marquee"] || read["Nothing to break"] || replay.Match.Result().Outcome != games.Won {
		t.Errorf("the game ended as %+v, and showed %v", replay.Match.Result(), read)
	}
}

func TestTheResultsNameTheTimeBonus(t *testing.T) {
	replay := demo(t, games.Setup{}, display.NewCanvas(1))
	for !replay.Ended() {
		replay.Tick()
	}
	if !strings.HasPrefix(replay.Stage.Summary, "Bonus +") {
		t.Errorf("the summary is %q", replay.Stage.Summary)
	}
}

// The same game is shown twice on one canvas. Allocations measures only the second, whose glyphs are painted.
func TestSteadyPlayDoesNotAllocate(t *testing.T) {
	canvas := display.NewCanvas(1)
	setup := games.Setup{Difficulty: games.Easy, Seed: 1}
	replays := []*show.Replay{demo(t, setup, canvas), demo(t, setup, canvas)}
	drawFrame(replays[1], canvas)
	allocations := testenv.Allocations(1, func() {
		replay := replays[0]
		for replays = replays[1:]; replay.Match.Rules.(*rules.Rules).Wall.Left > 1 && !replay.Match.Over(); replay.Tick() {
			drawFrame(replay, canvas)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations up to the last brick", allocations)
	}
}

// fill is the area of a frame's triangles, in screens: of all, and of those that need a texture.
func fill(canvas *display.Canvas) (all, textured float32) {
	for layer := display.Back; layer <= display.Front; layer++ {
		batch, plain := canvas.Batch(layer), 0
		if layer == display.Back {
			plain = canvas.Plain()
		}
		for i := 0; i < len(batch.Indices); i += 3 {
			a, b, c := batch.Vertices[batch.Indices[i]].At, batch.Vertices[batch.Indices[i+1]].At, batch.Vertices[batch.Indices[i+2]].At
			area := display.Abs(b.Sub(a).Normal().Dot(c.Sub(a))) / 2 / (display.Width * display.Height)
			all, textured = all+area, textured+area*oneIf(i >= plain)
		}
	}
	return all, textured
}

// Fill rate is what a Pi lacks.
func TestAFrameFillsLittleOfTheScreenButForPlainScenery(t *testing.T) {
	for _, mode := range []string{rules.ClassicMode, rules.CampaignMode, games.RushID} {
		canvas := display.NewCanvas(1)
		replay := demo(t, games.Setup{Mode: mode, Difficulty: games.Easy}, canvas)
		var sum, most float32
		var wholes []float32
		for tick := 0; !replay.Ended(); tick++ {
			replay.Tick()
			if tick%23 == 0 {
				drawFrame(replay, canvas)
				all, textured := fill(canvas)
				sum, most, wholes = sum+textured, max(most, textured), append(wholes, all)
			}
		}
		slices.Sort(wholes)
		mean, busy := sum/float32(len(wholes)), wholes[len(wholes)*99/100]
		t.Logf("%s: textures on %.2f screens a frame on average and %.2f at most; %.2f screens in all at p99", mode, mean, most, busy)
		if mean > 0.35 || most > 0.8 || busy > 2.5 {
			t.Errorf("%s draws too much", mode)
		}
	}
}

func TestALostGameSaysSoAndHowNearItCame(t *testing.T) {
	for mode, want := range map[string]string{rules.ClassicMode: " bricks were left", rules.CampaignMode: "You reached wall 1 of 20"} {
		canvas := display.NewCanvas(1)
		replay := demo(t, games.Setup{Mode: mode}, canvas)
		for !replay.Match.Over() {
			replay.Step(&games.Input{Axes: [2][4]int16{{-100}}})
		}
		canvas.Inspect()
		drawFrame(replay, canvas)
		said := slices.ContainsFunc(canvas.Marks(), func(mark display.Mark) bool { return mark.Text == "Game over" })
		if !said || !strings.HasSuffix(replay.Stage.Summary, want) {
			t.Errorf("%s: it says so: %t; the summary is %q", mode, said, replay.Stage.Summary)
		}
	}
}

func TestAStreakOfBricksRisesInPitch(t *testing.T) {
	r := begin(t, games.Setup{}).Rules.(*rules.Rules)
	var pitches []int
	v := newView(r, &games.Stage{Layout: wide, PlayAt: func(_ *games.Cue, semitones int, _ float32) { pitches = append(pitches, semitones) }})
	for r.Streak < 4 {
		r.Streak++
		v.Update([]games.Event{{Kind: rules.Broken, A: r.Streak}})
	}
	if want := []int{0, 3, 5, 7}; !slices.Equal(pitches, want) {
		t.Errorf("the pitches are %v, want %v", pitches, want)
	}
}
