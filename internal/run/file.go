package run

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/fxamacker/cbor/v2"

	"marquee/games"
)

// ErrNewer marks a run that only a later release can play.
var ErrNewer = errors.New("the run needs a newer release")

// magic is the CBOR text "marquee run", the first item of every run. The format's version is the second.
const magic = "\x6bmarquee run"

type storedHeader struct {
	ID         ID                `cbor:"1,keyasint"`
	Game       string            `cbor:"2,keyasint"`
	Version    int               `cbor:"3,keyasint"`
	Mode       string            `cbor:"4,keyasint"`
	Difficulty string            `cbor:"5,keyasint"`
	Seed       uint64            `cbor:"6,keyasint"`
	Options    map[string]string `cbor:"7,keyasint,omitempty"`
	Level      []byte            `cbor:"8,keyasint,omitempty"`
	Daily      string            `cbor:"9,keyasint,omitempty"`
	Online     bool              `cbor:"10,keyasint,omitempty"`
}

type chunk struct {
	First   int    `cbor:"1,keyasint"` // ticks before it
	Ticks   int    `cbor:"2,keyasint"`
	Changes []byte `cbor:"3,keyasint,omitempty"`
	Pauses  uint8  `cbor:"4,keyasint,omitempty"`
	Resumes uint8  `cbor:"5,keyasint,omitempty"`
}

// empty reports whether the chunk says nothing. No Recorder writes such a one.
func (c *chunk) empty() bool { return c.Ticks == 0 && c.Pauses == 0 && c.Resumes == 0 }

// The options are the library's own presets, and the stored types hold nothing that fails to encode.
var encoding, _ = cbor.CoreDetEncOptions().UserBufferEncMode()

func appendItem(file []byte, item any) []byte {
	encoded, _ := encoding.Marshal(item)
	return append(file, encoded...)
}

// Bytes returns a run with no ticks yet.
func (h Header) Bytes() []byte {
	s := h.Setup
	stored := storedHeader{h.ID, h.Game, s.Version, s.Mode, s.Difficulty, s.Seed, s.Options, s.Level, h.Daily, s.Online}
	return appendItem(appendItem([]byte(magic), Format), stored)
}

// Run is a decoded run.
type Run struct {
	Header
	Ticks   int
	Pauses  int
	Resumes int // from a save, or after a power cut

	// Unbroken is how many ticks were played before the first resume.
	Unbroken int

	// inputs holds each chunk that has ticks: their count, the length of its changes, and those.
	// That is never more than the chunk took in the file, however many there are.
	inputs []byte
}

// DecodeHeader reads only the start of a run.
func DecodeHeader(file []byte) (Header, error) {
	header, _, err := decodeHeader(file)
	return header, err
}

func decodeHeader(file []byte) (Header, []byte, error) {
	if len(file) > MaxBytes {
		return Header{}, nil, fmt.Errorf("the run is larger than the limit of %d MiB", MaxBytes>>20)
	}
	var format int
	rest, isRun := bytes.CutPrefix(file, []byte(magic))
	rest, err := cbor.UnmarshalFirst(rest, &format)
	if !isRun || err != nil || format < 1 {
		return Header{}, nil, errors.New("this is not a Marquee run")
	}
	if format > Format {
		return Header{}, nil, fmt.Errorf("%w: its format is %d", ErrNewer, format)
	}
	var s storedHeader
	rest, err = cbor.UnmarshalFirst(rest, &s)
	if err != nil || !s.ID.Valid() || !validDay(s.Daily) {
		return Header{}, nil, errors.New("the run's header is damaged")
	}
	setup := games.Setup{Version: s.Version, Mode: s.Mode, Difficulty: s.Difficulty, Seed: s.Seed, Options: s.Options, Level: s.Level, Online: s.Online}
	return Header{s.ID, s.Game, setup, s.Daily}, rest, nil
}

func validDay(day string) bool {
	_, err := time.Parse(time.DateOnly, day)
	return day == "" || err == nil
}

// Decode reads a run and checks all of it, in time and memory that depend on its bytes and not on its ticks.
func Decode(file []byte) (*Run, error) {
	header, rest, err := decodeHeader(file)
	if err != nil {
		return nil, err
	}
	r := &Run{Header: header, inputs: make([]byte, 0, len(rest))}
	var next chunk
	for len(rest) > 0 {
		next = chunk{}
		rest, err = cbor.UnmarshalFirst(rest, &next)
		if err != nil {
			return nil, fmt.Errorf("the run is cut off or damaged after tick %d", r.Ticks)
		}
		if next.Ticks > MaxTicks-r.Ticks {
			return nil, fmt.Errorf("the run is longer than the limit of %d ticks", MaxTicks)
		}
		if next.First != r.Ticks || next.Ticks < 0 || !validChanges(next) {
			return nil, fmt.Errorf("the run is damaged after tick %d", r.Ticks)
		}
		if next.empty() {
			return nil, fmt.Errorf("the run is padded with an empty chunk after tick %d", r.Ticks)
		}
		if next.Ticks > 0 {
			r.inputs = append(games.AppendInts(r.inputs, next.Ticks, len(next.Changes)), next.Changes...)
		}
		r.Ticks += next.Ticks
		r.Pauses += int(next.Pauses)
		r.Resumes += int(next.Resumes)
		if r.Resumes == 0 {
			r.Unbroken = r.Ticks
		}
	}
	return r, nil
}
