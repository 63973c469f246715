package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"marquee/internal/run"
	"marquee/internal/wire"
	"marquee/server/internal/store"
)

func (a *api) sync(w http.ResponseWriter, r *http.Request) (any, error) {
	cabinet, err := a.caller(r)
	if err != nil {
		return nil, err
	}
	release, free := a.uploads.Take(cabinet.ID)
	if !free {
		return nil, problem(wire.TooFast, "this cabinet has too many uploads under way")
	}
	defer release()
	// Only a known cabinet may take its time. This fails only where there is no deadline to move.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTimeout))
	var request struct {
		wire.Sync
		Records  boundedRecords `json:"records"`
		InEffect *boundedReport `json:"in_effect"`
	}
	makeRoom, err := a.receive(w, r, &request)
	if err != nil {
		return nil, err
	}
	defer makeRoom()
	request.Sync.Records = request.Records
	held, err := a.store.Accept(r.Context(), cabinet, request.Sync)
	if err != nil {
		return nil, err
	}
	a.metrics.Records.Add(float64(len(request.Records)))
	if !request.Moved {
		if err := a.store.Report(r.Context(), cabinet, (*wire.InEffect)(request.InEffect)); err != nil {
			return nil, err
		}
	}
	return a.reply(r.Context(), cabinet, request.Sync, held)
}

func (a *api) caller(r *http.Request) (store.Cabinet, error) {
	key, err := bearer(r)
	if err != nil {
		return store.Cabinet{}, err
	}
	cabinet, err := a.store.CabinetWithKey(r.Context(), key)
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = problem(wire.UnknownKey, "this server does not know the cabinet; it must join first")
	case err == nil && !a.syncs.Allow(cabinet.ID):
		err = problem(wire.TooFast, "this cabinet syncs too often; wait a moment")
	}
	return cabinet, err
}

// boundedRecords stops at the limit, where a plain slice would first grow to
// many times the size of a body full of empty records.
type boundedRecords []wire.Record

func (b *boundedRecords) UnmarshalJSON(text []byte) error {
	var records [wire.MaxRecords + 1]*boundedRecord
	if err := json.Unmarshal(text, &records); err != nil {
		return err
	}
	if records[wire.MaxRecords] != nil {
		return problem(wire.BadRequest, "a request may hold %d records at most", wire.MaxRecords)
	}
	*b = nil // a body may name its records many times over
	for _, record := range records {
		if record != nil {
			*b = append(*b, record.plain())
		}
	}
	return nil
}

// boundedRecord passes over the faults beyond the limit, for the same reason.
type boundedRecord struct {
	wire.Record
	Health *struct {
		wire.Health
		Faults [wire.MaxFaults]*wire.Fault `json:"faults"`
	} `json:"health"`
}

func (r *boundedRecord) plain() wire.Record {
	if r.Health == nil {
		return r.Record
	}
	health := r.Health.Health
	for _, fault := range r.Health.Faults {
		if fault != nil {
			health.Faults = append(health.Faults, *fault)
		}
	}
	r.Record.Health = &health
	return r.Record
}

// maxReportBytes leaves room for a few hundred games.
const maxReportBytes = 16 << 10

// boundedReport is refused before its lists are read, for the same reason.
type boundedReport wire.InEffect

func (b *boundedReport) UnmarshalJSON(text []byte) error {
	if len(text) > maxReportBytes {
		return problem(wire.BadRequest, "the settings in effect may take %d bytes at most", maxReportBytes)
	}
	return json.Unmarshal(text, (*wire.InEffect)(b))
}

func (a *api) reply(ctx context.Context, cabinet store.Cabinet, request wire.Sync, held wire.Mark) (reply wire.Synced, err error) {
	reply = wire.Synced{Nonce: request.Nonce, Held: held, Taken: cabinet.Awaits(request), Format: wire.LatestFormat}
	venue, err := a.store.Venue(ctx, cabinet.Venue)
	if err != nil {
		return reply, err
	}
	if reply.Rulings, err = a.store.Rulings(ctx, venue, request.Ruled); err != nil {
		return reply, err
	}
	if request.Waiting == 0 && !request.Moved {
		if reply.Venue, err = a.store.Snapshot(ctx, venue, cabinet.ID, request.Revision); err != nil {
			return reply, err
		}
		reply.Placing, err = a.placing(ctx, venue, request.Records)
	}
	reply.Time = a.store.Now().UnixMilli()
	return reply, err
}

// placing ranks the last score among the records, if there is one.
func (a *api) placing(ctx context.Context, venue store.Venue, records []wire.Record) (*wire.Placing, error) {
	for _, record := range slices.Backward(records) {
		if record.Score == nil || !run.ID(record.ID).Valid() {
			continue
		}
		score, err := a.store.Score(ctx, record.ID)
		if errors.Is(err, store.ErrNotFound) || err == nil && score.Venue != venue.ID {
			break
		}
		if err != nil {
			return nil, err
		}
		rank, err := a.store.Rank(ctx, venue.ID, score)
		if rank == 0 {
			return nil, err
		}
		return &wire.Placing{ID: score.ID, Rank: rank}, err
	}
	return nil, nil
}
