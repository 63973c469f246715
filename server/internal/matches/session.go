package matches

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"marquee/internal/wire"
	"marquee/server/internal/store"
)

const (
	writeTimeout = 20 * time.Second
	// A client may send this many messages at once, as after a drop, and then 50 a second.
	messageBurst = wire.MaxMatchMoves + 100
	messageRate  = 50
)

// dialect is how one kind of client speaks.
type dialect interface {
	// read waits for the client's next message.
	read(from *stream) (wire.MatchMessage, error)
	// translate returns what to send to the client for one of the match's messages, or nil.
	translate(content wire.MatchMessage) any
}

// cabinetDialect is the match's own.
type cabinetDialect struct{}

func (cabinetDialect) read(from *stream) (content wire.MatchMessage, err error) {
	err = from.next(&content)
	return content, err
}

func (cabinetDialect) translate(content wire.MatchMessage) any { return content }

// session is one connection. Its fields belong to the goroutine in Serve, but for the inbox.
type session struct {
	hall       *Hall
	connection net.Conn
	address    address
	player     player
	dialect    dialect
	request    request

	match, owner string // what it has joined, and on which replica
	started      bool
	heard        int       // moves passed on
	answered     time.Time // when the match last said anything

	mutex sync.Mutex
	inbox []envelope
	wake  chan struct{}
}

// Serve talks to a client until its match is over or it breaks a limit, and closes the connection.
// cabinet is zero for a client that has not shown a key.
func (h *Hall) Serve(connection net.Conn, cabinet store.Cabinet) {
	s := &session{
		hall: h, connection: connection, address: address{h.replica, wire.NewID()}, wake: make(chan struct{}, 1),
		player: player{MatchSeat: store.MatchSeat{Venue: cabinet.Venue, Cabinet: cabinet.ID}},
	}
	if !h.admit(s) {
		_ = connection.Close()
		return
	}
	defer h.dismiss(s)
	messages := newStream(connection)
	if err := s.greet(messages); err != nil {
		_ = connection.Close()
		return
	}
	said, done := make(chan wire.MatchMessage), make(chan struct{})
	go s.listen(messages, said, done)
	s.converse(said)
	s.post(envelope{Kind: leave})
	close(done)
	_ = connection.Close()
	for range said { // until listen has ended
		continue
	}
}

func (h *Hall) admit(s *session) bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.closed || len(h.sessions) >= maxSessions {
		return false
	}
	h.sessions[s.address.Session] = s
	h.serving.Add(1)
	return true
}

func (h *Hall) dismiss(s *session) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	delete(h.sessions, s.address.Session)
	h.serving.Done()
}

// receive may be called from any goroutine, and never waits for the client.
func (s *session) receive(letter envelope) {
	s.mutex.Lock()
	s.inbox = append(s.inbox, letter)
	s.mutex.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *session) takeInbox() (letters []envelope) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	letters, s.inbox = s.inbox, nil
	return letters
}

// post sends to the match. One that no replica can be asked about is as good as gone.
func (s *session) post(letter envelope) {
	letter.Match, letter.Session, letter.Player = s.match, s.address, s.player
	if err := s.hall.send(s.owner, letter); errors.Is(err, errNoReplicas) {
		s.receive(envelope{Kind: gone, Match: s.match})
	}
}

// listen passes the client's messages on, and closes said at the first that is bad, or one too many.
func (s *session) listen(messages *stream, said chan<- wire.MatchMessage, done <-chan struct{}) {
	defer close(said)
	for limiter := rate.NewLimiter(messageRate, messageBurst); limiter.Allow(); {
		content, err := s.dialect.read(messages)
		if err != nil {
			return
		}
		select {
		case said <- content:
		case <-done:
			return
		}
	}
}

func (s *session) converse(said <-chan wire.MatchMessage) {
	pace := s.hall.Pace
	ticker := time.NewTicker(pace.Ping)
	defer ticker.Stop()
	arrived, spoke := time.Now(), time.Now()
	for open := true; open; {
		select {
		case content, more := <-said:
			if spoke, open = time.Now(), more; content.Purpose == wire.Moving {
				s.post(envelope{Kind: message, Message: content})
			}
		case <-s.wake:
			for _, letter := range s.takeInbox() {
				open = open && s.handle(letter)
			}
		case <-ticker.C:
			if time.Since(s.answered) > pace.Silence {
				s.receive(envelope{Kind: gone, Match: s.match})
			}
			s.post(envelope{Kind: message, Message: wire.MatchMessage{Purpose: wire.Ping}})
			// The client hears from this replica even while the referee's is silent, and so stays for the verdict.
			open = s.write(wire.MatchMessage{Purpose: wire.Ping}) == nil && (s.player.Plain || time.Since(spoke) <= pace.Silence) && (s.started || time.Since(arrived) <= pace.Wait)
		}
	}
}

// handle acts on one of the match's envelopes, and reports whether the connection stays open.
func (s *session) handle(letter envelope) bool {
	content := letter.Message
	switch {
	case letter.Kind == hangUp:
		return false
	case letter.Match != s.match: // from one that it tried before
		return true
	case letter.Kind == gone && !s.started:
		return s.queue() == nil
	case letter.Kind == gone:
		s.settle()
		return false
	case content.Purpose == wire.Moving:
		s.heard++
	}
	s.answered, s.started = time.Now(), s.started || content.Purpose == wire.Starting
	if (content.Purpose == wire.Moving || content.Purpose == wire.Ping) && content.Number != s.heard {
		return false // a move was lost between replicas; a cabinet comes back and asks for it
	}
	return s.write(content) == nil && content.Purpose != wire.Ending
}

// settle ends a match whose referee does not answer: it is void, unless the referee got its result in first.
func (s *session) settle() {
	_ = s.hall.write(func(ctx context.Context) error { // failing that, a cabinet comes back and asks again
		result, err := s.hall.store.EndMatch(ctx, s.match, wire.MatchResult{})
		if err == nil {
			_ = s.write(wire.MatchMessage{Purpose: wire.Ending, Result: &result})
		}
		return err
	})
}

// write sends each message with one write, as the protocol promises.
func (s *session) write(content wire.MatchMessage) error {
	translated := s.dialect.translate(content)
	if translated == nil {
		return nil
	}
	encoded, err := json.Marshal(translated)
	if err == nil {
		_ = s.connection.SetWriteDeadline(time.Now().Add(writeTimeout))
		_, err = s.connection.Write(encoded)
	}
	return err
}
