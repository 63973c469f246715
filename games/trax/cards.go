package trax

import (
	"cmp"

	"marquee/display"
	"marquee/games"
	"marquee/games/trax/board"
	"marquee/games/trax/rules"
	"marquee/input"
)

var (
	colourNames = [2]string{board.White: "colour.white", board.Red: "colour.red"}
	levelNames  = map[string]string{games.Easy: "level.easy", games.Normal: "level.normal", games.Hard: "level.hard"}
	cardColours = [2]display.Color{board.White: display.Ink, board.Red: display.RGB(0xFF8A7A)}

	plateColour  = night.Fade(0.86)
	buttonColour = display.RGB(0x6A3FB5)
	paleInk      = display.RGB(0xDCCBFA)
)

func playerNames(r *rules.Rules, stage *games.Stage) [2]string {
	second := cmp.Or(stage.Names[1], stage.Text("name.second"))
	if r.Computer {
		second = stage.Text("name.computer")
	}
	return [2]string{cmp.Or(stage.Names[0], stage.Text("name.first")), second}
}

func (v *view) drawCards(c *display.Canvas) {
	v.drawCard(c, board.White, 1-v.turn)
	v.drawCard(c, board.Red, v.turn)
}

func (v *view) drawCard(c *display.Canvas, player board.Colour, lit float32) {
	if v.rules.Outcome == games.Drawn {
		lit = 0
	}
	box, colour := v.layout.cards[player], cardColours[player]
	c.Glow(box, display.ButtonRadius, 16, colour.Fade(0.7*lit))
	c.Round(box, display.ButtonRadius, plateColour.Mix(lacquer, lit))
	c.Outline(box, display.ButtonRadius, 4, colour.Fade(lit))

	name, rest := box.Pad(14, 6).CutTop(40)
	portrait, rest := rest.CutLeft(86)
	side, state := rest.CutTop(44)
	c.Text(v.names[player], name, display.Style{Size: 32, Color: colour, Align: display.Left})
	v.drawFace(c, player, display.Around(portrait.At(0.45, 0.48), 78, 78).Scaled(0.9+0.14*lit))

	small := display.Style{Size: display.SmallestText, Color: paleInk, Align: display.Left}
	clock, side := side.CutRight(46)
	swatch, side := side.CutLeft(34)
	swatch = display.R(swatch.X, swatch.Centre().Y-6, 28, 12)
	c.Round(swatch, 6, trackColours[player])
	if player == board.Red {
		c.Fill(swatch.Pad(4, 5), trackColours[player].Mix(display.Black, grooveShade))
	}
	c.Text(v.stage.Text(colourNames[player]), side, small)

	if lit > 0.5 {
		c.Mark("turn", int(player), box)
		small.Color = lampLight
	}
	id := v.stateOf(player, lit > 0.5)
	if id != "" {
		c.Text(v.stage.Text(id), state, small)
	}
	if v.rules.Timed && player == v.rules.Board.Mover() && lit > 0.5 && v.rules.PersonToMove() {
		v.drawClock(c, display.Around(clock.Centre(), 48, 48))
	}
}

// drawFace shows a player watching the cursor, and at the end glad or sorry.
func (v *view) drawFace(c *display.Canvas, player board.Colour, box display.Rect) {
	head := [...]face{board.White: rabbit, board.Red: fox}[player]
	if v.rules.Computer && player == rules.ComputerColour {
		head = robot
	}
	e := expression{gaze: v.camera.now.grid().box(v.choice.Point).Centre().Sub(box.Centre()).Unit()}
	if v.finale.named > 0 && v.rules.Outcome != games.Drawn {
		e.mood = -1
		if player == v.litCard() {
			e.mood, box.Y = 1, box.Y-5*display.Pulse(v.seconds(), 2)
		}
	}
	head.draw(c, box, e)
}

// stateOf returns the id of the last line on a player's card, if it has one.
func (v *view) stateOf(player board.Colour, active bool) string {
	r := v.rules
	isComputer := r.Computer && player == rules.ComputerColour
	switch {
	case active && v.finale.named > 0:
		return "state.winner"
	case active && !r.Over() && (isComputer || !v.moverIsHere()):
		return "state.thinking"
	case active && !r.Over():
		return "state.move"
	case isComputer:
		return levelNames[r.Difficulty]
	}
	return ""
}

func (v *view) drawClock(c *display.Canvas, box display.Rect) {
	seconds, colour := v.rules.SecondsLeft(), display.Violet
	if seconds <= warningSeconds {
		colour, box = alarmColour, box.Scaled(1+0.12*display.Pulse(v.seconds(), 1))
	}
	left := float32(seconds) / games.Seconds(rules.MoveTicks) // in steps, so that the picture rests between them
	c.Ring(box.Centre(), box.W/2-2, 5, night)
	c.Arc(box.Centre(), box.W/2-2, -display.Turn/4, display.Turn*left, 5, colour)
	c.Number("", int64(seconds), box, display.Style{Size: display.SmallestText})
}

// advice returns the id of a sentence on what to do next, if there is one.
func (v *view) advice() string {
	choice := &v.choice
	switch {
	case !v.mayChoose() || choice.hasCell && choice.preview.Fault != 0 && v.pointing:
		return ""
	case v.aside:
		return "advice.aside"
	case v.hinting:
		return "advice.hinting"
	case choice.hinted:
		return "advice.hint"
	case len(choice.preview.Forced) > 0 && choice.preview.Fault == 0:
		return "advice.forced"
	case !v.pointing && v.rules.Board.TileCount() == 0 && len(choice.spots) == 1:
		return "advice.only"
	case !v.pointing && v.firstTool() >= 0:
		return ways[v.layout.toButtons].advice
	case !v.pointing && choice.playable():
		return "advice.ready"
	case !v.pointing:
		return "advice.stick"
	case choice.whole():
		return "advice.place"
	case choice.Tile != 0:
		return "advice.cell"
	case v.camera.zoomedOut():
		return "advice.far"
	case v.camera.outgrown():
		return "advice.wide"
	}
	return "advice.start"
}

func (v *view) goal() string {
	if v.rules.Board.Variant() == board.LoopOnly {
		return "goal.loop"
	}
	return "goal.any"
}

// drawAdvice keeps the goal in sight, and under it says what to do or what the buttons do.
func (v *view) drawAdvice(c *display.Canvas) {
	l := &v.layout
	showsHints, goal := !v.pointing && !v.stage.Watching && !v.rules.Over(), l.goal
	if !showsHints && l.hints.Y == goal.Y { // they share a row
		goal.X, goal.W = l.advice.X, l.advice.W
	}
	drawNote(c, v.stage.Text(v.goal()), goal, plateColour, paleInk)
	if advice := v.advice(); advice != "" {
		drawNote(c, v.stage.Text(advice), l.advice, moonlight, night)
	}
	if !showsHints {
		return
	}
	first, second := "button.place", "button.turn"
	if v.aside {
		first, second = "button.choose", "button.board"
	}
	c.Round(l.hints, display.ButtonRadius, night)
	c.Hint(l.hints.Pad(12, 0).At(0, 0.26), input.A, v.stage.Text(first))
	c.Hint(l.hints.Pad(12, 0).At(0, 0.74), input.B, v.stage.Text(second))
}

func drawNote(c *display.Canvas, text string, box display.Rect, paper, ink display.Color) {
	c.Round(box, display.ButtonRadius, paper)
	c.Text(text, noteText(box), display.Style{Size: 26, Color: ink, Wrap: true})
}

func noteText(note display.Rect) display.Rect { return note.Pad(10, 4) }
