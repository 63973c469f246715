package player

import (
	"slices"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

// tour is the first half of a tutorial: it spotlights each part of the set-up in turn,
// and ends in a real game, whose view teaches the rest. The set-up's own menu goes on
// working; the tour only disables what lies in the dark, and adds two buttons.
type tour struct {
	*setup
	step  int
	shape display.Rect // of the canvas
	spot  display.Rect // as drawn, gliding to the present stop
}

// stop is a part of the set-up. The game's message "tour.ID" explains it.
type stop struct {
	id  string
	box display.Rect
}

// newTour returns a game's set-up with its tour begun.
func newTour(arcade *Arcade, game *games.Game) *setup {
	s := newSetup(arcade, quickChoice(arcade, game))
	s.tour = &tour{setup: s, shape: s.Whole, spot: s.Whole}
	return s
}

// tutorialButton stands out for a visitor who has not played yet.
func (s *setup) tutorialButton() display.Button {
	button := display.Button{Label: s.Text("tutorial.title"), Action: func() {
		s.tour = &tour{setup: s, shape: s.Whole, spot: s.Whole}
		s.Enter()
	}}
	if !s.Visitor.Taught {
		button.Icon = display.StarIcon
	}
	return button
}

// stops are worked out anew each time, since choosing a mode changes the rows.
func (t *tour) stops() []stop {
	var stops []stop
	for _, row := range t.rows {
		stops = append(stops, stop{row.id, row.box})
	}
	return append(stops, stop{"feedback", t.places.feedback}, stop{"play", t.places.play})
}

func (t *tour) here() stop        { return t.stops()[t.step] }
func (t *tour) lit() display.Rect { return t.here().box.Inset(-8) }
func (t *tour) last() bool        { return t.step == len(t.stops())-1 }

// panel is the text box: under the spotlight where there is room, and else above it.
func (t *tour) panel() display.Rect {
	const gap = 22
	spot, height := t.here().box, float32(192)
	if t.Narrow {
		height = 320
	}
	panel := display.R(t.Content.X, spot.Bottom()+gap, t.Content.W, height)
	if t.step == 0 { // the mode's explanation stays in sight
		panel.Y = min(t.places.about.Bottom()+ui.Gap, t.Whole.H-ui.Gap-height)
	}
	if panel.Bottom() > t.Whole.H {
		panel.Y = spot.Y - gap - height
	}
	return panel
}

// parts divides the panel.
func (t *tour) parts() (text, next, leave display.Rect) {
	inside := t.panel().Inset(16)
	if t.Narrow {
		buttons, text := inside.CutBottom(ui.RowHeight)
		return text.Pad(12, 0), buttons.Column(1, 2, ui.Gap), buttons.Column(0, 2, ui.Gap)
	}
	buttons, text := inside.CutRight(260)
	return text.Pad(12, 0), buttons.Row(0, 2, ui.Gap), buttons.Row(1, 2, ui.Gap)
}

// layOut follows the set-up's own.
func (t *tour) layOut() {
	t.Visitor.Taught = true
	t.step = min(t.step, len(t.stops())-1)
	if t.shape != t.Whole { // there is nowhere to glide from
		t.shape, t.spot = t.Whole, t.lit()
	}
	for i := range t.Menu.Buttons {
		button := &t.Menu.Buttons[i]
		button.Disabled = !t.here().box.Contains(button.Box.Centre())
	}
	t.Menu.Buttons = slices.DeleteFunc(t.Menu.Buttons, func(button display.Button) bool { return !t.shows(button.Box) })
	t.NoHints = !t.shows(t.Hints)
	_, next, leave := t.parts()
	t.addButton(leave, "tutorial.leave", t.Menu.Body, display.Ink, t.leave)
	t.addButton(next, "page.next", t.Menu.Accent, display.Ground, t.next)
	t.Menu.Focus = len(t.Menu.Buttons) - 1
}

func (t *tour) addButton(box display.Rect, message string, fill, ink display.Color, action func()) {
	t.Add(display.Button{Box: box, Label: t.Text(message), Action: action, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
		c.On(display.Front)
		c.Plate(box, fill, t.Menu.Accent, focused)
		c.Label(nil, t.Text(message), box.Pad(12, 0), display.Style{Size: 30, Color: ink})
	}})
}

func (t *tour) next() {
	if t.last() {
		t.play()
		return
	}
	t.step++
	if t.last() && t.choice.mode.Players > 1 { // the lesson is for one
		mode, _ := t.choice.game.Mode("")
		t.choice = t.choice.withMode(mode)
	}
	t.Enter()
}

func (t *tour) leave() {
	t.tour = nil
	t.Enter()
	t.Menu.Focus = len(t.Menu.Buttons) - 1
}

func (t *tour) update(frame *input.Frame) {
	t.spot = t.spot.Lerp(t.lit(), 0.25)
	elsewhere := slices.ContainsFunc(frame.Pointers, func(pointer input.Pointer) bool {
		at := display.Vec(pointer.Start)
		onButton := func(button display.Button) bool { return !button.Disabled && button.Box.Contains(at) }
		return pointer.Tapped() && !t.here().box.Contains(at) && !slices.ContainsFunc(t.Menu.Buttons, onButton)
	})
	switch {
	case frame.Pad().Pressed.Has(input.B | input.Back):
		t.Play(ui.BackCue)
		t.leave()
	case elsewhere:
		t.Play(ui.ChooseCue)
		t.next()
	default:
		t.Page.Update(frame)
	}
}

// draw comes before the set-up's own drawing, but on a layer above it.
func (t *tour) draw(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	spot, panel, accent := t.spot, t.panel(), t.Menu.Accent
	for _, dark := range [...]display.Rect{
		display.R(0, 0, t.Whole.W, spot.Y),
		display.R(0, spot.Bottom(), t.Whole.W, t.Whole.H-spot.Bottom()),
		display.R(0, spot.Y, spot.X, spot.H),
		display.R(spot.Right(), spot.Y, t.Whole.W-spot.Right(), spot.H),
	} {
		c.Fill(dark, display.Ground.Fade(0.5))
	}
	c.Glow(spot, 24, 26, accent.Fade(0.6))
	c.Outline(spot, 24, 4, accent)
	c.Mark("spotlight", t.step, t.here().box)

	c.Round(panel, 26, t.PanelColor())
	c.Outline(panel, 26, 3, display.Ink)
	text, _, _ := t.parts()
	dots, text := text.CutBottom(32)
	c.Text(t.Words(t.choice.game).Text("tour."+t.here().id), text, display.Style{Size: 30, Align: display.Left, Wrap: true})
	stops := len(t.stops())
	ui.DrawSteps(c, display.V(text.X+ui.StepPitch*float32(stops)/2, dots.Centre().Y), t.step, stops, accent)
}
