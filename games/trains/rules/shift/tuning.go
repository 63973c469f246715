package shift

import "marquee/games"

const second = games.TicksPerSecond

// Times that the view shows.
const (
	Notice       = 3 * second     // from a train's announcement until it enters
	HoldTicks    = 2 * second     // for which a signal holds a train
	Foresight    = 9 * second / 2 // how far ahead a crash is shown
	LessonTicks  = 20 * second    // at the start, in which nothing can be lost
	FadeTicks    = 3 * second / 2 // for which a wreck or a missed train stays in view
	ClearedTicks = 3 * second / 2 // from a railway's last delivery to the next railway
)

// The limits of lives and of the multiplier, and the streak that raises it by one.
const (
	MostLives      = 3
	MostMultiplier = 10
	StreakStep     = 4
)

// The twists of the daily challenge.
const (
	twistExpress   = "express"
	twistGoods     = "goods"
	twistCrowds    = "crowds"
	twistRoyal     = "royal"
	twistClose     = "close"
	twistBackwards = "backwards"
)

// Twists lists the ways in which a daily challenge may differ.
var Twists = []string{twistExpress, twistGoods, twistCrowds, twistRoyal, twistClose, twistBackwards}

// start is where a difficulty begins, and what clearing that railway pays for those skipped.
type start struct {
	railway int32
	bonus   int64
}

var tuning = struct {
	starts      map[string]start
	seasonTicks [Seasons]int32

	firstSpeed, speedStep         int32        // units a second, in the first season and more in each
	speeds                        [Kinds]int32 // per cent of that
	firstGap, gapHalved           int32        // ticks between trains, and the seasons after which that is half
	firstSeason, share            [Kinds]int32 // from when each kind comes, and as how many in a hundred
	clashGaps                     int32        // so many of those gaps lie between two trains that need a signal
	firstAllowance, allowanceStep int32        // ticks for each action, and fewer in each season
	patience                      int32        // of a crowd, after its train could have come
	mercy                         int32        // after a loss, in which another costs nothing
	closeTicks                    int32        // between two trains at a junction

	wagon, commuter, closePass, salute, railway int32 // points
	nonStop                                     [Kinds]int32
}{
	starts:      map[string]start{games.Normal: {2, 26000}, games.Hard: {3, 48000}},
	seasonTicks: [...]int32{12 * second, 12 * second, 13 * second, 14 * second},

	firstSpeed: 112, speedStep: 4,
	speeds:   [...]int32{Local: 100, Shuttle: 100, Express: 140, Goods: 75, Royal: 80},
	firstGap: 200, gapHalved: 10,
	firstSeason:    [...]int32{Shuttle: 2, Express: 4, Goods: 6, Royal: 7},
	share:          [Kinds]int32{Shuttle: 14, Express: 14, Goods: 9},
	clashGaps:      3,
	firstAllowance: 140, allowanceStep: 4,
	patience:   6 * second,
	mercy:      3 * second,
	closeTicks: second / 2,

	wagon: 20, commuter: 20, closePass: 40, salute: 100, railway: 500,
	nonStop: [...]int32{Local: 30, Express: 150, Goods: 80, Royal: 300},
}
