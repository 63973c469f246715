package rush_test

import (
	"testing"

	"marquee/games"
	"marquee/games/rush"
	"marquee/games/rush/rushtest"
)

const tap = 0

func start() games.Rules {
	rules, _ := rushtest.Game.Featured().New(games.Setup{})
	return rules
}

func play(rules games.Rules, ticks int, kinds ...int32) games.Status {
	var in games.Input
	for _, kind := range kinds {
		in.Add(games.Move{Kind: kind})
	}
	for range ticks {
		rules.Step(&in, &games.Events{})
	}
	return rules.Status()
}

func TestARushContinuesTwiceAndRanksItsFirstEnding(t *testing.T) {
	const credit = rushtest.LifeTicks * rushtest.Points
	rules := start()
	for continues := range int32(rush.MostContinues) {
		want := games.Status{Scores: [2]int64{credit}, Progress: credit / 100, Down: true, Continues: continues, Beyond: int64(continues) * credit}
		if got := play(rules, rushtest.LifeTicks, tap, games.Continue); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		play(rules, 1, games.Continue)
	}
	if got := play(rules, rushtest.LifeTicks, tap); !got.Over() || got.Down || got.Scores[0] != credit || got.Shown() != 3*credit {
		t.Errorf("after the last continue: %+v", got)
	}
}

func TestARushThatIsNotContinuedEnds(t *testing.T) {
	if got := play(start(), rushtest.LifeTicks+1, tap); !got.Over() || got.Down || got.Beyond != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestRetiringKeepsTheScore(t *testing.T) {
	rules := start()
	play(rules, 3, tap)
	if got := play(rules, 1, tap, games.Retire); !got.Over() || got.Down || got.Scores[0] != 3*rushtest.Points {
		t.Errorf("got %+v", got)
	}
}

// lasting is out after so many ticks, and again a day later.
type lasting struct{ left int }

func (l *lasting) Play(*games.Input, *games.Events) { l.left-- }
func (l *lasting) Standing() rush.Standing          { return rush.Standing{Out: l.left == 0} }
func (l *lasting) Revive(*games.Events)             { l.left = 24 * 60 * 60 * games.TicksPerSecond }
func (l *lasting) AppendState(state []byte) []byte  { return state }

func TestNoCreditIsTakenForTheLastMinutesAndNoRushOutlastsThem(t *testing.T) {
	const lastOffer = 17 * 60 * games.TicksPerSecond
	if got := play(&rush.Rules[*lasting]{Game: &lasting{lastOffer + 1}}, lastOffer+1); !got.Over() {
		t.Errorf("a continue is offered with under three minutes left: %+v", got)
	}
	rules := &rush.Rules[*lasting]{Game: &lasting{lastOffer}}
	if before, after := play(rules, rush.MaxTicks-1, games.Continue), play(rules, 1); before.Over() || !after.Over() {
		t.Errorf("it stands as %+v, and at its greatest length as %+v", before, after)
	}
}
