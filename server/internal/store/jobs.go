package store

import (
	"context"
	"time"

	"marquee/internal/database"
)

// Lease is how long a claimed job is its worker's alone, unless it is renewed.
const Lease = 6 * time.Second

// lane is a part of the queue. An earlier lane is always served first. The numbers are stored.
type lane int

const (
	// live holds the runs of cabinets that have little else waiting.
	live    lane = 0
	backlog lane = 1
	// These two hold the same, of runs that take long to verify.
	slowLive    lane = 2
	slowBacklog lane = 3
	// parked holds the runs that wait for a newer server.
	parked lane = 100
)

// Lanes is the part of the queue that a worker serves.
type Lanes struct{ first, last lane }

// The choices of lanes.
var (
	AllLanes  = Lanes{live, slowBacklog}
	LiveLane  = Lanes{live, live}
	SlowLanes = Lanes{slowLive, slowBacklog}
)

// turnSpacing, in milliseconds, lies between the turns of one cabinet's runs, so
// that a short backlog does not wait for the whole of a long one. A run is live
// if its turn is within liveTurns of now.
const (
	turnSpacing = 1000
	liveTurns   = 2
)

func laneOf(turn, now int64) lane {
	if turn-now < liveTurns*turnSpacing {
		return live
	}
	return backlog
}

// Job is a run to verify, with what its cabinet claimed of it.
type Job struct {
	Score
	RunFile []byte
	// Tries counts this claim and the earlier ones that came to no verdict.
	Tries int
	// Slow says that SlowDown has been called on it.
	Slow bool
}

// Verdict is what verifying found.
type Verdict struct {
	Status          Status
	Reason          string
	Seeded, Resumed bool
	Continues       int
	// Daily says that the seed is a day's, so that the run could be a copy under a new id.
	Daily bool
	// Origin is set for a verified run whose seed was dealt.
	Origin *Origin
}

func (s *Store) nextTurn(tx database.Session, cabinet string) (int64, error) {
	last, err := database.Value[int64](tx, `SELECT turn FROM jobs WHERE cabinet = $1 ORDER BY turn DESC LIMIT 1`, cabinet)
	return max(s.Now().UnixMilli(), last+turnSpacing), err
}

// Claim leases the next job of some lanes, or fails with ErrNotFound. The
// try is counted first, so that it counts even if the run brings the process down.
func (s *Store) Claim(ctx context.Context, from Lanes) (job Job, err error) {
	now := s.Now()
	err = s.write(ctx, func(tx database.Session) error {
		job, err = database.Row[Job](tx, `
			UPDATE jobs SET tries = tries + 1, leased = $2
			WHERE score = (SELECT score FROM jobs WHERE leased < $1 AND lane BETWEEN $3 AND $4 ORDER BY lane, turn LIMIT 1`+s.skipLocked+`)
			RETURNING score AS seq, tries, lane >= $5 AS slow`, now.UnixMilli(), now.Add(Lease).UnixMilli(), int(from.first), int(from.last), int(slowLive))
		if err != nil {
			return err
		}
		if job.Score, err = database.Row[Score](tx, selectScores+`WHERE s.seq = $1`, job.Seq); err != nil {
			return err
		}
		job.RunFile, err = database.Value[[]byte](tx, `SELECT data FROM films WHERE score = $1`, job.Seq)
		return err
	})
	return job, err
}

// Renew extends a job's lease.
func (s *Store) Renew(ctx context.Context, job Job) error {
	return s.exec(ctx, `UPDATE jobs SET leased = $2 WHERE score = $1`, job.Seq, s.Now().Add(Lease).UnixMilli())
}

// Release hands a job back at once. Unless it failed, the try does not count.
func (s *Store) Release(ctx context.Context, job Job, failed bool) error {
	if !failed {
		job.Tries--
	}
	return s.exec(ctx, `UPDATE jobs SET leased = 0, tries = $2 WHERE score = $1`, job.Seq, job.Tries)
}

// SlowDown hands a job back untried, to a lane where it holds up no quick one.
func (s *Store) SlowDown(ctx context.Context, job Job) error {
	defer s.announce(ctx, JobsTopic)
	return s.exec(ctx, `UPDATE jobs SET leased = 0, tries = tries - 1, lane = lane + $2 WHERE score = $1 AND lane < $2`, job.Seq, int(slowLive))
}

// Unpark queues again the runs that were too new, as when a new release starts.
func (s *Store) Unpark(ctx context.Context) error {
	return s.exec(ctx, `UPDATE jobs SET leased = 0, lane = $2 WHERE lane = $1`, int(parked), int(backlog))
}

// Queued counts the runs that await verification.
func (s *Store) Queued(ctx context.Context) (int, error) {
	return database.Value[int](s.read(ctx), `SELECT count(*) FROM jobs`)
}

// TooNew counts a venue's runs that wait for a newer server.
func (s *Store) TooNew(ctx context.Context, venue string) (int, error) {
	return database.Value[int](s.read(ctx), `SELECT count(*) FROM jobs WHERE lane = $2 AND cabinet IN (SELECT id FROM cabinets WHERE venue = $1)`, venue, int(parked))
}

// Settle records a verdict and ranks a verified score. The first verdict
// stands. One of Pending parks the job until Unpark.
func (s *Store) Settle(ctx context.Context, job Job, verdict Verdict) error {
	var venues []string
	err := s.write(ctx, func(tx database.Session) error {
		venue, err := s.lockVenue(tx, job.Venue)
		if err != nil {
			return err
		}
		if verdict, err = refuseRepeat(tx, job, verdict); err != nil {
			return err
		}
		// The name is read again, since the operator may have changed it meanwhile.
		digest, err := database.Row[string](tx,
			`UPDATE scores SET status = $2, reason = $3, seeded = $4, resumed = $5, daily = $6, continues = $7 WHERE seq = $1 AND status = 'pending' RETURNING digest`,
			job.Seq, string(verdict.Status), line(verdict.Reason), verdict.Seeded, verdict.Resumed, verdict.Daily, verdict.Continues)
		if err != nil {
			return err
		}
		if verdict.Status == Pending {
			err = tx.Exec(`UPDATE jobs SET tries = 0, lane = $2 WHERE score = $1`, job.Seq, int(parked))
		} else {
			err = tx.Exec(`DELETE FROM jobs WHERE score = $1`, job.Seq)
		}
		if err != nil {
			return err
		}
		if err := chargeRun(tx, job, verdict.Status); err != nil || verdict.Status != Verified {
			return err
		}
		if err := s.keepOrigin(tx, job.Seq, verdict.Origin); err != nil {
			return err
		}
		if err := refreshBest(tx, venue, job.Board, digest, job.Played); err != nil {
			return err
		}
		if venues, err = rivalVenues(tx, job.Score); err != nil {
			return err
		}
		return revise(tx, venue.ID)
	})
	if err != nil {
		return ignoreMissing(err)
	}
	s.announce(ctx, job.Venue)
	return s.reviseAll(ctx, venues)
}

// refuseRepeat keeps a daily run off its board if an earlier one ended in the very
// same state. It is not rejected, since two players who touch nothing do that too.
func refuseRepeat(tx database.Session, job Job, verdict Verdict) (Verdict, error) {
	if !verdict.Daily {
		return verdict, nil
	}
	repeat, err := database.Value[bool](tx, `SELECT TRUE FROM scores WHERE daily AND board = $1 AND state_hash = $2 LIMIT 1`, job.Board, job.StateHash)
	if repeat {
		verdict = Verdict{Status: Unverified, Reason: "it repeats an earlier run of this daily challenge"}
	}
	return verdict, err
}

// reviseAll tells other venues of a change. Each is a transaction of its own,
// so that none holds two venues' locks.
func (s *Store) reviseAll(ctx context.Context, venues []string) error {
	for _, venue := range venues {
		if err := revise(database.On(ctx, s.writer), venue); err != nil {
			return err
		}
		s.announce(ctx, venue)
	}
	return nil
}

// Recheck queues a score that was not verified again, as after a fix to the server.
func (s *Store) Recheck(ctx context.Context, by Actor, id string) error {
	defer s.announce(ctx, JobsTopic)
	return s.changeScore(ctx, by, id, "Asked for a new check", func(tx database.Session, _ Venue, score Score) error {
		if !score.Recheckable() {
			return Refusal("This score has no run to check, or needs no new check.")
		}
		if err := tx.Exec(`UPDATE scores SET status = 'pending', reason = '' WHERE seq = $1`, score.Seq); err != nil {
			return err
		}
		return tx.Exec(`INSERT INTO jobs (score, cabinet, lane, turn) SELECT seq, cabinet, $2, received FROM scores WHERE seq = $1`, score.Seq, int(backlog))
	})
}
