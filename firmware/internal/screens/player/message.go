package player

import (
	"strings"
	"unicode/utf8"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

const messageLeading = 1.25

// messageAct shows the operator's message whole, on a cinema's letter board, for as long as it takes to read.
func messageAct(arcade *Arcade, message string) *act {
	const lettersASecond = 15
	var laidOut display.Rect
	var lines []string
	var size float32
	ticks := (5 + utf8.RuneCountInString(message)/lettersASecond) * games.TicksPerSecond
	return &act{name: "act.message", ticks: ticks, picture: func(c *display.Canvas, room display.Rect, seconds float32) {
		drawBurst(c, room, room.Centre(), arcade.Brand.Accent, seconds)
		all := display.Around(room.Centre(), min(room.W-64, 1300), min(room.H-56, room.W*1.2))
		sign, board := all.CutTop(120)
		page := board.Pad(44, 40)
		if page != laidOut {
			laidOut = page
			lines, size = fitMessage(c, message, page)
		}
		c.Sky(board, display.White, ui.Cream, display.RGB(0xFFE3A3))
		drawFrame(c, board, arcade.Brand.Accent, true, seconds)
		arcade.Brand.DrawSign(c, display.Around(sign.Centre().Add(display.V(0, 4)), min(sign.W*0.85, 620), sign.H), seconds, 0)
		block := display.Around(laidOut.Centre(), laidOut.W, float32(len(lines))*size*messageLeading)
		for i, line := range lines {
			row := block.Row(i, len(lines), 0)
			c.Fill(display.R(board.X+20, row.Bottom()-1, board.W-40, 2), ui.Night.Fade(0.12))
			c.Text(line, row, display.Style{Size: size, Color: ui.Night})
		}
	}}
}

// fitMessage breaks a text into lines of the largest letters that a box has room for. It
// breaks a word, such as an address, only where keeping it whole would take small letters.
func fitMessage(c *display.Canvas, text string, box display.Rect) (lines []string, size float32) {
	const leastForWholeWords = 40
	for _, size = range [...]float32{104, 88, 72, 60, 50, leastForWholeWords, 32, display.SmallestText} {
		var broken bool
		lines, broken = breakLines(c, text, size, box.W)
		if float32(len(lines))*size*messageLeading <= box.H && (!broken || size <= leastForWholeWords) {
			break
		}
	}
	return lines, size
}

func breakLines(c *display.Canvas, text string, size, width float32) (lines []string, brokeAWord bool) {
	for text != "" {
		end := len(text)
		for c.TextWidth(text[:end], size) > width {
			_, last := utf8.DecodeLastRuneInString(text[:end])
			end -= last
		}
		if end < len(text) {
			space := strings.LastIndexByte(text[:end+1], ' ')
			if space > 0 {
				end = space
			} else {
				brokeAWord = true
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines, brokeAWord
}
