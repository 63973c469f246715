package show

import (
	"marquee/display"
	"marquee/games"
	"marquee/input"
)

const (
	narrowestBar = 1100 // on a narrower screen the top bar has a second row
	secondRow    = 48
	hintHeight   = 164 // above the bottom edge
)

// Place shows the match in a box, where it would fill the canvas. It is laid out as on a screen of that shape.
func (s *Show) Place(box display.Rect) {
	s.box = box
	s.follow()
}

// PauseButton returns that button's place on the canvas. Where a letterbox has shrunk it, it reaches up into the margin.
func (s *Show) PauseButton() display.Rect {
	box := s.onCanvas.Box(s.Stage.Pause)
	width, height := max(box.W, display.Finger), max(box.H, display.Finger)
	return display.R(box.Right()-width, max(box.Bottom()-height, 0), width, height)
}

// HintAt returns where on the canvas the hint on controls belongs.
func (s *Show) HintAt() display.Vec { return s.onCanvas.Point(s.Stage.HintAt) }

// follow lets the view lay itself out at once, if its room has changed.
func (s *Show) follow() {
	if s.layOut() {
		s.view.Update(nil)
	}
}

// layOut follows the canvas, and reports whether the view's room has changed.
func (s *Show) layOut() (changed bool) {
	box, size := s.box, display.Whole.Size()
	switch {
	case box == display.Rect{}:
		box = s.canvas.Whole()
		if s.Match.Game.AnyShape {
			size = box.Size()
		}
	case s.Match.Game.AnyShape:
		size, _ = display.Shape(box.W, box.H)
	}
	screen := display.R(0, 0, size.X, size.Y)
	s.onCanvas = display.Mapping{From: screen, To: box}
	if box != screen {
		s.onCanvas.To = box.Fitted(size)
	}
	if screen == s.Stage.Screen {
		return false
	}
	barHeight := float32(display.BarHeight)
	if screen.W < narrowestBar {
		barHeight += secondRow
	}
	_, field := screen.CutTop(barHeight)
	pause := display.R(screen.W-display.PauseButton.W, 0, display.PauseButton.W, display.Finger)
	s.Stage.Layout = games.Layout{Screen: screen, Field: field, Pause: pause, LeftHanded: s.Stage.LeftHanded}
	s.Stage.HintAt = display.V(screen.W/2, screen.H-hintHeight)
	return true
}

// inView returns a frame with its pointers where the view sees them.
func (s *Show) inView(frame *input.Frame) *input.Frame {
	if s.onCanvas.From == s.onCanvas.To {
		return frame
	}
	back, pointers := s.onCanvas.Back(), s.frame.Pointers[:0]
	place := func(p input.Point) input.Point { return input.Point(back.Point(display.Vec(p))) }
	for _, pointer := range frame.Pointers {
		pointer.At, pointer.Start = place(pointer.At), place(pointer.Start)
		pointer.Delta = input.Point(display.Vec(pointer.Delta).Scale(back.Zoom()))
		pointers = append(pointers, pointer)
	}
	s.frame = *frame
	s.frame.Pointers, s.frame.Hover = pointers, place(frame.Hover)
	return &s.frame
}
