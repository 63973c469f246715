// Package scheduler does what the clock calls for: weekly tournaments, telling a venue's
// webhook of a cabinet that has gone quiet, and keeping ready what pages read.
package scheduler

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"marquee/games"
	"marquee/internal/run"
	"marquee/server/internal/limit"
	"marquee/server/internal/store"
)

const (
	interval = 30 * time.Second
	// grace lets cabinets find a server that was itself away before any is missed.
	grace = 3 * time.Minute
)

// Scheduler is one replica's part. Any number may share a store.
type Scheduler struct {
	store  *store.Store
	games  []*games.Game
	client *http.Client
	// calling has a slot for each venue, so that a webhook that hangs is not called again meanwhile.
	calling *limit.Slots
}

// New returns a scheduler on a store. Unless privateWebhooks is set, a venue's owner
// cannot aim the server at the network that it stands in.
func New(on *store.Store, catalogue []*games.Game, privateWebhooks bool) *Scheduler {
	var dialer net.Dialer
	if !privateWebhooks {
		dialer.Control = requirePublic
	}
	return &Scheduler{store: on, games: catalogue, calling: &limit.Slots{Each: 1}, client: &http.Client{
		Timeout:       webhookTimeout,
		Transport:     &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Run does each job at intervals until ctx ends.
func (s *Scheduler) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	do := func(work func(context.Context) error) {
		if err := work(ctx); err != nil && ctx.Err() == nil {
			slog.Warn("a scheduled job failed", "error", err)
		}
	}
	began := time.Now()
	running.Go(func() { repeat(ctx, func() { do(s.Prepare) }) })
	running.Go(func() { repeat(ctx, func() { do(s.store.ScrubIfDue) }) })
	repeat(ctx, func() {
		do(s.RepeatTournaments)
		if time.Since(began) > grace {
			running.Go(func() { do(s.ReportQuiet) }) // so that the next turn does not wait for these webhooks
		}
	})
}

func repeat(ctx context.Context, job func()) {
	for {
		job()
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
	}
}

// Prepare does ahead of time, for every venue, what a page would else have to do itself.
func (s *Scheduler) Prepare(ctx context.Context) error {
	venues, err := s.store.Venues(ctx)
	for _, venue := range venues {
		err = cmp.Or(err, s.store.SumDays(ctx, venue), s.store.IndexNames(ctx, venue.ID))
	}
	return err
}

// RepeatTournaments makes the weekly tournaments that are due, under their modes' newest rules.
func (s *Scheduler) RepeatTournaments(ctx context.Context) error {
	return s.store.RepeatTournaments(ctx, s.todaysBoard)
}

// todaysBoard returns the board on which a cabinet now plays another's mode and difficulty.
// One that this server knows no later rules of stays as it is.
func (s *Scheduler) todaysBoard(key run.BoardKey) run.BoardKey {
	board, _ := run.ParseBoard(key)
	for _, game := range s.games {
		setup, err := game.Complete(games.Setup{Mode: board.Mode, Difficulty: board.Easiest()})
		if game.ID == board.Game && err == nil && setup.Version > board.Version {
			return run.Header{Game: game.ID, Setup: setup}.Board(game).Key()
		}
	}
	return key
}

// ReportQuiet calls the webhook once for each cabinet that has gone quiet in opening
// hours, in all venues at once. A call that fails is made again next time.
func (s *Scheduler) ReportQuiet(ctx context.Context) error {
	cabinets, err := s.store.UnreportedQuiet(ctx)
	if err != nil {
		return err
	}
	byVenue := map[string][]store.Cabinet{}
	for _, cabinet := range cabinets {
		byVenue[cabinet.Venue] = append(byVenue[cabinet.Venue], cabinet)
	}
	var calls errgroup.Group
	for venue, quiet := range byVenue {
		if release, free := s.calling.Take(venue); free {
			calls.Go(func() error { defer release(); return s.reportVenue(ctx, venue, quiet) })
		}
	}
	return calls.Wait()
}

func (s *Scheduler) reportVenue(ctx context.Context, id string, quiet []store.Cabinet) error {
	venue, err := s.store.Venue(ctx, id)
	for _, cabinet := range quiet {
		if err == nil && venue.Misses(cabinet.Seen, s.store.Now(), store.QuietAfter) {
			err = s.report(ctx, venue, cabinet)
		}
	}
	return err
}

func (s *Scheduler) report(ctx context.Context, venue store.Venue, cabinet store.Cabinet) error {
	if mine, err := s.store.SetAlerted(ctx, cabinet, true); err != nil || !mine {
		return err
	}
	since := venue.Zone.In(cabinet.Seen).Format("Mon 15:04")
	message := alert{Event: "cabinet_quiet", Venue: venue.Name, Cabinet: cabinet.Name, LastSeen: cabinet.Seen}.saying(func(venue, cabinet string) string {
		return fmt.Sprintf("%s at %s has been quiet since %s.", cabinet, venue, since)
	})
	err := s.postPatiently(ctx, venue.Webhook, message)
	if err != nil {
		_, undo := s.store.SetAlerted(context.WithoutCancel(ctx), cabinet, false)
		return errors.Join(fmt.Errorf("the webhook of venue %s: %w", venue.ID, s.note(ctx, venue, err)), undo)
	}
	return s.note(ctx, venue, nil)
}
