package hunt

import (
	"slices"
	"testing"

	"marquee/games"
	"marquee/internal/testenv"
)

// sitting is a game, and the events of its last tick.
type sitting struct {
	*Game
	events games.Events
}

// sit starts a game at a round, past its grace, with half a clock and the puzzle open.
func sit(round int32) *sitting {
	s := &sitting{Game: New(games.Setup{Seed: 7})}
	s.Next.Deal(s.Seed, "", round+1, 0)
	s.begin(round)
	s.waitFor(Seeking)
	s.grace, s.Clock = 0, FullClock/2
	return s
}

func (s *sitting) step(moves ...games.Move) {
	s.events = s.events[:0]
	s.Play(&games.Input{Moves: moves}, &s.events)
}

func (s *sitting) wait(ticks int) {
	for range ticks {
		s.step()
	}
}

func (s *sitting) waitFor(phase Phase) {
	for s.Phase != phase {
		s.step()
	}
}

func (s *sitting) first(role Role) int32 {
	return int32(slices.IndexFunc(s.Puzzle().Things(), func(t Thing) bool { return t.Role == role && !t.Found }))
}

func (s *sitting) touch(role Role) { s.step(games.Move{Kind: Touch, A: s.first(role)}) }

const namedRound, memoryRound = 6, 10

func TestAFindFeedsTheClockAndAWrongTouchCostsTimeAndTheMultiplier(t *testing.T) {
	s := sit(0)
	s.touch(Answer)
	s.touch(Answer)
	fed := s.Clock
	if fed <= FullClock/2 || s.Multiplier != 3 || s.Score != 200+2*199 {
		t.Fatalf("two finds left the clock at %d, ×%d and %d points", fed, s.Multiplier, s.Score)
	}
	s.touch(Decoy)
	s.touch(Decoy) // a finger that bounces pays once
	cost := fed - s.Clock
	if cost != missCost+2*drain(0) || s.Multiplier != 1 {
		t.Errorf("a wrong touch cost %d and left ×%d", cost, s.Multiplier)
	}
}

func TestTheMultiplierFallsByOneWithEachFuse(t *testing.T) {
	s := sit(0)
	s.touch(Answer)
	s.touch(Answer)
	for _, want := range []int32{2, 1, 1} {
		s.wait(FuseTicks)
		if s.Multiplier != want {
			t.Fatalf("it is %d, want %d", s.Multiplier, want)
		}
	}
}

func TestTheClockStandsStillBetweenPuzzlesAndDrainsEverFaster(t *testing.T) {
	s := sit(0)
	for s.Phase == Seeking {
		s.touch(Answer)
	}
	before := s.Clock
	s.waitFor(Seeking)
	if s.Clock != before || s.Round.Number != 1 {
		t.Errorf("round %d opens with %d of %d", s.Round.Number, s.Clock, before)
	}
	for round := range int32(100) {
		if drain(round+1) <= drain(round) {
			t.Errorf("round %d drains no faster than the one before", round+1)
		}
	}
}

func TestNoNumberOfMistakesEndsTheFirstTwentySeconds(t *testing.T) {
	s := &sitting{Game: New(games.Setup{Seed: 1})}
	for !s.Standing().Out {
		s.touch(Decoy)
	}
	if s.Ticks < graceTicks || s.Ticks > graceTicks+second {
		t.Errorf("it ended at tick %d", s.Ticks)
	}
}

func TestThreeHintsLastTheRunAndAHintedFindRaisesNothing(t *testing.T) {
	s := sit(0)
	for left := int32(Hints - 1); left >= 0; left-- {
		s.step(games.Move{Kind: Hint}, games.Move{Kind: Hint})
		s.step(games.Move{Kind: Touch, A: s.Hinted})
		if s.Hints != left || s.Multiplier != 1 || s.events[0].Kind != Found {
			t.Fatalf("%d hints are left, at ×%d, after %+v", s.Hints, s.Multiplier, s.events)
		}
	}
	s.step(games.Move{Kind: Hint})
	if s.Hinted != Nothing {
		t.Error("there was a fourth hint")
	}
}

func TestThePrizeCountsOnlyWithOneFindLeftAndAddsNoTime(t *testing.T) {
	s := sit(namedRound)
	s.touch(Prize)
	if s.events[0].Kind != Missed {
		t.Fatalf("touching it early gave %+v", s.events)
	}
	s.wait(DazeTicks)
	for s.Puzzle().Left() > 1 {
		s.touch(Answer)
	}
	clock, score := s.Clock, s.Score
	s.touch(Prize)
	if s.Score-score != 4*prizePoints || s.Clock >= clock || s.Phase != Seeking {
		t.Errorf("it gave %d points and %d on the clock", s.Score-score, s.Clock-clock)
	}
}

func TestWordsAndTurnedCardsShowTheirPicturesToAPlayerWhoIsStuck(t *testing.T) {
	for _, round := range []int32{namedRound, memoryRound} {
		s := sit(round)
		s.wait(stuckTicks - 1)
		early := s.Helped
		s.step()
		if early || !s.Helped {
			t.Errorf("round %d: helped early %t, in time %t", round, early, s.Helped)
		}
	}
}

func TestAContinueDealsTheSameRoundAnewWithAFullClock(t *testing.T) {
	s := sit(namedRound)
	s.Hints = 0
	for !s.Standing().Out {
		s.step()
	}
	lost := *s.Puzzle()
	s.Revive(&s.events)
	if s.Round.Number != namedRound || *s.Puzzle() == lost || s.Clock != FullClock || s.Hints != 1 {
		t.Errorf("round %d, clock %d, %d hints", s.Round.Number, s.Clock, s.Hints)
	}
}

func TestEachStageOfTheFirstLapIsANewPlaceAndEveryKindComesInTheFirstFive(t *testing.T) {
	places, kinds := map[Place]bool{}, map[Kind]bool{}
	for round := range int32(Places * RoundsInStage) {
		place, kind := bill("", round)
		places[place] = true
		if round < 5*RoundsInStage {
			kinds[kind] = true
		}
	}
	if len(places) != Places || len(kinds) != Kinds {
		t.Errorf("%d places and %d kinds", len(places), len(kinds))
	}
}

func TestEachTwistChangesTheOpeningAndNoKindComesTwiceRunning(t *testing.T) {
	usual := New(games.Setup{Seed: 1})
	for _, twist := range append(Twists, "") {
		g := New(games.Setup{Seed: 1, Twist: twist})
		same := *g.Round == *usual.Round && g.Hints == usual.Hints
		if same != (twist == "") {
			t.Errorf("with the twist %q the game opens as usual: %t", twist, same)
		}
		for round := range int32(80) {
			_, kind := bill(twist, round)
			_, next := bill(twist, round+1)
			if kind == next {
				t.Errorf("with the twist %q round %d is like the next", twist, round)
			}
		}
	}
}

// A player far beyond the expert reaches rounds that the other tests never deal.
func TestEvenAPlayerWhoNeedsNoTimeIsDealtEveryRoundWithoutAllocating(t *testing.T) {
	s := &sitting{Game: New(games.Setup{Seed: 3}), events: make(games.Events, 0, 8)}
	in := games.Input{Moves: make([]games.Move, 1)}
	allocations := testenv.Allocations(1, func() {
		for range 20 * 60 * second / 2 {
			in.Moves[0], s.events = games.Move{Kind: Touch, A: s.first(Answer)}, s.events[:0]
			s.Play(&in, &s.events)
		}
	})
	if allocations > 0 || s.Round.Number < 200 {
		t.Errorf("%v allocations in %d rounds", allocations, s.Round.Number)
	}
}
