package shift

import (
	"slices"
	"testing"

	"marquee/games"
	"marquee/games/rush"
	"marquee/internal/testenv"
)

// solver sees what a player sees, never errs, and acts at most every half second.
type solver struct {
	game     *Game
	forecast Forecast
	chores   []Chore
	rested   int32
	events   games.Events

	ignoresSignals bool
}

func newSolver(seed uint64, twist string) *solver {
	return &solver{game: New(games.Setup{Seed: seed, Difficulty: games.Easy, Twist: twist})}
}

func (s *solver) tick() games.Events {
	g := s.game
	var in games.Input
	if g.Clock >= s.rested && g.Clock%3 == 0 {
		var dangers []Danger
		if !s.ignoresSignals {
			dangers = s.forecast.Dangers(&g.Traffic)
		}
		s.chores = g.AppendChores(s.chores[:0], dangers)
		if len(s.chores) > 0 {
			in.Add(slices.MinFunc(s.chores, func(one, other Chore) int { return int(one.Ticks - other.Ticks) }).Move)
			s.rested = g.Clock + second/2
		}
	}
	s.events = s.events[:0]
	g.Play(&in, &s.events)
	return s.events
}

func (s *solver) serve(t *testing.T, ticks int32) (counts map[int32]int) {
	t.Helper()
	counts = map[int32]int{}
	for g := s.game; g.Clock < ticks; {
		for _, event := range s.tick() {
			counts[event.Kind]++
			if event.Kind == Crashed || event.Kind == Strayed || event.Kind == GaveUp {
				t.Errorf("seed %d %s, on %s in season %d at tick %d: %+v", g.Seed, g.twist, g.Network.Name, g.Season, g.Clock, event)
				return counts
			}
		}
	}
	return counts
}

func TestASolverServesTheFirstFiveMinutesByActionsHalfASecondApart(t *testing.T) {
	for seed := range uint64(testenv.Count(30, 1000)) {
		counts := newSolver(seed, "").serve(t, 5*60*second)
		if counts[Served] < 70 || counts[Held] < 3 || counts[Boarded] < 3 || counts[PassedNear] == 0 {
			t.Errorf("seed %d is too quiet: %v", seed, counts)
		}
	}
}

func TestTheTimetableStaysFairToTheEndWithEveryTwist(t *testing.T) {
	for seed := range uint64(testenv.Count(len(Twists), 120)) {
		newSolver(seed, Twists[int(seed)%len(Twists)]).serve(t, rush.MaxTicks)
	}
}
