package pixeek

import (
	"marquee/display"
	"marquee/games/pixeek/pictures"
	"marquee/input"
)

// lesson is a step of the tutorial's second half, which is played in a real game.
type lesson int

const (
	noLesson lesson = iota
	findLesson
	comboLesson
	farewellLesson
)

// lessonTicks is how long a lesson stays. For findLesson, which stays until
// its picture is found, it is how long until that picture is pointed out.
var lessonTicks = [...]int{findLesson: 7 * second, comboLesson: 6 * second, farewellLesson: 3 * second}

// coach speaks from a strip above the word bar. The board makes room, so nothing is covered.
type coach struct {
	view   *view
	lesson lesson
	age    int
	text   string
	target pictures.ID
	room   float32 // how much of its height the strip has taken from the board, from 0 to 1
}

func newCoach(v *view) coach {
	c := coach{view: v}
	if v.stage.Tutorial && v.game.Seats == 1 {
		c.room = 1
	}
	return c
}

// begin gives the first lesson, once the board is on the table.
func (c *coach) begin() {
	if c.room > 0 {
		c.ask()
	}
}

func (c *coach) height() float32 {
	if c.view.layout.Screen.W < narrowScreen {
		return 148
	}
	return 98
}

func (c *coach) ask() {
	t := &c.view.tables[0]
	c.target = t.board.Cells[t.nearestWanted()].Picture
	c.teach(findLesson, c.view.stage.Text("tutorial.find", "Word", c.view.word(c.target)))
}

func (c *coach) teach(next lesson, text string) { c.lesson, c.age, c.text = next, 0, text }

func (c *coach) leave() {
	if c.lesson == findLesson {
		c.view.tables[0].hint = noCell
	}
	c.lesson = noLesson
}

func (c *coach) found(picture pictures.ID) {
	if c.lesson == findLesson && picture == c.target {
		c.teach(comboLesson, c.view.stage.Text("tutorial.combo"))
	}
}

func (c *coach) strip() display.Rect {
	area := c.view.tables[0].area
	return display.R(area.X+8, area.Bottom()+4, area.W-16, c.height()-12)
}

// parts divides the strip, with the button on the side of the player's hand.
func (c *coach) parts() (text, leave display.Rect) {
	const width = 222
	inside := c.strip().Pad(6, 0)
	leave, text = inside.CutRight(width)
	if c.view.layout.LeftHanded {
		leave, text = inside.CutLeft(width)
	}
	return text.Pad(12, 0), display.Around(leave.Centre(), width, display.Finger)
}

func (c *coach) control(frame *input.Frame) {
	if frame.Pad().Pressed.Has(input.B) {
		c.leave()
	}
	_, button := c.parts()
	for _, pointer := range frame.Pointers {
		if pointer.Tapped() && button.Contains(display.Vec(pointer.Start)) {
			c.leave()
		}
	}
}

func (c *coach) update() {
	c.age++
	switch due := c.age >= lessonTicks[c.lesson]; {
	case c.lesson == noLesson && c.room > 0:
		c.room = display.Approach(c.room, 0, 0.2)
		c.makeRoom()
	case c.lesson == findLesson && c.view.tables[0].board.Asking(c.target) < 0:
		c.ask() // its board timed out
	case c.lesson == findLesson && due:
		c.pointOut()
	case c.lesson == comboLesson && due:
		c.teach(farewellLesson, c.view.stage.Text("tutorial.farewell"))
	case c.lesson == farewellLesson && due:
		c.leave()
	}
}

func (c *coach) makeRoom() {
	t := &c.view.tables[0]
	t.area.H = t.scene.H - c.room*c.height()
	t.fit()
}

func (c *coach) pointOut() {
	t := &c.view.tables[0]
	for cell := range t.board.Cells {
		if t.board.Wants(cell) && t.board.Cells[cell].Picture == c.target {
			t.hint = cell
		}
	}
}

func (c *coach) draw(canvas *display.Canvas) {
	t := &c.view.tables[0]
	if c.lesson == noLesson || t.faceUp == 0 {
		return
	}
	defer canvas.Restore(canvas.Save())
	text, button := c.parts()
	canvas.Round(c.strip(), display.ButtonRadius, ink)
	canvas.Text(c.text, text, display.Style{Size: 30, Align: display.Left, Wrap: true})
	label := c.view.stage.Text("tutorial.leave")
	if c.view.pointed[0] {
		canvas.Mark("button", 0, button)
		canvas.Plate(button, plateColour, accent, false)
		canvas.Text(label, button.Pad(8, 0), display.Style{Size: 26})
	} else {
		canvas.Hint(display.V(button.X+12, button.Centre().Y), input.B, label)
	}
	if c.lesson == findLesson {
		chip := t.words.chipBox(t.words.placeOf(c.target))
		canvas.On(display.Front)
		canvas.Glow(chip, 26, 20, accent.Fade(0.5+0.5*display.Pulse(c.view.seconds(), 1.2)))
		canvas.Outline(chip.Inset(-4), 30, 5, display.White)
	}
}
