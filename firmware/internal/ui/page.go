package ui

import (
	"cmp"

	"marquee/display"
	"marquee/input"
)

// Page is a screen of buttons under a title. A scene embeds one, and
// lays it out with Clear and Add in Enter and after each change.
type Page struct {
	*Shell
	Layout   // as of the last Clear, less what has been taken since
	Menu     display.Menu
	Title    string
	TitleBox display.Rect

	// Back answers the back button and B. It is nil on a page with no way back.
	Back func()

	// BackHint is the id of the message that says what B does.
	BackHint string

	// NoHints is for a page on which A and B do not choose and go back.
	NoHints bool

	name    string
	focused bool
}

// NewPage returns a page whose way back is to the scene below.
func NewPage(shell *Shell, name string, accent display.Color) Page {
	return Page{Shell: shell, Layout: LayoutOf(shell.Canvas.Whole()), Menu: display.Menu{Accent: accent}, Back: shell.Pop, BackHint: "hint.back", name: name}
}

// Name implements Scene.
func (p *Page) Name() string { return p.name }

func (p *Page) base() *Page { return p }

// Clear starts a new layout, in the canvas's present shape. The focus keeps its index.
func (p *Page) Clear(title string) {
	p.Title, p.Menu.Buttons = title, nil
	p.Layout, p.Menu.Body = LayoutOf(p.Canvas.Whole()), p.bodyColor()
	p.TitleBox = p.Header
	if p.Back != nil {
		back, _ := p.Header.CutLeft(88)
		_, p.TitleBox = p.Header.CutLeft(back.W + 2*Gap)
		p.Add(display.Button{Box: back, Icon: display.LeftIcon, Quiet: !p.sober(), Action: p.Back})
	}
}

// refocus finds the button that had the focus before the page was laid out in another shape, which may have more buttons or fewer.
func (p *Page) refocus(before []display.Button, focus int) {
	if focus >= len(before) || len(before) == len(p.Menu.Buttons) && p.Menu.Buttons[focus].Label == before[focus].Label {
		return
	}
	same := func(button display.Button) bool {
		return button.Label == before[focus].Label && (button.Label != "" || button.Icon == before[focus].Icon)
	}
	alike := 0 // of those before it
	for _, button := range before[:focus] {
		if same(button) {
			alike++
		}
	}
	p.Menu.Focus = max(min(focus, len(p.Menu.Buttons)-1), 0)
	for i, button := range p.Menu.Buttons {
		if same(button) && alike >= 0 {
			p.Menu.Focus, alike = i, alike-1
		}
	}
}

// Add adds a button.
func (p *Page) Add(button display.Button) { p.Menu.Buttons = append(p.Menu.Buttons, button) }

// AddFocused adds the button that has the focus when the page first shows.
func (p *Page) AddFocused(button display.Button) {
	if !p.focused {
		p.Menu.Focus, p.focused = len(p.Menu.Buttons), true
	}
	p.Add(button)
}

// AddChoice adds a choice among values: a button for each where they fit the box, in rows if it is high, and else
// the chosen one between arrows, which opens a list if there are many. choose should lay the page out again.
func (p *Page) AddChoice(box display.Rect, labels []string, chosen int, choose func(int)) {
	columns := p.ColumnsFor(box.W, labels)
	if RowsFor(len(labels), columns) <= RowsIn(box.H) {
		for i, label := range labels {
			p.Add(display.Button{Box: Cell(box, i, len(labels), columns), Label: label, Selected: i == chosen, Action: func() { choose(i) }})
		}
		return
	}
	const arrow = 88
	step := func(by int) func() { return func() { choose((chosen + by + len(labels)) % len(labels)) } }
	open := step(1)
	if len(labels) > mostStepped {
		open = func() { p.Push(NewPicker(p.Shell, p.Title, p.Menu.Accent, labels, chosen, choose)) }
	}
	p.Add(display.Button{Box: display.R(box.X, box.Y, arrow, box.H), Icon: display.LeftIcon, Action: step(-1)})
	p.Add(display.Button{Box: box.Pad(arrow+Gap, 0), Label: labels[chosen], Selected: true, Action: open})
	p.Add(display.Button{Box: display.R(box.Right()-arrow, box.Y, arrow, box.H), Icon: display.RightIcon, Action: step(1)})
}

// AddSwitch adds a button that turns something on and off.
func (p *Page) AddSwitch(box display.Rect, label string, on *bool) {
	p.Add(display.Button{Box: box, Label: label, Action: func() { *on = !*on }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
		c.Plate(box, p.Menu.QuietBody(), p.Menu.Accent, focused)
		track := display.Around(display.V(box.Right()-48, box.Centre().Y-3), 64, 36)
		p.DrawSwitch(c, track.Centre(), *on)
		c.Label(nil, label, display.R(box.X+18, box.Y, track.X-box.X-24, box.H-6), display.Style{Size: 30, Align: display.Left})
	}})
}

// DrawSwitch draws a knob at the left of its track, or at the right if it is on.
func (p *Page) DrawSwitch(c *display.Canvas, centre display.Vec, on bool) {
	track := display.Around(centre, 64, 36)
	knob, colour := track.At(0.28, 0.5), display.Ground
	if on {
		knob, colour = track.At(0.72, 0.5), p.Menu.Accent
		c.Mark("on", 0, track)
	}
	c.Round(track, 18, colour)
	c.Round(display.Around(knob, 28, 28), 14, display.Ink)
}

// Update implements Scene.
func (p *Page) Update(frame *input.Frame) {
	if p.Back != nil && frame.Pad().Pressed.Has(input.B|input.Back) {
		p.Play(BackCue)
		p.Back()
		return
	}
	switch p.Menu.Update(frame) {
	case display.Moved:
		p.Play(MoveCue)
	case display.Chosen:
		p.Play(ChooseCue)
	case display.Unmoved:
	}
}

// Draw implements Scene. Draw a page's own content first, so that the focus's glow lies over it.
func (p *Page) Draw(c *display.Canvas, _ float32) {
	p.drawTitle(c)
	p.Menu.Draw(c)
	if !p.NoHints && !p.Device.Points() {
		p.drawHints(c)
	}
}

// drawTitle sets the title as a logo, unless the page is sober or the title too long for that.
func (p *Page) drawTitle(c *display.Canvas) {
	const size, height = 58, 52
	accent := cmp.Or(p.Menu.Accent, display.Ink)
	width := min(c.TextWidth(p.Title, size*1.06)+16, p.TitleBox.W)
	if p.Title == "" || p.sober() || c.TextWidth(p.Title, 36) > width {
		c.Label(nil, p.Title, p.TitleBox, display.Style{Size: 44, Color: accent, Align: display.Left})
		return
	}
	c.Lettering(p.Title, display.R(p.TitleBox.X, p.TitleBox.Centre().Y-height/2, width, height), Neon(accent))
}

// Neon is the look of a heading in an accent.
func Neon(accent display.Color) display.Letters {
	return display.Letters{Top: accent.Mix(display.White, 0.8), Bottom: accent, Edge: display.Ground.Mix(accent, 0.12), Slant: 0.12, Depth: 0.06}
}
