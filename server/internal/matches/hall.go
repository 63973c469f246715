// Package matches pairs players and referees their matches; docs/online.md is the protocol.
//
// A connection is a session, on whichever replica it reached. A match belongs to the replica
// of the player who waited for it. The two talk in envelopes, which go through the database
// only between replicas. Pictures never do: a session makes them from the seed and the moves.
package matches

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"marquee/games"
	"marquee/internal/wire"
	"marquee/server/internal/store"
	"marquee/server/internal/tiles"
)

// Pace is how long things may take. Tests shorten it.
type Pace struct {
	Tick    time.Duration // of the rules
	LeadIn  time.Duration // before the clocks start, for a cabinet's countdown
	Hello   time.Duration // for a connection's first message
	Wait    time.Duration // for an opponent
	Ping    time.Duration
	Silence time.Duration // after which a cabinet, a session or a referee is taken to be gone
	Grace   time.Duration // for a cabinet to come back
}

// RealTime is the pace of a real server.
var RealTime = Pace{
	Tick: time.Second / games.TicksPerSecond, LeadIn: 4 * time.Second, Hello: 10 * time.Second, Wait: 10 * time.Minute,
	Ping: wire.PingEvery, Silence: wire.Silence, Grace: wire.Grace,
}

const (
	maxSessions     = 10_000
	databaseTimeout = 3 * time.Second
	mailPoll        = time.Second // in case news of it is lost
)

// Hall is one replica's sessions and matches.
type Hall struct {
	// Pace may be changed before the first connection.
	Pace Pace

	store   *store.Store
	games   []*games.Game
	tiles   *tiles.Pool
	replica string

	mutex    sync.Mutex
	matches  map[string]*match
	sessions map[string]*session
	closed   bool
	serving  sync.WaitGroup

	lobby lobby
}

// New returns a hall, which takes connections at once and meets other replicas once Run is called.
func New(from *store.Store, offered []*games.Game, pool *tiles.Pool) *Hall {
	return &Hall{
		Pace: RealTime, store: from, games: offered, tiles: pool, replica: wire.NewID(),
		matches: map[string]*match{}, sessions: map[string]*session{},
	}
}

// Size counts the connections, and the matches that this replica referees or waits for.
func (h *Hall) Size() (sessions, matches int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return len(h.sessions), len(h.matches)
}

// Run delivers other replicas' mail until ctx ends. It then declares its matches void, and closes every connection.
func (h *Hall) Run(ctx context.Context) {
	if h.store.Shared() {
		h.collectMail(ctx)
	}
	<-ctx.Done()
	h.mutex.Lock()
	h.closed = true
	matches, sessions := slices.Collect(maps.Values(h.matches)), slices.Collect(maps.Values(h.sessions))
	h.mutex.Unlock()
	for _, m := range matches {
		m.abort()
	}
	for _, s := range sessions {
		s.receive(envelope{Kind: hangUp})
		_ = s.connection.SetDeadline(time.Now().Add(time.Second)) // time for the result, and none for a stalled client
	}
	h.serving.Wait()
}

func (h *Hall) collectMail(ctx context.Context) {
	news, cancel := h.store.Subscribe(store.MailTopic(h.replica))
	defer cancel()
	for ctx.Err() == nil {
		mail, _ := store.Collect[envelope](ctx, h.store, h.replica) // those who wait for it notice the silence
		for _, letter := range mail {
			h.deliver(letter)
		}
		select {
		case <-ctx.Done():
		case <-news:
		case <-time.After(mailPoll):
		}
	}
}

// write gives the database a short while, even during a shutdown: a match's ending must be recorded.
func (h *Hall) write(work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), databaseTimeout)
	defer cancel()
	err := work(ctx)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		slog.Warn("online play cannot reach the database", "error", err)
	}
	return err
}
