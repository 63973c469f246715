package pixeekclient

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"syscall"
	"time"
)

// ErrClosed reports that the server closed the connection between two messages.
var ErrClosed = errors.New("the server closed the connection")

// bytePause keeps the bytes of a split message from being joined again before the server reads them.
const bytePause = 200 * time.Microsecond

// Conn is a connection to the match port.
type Conn struct {
	// Split sends each byte in a packet of its own.
	Split bool
	// Patience is how long a read waits. At first it is above the protocol's longest clock.
	Patience time.Duration

	socket  net.Conn
	decoder *json.Decoder
}

// Dial connects to a match port.
func Dial(address string) (*Conn, error) {
	socket, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	return Over(socket), nil
}

// Over speaks the protocol on a connection that is already made.
func Over(socket net.Conn) *Conn {
	return &Conn{Patience: 4 * time.Minute, socket: socket, decoder: json.NewDecoder(socket)}
}

// Close leaves.
func (c *Conn) Close() error { return c.socket.Close() }

// Send writes the messages back to back, in one write unless Split is set.
func (c *Conn) Send(messages ...any) error {
	var joined []byte
	for _, message := range messages {
		object, err := json.Marshal(message)
		if err != nil {
			return err
		}
		joined = append(joined, object...)
	}
	_, err := c.Write(joined)
	return err
}

// Write sends any bytes.
func (c *Conn) Write(data []byte) (int, error) {
	if !c.Split {
		return c.socket.Write(data)
	}
	for sent := range data {
		if _, err := c.socket.Write(data[sent : sent+1]); err != nil {
			return sent, err
		}
		time.Sleep(bytePause)
	}
	return len(data), nil
}

// Next waits for a message of a match that has started.
func (c *Conn) Next() (Message, error) {
	var message Message
	err := c.read(&message)
	return message, err
}

// AwaitClose waits for the server to close the connection. A message before that is an error.
func (c *Conn) AwaitClose() error {
	var object json.RawMessage
	switch err := c.read(&object); {
	case errors.Is(err, ErrClosed):
		return nil
	case err != nil:
		return err
	}
	return fmt.Errorf("got %.200s in place of a closed connection", object)
}

func (c *Conn) read(into any) error {
	_ = c.socket.SetReadDeadline(time.Now().Add(c.Patience)) // a closed socket shows in the read
	var object json.RawMessage
	switch err := c.decoder.Decode(&object); {
	case errors.Is(err, io.EOF), errors.Is(err, syscall.ECONNRESET):
		return ErrClosed
	case err != nil:
		return err
	}
	return decodeStrictly(object, into)
}
