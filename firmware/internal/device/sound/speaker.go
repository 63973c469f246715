// Package sound plays what package synth makes of cues and tunes on the right sound card.
package sound

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"marquee/games"
)

const retryTime = 5 * time.Second

// Speaker plays from a goroutine of its own. Except for Close its methods never block, nor allocate in play,
// and with no device they do nothing until there is one.
type Speaker struct {
	router         *router
	rerouted       chan struct{}
	requests       chan request
	changed        chan struct{}
	tune           atomic.Pointer[games.Tune]
	mood           atomic.Uint32
	effects, music atomic.Int32
	fault          atomic.Pointer[error]

	stopping chan struct{}
	running  sync.WaitGroup
	release  func()
}

// Open starts the speaker at full volume, with a choice as for SetOutput. Call it and Close on the
// main thread. sys stands in for /sys in tests, and is otherwise nil.
func Open(sys fs.FS, choice string) *Speaker {
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	// C's threads may be reading the environment later. It is safe to change a variable then, but not to add one.
	err := os.Setenv(cardVariable, "")
	if err == nil {
		err = sdl.InitSubSystem(sdl.INIT_AUDIO)
	}
	if err != nil {
		return start(&router{openDefault: func() (output, error) { return nil, err }}, choice, func() {})
	}
	r := &router{sys: sys, needsCard: sdl.GetCurrentAudioDriver() == "alsa", openDefault: openSDL}
	if sys == nil && r.needsCard {
		r.sys = os.DirFS("/sys")
	}
	return start(r, choice, func() { sdl.QuitSubSystem(sdl.INIT_AUDIO) })
}

func start(r *router, choice string, release func()) *Speaker {
	s := &Speaker{
		router: r, requests: make(chan request, 64), changed: make(chan struct{}, 1), rerouted: make(chan struct{}, 1),
		stopping: make(chan struct{}), release: release,
	}
	r.choice.Store(&choice)
	s.SetVolumes(100, 100)
	s.running.Go(s.serve)
	if r.sys != nil {
		s.running.Go(s.followCards)
	}
	return s
}

// Play sounds a cue, raised by some semitones, from between -1 on the left and 1 on the right.
func (s *Speaker) Play(cue *games.Cue, semitones int, pan float32) {
	if cue == nil || len(cue.Sound) == 0 || s.effects.Load() == 0 {
		return
	}
	select {
	case s.requests <- request{cue, semitones, pan}:
	default:
	}
}

// SetMusic loops a tune, or none if it is nil. The tune that is playing plays on, and takes up the mood at its next bar.
func (s *Speaker) SetMusic(tune *games.Tune, mood games.Mood) {
	s.mood.Store(uint32(mood))
	before := s.tune.Swap(tune)
	if before != tune {
		signal(s.changed)
	}
}

// SetVolumes sets the volumes of cues and of music, from 0 to 100.
func (s *Speaker) SetVolumes(effects, music int) {
	wereEffects, wasMusic := s.effects.Swap(int32(effects)), s.music.Swap(int32(music))
	if int(wereEffects) != effects || int(wasMusic) != music {
		signal(s.changed)
	}
}

func signal(waiter chan<- struct{}) {
	select {
	case waiter <- struct{}{}:
	default:
	}
}

// Fault returns why nothing can be heard at present, or nil.
func (s *Speaker) Fault() error {
	if fault := s.fault.Load(); fault != nil {
		return *fault
	}
	return nil
}

// Close stops all sound and frees the device.
func (s *Speaker) Close() {
	close(s.stopping)
	s.running.Wait()
	s.release()
}

// serve tries for a device for ever: a television may be switched on long after the cabinet.
func (s *Speaker) serve() {
	for {
		device, err := s.router.open()
		if err == nil {
			s.fault.Store(nil)
			err = s.feed(device)
			device.close()
		}
		if err == nil {
			return
		}
		if errors.Is(err, errRerouted) {
			continue
		}
		s.fault.Store(new(fmt.Errorf("no sound: %w", err)))
		select {
		case <-s.stopping:
			return
		case <-s.rerouted:
		case <-time.After(retryTime):
		}
		for len(s.requests) > 0 { // too late to mean anything
			<-s.requests
		}
	}
}
