//go:build image

package imagetest

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// server is a real marquee-server on the host, with one venue.
type server struct {
	t                 *testing.T
	program, database string
	port              int
	venue             struct {
		ID       any    `json:"id"`
		JoinCode string `json:"join_code"`
	}
}

func startServer(t *testing.T) *server {
	t.Helper()
	s := &server{t: t, program: filepath.Join(t.TempDir(), "server"), database: filepath.Join(t.TempDir(), "db"), port: freePort(t)}
	script(t, nil, "go", "build", "-o", s.program, "./server/cmd/marquee-server")
	check(t, json.Unmarshal([]byte(run(t, s.program, "venue", "add", "Test", "--db", s.database)), &s.venue))
	serving := exec.CommandContext(t.Context(), s.program, "serve", "--db", s.database, "--listen", fmt.Sprint("127.0.0.1:", s.port))
	check(t, serving.Start())
	t.Cleanup(func() { _ = serving.Wait() }) // the test's end kills it
	return s
}

func freePort(t *testing.T) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (s *server) settings() string {
	return "[server]\nurl = http://10.0.2.100\njoin_code = " + s.venue.JoinCode + "\n"
}

// cable is an Ethernet on which the guest reaches this server and nothing else, and the host reaches the guest's SSH.
func (s *server) cable(sshPort int) []string {
	return []string{
		"-device", "virtio-net-pci,netdev=cable,romfile=", "-netdev",
		fmt.Sprintf("user,id=cable,restrict=on,guestfwd=tcp:10.0.2.100:80-cmd:nc 127.0.0.1 %d,hostfwd=tcp:127.0.0.1:%d-:22", s.port, sshPort),
	}
}

// verified returns the scores that the server has played again and accepted, once for each time that it lists them.
func (s *server) verified() (scores []score) {
	s.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(
		run(s.t, s.program, "export", "--db", s.database, "--venue", fmt.Sprint(s.venue.ID)), "\uFEFF"))).ReadAll()
	check(s.t, err)
	for _, row := range rows[1:] {
		field := func(name string) string { return row[slices.Index(rows[0], name)] }
		if field("status") == "verified" {
			scores = append(scores, score{field("id"), json.Number(field("score"))})
		}
	}
	return scores
}
