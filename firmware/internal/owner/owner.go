// Package owner is the side of a cabinet that players do not see: the coin box, the watch over its
// health, the door to the owner's menu, that menu, and the first-boot guide.
// Like the scenes, it belongs to the frame loop.
package owner

import (
	"archive/zip"
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"

	"marquee/firmware/internal/hardware"
	"marquee/firmware/internal/scene"
	"marquee/firmware/internal/store"
	"marquee/firmware/internal/system"
	"marquee/games"
	"marquee/input"
	"marquee/internal/show"
)

// Messages are the words of the owner's screens.
//
//go:embed messages
var Messages embed.FS

const second = games.TicksPerSecond

// Host is the computer that the cabinet runs on. The zero Host is a desktop.
type Host struct {
	Helper system.Helper
	Board  system.Board
	Sys    fs.FS // stands in for /sys and its sensors in tests
}

// Owner looks after one cabinet.
type Owner struct {
	*scene.Cabinet
	hardware *hardware.Hardware
	host     Host
	jobs     *show.Jobs
	ticks    int
	replaced atomic.Bool // the data has been, so the program must end whatever is on the screen

	door   door
	coins  coins
	health *health
	remote remote
}

// New starts looking after a cabinet. Close it before the cabinet.
func New(cabinet *scene.Cabinet, devices *hardware.Hardware, dataDir string, host Host) *Owner {
	if host.Sys == nil {
		host.Sys = os.DirFS("/sys")
	}
	o := &Owner{Cabinet: cabinet, hardware: devices, host: host, jobs: show.NewJobs()}
	o.health = watchHealth(cabinet.Store, dataDir, host, cabinet.Log)
	devices.OnPulse(o.pulse)
	o.showProblems()
	o.recallRemote()
	return o
}

// Tick sees each frame before the screens do. In a game it allocates nothing.
func (o *Owner) Tick(frame *input.Frame) {
	o.jobs.Finish()
	o.Exiting = o.Exiting || o.replaced.Load() && o.door.inside == 0
	o.MenuPatience = 0
	if o.door.inside > 0 {
		o.MenuPatience = patience
	}
	o.takeCoins(frame)
	o.watchDoor(frame)
	if o.ticks%second == 0 && (o.atRest() || o.door.inside > 0) {
		o.showHealth()
		o.followRemote()
	}
	o.ticks++
}

// Close ends the owner's work in the background.
func (o *Owner) Close() {
	o.jobs.Cancel()
	o.health.stop()
}

// atRest reports whether nobody is in the middle of anything.
func (o *Owner) atRest() bool {
	name := o.Top().Name()
	return name == "carousel" || name == "attract"
}

// set changes settings, given as an id and a value in turn, and keeps them.
func (o *Owner) set(changes ...string) {
	forRoot := false
	for i := 0; i < len(changes); i += 2 {
		id := changes[i]
		if err := o.Live.Set(id, changes[i+1]); err != nil {
			o.Log.Error("a setting was refused", "error", err)
		}
		forRoot = forRoot || strings.HasPrefix(id, "wifi.") || id == "cabinet.timezone"
		o.noteLocalChange(id)
	}
	o.save()
	if forRoot {
		o.jobs.Go(func(ctx context.Context) func() {
			if err := unlessDesktop(o.applyAsRoot(ctx)); err != nil {
				return func() { o.failed(err) }
			}
			return nil
		})
	}
}

func (o *Owner) save() { o.Write(func(context.Context) error { return o.Live.Save() }) }

// applyAsRoot has the helper set Wi-Fi and the time zone. It reads them from the disk.
func (o *Owner) applyAsRoot(ctx context.Context) error {
	if err := o.Live.Save(); err != nil {
		return err
	}
	return o.host.Helper.ApplySettings(ctx)
}

// unlessDesktop forgives a request for failing because there is no helper to ask.
func unlessDesktop(err error) error {
	if errors.Is(err, system.ErrNoHelper) {
		return nil
	}
	return err
}

// failed explains an error to an owner who is there to read it, and logs it in any case.
func (o *Owner) failed(err error) {
	o.Log.Warn("an owner's request failed", "error", err)
	switch {
	case o.door.inside == 0:
	case errors.Is(err, system.ErrNoStick):
		o.tell("owner.failed", o.Text("owner.usb.none"))
	case errors.Is(err, system.ErrNoHelper):
		o.tell("owner.failed", o.Text("owner.no_helper"))
	case errors.Is(err, store.ErrNotABackup) || errors.Is(err, zip.ErrChecksum):
		o.tell("owner.failed", o.Text("owner.restore.damaged"))
	default:
		o.tell("owner.failed", brief(err.Error(), 200))
	}
}

// brief cuts a technical detail down to its first line and a number of letters.
func brief(detail string, letters int) string {
	line, _, _ := strings.Cut(detail, "\n")
	if runes := []rune(line); len(runes) > letters {
		return string(runes[:letters]) + "…"
	}
	return line
}

func (o *Owner) newDialog(heading, body string, answers ...scene.Answer) *scene.Dialog {
	dialog := scene.NewDialog(o.Cabinet, heading, o.Text(heading), body, answers...)
	dialog.Menu.Accent = accent
	return dialog
}

func (o *Owner) tell(heading, body string) {
	o.Push(o.newDialog(heading, body, scene.Answer{Label: o.Text("dialog.ok")}))
}

// confirm asks before what cannot be undone, with the focus on Cancel.
func (o *Owner) confirm(id string, action func()) {
	o.Push(o.newDialog(id, o.Text(id+".sure"),
		scene.Answer{Label: o.Text("dialog.cancel")}, scene.Answer{Label: o.Text("owner.go_on"), Action: action}))
}
