package matches

import (
	"encoding/json"
	"errors"
	"io"
)

// maxMessageBytes is about twenty times the longest real message from a client.
const maxMessageBytes = 4 << 10

var errTooLong = errors.New("a message is longer than 4 KiB")

// stream reads JSON objects that lie back to back, however they are split or joined on the way.
type stream struct {
	source  io.Reader
	decoder *json.Decoder
	read    int64
	limit   int64
}

func newStream(source io.Reader) *stream {
	s := &stream{source: source}
	s.decoder = json.NewDecoder(s)
	return s
}

// next decodes one message. After an error the stream is of no more use.
func (s *stream) next(into any) error {
	s.limit = s.decoder.InputOffset() + maxMessageBytes
	return s.decoder.Decode(into)
}

// Read feeds the decoder, and never more than one message may have.
func (s *stream) Read(buffer []byte) (int, error) {
	if s.read >= s.limit {
		return 0, errTooLong
	}
	count, err := s.source.Read(buffer[:min(int64(len(buffer)), s.limit-s.read)])
	s.read += int64(count)
	return count, err
}
