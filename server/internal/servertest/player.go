package servertest

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"marquee/games"
	"marquee/internal/testenv/must"
	"marquee/internal/wire"
)

// playerPatience is above the longest clock of any match.
const playerPatience = 4 * time.Minute

// Player is a cabinet's end of one connection to a match. It pings by itself, and its methods fail the test.
type Player struct {
	tb         testing.TB
	connection net.Conn
	heard      chan wire.MatchMessage // all but pings
}

// Dial opens the cabinet's WebSocket for a match.
func (c *Cabinet) Dial(server string) net.Conn {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + c.Key}}}
	socket, _, err := websocket.Dial(context.Background(), server+wire.MatchPath, options) //nolint:bodyclose // it becomes the socket
	must.Do(err)
	return websocket.NetConn(context.Background(), socket, websocket.MessageText)
}

// NewPlayer says hello on a connection, which it closes when the test ends.
func NewPlayer(tb testing.TB, connection net.Conn, hello wire.Hello) *Player {
	tb.Helper()
	p := &Player{tb, connection, make(chan wire.MatchMessage, 2*wire.MaxMatchMoves)}
	must.Do(p.send(hello))
	var running sync.WaitGroup
	closed := make(chan struct{})
	running.Go(func() { p.listen(); close(closed) })
	running.Go(func() { p.ping(closed) })
	tb.Cleanup(func() { p.Drop(); running.Wait() })
	return p
}

func (p *Player) listen() {
	defer close(p.heard)
	for decoder := json.NewDecoder(p.connection); ; {
		var message wire.MatchMessage
		if decoder.Decode(&message) != nil {
			return
		}
		if message.Purpose != wire.Ping {
			p.heard <- message
		}
	}
}

func (p *Player) ping(closed <-chan struct{}) {
	for {
		select {
		case <-closed:
			return
		case <-time.After(wire.PingEvery):
			_ = p.send(wire.MatchMessage{Purpose: wire.Ping}) // a closed connection shows in listen
		}
	}
}

func (p *Player) send(message any) error {
	_, err := p.connection.Write(must.Get(json.Marshal(message)))
	return err
}

// Drop closes the connection.
func (p *Player) Drop() { _ = p.connection.Close() }

// Move sends a move under a number.
func (p *Player) Move(number int, move games.Move) {
	must.Do(p.send(wire.MatchMessage{Purpose: wire.Moving, Number: number, Move: wire.Move(move)}))
}

// Expect returns the next message, which must have a purpose. The empty one means a closed connection.
func (p *Player) Expect(purpose wire.Purpose) (message wire.MatchMessage) {
	p.tb.Helper()
	select {
	case message = <-p.heard:
	case <-time.After(playerPatience):
		p.tb.Fatalf("waited in vain for %q", purpose)
	}
	if message.Purpose != purpose {
		p.tb.Fatalf("got %s, want %q", must.Get(json.Marshal(message)), purpose)
	}
	return message
}

// Result returns the next message's result, after which the connection must close.
func (p *Player) Result() wire.MatchResult {
	p.tb.Helper()
	result := *p.Expect(wire.Ending).Result
	p.Expect("")
	return result
}
