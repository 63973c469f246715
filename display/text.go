package display

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Align places text across its box.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Style is how text looks. Every Size is painted anew, so animate with Canvas.Zoom instead.
type Style struct {
	Size  float32 // at least SmallestText
	Color Color   // Ink if left out
	Align Align
	Wrap  bool // break into lines, also at "\n"
	Top   bool // start at the top of the box, not centred in it
}

// SmallestText is the least size that is legible on a 7-inch panel.
const SmallestText = 24

const ellipsis = "…"

// TextWidth measures one line.
func (c *Canvas) TextWidth(text string, size float32) float32 { return c.font.width(text) * size }

// CanShow reports whether the font has a letter.
func (c *Canvas) CanShow(r rune) bool { return c.font.letter(r).index != 0 }

// Text draws into a box. What is too long shrinks, down to SmallestText; what still
// overflows is cut short, and reported by the result and in the canvas's marks.
func (c *Canvas) Text(text string, box Rect, style Style) (fits bool) {
	lines, fits := c.layOut(text, box, style)
	for !fits && style.Size > SmallestText {
		style.Size = max(style.Size-2, SmallestText)
		lines, fits = c.layOut(text, box, style)
	}

	pitch := style.Size * lineHeight
	baseline := box.Y + (pitch+style.Size*capHeight)/2
	if !style.Top {
		baseline += (box.H - float32(lines)*pitch) / 2
	}
	rest, left, right := text, box.Right(), box.X
	for i := range lines {
		line := rest
		if i < lines-1 {
			line, rest = c.breakLine(rest, box.W/style.Size)
		}
		from, to := c.textLine(line, box, baseline+float32(i)*pitch, style)
		left, right = min(left, from), max(right, to)
	}
	capitals := style.Size * capHeight
	c.markText(text, box, Rect{left, baseline - capitals, right - left, float32(lines-1)*pitch + capitals}, cmp.Or(style.Color, Ink), fits)
	return fits
}

// TextHeight measures the box that a text needs when it is wrapped to a width.
func (c *Canvas) TextHeight(text string, width, size float32) float32 {
	lines, _ := c.layOut(text, Rect{W: width, H: 1 << 16}, Style{Size: size, Wrap: true})
	return float32(lines)*size*lineHeight + 1 // so that it fits despite rounding
}

// layOut counts the lines that the box has room for.
func (c *Canvas) layOut(text string, box Rect, style Style) (lines int, fits bool) {
	room := box.W/style.Size + 0.001 // a box made from TextWidth fits, despite rounding
	if !style.Wrap {
		return 1, c.font.width(text) <= room
	}
	fits = true
	for most := max(int(box.H/(style.Size*lineHeight)), 1); text != "" && lines < most; lines++ {
		var line string
		line, text = c.breakLine(text, room)
		fits = fits && c.font.width(line) <= room
	}
	return lines, fits && text == ""
}

// breakLine takes as many words as fit in room, and at least one.
func (c *Canvas) breakLine(text string, room float32) (line, rest string) {
	paragraph, _, _ := strings.Cut(text, "\n")
	end, width := 0, float32(0)
	for end < len(paragraph) {
		next := len(paragraph)
		if space := strings.IndexByte(paragraph[end+1:], ' '); space >= 0 {
			next = end + 1 + space
		}
		width += c.font.width(paragraph[end:next])
		if width > room && end > 0 {
			break
		}
		end = next
	}
	return text[:end], text[min(end+1, len(text)):]
}

// textLine returns where the line starts and ends.
func (c *Canvas) textLine(line string, box Rect, baseline float32, style Style) (from, to float32) {
	line, _, _ = strings.Cut(line, "\n")
	tail := ""
	width := c.TextWidth(line, style.Size)
	for width > box.W+0.5 && line != "" {
		_, last := utf8.DecodeLastRuneInString(line)
		line, tail = line[:len(line)-last], ellipsis
		width = c.TextWidth(line, style.Size) + c.TextWidth(tail, style.Size)
	}
	pen := Vec{box.X, baseline}
	switch style.Align {
	case Centre:
		pen.X += (box.W - width) / 2
	case Right:
		pen.X += box.W - width
	case Left:
	}
	return pen.X, c.glyphs(tail, c.glyphs(line, pen, style), style).X
}

// glyphs draws text from a pen on the baseline, and returns where the pen ends.
func (c *Canvas) glyphs(text string, pen Vec, style Style) Vec {
	const halfPixelsBelow = 32
	colour := cmp.Or(style.Color, Ink)
	pixels := max(int32(round(style.Size*c.scale)), 1)
	stretch := c.state.zoom / c.scale
	var previous letter
	for _, r := range text {
		this := c.font.letter(r)
		pen.X += c.font.kern(previous, this) * style.Size
		at, key := c.toPixels(pen), glyphKey{r: r, pixels: pixels}
		if stretch == 1 {
			whole := round(at.X - 0.25)
			if pixels < halfPixelsBelow && at.X-whole > 0.25 {
				key.half = 1
			}
			at = Vec{whole, round(at.Y)}
		}
		if g := c.glyph(key); g.uv.W > 0 {
			box := Rect{at.X + g.box.X*stretch, at.Y + g.box.Y*stretch, g.box.W * stretch, g.box.H * stretch}
			c.upright(c.batch(), box, g.uv, colour, colour)
		}
		pen.X += this.advance * style.Size
		previous = this
	}
	return pen
}

// Number draws a number in groups of three after a prefix, such as "+", without allocating.
func (c *Canvas) Number(prefix string, n int64, box Rect, style Style) {
	var buffer [32]byte
	c.Text(string(AppendNumber(append(buffer[:0], prefix...), n)), box, style)
}

// Clock draws minutes and seconds without allocating.
func (c *Canvas) Clock(seconds int, box Rect, style Style) {
	var buffer [32]byte
	c.Text(string(AppendClock(buffer[:0], seconds)), box, style)
}

// AppendNumber writes 12480 as "12 480", which reads the same in every language.
func AppendNumber(text []byte, n int64) []byte {
	if n > -1000 && n < 1000 {
		return strconv.AppendInt(text, n, 10)
	}
	var buffer [20]byte
	digits := strconv.AppendInt(buffer[:0], n, 10)
	for i, digit := range digits {
		if i > 0 && digits[i-1] != '-' && (len(digits)-i)%3 == 0 {
			text = append(text, ' ')
		}
		text = append(text, digit)
	}
	return text
}

// AppendClock writes 102 seconds as "1:42".
func AppendClock(text []byte, seconds int) []byte {
	seconds = max(seconds, 0)
	return append(strconv.AppendInt(text, int64(seconds/60), 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
}
