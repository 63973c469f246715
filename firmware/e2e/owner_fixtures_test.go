package e2e

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/screens/owner"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/system"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

const oneSecond = games.TicksPerSecond

// fakeRoot answers on a socket of its own as root's helper does, and remembers what it was asked.
type fakeRoot struct {
	owner.Host
	mutex    sync.Mutex
	stick    string
	requests []string
}

func startFakeRoot(t *testing.T) *fakeRoot {
	t.Helper()
	folder, err := os.MkdirTemp("", "root") //nolint:usetesting // a test's own folder is too long a path for a socket
	if err != nil {
		t.Fatal(err)
	}
	root := &fakeRoot{Host: owner.Host{Helper: system.Helper(filepath.Join(folder, "helper")), Board: system.Board(t.TempDir())}, stick: t.TempDir()}
	listener, err := net.Listen("unix", string(root.Helper))
	if err != nil {
		t.Fatal(err)
	}
	server := &http.Server{Handler: root}
	go server.Serve(listener) //nolint:errcheck // it ends with the test
	t.Cleanup(func() {
		server.Close()
		os.RemoveAll(folder)
	})
	return root
}

func (f *fakeRoot) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	argument, _ := io.ReadAll(r.Body)
	action := path.Base(r.URL.Path)
	f.requests = append(f.requests, strings.TrimSuffix(action+" "+string(argument), " null"))
	_ = json.NewEncoder(w).Encode(map[string]any{"mount": f.stick, "scan": []system.Network{
		{Name: "Café Guest", Signal: 80}, {Name: "Library", Signal: 41, Open: true}, {Name: "A network whose name is too long", Signal: 12},
		{Name: "College", Signal: 30, Enterprise: true}, {Name: "Till", Unsupported: "WEP"}, {Name: "Loft", OnlyWPA3: true, Unsupported: "WPA3"},
	}}[action])
}

func (f *fakeRoot) asked(request string) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Contains(f.requests, request)
}

func (f *fakeRoot) pullStick() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.stick = ""
}

// loginPage is the address of a server whose place a hotel's login page has taken.
func loginPage(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<h1>Log in</h1>") }))
	t.Cleanup(server.Close)
	return server.URL
}

// knock makes the hidden gesture.
func knock(r *rig.Rig) {
	if corner := display.V(60, 50); r.Hands == rig.Touch {
		r.FingerDown(1, corner)
		r.Tick(4*oneSecond + 5)
		r.FingerUp(1, corner)
	} else {
		r.Hold(0, input.Up)
		r.Tick(4*oneSecond + 5)
		r.Hold(0, input.Up|input.B)
		r.Tick(1)
		r.Hold(0, 0)
	}
	r.Tick(2)
}

func typePIN(r *rig.Rig, pin string) {
	r.Type(pin)
	say(r, "dialog.ok")
}

// openOwnersMenu gets in from a cabinet that has just started, and has no PIN.
func openOwnersMenu(r *rig.Rig) {
	if r.Scene() == "owner.guide" {
		say(r, "owner.guide.skip")
	}
	knock(r)
	r.WaitFor("owner.menu", 1)
}

// inRow chooses a button in the row that has a label: the one with a text, or else the only one.
func inRow(t *testing.T, r *rig.Rig, label, text string) {
	t.Helper()
	r.WaitFor(r.Scene(), 1)
	row := r.Find(r.Text(label))
	for _, mark := range r.Marks() {
		if mark.Box.Contains(display.V(mark.Box.Centre().X, row.Y)) && (text != "" && mark.Text == text || text == "" && mark.Name == "button") {
			r.ChooseAt(mark.Box.Centre())
			return
		}
	}
	t.Fatalf("%q has no %q beside %s, but %q", r.Scene(), text, label, r.Texts())
}

// typeAnything turns the keyboard's pages until each letter is there.
func typeAnything(r *rig.Rig, text string) {
	r.WaitFor(r.Scene(), 1)
	hasKey := func(label string) bool {
		return slices.ContainsFunc(r.Marks(), func(mark display.Mark) bool {
			return mark.Text == label && mark.Box.Y > wideLayout.Content.Y+ui.RowHeight && mark.Box.Y < wideLayout.Footer.Y // not the field or a hint
		})
	}
	for _, letter := range text {
		for _, page := range []string{"ABC", "#+=", "abc", "ABC", "#+="} {
			if !hasKey(string(letter)) && hasKey(page) {
				r.Choose(page)
			}
		}
		r.Type(string(letter))
	}
	say(r, "keyboard.done")
}

// savedSettings stops the cabinet, and returns what its next start would find with an empty marquee.txt.
func savedSettings(r *rig.Rig) settings.Settings {
	r.Stop()
	return settings.Open("", r.Data).Settings()
}

func insertPulses(r *rig.Rig, pulses int) {
	for range pulses {
		r.Press(input.Coin)
	}
}
