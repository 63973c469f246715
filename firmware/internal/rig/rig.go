// Package rig runs a whole cabinet inside a test, as fast as it can tick. The test acts only
// as a player could, through SDL's finger events and edges on the GPIO header, and sees
// only what is drawn. Any frame that it looks at fails it if a message is missing, and on each
// fault of layout that package audit finds.
//
// With SHOTS set to a folder, Shot writes pictures there; under a display they are
// smooth. SHOT_SIZE, such as 800x480, sets their size.
package rig

import (
	"cmp"
	"fmt"
	"image"
	"image/png"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"marquee/display"
	"marquee/firmware/internal/cabinet"
	"marquee/firmware/internal/device/gpio/fakechip"
	"marquee/firmware/internal/device/sdlscreen"
	"marquee/firmware/internal/screens/owner"
	"marquee/firmware/internal/store"
	"marquee/games"
	"marquee/games/catalog"
)

// Options says which cabinet to start. The zero value is a new one on free play.
type Options struct {
	Settings string            // the text of marquee.txt
	Card     map[string][]byte // other files on the card, by path
	Data     string            // a data folder that has been used before
	Machine  *store.Machine    // other clocks than this machine's
	Games    []*games.Game     // others than the catalogue's
	Host     owner.Host        // root's helper and sensors; with a helper, a new cabinet opens its guide
	Hands    Hands
	Panel    image.Point // another size in pixels than the canvas's own
}

// Rig is a running cabinet. SDL allows one at a time, so its tests are never parallel.
type Rig struct {
	*cabinet.Cabinet
	Hands Hands
	Chip  *fakechip.Chip
	Motor *MotorPin
	Data  string

	// RealTime slows the ticks to sixty a second, for playing against a server's clocks.
	RealTime bool
	// KeepPatches keeps what is on its way to the textures, for a test that reads pixels.
	KeepPatches bool
	// AfterTick, if set, is called at the end of each tick.
	AfterTick func()

	t        testing.TB
	panel    image.Point
	drawn    bool // the canvas shows the present tick
	stopped  bool
	reported []string
	others   map[image.Point]*sdlscreen.Screen
	log      logBook
}

// Start starts a cabinet, which stops when the test ends.
func Start(tb testing.TB, options Options) *Rig {
	tb.Helper()
	runtime.LockOSThread()
	tb.Cleanup(runtime.UnlockOSThread) // or the thread would end, and take the servers that it started with it
	tb.Setenv("SDL_AUDIODRIVER", "dummy")
	r := &Rig{t: tb, Hands: options.Hands, Chip: &fakechip.Chip{}, Motor: &MotorPin{}, Data: options.Data, panel: cmp.Or(options.Panel, image.Pt(display.Width, display.Height))}
	r.others = map[image.Point]*sdlscreen.Screen{}
	if r.Data == "" {
		r.Data = tb.TempDir()
	}
	if options.Games == nil {
		options.Games = catalog.All()
	}
	if options.Host.Sys == nil { // a hot test machine must not put a notice on the screen
		options.Host.Sys = fstest.MapFS{}
	}
	if size := os.Getenv("SHOT_SIZE"); size != "" {
		_, err := fmt.Sscanf(size, "%dx%d", &r.panel.X, &r.panel.Y)
		r.must(err)
	}
	windowed := shooting() && os.Getenv("DISPLAY") != ""
	opened, err := cabinet.Open(cabinet.Options{
		OpenStore: func() (*store.Store, error) { return r.openStore(options.Machine) },
		Data:      r.Data, Settings: r.writeCard(options), Games: options.Games,
		Screen: sdlscreen.Options{Memory: !windowed, Windowed: windowed, Size: r.panel},
		Log:    slog.New(slog.NewTextHandler(&r.log, nil)), Chip: r.Chip, MotorPin: r.Motor, Host: options.Host,
	})
	r.must(err)
	r.Cabinet, opened.Windowed = opened, false
	r.Canvas.Inspect()
	tb.Cleanup(r.Stop)
	r.Tick(1)
	return r
}

func (r *Rig) openStore(machine *store.Machine) (*store.Store, error) {
	if machine == nil {
		return store.Open(r.t.Context(), r.Data)
	}
	return store.OpenOn(r.t.Context(), r.Data, *machine)
}

func (r *Rig) writeCard(options Options) (settingsFile string) {
	card := r.t.TempDir()
	write := func(name string, data []byte) {
		path := filepath.Join(card, name)
		r.must(os.MkdirAll(filepath.Dir(path), 0o755))
		r.must(os.WriteFile(path, data, 0o644))
	}
	write("marquee.txt", []byte(options.Settings))
	for name, data := range options.Card {
		write(name, data)
	}
	return filepath.Join(card, "marquee.txt")
}

// Stop shuts the cabinet down in good order, so that another can start on its Data.
func (r *Rig) Stop() {
	if r.stopped {
		return
	}
	r.stopped = true
	r.Close()
	if faults := r.log.unread("store was not closed"); len(faults) > 0 {
		r.t.Error(faults[0])
	}
	if crashes := r.log.unread("crashed"); len(crashes) > 0 {
		r.t.Errorf("a screen crashed: %s", strings.ReplaceAll(crashes[0], `\n`, "\n"))
	}
	if missing := r.MissingWords(); len(missing) > 0 {
		r.t.Errorf("messages are missing: %q", missing)
	}
}

// Logged returns the new lines of the log that hold a text.
func (r *Rig) Logged(text string) []string { return r.log.unread(text) }

// Tick lets some ticks pass. After each, the disk and the game's background work catch up.
func (r *Rig) Tick(ticks int) {
	for range ticks {
		if r.RealTime {
			time.Sleep(time.Second / games.TicksPerSecond)
		}
		r.Poll()
		r.Cabinet.Tick()
		r.CatchUp()
		if r.AfterTick != nil {
			r.AfterTick()
		}
		if !shooting() && !r.KeepPatches {
			r.Canvas.Patches(func(display.Patch) {})
		}
	}
	r.drawn = false
}

// Scene names the screen that is showing.
func (r *Rig) Scene() string { return r.Top().Name() }

// Until lets ticks pass until something is true, and fails the test after so many seconds of the cabinet's time.
func (r *Rig) Until(what string, seconds int, done func() bool) {
	r.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks >= seconds*games.TicksPerSecond {
			r.t.Fatalf("waited %d s for %s; the screen is %q and says %q", seconds, what, r.Scene(), r.Texts())
		}
		r.Tick(1)
	}
}

// WaitFor waits for a screen, and until it has slid in and takes input.
func (r *Rig) WaitFor(scene string, seconds int) {
	r.t.Helper()
	r.Until("the screen "+scene, seconds, func() bool { return r.Scene() == scene && r.Seconds() > 0.35 })
	r.awaitCount()
}

// WaitForPlay waits until a game is on and its countdown is over.
func (r *Rig) WaitForPlay() {
	r.t.Helper()
	r.Until("the game to start", 10, func() bool { return r.Scene() == "play" && len(r.Named("pause")) > 0 && len(r.Named("countdown")) == 0 })
}

// shots is the folder for screenshots. It is read once, since go test logs each look at the
// environment to a file, which the soak would count as the cabinet's writing.
var shots = os.Getenv("SHOTS")

func shooting() bool { return shots != "" }

// Shot checks the frame's texts and, if SHOTS is set, writes it there as NAME.png.
func (r *Rig) Shot(name string) {
	r.t.Helper()
	r.Marks()
	if !shooting() {
		return
	}
	picture, err := r.Screen.Capture(r.Canvas)
	r.must(err)
	file, err := os.Create(filepath.Join(shots, name+".png"))
	r.must(err)
	defer file.Close()
	r.must((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture))
}

func (r *Rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}
