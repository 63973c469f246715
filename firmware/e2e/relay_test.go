package e2e

import (
	"net"
	"strings"
	"sync"
	"testing"
	"time"
)

const relayDelay = 200 * time.Millisecond // each way

// relay is a slow network between a cabinet and a server, which can be cut.
type relay struct {
	URL, to string

	mutex sync.Mutex
	open  []net.Conn
	until time.Time // of the cut
}

func startRelay(t *testing.T, serverURL string) *relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &relay{URL: "http://" + listener.Addr().String(), to: strings.TrimPrefix(serverURL, "http://")}
	t.Cleanup(func() {
		_ = listener.Close()
		r.cut(0)
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			r.connect(near)
		}
	}()
	return r
}

func (r *relay) connect(near net.Conn) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if time.Now().After(r.until) {
		if far, err := net.Dial("tcp", r.to); err == nil {
			r.open = append(r.open, near, far)
			go delay(near, far)
			go delay(far, near)
			return
		}
	}
	_ = near.Close()
}

// cut drops every connection with whatever is on its way, and takes no new one for a while.
func (r *relay) cut(outage time.Duration) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, connection := range r.open {
		_ = connection.Close()
	}
	r.open, r.until = nil, time.Now().Add(outage)
}

func delay(from, to net.Conn) {
	type packet struct {
		due  time.Time
		data []byte
	}
	packets := make(chan packet, 1024)
	go func() {
		defer close(packets)
		for {
			data := make([]byte, 32<<10)
			count, err := from.Read(data)
			if err != nil {
				return
			}
			packets <- packet{time.Now().Add(relayDelay), data[:count]}
		}
	}()
	defer to.Close()
	for p := range packets {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data) // the other direction notices a closed connection
	}
}
