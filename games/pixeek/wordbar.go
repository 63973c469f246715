package pixeek

import (
	"marquee/display"
	"marquee/games/pixeek/pictures"
	"marquee/games/pixeek/rules"
)

// wordBar shows what to find. A chip keeps its word until the found picture has landed on it.
type wordBar struct {
	box   display.Rect
	rows  int
	gap   float32
	chips []chip
	done  float32 // the share of the board's finds, as drawn
}

const (
	chipRadius    = 26
	chipHeight    = 63  // two lines of the smallest text
	narrowestChip = 204 // the longest word, and a gap
	widestChip    = 300
)

func wordsInARow(width float32) int { return int((width - 8) / narrowestChip) }

// layOut takes as many rows from the bottom of a room as the longest words need, and returns the rest.
func (w *wordBar) layOut(room display.Rect, gap float32) (rest display.Rect) {
	perRow := max(wordsInARow(room.W), 1)
	w.rows, w.gap = (rules.BarWords+perRow-1)/perRow, gap
	w.box, rest = room.CutBottom(float32(w.rows)*(chipHeight+gap) + gap + 2)
	return rest
}

type chip struct {
	ask      rules.Ask
	awaited  int // pictures in flight to it
	flash    int // ticks left of its landing
	arriving int // ticks left until a new word has popped in
}

func (w *wordBar) show(board *rules.Board) {
	w.chips, w.done = make([]chip, len(board.Bar)), 0
	for place, ask := range board.Bar {
		w.chips[place].ask = ask
	}
}

// chipBox keeps each word in its place, so that the eye can come back to it.
func (w *wordBar) chipBox(place int) display.Rect {
	const gap = 8
	perRow := (len(w.chips) + w.rows - 1) / w.rows
	row := w.box.Pad(gap, 0)
	row = display.R(row.X, row.Y+4+w.gap+float32(place/perRow)*(chipHeight+w.gap), row.W, chipHeight)
	inRow := min(perRow, len(w.chips)-place/perRow*perRow)
	pitch := min((row.W+gap)/float32(perRow), widestChip)
	return display.Around(row.Centre(), pitch*float32(inRow)-gap, row.H).Column(place%perRow, inRow, gap)
}

// placeOf returns the chip to which a found picture flies.
func (w *wordBar) placeOf(picture pictures.ID) int {
	for place, chip := range w.chips {
		if chip.ask.Picture == picture && chip.ask.Count > int32(chip.awaited) {
			return place
		}
	}
	return 0 // found before its word was shown
}

func (w *wordBar) land(place int) {
	w.chips[place].awaited--
	w.chips[place].flash = 2 * flipTicks
}

func (w *wordBar) update(board *rules.Board) {
	for place := range w.chips {
		chip := &w.chips[place]
		chip.flash, chip.arriving = max(chip.flash-1, 0), max(chip.arriving-1, 0)
		if asked := board.Bar[place]; chip.awaited == 0 && asked.Count == 0 {
			chip.ask.Count = 0
		} else if chip.awaited == 0 && asked != chip.ask {
			chip.ask, chip.arriving = asked, flipTicks
		}
	}
	w.done = display.Approach(w.done, 100*float32(board.Found)/float32(board.Finds), 0.15)
}

// drawWordPanel draws all of the word bar that needs no texture, which takes in the chips but for their round ends.
func (v *view) drawWordPanel(c *display.Canvas, t *table) {
	words, colour := &t.words, v.colourOf(t)
	edge := display.R(words.box.X, words.box.Y, words.box.W, 5)
	if v.game.Refills() {
		c.Fill(edge, colour)
	} else {
		drawProgress(c, edge.Pad(8, 0), int(t.board.Finds), words.done/100, colour)
	}
	for place, chip := range words.chips {
		c.Fill(words.chipBox(place).Pad(chipRadius, 0).Scaled(chip.swell()), chip.fill(colour))
	}
}

// drawProgress is a notch for each of a board's finds.
func drawProgress(c *display.Canvas, box display.Rect, finds int, done float32, colour display.Color) {
	for i := range finds {
		notch := box.Column(i, finds, 4)
		c.Fill(notch, ink)
		notch.W *= display.Clamp(done*float32(finds)-float32(i), 0, 1)
		c.Fill(notch, colour)
	}
}

func (ch chip) glow() float32 { return share(ch.flash, 2*flipTicks) }

func (ch chip) swell() float32 { return 1 + 0.12*ch.glow()*ch.glow() }

func (ch chip) fill(colour display.Color) display.Color {
	if ch.ask.Count == 0 {
		return ink.Mix(display.Green, ch.glow())
	}
	return colour.Mix(display.White, 0.2+0.8*ch.glow())
}

func (v *view) drawChips(c *display.Canvas, t *table) {
	for place, chip := range t.words.chips {
		v.drawChip(c, chip, t.words.chipBox(place), v.colourOf(t), t.faceUp)
	}
}

// drawRoundEnds adds to a plain middle what makes it a rounded box.
func drawRoundEnds(c *display.Canvas, box display.Rect, colour display.Color) {
	const width = chipRadius + 4 // a little over the middle, so that no seam shows
	whole := c.Save()
	for _, x := range [...]float32{box.X - 2, box.Right() + 2 - width} {
		c.Clip(display.R(x, box.Y-2, width, box.H+4))
		c.Round(box, chipRadius, colour)
		c.Restore(whole)
	}
}

func (v *view) drawChip(c *display.Canvas, chip chip, box display.Rect, colour display.Color, faceUp int) {
	defer c.Restore(c.Save())
	c.Zoom(box.Centre(), chip.swell())
	drawRoundEnds(c, box, chip.fill(colour))
	if chip.ask.Count == 0 {
		c.Sprite(display.CheckIcon, display.Around(box.Centre(), 40, 40), 0, display.Green.Fade(0.7))
		return
	}
	if faceUp == 0 {
		return
	}
	c.Fade(share(faceUp, flipTicks))
	c.Zoom(box.Centre(), display.Lerp(0.4, 1, display.EaseBack(1-share(chip.arriving, flipTicks))))
	c.Mark("word", int(chip.ask.Count), box)
	c.Text(v.label(chip.ask), box.Pad(5, 0), display.Style{Size: 32, Color: ink, Wrap: true})
}
