package session_test

import (
	"errors"
	"testing"
	"time"

	"marquee/firmware/internal/session"
	"marquee/firmware/internal/store"
	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/games/rush/rushtest"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
)

const (
	rushPrice = 2
	firstLife = rushtest.LifeTicks * rushtest.Points
)

// rush is a cabinet with a Rush that has been played until its player is out.
type rush struct {
	*cabinet
	*testing.T
	data    string
	session *session.Session
}

func downWith(t *testing.T, coins, price int) *rush {
	t.Helper()
	r := &rush{T: t, data: t.TempDir()}
	r.cabinet = boot(t, r.data, price)
	t.Cleanup(func() { r.cutPower() })
	r.Credits.Grant(coins)
	r.session = r.Start(session.Order{Game: rushtest.Game, Header: run.Header{ID: run.NewID()}})
	r.settle(r.session)
	r.tap(rushtest.LifeTicks)
	if r.session.State() != session.Down {
		t.Fatalf("the game is %v", r.session.State())
	}
	return r
}

func (r *rush) tap(ticks int) {
	for range ticks {
		r.session.Step(&games.Input{Moves: []games.Move{{}}})
	}
	r.settle(r.session)
}

// goOn asks to continue, and plays the move and so many more ticks.
func (r *rush) goOn(ticks int) {
	r.session.Continue()
	r.settle(r.session)
	r.tap(1 + ticks)
}

func (r *rush) restart() {
	r.cutPower()
	r.cabinet = boot(r.T, r.data, rushPrice)
}

func (r *rush) saves() []stored.Save { return must.Get(r.card.Saves(r.Context())) }

func (r *rush) books() (line store.Takings) {
	return must.Get(r.card.Books(r.Context(), time.Time{}, time.Now().AddDate(1, 0, 0)))[0]
}

// ranked returns the result of the cabinet's one score, which must be on the board and pass as the server would have it.
func (r *rush) ranked() playback.Result {
	r.Helper()
	r.settle(nil)
	scores, top := must.Get(r.card.History(r.Context(), "taps", 9)), must.Get(r.card.Top(r.Context(), "taps/rush/any/1"))
	if len(scores) != 1 || len(top) != 1 || top[0].Points != firstLife {
		r.Fatalf("the cabinet has the scores %+v, and the board %+v", scores, top)
	}
	result, err := playback.Verify(r.Context(), rushtest.Game, must.Get(run.Decode(must.Get(r.card.RunFile(r.Context(), scores[0].ID)))))
	if err != nil || stored.EndingOf(result) != scores[0].Ending {
		r.Fatalf("the score is %+v, and its run gives %+v: %v", scores[0].Ending, result, err)
	}
	return result
}

func TestARushKeepsItsScoreAndCostsWhatWasPlayedHoweverItEnds(t *testing.T) {
	const coins, life = 10, rushtest.LifeTicks
	crash := func(r *rush) { r.session.Crash(errors.New("a fault in the view")) }
	for name, c := range map[string]struct {
		happens        func(*rush)
		booked, played int // continues
		spent          int // games' prices
	}{
		"declined":            {func(r *rush) { r.session.Decline() }, 0, 0, 1},
		"left at the offer":   {func(*rush) {}, 0, 0, 1},
		"cut at the offer":    {(*rush).restart, 0, 0, 1},
		"crashed at an offer": {crash, 0, 0, 1},
		"continued twice":     {func(r *rush) { r.goOn(life); r.goOn(life); r.goOn(0) }, 2, 2, 3},
		"asked twice at once": {func(r *rush) { r.session.Continue(); r.goOn(life) }, 1, 1, 2},
		"retired":             {func(r *rush) { r.goOn(9); r.session.Retire() }, 1, 1, 2},
		"crashed at once":     {func(r *rush) { r.session.Continue(); crash(r) }, 1, 0, 1},
		"crashed in a third":  {func(r *rush) { r.goOn(life); r.goOn(70); crash(r) }, 2, 1, 2},
		"cut at a second":     {func(r *rush) { r.goOn(life); r.restart() }, 1, 1, 2},
		"abandoned":           {func(r *rush) { r.goOn(70); r.session.Abandon() }, 1, 0, 2},
		"saved and deleted":   {func(r *rush) { r.goOn(70); r.session.Close(); r.settle(nil); r.Discard(r.saves()[0]) }, 1, 0, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := downWith(t, coins, rushPrice)
			manager := r.Manager
			c.happens(r)
			if r.Manager == manager {
				r.session.Close()
			}
			result, books := r.ranked(), r.books()
			if int(result.Continues) != c.played || books.Plays != 1 || books.Continues != c.booked || len(r.saves()) > 0 {
				t.Errorf("the run has %d continues, the books %+v, and the saves %+v", result.Continues, books, r.saves())
			}
			if books.Credits != c.spent*rushPrice || r.Credits.Held() != coins-books.Credits {
				t.Errorf("%d credits are spent and %d held", books.Credits, r.Credits.Held())
			}
		})
	}
}

func TestAPowerCutAtAnyWriteTakesACreditOnlyWithItsContinue(t *testing.T) {
	const coins = 3 * rushPrice
	for writes, whole := 0, false; !whole; writes++ {
		r := downWith(t, coins, rushPrice)
		r.card.fails = after(writes)
		r.goOn(rushtest.LifeTicks)
		r.goOn(rushtest.LifeTicks)
		whole = !r.card.failed
		r.restart()
		for _, save := range r.saves() {
			r.session = r.Resume(rushtest.Game, save)
			r.settle(r.session)
			r.tap(rushtest.LifeTicks)
			r.session.Close()
		}
		continues := int(r.ranked().Continues)
		if r.Credits.Held() != coins-(1+continues)*rushPrice || r.books().Continues != continues || whole && continues != 2 {
			t.Errorf("after %d writes the run has %d continues, the books %+v, and %d credits are held", writes, continues, r.books(), r.Credits.Held())
		}
	}
}

func TestAContinueThatCannotBePaidForLeavesTheOfferOpen(t *testing.T) {
	r := downWith(t, rushPrice+1, rushPrice)
	r.goOn(9)
	if r.session.State() != session.Down || !errors.Is(r.session.Err(), stored.ErrNoCredit) || r.session.Match().Ticks != rushtest.LifeTicks {
		t.Fatalf("the game is %v at tick %d: %v", r.session.State(), r.session.Match().Ticks, r.session.Err())
	}
	r.Credits.InsertCoin()
	r.goOn(rushtest.LifeTicks)
	r.session.Close()
	result := r.ranked()
	if result.Beyond != firstLife || r.Credits.Held() != 0 {
		t.Errorf("the run gives %+v, and %d credits are held", result, r.Credits.Held())
	}
}

func TestAFreeRushContinuesOnAFullCard(t *testing.T) {
	r := downWith(t, 0, 0)
	r.card.fails = always
	r.goOn(70)
	r.card.fails = never
	r.session.Retire()
	r.session.Close()
	result := r.ranked()
	if result.Beyond != 70*rushtest.Points {
		t.Errorf("the run gives %+v", result)
	}
}
