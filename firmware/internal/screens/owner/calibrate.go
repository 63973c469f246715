package owner

import (
	"math"

	"marquee/display"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

// targetsOn returns the places to touch. The first three fix the calibration, and the last proves it.
func targetsOn(whole display.Rect) [targetCount]display.Vec {
	box := whole.Pad(128, 100)
	return [...]display.Vec{box.At(0, 0), box.At(1, 0), box.At(1, 1), box.At(0, 1)}
}

const (
	targetCount = 4
	// tolerance is in units, and about a fingertip: the errors of four touches add up in it.
	tolerance = 70
	// giveUp lets somebody with no buttons, and a panel that does not work, out of a screen.
	giveUp = 15 * second
)

// calibration takes a touch on each target, wherever the panel thinks that it is.
type calibration struct {
	page
	touches []display.Vec // as the panel reported them
	missed  bool
	idle    int
}

func (o *Owner) calibrate() { o.Push(&calibration{page: o.newPage("owner.calibrate")}) }

// Enter starts over on a canvas of another shape, where the targets lie elsewhere on the panel.
func (s *calibration) Enter() {
	if s.Whole != s.Canvas.Whole() {
		s.Layout, s.touches = ui.LayoutOf(s.Canvas.Whole()), nil
	}
}

func (s *calibration) Update(frame *input.Frame) {
	s.idle++
	if s.idle > giveUp || frame.Pad().Pressed.Has(input.B|input.Back) {
		s.Pop()
		return
	}
	if len(frame.Pointers) != 1 || !frame.Pointers[0].Released || frame.Pointers[0].Mouse {
		return
	}
	s.touches, s.idle = append(s.touches, display.Vec(s.owner.hardware.LastTouch())), 0
	if len(s.touches) < targetCount {
		s.Play(ui.ChooseCue)
		return
	}
	found, ok := fit([targetCount]display.Vec(s.touches), targetsOn(s.Whole), s.owner.hardware.ToCanvas)
	if !ok {
		s.touches, s.missed = nil, true
		s.Play(ui.RefuseCue)
		return
	}
	s.owner.change(settings.TouchKey.To(found))
	s.Pop()
	s.Toast(s.Text("owner.saved"))
}

// fit maps the panel onto the screen, not onto the canvas, so that it outlasts a change of rotation.
func fit(touches, targets [targetCount]display.Vec, toCanvas func(x, y float32) input.Point) (settings.Calibration, bool) {
	corners := [3]display.Vec{{}, {X: 1}, {Y: 1}}
	var cornersOnCanvas, targetsOnScreen [3]display.Vec
	for i, corner := range corners {
		cornersOnCanvas[i] = display.Vec(toCanvas(corner.X, corner.Y))
	}
	toScreen, hasScreen := affine(cornersOnCanvas, corners)
	for i := range targetsOnScreen {
		targetsOnScreen[i] = transform(toScreen, targets[i])
	}
	found, spread := affine([3]display.Vec(touches[:3]), targetsOnScreen)
	proof := transform(found, touches[3])
	return found, hasScreen && spread && display.Vec(toCanvas(proof.X, proof.Y)).Sub(targets[3]).Length() <= tolerance
}

// affine returns the map that takes three points to three others, unless the first lie nearly in a line.
func affine(from, to [3]display.Vec) (m settings.Calibration, ok bool) {
	u, v := from[1].Sub(from[0]), from[2].Sub(from[0])
	area := u.X*v.Y - u.Y*v.X
	if math.Abs(float64(area)) < 0.02 {
		return m, false
	}
	p, q := to[1].Sub(to[0]), to[2].Sub(to[0])
	byX, byY := p.Scale(v.Y).Sub(q.Scale(u.Y)).Scale(1/area), q.Scale(u.X).Sub(p.Scale(v.X)).Scale(1/area)
	shift := to[0].Sub(byX.Scale(from[0].X)).Sub(byY.Scale(from[0].Y))
	return settings.Calibration{byX.X, byY.X, shift.X, byX.Y, byY.Y, shift.Y}, true
}

func transform(m settings.Calibration, p display.Vec) display.Vec {
	return display.V(m[0]*p.X+m[1]*p.Y+m[2], m[3]*p.X+m[4]*p.Y+m[5])
}

func (s *calibration) Draw(c *display.Canvas, _ float32) {
	target := targetsOn(s.Whole)[len(s.touches)]
	c.Mark("target", len(s.touches), display.Around(target, 72, 72))
	c.Halo(target, 90, accent.Fade(0.3+0.3*display.Pulse(s.Lively(), 1)))
	c.Ring(target, 30, 4, accent)
	c.Fill(display.Around(target, 92, 3), display.Ink)
	c.Fill(display.Around(target, 3, 92), display.Ink)
	line := func(down, height float32) display.Rect {
		return display.Around(s.Whole.Centre().Add(display.V(0, down)), min(s.Content.W, 800), height)
	}
	c.Text(s.Text("owner.calibrate.touch"), line(-70, 120), display.Style{Size: 44, Wrap: true})
	if s.missed {
		c.Text(s.Text("owner.calibrate.missed"), line(25, 76), display.Style{Size: 28, Color: display.Amber, Wrap: true})
	}
	ui.DrawSteps(c, line(90, 0).Centre(), len(s.touches), targetCount, accent)
	c.Text(s.Text("owner.calibrate.leave"), line(150, 64), display.Style{Size: 24, Color: display.Dim, Wrap: true})
}
