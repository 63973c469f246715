package slots

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var errPowerCut = errors.New("power cut")

// fakeCard loses power after a number of bytes, in the middle of a sector if need be.
type fakeCard struct {
	sectors map[int64][]byte
	budget  int // negative for no cut
}

func newCard() *fakeCard {
	return &fakeCard{map[int64][]byte{copies[0]: make([]byte, sectorSize), copies[1]: make([]byte, sectorSize)}, -1}
}

func (c *fakeCard) ReadAt(data []byte, at int64) (int, error) { return copy(data, c.sectors[at]), nil }
func (c *fakeCard) Sync() error                               { return nil }

func (c *fakeCard) WriteAt(data []byte, at int64) (int, error) {
	if c.budget >= 0 && c.budget < len(data) {
		clear(c.sectors[at])
		return copy(c.sectors[at], data[:c.budget]), errPowerCut
	}
	c.budget -= len(data)
	return copy(c.sectors[at], data), nil
}

func TestAnyRunOfPowerCutsLeavesTheOldStateOrTheNew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		card := newCard()
		for range 12 {
			old, _ := Read(card)
			order := rapid.Permutation([]Slot{A, B}).Draw(t, "slots")
			wanted := State{order[0], order[1], rapid.IntRange(0, 9).Draw(t, "tries")}
			card.budget = rapid.SampledFrom([]int{-1, 0, 10, sectorSize, sectorSize + 10}).Draw(t, "budget")
			err := Write(card, wanted)
			if got, _ := Read(card); got != wanted && (err == nil || got != old) {
				t.Fatalf("from %v to %v (%v) gave %v", old, wanted, err, got)
			}
		}
	})
}

func TestRAUCsRequests(t *testing.T) {
	card := newCard()
	for _, step := range []struct {
		request, reply string
		refused        bool
		after          State
	}{
		{"get-primary", "A", false, State{Good: A}},
		{"get-state B", "bad", false, State{Good: A}},
		{"set-state A bad", "", true, State{Good: A}},
		{"set-primary B", "", false, State{A, B, 2}},
		{"get-primary", "B", false, State{A, B, 2}},
		{"get-state A", "good", false, State{A, B, 2}},
		{"set-state B bad", "", false, State{Good: A}},
		{"set-primary B", "", false, State{A, B, 2}},
		{"set-state B good", "", false, State{Good: B}},
		{"set-primary B", "", false, State{Good: B}},
		{"set-primary C", "", true, State{Good: B}},
		{"set-state A", "", true, State{Good: B}},
		{"", "", true, State{Good: B}},
	} {
		reply, err := Answer(card, strings.Fields(step.request))
		if after, _ := Read(card); reply != step.reply || (err != nil) != step.refused || after != step.after {
			t.Fatalf("%+v: got %q, %v, %v", step, reply, err, after)
		}
	}
}

// The fixture was written by U-Boot's mkenvimage.
func TestTheFirstFormatIsReadAndWrittenAsUBootDoes(t *testing.T) {
	sector, err := os.ReadFile("testdata/state-1.bin")
	if err != nil {
		t.Fatal(err)
	}
	want := State{Good: A, Trial: B, Tries: 2}
	if got, sound := decode(sector); !sound || got != want || !bytes.Equal(encode(want), sector) {
		t.Errorf("read %v (sound: %t) and wrote %q", got, sound, encode(want))
	}
}

func FuzzTheBootedSlotIsARealOneThatTheLineNames(f *testing.F) {
	f.Add("rauc.slot=B marquee.trial console=tty3\n")
	f.Add("rauc.slot=C x.rauc.slot=A")
	f.Fuzz(func(t *testing.T, line string) {
		names := func(slot Slot) bool { return slices.Contains(strings.Fields(line), "rauc.slot="+string(slot)) }
		slot, err := Booted(line)
		if (err == nil) != (names(A) || names(B)) || err == nil && (!slot.valid() || !names(slot)) {
			t.Errorf("got %q, %v", slot, err)
		}
	})
}

func FuzzAnyFirstCopyNamesARealSlot(f *testing.F) {
	f.Add(encode(State{B, A, 1}))
	f.Add(encode(State{Good: "C"}))
	f.Fuzz(func(t *testing.T, sector []byte) {
		card := newCard()
		copy(card.sectors[copies[0]], sector)
		if state, err := Read(card); err != nil || !state.Good.valid() {
			t.Errorf("got %v, %v", state, err)
		}
	})
}
