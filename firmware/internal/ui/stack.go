package ui

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/input"
)

// Scene is one screen. Only the top one is updated and drawn.
type Scene interface {
	// Name is for the log and for tests. Nothing is decided by it.
	Name() string

	// Enter is called whenever the scene comes to the top or the canvas changes its shape, and is the place to lay it out.
	Enter()

	Update(frame *input.Frame)
	Draw(c *display.Canvas, between float32)
}

// Closer is a Scene with something to finish when it leaves the stack, for whatever reason.
type Closer interface{ Close() }

// Patient is a Scene that waits another time than a menu does for a player who has gone.
type Patient interface {
	// Patience is in ticks; 0 is for ever.
	Patience() int
}

// Crasher is a Scene that wants to know of a panic, before it is closed.
type Crasher interface{ Crashed(cause error) }

// Settler is a Scene with background work of its own. Settle waits for it, and so is for tests.
type Settler interface{ Settle() }

// paged is a Scene that embeds a Page.
type paged interface{ base() *Page }

const (
	usualPatience = 45 * games.TicksPerSecond
	slideTicks    = 9
	restSeconds   = 6
)

type stack struct {
	scenes []Scene
	age    int // ticks since the top scene entered
	slide  int // ticks until it has slid in
	idle   int // ticks since anybody did anything
	lively float32
	drift  float32      // as lively, but it goes on from scene to scene, and stands still for a visitor who wants no shaking
	shape  display.Rect // of the canvas, when the top scene was laid out

	newAttract func() Scene
	attract    Scene // while it is on the stack

	presses input.Filter // no scene acts on a press that began before it
}

// Top returns the scene that is showing.
func (s *stack) Top() Scene { return s.scenes[len(s.scenes)-1] }

// AtHome reports whether the home screen is showing.
func (s *stack) AtHome() bool { return len(s.scenes) == 1 }

// Unattended reports whether attract mode is showing.
func (s *stack) Unattended() bool { return s.Top() == s.attract }

// Sliding reports whether the top scene is still on its way in.
func (s *stack) Sliding() bool { return s.slide > 0 }

// Seconds is how long the top scene has been showing.
func (s *stack) Seconds() float32 { return games.Seconds(s.age) }

// Lively is the clock for a menu's moving pictures. It counts as Seconds does, but winds down
// soon after the last input: an unchanged frame is not presented, so a menu at rest costs nothing.
func (s *stack) Lively() float32 { return s.lively }

// LivelyStep is how far Lively went in this tick.
func (s *stack) LivelyStep() float32 {
	return display.Clamp(restSeconds-games.Seconds(s.idle), 0, 1) / games.TicksPerSecond
}

// Start shows the home screen. attract makes the scene that comes on whenever nobody is there.
func (s *Shell) Start(home Scene, attract func() Scene) {
	s.newAttract = attract
	s.Push(home)
	s.slide = 0 // the first frame is the whole picture
}

// LeaveAll leaves every scene, which saves a game in play. It is not called
// Close, since every scene that embeds a Shell would then be a Closer.
func (s *Shell) LeaveAll() { s.popTo(0) }

// Push shows a scene on top of the present one.
func (s *Shell) Push(scene Scene) {
	s.scenes = append(s.scenes, scene)
	s.enter()
}

// Pop goes back to the scene below.
func (s *Shell) Pop() {
	s.popTo(max(len(s.scenes)-1, 1))
	s.enter()
}

// Replace shows a scene in place of the top one.
func (s *Shell) Replace(scene Scene) {
	s.popTo(len(s.scenes) - 1)
	s.Push(scene)
}

// Open shows a scene straight on top of the home screen.
func (s *Shell) Open(scene Scene) {
	s.popTo(1)
	s.Push(scene)
}

// GoHome leaves every scene but the home screen.
func (s *Shell) GoHome() {
	s.popTo(1)
	s.enter()
}

func (s *Shell) popTo(count int) {
	for len(s.scenes) > count {
		top := s.Top()
		s.scenes = slices.Delete(s.scenes, len(s.scenes)-1, len(s.scenes))
		if top == s.attract {
			s.attract = nil
		}
		if closer, closes := top.(Closer); closes {
			closer.Close()
		}
	}
}

func (s *Shell) enter() {
	s.age, s.idle, s.lively, s.slide = 0, 0, 0, slideTicks-1
	s.presses.Forget()
	s.toast.left = min(s.toast.left, slideTicks)
	s.Log.Info("scene", "name", s.Top().Name())
	s.layOut()
}

func (s *Shell) layOut() {
	s.shape, s.toast.box = s.Canvas.Whole(), display.Rect{}
	s.Top().Enter()
}

func (s *Shell) reshape() {
	if top, is := s.Top().(paged); is {
		defer top.base().refocus(top.base().Menu.Buttons, top.base().Menu.Focus)
	}
	s.layOut()
}

// Tick advances the top scene by one tick.
func (s *Shell) Tick(frame *input.Frame) {
	defer s.survivePanic()
	s.presses.Observe(frame)
	s.BeforeUpdate()
	s.toast.update()
	s.Device, s.Touched = frame.Device, s.Touched || len(frame.Pointers) > 0
	s.Exiting = s.Exiting || frame.Quit && s.Windowed
	s.age++
	s.idle++
	if frame.Active {
		s.idle = 0
	}
	s.slide, s.lively = max(s.slide-1, 0), s.lively+s.LivelyStep()
	if s.Visitor.Shake {
		s.drift += s.LivelyStep()
	}
	s.Top().Update(s.presses.Fresh())

	patience := cmp.Or(s.MenuPatience, usualPatience)
	if patient, has := s.Top().(Patient); has {
		patience = patient.Patience()
	}
	if patience > 0 && s.idle >= patience {
		s.popTo(1)
		s.ForgetVisitor()
		s.attract = s.newAttract()
		s.Push(s.attract)
	}
}

// Draw draws the top scene, sliding in if it is new, on a canvas that has begun a frame.
func (s *Shell) Draw(between float32) {
	defer s.survivePanic()
	canvas := s.Canvas
	if canvas.Whole() != s.shape {
		s.reshape()
	}
	if s.Toasting() {
		defer canvas.KeepMarks(canvas.KeepMarks(true))
	}
	if scenic, is := s.Top().(Backdropper); is {
		scenic.DrawBackdrop(canvas)
	}
	state := canvas.Save()
	if s.slide > 0 {
		arrived := display.EaseOut(1 - float32(s.slide)/slideTicks)
		if s.Visitor.Shake {
			canvas.Move(display.V(40*(1-arrived), 0))
		}
		canvas.Fade(arrived)
	}
	s.Top().Draw(canvas, between)
	canvas.Restore(state)
	if s.Toasting() {
		_, onMenu := s.Top().(paged)
		s.toast.draw(canvas, LayoutOf(s.shape), onMenu)
	}
}

// survivePanic keeps one game's fault from taking the cabinet down.
func (s *Shell) survivePanic() {
	fault := recover()
	if fault == nil {
		return
	}
	cause := fmt.Errorf("%v\n%s", fault, debug.Stack())
	s.Log.Error("a screen crashed", "name", s.Top().Name(), "cause", cause)
	for _, scene := range s.scenes {
		if crasher, wants := scene.(Crasher); wants {
			crasher.Crashed(cause)
		}
	}
	s.GoHome()
	s.Toast(s.Text("toast.crashed"))
}
