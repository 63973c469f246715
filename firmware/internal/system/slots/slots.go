// Package slots reads and writes the boot state, by which U-Boot picks one of the card's two roots.
// image-build/boot/boot.cmd is the other half.
package slots

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"
	"strings"
)

// Slot is a root: "A" or "B".
type Slot string

// The slots.
const (
	A Slot = "A"
	B Slot = "B"
)

func (s Slot) valid() bool { return s == A || s == B }

// Booted finds the running slot in the kernel's command line. The last mention counts, as it does in the initramfs.
func Booted(commandLine string) (slot Slot, err error) {
	for word := range strings.FieldsSeq(commandLine) {
		if name, found := strings.CutPrefix(word, "rauc.slot="); found && Slot(name).valid() {
			slot = Slot(name)
		}
	}
	if slot == "" {
		err = fmt.Errorf("this system was not started from a slot of Marquee's image: %q", commandLine)
	}
	return slot, err
}

// State says which root to start.
type State struct {
	Good  Slot
	Trial Slot // empty when no update waits
	Tries int  // how often U-Boot may still start Trial
}

// Card is the whole device.
type Card interface {
	io.ReaderAt
	io.WriterAt
	Sync() error
}

const (
	sectorSize = 512
	version    = "1"
)

// The copies lie before the first partition, a mebibyte apart so as not to share a flash page.
var copies = [2]int64{0x800 * sectorSize, 0x1000 * sectorSize}

// Read returns the first sound copy. A fresh card has none, and starts A.
func Read(card Card) (State, error) {
	state, _, err := read(card)
	return state, err
}

func read(card Card) (state State, from int, err error) {
	sector := make([]byte, sectorSize)
	for index, offset := range copies {
		if _, err := card.ReadAt(sector, offset); err != nil {
			return State{}, 0, fmt.Errorf("reading the boot state: %w", err)
		}
		if state, sound := decode(sector); sound {
			return state, index, nil
		}
	}
	return State{Good: A}, 0, nil
}

// Write stores a state. The copy in force is written last, so that a power cut at any moment leaves
// the old state or the new.
func Write(card Card, state State) error {
	_, inForce, err := read(card)
	if err != nil {
		return err
	}
	for _, offset := range []int64{copies[1-inForce], copies[inForce]} {
		if _, err = card.WriteAt(encode(state), offset); err == nil {
			err = card.Sync()
		}
		if err != nil {
			return fmt.Errorf("writing the boot state: %w", err)
		}
	}
	return nil
}

// encode writes what U-Boot's `env export -c` does: a CRC-32, then name=value pairs ended by zeros.
func encode(state State) []byte {
	sector := make([]byte, sectorSize)
	copy(sector[4:], fmt.Sprintf("format=%s\x00good=%s\x00trial=%s\x00tries=%d", version, state.Good, state.Trial, state.Tries))
	binary.LittleEndian.PutUint32(sector, crc32.ChecksumIEEE(sector[4:]))
	return sector
}

func decode(sector []byte) (state State, sound bool) {
	if binary.LittleEndian.Uint32(sector) != crc32.ChecksumIEEE(sector[4:]) {
		return State{}, false
	}
	values := map[string]string{}
	for pair := range bytes.SplitSeq(sector[4:], []byte{0}) {
		name, value, _ := strings.Cut(string(pair), "=")
		values[name] = value
	}
	state = State{Good: Slot(values["good"]), Trial: Slot(values["trial"])}
	state.Tries, _ = strconv.Atoi(values["tries"]) // no number is no tries
	return state, state.Good.valid()
}
