package ui

import (
	"marquee/display"
	"marquee/games"
)

// Answer is one of a dialog's buttons.
type Answer struct {
	Label  string
	Action func() // runs once the dialog has gone; may be nil
}

// Dialog is a few sentences, and buttons to answer them, on a panel that is as high as they need.
type Dialog struct {
	Page

	// Detail is shown small under the body, as a Notice's is.
	Detail string

	// Picture, if set, is shown above the words or beside them.
	Picture games.Illustration

	// Rule is the line under the heading, once the dialog is laid out.
	Rule display.Rect

	heading, body string
	answers       []Answer

	panel, pictureBox, headingBox, bodyBox, detailBox display.Rect
}

// NewDialog returns a dialog in the colour of the page that is showing, with the focus on its first answer. B leaves it unanswered.
func NewDialog(shell *Shell, name, heading, body string, answers ...Answer) *Dialog {
	accent := shell.Brand.Accent
	if page, is := shell.Top().(paged); is {
		accent = page.base().Menu.Accent
	}
	return &Dialog{Page: NewPage(shell, name, accent), heading: heading, body: body, answers: answers}
}

const (
	headingSize, bodySize     = 52, 34
	answerWidth, answerHeight = 440, 96
)

// Enter implements Scene.
func (d *Dialog) Enter() {
	d.Clear("")
	columns := max(len(d.answers), 1)
	if d.Narrow {
		columns = 1
	}
	buttons := d.layOutPanel(HeightOf(RowsFor(len(d.answers), columns), answerHeight))
	if !d.Narrow {
		buttons = display.Around(buttons.Centre(), min(buttons.W, float32(columns)*answerWidth), buttons.H)
	}
	for i, answer := range d.answers {
		d.AddFocused(display.Button{Box: Cell(buttons, i, len(d.answers), columns), Label: answer.Label, Primary: i == 0, Action: func() {
			d.Pop()
			if answer.Action != nil {
				answer.Action()
			}
		}})
	}
}

// layOutPanel returns the buttons' place.
func (d *Dialog) layOutPanel(buttonsHeight float32) display.Rect {
	const padding, rule, space = 32, 36, 24
	room := d.Content
	room.H = d.Hints.Y - room.Y - Gap
	width, aside := min(room.W, max(room.W*0.7, 1040))-2*padding, float32(0)
	if d.Picture != nil && room.W > 1.8*room.H { // too low for a picture above the words
		aside = room.W * 0.3
		width = room.W - aside - 2*padding
	}
	heading, body := d.Canvas.TextHeight(d.heading, width, headingSize), d.Canvas.TextHeight(d.body, width, bodySize)
	detail := d.Canvas.TextHeight(d.Detail, width, display.SmallestText)
	fixed := 2*padding + heading + rule + detail + space + buttonsHeight
	body = min(body+space, room.H-fixed)
	picture := float32(0)
	if d.Picture != nil && aside == 0 {
		picture = min(room.H-fixed-body, width*0.7)
	}
	d.panel = display.Around(room.Centre(), aside+width+2*padding, fixed+body+picture)
	rest := d.panel.Inset(padding)
	if aside > 0 {
		d.pictureBox, rest = rest.CutLeft(aside)
		d.pictureBox.W -= padding
	} else {
		d.pictureBox, rest = rest.CutTop(picture)
		d.pictureBox.H -= Gap
	}
	d.headingBox, rest = rest.CutTop(heading)
	d.Rule, rest = rest.CutTop(rule)
	d.Rule = display.Around(d.Rule.Centre(), 320, 6)
	d.bodyBox, rest = rest.CutTop(body)
	d.detailBox, rest = rest.CutTop(detail)
	buttons, _ := rest.CutBottom(buttonsHeight)
	return buttons
}

// Draw implements Scene.
func (d *Dialog) Draw(c *display.Canvas, between float32) {
	d.DrawPanel(c, d.panel)
	if d.pictureBox.H >= RowHeight {
		state := c.Save()
		c.Clip(d.pictureBox)
		d.Picture(c, d.pictureBox, d.Lively())
		c.Restore(state)
	}
	c.Text(d.heading, d.headingBox, display.Style{Size: headingSize, Wrap: true})
	c.Round(d.Rule, d.Rule.H/2, d.Menu.Accent)
	c.Text(d.body, d.bodyBox, display.Style{Size: bodySize, Color: d.SoftInk().Mix(display.Ink, 0.4), Wrap: true})
	c.Text(d.Detail, d.detailBox, display.Style{Size: display.SmallestText, Color: display.Dim, Wrap: true})
	d.Page.Draw(c, between)
}
