package hunt

import (
	"marquee/games"
	"marquee/games/rush"
)

// The kinds of move.
const (
	Touch int32 = iota // a finger on the thing A
	Pick               // the same by a cursor, which took longer to get there
	Hint
)

// The kinds of event.
const (
	Found      int32 = iota // A is the thing, B the points
	PrizeFound              // likewise
	Offered                 // the prize can be had
	Missed                  // A is the thing
	Pointed                 // a hint shows the thing A
	Cooled                  // the multiplier fell by one
	Revealed                // the cards show their pictures to a player who is stuck
	Cleared                 // a round is over
	Announced               // a round's title is up
	Opened                  // a puzzle shows
	TimedOut
)

// Phase is what goes on. The clock runs only while the player is Seeking.
type Phase int32

// The phases.
const (
	Announcing Phase = iota
	Seeking
	Cheering
)

// Game is a Rush in play. Its fields are for reading.
type Game struct {
	Seed  uint64
	Round *Round
	Next  *Round // dealt ahead, so that a view can paint it
	Turn  int    // which of the round's puzzles is on

	Phase       Phase
	PhaseTicks  int32
	Ticks       int32
	PuzzleTicks int32 // since it opened

	Score      int64
	Bonus      int64 // for the round last cleared
	Clock      int32 // up to FullClock
	Multiplier int32
	Fuse       int32 // ticks until that falls
	Hints      int32
	Hinted     int32 // the thing that a hint shows, or Nothing
	Dazed      int32 // ticks until touches count again
	Helped     bool  // the cards show their pictures

	twist     string
	start     start
	rounds    [2]Round
	attempt   int32
	sinceFind int32
	grace     int32
	cleared   int32 // stages, with those skipped
}

// New starts a Rush.
func New(setup games.Setup) *Game {
	g := &Game{Seed: setup.Seed, twist: setup.Twist, start: starts[setup.Difficulty], Hints: Hints, grace: graceTicks}
	if g.twist == daring {
		g.Hints = 0
	}
	g.Round, g.Next = &g.rounds[0], &g.rounds[1]
	g.Next.Deal(g.Seed, g.twist, g.start.stage*RoundsInStage+1, 0)
	g.begin(g.start.stage * RoundsInStage)
	return g
}

// begin starts a round with a full clock.
func (g *Game) begin(round int32) {
	g.Round.Deal(g.Seed, g.twist, round, g.attempt)
	g.Clock, g.Multiplier, g.Fuse = FullClock, 1, 0
	g.announce()
}

// Revive implements rush.Game. The round is dealt anew, since its answers have been shown.
func (g *Game) Revive(out *games.Events) {
	g.attempt++
	g.Hints = max(g.Hints, 1)
	g.begin(g.Round.Number)
	out.Emit(games.Event{Kind: Announced})
}

// Standing implements rush.Game.
func (g *Game) Standing() rush.Standing {
	return rush.Standing{Score: g.Score, Progress: g.cleared, Out: g.Clock == 0}
}

// Puzzle returns the one that is on, or that the title announces.
func (g *Game) Puzzle() *Puzzle { return &g.Round.puzzles[g.Turn] }

// TicksLeft is how long the clock would last with no find.
func (g *Game) TicksLeft() int32 { return g.Clock / drain(g.Round.Number) }

// PhaseLength is how many ticks a title or a cheer lasts.
func (g *Game) PhaseLength() int32 {
	switch {
	case g.Phase == Cheering && g.Turn < len(g.Round.Puzzles())-1:
		return betweenTicks
	case g.Phase == Cheering:
		return cheerTicks
	case g.Round.Kind == Memory:
		return titleTicks + StudyTicks
	case g.Round.OpensStage() || g.Round.Stage() <= g.start.stage+2:
		return titleTicks + newKindTicks
	}
	return titleTicks
}

// Play implements rush.Game. It never allocates.
func (g *Game) Play(in *games.Input, out *games.Events) {
	g.Ticks++
	g.PhaseTicks++
	g.PuzzleTicks++
	g.grace = max(g.grace-1, 0)
	switch {
	case g.Phase == Seeking:
		g.seek(in, out)
	case g.PhaseTicks < g.PhaseLength():
	case g.Phase == Announcing:
		g.open(0, out)
	case g.Turn < len(g.Round.Puzzles())-1:
		g.open(g.Turn+1, out)
	default:
		g.Round, g.Next = g.Next, g.Round
		g.Next.Deal(g.Seed, g.twist, g.Round.Number+1, 0)
		g.announce()
		out.Emit(games.Event{Kind: Announced})
	}
}

func (g *Game) enter(phase Phase) { g.Phase, g.PhaseTicks = phase, 0 }

func (g *Game) announce() {
	g.enter(Announcing)
	g.Turn, g.Hinted, g.Helped = 0, Nothing, false
}

func (g *Game) open(turn int, out *games.Events) {
	g.enter(Seeking)
	g.Turn, g.PuzzleTicks, g.sinceFind, g.Dazed = turn, 0, 0, 0
	out.Emit(games.Event{Kind: Opened})
}

// AppendState implements rush.Game. It leaves out the next round, which follows from the seed.
func (g *Game) AppendState(state []byte) []byte {
	state = games.AppendInts(state, g.Score, int64(g.Seed), int64(g.Turn), int64(g.Phase))
	state = games.AppendInts(state, g.Round.Number, g.PhaseTicks, g.Ticks, g.Clock, g.Multiplier, g.Fuse, g.Hints, g.Hinted, g.Dazed)
	state = games.AppendInts(games.AppendBools(state, g.Helped), g.attempt, g.sinceFind, g.grace, g.cleared)
	for _, t := range g.Puzzle().Things() {
		state = games.AppendInts(games.AppendBools(state, t.Found, t.Absent), int32(t.Picture), int32(t.Role), t.X, t.Y, t.Size)
	}
	return state
}
