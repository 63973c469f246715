package pixeek

import (
	"math/bits"

	"marquee/display"
	"marquee/games"
)

const second = games.TicksPerSecond

// Where things lie, in canvas units.
const (
	wordBarHeight      = 92
	splitWordBarHeight = 152 // two rows
	lessonHeight       = 100
	largestPitch       = 132
	cardShare          = 0.94 // of a cell's pitch
)

// pictureShare is a picture's part of a cell's pitch: small cells can spare less for a margin.
func pictureShare(pitch float32) float32 { return 0.75 + 8/pitch }

// endlessPitch is a cell's size where the board is larger than the screen.
var endlessPitch = map[string]float32{games.Easy: 122, games.Normal: 98, games.Hard: 80}

// How long things take, in ticks.
const (
	flipTicks     = 12
	waveTicks     = 14 // from the first card of a board to the last
	popTicks      = 9  // a find swells in its cell,
	flightTicks   = 17 // then flies to its word
	wrongTicks    = 36
	refillTicks   = 28 // a new picture waits until the old one has left
	handOverTicks = 20 // after a turn passes, so that a double tap is not the opponent's mistake
	urgentTicks   = 10 * second
	hintTicks     = 15 * second // without a find, until an endless board points one out
	finaleTicks   = 5 * second / 2
)

var (
	accent      = display.Amber
	seatColours = [2]display.Color{display.Amber, display.Cyan}

	// heatColours go with a combo of 1, 2, 4, 8, 16 and 32.
	heatColours = [...]display.Color{display.Ink, display.Yellow, display.Amber, display.Orange, display.Pink, display.Violet}
)

// heat counts a combo's doublings.
func heat(combo int32) int { return bits.Len32(uint32(max(combo, 1))) - 1 }

// The cards come in two sizes, so that neither is scaled by much.
var smallCard, largeCard = cardSprite(72), cardSprite(124)

// cardSprite is a rounded square, a little lighter at the top, to be tinted.
func cardSprite(side float32) *display.Sprite {
	return display.Shaded(side, side, func(p display.Vec, pixel float32) display.Color {
		distance := display.ToBox(p, display.Around(display.Vec{}, side, side), side/6)
		return display.White.Mix(display.RGB(0xD0D0D0), p.Y/side+0.5).Fade(display.Cover(distance, pixel))
	})
}

func cardFor(side float32) *display.Sprite {
	if side > 90 {
		return largeCard
	}
	return smallCard
}

var cardColour = display.RGB(0x2C355F)

// lens is the magnifying glass on the back of a card.
var lens = display.Stencil(56, 56, func(p display.Vec) float32 {
	rim := p.Sub(display.V(-5, -5)).Length() - 15
	return min(max(rim, -rim), display.ToSegment(p, display.V(7, 7), display.V(20, 20))) - 3.5
})

var confetto = display.Stencil(14, 14, func(p display.Vec) float32 {
	return display.ToBox(p, display.R(-6, -4, 12, 8), 1.5)
})

// share is how far so many ticks are through a length, from 0 to 1.
func share(ticks, length int) float32 { return display.Clamp(float32(ticks)/float32(length), 0, 1) }
