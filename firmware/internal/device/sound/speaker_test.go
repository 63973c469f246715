package sound

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"marquee/games"
	"marquee/internal/synth"
	"marquee/internal/testenv"
)

var (
	beep = cueOf(games.Tone{From: 440, Length: 0.1, Volume: 0.5})
	loop = &games.Tune{Tempo: 120, Voices: []games.Voice{{Volume: 0.5, Steps: "A4 C5"}}}
)

func cueOf(tones ...games.Tone) *games.Cue { return &games.Cue{Sound: tones} }

// mixed returns what a mixer at full volume makes of a tune and a cue from the right.
func mixed(t *testing.T, tune *games.Tune, cue *games.Cue, frames int) (mix []synth.Frame) {
	t.Helper()
	m := synth.NewMixer()
	m.SetVolumes(100, 100)
	m.Play(cue, 0, 1)
	if err := m.SetTune(tune); err != nil {
		t.Fatal(err)
	}
	for len(mix) < frames {
		mix = append(mix, m.Mix()[:]...)
	}
	return mix[:frames]
}

// card is a device that plays its queue in simulated time.
type card struct {
	sync.Mutex
	missing          bool
	emptyAt          time.Time
	samples, asked   int
	longest, starved time.Duration
	heard            []synth.Frame
}

func (c *card) open() (output, error) {
	_, err := c.waiting()
	return c, err
}

func (c *card) waiting() (int, error) {
	c.Lock()
	defer c.Unlock()
	c.asked++
	if c.missing {
		return 0, errors.New("unplugged")
	}
	return int(max(time.Until(c.emptyAt), 0) * synth.SampleRate / time.Second), nil
}

func (c *card) queue(block *synth.Block) error {
	c.Lock()
	defer c.Unlock()
	gap := time.Since(c.emptyAt)
	if gap > 0 {
		c.emptyAt = time.Now()
		if c.samples > 0 {
			c.starved += gap
		}
	}
	c.emptyAt = c.emptyAt.Add(synth.BlockSize * time.Second / synth.SampleRate)
	c.samples, c.longest = c.samples+synth.BlockSize, max(c.longest, time.Until(c.emptyAt))
	c.heard = append(c.heard, block[:]...)
	return nil
}

// withdraw leaves the block that is being played, as a device does.
func (c *card) withdraw() int {
	waiting, _ := c.waiting()
	c.Lock()
	defer c.Unlock()
	blocks := waiting / synth.BlockSize
	c.emptyAt = c.emptyAt.Add(-time.Duration(blocks) * (synth.BlockSize * time.Second / synth.SampleRate))
	c.heard = c.heard[:len(c.heard)-blocks*synth.BlockSize]
	return blocks * synth.BlockSize
}

func (c *card) close() {}

// after lets time pass, then runs look with the card to itself.
func (c *card) after(wait time.Duration, look func()) {
	time.Sleep(wait)
	c.Lock()
	defer c.Unlock()
	look()
}

func TestTheQueueIsNeverEmptyOrLongAndSilenceCostsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &card{}
		s := start(&router{openDefault: c.open}, Automatic, func() {})
		defer s.Close()
		s.SetMusic(loop, 0)
		for range 5 {
			s.Play(beep, 0, 0)
			time.Sleep(time.Second)
		}
		c.after(0, func() {
			if c.samples < 5*synth.SampleRate || c.starved > 0 || c.longest > 35*time.Millisecond {
				t.Errorf("%d samples, starved for %v, at most %v queued", c.samples, c.starved, c.longest)
			}
		})
		s.SetMusic(nil, 0)
		c.after(4*time.Second, func() { c.asked = 0 })
		c.after(time.Hour, func() {
			if c.asked > 0 {
				t.Errorf("it woke %d times in silence", c.asked)
			}
		})
	})
}

func TestMusicAloneSeldomWakesTheSpeakerYetACueIsPromptAndTheTuneUnbroken(t *testing.T) {
	for wait := 10 * time.Second; wait < 10*time.Second+farRestTime; wait += 37 * time.Millisecond {
		synctest.Test(t, func(t *testing.T) {
			c := &card{}
			s := start(&router{openDefault: c.open}, Automatic, func() {})
			defer s.Close()
			s.SetMusic(loop, 0)
			c.after(wait/2, func() { c.asked = 0 })
			c.after(wait/2, func() {
				if c.asked > 25 {
					t.Errorf("it woke %d times in %v", c.asked, wait/2)
				}
			})
			s.Play(cueOf(games.Tone{From: 440, Length: 0.1, Volume: 0.1}), 0, 0)
			c.after(5*time.Second, func() {
				first, last := differsFromTheTune(t, c.heard)
				if first < wait || first > wait+15*time.Millisecond || last > wait+time.Second || c.starved > 0 {
					t.Errorf("a cue at %v changed the music from %v to %v, with a gap of %v", wait, first, last, c.starved)
				}
			})
		})
	}
}

func differsFromTheTune(t *testing.T, heard []synth.Frame) (first, last time.Duration) {
	t.Helper()
	for i, frame := range mixed(t, loop, cueOf(), len(heard)) {
		if math.Abs(float64(frame.Left-heard[i].Left)) > 1e-3 {
			last = time.Duration(i) * time.Second / synth.SampleRate
			first = cmp.Or(first, last)
		}
	}
	return first, last
}

func TestAMoodReachesTheMusic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &card{}
		s := start(&router{openDefault: c.open}, Automatic, func() {})
		defer s.Close()
		tune := &games.Tune{Tempo: 120, Voices: []games.Voice{{Volume: 0.5, When: games.Boss, Steps: "A4"}}}
		for _, mood := range []games.Mood{games.Flow, games.Boss} {
			s.SetMusic(tune, mood)
			c.after(4*time.Second, func() {
				heard := slices.ContainsFunc(c.heard, func(f synth.Frame) bool { return f.Left > 0.1 })
				if heard != (mood == games.Boss) {
					t.Errorf("in mood %04b the boss's layer is heard: %t", mood, heard)
				}
			})
		}
	})
}

func TestADeviceThatComesAndGoesIsUsedWheneverItIsThere(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &card{missing: true}
		s := start(&router{openDefault: c.open}, Automatic, func() {})
		defer s.Close()
		for range 1000 {
			s.Play(beep, 0, 0)
		}
		c.after(time.Minute, func() { c.missing = false })
		c.after(time.Minute, func() {
			if c.samples > 0 {
				t.Error("stale cues were played")
			}
		})
		s.SetMusic(loop, 0)
		for _, missing := range []bool{true, false} {
			c.after(0, func() { c.missing, c.samples = missing, 0 })
			c.after(retryTime+time.Second, func() {
				if (s.Fault() != nil) != missing || (c.samples < synth.SampleRate/2) != missing {
					t.Errorf("missing %t: %d samples, %v", missing, c.samples, s.Fault())
				}
			})
		}
	})
}

func TestTheFrameLoopsCallsAllocateNothing(t *testing.T) {
	s := &Speaker{requests: make(chan request, 8), changed: make(chan struct{}, 1)}
	allocations := testenv.Allocations(100, func() { s.SetVolumes(80, 60); s.SetMusic(loop, 0); s.Play(beep, 3, 0) })
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestACueComesOutOfSDLOnItsSide(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	s := Open(nil, Automatic)
	defer s.Close()
	s.Play(beep, 0, 1)
	var want, got [2]float64 // the energy of each side
	for _, f := range mixed(t, nil, beep, synth.SampleRate) {
		want[0], want[1] = want[0]+float64(f.Left*f.Left), want[1]+float64(f.Right*f.Right)
	}
	agree := func() bool { return math.Abs(got[0]/want[0]-1) < 0.01 && math.Abs(got[1]/want[1]-1) < 0.01 }
	for deadline := time.Now().Add(time.Minute); !agree() && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		raw, _ := os.ReadFile(path)
		got = [2]float64{}
		for i := range len(raw) / 2 {
			sample := float64(int16(binary.LittleEndian.Uint16(raw[2*i:]))) / (1 << 15)
			got[i%2] += sample * sample
		}
	}
	if !agree() || got[1] < 10*got[0] || s.Fault() != nil {
		t.Errorf("SDL played energies of %.1f, want %.1f: %v", got, want, s.Fault())
	}
}

func TestAMissingDriverIsAFaultAndNoMore(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "no-such-driver")
	s := Open(nil, Automatic)
	s.Play(beep, 0, 0)
	s.Close()
	if s.Fault() == nil {
		t.Error("there is no fault")
	}
}
