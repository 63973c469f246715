package sound

import (
	"log/slog"
	"time"

	"marquee/games"
	"marquee/internal/synth"
)

const (
	// ahead is how many frames are kept queued: 27 ms, the delay of a cue over music.
	ahead = 5 * synth.BlockSize
	// The queue is refilled within refillTime of the device taking from it. Waking costs more than
	// mixing, so after a refill it is left for restTime: the device comes only every 10.7 ms.
	refillTime = 5 * time.Millisecond
	restTime   = 8 * time.Millisecond

	// Once music has played alone for lull, it is queued farAhead, and taken back if a cue comes.
	lull        = synth.SampleRate
	farAhead    = synth.TapeBlocks * synth.BlockSize
	farRestTime = 250 * time.Millisecond
)

// request is a cue to play.
type request struct {
	cue       *games.Cue
	semitones int
	pan       float32
}

// feeder keeps one device's queue filled.
type feeder struct {
	device output
	mixer  *synth.Mixer
	alone  int // frames that have been queued since anything but music happened
}

// feed plays on a device until it fails, another is wanted or the speaker closes, and sleeps while there is nothing to hear.
func (s *Speaker) feed(device output) error {
	f := feeder{device: device, mixer: synth.NewMixer()}
	refill := time.NewTimer(refillTime)
	for {
		f.mixer.SetVolumes(int(s.effects.Load()), int(s.music.Load()))
		f.mixer.SetMood(games.Mood(s.mood.Load()))
		if err := f.mixer.SetTune(s.tune.Load()); err != nil {
			slog.Warn("a tune cannot be played", "error", err)
		}
		for len(s.requests) > 0 {
			f.play(<-s.requests)
		}
		pause, err := f.fill()
		if err != nil {
			return err
		}
		refill.Reset(pause)
		if f.mixer.Silent() {
			refill.Stop()
		}
		select {
		case <-s.stopping:
			return nil
		case <-s.rerouted:
			return errRerouted
		case r := <-s.requests:
			f.play(r)
		case <-s.changed:
			f.endLull()
		case <-refill.C:
		}
	}
}

func (f *feeder) play(r request) {
	f.endLull()
	f.mixer.Play(r.cue, r.semitones, r.pan)
}

// endLull takes back the music that was queued far ahead, to be mixed again with what is new.
func (f *feeder) endLull() {
	if f.alone > lull {
		f.mixer.Rewind(f.device.withdraw() / synth.BlockSize)
	}
	f.alone = 0
}

// fill tops the queue up, and says how long it can then be left.
func (f *feeder) fill() (pause time.Duration, err error) {
	waiting, err := f.device.waiting()
	depth, pause := ahead, refillTime
	if f.alone > lull {
		depth, pause = farAhead, farRestTime
	} else if waiting < ahead {
		pause = restTime
	}
	for ; err == nil && waiting+synth.BlockSize <= depth && !f.mixer.Silent(); waiting += synth.BlockSize {
		f.alone = min(f.alone+synth.BlockSize, 2*lull)
		if f.mixer.EffectsOn() {
			f.alone = 0
		}
		err = f.device.queue(f.mixer.Mix())
	}
	return pause, err
}
