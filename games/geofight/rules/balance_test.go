package rules

import (
	"fmt"
	"slices"
	"testing"

	"marquee/games"
	"marquee/internal/testenv"
)

// style is a way to play a whole game.
type style func(*Rules) func(*games.Input)

func idle(*Rules) func(*games.Input) { return func(*games.Input) {} }

func playing(h habits) style { return func(r *Rules) func(*games.Input) { return newBot(r, h).play } }

func onButtons(h habits) style {
	h.buttons = true
	return playing(h)
}

// camping walks to a tile and stays there, shooting as well as the expert does.
func camping(tile int) style {
	return func(r *Rules) func(*games.Input) {
		b := newBot(r, skills[games.Expert])
		return func(in *games.Input) {
			o := b.aimAt(b.pickTarget())
			if spot := r.Arena.Centre(tile); !spot.Sub(r.Player.At).Within(playerSpeed) {
				o.Walk = b.towards(spot)
			}
			o.Write(in, 0)
		}
	}
}

func survival(tb testing.TB, difficulty string, seed uint64) *Rules {
	tb.Helper()
	r, err := Start(games.Setup{Difficulty: difficulty, Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	return r.(*Rules)
}

func playOut(r *Rules, s style) {
	var in games.Input
	var events games.Events
	for play := s(r); !r.Status().Over(); {
		in.Reset()
		events = events[:0]
		play(&in)
		r.Step(&in, &events)
	}
}

// lengths is how many seconds some games lasted, in order.
type lengths []int

func (l lengths) at(percentile int) int { return l[(len(l)-1)*percentile/100] }
func (l lengths) median() int           { return l.at(50) }

func (l lengths) String() string {
	return fmt.Sprintf("%d games: least %d s, tenth %d, median %d, ninth tenth %d, most %d", len(l), l[0], l.at(10), l.median(), l.at(90), l.at(100))
}

// measure also checks that every game is lost, and so ends before the limit.
func measure(t *testing.T, difficulty string, s style, seeds int) (all lengths) {
	t.Helper()
	for seed := range uint64(seeds) {
		r := survival(t, difficulty, seed+1)
		playOut(r, s)
		if r.Status().Outcome != games.Lost {
			t.Errorf("%s, seed %d: the game went on to the limit", difficulty, seed+1)
		}
		all = append(all, int(r.Ticks/second))
	}
	slices.Sort(all)
	return all
}

func TestSkillIsRewarded(t *testing.T) {
	seeds := testenv.Count(9, 200)
	novice := measure(t, games.Normal, playing(skills[games.Novice]), seeds)
	expert := measure(t, games.Normal, playing(skills[games.Expert]), seeds)
	t.Logf("novice, %v; the middle three fifths last %d to %d s", novice, novice.at(20), novice.at(80))
	t.Logf("expert, %v", expert)

	t.Run("an idle player loses within a minute", func(t *testing.T) {
		got := measure(t, games.Normal, idle, 200)
		t.Log(got)
		if got.at(100) > 60 {
			t.Error("too long")
		}
	})
	t.Run("a novice lasts two to four minutes", func(t *testing.T) {
		if novice.at(20) < 120 || novice.at(80) > 240 {
			t.Error(novice)
		}
	})
	t.Run("an expert lasts twice as long", func(t *testing.T) {
		if expert.median() < 2*novice.median() {
			t.Error(expert)
		}
	})
	t.Run("a stick and two buttons keep up with two thumbs", func(t *testing.T) {
		got := measure(t, games.Normal, onButtons(skills[games.Expert]), testenv.Count(5, 200))
		t.Log(got)
		if got.median() < expert.median()*2/3 {
			t.Error("too short")
		}
	})
	t.Run("camping anywhere lasts at most two thirds as long as the expert", func(t *testing.T) {
		a, longest := survival(t, games.Normal, 1).Arena, 0
		for tile := range a.Tiles {
			beside := a.Centre(tile).Sub(a.Centre(a.chest)).Within(TileSize)
			if a.open(tile) && (beside || tile%testenv.Count(41, 1) == 0) {
				longest = max(longest, measure(t, games.Normal, camping(tile), testenv.Count(1, 2)).at(100))
			}
		}
		t.Logf("the best spot lasts %d s", longest)
		if longest > expert.median()*2/3 {
			t.Error("too long")
		}
	})
}

func TestHarderIsShorter(t *testing.T) {
	for skill, seeds := range map[games.Skill]int{games.Novice: testenv.Count(7, 200), games.Expert: testenv.Count(2, 20)} {
		easier := longestGame
		for _, difficulty := range games.Difficulties() {
			got := measure(t, difficulty, playing(skills[skill]), seeds)
			t.Logf("skill %d, %s, %v", skill, difficulty, got)
			if got.median() > easier*9/10 {
				t.Errorf("%s is not clearly shorter than the difficulty before it", difficulty)
			}
			easier = got.median()
		}
	}
}
