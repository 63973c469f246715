package geofight

import (
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/geofight/rules"
	"marquee/games/messages"
	"marquee/input"
)

// shaped is a game that began at 16:9, and whose screen has since taken a canvas's shape.
func shaped(g *game, canvas *display.Canvas) *screen {
	s := newScreen(g)
	s.after()
	s.resize(canvas.Whole().Size())
	s.after()
	return s
}

func (s *screen) where(name string) display.Vec { return s.marks(name)[0].Box.Centre() }

func TestEveryShapeShowsAsMuchOfTheArenaWithItsLengthAlongTheScreen(t *testing.T) {
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		s := shaped(inArena(t, "courtyard"), canvas)
		field, side := s.stage.Field, s.marks("chest")[0].Box.W
		tiles := field.W * field.H / (side * side)
		if display.Abs(tiles-331.8) > 0.5 {
			t.Errorf("%.1f tiles are in view", tiles)
		}
		if s.view.plan.Bounds().Tall() != field.Tall() {
			t.Errorf("the arena lies as %v", s.view.plan.Bounds())
		}
	})
}

func TestWallsAreDrawnWhereTheyStopBodies(t *testing.T) {
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		s := shaped(quiet(t, "lw....", ".c.pw.", "......"), canvas)
		walls, w := s.marks("wall"), s.view.camera.window(1)
		for index, holds := range s.Arena.Tiles {
			drawn := false
			for _, wall := range walls {
				drawn = drawn || wall.Box.Contains(w.toScreen(s.view.plan.place(s.Arena.Centre(index))))
			}
			if drawn != (holds == rules.Wall) {
				t.Errorf("tile %d holds %d, and a wall is drawn: %t", index, holds, drawn)
			}
		}
	})
}

func TestTheShipGoesAndFiresAsTheThumbsPointOnTheScreenForEitherHand(t *testing.T) {
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		for _, leftHanded := range []bool{false, true} {
			s := shaped(hall(t), canvas)
			s.stage.LeftHanded = leftHanded
			s.after(finger(input.PointerDown, 9, 0, 0), finger(input.PointerUp, 9, 0, 0))
			walk, aim := s.where("stick.walk"), s.where("stick.aim")
			if walk.X > aim.X != leftHanded {
				t.Errorf("left-handed %t: the sticks wait at %v and %v", leftHanded, walk, aim)
			}
			before := s.where("player").Sub(s.where("chest"))
			s.after(finger(input.PointerDown, 1, walk.X, walk.Y), finger(input.PointerDown, 2, aim.X, aim.Y))
			s.Shots = s.Shots[:0]
			for range 12 {
				s.after(finger(input.PointerMove, 1, walk.X+50, walk.Y), finger(input.PointerMove, 2, aim.X, aim.Y+50))
			}
			gone, flown := s.where("player").Sub(s.where("chest")).Sub(before), s.where("shot").Sub(s.where("player"))
			if gone.Unit().X < 0.95 || flown.Unit().Y < 0.9 {
				t.Errorf("left-handed %t: steered right it went %v, and aimed down it shot %v", leftHanded, gone, flown)
			}
		}
	})
}

func TestOnATallScreenTheStickAndTheMouseTurnWithTheArena(t *testing.T) {
	s := newScreen(hall(t))
	s.resize(xy(720, 1280))
	s.after()
	below := input.Point(s.where("player").Add(xy(0, 300)))
	got := s.after(press(input.Keyboard, input.Left), input.Event{Kind: input.PointerMove, Device: input.Mouse, At: below})
	expectOrders(t, "left, with the mouse below", got, rules.Orders{Walk: offset(0, 1), Aiming: true})
}

func TestAnEnemyNearEnoughToStrikeIsInViewOrHasAnArrow(t *testing.T) {
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		s := shaped(inArena(t, "citadel"), canvas)
		s.silence()
		for degrees := int32(0); degrees < 360; degrees += 15 {
			s.Enemies = s.Enemies[:0]
			s.add(0, 0).At = s.Player.At.Add(games.Degrees(degrees).Vec(290 * games.One))
			bodies := s.marks("runner")
			inView := len(bodies) == 1 && s.stage.Field.Contains(bodies[0].Box.Centre())
			if !inView && len(s.marks("arrow.enemy")) != 1 {
				t.Errorf("at %d degrees it is unannounced", degrees)
			}
		}
	})
}

func arenaTable(t *testing.T, arena string, canvas *display.Canvas, language string, ready func(games.Rules) bool) *gametest.Table {
	t.Helper()
	setup := games.Setup{Mode: "practice", Difficulty: games.Easy, Seed: 1, Options: map[string]string{rules.ArenaOption: arena}}
	return gametest.SetTable(t, Game, setup, canvas, language, ready)
}

func inWave(number int32) func(games.Rules) bool {
	return func(r games.Rules) bool { return r.(*rules.Rules).Waves.Number >= number }
}

func TestAtTheStartNoCaptionCoversAnotherNorTheShipNorTheChest(t *testing.T) {
	languages := messages.Languages()
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		for i, arena := range rules.ArenaNames {
			table := arenaTable(t, arena, canvas, languages[i%len(languages)].Tag, nil)
			table.Stage.Device = input.Touch
			table.StartCountdown()
			for range second {
				table.Tick()
			}
			hint := table.Stage.Hint(canvas, table.Stage.HintAt, hintIDs...)
			faults := table.Collisions(hint, "player", "chest", "stick.walk", "stick.aim")
			if len(faults) > 0 || !table.Says("help.goal.title") || !table.Says("stick.walk") {
				t.Errorf("%s: %q among %+v", arena, faults, table.Named(""))
			}
		}
	})
}

func TestInAFightNoCaptionCoversAnother(t *testing.T) {
	gametest.EachShape(t, func(t *testing.T, canvas *display.Canvas) {
		t.Helper()
		table := arenaTable(t, "courtyard", canvas, "mk", inWave(2))
		for tick := range 30 * second {
			table.Advance()
			if tick%15 != 0 {
				continue
			}
			table.Redraw()
			faults := table.Collisions(display.Rect{}, "power")
			if len(faults) > 0 {
				t.Fatalf("in tick %d: %q", tick, faults)
			}
		}
	})
}

func TestThePosterKeepsToItsBox(t *testing.T) { gametest.KeepsToItsBox(t, Game.Poster) }
