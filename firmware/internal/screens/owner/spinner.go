package owner

import (
	"slices"
	"strconv"

	"marquee/display"
	"marquee/firmware/internal/device/mapping"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

// speeds are the steps on screen. Spinners differ by a factor of a hundred in their counts a turn.
var speeds = []int{5, 10, 15, 25, 35, 50, 70, 85, 100, 120, 150, 200, 300, 400, 600, 1000, 1500, 2500, 5000}

// spinnerPage shows under its settings what the spinner or trackball does with them.
type spinnerPage struct {
	form
	gauge display.Rect
	moved display.Vec // in turns
}

func (o *Owner) setUpSpinner() {
	s := &spinnerPage{}
	s.form = form{page: o.newPage("owner.spinner"), fill: func(*form) { s.addRows() }}
	o.Push(s)
}

func (s *spinnerPage) addRows() {
	o, f := s.owner, &s.form
	now := o.Settings.Spinner
	addSetting(f, settings.SpinnerTypeKey, "owner.spinner.type.", mapping.NoSpinner, mapping.Knob, mapping.Ball)
	if !now.Fitted() {
		f.note(f.Text("owner.spinner.note"))
		f.picture = drawKnob
		return
	}
	addSetting(f, settings.SpinnerAxisKey, "owner.spinner.axis.", mapping.AxisX, mapping.AxisY, mapping.AxisWheel)
	f.stepper(labelOf(settings.SpinnerSpeedKey.Key), strconv.Itoa(now.Speed)+"%", func(by int) {
		o.change(settings.SpinnerSpeedKey.To(nextSpeed(now.Speed, by)))
	}, 1)
	f.yesNo(settings.SpinnerReverseKey)
	if now.Type == mapping.Ball {
		f.yesNo(settings.SpinnerVerticalKey)
	}
	const words = 84
	height := max(f.rest().H/f.zoom, ui.RowHeight)
	if f.stacked() {
		height -= words
	}
	note, gauge := f.part(words, height)
	s.gauge = gauge
	f.write(f.Text("owner.spinner.try."+string(now.Type)), note, noteStyle)
}

// nextSpeed also steps from a speed of marquee.txt that lies between two of ours.
func nextSpeed(speed, by int) int {
	at, exact := slices.BinarySearch(speeds, speed)
	if exact || by < 0 {
		at += by
	}
	if at < 0 {
		return speed
	}
	return speeds[min(at, len(speeds)-1)]
}

func (s *spinnerPage) Update(frame *input.Frame) {
	s.moved = s.moved.Add(display.V(frame.Spin+frame.Roll.X, frame.Roll.Y).Scale(1.0 / input.SpinPerTurn))
	s.form.Update(frame)
}

func (s *spinnerPage) Draw(c *display.Canvas, between float32) {
	if kind := s.laidOut.Spinner; kind.Fitted() {
		c.Round(s.gauge, display.ButtonRadius, display.Panel)
		dot := s.gauge.Inset(16).At(display.Fraction(s.moved.X+0.5), display.Fraction(2*s.moved.Y+0.5))
		if kind.Type == mapping.Knob {
			radius, angle := s.gauge.H/2-14, s.moved.X*display.Turn
			c.Disc(s.gauge.Centre(), radius, display.Raised)
			c.Ring(s.gauge.Centre(), radius, 3, display.Dim)
			dot = s.gauge.Centre().Add(display.V(display.Sin(angle), -display.Sin(angle+display.Turn/4)).Scale(radius - 20))
		}
		c.Disc(dot, 11, accent)
		c.Mark("dot", 0, display.Around(dot, 22, 22))
	}
	s.form.Draw(c, between)
}
