//go:build image

package imagetest

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"marquee/internal/testenv/programs"
)

// The addresses at which a guest finds the host's two servers.
const (
	scoreHost    = "10.0.2.100"
	downloadHost = "10.0.2.101"
)

// server is a real marquee-server on the host, with one venue.
type server struct {
	*programs.Server
	t     *testing.T
	venue programs.Venue
}

func startServer(t *testing.T) server {
	t.Helper()
	running := programs.StartServer(t, "")
	return server{running, t, running.AddVenue("Test")}
}

func (s server) settings() string {
	return "[server]\nurl = http://" + scoreHost + "\njoin_code = " + s.venue.JoinCode + "\n"
}

// cable is an Ethernet on which the guest reaches nothing but what is forwarded.
func cable(forwards ...string) []string {
	return []string{"-device", "virtio-net-pci,netdev=cable,romfile=", "-netdev", strings.Join(append([]string{"user,id=cable,restrict=on"}, forwards...), ",")}
}

// forward leads port 80 of an address in the guest's network to a server on the host.
func forward(t *testing.T, address, serverURL string) string {
	t.Helper()
	host, port, err := net.SplitHostPort(strings.TrimPrefix(serverURL, "http://"))
	check(t, err)
	return fmt.Sprintf("guestfwd=tcp:%s:80-cmd:nc %s %s", address, host, port)
}

func (s server) cable(more ...string) []string {
	return cable(append(more, forward(s.t, scoreHost, s.URL))...)
}

// expectVerified waits for the server to have played some scores again and accepted them. It must list each once, and no other.
func (s server) expectVerified(g *guest, want ...score) {
	s.t.Helper()
	var got []score
	g.until("the server's verdict", func() bool {
		time.Sleep(time.Second)
		got = nil
		for _, row := range s.Export(s.venue) {
			switch row["status"] {
			case "rejected":
				s.t.Fatalf("the server rejected %v", row)
			case "verified":
				got = append(got, score{row["id"], json.Number(row["score"])})
			}
		}
		return len(got) >= len(want)
	})
	if len(got) != len(want) || slices.ContainsFunc(want, func(one score) bool { return !slices.Contains(got, one) }) {
		s.t.Fatalf("the server has %v, want %v", got, want)
	}
}

// publish serves a file from the host, and returns the forward by which a guest finds it at downloadHost.
func publish(t *testing.T, file string) string {
	t.Helper()
	downloads := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) }))
	t.Cleanup(downloads.Close)
	return forward(t, downloadHost, downloads.URL)
}

var cabinetPage = regexp.MustCompile(`/v/[^/"]+/cabinets/[^/"#?]+`)

// offerUpdate fills in the form on the page of the venue's only cabinet, as its operator would.
func (s server) offerUpdate(release string) {
	s.t.Helper()
	cookies, err := cookiejar.New(nil)
	check(s.t, err)
	browser := http.Client{Jar: cookies}
	post := func(path string, form url.Values) string {
		reply, err := browser.PostForm(s.URL+path, form)
		check(s.t, err)
		defer reply.Body.Close()
		page, err := io.ReadAll(reply.Body)
		if err != nil || reply.StatusCode != http.StatusOK {
			s.t.Fatalf("%s: %s, %v", path, reply.Status, err)
		}
		return string(page)
	}
	fleet := post("/sign-in", url.Values{"login": {"owner"}, "password": {s.AddOperator("owner", s.venue)}, "next": {"/v/" + s.venue.ID + "/cabinets"}})
	post(cabinetPage.FindString(fleet)+"/update", url.Values{"release": {release}, "url": {"http://" + downloadHost + "/update.raucb"}})
}
