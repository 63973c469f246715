package session_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"marquee/firmware/internal/session"
	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv"
	"marquee/internal/testenv/must"
	"marquee/internal/wire"
)

// fate is what a player has got for a game's price.
type fate string

const (
	unpaid   fate = "unpaid"
	saved    fate = "saved"
	scored   fate = "scored"
	givenUp  fate = "given up"
	refunded fate = "refunded"
)

// game is what its player knows of one game.
type game struct {
	id      string
	referee *referee // in an online match
	charges []int
	played  bool
	// fates are those that would be fair. There is one, unless a write that decides it may have failed.
	fates []fate
}

// story is a cabinet's life as a seed tells it, with the players' own account of what they are owed.
type story struct {
	*cabinet
	t      *testing.T
	random *rand.Rand
	data   string
	price  int
	told   []string
	seen   map[session.State]bool

	coins, coinsAtStart int
	games               map[string]*game
	sinceStart          map[*game][]fate // each fate that a game has been due since the start
	session             *session.Session
	game                *game
}

// Through any order of coins, starts, kills, resumes and panics, each credit is either held or has bought
// one game: a score, a save, or one that its player gave up. Any other game has been paid back.
func TestEveryCreditIsHeldOrSpentOnce(t *testing.T) {
	seen := map[session.State]bool{}
	for seed := range testenv.Count(10, 400) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := &story{t: t, random: rand.New(rand.NewPCG(uint64(seed), 1)), data: t.TempDir(), price: 1 + seed%2, seen: seen, games: map[string]*game{}}
			s.start()
			for range 6 {
				s.wearCard()
				for range 20 + s.random.IntN(80) {
					s.act()
				}
				s.restart()
			}
			s.cutPower()
		})
	}
	for state := session.Queued; state <= session.Cancelled; state++ {
		ofARush := state >= session.Down && state <= session.Continued // which have a test of their own
		if !seen[state] && !ofARush && !t.Failed() {
			t.Errorf("no story had a game that was %v", state)
		}
	}
}

func (s *story) start() {
	s.cabinet, s.session, s.sinceStart = boot(s.t, s.data, s.price), nil, map[*game][]fate{}
}

// wearCard leaves half of the starts a sound card, on which only one outcome is right.
func (s *story) wearCard() {
	switch s.random.IntN(4) {
	case 0:
		s.card.fails = after(s.random.IntN(30))
	case 1:
		s.card.fails = sometimes(s.random.Uint64())
	}
}

func (s *story) restart() {
	s.tell("power cut")
	s.cutPower()
	before := s.card
	for game, due := range s.sinceStart {
		game.charges = append(game.charges, before.charges[game.id]...)
		switch {
		case before.failed:
			game.fates = append(game.fates, due...)
		case len(game.charges) > 0:
			game.fates = due[len(due)-1:]
		}
	}
	s.start()
	s.audit(before.failed)
}

func (s *story) tell(what string) { s.told = append(s.told, what) }

func (s *story) due(game *game, next fate) { s.sinceStart[game] = append(s.sinceStart[game], next) }

// act does one thing that can happen to a cabinet, and mostly lets a tick pass.
func (s *story) act() {
	switch {
	case s.random.IntN(6) == 0:
		s.tell("coin")
		s.coins++
		s.Credits.InsertCoin()
	case s.session == nil:
		s.choose()
	default:
		s.actInGame()
	}
	s.look()
	if s.random.IntN(4) > 0 {
		s.tell("tick")
		s.tick(s.session)
		s.look()
	}
}

// choose starts a game, with or without the credits for it, or does something with a save.
func (s *story) choose() {
	var saves []stored.Save
	s.Saves(func(found []stored.Save) { saves = found })
	s.settle(nil)
	choice := s.random.IntN(8)
	if len(saves) == 0 || choice < 4 {
		s.startGame(choice%4 == 0)
		return
	}
	slices.SortFunc(saves, func(a, b stored.Save) int { return cmp.Compare(a.Slot, b.Slot) }) // their times are the real clock's
	save := saves[s.random.IntN(len(saves))]
	s.game = s.games[save.ID]
	if choice == 4 {
		s.tell("discard")
		s.Discard(save)
		s.due(s.game, givenUp)
		return
	}
	s.tell("resume")
	s.session = s.Resume(sum, save)
	s.due(s.game, saved)
}

func (s *story) startGame(online bool) {
	s.game = &game{fates: []fate{unpaid}}
	if online {
		s.tell("queue")
		order := newOrder("duel")
		s.game.id, s.game.referee = string(order.Header.ID), &referee{}
		s.session = s.Queue(order, s.game.referee)
		s.due(s.game, refunded) // if the power goes
	} else {
		s.tell("start")
		order := newOrder("alone")
		s.game.id, s.session = string(order.Header.ID), s.Start(order)
		s.due(s.game, saved)
	}
	s.games[s.game.id] = s.game
}

func (s *story) actInGame() {
	before := s.session.State()
	unfinished := !before.Over() && !before.Stopped()
	switch choice := s.random.IntN(20); {
	case choice == 0 || before.Stopped() || before == session.Ranked:
		s.tell("walk away from " + before.String())
		s.session.Close()
		if unfinished && s.game.referee != nil && !s.isVoid() {
			s.due(s.game, givenUp)
		}
		s.look()
		s.session = nil
	case choice == 1:
		s.tell("give up in " + before.String())
		s.session.Abandon()
		if unfinished && !s.isVoid() {
			s.due(s.game, givenUp)
		}
	case choice == 2:
		s.tell("the view panics in " + before.String())
		guard(s.session, func() { panic("a fault in the view") })
		if unfinished {
			s.due(s.game, refunded)
		}
	case choice == 3:
		s.tell("the rules panic in " + before.String())
		panicked := play(s.session, 1, games.Input{Held: [2]uint8{1}})
		if panicked {
			s.due(s.game, refunded)
		}
	case choice < 8 && s.game.referee != nil && unfinished:
		s.hearReferee()
	case before.Over():
		s.tell("name")
		s.session.Name("Zoe")
		if choice%2 == 0 {
			s.session = nil
		}
	default:
		s.tell("play")
		s.session.Join("Kim")
		play(s.session, s.random.IntN(sumTicks), axis(s.random.IntN(9)))
	}
}

func (s *story) isVoid() bool {
	r := s.game.referee
	return r != nil && r.state.Result != nil && r.state.Result.Void()
}

func (s *story) hearReferee() {
	switch r := s.game.referee; {
	case r.state.Start == nil:
		s.tell("an opponent comes")
		r.state.Start = &wire.MatchStart{}
	case r.state.Result != nil:
	case s.random.IntN(2) == 0:
		s.tell("the match is void")
		r.state.Result = &wire.MatchResult{}
		r.void()
	default:
		s.tell("the match is drawn")
		r.state.Result = &wire.MatchResult{Outcome: games.Drawn}
	}
}

// look notes what the player sees of the game.
func (s *story) look() {
	if s.session == nil {
		return
	}
	state := s.session.State()
	s.seen[state] = true
	s.game.played = s.game.played || state == session.Playing
	if state.Over() {
		s.due(s.game, scored)
	}
	if state == session.Refunded && s.session.Match() == nil { // the run of a save may hold the input that its rules panic at
		s.due(s.game, refunded)
	}
}

// audit holds what a new start finds on the card against the players' account.
func (s *story) audit(writesFailed bool) {
	ctx, kept := s.t.Context(), s.card.Store
	found := s.findFates()
	spent := 0
	for id, game := range s.games {
		got := found[id]
		switch {
		case len(game.charges) == 0 && got == nil && !game.played:
			got = []fate{unpaid}
		case !slices.Equal(game.charges, []int{s.price}):
			s.fail("a game was charged %v at a price of %d", game.charges, s.price)
		case got == nil:
			got = []fate{s.fateOfVanished(game)}
		}
		if len(got) != 1 || !slices.Contains(game.fates, got[0]) {
			s.fail("a game is %q, and should be one of %q", got, game.fates)
		}
		game.fates = got
		if got[0] != unpaid && got[0] != refunded {
			spent += s.price
		}
	}

	coins, takings := 0, 0
	for _, line := range must.Get(kept.Books(ctx, time.Time{}, time.Now().Add(time.Hour))) {
		coins, takings = coins+line.Coins, takings+line.Credits
	}
	if coins > s.coins || coins < s.coinsAtStart || coins < s.coins && !writesFailed {
		s.fail("%d coins are booked of %d", coins, s.coins)
	}
	s.coins, s.coinsAtStart = coins, coins
	if held := s.Credits.Held(); held+spent != coins || takings != spent {
		s.fail("of %d credits, %d are held and %d have bought games; the books say %d", coins, held, spent, takings)
	}
}

// findFates lists by game what the store has to show for it.
func (s *story) findFates() map[string][]fate {
	ctx, kept := s.t.Context(), s.card.Store
	found := map[string][]fate{}
	for _, save := range must.Get(kept.Saves(ctx)) {
		found[save.ID] = append(found[save.ID], saved)
	}
	var ranked []stored.Score
	must.Do(kept.EachScore(ctx, func(score stored.Score) error {
		found[score.ID] = append(found[score.ID], scored)
		if score.Ranked {
			ranked = append(ranked, score)
		}
		return nil
	}))
	for _, score := range ranked {
		result, err := playback.Verify(ctx, sum, must.Get(run.Decode(must.Get(kept.RunFile(ctx, score.ID)))))
		if err != nil || stored.EndingOf(result) != score.Ending {
			s.fail("a score of %+v replays as %+v (%v)", score.Ending, result, err)
		}
	}
	return found
}

// fateOfVanished tells a paid game that was given up from one that was paid back, by the books.
func (s *story) fateOfVanished(game *game) fate {
	if bookedPrice(s.data, game.id) == 0 {
		return refunded
	}
	return givenUp
}

func (s *story) fail(format string, arguments ...any) {
	s.t.Helper()
	s.t.Fatalf("%s\nafter: %q", fmt.Sprintf(format, arguments...), s.told)
}
