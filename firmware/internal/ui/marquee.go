package ui

import (
	"strings"
	"unicode"

	"marquee/display"
	"marquee/internal/names"
)

// Brand is how the cabinet presents itself.
type Brand struct {
	Name   string        // empty where the logo says it all
	Accent display.Color // light enough to read on Night
	Logo   *Logo         // nil without one
}

// Logo is an owner's picture in two sizes, since a texture that is shrunk by much flickers.
type Logo struct {
	Small, Large *display.Sprite
	Dark         bool // it needs something light behind it
}

// OwnBrand is the brand of a cabinet whose owner has none.
var OwnBrand = Brand{Name: "MARQUEE", Accent: display.Pink}

// Showable returns a text from elsewhere as one line, without what the font lacks, such as emoji.
func (s *Shell) Showable(text string) string {
	return names.Line(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || s.Canvas.CanShow(r) {
			return r
		}
		return -1
	}, names.Line(text, len(text))), len(text))
}

// The colours of the cabinet's front.
var (
	Night = display.RGB(0x16052F)
	Gold  = display.RGB(0xFFC83D)
	Cream = display.RGB(0xFFF6D8)
)

var bulb = display.Stencil(16, 16, func(p display.Vec) float32 { return p.Length() - 7 })

// chaseRate is how often a bulb lights in a second. Over 3 could bring on a seizure.
const chaseRate = 1.5

// DrawBulbs draws a line of bulbs, from one point up to another, along which a light runs.
// first is the number of the first bulb, and it returns that of the next.
func DrawBulbs(c *display.Canvas, from, to display.Vec, first int, radius, seconds float32) int {
	const group = 3
	count := max(int(to.Sub(from).Length()/(radius*4.4)+0.5), 1)
	for i := range count {
		at := from.Lerp(to, float32(i)/float32(count))
		light := 1 - display.Fraction(seconds*chaseRate-float32((first+i)%group)/group)
		if light > 0.3 {
			c.Halo(at, radius*3.2, Gold.Fade((light-0.3)*1.4))
		}
		c.Stamp(bulb, at, radius/7, display.RGB(0xB8641A).Mix(Cream, light*1.3))
	}
	return first + count
}

// DrawBulbsRound is DrawBulbs along the four sides of a box.
func DrawBulbsRound(c *display.Canvas, box display.Rect, radius, seconds float32) {
	corners, next := [...]display.Vec{box.At(0, 0), box.At(1, 0), box.At(1, 1), box.At(0, 1)}, 0
	for i, corner := range corners {
		next = DrawBulbs(c, corner, corners[(i+1)%len(corners)], next, radius, seconds)
	}
}

// DrawTitle is Canvas.Lettering on two lines where that makes the letters much larger.
func DrawTitle(c *display.Canvas, text string, box display.Rect, look display.Letters) {
	size := func(line string, box display.Rect) float32 { return min(box.W/(c.TextWidth(line, 1.06)+0.3), box.H) }
	upper, lower := halves(text)
	row := box.Row(0, 2, box.H*0.06)
	both := min(size(upper, row), size(lower, row))
	if lower == "" || both < 1.25*size(text, box) {
		c.Lettering(text, box, look)
		return
	}
	c.Lettering(upper, display.Around(box.Centre().Sub(display.V(0, both*0.53)), box.W, both), look)
	c.Lettering(lower, display.Around(box.Centre().Add(display.V(0, both*0.53)), box.W, both), look)
}

// halves parts a text at the space nearest its middle.
func halves(text string) (first, second string) {
	middle := len(text) / 2
	before, after := strings.LastIndexByte(text[:middle], ' '), strings.IndexByte(text[middle:], ' ')
	switch {
	case after >= 0 && (before < 0 || after < middle-before):
		return text[:middle+after], text[middle+after+1:]
	case before >= 0:
		return text[:before], text[before+1:]
	}
	return text, ""
}

// DrawSign draws the cabinet's name and logo on a sign with chasing bulbs, which fills a box.
// bounce is as in display.Letters.
func (b *Brand) DrawSign(c *display.Canvas, box display.Rect, seconds, bounce float32) {
	rim := display.Clamp(box.H*0.17, 18, 40)
	face := box.Inset(rim)
	c.Mark("sign", 0, box)
	c.Glow(box, rim*0.7, rim*1.2, b.Accent.Mix(Gold, 0.3).Fade(0.8))
	c.Outline(box, rim*0.7, rim, Night.Mix(b.Accent, 0.3))
	c.Outline(box, rim*0.7, 2, Gold)
	c.Sky(face, Night.Mix(b.Accent, 0.55), b.Accent, Night.Mix(b.Accent, 0.45))
	c.Outline(face.Inset(-2), 4, 3, Gold)
	DrawBulbsRound(c, box.Inset(rim/2), rim*0.25, seconds)

	room := face.Pad(rim*0.7, face.H*0.07)
	if b.Logo != nil {
		room = b.Logo.draw(c, room, b.Name == "")
	}
	look := display.Letters{Top: display.White, Bottom: display.RGB(0xFFE27A), Edge: Night, Slant: 0.14, Depth: 0.09, Bounce: bounce, Seconds: seconds}
	if b.Name != "" {
		DrawTitle(c, b.Name, room, look)
	}
}

// draw puts the logo at the left of a box, or alone in its middle, and returns the room that is left.
func (l *Logo) draw(c *display.Canvas, box display.Rect, alone bool) (rest display.Rect) {
	place := box
	if !alone {
		place, rest = box.CutLeft(min(box.H*l.Large.Size.X/l.Large.Size.Y, box.W*0.4))
		_, rest = rest.CutLeft(box.H * 0.12)
	}
	place = place.Fitted(l.Large.Size)
	if l.Dark {
		c.Round(place, 8, Cream)
		place = place.Scaled(0.88)
	}
	sprite := l.Small
	if place.W > 1.2*sprite.Size.X {
		sprite = l.Large
	}
	c.Mark("logo", 0, place)
	c.Sprite(sprite, place, 0, display.White)
	return rest
}
