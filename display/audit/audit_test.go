package audit_test

import (
	"strings"
	"testing"

	"marquee/display"
	"marquee/display/audit"
)

func write(c *display.Canvas, text string, x, y float32) {
	c.Text(text, display.R(x, y, 400, 40), display.Style{Size: 30, Align: display.Left})
}

func buttons(c *display.Canvas, boxes ...display.Rect) {
	var menu display.Menu
	for _, box := range boxes {
		menu.Buttons = append(menu.Buttons, display.Button{Box: box, Icon: display.PlayIcon})
	}
	menu.Draw(c)
}

var (
	button = display.R(100, 100, 300, 80)
	world  = audit.Options{World: true}
)

var frames = map[string]struct {
	fault   string // or none
	options audit.Options
	draw    func(c *display.Canvas)
}{
	"a long text":      {fault: "overflows", draw: func(c *display.Canvas) { write(c, strings.Repeat("long ", 20), 0, 0) }},
	"a strange letter": {fault: "lacks a glyph", draw: func(c *display.Canvas) { write(c, "猫", 0, 0) }},
	"a text outside":   {fault: "off the canvas", options: world, draw: func(c *display.Canvas) { write(c, "Outside", 1240, 0) }},
	"a button outside": {fault: "off the canvas", draw: func(c *display.Canvas) { buttons(c, display.R(0, 680, 80, 80)) }},
	"a thing outside":  {fault: "off the canvas", draw: func(c *display.Canvas) { c.Mark("qr", 0, display.R(-20, 0, 80, 80)) }},
	"a game's thing":   {options: world, draw: func(c *display.Canvas) { c.Mark("ball", 0, display.R(-20, 0, 80, 80)) }},
	"a small button":   {fault: "smaller than a finger", draw: func(c *display.Canvas) { buttons(c, display.R(0, 0, 300, 72)) }},
	"a small cell":     {fault: "smaller than a finger", options: world, draw: func(c *display.Canvas) { c.Mark("cell", 0, display.R(0, 0, 64, 64)) }},
	"a cell of 8 mm":   {options: world, draw: func(c *display.Canvas) { c.Mark("cell", 0, display.R(0, 0, 66, 66)) }},
	"buttons that meet": {fault: "overlaps", draw: func(c *display.Canvas) {
		buttons(c, button, button.Moved(display.V(0, 70)))
	}},
	"a button on a button": {fault: "overlaps", draw: func(c *display.Canvas) { buttons(c, button, button) }},
	"texts that meet": {fault: "overlaps", draw: func(c *display.Canvas) {
		write(c, "First", 0, 0)
		write(c, "Second", 40, 10)
	}},
	"texts whose boxes meet": {draw: func(c *display.Canvas) {
		write(c, "First", 0, 0)
		write(c, "Second", 200, 10)
	}},
	"a shadow": {draw: func(c *display.Canvas) {
		write(c, "First", 2, 3)
		write(c, "First", 0, 0)
	}},
	"a label": {draw: func(c *display.Canvas) {
		buttons(c, button)
		write(c, "Label", 120, 120)
	}},
	"a label that sticks out": {fault: "sticks out", draw: func(c *display.Canvas) {
		buttons(c, button)
		write(c, "Label", 360, 120)
	}},
	"a text under a button": {fault: "under a button", draw: func(c *display.Canvas) {
		write(c, "Under", 120, 120)
		buttons(c, button)
	}},
	"a text half under a panel": {fault: "partly covered", draw: func(c *display.Canvas) {
		write(c, "Half", 80, 120)
		c.Round(button, 8, display.Panel)
	}},
	"a panel on a higher layer hides what comes later": {draw: func(c *display.Canvas) {
		c.On(display.Front)
		c.Fill(display.R(0, 0, 800, 400), display.Panel)
		write(c, "On the panel", 340, 120)
		c.On(display.Back)
		buttons(c, button)
		write(c, "Under it", 420, 120)
	}},
	"a toast half over a button": {fault: "covers a part", draw: func(c *display.Canvas) {
		buttons(c, button)
		c.Mark("toast", 0, button.Moved(display.V(0, 40)))
	}},
	"a veil hides nothing": {fault: "overlaps", draw: func(c *display.Canvas) {
		write(c, "Under", 0, 0)
		c.Fill(c.Whole(), display.Panel.Fade(0.5))
		write(c, "Over", 0, 0)
	}},
	"what is clipped away": {draw: func(c *display.Canvas) {
		write(c, "Title", 0, 0)
		c.Clip(display.R(0, 100, 800, 400))
		write(c, "Scrolled up", 0, 0)
		write(c, "Scrolled down", 0, 710)
	}},
}

func TestEachFaultIsFoundAndNothingElse(t *testing.T) {
	c := display.NewCanvas(0.5)
	c.Inspect()
	for name, frame := range frames {
		c.Begin(0.5)
		frame.draw(c)
		faults := strings.Join(audit.Faults(c, frame.options), "; ")
		if !strings.Contains(faults, frame.fault) || frame.fault == "" && faults != "" {
			t.Errorf("%s: found %q, want %q", name, faults, frame.fault)
		}
	}
}
