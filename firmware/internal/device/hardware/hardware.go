// Package hardware is everything that a cabinet has besides its screen: controls, coin acceptor,
// loudspeaker, motor and lamps. It keeps them in step with the settings. What is missing is named once
// in the log, and the rest works. It belongs to the main thread.
package hardware

import (
	"errors"
	"io/fs"
	"log/slog"
	"sync/atomic"
	"time"

	periph "periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/i2c"

	"marquee/firmware/internal/device/gpio"
	"marquee/firmware/internal/device/motor"
	"marquee/firmware/internal/device/sdlinput"
	"marquee/firmware/internal/device/sound"
	"marquee/firmware/internal/settings"
	"marquee/games"
	"marquee/input"
	"marquee/internal/wire"
)

// Parts is what the hardware is connected to.
type Parts struct {
	Queue *input.Queue
	// ToCanvas maps a place on the screen, from 0 to 1 on each axis, to canvas units.
	ToCanvas func(x, y float32) input.Point
	Log      *slog.Logger

	// Chip, MotorPin and OpenBus stand in for the header in tests, and Sys for /sys and its sound cards.
	Chip     gpio.Chip
	MotorPin periph.PinOut
	OpenBus  func() (i2c.BusCloser, error)
	Sys      fs.FS
}

// Hardware is a cabinet's devices, open. Poll, Await, SetTyping, Capture and LastTouch are SDL's controls'.
type Hardware struct {
	*sdlinput.Devices
	Parts
	panel   *gpio.Panel
	motor   *motor.Motor
	lamps   *gpio.Lamps
	speaker *sound.Speaker
	late    lookout

	applied                 settings.Settings
	sound, music, vibration bool
	onPulse                 atomic.Pointer[func(time.Duration)]
	named                   map[wire.Fault]bool
}

// Open opens what there is. It needs no window.
func Open(parts Parts, s settings.Settings) *Hardware {
	if parts.OpenBus == nil {
		parts.OpenBus = gpio.OpenBus
	}
	h := &Hardware{
		Devices: sdlinput.Open(parts.Queue, parts.ToCanvas), Parts: parts, speaker: sound.Open(parts.Sys, s.Sound.Output),
		applied: s, sound: true, music: true, vibration: true, named: map[wire.Fault]bool{},
	}
	h.openOrAwaitHeader()
	h.adjust()
	return h
}

// Apply follows a change of settings, and takes up a device that has come late. It costs nothing when there is neither.
func (h *Hardware) Apply(s settings.Settings) {
	arrived := h.late.arrived.Load()
	if arrived {
		h.Log.Info("opening the header again", "cause", "a driver has loaded")
	} else if s == h.applied {
		return
	}
	rewired := wiringOf(s) != wiringOf(h.applied)
	h.applied = s
	if rewired || arrived {
		h.closeHeader()
		h.openOrAwaitHeader()
	}
	h.adjust()
}

// wiringOf keeps only what says how the header is used.
func wiringOf(s settings.Settings) (wiring settings.Settings) {
	wiring.Controls = settings.Controls{Preset: s.Controls.Preset, Chip: s.Controls.Chip, Pins: s.Controls.Pins}
	wiring.Motor = settings.Motor{Type: s.Motor.Type, Pin: s.Motor.Pin}
	wiring.Coins.InhibitPin = s.Coins.InhibitPin
	wiring.Lamps = s.Lamps
	return wiring
}

func (h *Hardware) openHeader() {
	if h.MotorPin != nil {
		h.motor = motor.OnPin(h.MotorPin)
	} else {
		h.motor = motor.Open(h.applied, h.OpenBus)
	}
	config := h.applied.Panel()
	config.Chip, config.Pushed = h.Chip, h.Rouse
	config.OpenBus = h.OpenBus
	config.Pulse = func(ended time.Duration) {
		if count := h.onPulse.Load(); count != nil {
			(*count)(ended)
			h.Rouse()
		}
	}
	h.panel = gpio.Open(config, h.Queue)
	h.lamps = gpio.OpenLamps(h.applied.LampPins(), h.Chip, h.applied.Controls.Chip)
}

func (h *Hardware) closeHeader() {
	h.late.stop()
	h.name(wire.Motor, h.motor.Halt())
	h.name(wire.Lamps, h.lamps.Close())
	h.name(wire.Buttons, h.panel.Close())
}

func (h *Hardware) adjust() {
	controls := &h.applied.Controls
	h.Configure(sdlinput.Config{
		Touch: controls.Touch, MAME: controls.Keyboard == settings.MAMEKeyboard, Mappings: controls.Mappings,
		Spinner: h.applied.Spinner, Rotate: h.applied.Display.Rotate,
	})
	h.speaker.SetOutput(h.applied.Sound.Output)
	h.speaker.SetVolumes(onlyIf(h.sound, h.applied.Sound.Effects), onlyIf(h.music, h.applied.Sound.Music))
	h.motor.SetStrength(onlyIf(h.vibration, h.applied.Motor.Strength))
}

func onlyIf(on bool, percent int) int {
	if on {
		return percent
	}
	return 0
}

// Allow switches sound, music and vibration on, at the owner's levels, or off.
func (h *Hardware) Allow(sound, music, vibration bool) {
	if sound != h.sound || music != h.music || vibration != h.vibration {
		h.sound, h.music, h.vibration = sound, music, vibration
		h.adjust()
	}
}

// Play sounds and vibrates a cue, raised by some semitones.
func (h *Hardware) Play(cue *games.Cue, semitones int) { h.PlayPanned(cue, semitones, 0) }

// PlayPanned is Play from a side, between -1 on the left and 1 on the right.
func (h *Hardware) PlayPanned(cue *games.Cue, semitones int, pan float32) {
	if cue != nil {
		h.speaker.Play(cue, semitones, pan)
		h.motor.Play(cue.Buzz)
	}
}

// Music loops a tune, or none if it is nil.
func (h *Hardware) Music(tune *games.Tune) { h.MusicInMood(tune, 0) }

// MusicInMood is Music with the layers that a mood brings in.
func (h *Hardware) MusicInMood(tune *games.Tune, mood games.Mood) { h.speaker.SetMusic(tune, mood) }

// SoundRoute returns the sound cards, and the one that plays.
func (h *Hardware) SoundRoute() sound.Route { return h.speaker.Route() }

// OnPulse has count called for each pulse from the coin acceptor, off the frame loop.
func (h *Hardware) OnPulse(count func(ended time.Duration)) { h.onPulse.Store(&count) }

// RefuseCoins has an acceptor with an inhibit pin give coins back, or take them again.
func (h *Hardware) RefuseCoins(refuse bool) { h.panel.RefuseCoins(refuse) }

// Lamps returns the lamps in the buttons, until the next Apply.
func (h *Hardware) Lamps() *gpio.Lamps { return h.lamps }

// Faults lists what does not work at present, and logs what is new.
func (h *Hardware) Faults() (faults []wire.Fault) {
	for _, part := range [...]struct {
		name wire.Part
		err  error
	}{{wire.Buttons, h.panel.Fault()}, {wire.Touch, h.Fault()}, {wire.Motor, h.motor.Fault()}, {wire.Lamps, h.lamps.Fault()}, {wire.Sound, h.speaker.Fault()}} {
		h.name(part.name, part.err)
		// A desktop has no header, and nothing is wrong with it.
		if part.err != nil && !errors.Is(part.err, gpio.ErrNoChip) {
			faults = append(faults, wire.Fault{Part: part.name, Detail: part.err.Error()})
		}
	}
	return faults
}

func (h *Hardware) name(part wire.Part, err error) {
	if err == nil {
		return
	}
	if fault := (wire.Fault{Part: part, Detail: err.Error()}); !h.named[fault] {
		h.named[fault] = true
		h.Log.Warn("going on without some hardware", "part", part, "cause", err)
	}
}

// Close stops the motor, puts the lamps out, refuses coins and frees every device.
func (h *Hardware) Close() {
	h.closeHeader()
	h.speaker.Close()
	h.Devices.Close()
}
