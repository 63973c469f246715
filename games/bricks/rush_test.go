package bricks

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/display/audit"
	"marquee/games"
	"marquee/games/bricks/rules"
	"marquee/games/bricks/rules/worlds"
	"marquee/games/gametest"
	"marquee/games/messages"
	"marquee/games/rush"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/show"
	"marquee/internal/testenv"
)

var fromTheStart = games.Setup{Mode: games.RushID, Difficulty: games.Easy}

func TestRushClearsTheBar(t *testing.T) { gametest.RushBar(t, Game) }

// handOn lets the expert play through the view's controls. work turns how far the paddle has to go into a frame of input.
func handOn(work func(gap float32, frame *input.Frame)) gametest.Player {
	return func(match *playback.Match) func(*games.Input) {
		game := match.Rules.(*rules.Rush).Game
		pilot, v := worlds.NewPilot(game, 0, games.Expert), newRushView(game, &games.Stage{Layout: wide})
		var frame input.Frame
		return func(in *games.Input) {
			frame = input.Frame{Pointers: frame.Pointers[:0]}
			gap, fire := pilot.Decide()
			work(gap.Float(), &frame)
			if fire {
				frame.Pads[0].Pressed = input.A
			}
			v.Control(&frame, in)
		}
	}
}

func TestFingerStickAndSpinnerAreEachAFairWayToPlay(t *testing.T) {
	const fingerSpeed, turnsASecond, coasting = 30, 1.25, 10
	play := func(name string, work func(float32, *input.Frame)) int64 {
		return gametest.Play(t, Game, fromTheStart, testenv.Count(20, 100), name, handOn(work)).Median()
	}
	scores := []int64{
		play("finger", func(gap float32, frame *input.Frame) {
			frame.Pointers = append(frame.Pointers, input.Pointer{Delta: input.Point{X: display.Clamp(gap/2, -fingerSpeed, fingerSpeed)}})
		}),
		play("stick", func(gap float32, frame *input.Frame) {
			if gap > coasting {
				frame.Pads[0].Held = input.Right
			} else if gap < -coasting {
				frame.Pads[0].Held = input.Left
			}
		}),
		play("spinner", func(gap float32, frame *input.Frame) {
			const most = turnsASecond * input.SpinPerTurn / second
			frame.Spin = display.Clamp(gap/2, -most, most)
		}),
	}
	if 100*slices.Min(scores) < 80*slices.Max(scores) {
		t.Errorf("the median scores by finger, stick and spinner are %d", scores)
	}
}

func TestOfTwoPlayersEachHasAPadAndHalfTheScreen(t *testing.T) {
	match := begin(t, games.Setup{Mode: rush.CoopID})
	v := newView(match.Rules, &games.Stage{Layout: wide})
	drag := func(x, by float32) input.Pointer {
		return input.Pointer{Start: input.Point{X: x}, Delta: input.Point{X: by}}
	}
	for name, frame := range map[string]input.Frame{
		"fingers": {Pointers: []input.Pointer{drag(900, 20), drag(300, -20)}},
		"pads":    {Pads: [2]input.Pad{{Held: input.Left}, {Held: input.Right}}},
	} {
		var in games.Input
		v.Control(&frame, &in)
		if in.Axes[0][0] >= 0 || in.Axes[1][0] <= 0 {
			t.Errorf("%s: the paddles move by %d and %d", name, in.Axes[0][0], in.Axes[1][0])
		}
	}
}

func TestEveryFigureAndCaptionHasRoomOnEveryShapeAndInEveryLanguage(t *testing.T) {
	screens := []display.Vec{{X: 1280, Y: 720}, {X: 720, Y: 1280}, {X: 1024, Y: 768}, {X: 800, Y: 480}, {X: 2560, Y: 1080}, {X: 768, Y: 1024}, {X: 900, Y: 900}}
	for i, language := range messages.Languages() {
		for _, mode := range []string{games.RushID, rules.CampaignMode} {
			canvas := display.NewCanvas(0.25)
			replay, err := show.NewDemo(Game, games.Setup{Mode: mode, Difficulty: games.Easy, Seed: uint64(i)}, canvas, show.Options{Language: language.Tag, Best: 1234567, LeftHanded: i%2 == 1})
			if err != nil {
				t.Fatal(err)
			}
			canvas.Inspect()
			replay.Stage.Watching = false
			for look := 0; !replay.Ended() && look < 220; look++ {
				for range 97 {
					replay.Tick()
				}
				screen := screens[look%len(screens)]
				size, _ := display.Shape(screen.X, screen.Y)
				canvas.Resize(size)
				canvas.Begin(0.25)
				replay.Draw(canvas, 1)
				canvas.Patches(func(display.Patch) {})
				if faults := audit.Faults(canvas, audit.Options{World: true}); len(faults) > 0 {
					t.Fatalf("%s in %s at %v, tick %d: %q", mode, language.Tag, screen, replay.Match.Ticks, faults)
				}
			}
			replay.Close()
			if missing := replay.Words.Missing(); len(missing) > 0 {
				t.Errorf("%s lacks %q", language.Tag, missing)
			}
		}
	}
}

func TestEveryWallOfTheRushHasAName(t *testing.T) {
	words, err := messages.Load("en", Game.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range worlds.WallNames() {
		words.Text("wall." + name)
	}
	if missing := words.Missing(); len(missing) > 0 {
		t.Errorf("there are no messages %q", missing)
	}
}

func TestBricksGiftsAndPerksAreToldApartWithEveryKindOfVision(t *testing.T) {
	looksOf := func(all []token) (looks []gametest.Look) {
		for _, one := range all {
			looks = append(looks, gametest.Look{Name: one.name, Color: one.colour, Shape: one.icon})
		}
		return looks
	}
	gametest.Distinct(t, looksOf(tokens[rules.Longer:])...)
	gametest.Distinct(t, looksOf(giftTokens[:])...)
	gametest.Distinct(t, looksOf(perkTokens[:])...)
	kinds := []gametest.Look{{Name: "plain", Shape: tiles[worlds.City][worlds.Blue]}, {Name: "tough", Shape: toughStamp}}
	for kind, sprite := range plaques {
		if sprite != nil {
			kinds = append(kinds, gametest.Look{Name: "kind " + string(rune('0'+kind)), Shape: sprite})
		}
	}
	gametest.Distinct(t, kinds...)
}

// The same game is shown twice on one canvas. Allocations measures only the second, whose glyphs are painted.
func TestARushAllocatesOnlyAsAStageBeginsOrEndsOrALifeIsLost(t *testing.T) {
	canvas := display.NewCanvas(1)
	var replays [2]*show.Replay
	for i := range replays {
		replays[i] = demo(t, fromTheStart, canvas)
	}
	for range 4 * worlds.StagesInWorld {
		game, turn := replays[1].Match.Rules.(*rules.Rush).Game, 0
		for game.Phase != worlds.Playing || game.PhaseTicks < second {
			replays[0].Tick()
			replays[1].Tick()
		}
		drawFrame(replays[1], canvas)
		lives := game.Lives
		allocations := testenv.Allocations(1, func() {
			for tick := range 4 * second {
				replays[turn].Tick()
				if tick%4 == 0 {
					drawFrame(replays[turn], canvas)
				}
			}
			turn++
		})
		if allocations > 0 && game.Lives == lives && game.Phase == worlds.Playing {
			t.Errorf("%v allocations in stage %d", allocations, game.Stage+1)
		}
		for stage := game.Stage; game.Stage == stage && !replays[1].Ended(); replays[1].Tick() {
			replays[0].Tick()
		}
	}
}

func TestALaterStartIsNoShortCutForANovice(t *testing.T) {
	setup, medians := fromTheStart, []int64{}
	for _, setup.Difficulty = range games.Difficulties() {
		medians = append(medians, gametest.Play(t, Game, setup, testenv.Count(60, 1000), setup.Difficulty, gametest.Bots(games.Novice)).Median())
	}
	if 100*slices.Max(medians) > 115*medians[0] {
		t.Errorf("its median scores from easy, normal and hard are %d", medians)
	}
}
