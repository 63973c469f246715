package geofight

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/geofight/rules"
	"marquee/games/geofight/rules/siege"
	"marquee/games/messages"
	"marquee/games/rush"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/testenv"
)

var fromTheStart = games.Setup{Mode: games.RushID, Difficulty: games.Easy, Seed: 1}

func siegeOf(r games.Rules) *siege.Game { return r.(*siege.Rules).Game }

func TestRushClearsTheBar(t *testing.T) { gametest.RushBar(t, Game) }

var wideLayout = games.Layout{Screen: display.Whole, Field: display.BelowBar, Pause: display.PauseButton}

// handsOn lets the expert play through the view's controls. work turns a decision into a frame of input.
func handsOn(stick bool, work func(siege.Decision, *input.Frame)) gametest.Player {
	return func(match *playback.Match) func(*games.Input) {
		pilot, v := siege.NewPilot(siegeOf(match.Rules), 0, games.Expert), newRushView(siegeOf(match.Rules), &games.Stage{Layout: wideLayout})
		pilot.Stick = stick
		var frame input.Frame
		return func(in *games.Input) {
			frame = input.Frame{Pointers: frame.Pointers[:0]}
			work(pilot.Decide(), &frame)
			v.Control(&frame, in)
		}
	}
}

func thumb(id int64, start, lean display.Vec) input.Pointer {
	return input.Pointer{ID: id, Start: input.Point(start), At: input.Point(start.Add(lean.Scale(50))), Dragged: lean != origin}
}

func tap(id int64, at display.Vec) input.Pointer {
	return input.Pointer{ID: id, Start: input.Point(at), At: input.Point(at), Pressed: true, Released: true}
}

// byThumbs moves the second thumb to the button for a dash.
func byThumbs(d siege.Decision, frame *input.Frame) {
	other := thumb(2, xy(1000, 500), origin)
	if d.Dash {
		other = tap(3, xy(1216, 656))
	} else if d.Aiming {
		other = thumb(2, xy(1000, 500), d.Aim.Vec(games.One).Float())
	}
	frame.Pointers = append(frame.Pointers, thumb(1, xy(200, 500), d.Walk.Float()), other)
}

func byStick(d siege.Decision, frame *input.Frame) {
	pad, walk := &frame.Pads[0], d.Walk.Float()
	pad.Held = input.A
	for i, lean := range [...]float32{-walk.Y, walk.Y, -walk.X, walk.X} {
		if lean > 0.5 {
			pad.Held |= input.Up << i
		}
	}
	if d.Dash {
		pad.Pressed = input.B
	}
}

func TestAStickWithTwoButtonsIsAFairMatchForTwoThumbs(t *testing.T) {
	seeds := testenv.Count(10, 200)
	thumbs := gametest.Play(t, Game, fromTheStart, seeds, "two thumbs", handsOn(false, byThumbs)).Median()
	stick := gametest.Play(t, Game, fromTheStart, seeds, "stick", handsOn(true, byStick)).Median()
	if 100*min(stick, thumbs) < 70*max(stick, thumbs) {
		t.Errorf("the median scores are %d by stick and %d by thumbs", stick, thumbs)
	}
}

func TestFingersSteerAimAndDashWhereverTheyComeDown(t *testing.T) {
	left, right, up, down := xy(200, 500), xy(900, 400), xy(0, -1), xy(0, 1)
	for name, c := range map[string]struct {
		fingers      []input.Pointer
		aims, dashes bool
	}{
		"one on the left":        {fingers: []input.Pointer{thumb(1, left, up)}},
		"one on the right":       {fingers: []input.Pointer{thumb(1, right, up)}},
		"two":                    {fingers: []input.Pointer{thumb(1, left, up), thumb(2, right, down)}, aims: true},
		"the aiming thumb first": {fingers: []input.Pointer{thumb(2, right, down), thumb(1, left, up)}, aims: true},
		"a tap on the right":     {fingers: []input.Pointer{thumb(1, left, up), tap(2, right)}, dashes: true},
		"a tap on the left":      {fingers: []input.Pointer{thumb(1, right, up), tap(2, left)}, dashes: true},
		"a tap on pause":         {fingers: []input.Pointer{thumb(1, left, up), tap(2, display.PauseButton.Centre())}},
	} {
		var in games.Input
		newRushView(siege.New(fromTheStart, 1), &games.Stage{Layout: wideLayout}).Control(&input.Frame{Pointers: c.fingers}, &in)
		o := rules.ReadOrders(&in, 0)
		if o.Walk != (games.Vec{Y: -games.One}) || o.Aiming != c.aims || c.aims && o.Aim != games.QuarterTurn || len(in.Moves) > 0 != c.dashes {
			t.Errorf("%s: the orders are %+v, with the moves %v", name, o, in.Moves)
		}
	}
}

func TestEveryShapeShowsTheWholeArenaAndSteersAsTheScreenLies(t *testing.T) {
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		table := gametest.SetTable(t, Game, games.Setup{Mode: rush.CoopID, Difficulty: games.Easy}, canvas, "en", nil)
		field, v := table.Stage.Field, newRushView(siegeOf(table.Match.Rules), &table.Stage)
		if floor := v.floor.To; floor.Intersect(field).Size().Sub(floor.Size()).Length() > 0.1 || v.floor.Zoom() < 0.8 {
			t.Errorf("the floor lies at %v in %v", floor, field)
		}
		for name, frame := range map[string]input.Frame{
			"fingers": {Pointers: []input.Pointer{thumb(1, field.At(0.7, 0.5), xy(0, 1)), thumb(2, field.At(0.3, 0.5), xy(-1, 0))}},
			"pads":    {Pads: [2]input.Pad{{Held: input.Left}, {Held: input.Down}}},
		} {
			table.Tick()
			before := table.Named("player")
			table.Redraw()
			var in games.Input
			table.Control(&frame, &in)
			table.Step(&in)
			table.Redraw()
			for seat, want := range []display.Vec{xy(-1, 0), xy(0, 1)} {
				if went := table.Named("player")[seat].Box.Centre().Sub(before[seat].Box.Centre()); went.Unit().Dot(want) < 0.99 {
					t.Errorf("%s: ship %d went by %v", name, seat, went)
				}
			}
			table.Bot = func(*games.Input) {}
		}
	})
}

var screens = []display.Vec{{X: 1280, Y: 720}, {X: 720, Y: 1280}, {X: 1024, Y: 768}, {X: 800, Y: 480}, {X: 2560, Y: 1080}, {X: 768, Y: 1024}, {X: 900, Y: 900}}

// lookAt draws the frame on a screen of some shape, and fails on any fault of its layout.
func lookAt(t *testing.T, table *gametest.Table, screen display.Vec) {
	t.Helper()
	size, _ := display.Shape(screen.X, screen.Y)
	table.Canvas.Resize(size)
	table.Redraw()
	if faults := append(table.Collisions(display.Rect{}, "upgrade"), table.Words.Missing()...); len(faults) > 0 {
		t.Fatalf("at %v in tick %d: %q", screen, table.Match.Ticks, faults)
	}
}

func TestEveryCaptionAndCardOfARushHasRoomOnEveryShapeAndInEveryLanguage(t *testing.T) {
	for i, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			canvas := display.NewCanvas(0.25)
			canvas.Inspect()
			table := gametest.SetTable(t, Game, games.Setup{Mode: []string{games.RushID, rush.CoopID}[i%2], Difficulty: games.Easy, Seed: uint64(i)}, canvas, language.Tag, nil)
			g := siegeOf(table.Match.Rules)
			for turn := 0; g.Stage <= siege.StagesInLap; turn++ {
				for range 89 {
					g.Chest, g.Ships[0].Hearts = siege.ChestHealth, 3
					table.Advance()
				}
				lookAt(t, table, screens[turn%len(screens)])
			}
			g.Phase, g.PhaseTicks = siege.Choosing, second
			table.Advance()
			for upgrade := range siege.UpgradeKinds {
				g.Offer[0] = upgrade
				for _, screen := range screens {
					lookAt(t, table, screen)
				}
			}
			for g.Culprit = range siege.Kinds {
				g.Phase, g.Stage = siege.Out, g.Stage+1
				for range 20 {
					table.Rest()
				}
				lookAt(t, table, screens[int(g.Culprit)%len(screens)])
			}
		})
	}
}

func TestEnemiesAndUpgradesAreToldApartWithEveryKindOfVision(t *testing.T) {
	var enemies, upgrades []gametest.Look
	for _, one := range slices.Concat(kindLooks[:siege.Boss], bossLooks[:]) {
		enemies = append(enemies, gametest.Look{Name: one.id, Color: one.colour, Shape: one.sprite})
	}
	for _, one := range upgradeLooks {
		upgrades = append(upgrades, gametest.Look{Name: one.name, Color: one.colour, Shape: one.icon})
	}
	gametest.Distinct(t, enemies...)
	gametest.Distinct(t, upgrades...)
}

// The same game is shown twice on one canvas. Allocations measures only the second, whose glyphs are painted.
func TestAFightAllocatesNothingAndTakesFourDrawCalls(t *testing.T) {
	canvas := display.NewCanvas(0.5)
	for _, stage := range []int32{2, 7, 11, 14} {
		inFight := func(r games.Rules) bool {
			g := siegeOf(r)
			g.Ships[0].Hearts = 5
			return g.Stage == stage && g.Phase == siege.Fighting && g.PhaseTicks > 3*second
		}
		var tables []*gametest.Table
		for range 2 {
			table := gametest.SetTable(t, Game, fromTheStart, canvas, "en", inFight)
			table.Tick()
			tables = append(tables, table)
		}
		allocations := testenv.Allocations(1, func() {
			for range 4 * second {
				tables[0].Tick()
			}
			tables = tables[1:]
		})
		if calls, _ := canvas.Cost(); allocations > 0 || calls > 4 {
			t.Errorf("in stage %d there are %v allocations and %d draw calls", stage+1, allocations, calls)
		}
	}
}
