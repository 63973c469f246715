// Package hunt is the rules of Pixeek's Rush: rounds of hidden-object puzzles against one clock.
//
// A puzzle lies on two pages, which a screen shows side by side or one above the other.
// Nothing crosses from one to the other, so what hides what is the same on every screen.
package hunt

import "marquee/games"

const second = games.TicksPerSecond

// Kind is what a round asks of the player.
type Kind int32

// The kinds of round.
const (
	Shown       Kind = iota // find the pictures on the cards
	Differences             // find where the two pages differ
	Odd                     // find the only one of its kind
	Shared                  // find the picture that two round cards share
	Named                   // the cards have words
	Swarm                   // find every copy of one picture
	Silhouette              // the cards have shadows
	Memory                  // the cards are turned over before the scene shows
	Backlit                 // the scene has only shadows
	Chase                   // catch the place's thief, again and again

	Kinds = iota
)

// terms are what sets a kind of round apart.
type terms struct {
	puzzles, asks int
	feed          int32 // ticks that a find adds to the clock
	crowd         int32 // per cent of the level's
	prize         bool
}

var kindTerms = [Kinds]terms{
	Shown:       {puzzles: 1, asks: 5, feed: 200, crowd: 100, prize: true},
	Differences: {puzzles: 1, asks: 4, feed: 290, crowd: 85},
	Odd:         {puzzles: 4, asks: 1, feed: 270, crowd: 100},
	Shared:      {puzzles: 4, asks: 1, feed: 270},
	Named:       {puzzles: 1, asks: 4, feed: 260, crowd: 100, prize: true},
	Swarm:       {puzzles: 1, asks: 7, feed: 130, crowd: 105, prize: true},
	Silhouette:  {puzzles: 1, asks: 4, feed: 280, crowd: 95, prize: true},
	Memory:      {puzzles: 1, asks: 3, feed: 290, crowd: 100, prize: true},
	Backlit:     {puzzles: 1, asks: 4, feed: 240, crowd: 70},
	Chase:       {puzzles: 3, asks: 1, feed: 190, crowd: 110},
}

// programme holds the rounds that come before each stage's chase.
var programme = [Places][RoundsInStage - 1]Kind{
	{Shown, Differences}, {Odd, Shared}, {Named, Swarm}, {Silhouette, Memory},
	{Backlit, Differences}, {Shown, Shared}, {Swarm, Odd}, {Memory, Differences},
}

// The numbers that views and bots need too. Times are in ticks.
const (
	RoundsInStage  = 3
	FullClock      = 30 * second * evenDrain
	MissSeconds    = 3 // of a clock that keeps real time
	Hints          = 3
	MostMultiplier = 8
	FuseTicks      = 3 * second // without a find, until the multiplier falls by one
	DazeTicks      = second / 2 // after a wrong touch, in which no other counts
	StudyTicks     = 5 * second / 2
)

const (
	evenDrain    = 100 // what the clock loses in a tick while it keeps real time
	missCost     = MissSeconds * second * evenDrain
	graceTicks   = 20 * second // at the start, in which the clock cannot run out
	stuckTicks   = 7 * second  // without a find, until words and turned cards show their pictures
	steerTicks   = 36          // what a stick needs for a find beyond a finger; the clock and the fuse allow for it
	catchTicks   = 5 * second  // that the clock gains as a stage is cleared
	titleTicks   = 80
	newKindTicks = 60 // more for the title of a round or a place that is new
	cheerTicks   = 60
	betweenTicks = 26 // from one puzzle of a round to the next

	findPoints   = 100
	stagePoints  = 10         // more for a find in each stage
	speedTicks   = 5 * second // a find within these earns a point for every three that are left
	prizePoints  = 500
	secondPoints = 20  // for each second on the clock as a round ends
	hintPoints   = 300 // for each hint still in hand as a thief is caught
)

// drain is what the clock loses in a tick of a round.
func drain(round int32) int32 { return 85 + 3*round/2 + round*round/40 }

// level is how hard a round's puzzles are.
type level struct {
	crowd    int32 // per cent of the room in each zone
	props    int   // on a page
	likeness int   // per cent: how far decoys resemble the answers, and how often an answer is tucked away
	swing    int32 // how far what roams goes to each side
	tilt     int32 // degrees
	onCard   int   // pictures on a round card
	spin     int32 // of such a card, in 65,536ths of a turn a tick
	species  int   // in the crowd of an odd one's last puzzle
}

func levelOf(round int32) level {
	return level{
		crowd: min(56+3*round, 120), props: int(min(2+round/4, 5)), likeness: int(min(5*round, 100)),
		swing: min(3*round, 36), tilt: min(8+round, 22),
		onCard: int(min(5+round/4, 11)), spin: min(max(5*(round-8), 0), 90), species: int(min(3+round/6, 7)),
	}
}

// start is where a difficulty begins, and the bonus for clearing that stage.
type start struct {
	stage int32
	bonus int64
}

var starts = map[string]start{games.Easy: {}, games.Normal: {1, 14000}, games.Hard: {3, 52000}}

// The twists of a daily challenge.
const (
	backwards = "backwards" // the places come in the opposite order
	restless  = "restless"  // things roam and cards spin from the start
	daring    = "daring"    // there are no hints, and prizes count threefold
	twins     = "twins"
	cards     = "cards"
	shadows   = "shadows"
)

// Twists lists them.
var Twists = []string{backwards, restless, daring, twins, cards, shadows}

// openers are the twists by which every stage opens with one kind of round.
var openers = map[string]Kind{twins: Differences, cards: Shared, shadows: Backlit}
