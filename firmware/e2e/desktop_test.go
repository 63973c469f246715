package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"syscall"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/internal/testenv/programs"
)

// desktop is an X server with an 800x480 screen, worked by real key and pointer events.
type desktop struct {
	*programs.Desktop
	t      *testing.T
	folder string
	log    string // of the cabinet that is running
	read   int    // bytes of it
}

func openDesktop(t *testing.T) *desktop {
	t.Helper()
	return &desktop{Desktop: programs.OpenDesktop(t, 800, 480), t: t, folder: t.TempDir()}
}

// stop ends a process, and returns its exit status.
func stop(process *exec.Cmd, signal syscall.Signal) int {
	if process.ProcessState == nil {
		_ = process.Process.Signal(signal) // it may have ended by itself
		_ = process.Wait()
	}
	return process.ProcessState.ExitCode()
}

// launch starts the real program, fullscreen, and waits for its first frame.
func (d *desktop) launch(arguments ...string) *exec.Cmd {
	d.t.Helper()
	log, err := os.CreateTemp(d.folder, "log")
	if err != nil {
		d.t.Fatal(err)
	}
	defer log.Close()
	d.log, d.read = log.Name(), 0
	cabinet := exec.Command(programs.Cabinet(d.t), arguments...)
	cabinet.Stderr = log
	if err := cabinet.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		stop(cabinet, syscall.SIGKILL)
		if said, _ := os.ReadFile(log.Name()); d.t.Failed() {
			d.t.Logf("the cabinet said:\n%s", said)
		}
	})
	d.await("first frame")
	d.read = 0
	return cabinet
}

// await waits for the log to go on with something that matches a pattern, and returns the groups.
func (d *desktop) await(pattern string) (groups []string) {
	d.t.Helper()
	wanted := regexp.MustCompile(pattern)
	programs.Await(d.t, "the log to say "+pattern, func() bool {
		log, _ := os.ReadFile(d.log)
		unread := string(log[d.read:])
		groups = wanted.FindStringSubmatch(unread)
		if groups != nil {
			d.read += wanted.FindStringIndex(unread)[1]
		}
		return groups != nil
	})
	return groups
}

// awaitColour waits until a place on the canvas has about some colour, as a shaded button has.
func (d *desktop) awaitColour(at display.Vec, colour display.Color) {
	d.t.Helper()
	at = at.Scale(800 / desktopLayout.Whole.W)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 32 }
	programs.Await(d.t, fmt.Sprintf("the colour %v to be on the screen", colour), func() bool {
		seen := d.Pixel(int(at.X), int(at.Y))
		return near(seen.R, colour.R) && near(seen.G, colour.G) && near(seen.B, colour.B)
	})
}

// desktopLayout is that of a page on the desktop's canvas.
var desktopLayout = ui.LayoutOf(display.R(0, 0, 1260, 756))

// point moves the mouse to a place on the canvas.
func (d *desktop) point(at display.Vec) {
	d.t.Helper()
	at = at.Scale(800 / desktopLayout.Whole.W)
	d.Do("mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)))
}

func (d *desktop) click(at display.Vec) {
	d.t.Helper()
	d.point(at)
	d.Do("click", "1")
}
