package synth

import (
	"slices"

	"marquee/games"
)

const (
	crowded = 20 // effect notes; past it the oldest fade out

	// repeatTime is how soon a cue may sound again. Ten bricks in one tick are one hit, not a blast.
	repeatTime = SampleRate * 30 / 1000

	// With these, play at the default volumes of 80 and 60 measures about -18 LUFS.
	effectsLevel, musicLevel = 1.05, 1.25

	// The music gives way by 3 dB to effects whose RMS is duckAt, and never by more than 7 dB.
	duckAt, deepestDuck      = 0.1, 0.45
	duckAttack, duckRecovery = 0.5, 0.03 // shares of the way in each block
)

// Mixer turns cues and a tune into samples. It belongs to one goroutine, and allocates only for a new tune.
type Mixer struct {
	effects *bus
	clock   int64 // frames
	recent  [8]played
	cues    uint32

	music player
	tune  *games.Tune
	tape  tape

	effectsVolume, musicVolume fader
	musicSetting, duck         float32
	limiter                    limiter
	block                      Block
}

type played struct {
	cue   *games.Cue
	until int64
}

// fader changes a gain over the length of a block, since a jump would click.
type fader struct{ now, target float32 }

func (f *fader) next() (gain, slope float32) {
	gain, slope, f.now = f.now, (f.target-f.now)/BlockSize, f.target
	return gain, slope
}

// NewMixer returns a mixer whose volumes are 0.
func NewMixer() *Mixer {
	return &Mixer{effects: newBus(cueHallSeconds), music: newPlayer(), duck: 1, limiter: limiter{gain: 1}}
}

// SetVolumes takes per cent, and squares them to follow the ear.
func (m *Mixer) SetVolumes(effects, music int) {
	m.effectsVolume.target = effectsLevel * float32(effects*effects) / 10000
	m.musicSetting = musicLevel * float32(music*music) / 10000
	if m.effects.awake == 0 {
		m.effectsVolume.now = m.effectsVolume.target
	}
	if m.music.awake == 0 {
		m.musicVolume.now = m.musicSetting
	}
}

// Play starts a cue, raised by some semitones, from between -1 on the left and 1 on the right.
func (m *Mixer) Play(cue *games.Cue, semitones int, pan float32) {
	if slices.ContainsFunc(m.recent[:], func(p played) bool { return p.cue == cue && p.until > m.clock }) {
		return
	}
	m.cues++
	m.recent[m.cues%uint32(len(m.recent))] = played{cue, m.clock + repeatTime}
	older := len(m.effects.notes)
	for i, tone := range cue.Sound {
		n := noteOf(tone, semitones)
		n.hiss, n.pan = seed(m.cues<<4+uint32(i)), within(pan, -1, 1)
		m.effects.add(n)
	}
	for i := range min(len(m.effects.notes)-crowded, older) {
		m.effects.notes[i].stop(spans(0.02))
	}
}

// SetTune fades the music out under another tune, or into silence if that is nil or faulty. The tune that is playing
// plays on, and one that comes back after silence, as from a pause, goes on from the bar that it was in.
func (m *Mixer) SetTune(tune *games.Tune) error {
	if tune == m.tune {
		return nil
	}
	m.tune = tune
	m.music.stop()
	if tune == nil {
		return nil
	}
	if m.music.score == nil || m.music.score.tune != tune {
		s, err := newScore(tune)
		if err != nil {
			return err
		}
		m.music.load(s)
	}
	m.music.playing = true
	return nil
}

// SetMood chooses the layers that are heard from the next bar on.
func (m *Mixer) SetMood(mood games.Mood) { m.music.wanted = mood }

func (m *Mixer) musicOn() bool { return m.music.playing && m.musicSetting > 0 }

// EffectsOn reports whether a cue or its reverberation can still be heard.
func (m *Mixer) EffectsOn() bool { return m.effects.awake > 0 }

// Silent reports whether there is nothing to mix until something new is asked for.
func (m *Mixer) Silent() bool {
	return !m.EffectsOn() && m.music.awake == 0 && m.tape.behind == 0 && !m.musicOn()
}

// Rewind takes back the latest blocks, in which no effects were on. Their music is played again, with whatever is new.
func (m *Mixer) Rewind(blocks int) {
	if blocks > 0 {
		m.limiter = m.tape.rewind(blocks).limiter
	}
}

// Mix returns the next block, valid until the next call. No sample is beyond 2.5 dB below full scale.
func (m *Mixer) Mix() *Block {
	take, recorded := m.tape.next()
	take.limiter = m.limiter
	for at := 0; at < BlockSize; at += spanFrames {
		m.effects.mix((*[spanFrames]Frame)(m.block[at:]))
		if recorded {
			continue
		}
		if m.musicOn() {
			m.music.sequence()
		}
		m.music.mix((*[spanFrames]Frame)(take.music[at:]))
	}
	m.giveWay()
	effects, effectsSlope := m.effectsVolume.next()
	music, musicSlope := m.musicVolume.next()
	for i, frame := range &take.music {
		effects, music = effects+effectsSlope, music+musicSlope
		m.block[i] = Frame{m.block[i].Left*effects + frame.Left*music, m.block[i].Right*effects + frame.Right*music}
	}
	m.limiter.apply(&m.block)
	m.clock += BlockSize
	return &m.block
}

// giveWay turns the music down by how loud the effects in the block are, so a tick hardly moves it and a blast does.
func (m *Mixer) giveWay() {
	var power float32
	if m.EffectsOn() {
		for _, frame := range &m.block {
			power += (frame.Left + frame.Right) * (frame.Left + frame.Right)
		}
	}
	level := sqrt(power/BlockSize) / 2 * m.effectsVolume.target
	wanted := max(1/(1+0.41*level/duckAt), deepestDuck)
	if wanted < m.duck {
		m.duck += (wanted - m.duck) * duckAttack
	} else {
		m.duck += (wanted - m.duck) * duckRecovery
	}
	m.musicVolume.target = m.musicSetting * m.duck
}
