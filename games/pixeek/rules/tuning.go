// Package rules deals Pixeek's boards and referees its games, for the cabinet
// and the server alike. It knows pictures only by their ids.
package rules

import "marquee/games"

// The modes.
const (
	Normal  = "normal"
	Time    = "time"
	Endless = "endless"
	Timer   = "timer"
	Fight   = "fight"
)

const second = games.TicksPerSecond

// The numbers that views and bots need too. Times are in ticks.
const (
	BarWords   = 6
	MaxCombo   = 32
	ComboTicks = 5 * second / 2 // without a find, until the combo halves
	RestTicks  = 2 * second     // between two boards; no clock runs
)

const (
	boardTicks      = 180 * second // until a normal or a fight board ends
	parPerFind      = 6 * second   // a normal board cleared faster earns a bonus
	lastChanceTicks = 30 * second  // in a fight, once the opponent is done
	findsPerDouble  = 5            // at most one word is asked twice for so many finds
)

// terms are what sets a mode apart.
type terms struct {
	clock      int32 // ticks at the start, in modes whose clock runs down
	findTicks  int32 // gained by a find
	missTicks  int32 // lost by a wrong touch
	missPoints int64
	guessTicks int32 // after a wrong touch, in which a find is a lucky guess and scores nothing
	refills    bool  // a found cell gets a new picture, and the bar a new word
}

var modeTerms = map[string]terms{
	Normal:  {missTicks: 2 * second, missPoints: 2},
	Time:    {clock: 30 * second, findTicks: 3 * second, missTicks: 2 * second},
	Endless: {missPoints: 2, refills: true},
	Timer:   {clock: 60 * second, missTicks: 2 * second, refills: true},
	Fight:   {clock: boardTicks, missPoints: 2, guessTicks: second / 2},
}

// duelTerms are what sets a version of the fight apart when it is played at one cabinet, where each player sees the other's board.
type duelTerms struct {
	ownOrder     bool // each board has its pictures in other cells, so that there is nothing to copy
	firstDoubles bool // the points of whoever finishes first count twice
}

var duelVersions = map[int]duelTerms{1: {}, 2: {ownOrder: true, firstDoubles: true}}

type size struct{ columns, rows int }

// level is what a difficulty decides. The split sizes share a screen in a fight.
type level struct {
	finds                        int
	rectangle, diamond           size
	splitRectangle, splitDiamond size
	endless                      size
}

var levels = map[string]level{
	games.Easy:   {5, size{8, 4}, size{11, 5}, size{5, 4}, size{7, 5}, size{16, 8}},
	games.Normal: {10, size{12, 6}, size{15, 7}, size{7, 6}, size{9, 7}, size{20, 10}},
	games.Hard:   {20, size{17, 8}, size{18, 8}, size{9, 7}, size{9, 7}, size{24, 12}},
}

// MaxTicks is the greatest length of a game in a mode, or 0 if it has no end.
func MaxTicks(mode string) int {
	terms, boards := modeTerms[mode], len(Layouts())
	switch mode {
	case Normal:
		return boards * (boardTicks + RestTicks)
	case Time:
		return int(terms.clock) + boards*(levels[games.Hard].finds*int(terms.findTicks)+RestTicks)
	case Timer:
		return 2 * int(terms.clock)
	}
	return int(terms.clock)
}
