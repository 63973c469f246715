package matches

import (
	"context"
	"errors"
	"net"
	"time"

	"marquee/server/internal/limit"
	"marquee/server/internal/store"
)

const (
	// One address may open this many connections at once, and then 200 a second.
	connectionBurst = 5000
	connectionEvery = 5 * time.Millisecond

	acceptPause = 50 * time.Millisecond // while the process is out of descriptors
)

// Listen serves Pixeek's TCP clients until ctx ends, and closes the listener.
func (h *Hall) Listen(ctx context.Context, listener net.Listener) {
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	connections := limit.New(connectionBurst, connectionEvery)
	for {
		connection, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			time.Sleep(acceptPause)
		case connections.Allow(limit.Network(connection.RemoteAddr().String())):
			go h.Serve(connection, store.Cabinet{})
		default:
			_ = connection.Close()
		}
	}
}
