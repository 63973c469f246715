package sound

import (
	"encoding/binary"
	"errors"
	"math"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"marquee/internal/synth"
)

const (
	deviceBuffer = 512 // frames that SDL takes from the queue at a time
	frameBytes   = 4
)

// output is a sound device with a queue.
type output interface {
	// waiting counts the frames that are queued, or says that the device is gone.
	waiting() (int, error)
	queue(block *synth.Block) error
	// withdraw empties the queue, and counts the frames that were in it.
	withdraw() int
	close()
}

type sdlOutput struct {
	id    sdl.AudioDeviceID
	bytes [frameBytes * synth.BlockSize]byte
}

// openSDL opens the default device. SDL mixes the two sides for one that has a single channel.
func openSDL() (output, error) {
	runtime.LockOSThread() // SDL keeps its errors by thread
	defer runtime.UnlockOSThread()
	wanted := sdl.AudioSpec{Freq: synth.SampleRate, Format: sdl.AUDIO_S16LSB, Channels: 2, Samples: deviceBuffer}
	id, err := sdl.OpenAudioDevice("", false, &wanted, nil, 0)
	if err != nil {
		return nil, err
	}
	sdl.PauseAudioDevice(id, false)
	return &sdlOutput{id: id}, nil
}

func (o *sdlOutput) waiting() (int, error) {
	if sdl.GetAudioDeviceStatus(o.id) == sdl.AUDIO_STOPPED {
		return 0, errors.New("the device was unplugged")
	}
	return int(sdl.GetQueuedAudioSize(o.id)) / frameBytes, nil
}

func (o *sdlOutput) queue(block *synth.Block) error {
	for i, frame := range block {
		binary.LittleEndian.PutUint16(o.bytes[frameBytes*i:], uint16(int16(frame.Left*math.MaxInt16)))
		binary.LittleEndian.PutUint16(o.bytes[frameBytes*i+2:], uint16(int16(frame.Right*math.MaxInt16)))
	}
	runtime.LockOSThread() // only for the call: a goroutine that sleeps locked is twice as dear to wake
	defer runtime.UnlockOSThread()
	return sdl.QueueAudio(o.id, o.bytes[:])
}

func (o *sdlOutput) withdraw() int {
	runtime.LockOSThread() // SDL's lock belongs to a thread
	defer runtime.UnlockOSThread()
	sdl.LockAudioDevice(o.id)
	defer sdl.UnlockAudioDevice(o.id)
	defer sdl.ClearQueuedAudio(o.id)
	return int(sdl.GetQueuedAudioSize(o.id)) / frameBytes
}

func (o *sdlOutput) close() { sdl.CloseAudioDevice(o.id) }
