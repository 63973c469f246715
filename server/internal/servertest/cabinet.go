// Package servertest simulates cabinets for the server's tests.
package servertest

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
	"marquee/internal/wire"
	"marquee/server/internal/store"
)

// At stamps a record as a cabinet does that knew the time in an earlier boot.
func At(moment time.Time) wire.Stamp {
	return wire.Stamp{Boot: "earlier", Time: moment.UnixMilli(), Earliest: moment.UnixMilli(), Trusted: true}
}

// Play lets a bot play a run with a dealt seed, and returns it as a cabinet sends it.
func Play(game *games.Game, header run.Header, skill games.Skill, player string, ended time.Time) wire.Record {
	return PlayWith(game, header, player, ended, func(match *playback.Match) func(*games.Input) { return match.Bots(skill) })
}

// PlayWith is Play by any hands.
func PlayWith(game *games.Game, header run.Header, player string, ended time.Time, hands func(*playback.Match) func(*games.Input)) wire.Record {
	header.ID = run.NewID()
	if header.Setup.Seed == 0 {
		header.Setup.Seed = header.ID.Seed()
	}
	match := must.Get(playback.Start(game, header))
	runFile := must.Get(match.Simulate(context.Background(), hands(match)))
	return Record(match, runFile, player, ended)
}

// Record is a match and its run as a cabinet sends them.
func Record(match *playback.Match, runFile []byte, player string, ended time.Time) wire.Record {
	result, board := match.Result(), match.Header.Board(match.Game)
	return wire.Record{ID: string(match.Header.ID), Stamp: At(ended), Score: &wire.Score{
		Player: player, Game: board.Game, Mode: board.Mode, Difficulty: match.Header.Setup.Difficulty, Board: board.Key(),
		Points: result.Score(), Ticks: int64(result.Ticks), StateHash: result.StateHash, RunFile: runFile,
	}}
}

// Cabinet is an outbox and a key.
type Cabinet struct {
	Key, Name, JoinCode, Release string
	Records                      []wire.Record
	// InEffect is nil for a cabinet that does not report its settings.
	InEffect *wire.InEffect
	// Held counts the records that the server has acknowledged.
	Held int
	// Reply is the server's last.
	Reply wire.Synced

	revision string
}

// NewCabinet returns a cabinet that has not yet joined.
func NewCabinet(name, joinCode string) *Cabinet {
	return &Cabinet{Key: rand.Text(), Name: name, JoinCode: joinCode, Release: "1.0"}
}

// Add puts records in the outbox, and gives an id to those without.
func (c *Cabinet) Add(records ...wire.Record) *Cabinet {
	for _, record := range records {
		record.Seq = int64(len(c.Records) + 1)
		if record.ID == "" {
			record.ID = wire.NewID()
		}
		c.Records = append(c.Records, record)
	}
	return c
}

// Request returns the next request.
func (c *Cabinet) Request() wire.Sync {
	end := min(c.Held+wire.MaxRecords, len(c.Records))
	request := wire.Sync{Release: c.Release, InEffect: c.InEffect, Now: wire.Stamp{Boot: "now"}, Records: c.Records[c.Held:end], Waiting: len(c.Records) - end}
	request.Revision = c.revision
	if c.Held > 0 {
		request.After = c.Records[c.Held-1].Mark()
	}
	return request
}

// Deliver joins if need be, and empties the outbox straight into a store.
func (c *Cabinet) Deliver(ctx context.Context, to *store.Store) store.Cabinet {
	if _, err := to.CabinetWithKey(ctx, c.Key); err != nil {
		must.Get(to.Join(ctx, c.JoinCode, c.Key, c.Name))
	}
	for first := true; first || c.Held < len(c.Records); first = false {
		c.Held = int(must.Get(to.Accept(ctx, must.Get(to.CabinetWithKey(ctx, c.Key)), c.Request())).Seq)
	}
	must.Do(to.Report(ctx, must.Get(to.CabinetWithKey(ctx, c.Key)), c.InEffect))
	return must.Get(to.CabinetWithKey(ctx, c.Key))
}

// Sync makes one exchange over HTTP, joining first if the server asks for that.
func (c *Cabinet) Sync(client *http.Client, server string) error {
	c.Reply = wire.Synced{}
	err := c.Post(client, server+wire.SyncPath, c.Request(), &c.Reply)
	if problem, ok := errors.AsType[*wire.Problem](err); ok && problem.Code == wire.UnknownKey {
		if err = c.Post(client, server+wire.JoinPath, wire.Join{Code: c.JoinCode, Name: c.Name}, &wire.Joined{}); err == nil {
			return c.Sync(client, server)
		}
	}
	if err == nil {
		c.Held = int(c.Reply.Held.Seq)
	}
	if c.Reply.Venue != nil {
		c.revision = c.Reply.Venue.Revision
	}
	return err
}

// Post sends any message with the cabinet's key. A refusal is a *wire.Problem.
func (c *Cabinet) Post(client *http.Client, url string, message, reply any) error {
	request := must.Get(http.NewRequest(http.MethodPost, url, bytes.NewReader(must.Get(json.Marshal(message)))))
	request.Header.Set("Authorization", "Bearer "+c.Key)
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return json.NewDecoder(response.Body).Decode(reply)
	}
	var problem wire.Problem
	return errors.Join(json.NewDecoder(response.Body).Decode(&problem), &problem)
}
