// Package outbox sends what a cabinet has recorded to its server, whenever the
// server answers, and brings back the venue's boards and the operator's changes.
package outbox

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/store"
	"marquee/internal/names"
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
	// Left counts the venues that the cabinet has left, and Elsewhere the records that wait for them.
	Left, Elsewhere int
	// Venue is the latest known, online or not. Its Revision changes with it.
	Venue wire.Venue
	// Placing is the venue rank of the score last sent.
	Placing wire.Placing
}

// Sender empties one store's outbox. Its methods are safe for concurrent use.
type Sender struct {
	// Reporter, if set before the first sync, says what the cabinet has in effect.
	Reporter *Reporter

	store  *store.Store
	client *http.Client
	// wake starts a sync, and left one with the earlier venues.
	wake, left chan struct{}
	config     atomic.Pointer[Config]
	state      atomic.Pointer[State]
	// turn lets one sync run at a time, and earlierTurn one with the earlier venues.
	turn, earlierTurn sync.Mutex
	// entering keeps an older config from reaching the store after a newer one.
	entering sync.Mutex
	changing sync.Mutex // state
}

// New returns a sender, which does nothing until Run or Once is called.
func New(from *store.Store, config Config) *Sender {
	s := &Sender{store: from, client: newClient(from), wake: make(chan struct{}, 1), left: make(chan struct{}, 1)}
	s.config.Store(&config)
	s.state.Store(&State{})
	if config.URL != "" {
		s.state.Store(&State{Link: Connecting})
	}
	return s
}

// State returns the latest state. It never waits or allocates.
func (s *Sender) State() State { return *s.state.Load() }

func (s *Sender) changeState(change func(*State)) {
	s.changing.Lock()
	defer s.changing.Unlock()
	state := s.State()
	change(&state)
	s.state.Store(&state)
}

// Wake asks Run to sync now, as after a score is named. It never waits.
func (s *Sender) Wake() { signal(s.wake) }

func signal(waker chan<- struct{}) {
	select {
	case waker <- struct{}{}:
	default:
	}
}

// Configure changes the server or the join code, and wakes Run. It never waits.
// Call Enter before anything more is recorded.
func (s *Sender) Configure(config Config) {
	s.config.Store(&config)
	s.Wake()
}

// Enter tells the store which venue the cabinet now stands in. It calls no server.
func (s *Sender) Enter(ctx context.Context) error {
	if _, _, err := s.enter(ctx); err != nil {
		return err
	}
	signal(s.left)
	return s.refresh(ctx)
}

func (s *Sender) enter(ctx context.Context) (store.Identity, Config, error) {
	s.entering.Lock()
	defer s.entering.Unlock()
	config := *s.config.Load()
	identity, err := s.store.Enter(ctx, config.URL, names.JoinCode(config.JoinCode))
	return identity, config, storageFailure(err)
}

// Run syncs until ctx ends. It logs a failure once, and the recovery once.
func (s *Sender) Run(ctx context.Context) {
	defer s.client.CloseIdleConnections()
	var earlier sync.WaitGroup
	defer earlier.Wait()
	earlier.Go(func() { s.runEarlier(ctx) })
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

// Once joins if need be, sends the venue where the cabinet stands all that waits for it,
// and returns how many records that was. An error is a *Failure.
func (s *Sender) Once(ctx context.Context) (sent int, err error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	d := &delivery{Sender: s}
	d.identity, d.config, err = s.enter(ctx)
	if err == nil {
		err = d.drainPresent(ctx)
	}
	link, failure := Online, (*Failure)(nil)
	if err = cmp.Or(err, s.refresh(ctx)); err != nil {
		link, failure = Offline, diagnose(err)
		err = failure
	}
	if d.config.URL == "" {
		link = NoServer
	}
	s.changeState(func(state *State) { state.Link, state.Failure = link, failure })
	return d.sent, err
}

func (d *delivery) drainPresent(ctx context.Context) error {
	if d.config.URL == "" {
		return &Failure{Cause: Address, Err: errors.New("no server is set")}
	}
	// The server may take long to fail.
	if err := d.refresh(ctx); err != nil {
		return err
	}
	if !d.identity.Joined() {
		defer func() {
			if d.identity.Joined() {
				signal(d.left)
			}
		}()
	}
	if err := d.drain(ctx); err != nil {
		return err
	}
	if found, err := d.adoptSame(ctx); err != nil || !found {
		return err
	}
	return d.drain(ctx)
}

// refresh brings State into line with the store.
func (s *Sender) refresh(ctx context.Context) error {
	s.entering.Lock()
	defer s.entering.Unlock()
	present, err := s.store.Identity(ctx)
	if err != nil {
		return storageFailure(err)
	}
	backlog, backlogErr := s.store.Backlog(ctx, present.Venue)
	venue, venueErr := s.store.Venue(ctx)
	earlier, earlierErr := s.store.EarlierVenues(ctx)
	if err := errors.Join(backlogErr, venueErr, earlierErr); err != nil {
		return storageFailure(err)
	}
	s.changeState(func(state *State) {
		state.Waiting, state.Venue, state.Left, state.Elsewhere = backlog.Scores, venue.WithoutZeros(), len(earlier), 0
		for _, left := range earlier {
			state.Elsewhere += left.Waiting.Records
		}
	})
	return nil
}
