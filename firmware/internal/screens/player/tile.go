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

	// From this height a tile has a deck with the word Play under its logo.
	tallTile = 290
)

// tile is one game on the home screen: its picture, its logo, and in a corner the way to its other modes.
type tile struct {
	game   *games.Game
	box    display.Rect
	open   float32    // from 0 to 1 as it takes the lead
	leader wire.Entry // zero while nobody has scored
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

func (t *tile) more() display.Rect {
	return display.R(t.box.Right()-display.Finger, t.box.Bottom()-display.Finger, display.Finger, display.Finger)
}

func (t *tile) starts(at display.Vec) bool { return t.box.Contains(at) && !t.more().Contains(at) }

func (t *tile) drawPicture(c *display.Canvas, seconds float32) { drawPoster(c, t.game, t.box, seconds) }

func (t *tile) drawFront(c *display.Canvas, arcade *Arcade, look tileLook) {
	inside, accent, seconds := t.box.Inset(tubeWidth-1), t.game.Accent, arcade.Seconds()
	drawFrame(c, t.box, accent, look.focused, seconds)
	room := t.screen().Intersect(inside.Inset(8))
	ribbon, _ := room.CutTop(36)
	lowest := inside.At(0, 0.6).Y // a picture keeps its subject above this
	logo, _ := room.CutBottom(min(room.W/2.7, max(room.Bottom()-lowest, 64)))
	if t.box.H >= tallTile {
		drawPlayButton(c, arcade, display.R(room.X+6, room.Bottom()+4, room.W-display.Finger, display.Finger-22), accent, look.focused)
		logo.Y -= 4
	} else if t.box.W > 2*t.box.H { // it has room to stand in the middle
		logo, ribbon = logo.Moved(display.V(display.Finger/2, 0)).Pad(display.Finger/2, 0), ribbon.Moved(display.V(display.Finger/2, 0)).Pad(display.Finger/2, 0)
	}
	drawGameLogo(c, arcade, t.game, logo, seconds)
	if t.leader.Points > 0 {
		drawLeaderRibbon(c, arcade, ribbon, t.leader)
	}
	drawMore(c, t.more().Centre().Sub(display.V(3, 4)), accent, look.moreFocused)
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

func drawPlayButton(c *display.Canvas, arcade *Arcade, room display.Rect, accent display.Color, focused bool) {
	defer c.Restore(c.Save())
	box := room
	box.W = min(room.W, 240)
	box.X += min((room.W+display.Finger-box.W)/2, room.W-box.W)
	if focused {
		accent = ui.Gold
		c.Zoom(box.Centre(), 1+0.04*display.Pulse(arcade.Seconds(), 1))
	}
	c.Plate(box, accent, accent, false)
	text, icon := arcade.Text("home.play"), display.PlayIcon
	if c.TextWidth(text, 28)+56 > box.W {
		icon = nil
	}
	c.Label(icon, text, display.R(box.X+4, box.Y, box.W-8, box.H-6), display.Style{Size: 28, Color: ui.Night})
}

func drawMore(c *display.Canvas, centre display.Vec, accent display.Color, focused bool) {
	box, fill, ink := display.Around(centre, 50, 50), ui.Night.Fade(0.7), display.White
	if focused {
		fill, ink, box = ui.Cream, ui.Night, box.Inset(-4)
		c.Glow(box, 29, 22, ui.Gold)
	}
	c.Round(box, 29, fill)
	c.Outline(box, 29, 2, accent)
	c.Stamp(moreIcon, centre, 0.8, ink)
}

// drawLeaderRibbon names who is to be beaten, with the score if there is room.
func drawLeaderRibbon(c *display.Canvas, arcade *Arcade, room display.Rect, leader wire.Entry) {
	const size, crown, pad = display.SmallestText, 40, 12
	name, points := strangersName(arcade, leader.Player), numberText(leader.Points)
	pointsWidth := c.TextWidth(points, size) + pad
	if crown+c.TextWidth(name, size)+pointsWidth+pad > room.W {
		name, points, pointsWidth = shortened(c, name, room.W-crown-pad), "", 0
	}
	box := display.Around(room.Centre(), crown+c.TextWidth(name, size)+pointsWidth+pad, room.H)
	c.Round(box, room.H/2, ui.Night.Fade(0.8))
	c.Stamp(crownIcon, display.V(box.X+22, box.Centre().Y-1), 0.55, ui.Gold)
	text := display.R(box.X+crown, box.Y, box.W-crown-pad, box.H)
	c.Text(name, text, display.Style{Size: size, Color: display.White, Align: display.Left})
	c.Text(points, text, display.Style{Size: size, Color: ui.Gold, Align: display.Right})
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
