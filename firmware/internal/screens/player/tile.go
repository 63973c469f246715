package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/internal/wire"
)

const (
	frameRadius = 20
	tubeWidth   = 7

	recordHeight  = 34
	buttonsHeight = display.Finger - tubeWidth
	modesWidth    = 98
	leastPicture  = 130

	// From this width both buttons of a tile have room for a word.
	leastWordedTile = 190

	// From this height a tile has a deck under its picture, with its tagline and its buttons.
	tallTile = tubeWidth + recordHeight + leastPicture + display.Finger
)

// tile is one game on the home screen. From the top it has its record, its picture and logo, its tagline and its buttons.
type tile struct {
	game      *games.Game
	box       display.Rect
	narrowest float32    // its width while another has the lead
	open      float32    // from 0 to 1 as it takes the lead
	leader    wire.Entry // zero while nobody has scored
	record    bool       // it has a strip for that, as all have once one game has a leader
	tagline   string
	lines     int // that its row keeps for taglines
}

type tileLook struct {
	focused, moreFocused bool
	dark                 float32
}

// screen is the box of the button that starts the game, which cannot go round the other.
func (t *tile) screen() display.Rect {
	if t.box.H < tallTile {
		_, screen := t.box.CutRight(display.Finger)
		return screen
	}
	_, screen := t.box.CutBottom(display.Finger)
	return screen
}

// more is the box of the button for the other modes, which is only an icon where Play needs the room.
func (t *tile) more() display.Rect {
	width := float32(display.Finger)
	if t.box.H >= tallTile && t.narrowest >= leastWordedTile {
		width = display.Clamp(t.box.W*0.42, modesWidth, 150)
	}
	return display.R(t.box.Right()-width, t.box.Bottom()-display.Finger, width, display.Finger)
}

func (t *tile) starts(at display.Vec) bool { return t.box.Contains(at) && !t.more().Contains(at) }

// parts cuts up what lies inside the frame.
func (t *tile) parts() (record, picture, deck display.Rect) {
	picture = t.box.Inset(tubeWidth - 1)
	if t.record {
		record, picture = picture.CutTop(recordHeight)
	}
	if t.box.H >= tallTile {
		deck, picture = picture.CutBottom(buttonsHeight + taglineHeight(t.lines))
	}
	return record, picture, deck
}

func (t *tile) drawPicture(c *display.Canvas, seconds float32) {
	_, picture, _ := t.parts()
	drawPoster(c, t.game, picture.Inset(1-tubeWidth), seconds)
}

func (t *tile) drawFront(c *display.Canvas, arcade *Arcade, look tileLook) {
	accent, seconds := t.game.Accent, arcade.Seconds()
	record, picture, deck := t.parts()
	for _, part := range [...]display.Rect{record, deck} {
		if part.H > 0 {
			c.Sky(part, shadeOf(t.game), shadeOf(t.game))
		}
	}
	drawQuietFrame(c, t.box, accent, look.focused, seconds)
	room := t.screen().Intersect(picture.Inset(8))
	logo, _ := room.CutBottom(min(room.W/2.7, max(picture.H*0.4-8, 52), room.H))
	drawGameLogo(c, arcade, t.game, logo, seconds)
	if t.record {
		drawRecord(c, arcade, t.screen().Intersect(record).Pad(8, 0).Moved(display.V(0, 2)), t.leader)
	}
	more := t.more()
	modes := display.R(more.X+1, more.Y+7, more.W-15, 50)
	if deck.H > 0 {
		_, words := deck.CutBottom(buttonsHeight)
		drawTagline(c, t.tagline, words.Pad(taglineMargin, 0), t.lines)
		drawPlayButton(c, arcade, display.R(deck.X+8, modes.Y-1, more.X-deck.X-13, modes.H+3), accent, look.focused)
	} else if t.box.H >= 2*display.Finger+recordHeight {
		drawPlayButton(c, arcade, modes.Moved(display.V(0, -display.Finger+10)), accent, look.focused)
	}
	drawMore(c, arcade, modes, accent, look.moreFocused)
	if look.dark > 0 {
		c.Round(t.box, frameRadius, ui.Night.Fade(0.65*look.dark))
	}
}

// drawPoster draws a game's picture inside the frame that a box is to have.
func drawPoster(c *display.Canvas, game *games.Game, box display.Rect, seconds float32) {
	box = box.Inset(tubeWidth - 1)
	if !game.AnyShape { // nor need its picture fill a box
		c.Sky(box, deepened(game.Accent), ui.Night)
	}
	illustrate(c, game.Poster, box, seconds)
}

// deepened is a colour in the shade. It goes by way of purple, since a darkened yellow is mud.
func deepened(colour display.Color) display.Color { return display.RGB(0x47088C).Mix(colour, 0.2) }

// drawFrame is a neon tube, wide enough to hide the square corners of a picture. With the focus it is set with bulbs.
func drawFrame(c *display.Canvas, box display.Rect, accent display.Color, focused bool, seconds float32) {
	if !focused {
		c.Glow(box, frameRadius, 12, accent.Fade(0.7))
		c.Outline(box, frameRadius, tubeWidth, accent)
		c.Outline(box.Inset(2), frameRadius-2, 2, accent.Mix(display.White, 0.7))
		return
	}
	c.Glow(box.Inset(-5), frameRadius, 26, ui.Gold)
	c.Outline(box.Inset(-6), frameRadius-6, 18, display.RGB(0x8E1230))
	c.Outline(box.Inset(-6), frameRadius-6, 2, ui.Cream)
	ui.DrawBulbsRound(c, box.Inset(3), 5, seconds)
}

// drawQuietFrame is drawFrame with its tube switched off, so that among many only the one with the focus shines.
func drawQuietFrame(c *display.Canvas, box display.Rect, accent display.Color, focused bool, seconds float32) {
	if focused {
		drawFrame(c, box, accent, true, seconds)
		return
	}
	c.Outline(box, frameRadius, tubeWidth, ui.Night.Mix(accent, 0.16))
	c.Outline(box, frameRadius, 2, ui.Night.Mix(accent, 0.6))
}

// drawGameLogo draws a game's title as large as fits.
func drawGameLogo(c *display.Canvas, arcade *Arcade, game *games.Game, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Mark(game.ID, 0, box)
	title := arcade.Words(game).Text("title")
	if game.Logo != nil {
		game.Logo(c, title, box, seconds)
		return
	}
	ui.DrawTitle(c, title, box.Pad(4, box.H*0.1), ui.Neon(game.Accent))
}

func drawPlayButton(c *display.Canvas, arcade *Arcade, box display.Rect, accent display.Color, focused bool) {
	defer c.Restore(c.Save())
	if focused {
		accent = ui.Gold
		c.Zoom(box.Centre(), 1-0.04*display.Pulse(arcade.Seconds(), 1))
	}
	c.Plate(box, accent, accent, false)
	text, icon := arcade.Text("home.play"), display.PlayIcon
	switch {
	case c.TextWidth(text, display.SmallestText)+10 > box.W:
		text = ""
	case c.TextWidth(text, 28)+64 > box.W:
		icon = nil
	}
	c.Label(icon, text, display.R(box.X+5, box.Y, box.W-10, box.H-6), display.Style{Size: 28, Color: ui.Night})
}

func drawMore(c *display.Canvas, arcade *Arcade, box display.Rect, accent display.Color, focused bool) {
	fill, ink := ui.Night.Mix(accent, 0.2), display.White
	if focused {
		fill, ink = ui.Cream, ui.Night
		c.Glow(box, display.ButtonRadius, 22, ui.Gold)
	}
	c.Round(box, display.ButtonRadius, fill)
	text := arcade.Text("home.modes")
	if c.TextWidth(text, display.SmallestText)+4 > box.W {
		c.Stamp(optionsIcon, box.Centre(), 0.8, ink)
		return
	}
	c.Text(text, box, display.Style{Size: display.SmallestText, Color: ink})
}

// drawRecord writes a crown, a name and a score on one line. Where that is short the name gives way, and never the score.
func drawRecord(c *display.Canvas, arcade *Arcade, line display.Rect, leader wire.Entry) {
	const size, crown, gap, leastName = display.SmallestText, 28, 7, 44
	name, points, colour := "", arcade.Text("home.no_record"), display.Dim
	if leader.Points > 0 {
		name, points, colour = strangersName(arcade, leader.Player), numberText(leader.Points), ui.Gold
	}
	width := crown + c.TextWidth(points, size)
	if width > line.W {
		c.Lettering(points, line.Pad(0, 5), display.Letters{Top: colour, Bottom: colour})
		return
	}
	if name != "" && line.W-width-gap >= leastName {
		name = shortened(c, name, line.W-width-gap)
		width += c.TextWidth(name, size) + gap
	} else {
		name = ""
	}
	badge, text := display.Around(line.Centre(), width, line.H).CutLeft(crown)
	c.Stamp(crownIcon, badge.At(0.4, 0.48), 0.44, colour)
	c.Text(name, text, display.Style{Size: size, Color: display.White, Align: display.Left})
	c.Text(points, text, display.Style{Size: size, Color: colour, Align: display.Right})
}

// shortened cuts a name down to a width at the smallest size of text.
func shortened(c *display.Canvas, name string, width float32) string {
	for letters := []rune(name); len(letters) > 1 && c.TextWidth(name, display.SmallestText) > width; {
		letters = letters[:len(letters)-1]
		name = string(letters) + "…"
	}
	return name
}

// illustrate keeps a game's picture inside its box, and its changes of state to itself.
func illustrate(c *display.Canvas, picture games.Illustration, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	c.Clip(box)
	picture(c, box, seconds)
}
