// Package outbox sends what a cabinet has recorded to its server, whenever the
// server answers, and brings back the venue's boards and the operator's changes.
package outbox

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/store"
	"marquee/internal/release"
	"marquee/internal/wire"
)

// How long Run waits between syncs.
const (
	idleWait = 20 * time.Second
	// verdictWait follows an upload, to fetch the boards that it has changed.
	verdictWait = 2 * time.Second
	firstRetry  = time.Second
	lastRetry   = time.Minute
)

// Config says where the server is and who is calling.
type Config struct {
	// URL is empty on a cabinet with no server.
	URL      string
	JoinCode string
	// Name is the cabinet's, until the operator renames it.
	Name string
	// Release is the version of the cabinet's software.
	Release string
}

// ConfigOf returns the configuration that a cabinet's settings ask for.
func ConfigOf(s settings.Settings) Config {
	return Config{URL: s.Server.URL, JoinCode: s.Server.JoinCode.Reveal(), Name: s.Cabinet.Name, Release: release.Version}
}

// Link is what the sign on the cabinet shows.
type Link int

// The states of the link.
const (
	NoServer Link = iota
	Connecting
	Online
	Offline
)

// State is a snapshot of the sync. Do not change the maps and slices in it.
type State struct {
	Link Link
	// Failure says why the link is Offline.
	Failure *Failure
	// Waiting counts the scores that the server does not hold.
	Waiting int
	// Venue is the latest known, online or not. Its Revision changes with it.
	Venue wire.Venue
	// Placing is the venue rank of the score last sent.
	Placing wire.Placing
}

// Sender empties one store's outbox. Its methods are safe for concurrent use.
type Sender struct {
	store  *store.Store
	client *http.Client
	wake   chan struct{}
	config atomic.Pointer[Config]
	state  atomic.Pointer[State]
	// turn lets one sync run at a time, and so one writer change state.
	turn sync.Mutex
}

// New returns a sender, which does nothing until Run or Once is called.
func New(from *store.Store, config Config) *Sender {
	s := &Sender{store: from, client: newClient(from), wake: make(chan struct{}, 1)}
	s.config.Store(&config)
	s.state.Store(&State{})
	if config.URL != "" {
		s.state.Store(&State{Link: Connecting})
	}
	return s
}

// State returns the latest state. It never waits or allocates.
func (s *Sender) State() State { return *s.state.Load() }

// Wake asks Run to sync now, as after a score is named. It never waits.
func (s *Sender) Wake() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Configure changes the server or the join code, and wakes Run.
func (s *Sender) Configure(config Config) {
	s.config.Store(&config)
	s.Wake()
}

// Run syncs until ctx ends. It logs a failure once, and the recovery once.
func (s *Sender) Run(ctx context.Context) {
	defer s.client.CloseIdleConnections()
	retry := firstRetry
	for {
		before := s.State()
		sent, err := s.Once(ctx)
		if ctx.Err() != nil {
			return
		}
		logChange(before, s.State())
		wait := idleWait
		switch {
		case err != nil:
			wait, retry = retry, min(2*retry, lastRetry)
		case sent > 0:
			wait, retry = verdictWait, firstRetry
		default:
			retry = firstRetry
		}
		// The jitter spreads a fleet out after its server returns.
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
		case <-time.After(wait + rand.N(wait/4)):
		}
	}
}

func logChange(before, now State) {
	switch {
	case now.Link == Offline && (before.Link != Offline || before.Failure.Cause != now.Failure.Cause):
		slog.Warn("offline", "cause", now.Failure.Error(), "waiting", now.Waiting)
	case now.Link == Online && before.Link != Online:
		slog.Info("online", "venue", now.Venue.Name)
	}
}

// Once joins if need be, empties the outbox, and returns how many records it
// sent. An error is a *Failure.
func (s *Sender) Once(ctx context.Context) (sent int, err error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	config := *s.config.Load()
	if err = s.refresh(ctx); err == nil {
		sent, err = s.drain(ctx, config)
	}
	state := s.State()
	state.Link, state.Failure = Online, nil
	if err != nil {
		state.Link, state.Failure = Offline, diagnose(err)
		err = state.Failure
	}
	if config.URL == "" {
		state.Link = NoServer
	}
	s.state.Store(&state)
	return sent, err
}

// refresh brings State into line with the store.
func (s *Sender) refresh(ctx context.Context) error {
	state := s.State()
	backlog, err := s.store.Backlog(ctx)
	if err == nil {
		state.Waiting = backlog.Scores
		state.Venue, err = s.store.Venue(ctx)
	}
	if err != nil {
		return storageFailure(err)
	}
	s.state.Store(&state)
	return nil
}
