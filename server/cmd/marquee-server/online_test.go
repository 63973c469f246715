package main

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"marquee/games"
	"marquee/internal/testenv/must"
	"marquee/internal/testenv/pixeekclient"
	"marquee/internal/testenv/postgres"
	"marquee/internal/testenv/programs"
	"marquee/internal/wire"
	"marquee/server/internal/servertest"
)

// startMatchPort returns a server, and the address of its match port.
func startMatchPort(tb testing.TB, db string, flags ...string) (*programs.Server, string) {
	tb.Helper()
	port := programs.FreeAddress(tb)
	return programs.StartServer(tb, db, append(flags, "--pixeek-listen", port)...), port
}

// meet starts a match of a client that splits its messages at every byte, and one that does not.
func meet(t *testing.T, mode string, ports [2]string) (splitter, joiner *pixeekclient.Match) {
	t.Helper()
	names := [2]string{"Zoë {", `Kim "}`}
	conns := [2]*pixeekclient.Conn{must.Get(pixeekclient.Dial(ports[0])), must.Get(pixeekclient.Dial(ports[1]))}
	conns[0].Split = true
	for i, conn := range conns {
		t.Cleanup(func() { _ = conn.Close() })
		must.Do(conn.Send(pixeekclient.Request{Name: names[i], Mode: mode, Difficulty: "normal", Layout: "fish"}))
	}
	splitter, joiner = must.Get(conns[0].AwaitStart()), must.Get(conns[1].AwaitStart())
	if splitter.Opponent != names[1] || joiner.Opponent != names[0] || (joiner.YourTurn != nil) != (mode == "timer") {
		t.Errorf("%q meets %q, with a turn of %v", joiner.Opponent, splitter.Opponent, joiner.YourTurn)
	}
	for _, cell := range joiner.Board {
		must.Get(cell.Picture())
	}
	return splitter, joiner
}

func playBothModes(t *testing.T, ports [2]string) {
	t.Helper()
	splitter, joiner := meet(t, "fight", ports)
	must.Do(joiner.Send(joiner.Finds()...))
	for earlier, place := range splitter.Answers() {
		must.Do(splitter.Send(pixeekclient.Found(place, 2*earlier+1)))
	}
	for fighter, want := range map[*pixeekclient.Match]int{splitter: 10, joiner: 19} {
		if updates, final, err := fighter.AwaitFinish(); err != nil || len(updates) != 9 || final != want {
			t.Errorf("the opponent scored %v and then %d, want nine updates and %d: %v", updates, final, want, err)
		}
	}

	splitter, joiner = meet(t, "timer", ports)
	lost := make(chan error)
	go func() {
		won, err := splitter.PlayTimer(12)
		if won {
			err = errors.New("it has won")
		}
		lost <- err
	}()
	won, err := joiner.PlayTimer(99)
	if err = errors.Join(err, <-lost); !won || err != nil {
		t.Errorf("the one with time left has won: %t; %v", won, err)
	}
}

func TestAClientOfThePublishedProtocolUsesEveryRouteAndPlaysBothModes(t *testing.T) {
	server, port := startMatchPort(t, "", "--pixeek-open-scores")
	for i, site := range []pixeekclient.Site{pixeekclient.Site(server.URL), pixeekclient.Site(server.URL + "/pixeek")} {
		board := append(must.Get(site.NewBoard("hard", 32)), must.Get(site.NewTile("easy")))
		for _, tile := range board {
			must.Get(tile.Picture())
		}
		must.Do(site.RegisterScore("time", "hard", board[i].Word+" "+string(rune('A'+i)), 100+i))
		if scores := must.Get(site.Scoreboard("time", "hard")); len(board) != 33 || len(scores) != i+1 || scores[0].Score != 100+i {
			t.Errorf("%s: %d tiles, and the scores %v", site, len(board), scores)
		}
	}
	playBothModes(t, [2]string{port, port})
}

func joinedCabinet(server *programs.Server, venue programs.Venue) *servertest.Cabinet {
	cabinet := servertest.NewCabinet("", venue.JoinCode)
	must.Do(cabinet.Sync(http.DefaultClient, server.URL))
	return cabinet
}

func TestPlayersMeetAcrossReplicas(t *testing.T) {
	database := postgres.Start(t).NewDatabase()

	t.Run("over TCP, and share a scoreboard", func(t *testing.T) {
		first, firstPort := startMatchPort(t, database, "--pixeek-open-scores")
		second, secondPort := startMatchPort(t, database)
		playBothModes(t, [2]string{firstPort, secondPort})
		for points := range 12 {
			must.Do(pixeekclient.Site(first.URL).RegisterScore("time", "easy", string(rune('A'+points%11)), points))
		}
		if scores := must.Get(pixeekclient.Site(second.URL).Scoreboard("time", "easy")); len(scores) != 10 || scores[0].Player != "A" || scores[9].Score != 2 {
			t.Errorf("the scoreboard is %v", scores)
		}
	})

	t.Run("and a match whose owner dies is void for both", func(t *testing.T) {
		owner, other := programs.StartServer(t, database), programs.StartServer(t, database)
		venue := owner.AddVenue("Arcade")
		near, far := joinedCabinet(owner, venue), joinedCabinet(other, venue)
		hello := wire.Hello{Name: "Zoe", Game: "pixeek", Mode: "fight"}
		zoe := servertest.NewPlayer(t, near.Dial(owner.URL), hello)
		programs.Await(t, "the challenge to show on the other replica", func() bool {
			request := must.Get(http.NewRequest(http.MethodGet, other.URL+wire.LobbyPath, nil))
			request.Header.Set("Authorization", "Bearer "+far.Key)
			_, lobby := fetch(http.DefaultClient.Do(request))
			return strings.Contains(lobby, "Zoe")
		})
		kim := servertest.NewPlayer(t, far.Dial(other.URL), hello)
		kim.Expect(wire.Starting)
		hello.Resume = zoe.Expect(wire.Starting).Start.ID

		kim.Move(1, games.Move{A: 1})
		zoe.Expect(wire.Moving)
		kim.Drop()
		kim = servertest.NewPlayer(t, far.Dial(other.URL), hello)
		if missed := kim.Expect(wire.Moving); missed.Number != 1 || missed.Move.A != 1 {
			t.Errorf("coming back, the cabinet hears %+v", missed)
		}

		owner.Kill()
		hello.Heard = 1
		zoe = servertest.NewPlayer(t, near.Dial(other.URL), hello)
		if near, far := zoe.Result(), kim.Result(); !near.Void() || !far.Void() {
			t.Errorf("the results are %+v and %+v", near, far)
		}
	})
}
