package player

import (
	"marquee/display"
	"marquee/display/scroll"
	"marquee/games"
	"marquee/input"
)

const (
	topicGap     = 24
	stickScrolls = 4 // pushes to a topic, counting each repeat of one that is held
)

// help is a game's rules on one page, which scrolls by finger, wheel and stick, or a topic at a time by its button.
// The top of the next topic always shows, so that anyone sees that there is more.
type help struct {
	page
	game   *games.Game
	window scroll.Window
	pitch  float32     // from one topic to the next
	others input.Frame // this tick's input without the pushes that scroll
}

func newHelp(arcade *Arcade, game *games.Game) *help {
	return &help{page: arcade.newPage("help", game.Accent), game: game}
}

func (s *help) Patience() int { return 90 * games.TicksPerSecond }

func (s *help) Enter() {
	s.Clear(s.Words(s.game).Text("title"))
	s.AddFocused(display.Button{Box: s.TakeFooter(1)[0], Primary: true, Action: s.readOn})
	if pitch := s.Content.H - 104; pitch != s.pitch { // the same topic stays in sight
		topic := s.window.Goal().Y / max(s.pitch, 1)
		if s.pitch > 0 && s.atEnd() {
			topic = float32(len(s.game.Help))
		}
		s.pitch, s.window = pitch, scroll.Window{}
		s.window.Range.H = max(s.whole().H-s.Content.H, 0)
		s.window.At.Y = min(topic*pitch, s.window.Range.H)
	}
	s.labelButton()
}

// view is the content, and the margin in which the scroll bar lies.
func (s *help) view() display.Rect {
	return display.R(s.Content.X, s.Content.Y, s.Content.W+min(s.Content.X-2, 28), s.Content.H)
}

// whole is the page on the canvas, most of it out of sight.
func (s *help) whole() display.Rect {
	return display.R(s.Content.X, s.Content.Y-s.window.At.Y, s.view().W, float32(len(s.game.Help))*s.pitch-topicGap)
}

func (s *help) atEnd() bool { return s.window.Goal().Y >= s.window.Range.H }

func (s *help) readOn() {
	if s.atEnd() {
		s.Pop()
		return
	}
	next := int(s.window.Goal().Y/s.pitch+0.5/stickScrolls) + 1
	s.window.GlideTo(display.V(0, float32(next)*s.pitch))
}

func (s *help) labelButton() {
	label := "page.next"
	if s.atEnd() {
		label = "dialog.ok"
	}
	s.Menu.Buttons[len(s.Menu.Buttons)-1].Label = s.Text(label)
}

func (s *help) Update(frame *input.Frame) {
	s.window.Control(frame, s.view())
	_, down := frame.Pad().Repeated.Direction()
	down += frame.Pad().Turn
	if down != 0 {
		s.window.GlideTo(s.window.Goal().Add(display.V(0, float32(down)*s.pitch/stickScrolls)))
	}
	s.others = *frame
	for i := range s.others.Pads {
		s.others.Pads[i].Repeated &^= input.Up | input.Down
		s.others.Pads[i].Turn = 0
	}
	s.Page.Update(&s.others)
	s.window.Update()
	s.labelButton()
}

func (s *help) Draw(c *display.Canvas, between float32) {
	defer c.Restore(c.Save())
	s.drawTopics(c)
	c.On(display.Front)
	s.coverStrays(c)
	scroll.DrawBars(c, s.view(), s.whole(), s.game.Accent)
	s.Page.Draw(c, between)
}

// coverStrays draws the backdrop again above and below the topics, since a clip does not cut their pictures' lines and turned sprites.
func (s *help) coverStrays(c *display.Canvas) {
	if s.Sliding() {
		return
	}
	above, rest := s.Whole.CutTop(s.Content.Y)
	_, below := rest.CutTop(s.Content.H)
	for _, strip := range [...]display.Rect{above, below} {
		state := c.Save()
		c.Clip(strip)
		s.DrawBackdrop(c)
		c.Restore(state)
	}
}

func (s *help) drawTopics(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.Clip(s.Content)
	for i := range s.game.Help {
		box := display.R(s.Content.X, s.whole().Y+float32(i)*s.pitch, s.Content.W, s.pitch-topicGap)
		if box.Overlaps(s.Content) {
			c.Mark("topic", i, box)
			s.DrawPanel(c, box)
			drawTopic(c, s.arcade, s.game, i, box.Inset(16), s.Lively())
		}
	}
}

// drawTopic puts the picture beside the words, or above them where that leaves it more room.
func drawTopic(c *display.Canvas, arcade *Arcade, game *games.Game, index int, box display.Rect, seconds float32) {
	const titleHeight, space = 64, 24
	topic, words := game.Help[index], arcade.Words(game)
	body, style := words.Text("help."+topic.ID+".text"), display.Style{Size: 34, Align: display.Left, Wrap: true, Top: true}
	picture, text := box.CutLeft(min(box.H*1.4, box.W*0.42))
	_, text = text.CutLeft(space + 8)
	if box.W < 1.3*box.H {
		style.Size = 30
		text, picture = box.CutBottom(min(titleHeight+c.TextHeight(body, box.W-space, style.Size), box.H*0.6))
		text, picture.H = text.Pad(space/2, 0), picture.H-space/2
	}
	text = display.Around(text.Centre(), text.W, min(text.H, titleHeight+c.TextHeight(body, text.W, style.Size)))
	c.Round(picture, 14, display.Panel)
	illustrate(c, topic.Picture, picture.Inset(12), seconds)
	title, text := text.CutTop(titleHeight)
	c.Text(words.Text("help."+topic.ID+".title"), title, display.Style{Size: 44, Color: game.Accent, Align: display.Left})
	c.Text(body, text, style)
}

// controlsText says how a game is played with the device that was used last.
func controlsText(arcade *Arcade, game *games.Game) string {
	words := arcade.Words(game)
	own, nearest := "controls.buttons", "controls.buttons"
	switch arcade.Device {
	case input.Touch:
		own = "controls.touch"
	case input.Mouse:
		own, nearest = "controls.keyboard", "controls.touch"
	case input.Keyboard:
		own = "controls.keyboard"
	case input.Gamepad:
		own = "controls.gamepad"
	case input.Spinner:
		own = "controls.spinner"
	case input.Trackball:
		own = "controls.trackball"
	case input.Buttons:
	}
	if words.Has(own) {
		return words.Text(own)
	}
	return words.Text(nearest)
}
