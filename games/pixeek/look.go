package pixeek

import (
	"math/bits"

	"marquee/display"
	"marquee/games"
)

const second = games.TicksPerSecond

// Where things lie, in canvas units.
const (
	fingerPitch  = 66
	largestPitch = 150
	cardShare    = 0.94 // of a cell's pitch
)

// pictureShare is a picture's part of its card's side: small cards can spare less for a margin.
func pictureShare(side float32) float32 { return 0.8 + 8/side }

// endlessPitch is a cell's size where the board is larger than the screen.
var endlessPitch = map[string]float32{games.Easy: 122, games.Normal: 98, games.Hard: 80}

// How long things take, in ticks.
const (
	flipTicks     = 12
	waveTicks     = 14 // from the first card of a board to the last
	popTicks      = 9  // a find swells in its cell,
	flightTicks   = 17 // then flies to its word
	joyTicks      = 48
	wrongTicks    = 36
	refillTicks   = 28 // a new picture waits until the old one has left
	handOverTicks = 20 // after a turn passes, so that a double tap is not the opponent's mistake
	urgentTicks   = 10 * second
	hintTicks     = 15 * second // without a find, until an endless board points one out
	tipTick       = second      // when an endless board says that there is more,
	tipTicks      = 5 * second  // and for how long
	finaleTicks   = 5 * second / 2
)

var (
	accent      = display.Amber
	ink         = display.RGB(0x2A1226) // outlines, and words on paper
	seatColours = [2]display.Color{display.Amber, display.Cyan}

	// heatColours go with a combo of 1, 2, 4, 8, 16 and 32. None is near red, which means a mistake or the end of time.
	heatColours = [...]display.Color{display.Ink, display.Yellow, display.Amber, display.Orange, display.RGB(0xF96BF0), display.Violet}
	hotSky      = display.RGB(0xC02BD8) // at the greatest combo
	lateSky     = display.RGB(0x7A0714) // as time runs out

	alarm       = display.RGB(0xFF7078)
	plateColour = display.RGB(0x4A2A48)
	cardBack    = display.RGB(0x5E1F55)
)

// hotHeat is the heat from which a find shakes the board.
const hotHeat = 3

// heat counts a combo's doublings.
func heat(combo int32) int { return bits.Len32(uint32(max(combo, 1))) - 1 }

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
