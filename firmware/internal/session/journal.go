package session

import (
	"context"
	"sync"

	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// ticksInAChunk leaves the disk a second to write it, so that a power cut loses at most two.
const ticksInAChunk = games.TicksPerSecond

// change is something that a store does to the run in play.
type change func(ctx context.Context, id string) error

// journal carries the run in play from the frame loop to the store. What cannot be
// written is kept and tried again with the next chunk, so a full card never leaves a gap.
// The methods that take a context run on the disk's goroutine, and the others on the frame loop.
type journal struct {
	runs     Runs
	disk     *disk.Queue
	job      disk.Job // made once, since flushing must not allocate
	recorder *run.Recorder

	mutex    sync.Mutex
	flushed  []byte
	standing stored.Ending // after what is flushed; it has a hash only while the match is Down

	// These belong to the disk's goroutine.
	run       stored.Run
	accepted  bool   // the run is this journal's to write
	header    []byte // of a free game that the store has yet to begin
	unwritten []byte
	score     string // its id, once the run has been finished
}

func newJournal(runs Runs, queue *disk.Queue) *journal {
	j := &journal{runs: runs, disk: queue, recorder: run.NewRecorder(0), flushed: make([]byte, 0, 4096)}
	j.job = func(ctx context.Context) func() {
		if err := j.write(ctx); err != nil {
			return func() { queue.StorageFailed(err) }
		}
		return nil
	}
	return j
}

// continueAfter has the recording go on from a save's last tick.
func (j *journal) continueAfter(ticks int) {
	j.recorder = run.NewRecorder(ticks)
	j.recorder.NoteResume()
}

func (j *journal) flushIfDue(match *playback.Match) {
	if j.recorder.Waiting() >= ticksInAChunk {
		j.flush(match)
	}
}

// flush sends what has been recorded on its way, with the score and length that a save shows.
func (j *journal) flush(match *playback.Match) {
	standing := stored.Ending{Points: match.Rules.Status().Scores[0], Ticks: int64(match.Ticks)}
	if match.Down() {
		standing = stored.EndingOf(match.Result())
	}
	j.send(standing)
}

// flushInputs is flush for a match that cannot be asked how it stands.
func (j *journal) flushInputs() {
	j.mutex.Lock()
	standing := stored.Ending{Points: j.standing.Points, Ticks: j.standing.Ticks + int64(j.recorder.Waiting())}
	j.mutex.Unlock()
	j.send(standing)
}

func (j *journal) send(standing stored.Ending) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.flushed, j.standing = j.recorder.Flush(j.flushed), standing
	j.disk.Do(j.job)
}

// begin pays for a new run. A free one plays even if the card is full, and is begun when there is room.
func (j *journal) begin(ctx context.Context, described stored.Run, header []byte, price int) error {
	if err := j.runs.Begin(ctx, described, header, price); err != nil {
		if price > 0 {
			return err
		}
		j.header = header
	}
	j.run, j.accepted = described, true
	return nil
}

// resume puts a save back in play, and returns its run so far.
func (j *journal) resume(ctx context.Context, save stored.Save) (file []byte, err error) {
	j.mutex.Lock()
	j.standing = stored.Ending{Points: save.Points, Ticks: save.Ticks}
	j.mutex.Unlock()
	file, err = j.runs.Resume(ctx, save.Slot)
	j.run, j.accepted = save.Run, err == nil
	return file, err
}

// write brings the store up to date.
func (j *journal) write(ctx context.Context) error {
	if j.header != nil {
		if err := j.runs.Begin(ctx, j.run, j.header, 0); err != nil {
			return err
		}
		j.header = nil
	}
	j.mutex.Lock()
	j.unwritten, j.flushed = append(j.unwritten, j.flushed...), j.flushed[:0]
	standing := j.standing
	j.mutex.Unlock()
	if len(j.unwritten) == 0 {
		return nil
	}
	var err error
	if standing.StateHash != "" {
		err = j.runs.AppendEnding(ctx, j.run.ID, j.unwritten, standing)
	} else {
		err = j.runs.Append(ctx, j.run.ID, j.unwritten, standing.Points, standing.Ticks)
	}
	if err == nil {
		j.unwritten = j.unwritten[:0]
	}
	return err
}

// payToContinue adds the chunk with that move. A free game goes on even if the card is full, and the move is written when there is room.
func (j *journal) payToContinue(ctx context.Context, chunk []byte, price int) error {
	err := j.write(ctx)
	if err == nil {
		err = j.runs.Continue(ctx, j.run.ID, chunk, price)
	}
	if err != nil && price > 0 {
		return err
	}
	if err != nil {
		j.unwritten = append(j.unwritten, chunk...)
	}
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.standing = stored.Ending{Points: j.standing.Points, Ticks: j.standing.Ticks + 1}
	return nil
}

// writeThen changes the run once all of it is written. One that the store refused is left alone.
func (j *journal) writeThen(ctx context.Context, change change) error {
	if !j.accepted {
		return nil
	}
	if err := j.write(ctx); err != nil {
		return err
	}
	return change(ctx, j.run.ID)
}

// finish makes a score of the run, and returns its id.
func (j *journal) finish(ctx context.Context, scores Scores, ending stored.Ending) (string, error) {
	if err := j.write(ctx); err != nil {
		return "", err
	}
	id, err := scores.Finish(ctx, j.run.ID, ending)
	if err != nil {
		return "", err
	}
	j.score = id
	return id, nil
}
