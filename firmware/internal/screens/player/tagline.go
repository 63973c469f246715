package player

import (
	"strings"

	"marquee/display"
	"marquee/firmware/internal/ui"
)

const (
	taglinePitch, taglineMargin = 26, 6
	mostTaglineLines            = 4
)

func taglineHeight(lines int) float32 {
	if lines == 0 {
		return 4
	}
	return float32(lines)*taglinePitch + 10
}

// breakTagline parts a tagline into at most so many lines. Of one that is too long it takes the first clause, or else nothing.
func breakTagline(c *display.Canvas, text string, width float32, most int) (lines [mostTaglineLines]string, count int) {
	rest := text
	for ; rest != "" && count < most; count++ {
		end := len(rest)
		for end > 0 && c.TextWidth(rest[:end], display.SmallestText) > width {
			end = max(strings.LastIndexByte(rest[:end], ' '), 0)
		}
		lines[count], rest = rest[:end], strings.TrimPrefix(rest[end:], " ")
	}
	if rest == "" {
		return lines, count
	}
	return breakTagline(c, text[:max(strings.LastIndexAny(text, ",."), 0)], width, most)
}

// makeRoomForTaglines gives the tiles of each row the lines that their longest tagline takes, as far as their pictures can spare them.
func makeRoomForTaglines(c *display.Canvas, tiles []tile) {
	needed := map[float32]int{} // by the top of the row
	for _, t := range tiles {
		spare := min(int((t.box.H-tallTile-10)/taglinePitch), mostTaglineLines)
		if t.box.H < 2.4*t.narrowest { // only a slim picture does not miss the last line
			spare = min(spare, mostTaglineLines-1)
		}
		_, lines := breakTagline(c, t.tagline, t.narrowest-2*(tubeWidth+taglineMargin), spare)
		needed[t.box.Y] = max(needed[t.box.Y], lines)
	}
	for i := range tiles {
		tiles[i].lines = needed[tiles[i].box.Y]
	}
}

// drawTagline sets its lines closer than running text, since they take their room from the picture.
func drawTagline(c *display.Canvas, text string, box display.Rect, most int) {
	lines, count := breakTagline(c, text, box.W, most)
	box = display.Around(box.Centre(), box.W, float32(count)*taglinePitch)
	for i, line := range lines[:count] {
		c.Text(line, box.Row(i, count, 0), display.Style{Size: display.SmallestText, Color: ui.Cream})
	}
}
