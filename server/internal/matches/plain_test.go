package matches_test

import (
	"slices"
	"testing"
	"time"

	"marquee/games"
	"marquee/internal/testenv/must"
	"marquee/internal/testenv/pixeekclient"
)

func TestEveryShapeCanBeFoughtInAnyOrder(t *testing.T) {
	s := onLoopback(t)
	for i, layout := range []string{"rectangle", "diamond", "fish"} {
		var fighters [2]*pixeekclient.Match
		conns := [2]*pixeekclient.Conn{s.dial(), s.dial()}
		for _, conn := range conns {
			must.Do(conn.Send(pixeekclient.Request{Mode: "fight", Difficulty: games.Difficulties()[i], Layout: layout}))
		}
		var totals []int
		for seat, conn := range conns {
			fighters[seat], totals = must.Get(conn.AwaitStart()), nil
			for _, place := range slices.Backward(fighters[seat].Answers()) {
				totals = append(totals, len(totals)+1)
				must.Do(conn.Send(pixeekclient.Found(place, len(totals))))
			}
		}
		expect(t, "the finds", len(totals), 5<<i)
		expect(t, "the other's start", fighters[1].Start, fighters[0].Start)
		expectScores(t, fighters[0], totals...)
		expectScores(t, fighters[1], totals...)
	}
}

func TestClientsQueueByWhatTheyAskForAndOneThatLeftIsNeverPaired(t *testing.T) {
	s := onLoopback(t)
	left := s.ask("Left", "fight")
	for _, other := range []pixeekclient.Request{
		request("Mode", "timer"), {Mode: "fight", Difficulty: "hard", Layout: "rectangle"}, {Mode: "fight", Difficulty: "easy", Layout: "fish"},
	} {
		must.Do(s.dial().Send(other))
	}
	s.awaitSize(4, 4)
	must.Do(left.Close())
	s.awaitSize(3, 3)
	const awkward = `}{"image":{} é`
	first := s.ask(awkward, "fight")
	s.awaitSize(4, 4)
	expect(t, "the second's opponent", must.Get(s.ask("Kim", "fight").AwaitStart()).Opponent, awkward)
	expect(t, "the first's opponent", must.Get(first.AwaitStart()).Opponent, "Kim")
	expect(t, "matches recorded", len(must.Get(s.Matches(t.Context(), "", 9))), 0)
}

func TestAMoveOutOfTurnOrOnAWrongCellGetsNoReply(t *testing.T) {
	inFakeTime(t, func(s *site) {
		early := s.ask("Early", "timer")
		must.Do(early.Send(pixeekclient.Solved(pixeekclient.Place{}), pixeekclient.TimeOut()))
		time.Sleep(time.Second)
		mover, other := must.Get(s.ask("Kim", "timer").AwaitStart()), must.Get(early.AwaitStart())
		if other.OnTurn {
			mover, other = other, mover
		}
		for range 2 {
			must.Do(other.Send(pixeekclient.Solved(other.Answers()[1])))
			must.Do(mover.Send(pixeekclient.Solved(mover.Wrong()), pixeekclient.Solved(pixeekclient.Place{Row: -1, Col: 1 << 30})))
			time.Sleep(time.Second)
			found := mover.ToFind[0]
			passTurn(s.t, mover, other)
			expect(s.t, "the word found is still the first", mover.ToFind[0] == found, false)
			mover, other = other, mover
		}
		s.takes(57*time.Second, 0, func() { expectWin(s.t, other) }) // it has used one second, and lost two
		must.Do(mover.AwaitClose())
	})
}

func TestAFloodOfMovesNeitherRunsTheOpponentsClockNorDelaysThem(t *testing.T) {
	inFakeTime(t, func(s *site) {
		mover, flooder := s.pair("timer")
		time.Sleep(58 * time.Second)
		must.Do(flooder.Send(slices.Repeat([]any{pixeekclient.Solved(flooder.Wrong())}, 1900)...))
		s.takes(0, 0, func() { passTurn(s.t, mover, flooder) })
	})
}

func TestNoScoreIsPassedOnAboveWhatTheFindsCouldEarn(t *testing.T) {
	cheat, honest := onLoopback(t).pair("fight")
	must.Do(cheat.Send(pixeekclient.Found(cheat.Wrong(), 1)))
	for i, place := range cheat.Answers() {
		claim := []int{1000, 2, -5, 1 << 40, 32}[i]
		must.Do(cheat.Send(pixeekclient.Found(place, claim), pixeekclient.Found(place, claim))) // a cell counts once
	}
	must.Do(honest.Send(honest.Finds()...))
	expectScores(t, honest, 1, 2, 0, 15, 31)
}

func TestSilenceEndsAtItsLimit(t *testing.T) {
	for name, test := range map[string]func(*site){
		"before the hello": func(s *site) { s.takes(10*time.Second, 0, func() { must.Do(s.dial().AwaitClose()) }) },
		"in half a hello": func(s *site) {
			conn := s.dial()
			must.Get(conn.Write([]byte(`{"name": "Zo`)))
			s.takes(10*time.Second, 0, func() { must.Do(conn.AwaitClose()) })
		},
		"in a queue": func(s *site) {
			conn := s.ask("Zoe", "timer")
			conn.Patience = time.Hour
			s.takes(10*time.Minute, 2*time.Second, func() { must.Do(conn.AwaitClose()) })
		},
		"in half a move": func(s *site) {
			silent, other := s.pair("timer")
			must.Get(silent.Write([]byte(`{"purpose": "solved_task", "row_`)))
			s.takes(time.Minute, 0, func() { expectWin(s.t, other); must.Do(silent.AwaitClose()) })
		},
		"after the opponent has finished": func(s *site) {
			quick, slow := s.pair("fight")
			must.Do(slow.Send(slow.Finds()[:2]...))
			must.Do(quick.Send(quick.Finds()...))
			for range 4 {
				expect(s.t, "the purpose", must.Get(slow.Next()).Purpose, pixeekclient.Update)
			}
			s.takes(30*time.Second, 200*time.Millisecond, func() { expectScores(s.t, quick, 1, 2, 2); expectScores(s.t, slow, 5) })
		},
		"of both fighters": func(s *site) {
			first, second := s.pair("fight")
			s.takes(3*time.Minute, 0, func() { expectScores(s.t, first, 0); expectScores(s.t, second, 0) })
		},
		"of one who takes no board": func(s *site) {
			s.ask("Stalled", "fight")
			reader := must.Get(s.ask("Kim", "fight").AwaitStart())
			s.takes(20*time.Second, 0, func() { expectScores(s.t, reader, 0) })
		},
	} {
		t.Run(name, func(t *testing.T) { inFakeTime(t, func(s *site) { test(s); s.awaitSize(0, 0) }) })
	}
}

func TestASlowLinkHasTimeToTakeItsBoard(t *testing.T) {
	inFakeTime(t, func(s *site) {
		slow, quick := s.ask("Slow", "fight"), must.Get(s.ask("Kim", "fight").AwaitStart())
		time.Sleep(15 * time.Second)
		late := must.Get(slow.AwaitStart())
		must.Do(late.Send(late.Finds()...))
		must.Do(quick.Send(quick.Finds()...))
		expectScores(s.t, quick, 1, 2, 3, 4, 5)
	})
}

func TestWhoeverStaysIsToldThatTheOtherLeft(t *testing.T) {
	s := onLoopback(t)
	stayer, leaver := s.pair("timer")
	must.Do(leaver.Close())
	expectWin(t, stayer)

	stayer, leaver = s.pair("fight")
	must.Do(leaver.Send(leaver.Finds()[:2]...))
	must.Do(leaver.Close())
	expectScores(t, stayer, 1, 2, 0)
}
