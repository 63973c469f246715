package geofight

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
	"marquee/input"
)

// screen is a game with its view, played by input events.
type screen struct {
	*game
	view   *view
	stage  games.Stage
	canvas *display.Canvas
	queue  input.Queue
	buzzes []games.Buzz
}

func newScreen(g *game) *screen {
	s := &screen{game: g, canvas: display.NewCanvas(1)}
	s.resize(display.Whole.Size())
	s.stage.PlayAt = func(cue *games.Cue, semitones int, _ float32) { s.stage.Play(cue, semitones) }
	s.stage.Text = func(id string, _ ...any) string { return id }
	s.stage.Play = func(cue *games.Cue, _ int) { s.buzzes = append(s.buzzes, cue.Buzz) }
	s.view = newView(g.Rules, &s.stage)
	s.canvas.Inspect()
	return s
}

func (s *screen) resize(size display.Vec) {
	s.canvas.Resize(size)
	s.stage.Screen = s.canvas.Whole()
	_, s.stage.Field = s.stage.Screen.CutTop(display.BarHeight)
}

// after plays a tick with some events, and returns the orders that they gave.
func (s *screen) after(events ...input.Event) rules.Orders {
	for _, event := range events {
		s.queue.Push(event)
	}
	s.events = s.events[:0]
	in := new(games.Input)
	frame := s.queue.Next()
	s.stage.Device = frame.Device
	s.view.Control(frame, in)
	s.Step(in, &s.events)
	s.view.Update(s.events)
	return rules.ReadOrders(in, 0)
}

func (s *screen) marks(name string) []display.Mark {
	s.canvas.Begin(1)
	s.view.Draw(s.canvas, 1)
	return slices.DeleteFunc(slices.Clone(s.canvas.Marks()), func(m display.Mark) bool { return m.Name != name })
}

func finger(kind input.Kind, id int64, x, y float32) input.Event {
	return input.Event{Kind: kind, Device: input.Touch, Source: id, At: input.Point{X: x, Y: y}}
}

func press(device input.Device, button input.Button) input.Event {
	return input.Event{Kind: input.ButtonDown, Device: device, Button: button}
}

func expectOrders(t *testing.T, when string, got, want rules.Orders) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", when, got, want)
	}
}

func TestTwoThumbsWalkAndAimApart(t *testing.T) {
	s := newScreen(hall(t))
	expectOrders(t, "both come down", s.after(finger(input.PointerDown, 1, 300, 400), finger(input.PointerDown, 2, 900, 500)), rules.Orders{Firing: true})
	if sticks := s.marks("stick.walk"); sticks[0].Box.Centre() != xy(300, 400) {
		t.Errorf("the stick is at %+v", sticks)
	}
	both := firingAt(90)
	both.Walk = offset(1, 0)
	expectOrders(t, "the left strays into the right half", s.after(finger(input.PointerMove, 1, 700, 400), finger(input.PointerMove, 2, 900, 560)), both)
	expectOrders(t, "a palm comes down", s.after(finger(input.PointerDown, 3, 1200, 700)), both)
	both.Walk = offset(-1, 0)
	expectOrders(t, "the left turns back a little", s.after(finger(input.PointerMove, 1, 580, 400), finger(input.PointerUp, 3, 1200, 700)), both)
	s.after(finger(input.PointerUp, 1, 580, 400), finger(input.PointerUp, 2, 900, 560))
	expectOrders(t, "both are lifted", s.after(), rules.Orders{})
}

func TestAThumbThatCameDownInTheCountdownIsAStick(t *testing.T) {
	s := newScreen(hall(t))
	s.queue.Push(finger(input.PointerDown, 1, 200, 400))
	s.queue.Next()
	expectOrders(t, "it moves", s.after(finger(input.PointerMove, 1, 200, 300)), rules.Orders{Walk: offset(0, -1)})
}

func TestAStickAndButtonsWalkFireAndHold(t *testing.T) {
	s := newScreen(hall(t))
	got := s.after(press(input.Buttons, input.Left), press(input.Buttons, input.A), press(input.Buttons, input.B))
	expectOrders(t, "left, A and B", got, rules.Orders{Walk: offset(-1, 0), Firing: true, Hold: true})
	if sticks := s.marks("stick.walk"); len(sticks) > 0 {
		t.Error("the thumb sticks are shown")
	}
}

func TestAGamepadWalksGentlyAndItsAimSnapsOnlyToANearMiss(t *testing.T) {
	s := newScreen(hall(t))
	s.add(300, 0)
	stick := func(kind input.Kind, x, y float32) input.Event {
		return input.Event{Kind: kind, Device: input.Gamepad, At: input.Point{X: x, Y: y}}
	}
	expectOrders(t, "a near miss", s.after(stick(input.AimStick, 1, 0.1)), firingAt(0))
	want := firingAt(45)
	want.Walk.Y = games.One / 2
	expectOrders(t, "a wide one", s.after(stick(input.MoveStick, 0, 0.5), stick(input.AimStick, 0.7, 0.7)), want)
}

func TestTheMouseAimsFromTheShipAndFires(t *testing.T) {
	s := newScreen(hall(t))
	target := input.Point(s.marks("player")[0].Box.Centre().Add(xy(-400, 0)))
	mouse := func(kind input.Kind) input.Event { return input.Event{Kind: kind, Device: input.Mouse, At: target} }
	expectOrders(t, "it moves", s.after(mouse(input.PointerMove)), rules.Orders{Aim: games.HalfTurn, Aiming: true})
	want := firingAt(180)
	want.Walk = offset(1, 0)
	expectOrders(t, "a click and a key", s.after(mouse(input.PointerDown), press(input.Keyboard, input.Right)), want)
	expectOrders(t, "the fire key", s.after(mouse(input.PointerUp), press(input.Keyboard, input.A)), rules.Orders{Walk: want.Walk, Firing: true})
}

func TestTheCameraFollowsAndArrowsPointToTheChestAndItsAttackers(t *testing.T) {
	s := newScreen(inArena(t, "citadel"))
	s.silence()
	if arrows := s.marks("arrow.chest"); len(arrows) > 0 {
		t.Error("an arrow points to a chest in view")
	}
	s.add(0, -120).HuntsChest = true
	s.Player.At.Y += 11 * rules.TileSize
	for range second {
		s.after()
	}
	ship := s.marks("player")[0].Box.Centre()
	if !display.BelowBar.Inset(100).Contains(ship) {
		t.Errorf("the ship is at %v", ship)
	}
	for _, name := range []string{"arrow.chest", "arrow.enemy"} {
		if arrows := s.marks(name); len(arrows) != 1 || arrows[0].Box.Y > display.BarHeight+20 {
			t.Errorf("%s: %+v", name, arrows)
		}
	}
}

func TestAHitIsFeltAndShakesThePictureUnlessShakingIsOff(t *testing.T) {
	for _, calm := range []bool{false, true} {
		s := newScreen(hall(t))
		s.stage.Calm = calm
		s.add(28, 0)
		s.after()
		if still := s.view.camera.shake.Offset().Length() == 0; still != calm || !slices.Equal(s.buzzes, []games.Buzz{games.Thud}) {
			t.Errorf("calm %t: still %t, felt %v", calm, still, s.buzzes)
		}
	}
}

func (s *screen) says(text string) bool {
	return slices.ContainsFunc(s.marks(""), func(m display.Mark) bool { return m.Text == text })
}

func TestTheGoalIsStatedAtTheStartAndTheCauseAtTheEnd(t *testing.T) {
	s := newScreen(inArena(t, "courtyard"))
	if !s.says("help.goal.title") {
		t.Error("the goal is not stated before the first tick")
	}
	for range 3 * second {
		s.after()
	}
	s.ChestHealth = 0
	s.after()
	if s.says("help.goal.title") || !s.says("end.chest.title") {
		t.Errorf("at the end it shows %+v", s.marks(""))
	}
}

func TestAChestInViewCallsForHelpOnlyWhenItIsFailing(t *testing.T) {
	for health, want := range map[int32]bool{rules.ChestHealth: false, rules.ChestHealth / 5: true} {
		s := newScreen(inArena(t, "courtyard"))
		s.Waves.Number, s.ChestHealth = 2, health
		s.view.Update([]games.Event{{Kind: rules.ChestHurt}})
		if s.says("chest.failing") != want {
			t.Errorf("with health %d it shows %+v", health, s.marks(""))
		}
	}
}
