package programs

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"marquee/display"
)

// Desktop is an X server with no window manager, worked by real key and pointer events.
type Desktop struct {
	tb            testing.TB
	width, height int
	folder        string
}

// OpenDesktop starts Xvfb until the test ends, and has the test's programs use it, without sound.
func OpenDesktop(tb testing.TB, width, height int) *Desktop {
	tb.Helper()
	d := &Desktop{tb, width, height, tb.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-fbdir", d.folder, "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM) // it may have ended by itself
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		tb.Fatal("Xvfb did not start:", err)
	}
	tb.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	tb.Setenv("SDL_AUDIODRIVER", "dummy")
	return d
}

// Do runs xdotool.
func (d *Desktop) Do(arguments ...string) {
	d.tb.Helper()
	Run(d.tb, "xdotool", arguments...)
}

// Pixels returns the screen, row after row: blue, green, red and a spare byte for each pixel.
func (d *Desktop) Pixels() []byte {
	d.tb.Helper()
	dump, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		d.tb.Fatal(err)
	}
	return dump[len(dump)-4*d.width*d.height:]
}

// Pixel returns the colour at one place.
func (d *Desktop) Pixel(x, y int) display.Color {
	d.tb.Helper()
	pixel := d.Pixels()[4*(y*d.width+x):]
	return display.Color{R: pixel[2], G: pixel[1], B: pixel[0], A: 255}
}
