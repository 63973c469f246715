package pixeek

import (
	"image"
	"image/draw"

	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/disguise"
	"marquee/games/pixeek/pictures"
)

var helpPages = []games.HelpPage{
	{ID: "rush", Picture: games.Sketch(sheet, drawClockHelp)},
	{ID: "rounds", Picture: games.Sketch(sheet, drawRoundsHelp)},
	{ID: "prize", Picture: games.Sketch(sheet, drawPrizeHelp)},
	{ID: "find", Picture: games.Sketch(sheet, drawFindHelp)},
	{ID: "combo", Picture: games.Sketch(sheet, drawComboHelp)},
	{ID: "disguises", Picture: games.Sketch(sheet, drawDisguiseHelp)},
	{ID: "two", Picture: games.Sketch(sheet, drawMatchHelp)},
}

var (
	posterPictures = [...]*display.Sprite{plain("apple"), plain("fox"), plain("rocket"), plain("guitar")}

	disguisedPictures = [...]*display.Sprite{
		plain("parrot"),
		pictureSprite("parrot", disguise.Disguise{Turn: 50, Mirror: true}),
		pictureSprite("parrot", disguise.Disguise{Blur: 0.025}),
		pictureSprite("parrot", disguise.Disguise{Turn: -140, Hue: 170}),
	}
)

func plain(word string) *display.Sprite { return pictureSprite(word, disguise.Disguise{}) }

// pictureSprite shows a built-in picture outside a game. It is decoded when first drawn.
func pictureSprite(word string, look disguise.Disguise) *display.Sprite {
	return &display.Sprite{Size: display.V(128, 128), Paint: func(target *image.NRGBA) {
		id, _ := pictures.Named(word)
		if picture, err := id.Image(); err == nil {
			draw.Draw(target, target.Rect, look.Apply(picture, target.Rect.Dx()), image.Point{}, draw.Src)
		}
	}}
}

// sheet is the square on which every illustration is drawn.
var sheet = display.R(0, 0, 300, 300)

func quarter(index int) display.Rect {
	return sheet.Inset(8).Row(index/2, 2, 12).Column(index%2, 2, 12)
}

func drawSample(c *display.Canvas, picture *display.Sprite, box display.Rect, pop float32) {
	c.Sprite(largeCard, box, 0, cardColour.Mix(accent, 0.35*pop))
	c.Sprite(picture, box.Scaled(0.8+0.28*pop), 0.16*pop, display.White)
}

// drawFindHelp is a magnifying glass that goes from picture to picture, and each pops.
func drawFindHelp(c *display.Canvas, seconds float32) {
	round := [...]int{0, 1, 3, 2}
	step := int(seconds / 1.4)
	phase := seconds/1.4 - float32(step)
	from, to := round[step%4], round[(step+1)%4]
	moved := display.EaseInOut((phase - 0.7) / 0.3)
	for i, picture := range posterPictures {
		var pop float32
		if i == from {
			pop = display.EaseBack(phase*5) * (1 - moved)
		}
		drawSample(c, picture, quarter(i), pop)
	}
	centre := quarter(from).Centre().Lerp(quarter(to).Centre(), moved)
	handle := sheet.Centre().Sub(centre).Unit()
	for _, coat := range [...]struct {
		width  float32
		colour display.Color
	}{{14, ink}, {8, accent}} {
		c.Line(centre.Add(handle.Scale(72)), centre.Add(handle.Scale(112)), coat.width+6, coat.colour)
		c.Disc(centre.Add(handle.Scale(112)), coat.width/2+3, coat.colour)
		c.Ring(centre, 70, coat.width, coat.colour)
	}
}

// drawComboHelp climbs the combo's steps, one find at a time.
func drawComboHelp(c *display.Canvas, seconds float32) {
	reached := int(seconds*1.6) % (len(heatColours) + 2)
	for heat, colour := range heatColours {
		step := display.R(float32(heat)*22, 252-float32(heat)*50, 190, 44)
		ink := display.Ground
		if heat > reached {
			colour, ink = display.Raised, display.Dim
		}
		c.Round(step, 22, colour)
		c.Number("+", 1<<heat, step, display.Style{Size: 30, Color: ink})
	}
}

func drawDisguiseHelp(c *display.Canvas, seconds float32) {
	for i, picture := range disguisedPictures {
		drawSample(c, picture, quarter(i), 0.3*display.Pulse(seconds-float32(i)/2, 0.5))
	}
}

// drawMatchHelp is two copies of a board, and a player's finger on each.
func drawMatchHelp(c *display.Canvas, seconds float32) {
	for seat, colour := range seatColours {
		half := sheet.Column(seat, 2, 20)
		c.Outline(half, 20, 4, colour)
		for row := range 3 {
			beat := seconds*0.8 + float32(seat)*1.5
			var pop float32
			if int(beat)%3 == row {
				pop = display.Pulse(beat, 1)
			}
			cell := display.Around(half.Inset(10).Row(row, 3, 6).Centre(), 88, 88)
			drawSample(c, posterPictures[row], cell, pop)
			c.Ring(cell.Centre(), 46, 5, colour.Fade(pop))
		}
	}
}
